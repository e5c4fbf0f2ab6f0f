"""The words of a question that a query leaves out.

A grammar makes every query valid, so a question that the database cannot answer still gets one. What
gives it away is a name, a number or a stored value that nothing in the query stands for.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from denota.core.example import Doubt
from denota.core.grammar import Link, Node
from denota.languages.sql.joins import SchemaGraph
from denota.languages.sql.productions import CONSTANTS
from denota.languages.sql.trees import COPYING, walk
from denota.languages.sql.values import Values
from denota.linking.words import STOP_WORDS, stem

_GENERAL_WORDS = {stem(word) for word in ("name", "number", "count", "total")}
_MONTHS = "january|february|march|april|june|july|august|september|october|november|december"
_PERIODS = "(?:hour|day|week|weekend|weekday|month|quarter)s?"
# What the productions cannot say. Such words are harmless where they name a column or a value.
_BEYOND_THE_GRAMMAR = re.compile(
    r"\b(?:percent\w*|share|proportion|fraction|median|variance|deviation|correlat\w+|cumulative"
    r"|running total|growth|trend|forecast|predict\w*|why"
    r"|today|yesterday|tomorrow|ago|(?:hour|dai|week|month|quarter)ly"
    rf"|{_MONTHS}|(?:per|by|each|every|which|what) {_PERIODS}"
    rf"|(?:last|this|next|past) (?:\w+ )?(?:{_PERIODS}|years?)"
    r"|(?:second|third|2nd|3rd)[ -](?:most|least|\w+est))\b|%",
    re.IGNORECASE,
)


def find_unused_words(
    tree: Node, graph: SchemaGraph, values: Values, links: Sequence[Link]
) -> Iterator[Doubt]:
    words, first_word = values.words, len(graph.table_of)
    parts = list(walk(tree, stop_at=()))
    picked = {part for part in parts if isinstance(part, int)}
    picked |= {graph.table_of[column] for column in picked}
    names = {part.name for part in parts if isinstance(part, Node)}
    spans: list[Any] = [part.children for part in parts if isinstance(part, Node) and part.name in COPYING]
    linked: dict[str, set[int]] = {}
    used = {at for first, last in spans for at in range(first, last + 1)}
    for kind, word, target in links:
        linked.setdefault(kind, set()).add(word - first_word)
        if target in picked and (kind.endswith("name") or (kind == "whole cell" and names & {"yes", "no"})):
            used.add(word - first_word)
    naming = {at for kind, found in linked.items() if kind.endswith("name") for at in found}
    stored = linked.get("whole cell", set()) | linked.get("part cell", set())

    def unused(kind: str, places: set[int], message: str, grave: bool) -> Iterator[Doubt]:
        for _, run in groupby(enumerate(sorted(places - used)), lambda pair: pair[1] - pair[0]):
            run_places = [at for _, at in run]
            yield Doubt(kind, message.format(values.text(run_places[0], run_places[-1])), grave)
        used.update(places)

    for found in _BEYOND_THE_GRAMMAR.finditer(values.question):
        places = {at for at, word in enumerate(words) if found.start() <= word.start < found.end()}
        if not places & used:
            yield from unused("beyond the grammar", places, "This parser cannot express {!r}.", grave=True)
    implied: set[float | None] = {CONSTANTS[name] for name in names & CONSTANTS.keys()}
    implied |= {0, 1} if names & {"limit_one", "yes", "no", "not_among", "among"} else set()
    implied |= {values.number_spans.get(span) for span in spans}
    numbers = {
        at
        for (first, last), number in values.number_spans.items()
        if number not in implied and (number > 2 or words[first].text[0].isdigit())
        for at in range(first, last + 1)
    }
    yield from unused("unused number", numbers, "The query does not use {!r}.", grave=True)
    proper = _proper_names(values) - naming
    yield from unused("unused name", proper & stored, "The query does not use {!r}.", grave=True)
    yield from unused("unknown name", proper, "Found nothing in the database about {!r}.", grave=True)
    yield from unused(
        "unused value", linked.get("whole cell", set()) - naming, "The query does not use {!r}.", False
    )
    columns = {
        word - first_word for kind, word, target in links if kind == "whole name" and target in graph.columns
    }
    columns -= {at for at in columns if stem(words[at].text) in _GENERAL_WORDS}
    terms = {number for number, column in graph.columns.items() if column.definition}
    defined = {word - first_word for kind, word, target in links if kind == "whole name" and target in terms}
    yield from unused("unused term", defined, "The query does not use the term {!r}.", grave=True)
    yield from unused("unused column", columns, "The query does not use the column {!r}.", grave=False)


def _proper_names(values: Values) -> set[int]:
    """Capitalized words inside a sentence, unless the whole question is typed that way."""
    texts = [word.text for word in values.words]
    inner = [at for at in range(1, len(texts)) if texts[at][0].isalpha() and texts[at - 1] not in ".?!:"]
    if len(inner) > 3 and all(texts[at][0].isupper() for at in inner):
        return set()
    return {
        at
        for at in inner
        if texts[at][0].isupper() and texts[at].lower() not in (*STOP_WORDS, "id", "ids", "i")
    }
