"""All the derivations of a sentence, packed.

Ten stacked prepositional phrases attach in 58,786 ways, but those ways share their parts. A forest holds
each constituent once, as a `Node`, with one edge for each way to build it. Its size is at most cubic in
the length of the sentence, however many derivations it holds.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from denota.core.errors import LimitError

MAX_EDGES = 2_000_000
MAX_CATEGORIES = 5_000  # Of one span.


class Rule:
    """A way to build a node from its children."""

    name = ""  # What a drawing writes beside the step.
    weight = 0.0  # A logarithm, so that the weights of a derivation add up to its score.

    def compose(self, node: "Node", parts: Sequence[Any]) -> Any:
        """The meaning of `node`, given those of its children. Meanings are hashable."""
        return parts[0]


class _Word(Rule):
    def compose(self, node: "Node", parts: Sequence[Any]) -> Any:
        return node.category


WORD, ROOT = _Word(), Rule()

Edge = tuple[Rule, tuple["Node", ...]]


class Node:
    """The words from `start` to `end` as one `category`.

    The category of a word is the word. It is None for scaffolding: the root above all whole parses, and
    the first few children of a long rule, which keep every edge at two children or fewer.
    """

    __slots__ = ("category", "edges", "end", "start")

    def __init__(self, start: int, end: int, category: Any, edges: list[Edge]) -> None:
        self.start, self.end, self.category, self.edges = start, end, category, edges

    @property
    def is_constituent(self) -> bool:
        return self.category is not None and not isinstance(self.category, str)

    def children(self) -> Iterator["Node"]:
        return (child for _, children in self.edges for child in children)


def word_node(position: int, word: str) -> Node:
    return Node(position, position + 1, word, [(WORD, ())])


def root_node(length: int, parses: Iterable[Node]) -> Node:
    return Node(0, length, None, [(ROOT, (parse,)) for parse in parses])


def check_size(edges: int) -> None:
    if edges > MAX_EDGES:
        raise LimitError(
            f"The chart has passed {MAX_EDGES:,} edges. Shorten the sentence or make the grammar stricter."
        )


def check_variety(categories: int) -> None:
    if categories > MAX_CATEGORIES:
        raise LimitError(f"One phrase has over {MAX_CATEGORIES:,} categories: some rule multiplies them.")


def bottom_up(root: Node) -> list[Node]:
    """The nodes that take part in a parse, children before parents, ending with the root."""
    return _children_first(root) or _children_first(_without_cycles(root))


def _children_first(root: Node) -> list[Node]:
    """Empty if some node is among its own descendants."""
    order: list[Node] = []
    finished = {root: False}
    path = [(root, root.children())]
    while path:
        node, children = path[-1]
        for child in children:
            if child not in finished:
                finished[child] = False
                path.append((child, child.children()))
                break
            if not finished[child]:
                return []
        else:
            path.pop()
            finished[node] = True
            order.append(node)
    return order


def _without_cycles(root: Node) -> Node:
    """A forest of just the derivations in which no constituent contains itself.

    Rules such as `A -> B` and `B -> A` allow endless derivations. Cutting one edge would lose sound ones
    too, so a node on a cycle is copied for each set of its ancestors that it could run into again.
    """
    reachable: dict[Node, frozenset[Node]] = {}
    copies: dict[tuple[Node, frozenset[Node]], Node] = {}
    pending: list[tuple[Node, frozenset[Node], Node]] = []

    def copy(node: Node, above: frozenset[Node]) -> Node:
        if node not in reachable:
            reachable[node] = _within_span(node)
        key = (node, above & reachable[node])
        if key not in copies:
            copies[key] = Node(node.start, node.end, node.category, [])
            pending.append((*key, copies[key]))
        return copies[key]

    new_root, edges = copy(root, frozenset()), 0
    while pending:
        node, above, twin = pending.pop()
        if node.is_constituent:
            above |= {node}
        for rule, children in node.edges:
            if above.isdisjoint(children):
                twin.edges.append((rule, tuple([copy(child, above) for child in children])))
        check_size(edges := edges + len(twin.edges))

    for twin in _children_first(new_root):  # A copy whose every edge led back up derives nothing.
        twin.edges = [edge for edge in twin.edges if all(child.edges for child in edge[1])]
    return new_root


def _within_span(node: Node) -> frozenset[Node]:
    """The descendants that cover the same words as `node`."""
    found, pending = set(), [node]
    while pending:
        for child in pending.pop().children():
            if child.start == node.start and child.end == node.end and child not in found:
                found.add(child)
                pending.append(child)
    return frozenset(found)
