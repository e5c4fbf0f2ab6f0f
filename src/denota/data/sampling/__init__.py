"""Small samples that keep the variety of structure in a large pool (Oren, Herzig and Berant, 2021)."""

from denota.data.sampling.samplers import Sampler, choose, sample
from denota.data.sampling.structure import Tree, abstract_template, atoms, compounds, program_tree

__all__ = ["Sampler", "Tree", "abstract_template", "atoms", "choose", "compounds", "program_tree", "sample"]
