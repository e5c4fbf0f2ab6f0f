"""Derivations from best to worst, built only when asked for.

This is the lazy k-best search of Huang and Chiang (2005). A node's next derivation is always a neighbour
of an earlier one: the same edge, with one child a rank lower. To list meanings instead, each node drops
a derivation whose meaning it has already found. Its parents then never see the repeat, so a million
derivations of one meaning cost about as much as the forest has edges.
"""

import heapq
from collections.abc import Hashable, Iterator, Sequence
from itertools import count

from denota.core.errors import LimitError
from denota.parsers.chart.derivation import Derivation
from denota.parsers.chart.forest import Node
from denota.parsers.chart.semirings import BEST, inside

MAX_STEPS = 500_000  # Spent looking for one more meaning.

_Ranks = tuple[int, ...]  # For each child of an edge, which of its derivations to take.


class _Frontier:
    """One node's derivations so far, and the candidates for its next one."""

    __slots__ = ("candidates", "found", "meanings", "unscored")

    def __init__(self, node: Node, best: dict[Node, float]) -> None:
        self.found: list[Derivation] = []
        self.meanings: set[Hashable] = set()
        self.candidates: list[tuple[float, int, _Ranks]] = sorted(
            (-rule.weight - sum([best[child] for child in children]), edge, (0,) * len(children))
            for edge, (rule, children) in enumerate(node.edges)
        )
        self.unscored: list[tuple[int, _Ranks]] = []

    def is_settled(self, rank: int) -> bool:
        """Whether the derivation of this rank is found, or known not to exist."""
        return rank < len(self.found) or not (self.candidates or self.unscored)

    def ends_at(self, rank: int) -> bool:
        """Whether the derivation of this rank is known to be the last."""
        return rank + 1 == len(self.found) and not (self.candidates or self.unscored)


class Ranking:
    """The derivations of a forest in order of score: all, or just the best of each meaning."""

    def __init__(self, nodes: Sequence[Node], words: Sequence[str], distinct: bool) -> None:
        self._root, self._words, self._distinct = nodes[-1], words, distinct
        self._best = inside(nodes, BEST)
        self._frontiers: dict[Node, _Frontier] = {}

    def __iter__(self) -> Iterator[Derivation]:
        found = self._frontier(self._root).found
        for rank in count():
            self._settle(self._root, rank)
            if rank == len(found):
                return
            yield found[rank].parts[0]

    def _frontier(self, node: Node) -> _Frontier:
        if node not in self._frontiers:
            self._frontiers[node] = _Frontier(node, self._best)
        return self._frontiers[node]

    def _settle(self, node: Node, rank: int) -> None:
        wanted = [(node, rank)]  # A stack, since derivations can be deeper than Python lets us recurse.
        for _ in range(MAX_STEPS):
            node, rank = wanted[-1]
            if not self._frontier(node).is_settled(rank):
                wanted += self._step(node)
            elif len(wanted) > 1:
                wanted.pop()
            else:
                return
        raise LimitError(f"No further meaning turned up in {MAX_STEPS:,} steps. Ask for fewer readings.")

    def _step(self, node: Node) -> list[tuple[Node, int]]:
        """Score a new candidate or take the best one. Returns the children's derivations it must wait for."""
        frontier = self._frontiers[node]
        edge, ranks = frontier.unscored[-1] if frontier.unscored else frontier.candidates[0][1:]
        rule, children = node.edges[edge]
        parts = []
        for child, rank in zip(children, ranks, strict=True):
            below = self._frontier(child)
            if not below.is_settled(rank):
                return [(child, rank)]
            parts += below.found[rank : rank + 1]
        score = rule.weight + sum([part.score for part in parts])

        if frontier.unscored:
            frontier.unscored.pop()
            if len(parts) == len(children):
                heapq.heappush(frontier.candidates, (-score, edge, ranks))
            return []

        meaning = rule.compose(node, [part.meaning for part in parts])
        heapq.heappop(frontier.candidates)
        if not (self._distinct and meaning in frontier.meanings):
            frontier.meanings.add(meaning)
            frontier.found.append(Derivation(self._words, node, rule, tuple(parts), score, meaning))
        for position, rank in enumerate(ranks):
            if not self._frontiers[children[position]].ends_at(rank):
                frontier.unscored.append((edge, (*ranks[:position], rank + 1, *ranks[position + 1 :])))
            if rank:  # Lowering only up to the first lowered child reaches each choice of ranks just once.
                break
        return []
