"""Smatch (Cai and Knight, 2013): the share of triples that two graphs have in common, found exactly."""

from denota.metrics.smatch.notations import Notation
from denota.metrics.smatch.scoring import add_graph_match, graph_template, score_smatch, score_smatch_files

__all__ = ["Notation", "add_graph_match", "graph_template", "score_smatch", "score_smatch_files"]
