"""Which words of a question are stored values, and how the database spells them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from denota.linking.spelling import (
    NUMBER_MARK,
    identity,
    letters_and_digits,
    number_key,
    other_number_forms,
    search_key,
)
from denota.linking.store import PART_MARK, Store
from denota.linking.words import STOP_WORDS, Word, split_words, stem
from denota.worlds.schema import Column, ColumnKind

FEW_CELLS = 12
_QUOTES = "'\"‘’“”`"


class MentionKind(StrEnum):
    WHOLE = "whole"  # The span is a whole cell.
    PART = "part"  # The word is inside a short text cell.
    NUMBER = "number"  # The number is a cell.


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
    def __init__(self, store: Store) -> None:
        self._store = store

    def mentions(self, question: str) -> list[Mention]:
        """Every span of the question that is found in a column, in order."""
        words = split_words(question)
        spans = defaultdict(list)
        for key, start, end in self._search_keys(words):
            spans[key].append((start, end))
        found = set()
        for key, place, cell in self._store.find(spans):
            kind = {NUMBER_MARK: MentionKind.NUMBER, PART_MARK: MentionKind.PART}.get(
                key[0], MentionKind.WHOLE
            )
            for span in spans[key]:
                if fitted := _fit(question, words, *span, cell) if kind is MentionKind.WHOLE else span:
                    found.add(Mention(*fitted, *self._store.places[place], kind))
        covered = {
            (at, m.table, m.column)
            for m in found
            if m.kind is not MentionKind.PART
            for at in range(m.start, m.end)
        }
        return sorted(
            m for m in found if m.kind is not MentionKind.PART or (m.start, m.table, m.column) not in covered
        )

    def lookup(self, column: Column, text: str) -> Match:
        """The cells of `column` that `text` means."""
        key, wanted = search_key(text), identity(text)
        for keys, identities in ([key], [wanted]), (other_number_forms(key), other_number_forms(wanted)):
            cells = tuple(
                cell
                for _, place, cell in self._store.find(keys)
                if self._store.places[place] == (column.table, column.name) and identity(cell) in identities
            )
            if cells:
                return Match(cells, cells == (text,))
        from rapidfuzz import fuzz, process
        from rapidfuzz.distance import OSA

        stored = [str(cell) for cell in self._store.samples.get((column.table, column.name), ())]
        near = [
            c
            for c, *_ in process.extract(
                text, stored, scorer=fuzz.ratio, processor=search_key, limit=3, score_cutoff=70
            )
        ]
        slips = [cell for cell in near if OSA.distance(key, search_key(cell)) == 1]
        if len(slips) == 1 and key.isalpha() and len(key) > 4 and not slips[0].isupper():
            return Match(tuple(slips), False)
        return Match((), False, tuple(near))

    def cells(self, column: Column) -> tuple[Any, ...]:
        """The distinct values of a column that has at most 12. For any other column, none."""
        cells = self._store.samples.get((column.table, column.name), ())
        return tuple(sorted(cells, key=lambda c: (isinstance(c, str), c))) if len(cells) <= FEW_CELLS else ()

    def holds_numbers(self, column: Column) -> bool:
        """Whether this is a text column whose cells, blanks aside, are all numbers."""
        cells = [t for c in self._store.samples.get((column.table, column.name), ()) if (t := str(c).strip())]
        return (
            column.kind is ColumnKind.TEXT
            and bool(cells)
            and all("," not in c and number_key(c) for c in cells)
        )

    def _search_keys(self, words: Sequence[Word]) -> Iterator[tuple[str, int, int]]:
        """The keys to look for, each with its span. A span grows only while some cell starts that way."""
        keys = [letters_and_digits(word.text) for word in words]
        for start, word in enumerate(words):
            if not keys[start]:
                continue
            if len(word.text) > 2 and keys[start] not in STOP_WORDS:
                yield PART_MARK + stem(word.text), start, start + 1
            if number := number_key(word.text):
                if _is_negated(words, start):
                    yield number.replace(NUMBER_MARK, NUMBER_MARK + "-"), start - 1, start + 1
                else:
                    yield number, start, start + 1
            key = ""
            for last in range(start, len(words)):
                if keys[last]:
                    key += keys[last]
                    for form in (key, *(() if keys[last] in STOP_WORDS else other_number_forms(key))):
                        yield form, start, last + 1
                    if not self._store.has_prefix(key):
                        break


def _is_negated(words: Sequence[Word], at: int) -> bool:
    """Whether a minus sign stands before the word, rather than a hyphen as in `3-5`."""
    if at == 0 or words[at - 1].text not in "-−" or words[at - 1].end != words[at].start:
        return False
    return at == 1 or words[at - 2].end < words[at - 1].start or not words[at - 2].text[-1].isalnum()


def _fit(question: str, words: Sequence[Word], start: int, end: int, cell: str) -> tuple[int, int] | None:
    """The span, widened by the marks at the cell's edges as in `C++`, if it truly is that cell."""
    cell_words = [word.text for word in split_words(cell)]
    inner = [at for at, word in enumerate(cell_words) if letters_and_digits(word)]
    if _is_accident(words, start, end, [cell_words[at] for at in inner]):
        return None
    for mark in reversed(cell_words[: inner[0]]):
        start -= start > 0 and words[start - 1].text == mark
    for mark in cell_words[inner[-1] + 1 :]:
        end += end < len(words) and words[end].text == mark
    typed, stored = identity(question[words[start].start : words[end - 1].end]), identity(cell)
    return (start, end) if stored == typed or stored in other_number_forms(typed) else None


def _is_accident(words: Sequence[Word], start: int, end: int, cell_words: Sequence[str]) -> bool:
    """Whether small words spell the cell by chance: `in` is not the state `IN`, nor `a man` the name `Aman`."""
    first, last = words[start].text, words[end - 1].text
    if end - start > 1:
        edges = (first, cell_words[0]), (last, cell_words[-1])
        return any(t in STOP_WORDS and t != "s" and t != letters_and_digits(stored) for t, stored in edges)
    if first.lower() not in STOP_WORDS and first != "id":
        return False
    quoted = 0 < start < len(words) - 1 and words[start - 1].text in _QUOTES and words[end].text in _QUOTES
    return not quoted and (start == 0 or first.islower())
