"""One pass over a forest answers many questions, depending on what it multiplies and adds.

Multiply along an edge and add across edges, and you count derivations. Add weights and take the maximum,
and you have the best score. `split_by` makes the merge key a parameter too: values of one node stay
apart unless their keys agree, which gives a total for each meaning, or for each shape of program.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Generic, TypeVar

from denota.core.errors import LimitError
from denota.parsers.chart.forest import Node, Rule

Value = TypeVar("Value")

MAX_COMBINATIONS = 200_000  # Of the children's values, in one pass of a split semiring.


@dataclass(frozen=True)
class Semiring(Generic[Value]):
    """`times` gives an edge its value from its children's. `plus` merges all the values of a node."""

    times: Callable[[Node, Rule, Sequence[Value]], Value]
    plus: Callable[[Sequence[Value]], Value]


def log_sum(scores: Sequence[float]) -> float:
    top = max(scores, default=-math.inf)
    return top + math.log(sum([math.exp(score - top) for score in scores])) if len(scores) > 1 else top


def _score(_: Node, rule: Rule, scores: Sequence[float]) -> float:
    return rule.weight + sum(scores)


COUNT: Semiring[int] = Semiring(lambda node, rule, counts: math.prod(counts), sum)
BEST: Semiring[float] = Semiring(_score, lambda scores: max(scores, default=-math.inf))
TOTAL: Semiring[float] = Semiring(_score, log_sum)

# A value is a meaning and the total weight of its derivations. Use it split by the meaning.
MEANINGS: Semiring[tuple[Any, float]] = Semiring(
    lambda node, rule, parts: (
        rule.compose(node, [meaning for meaning, _ in parts]),
        _score(node, rule, [score for _, score in parts]),
    ),
    lambda values: (values[0][0], log_sum([score for _, score in values])),
)


def inside(nodes: Sequence[Node], semiring: Semiring[Value]) -> dict[Node, Value]:
    """The value of each node. Children come before their parents in `nodes`."""
    values: dict[Node, Value] = {}
    times, plus = semiring.times, semiring.plus
    for node in nodes:
        values[node] = plus(
            [times(node, rule, [values[c] for c in children]) for rule, children in node.edges]
        )
    return values


def split_by(semiring: Semiring[Value], key: Callable[[Value], Hashable]) -> Semiring[list[Value]]:
    """The semiring, good for one pass, in which a node has one value for each key."""
    combinations = 0

    def times(node: Node, rule: Rule, parts: Sequence[list[Value]]) -> list[Value]:
        nonlocal combinations
        combinations += math.prod(map(len, parts))
        if combinations > MAX_COMBINATIONS:
            raise LimitError(f"The merge key keeps more than {MAX_COMBINATIONS:,} values apart.")
        return [semiring.times(node, rule, choice) for choice in product(*parts)]

    def plus(edges: Sequence[list[Value]]) -> list[Value]:
        groups = defaultdict(list)
        for values in edges:
            for value in values:
                groups[key(value)].append(value)
        return [semiring.plus(group) for group in groups.values()]

    return Semiring(times, plus)


def edge_marginals(nodes: Sequence[Node]) -> dict[Node, list[float]]:
    """For each edge of each node, how often a derivation uses it if derivations are drawn by weight."""
    totals = inside(nodes, TOTAL)
    mass = dict.fromkeys(nodes, 0.0) | {nodes[-1]: 1.0}
    shares: dict[Node, list[float]] = {}
    for node in reversed(nodes):
        shares[node] = []
        for rule, children in node.edges:
            score = _score(node, rule, [totals[child] for child in children])
            shares[node].append(share := mass[node] * math.exp(score - totals[node]))
            for child in children:
                mass[child] += share
    return shares
