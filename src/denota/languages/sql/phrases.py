"""What a question says so plainly that it need not be left to the parser.

A parser has never seen the user's glossary, and tends to pass over "bulk" in "how many bulk orders". Where
such a named filter can only mean "keep these rows", it is added. Anything less plain is left as it was
parsed, and a filter that then goes unused makes the answer unsure.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from denota.core.grammar import Node
from denota.languages.sql.joins import SchemaGraph
from denota.languages.sql.productions import AGGREGATES, SELECTS
from denota.languages.sql.trees import COPYING, items_of, name_of, walk
from denota.languages.sql.values import Values
from denota.linking.names import NameIndex
from denota.linking.words import split_name
from denota.worlds.schema import Column, ColumnKind, Table

# Words that deny a filter, group by it, or set it against something else.
_NOT_PLAIN_BEFORE = re.compile(
    r"^(?:is|are|was|were|do|does|did|has|have)\b"
    r"|\b(?:no|not|non|none|never|neither|nor|without|except\w*|exclu\w+|ignor\w+|omit\w*|skip\w*|but|apart"
    r"|aside|besides|other|out|outside|minus|less|un|only|whether|if|versus|vs|compar\w+|\w+n ['’]? ?t)\b"
    r"|\b(?:by|per|than|or|and)(?: the| an?| all)?$"
)
_NOT_PLAIN_AFTER = re.compile(
    r"^(?:\w+ )?(?:or|versus|vs|and (?:non|not|other)|(?:is |are |= )?(?:not|no|false|0|exclu\w+|aside))\b"
    r"|^(?:flag|status)\b|\bcompar"
)
_COUNTING = re.compile(r"\b(?:how many|number of(?: the)?|count(?: of)?(?: the| all)?)$")


def plain_filters(tree: Any, graph: SchemaGraph, values: Values) -> list[int]:
    """The named filters that the question asks for and the query lacks."""
    filters = {n: c for n, c in graph.columns.items() if c.definition and c.kind is ColumnKind.BOOLEAN}
    select = tree.children[0] if tree.name == "count_results" else tree
    if not filters or select.name not in SELECTS or not _has_one_subject(select):
        return []
    parts = list(walk(select, stop_at=()))
    tables = {graph.table_of[part] for part in parts if isinstance(part, int)}
    copied = {at for p in parts if name_of(p) in COPYING for at in range(p.children[0], p.children[1] + 1)}
    named = _whole_names({**graph.tables, **graph.columns}, values)
    found = []
    for number in filters.keys() & named.keys():
        places, table = named[number], graph.table_of[number]
        first, last = min(places), max(places)
        # Showing or counting a filter's value keeps every row, which "the bulk orders" does not mean.
        idle = [item for item in items_of(select) if item in (number, Node("count", (number,)))]
        describes_rows = not named.get(table, set()).isdisjoint((last, last + 1))
        rivals = (at for other, at in named.items() if other != number and graph.table_of[other] in tables)
        if (
            table in tables
            and parts.count(number) == (len(idle) if describes_rows else 0)
            and len(places) == last - first + 1
            and places.isdisjoint(copied)
            and not any(places <= other for other in rivals)
            and not _NOT_PLAIN_BEFORE.search(_say(values, range(first)))
            and not _NOT_PLAIN_AFTER.search(_say(values, range(last + 1, len(values.words))))
        ):
            found.append(number)
    return sorted(found)


def counted_table(tables: Mapping[int, Table], values: Values) -> int | None:
    """The one that "how many" is about: in "how many customer orders", that is the orders."""
    named = _whole_names(tables, values)
    starts = {min(places): number for number, places in sorted(named.items(), key=lambda pair: len(pair[1]))}
    at = next((at for at in sorted(starts) if _COUNTING.search(_say(values, range(at)))), None)
    counted = None
    while at in starts:
        counted = starts[at]
        while at in named[counted]:
            at += 1
    return counted


def _has_one_subject(select: Node) -> bool:
    """With a subquery, a self-join or totals of two things, a filter may be meant for only one part."""
    parts = list(walk(select, stop_at=()))
    totalled = {item.children for item in items_of(select) if name_of(item) in AGGREGATES}
    return len(totalled) < 2 and not any(name_of(part) in (*SELECTS, "other") for part in parts[1:])


def _whole_names(items: Mapping[int, Table | Column], values: Values) -> dict[int, set[int]]:
    """For each item that the question calls by its name or a synonym, the indices of those words."""
    index = NameIndex(
        (number, split_name(name)) for number, item in items.items() for name in (item.name, *item.synonyms)
    )
    named: dict[int, set[int]] = {}
    for kind, at, number in index.links([word.text for word in values.words]):
        if kind == "whole name":
            named.setdefault(number, set()).add(at)
    return named


def _say(values: Values, places: Iterable[int]) -> str:
    return " ".join(values.words[at].text.lower() for at in places)
