"""Marks that tell two copies of one quantifier from two quantifiers that only look alike.

"An owl hoots and flies" and "an owl hoots and an owl flies" reduce to the same term. While a sentence is
being composed, a mark on each quantifier says which words it came from. Users never see one.
"""

from denota.core.term import Const, Term, apply, map_leaves, reduce
from denota.languages.logic.scope import IDENTITY
from denota.parsers.chart.forest import Node


class Mention(Const):
    __slots__ = ()


def mention(node: Node, quantifier: Term) -> Term:
    return apply(Mention(f"#{node.start}-{node.end}"), quantifier)


def unmarked(term: Term) -> Term:
    return reduce(map_leaves(term, lambda leaf, _: IDENTITY if type(leaf) is Mention else leaf))
