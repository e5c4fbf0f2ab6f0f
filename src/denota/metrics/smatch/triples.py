"""A graph as the set of triples that Smatch counts.

As in the original smatch, case and quotes are ignored, and one more triple marks the top node, whatever
its concept. Unlike there, the triples are a set: saying a thing twice earns nothing and costs nothing.
"""

from dataclasses import dataclass

import penman

from denota.core.errors import LimitError

MAX_TRIPLES = 10_000

INSTANCE = ":instance"
TOP = "top"  # No role looks like this: they start with a colon.

Attribute = tuple[int, str, str]  # Node, role, constant.
Edge = tuple[int, str, int]  # Source, role, target.


@dataclass(frozen=True)
class Triples:
    """Nodes are numbered from 0. A node's concept is also among the attributes."""

    variables: list[str]
    concepts: list[str]
    attributes: list[Attribute]
    edges: list[Edge]

    def __len__(self) -> int:
        return len(self.attributes) + len(self.edges)

    @classmethod
    def of(cls, graph: penman.Graph, verbatim: bool = False) -> "Triples":
        """With `verbatim`, case and quotes count, as they do in logic."""
        if len(graph.triples) > MAX_TRIPLES:
            raise LimitError(f"The graph has more than {MAX_TRIPLES:,} triples.")
        spell = str if verbatim else _fold
        labels = {source: spell(target) for source, role, target in graph.triples if role == INSTANCE}
        numbers: dict[object, int] = {variable: number for number, variable in enumerate(labels)}
        # Dictionaries drop repeats as sets would, but keep an order that is the same on every run.
        attributes: dict[Attribute, None] = {(numbers[graph.top], TOP, ""): None}
        edges: dict[Edge, None] = {}
        for source, role, target in graph.triples:
            if role != INSTANCE and target in numbers:
                edges[numbers[source], role.lower(), numbers[target]] = None
            else:
                attributes[numbers[source], role.lower(), spell(target)] = None
        return cls(list(labels), list(labels.values()), list(attributes), list(edges))


def _fold(constant: object) -> str:
    return str(constant).strip('"').lower()
