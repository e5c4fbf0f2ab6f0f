"""One taught example, held against today's schema and fitted to a new question."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import date
from enum import IntEnum
from itertools import combinations, groupby, islice, product, zip_longest
from typing import NamedTuple

from sqlglot import exp
from sqlglot.errors import SqlglotError

from denota.answering.teaching.phrasing import Phrasing, Terms, roles, topics
from denota.answering.teaching.slots import (
    LONGEST_VALUE,
    Filling,
    PeriodSlot,
    Question,
    Slot,
    Span,
    find_slots,
    is_dated,
    overlap,
    put,
)
from denota.core.errors import ProgramError
from denota.core.example import Doubt, Parse
from denota.languages.sql.binding import Bindings
from denota.languages.sql.text import read_sql
from denota.linking.catalog import Catalog
from denota.linking.words import fold, split_name
from denota.parsers.prompted.sql.names import apply_glossary, bind_names, split_namespaces
from denota.worlds.database import OWN_DIALECT

_MOST_TRIES = 500  # Ways to place an example's slots in one question.
_WITHIN = ("in", "for", "on")  # Before a period they add nothing: "sales in May", "sales last month".
_SLOT = "\0"  # Starts the term that stands for a slot. No question holds it.


class Closeness(IntEnum):
    ONE_WORD_OFF = 1
    SAME_TOPICS = 2  # In another order, or with other small words.
    OTHER_VALUES = 3
    SAME = 4


class Fit(NamedTuple):
    closeness: Closeness
    parse: Parse[exp.Query]
    question: str  # The taught one, with the new values.


class Template:
    """Good for one fit, which changes its query. Raises `ProgramError` if the schema lacks a name of it."""

    def __init__(
        self, question: str, program: str, day: date, catalog: Catalog, phrasing: Phrasing, is_portable: bool
    ) -> None:
        self._is_portable = is_portable
        self._catalog, self._phrasing, self._question = catalog, phrasing, Question(question, day)
        # Without a schema, a quoted column that has since been dropped stays a column.
        self._query = read_sql(program, None, "sqlite" if is_portable else catalog.database.dialect)
        try:
            bind_names(self._query, catalog.schema)
        except (SqlglotError, RecursionError) as error:
            raise ProgramError("Cannot make sense of the query. Write it more plainly.") from error
        self.names = _names(self._query, catalog)
        self._slots = find_slots(self._question, self._query, catalog)
        self.wording = self._terms(self._question, ())
        self._form = self._terms(self._question, [slot.span for slot in self._slots])
        self.anchors = [term for term in self._form if not term.startswith(_SLOT)]

    @property
    def cells(self) -> set[str]:
        return self._cells(self._question, ())

    def check_against(self, names: str) -> None:
        """A name that is still found may now mean another column, or one of another kind."""
        then, now = json.loads(names), json.loads(self.names)
        for name, kind in then.items():
            if name not in now:
                raise ProgramError(f"There is no longer a {name}.")
            if kind != now[name]:
                raise ProgramError(f"{name} was of the kind {kind}, and is now of the kind {now[name]}.")
        for name in now.keys() - then.keys():
            raise ProgramError(f"A name in it would now mean {name}.")

    def runnable(self) -> exp.Query:
        apply_glossary(self._query, self._catalog)
        if not self._is_portable:
            split_namespaces(self._query, self._catalog.schema)
            self._query.meta[OWN_DIALECT] = True
        return self._query

    def fit(self, question: Question) -> Fit | None:
        options = [self._options(slot, question) for slot in self._slots]
        found = []
        for choice in islice(product(*options), _MOST_TRIES):
            spans = [span for span, _ in choice]
            if not any(overlap(*pair) for pair in combinations(spans, 2)):
                found += [(closeness, choice)] if (closeness := self._closeness(question, spans)) else []
        if not found:
            return None
        closeness, choice = max(found, key=lambda pair: pair[0])
        reworded = self._reworded([question.said(span) for span, _ in choice])
        notes, doubts = self._bring_up_to_date(question.today)
        for slot, (span, filling) in zip(self._slots, choice, strict=True):
            if filling:
                notes += filter(None, [filling.note])
                self._fill(slot, filling, question.said(span))
        if closeness is Closeness.OTHER_VALUES and self._terms(question, ()) == self.wording:
            closeness = Closeness.SAME
        return Fit(closeness, Parse(self.runnable(), 0.0, tuple(notes), tuple(doubts)), reworded)

    def _terms(self, question: Question, spans: Sequence[Span]) -> Terms:
        words = [word.text for word in question.words]
        for (first, last), number in sorted(zip(spans, range(len(spans)), strict=True), reverse=True):
            words[first : last + 1] = [f"{_SLOT}{number}"]
        terms = self._phrasing.terms(words)
        periods = {f"{_SLOT}{at}" for at, slot in enumerate(self._slots) if isinstance(slot, PeriodSlot)}
        pairs = zip_longest(terms, terms[1:])
        return tuple(term for term, after in pairs if not (term in _WITHIN and after in periods))

    def _cells(self, question: Question, besides: Sequence[Span]) -> set[str]:
        """The stored values that it names. Its terms cannot tell William from Williams."""
        values, schema, found = self._catalog.values, self._catalog.schema, set[str]()
        for mention in values.mentions(question.text):
            span, table = (mention.start, mention.end - 1), schema.table(mention.table)
            is_fixed = mention.kind == "whole" and not any(overlap(span, other) for other in besides)
            if is_fixed and table and (column := table.column(mention.column)):
                found.update(map(fold, values.lookup(column, question.said(span)).cells))
        return found

    def _closeness(self, question: Question, spans: Sequence[Span]) -> Closeness | None:
        terms = self._terms(question, spans)
        if terms == self._form:
            is_same = self._cells(question, spans) == self._cells(
                self._question, [slot.span for slot in self._slots]
            )
            return Closeness.OTHER_VALUES if is_same else Closeness.ONE_WORD_OFF
        theirs, ours = topics(terms), topics(self._form)
        if theirs == ours:
            return Closeness.SAME_TOPICS if roles(terms) == roles(self._form) else Closeness.ONE_WORD_OFF
        is_near = max((theirs - ours).total(), (ours - theirs).total()) == 1 and (theirs & ours).total() >= 2
        return Closeness.ONE_WORD_OFF if is_near else None

    def _options(self, slot: Slot, question: Question) -> list[tuple[Span, Filling | None]]:
        """Where the slot's value may be. The taught value needs no filling, even if no cell holds it."""
        same = [span for span in question.spans() if question.said(span).casefold() == slot.said.casefold()]
        options: dict[Span, Filling | None] = dict.fromkeys(same)
        for span in slot.candidates(question, list(dict.fromkeys(self._unexplained(question)))):
            if (span not in same or span in question.periods) and (filling := slot.fill(question, span)):
                options[span] = filling
        return list(options.items())

    def _unexplained(self, question: Question) -> Iterator[Span]:
        """Stored values, quoted text, and runs of words that the taught question lacks."""
        if not self._slots:
            return
        mentions = self._catalog.values.mentions(question.text)
        yield from ((one.start, one.end - 1) for one in mentions if one.kind == "whole")
        yield from filter(question.is_quoted, question.spans())
        known = {word.text.casefold() for word in self._question.words}
        places = enumerate(word.text.casefold() for word in question.words)
        for is_new, run in groupby(places, lambda pair: pair[1] not in known and pair[1].isalnum()):
            if is_new and len(found := list(run)) <= LONGEST_VALUE:
                yield from ((found[0][0], found[-1][0]), *((at, at) for at, _ in found))

    def _reworded(self, values: Sequence[str]) -> str:
        text, words = self._question.text, self._question.words
        for slot, value in reversed(list(zip(self._slots, values, strict=True))):
            text = text[: words[slot.span[0]].start] + value + text[words[slot.span[1]].end :]
        return text

    def _fill(self, slot: Slot, filling: Filling, said: str) -> None:
        for literal, values in zip(slot.literals, filling.values, strict=True):
            put(literal, values)
        # A heading such as `total_2023` must not stand over another year's total.
        old = re.compile(rf"(?<![^\W_]){'.?'.join(map(re.escape, split_name(slot.said)))}(?![^\W_])", re.I)
        stored = {name.rpartition(".")[2].lower() for name in json.loads(self.names)}
        headings = {
            alias.alias for alias in self._query.find_all(exp.Alias) if alias.alias.lower() not in stored
        }
        for name in self._query.find_all(exp.Identifier):
            if name.name in headings:
                name.set("this", old.sub("_".join(split_name(said)), name.name))

    def _bring_up_to_date(self, today: date) -> tuple[list[str], list[Doubt]]:
        """Dates that were right on the day of teaching, and that no slot will put right."""
        day, bound = self._question.today, {id(one) for slot in self._slots for one in slot.literals}
        dates = [one for one in self._query.find_all(exp.Literal) if is_dated(one) and id(one) not in bound]
        now = Question(self._question.text, today).periods
        has_moved = any(now.get(span) != period for span, period in self._question.periods.items())
        is_said = any(
            period.start == day and not period.relative for period in self._question.periods.values()
        )
        todays = [] if is_said or has_moved else [one for one in dates if one.name == str(day)]
        for literal in todays:
            put(literal, [str(today)])
        is_stale = has_moved and (dates or not any(slot.span in now for slot in self._slots))
        if is_stale and not re.search("'now'|current_|now\\(", self._query.sql().lower()):
            return [], [Doubt("stale", f"It was taught on {day}, and its dates may be those of then.", True)]
        return [f"Today is {today}."] * bool(todays), []


def _names(query: exp.Query, catalog: Catalog) -> str:
    bindings = Bindings(catalog.schema)
    sources = (source for select in query.find_all(exp.Select) for source in bindings.sources(select))
    names = {f"table {source.table.name.lower()}": "table" for source in sources if source.table}
    for field in filter(None, map(bindings.field, query.find_all(exp.Column))):
        if column := field.column:
            names[f"column {column.table}.{column.name}".lower()] = str(column.kind)
    return json.dumps(names)
