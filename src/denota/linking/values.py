"""Which words of a question are stored values, and how the database spells them.

`mentions` gives the parser its evidence, before any column is chosen. `lookup` then turns the words that
the parser copied into the cells to filter on. It never swaps one value for another: what is not surely
the same value is only suggested.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from sqlglot import exp

from denota.core.errors import LimitError, ProgramError
from denota.linking.indexing import LONGEST_CELL
from denota.linking.spelling import (
    NUMBER_MARK,
    identity,
    is_typo,
    letters_and_digits,
    number_key,
    one_edit_away,
    other_number_forms,
    search_key,
)
from denota.linking.store import PART_MARK, Hit, Profile, Store
from denota.linking.words import STOP_WORDS, Word, split_words, stem
from denota.worlds.database import Database, Limits
from denota.worlds.definitions import expand_definition
from denota.worlds.schema import Column, ColumnKind, Schema

FEW_CELLS = 12

_MOST_HITS = 100  # A value in more places than this says nothing about which table is meant.
_MOST_SUGGESTIONS = 3
_LONGEST_CORRECTED = 60
_LIVE_LIMITS = Limits(seconds=10, rows=20_000)
_QUOTES = "'\"‘’“”`"
_UNREADABLE = "\ufffd"  # Stands for bytes that were not text. A filter on it would find nothing.


class MentionKind(StrEnum):
    WHOLE = "whole"  # The span is a whole cell.
    PART = "part"  # The word is inside a short text cell.
    NUMBER = "number"  # The number is a cell.


_MARKED_KINDS = {NUMBER_MARK: MentionKind.NUMBER, PART_MARK: MentionKind.PART}


class Mention(NamedTuple):
    start: int  # Indices into `split_words(question)`, with `end` exclusive.
    end: int
    table: str
    column: str
    kind: MentionKind


class Match(NamedTuple):
    cells: tuple[str, ...]  # Every stored spelling that matches.
    exact: bool  # Whether the text itself, as typed, is the one match.
    suggestions: tuple[str, ...] = ()  # Near misses, given only if nothing matches.


class ValueIndex:
    """Searches `stores`, of which a later one knows more about a column than an earlier one.

    The source has changed since the `outdated` ones were made, so for their columns `lookup` asks it as well.
    """

    def __init__(self, database: Database, stores: Sequence[Store], outdated: Sequence[Store] = ()) -> None:
        self._database, self._stores, self._outdated = database, stores, outdated
        self._ranges = [entry for store in stores for entry in store.header.get("ranges", ())]
        self._profile = lru_cache(maxsize=1024)(self._read_profile)
        self._spans = lru_cache(maxsize=2)(lambda words, store: list(_stored_spans(words, store)))
        self._match = lru_cache(maxsize=1024)(self._find_match)

    def mentions(self, question: str, within: Schema | None = None) -> list[Mention]:
        """Every span of the question that is found in a column, in order.

        A value that over 100 columns hold is left out, unless `within` says which tables to look in.
        """
        words = split_words(question)
        tables = None if within is None else [table.name for table in within.tables]
        found: set[Mention] = set()
        for store in self._stores:
            for key, start, end in self._spans(words, store):
                hits = _hits(store, key, tables)
                if kind := _MARKED_KINDS.get(key[0]):
                    found.update(Mention(start, end, table, column, kind) for table, column, _ in hits)
                    continue
                spans = {cell: _fit(question, words, start, end, cell) for cell in {hit.cell for hit in hits}}
                found.update(
                    Mention(*span, table, column, MentionKind.WHOLE)
                    for table, column, cell in hits
                    if (span := spans[cell])
                )
        found.update(self._serial_numbers(words))
        if within is not None:
            found = {m for m in found if (table := within.table(m.table)) and table.column(m.column)}
        return sorted(_without_covered_parts(found))

    def lookup(self, column: Column, text: str) -> Match:
        """The cells of `column` that `text` means. A number or date is found only if it is indexed."""
        return self._match(column, text.encode(errors="replace").decode())  # A terminal may send bad bytes.

    def cells(self, column: Column) -> tuple[Any, ...]:
        """The distinct values of a column that has at most 12, in order. For any other column, none."""
        profile = self._profile(column)
        if not (profile and profile.complete and len(profile.sample) == profile.distinct <= FEW_CELLS):
            return ()
        return tuple(sorted(profile.sample, key=lambda cell: (isinstance(cell, str), cell)))

    def sample(self, column: Column) -> Sequence[Any]:
        """The first 1,000 distinct values, without NULL."""
        profile = self._profile(column)
        return profile.sample if profile else ()

    def is_unique(self, column: Column) -> bool:
        profile = self._profile(column)
        return profile is not None and profile.complete and profile.unique

    def holds_numbers(self, column: Column) -> bool:
        """Whether this is a text column whose cells, blanks aside, are all numbers. `007` is a code."""
        profile = self._profile(column)
        return column.kind is ColumnKind.TEXT and profile is not None and profile.numeric

    def _read_profile(self, column: Column) -> Profile | None:
        profiles = (store.profile((column.table, column.name)) for store in reversed(self._stores))
        return next(filter(None, profiles), None)

    def _knows_all_of(self, column: Column) -> bool:
        profile = self._profile(column)
        is_outdated = any(store.profile((column.table, column.name)) for store in self._outdated)
        return profile is not None and profile.complete and not is_outdated

    def _serial_numbers(self, words: Sequence[Word]) -> Iterator[Mention]:
        for at, word in enumerate(words if self._ranges else ()):
            if (key := number_key(word.text)) and "." not in key and len(key) < 22:
                for table, column, low, high in self._ranges:
                    if low <= int(key[1:]) <= high and not _is_negated(words, at):
                        yield Mention(at, at + 1, table, column, MentionKind.NUMBER)

    def _find_match(self, column: Column, text: str) -> Match:
        key, wanted = search_key(text), identity(text)
        live = self._live_cells(column, text)
        candidates = self._filed(column, [key, *other_number_forms(key)]) | live
        is_code = text.isupper() or not key.isalpha()  # `AMZS` is no plural of `AMZ`.
        for identities in ([wanted], [] if is_code else other_number_forms(wanted)):
            cells = sorted(c for c in candidates if identity(c) in identities and _UNREADABLE not in c)
            if cells:
                return Match(tuple(cells), cells == [text])
        if len(key) <= _LONGEST_CORRECTED:
            candidates |= self._filed(column, list(one_edit_away(key)))
        corrected = self._correct(column, text, candidates)
        return corrected or Match((), False, self._suggest(column, text, candidates))

    def _correct(self, column: Column, text: str, near: set[str]) -> Match | None:
        """The match for a typo, if just one value is that close and no other column holds the text."""
        key = search_key(text)
        if len(set(map(identity, near))) != 1 or not self._knows_all_of(column):
            return None
        if any(store.hits(key, 1) for store in self._stores) or not any(is_typo(text, cell) for cell in near):
            return None
        return Match(tuple(sorted(near)), False)

    def _suggest(self, column: Column, text: str, near: set[str]) -> tuple[str, ...]:
        from rapidfuzz import fuzz

        key, pool = search_key(text), near | set(map(str, self.sample(column)))
        for store in self._stores:
            pool.update(store.cells_from((column.table, column.name), key, _MOST_SUGGESTIONS))
        scores = {}
        for cell in pool:
            other = search_key(cell)
            score = fuzz.ratio(key.lstrip(NUMBER_MARK).lstrip("0"), other.lstrip(NUMBER_MARK).lstrip("0"))
            if score >= 70 or (len(key) > 2 and (cell in near or key in other)):
                scores[cell] = score
        return tuple(sorted(scores, key=lambda cell: (-scores[cell], cell))[:_MOST_SUGGESTIONS])

    def _filed(self, column: Column, keys: Sequence[str]) -> set[str]:
        return {cell for store in self._stores for cell in store.cells((column.table, column.name), keys)}

    def _live_cells(self, column: Column, text: str) -> set[str]:
        """Cells that may match, straight from the source, where the index cannot have them all."""
        if column.kind is not ColumnKind.TEXT or (self._knows_all_of(column) and len(text) <= LONGEST_CELL):
            return set()
        # Engines cannot ignore accents alike, so the pattern has only the characters that seldom carry one.
        plain = [c for c in text.lower()[:LONGEST_CELL] if c in "bcdfghjklmnpqrstvwxz0123456789"]
        stored = expand_definition(column, None) if column.definition else exp.column(column.name)
        cell = exp.cast(stored, "text")
        alike = exp.Lower(this=cell.copy()).like("%" + "%".join(plain).removesuffix("s") + "%")
        short = exp.Length(this=cell.copy()) <= 2 * len(text) + 4
        query = exp.select(cell).distinct().from_(exp.table_(column.table)).where(exp.and_(short, alike))
        try:
            result = self._database.run(query, _LIVE_LIMITS)
            if result.truncated:
                result = self._database.run(
                    query.where(exp.Lower(this=cell.copy()).eq(text.lower())), _LIVE_LIMITS
                )
        except (ProgramError, LimitError):
            return set()
        key = search_key(text)
        keys = {key, *other_number_forms(key)}
        return {cell for (cell,) in result.rows if search_key(cell) in keys}


def _hits(store: Store, key: str, tables: Sequence[str] | None) -> list[Hit]:
    if tables is not None:
        return store.hits_within(key, tables)
    return [] if store.has_more_hits(key, _MOST_HITS) else store.hits(key, _MOST_HITS)


def _stored_spans(words: Sequence[Word], store: Store) -> Iterator[tuple[str, int, int]]:
    """Each span whose key is in the store. A span grows only while some cell starts that way."""
    keys = [letters_and_digits(word.text) for word in words]
    for start, word in enumerate(words):
        if not keys[start]:
            continue
        others = []
        if len(word.text) > 2 and keys[start] not in STOP_WORDS:
            others.append((PART_MARK + stem(word.text), start, start + 1))
        if number := number_key(word.text):
            negated = _is_negated(words, start)
            others.append((f"{NUMBER_MARK}{'-' * negated}{number[1:]}", start - negated, start + 1))
        key = ""
        for last in range(start, len(words)):
            if not keys[last]:
                continue
            key += keys[last]
            if keys[last] not in STOP_WORDS:
                others += [(form, start, last + 1) for form in other_number_forms(key)]
            following = store.first_key_from(key)
            if following == key:
                yield key, start, last + 1
            elif not following.startswith(key):
                break
        yield from (span for span in others if store.first_key_from(span[0]) == span[0])


def _without_covered_parts(mentions: set[Mention]) -> Iterator[Mention]:
    wholes = (m for m in mentions if m.kind is not MentionKind.PART)
    covered = {(at, m.table, m.column) for m in wholes for at in range(m.start, m.end)}
    return (
        m for m in mentions if m.kind is not MentionKind.PART or (m.start, m.table, m.column) not in covered
    )


def _is_negated(words: Sequence[Word], at: int) -> bool:
    """Whether a minus sign stands before the word, rather than a hyphen as in `3-5`."""
    if at == 0 or words[at - 1].text not in "-−" or words[at - 1].end != words[at].start:
        return False
    return at == 1 or words[at - 2].end < words[at - 1].start or not words[at - 2].text[-1].isalnum()


def _fit(question: str, words: Sequence[Word], start: int, end: int, cell: str) -> tuple[int, int] | None:
    """The span, widened by the marks at the cell's edges as in `C++`, if it truly is that cell."""
    cell_words = [word.text for word in split_words(cell)]
    inner = [at for at, word in enumerate(cell_words) if letters_and_digits(word)]
    if not inner or _is_accident(words, start, end, [cell_words[at] for at in inner]):
        return None
    for mark in reversed(cell_words[: inner[0]]):
        start -= start > 0 and words[start - 1].text == mark
    for mark in cell_words[inner[-1] + 1 :]:
        end += end < len(words) and words[end].text == mark
    typed, stored = identity(question[words[start].start : words[end - 1].end]), identity(cell)
    return (start, end) if stored == typed or stored in other_number_forms(typed) else None


def _is_accident(words: Sequence[Word], start: int, end: int, cell_words: Sequence[str]) -> bool:
    """Whether small words spell the cell by chance: `in` is not the state `IN`, nor is `a man` `Aman`."""
    first, last = words[start].text, words[end - 1].text
    if end - start > 1:
        edges = (first, cell_words[0]), (last, cell_words[-1])
        return any(t in STOP_WORDS and t != "s" and t != letters_and_digits(stored) for t, stored in edges)
    if first.lower() not in STOP_WORDS and first != "id":
        return False
    quoted = 0 < start < len(words) - 1 and words[start - 1].text in _QUOTES and words[end].text in _QUOTES
    return not quoted and (start == 0 or first.islower())
