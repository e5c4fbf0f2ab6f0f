"""Small questions about a tree of SQL productions."""

from collections.abc import Iterator
from typing import Any

from denota.core.grammar import Node
from denota.languages.sql.joins import Copy, SchemaGraph
from denota.languages.sql.productions import AGGREGATES, CONDITIONALS, PATTERNS, SELECTS

COPYING = ("copy", "limit", "nth", "number", "unit", *PATTERNS)  # Their children are words, not candidates.
_NESTING = ("result", "among", "not_among")
_KEEPING_THE_UNIT = ("other", "minimum", "maximum", "sum", "average", "only", "absolute", "rounded")


def name_of(node: Node | int) -> str:
    return "" if isinstance(node, int) else node.name


def chain(node: Any) -> Iterator[Any]:
    """The links of a list whose productions each end with the rest of the list."""
    yield node
    while node.children and isinstance(node := node.children[-1], Node):
        yield node


def items_of(select: Any) -> list[Any]:
    first, more, *_ = select.children
    return [first, *(link.children[0] for link in chain(more) if link.children)]


def walk(node: Node | int, stop_at: tuple[str, ...] = _NESTING) -> Iterator[Any]:
    """Each production and candidate, top down. Those named in `stop_at` are given but not entered."""
    yield node
    if isinstance(node, Node) and node.name not in COPYING and node.name not in stop_at:
        for child in node.children:
            yield from walk(child, stop_at)


def mentioned_copies(node: Node | int, graph: SchemaGraph) -> Iterator[Copy]:
    """The tables that part of a SELECT names, leaving out those of its subqueries."""
    return (Copy(graph.table_of[index], copy) for index, copy in _picks(node, _NESTING))


def bare_columns(node: Node | int, graph: SchemaGraph) -> list[tuple[int, int]]:
    """Each column that stands outside every aggregate, with the number of its table's copy."""
    return [
        pick for pick in _picks(node, (*_NESTING, *AGGREGATES, *CONDITIONALS)) if pick[0] in graph.columns
    ]


def stored_column(expression: Any) -> int | None:
    """The column whose cells an expression yields, if it computes nothing new."""
    while name_of(expression) in ("other", "minimum", "maximum"):
        expression = expression.children[0]
    return expression if isinstance(expression, int) else None


def measured(expression: Any) -> Any:
    """What is left without the steps that keep a unit: the total of some minutes is in minutes too."""
    while name_of(expression) in _KEEPING_THE_UNIT:
        expression = expression.children[0]
    return expression


def has_aggregate(node: Node | int) -> bool:
    return any(name_of(part) in AGGREGATES for part in walk(node))


def repeats_itself(node: Node | int) -> bool:
    """Whether it selects one thing twice, or has the same on both sides of an operator."""
    if isinstance(node, int) or node.name in COPYING:
        return False
    parts = list(node.children)
    if node.name in SELECTS:
        parts = items_of(node)
    elif node.name == "test" and isinstance(parts[1], Node) and parts[1].name not in COPYING:
        parts = [parts[0], *parts[1].children]
    return len(set(parts)) < len(parts)


def _picks(node: Node | int, stop_at: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    for part in walk(node, (*stop_at, "other")):
        if isinstance(part, int):
            yield part, 0
        elif part.name == "other":
            yield part.children[0], 1
