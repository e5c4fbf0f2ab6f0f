"""The words of a question that a query leaves out.

A grammar makes every query valid, so a question that the database cannot answer still gets one. What
gives it away is a name, a number or a stored value that nothing in the query stands for.
"""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from denota.core.example import Doubt
from denota.core.grammar import Link, Node
from denota.languages.sql.cues import EACH, Cue, unmet_cues
from denota.languages.sql.joins import SchemaGraph
from denota.languages.sql.phrases import plain_filters
from denota.languages.sql.productions import CONSTANTS, FACTORS, SELECTS
from denota.languages.sql.trees import COPYING, items_of, name_of, stored_column, walk
from denota.languages.sql.values import Values
from denota.linking.numbers import read_number
from denota.linking.periods import Recurring
from denota.linking.units import read_unit_of_amount
from denota.linking.words import STOP_WORDS, stem

_GENERAL_WORDS = {stem(word) for word in ("name", "number", "count", "total")}
# After these a word is a value, even in lower case, unless it is one that a query's own phrases use.
_BEFORE_A_VALUE = ("in", "from", "at", "named", "called", "near")
_NEVER_A_VALUE = re.compile(
    r"(?:a|de)sc\w*|(?:in|de)creas\w+|alphabet\w+|lexic\w+|chrono\w+|reverse\w*|order|total|common|terms|least"
    r"|most|\w{2,}est|high|low|large|small|big|old|young|new|top|more|less|fewer|multiple|several|different"
    r"|distinct|both|either|every|other|each|after|before|years?|charge|part"
)
_QUERYING = """average avg mean sum max maximum min minimum number count name per above below over under
between without never greater higher lower larger smaller sort rank along together unique bottom first last
since during percent percentage share ratio difference versus day week month quarter daily weekly monthly
contain start end include display please all one ones amount value"""
_QUERY_WORDS = frozenset(map(stem, _QUERYING.split()))
_DECIMAL_COMMA = re.compile(r"[\d.]+,(?!\d{3}\b)\d+")
_ASKS_FOR_A_COUNT = re.compile(
    r"\b(?:how|many|num|no\.|total|amount|sum|size|quantity|freq|times|per\b|each|by\b)|count|#",
    re.IGNORECASE,
)
_NOT_USED = "The query does not use {!r}."


def find_unused_words(tree: Node, graph: SchemaGraph, values: Values, links: Sequence[Link]) -> list[Doubt]:
    coverage = _Coverage(tree, graph, values, links)
    if not coverage.used:
        message = "Nothing in the question names a table, a column or a value that the query uses."
        coverage.doubts.append(Doubt("off topic", message, grave=True))
    counts = tree.name in SELECTS and name_of(items_of(tree)[0]) == "count_rows"
    if counts and not _ASKS_FOR_A_COUNT.search(values.question):
        coverage.doubts.append(Doubt("unasked count", "It counts rows, which the question does not ask for."))
    naming = coverage.linked("whole name", "part of name", "near name")
    names = likely_names(values) - naming
    terms = {number for number, column in graph.columns.items() if column.definition}
    columns = coverage.linked("whole name", targets=graph.columns)
    general = {at for at in columns if stem(values.words[at].text) in _GENERAL_WORDS}
    for places, cue in coverage.unmet_cues():
        coverage.used -= places  # So that the whole phrase is quoted.
        coverage.expect(
            cue.kind, places, _NOT_USED if cue.wanted else "This parser cannot express {!r}.", cue.grave
        )
    for places in coverage.unused_periods():
        coverage.used -= places
        coverage.expect("unused period", places, _NOT_USED)
    coverage.expect("unused number", coverage.numbers(), _NOT_USED)
    coverage.expect("unused name", names & coverage.linked("whole cell", "part cell"), _NOT_USED)
    coverage.expect("unknown name", names, "Found nothing in the database about {!r}.")
    named_terms = coverage.linked("whole name", targets=terms) - coverage.used_exactly
    coverage.used -= named_terms  # A column with a like name does not stand for a term.
    coverage.expect("unused term", named_terms, _NOT_USED)
    coverage.expect("unused value", coverage.linked("whole cell") - naming, _NOT_USED, grave=False)
    coverage.expect("unused column", columns - general, _NOT_USED, grave=False)
    unknown = [word.text for at, word in enumerate(values.words) if at not in coverage.used | naming]
    if unknown := [word for word in unknown if _has_content(word)]:
        message = f"Nothing is named {' or '.join(map(repr, unknown[:3]))}, so the meaning was inferred."
        coverage.doubts.append(Doubt("inferred words", message, weight=min(len(unknown), 3) / 3))
    return coverage.doubts


def unknown_phrase(at: int, words: Sequence[str], known: Container[int]) -> tuple[int, int]:
    """The first and last of the words around this one that are as unknown: "blood type", not only "type"."""

    def is_unknown(place: int) -> bool:
        return 0 <= place < len(words) and place not in known and _has_content(words[place])

    return at - is_unknown(at - 1), at + is_unknown(at + 1)


