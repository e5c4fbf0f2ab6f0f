"""What an alignment stands to gain, with the graphs themselves left behind.

A *pair* is a gold node and a predicted node that might be aligned. Aligning a pair gains the attributes
that its nodes share. An edge is gained only if the pairs at both of its ends are aligned: that is a
*link*. Links are what makes the problem NP-hard.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from denota.core.errors import LimitError
from denota.metrics.smatch.triples import Triples

MAX_CANDIDATES = 500_000  # Pairs of like triples. Two sentences have hundreds, two pages some 20,000.

Pair = tuple[int, int]


@dataclass(frozen=True)
class Gains:
    pairs: list[Pair]
    alone: list[int]  # For each pair.
    links: dict[tuple[int, int], int]  # By the positions of two pairs.
    ceiling: int  # What would match if every triple could align its nodes as it liked.

    @classmethod
    def between(cls, gold: Triples, predicted: Triples) -> "Gains":
        (gold_marks, gold_edges), (predicted_marks, predicted_edges) = _group(gold), _group(predicted)
        like_marks = [(nodes, predicted_marks[k]) for k, nodes in gold_marks.items() if k in predicted_marks]
        like_edges = [(ends, predicted_edges[k]) for k, ends in gold_edges.items() if k in predicted_edges]
        sizes = [(len(a), len(b)) for a, b in like_marks] + [(len(a), len(b)) for a, b in like_edges]
        if sum(a * b for a, b in sizes) > MAX_CANDIDATES:
            raise LimitError(f"The graphs have more than {MAX_CANDIDATES:,} pairs of like triples.")

        shared = Counter((node, image) for nodes, images in like_marks for node in nodes for image in images)
        positions = {pair: at for at, pair in enumerate(shared)}
        links: dict[tuple[int, int], int] = {}
        for edges, images in like_edges:
            for source, target in edges:
                for source_image, target_image in images:
                    one = positions.setdefault((source, source_image), len(positions))
                    other = positions.setdefault((target, target_image), len(positions))
                    link = (one, other) if one < other else (other, one)
                    links[link] = links.get(link, 0) + 1
        alone = [*shared.values()] + [0] * (len(positions) - len(shared))
        return cls(list(positions), alone, links, sum(map(min, sizes)))

    def total(self, chosen: Iterable[int]) -> int:
        """The triples matched by the pairs at these positions."""
        taken = set(chosen)
        linked = sum(gain for (one, other), gain in self.links.items() if one in taken and other in taken)
        return linked + sum(self.alone[at] for at in taken)

    def choose_greedily(self, preference: Sequence[float] | None = None) -> list[int]:
        """A good alignment: again and again, of the most preferred free pairs, the one that gains most."""
        neighbours: list[list[tuple[int, int]]] = [[] for _ in self.pairs]
        for (one, other), gain in self.links.items():
            neighbours[one].append((other, gain))
            neighbours[other].append((one, gain))
        preference = preference or [0] * len(self.pairs)
        worth = list(self.alone)
        promise = [self._promise(at, around) for at, around in enumerate(neighbours)]
        queue = [(-preference[at], -gain - promise[at], at) for at, gain in enumerate(worth)]
        heapq.heapify(queue)
        chosen, nodes, images = [], set(), set()
        while queue:
            at = heapq.heappop(queue)[-1]
            node, image = self.pairs[at]
            if node not in nodes and image not in images:
                chosen.append(at)
                nodes.add(node)
                images.add(image)
                for other, gain in neighbours[at]:
                    worth[other] += gain
                    heapq.heappush(queue, (-preference[other], -worth[other] - promise[other], other))
        return chosen

    def _promise(self, at: int, neighbours: Sequence[tuple[int, int]]) -> float:
        """Under 1, to break ties: more for a pair with more neighbours that match in their own right."""
        matching = len({self.pairs[other][0] for other, _ in neighbours if self.alone[other]})
        return matching / (matching + 1)


def _group(triples: Triples) -> tuple[dict[Hashable, list[int]], dict[str, list[tuple[int, int]]]]:
    """The nodes that bear each mark, and the ends of the edges of each role. A loop is a mark."""
    marks: dict[Hashable, list[int]] = defaultdict(list)
    edges = defaultdict(list)
    for node, role, constant in triples.attributes:
        marks[role, constant].append(node)
    for source, role, target in triples.edges:
        if source == target:
            marks[role].append(source)
        else:
            edges[role].append((source, target))
    return marks, edges
