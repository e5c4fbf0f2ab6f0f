"""Finds the rows that sum up other rows, and takes them out so that nothing is counted twice.

A label is not enough, since Total is also an oil company and Total Recall is a film. Nor is arithmetic,
since 1 and 1 make 2 by chance. A row goes when both point to it, or when one leaves no room for doubt.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import duckdb

from denota.worlds.duck import quote_name
from denota.worlds.schema import ColumnKind, declared_kind
from denota.worlds.tables.cells import STATISTICS, TOTAL_WORDS
from denota.worlds.tables.raw import counted, some
from denota.worlds.tables.sums import find_sums

LABEL = quote_name(" label ")  # A column added while loading. No clean name has spaces around it.

_ROUNDING = 0.002  # How far a labelled total may be from the sum of its rounded parts.
_ROUNDING_UNLABELLED = 1e-5
_DIGITS_BEYOND_CHANCE = 6
_NESTED_GROUPS = 30  # How many subtotals a higher subtotal may span.
_SHARE_OF_LABEL_ADDING_UP = 0.75
_FEW_LABELS = 4
_MAX_ROWS_SEARCHED = 20_000  # For subtotals with no label.
_MAX_COLUMNS_SEARCHED = 8


@dataclass
class _Row:
    place: int
    numbers: Sequence[float | None]
    texts: Sequence[str | None]  # And dates.
    label: str = ""
    is_sure: bool = False

    @property
    def word(self) -> str:
        return self.label.lower().rstrip(":* ")

    @property
    def name(self) -> str:
        return self.label or max(filter(None, self.texts), key=len, default="no label")


def remove_totals(connection: duckdb.DuckDBPyConnection, table: str) -> tuple[list[str], bool]:
    """Gives notes on the rows removed and those that only look like totals, and whether any sums are left."""
    totals, notes = _Totals(connection, table), []
    labelled, kept = totals.labelled()
    totals.remove(labelled)
    unlabelled = totals.unlabelled()
    totals.remove(unlabelled)
    if removed := labelled + unlabelled:
        names = some(list(dict.fromkeys(row.name for row in removed)))
        found = f"{counted(len(removed), 'row')} of totals ({names})"
        notes.append(f"left out {found}; --keep-all-rows keeps them")
    if kept:
        notes.append(
            f"kept {counted(len(kept), 'row')} marked {kept[0].label!r} that the rest do not add up to"
        )
    if sums := totals.unmarked_sums():
        names = some(list(dict.fromkeys(row.name for row in sums)))
        found = f"{counted(len(sums), 'row')} equal to a sum of other rows ({names})"
        notes.append(f"kept {found}; a sum over all rows counts those twice")
    if totals.has_labels:
        connection.execute(f"ALTER TABLE {table} DROP COLUMN {LABEL}")
    return notes, bool(sums)


class _Totals:
    def __init__(self, connection: duckdb.DuckDBPyConnection, table: str) -> None:
        self._connection, self._table = connection, table
        kinds = {quote_name(row[0]): declared_kind(row[1]) for row in self._fetch(f"DESCRIBE {table}")}
        self.has_labels = kinds.pop(LABEL, None) is not None
        self._numbers = [f"{name}::DOUBLE" for name, kind in kinds.items() if kind is ColumnKind.NUMBER]
        self._texts = [name for name, kind in kinds.items() if kind in (ColumnKind.TEXT, ColumnKind.DATE)]

    def _fetch(self, sql: str) -> list[tuple[Any, ...]]:
        return self._connection.execute(sql).fetchall()

    def _rows(self, condition: str) -> list[_Row]:
        label = f"coalesce({LABEL}.text, ''), {LABEL}.is_sure" if self.has_labels else "'', false"
        numbers, texts = ", ".join(self._numbers), ", ".join(f"{text}::TEXT" for text in self._texts)
        sql = f"SELECT rowid, [{numbers}], [{texts}], {label} FROM {self._table} WHERE {condition}"
        return [_Row(*row) for row in self._fetch(f"{sql} ORDER BY rowid")]

    def _each(self, function: str, condition: str = "true") -> list[Any]:
        values = ", ".join(f"{function}({number})::DOUBLE" for number in self._numbers)
        return list(self._fetch(f"SELECT [{values}] FROM {self._table} WHERE {condition}")[0][0])

    def remove(self, rows: Sequence[_Row]) -> None:
        if rows:
            places = ",".join(str(row.place) for row in rows)
            self._fetch(f"DELETE FROM {self._table} WHERE rowid IN (SELECT unnest('[{places}]'::BIGINT[]))")

    def labelled(self) -> tuple[list[_Row], list[_Row]]:
        """The labelled rows that are summaries, and those plainly called totals that are not."""
        if not self.has_labels:
            return [], []
        rows = self._rows(f"{LABEL} IS NOT NULL")
        last_data = self._fetch(f"SELECT max(rowid) FROM {self._table} WHERE {LABEL} IS NULL")[0][0]
        if not rows or last_data is None:
            return [], []
        groups = defaultdict(list)
        for row, adds_up in zip(rows, self._add_up(rows), strict=True):
            groups[row.word].append((row, adds_up))
        found, kept = [], []
        for word, group in groups.items():
            members, first = [row for row, _ in group], group[0][0]
            is_plain = bool(re.fullmatch(TOTAL_WORDS, word))
            # Rows with one label go or stay together, or a breakdown by sex would lose half its totals.
            if sum(adds_up for _, adds_up in group) >= _SHARE_OF_LABEL_ADDING_UP * len(group):
                found += members
            elif len(group) == 1 and first.place > last_data and self._closes_table(first, is_plain, found):
                found.append(first)
            else:
                found += [row for row in members if row.is_sure]
                kept += [row for row in members if is_plain and not row.is_sure]
        return found, kept

    def _add_up(self, rows: Sequence[_Row]) -> Iterator[bool]:
        """For each labelled row, whether it is the sum of a run of rows that ends or starts at it."""
        sums = ", ".join(["count(*)::DOUBLE", *(f"coalesce(sum({n}), 0)" for n in self._numbers)])
        labels_above = f"count({LABEL}) OVER (ROWS UNBOUNDED PRECEDING)"
        if len(rows) <= _FEW_LABELS:  # A window would run on one core.
            labels_above = " + ".join(f"(rowid > {row.place})::INT" for row in rows)
        numbered = f'SELECT *, {labels_above} AS " run " FROM {self._table}'
        sql = f'SELECT " run ", [{sums}] FROM ({numbered}) WHERE {LABEL} IS NULL GROUP BY 1'
        runs = dict(self._fetch(sql))
        nothing = [0.0] * (1 + len(self._numbers))
        steps = (runs.get(run, nothing) for run in range(len(rows) + 1))
        before = list(accumulate(steps, _plus, initial=nothing))
        for run, row in enumerate(rows, 1):
            spans = [(start, run) for start in range(run - 1, max(run - _NESTED_GROUPS, 0), -1)]
            spans += [(0, run), (run, run + 1), (0, len(rows) + 1)]
            parts = ([b - a for a, b in zip(before[start], before[end], strict=True)] for start, end in spans)
            yield row.word not in STATISTICS and any(_is_sum(row, size, part) for size, *part in parts)

    def _closes_table(self, row: _Row, is_plain: bool, found: Sequence[_Row]) -> bool:
        """Whether a labelled row under all the data is a summary, though it is not their sum."""
        data = f"{LABEL} IS NULL"
        if statistic := STATISTICS.get(row.word):
            # Max is also a name, so it needs another summary beside it.
            is_credible = statistic in ("avg", "median") or bool(found)
            return is_credible and bool(_matches(row.numbers, self._each(statistic, data), 5 * _ROUNDING))
        pairs = [
            (n, most) for n, most in zip(row.numbers, self._each("max", data), strict=True) if n and most
        ]
        is_largest = bool(pairs) and all(number > most for number, most in pairs)
        is_bare = len(row.texts) > 1 and sum(text is not None for text in row.texts) <= 1
        return (is_plain and (is_largest or is_bare)) or (is_largest and is_bare)

    def unlabelled(self) -> list[_Row]:
        """The first or last row, if it is the sum of all others: "Canada" under its provinces."""
        ends = f"SELECT count(*), min(rowid), max(rowid) FROM {self._table}"
        count, first, last = self._fetch(ends)[0]
        if count < 3 or not self._numbers:
            return []
        sums = self._each("sum")
        for row in reversed(self._rows(f"rowid IN ({first}, {last})")):
            others = [(total or 0) - (number or 0) for total, number in zip(sums, row.numbers, strict=True)]
            if not (matches := _matches(row.numbers, others, _ROUNDING_UNLABELLED)):
                continue
            filled = [number for number in row.numbers if number is not None]
            has_gap = len(filled) < len(row.numbers) or (row.texts and row.texts[0] is None)
            is_bare = row.place == last and has_gap and all(text is None for text in row.texts)
            is_certain = count > 3 and 2 * len(matches) >= len(filled) and _beyond_chance(matches)
            if is_bare or is_certain:
                return [row]
        return []

    def unmarked_sums(self) -> list[_Row]:
        """Rows such as the gross profit in a statement. People ask for them by name, so they stay."""
        count = self._fetch(f"SELECT count(*) FROM {self._table}")[0][0]
        if not self._numbers or not 3 <= count <= _MAX_ROWS_SEARCHED:
            return []
        sizes = {
            number: abs(total or 0) for number, total in zip(self._numbers, self._each("sum"), strict=True)
        }
        largest = sorted(sizes, key=lambda number: -sizes[number])[:_MAX_COLUMNS_SEARCHED]
        amounts = ", ".join(f"coalesce(TRY_CAST({number} * 10000 AS BIGINT), 0)" for number in largest)
        rows = self._fetch(f"SELECT rowid, [{amounts}] FROM {self._table} ORDER BY rowid")
        places = [rows[at][0] for at in find_sums([row for _, row in rows])]
        return self._rows(f"rowid IN ({', '.join(map(str, places))})") if places else []


def _plus(left: Sequence[float], right: Sequence[float]) -> list[float]:
    return [a + b for a, b in zip(left, right, strict=True)]


def _matches(numbers: Sequence[float | None], expected: Sequence[float | None], slack: float) -> list[float]:
    pairs = zip(numbers, expected, strict=True)
    return [
        number for number, other in pairs if number and other and abs(number - other) <= slack * abs(number)
    ]


def _is_sum(row: _Row, size: float, sums: Sequence[float]) -> bool:
    """Rates and years do not add up, so a row that is plainly a total needs only one column that does."""
    matches = len(_matches(row.numbers, sums, _ROUNDING))
    filled = sum(bool(number) for number in row.numbers)
    if size < 2:
        return matches == filled > 0
    is_plain = re.fullmatch(TOTAL_WORDS, row.word) or any(text is None for text in row.texts)
    return matches > 0 and (bool(is_plain) or 2 * matches > filled)


def _beyond_chance(numbers: Sequence[float]) -> bool:
    """Round numbers coincide easily, so zeros at either end do not count."""
    digits = (re.sub(r"e.*|\D", "", f"{number:.12g}").strip("0") for number in set(numbers))
    return sum(map(len, digits)) >= _DIGITS_BEYOND_CHANCE