class _Coverage:
    """Words are given by their indices."""

    def __init__(self, tree: Node, graph: SchemaGraph, values: Values, links: Sequence[Link]) -> None:
        self._values, self._links, self._first_word = values, links, len(graph.table_of)
        parts = list(walk(tree, stop_at=()))
        picked = {part for part in parts if isinstance(part, int)}
        picked.update(plain_filters(tree, graph, values))
        picked |= {graph.table_of[column] for column in picked}
        self._productions = set(map(name_of, parts))
        self._spans = [part.children for part in parts if name_of(part) in COPYING]
        self._limits = {part.children[0] for part in parts if name_of(part) == "limit"}
        tests = (part for part in parts if name_of(part) == "test")
        on_dates = (test.children[1] for test in tests if stored_column(test.children[0]) in values.dates)
        copies = (
            part.children for predicate in on_dates for part in walk(predicate) if name_of(part) in COPYING
        )
        self._dated = {at for first, last in copies for at in range(first, last + 1)}
        self.used_exactly = {at for first, last in self._spans for at in range(first, last + 1)}
        self.used_exactly |= self.linked("whole name", targets=picked)
        self.used = self.used_exactly | self.linked("part of name", "near name", targets=picked)
        after = (last + 1 for _, last in self._spans if last + 1 < len(values.words))
        self.used |= {at for at in after if read_unit_of_amount(values.words[at].text)}
        if self._productions & {"yes", "no"}:
            self.used |= self.linked("whole cell", targets=picked)
        self.doubts: list[Doubt] = []

    def linked(self, *kinds: str, targets: Container[int] | None = None) -> set[int]:
        links = (link for link in self._links if link.kind in kinds)
        return {link.source - self._first_word for link in links if targets is None or link.target in targets}

    def expect(self, kind: str, places: set[int], message: str, grave: bool = True) -> None:
        """Doubt each run of these words that is unused, and was not doubted before."""
        for _, run in groupby(enumerate(sorted(places - self.used)), lambda pair: pair[1] - pair[0]):
            found = [at for _, at in run]
            self.doubts.append(Doubt(kind, message.format(self._values.text(found[0], found[-1])), grave))
        self.used |= places

    def unmet_cues(self) -> Iterator[tuple[set[int], Cue]]:
        """The words of each. A cue is harmless where it names a column or a value."""
        words = self._values.words
        for characters, cue in unmet_cues(self._values.question, self._productions):
            places = {at for at, word in enumerate(words) if word.start in characters}
            if any(words[at].text.lower() not in EACH for at in places - (self.used - self._limits)):
                yield places, cue

    def unused_periods(self) -> Iterator[set[int]]:
        """Those that no date is compared with. A lone year is a number, and is checked as one."""
        for (first, last), period in self._values.periods.items():
            places = set(range(first, last + 1))
            is_implied = (
                period.part in self._productions
                if isinstance(period, Recurring)
                else (period.relative and "today" in self._productions)
            )
            is_number = (first, last) in self._values.number_spans
            if places & self._dated or is_implied:
                self.used |= places
            elif not is_number and not places <= self.used:
                yield places

    def numbers(self) -> set[int]:
        """Those that the query does not hold in any form. "One" and "first" often stand for no number."""
        spans = self._values.number_spans
        held = [spans.get(span) for span in self._spans]
        held += [number for name, number in (CONSTANTS | FACTORS).items() if name in self._productions]
        held += [0, 1] if self._productions & {"limit_one", "yes", "no", "not_among", "among"} else []
        unread = {at for at, word in enumerate(self._values.words) if _DECIMAL_COMMA.fullmatch(word.text)}
        return unread | {
            at
            for (first, last), number in spans.items()
            if number not in held and (number > 2 or self._values.words[first].text[-1].isdigit())
            for at in range(first, last + 1)
        }


def _has_content(word: str) -> bool:
    """Whether it could name something, and is not one of the words that any query may be asked with."""
    word = word.lower()
    is_plain = word in STOP_WORDS or stem(word) in _QUERY_WORDS or _NEVER_A_VALUE.fullmatch(word)
    return word.isalpha() and len(word) > 2 and not is_plain and read_number(word) is None


def likely_names(values: Values) -> set[int]:
    """The words that look like a name, by their capital or by the word before them."""
    return _proper_names(values) | _value_places(values)


def _value_places(values: Values) -> set[int]:
    texts = [word.text.lower() for word in values.words]
    return {
        at
        for at, text in enumerate(texts)
        if at > 0 and texts[at - 1] in _BEFORE_A_VALUE and text.isalpha()
        if text not in STOP_WORDS and not _NEVER_A_VALUE.fullmatch(text) and read_number(text) is None
        if stem(text) not in _QUERY_WORDS and not read_unit_of_amount(text)
    }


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
