"""Converts and stores a table in one pass of DuckDB, checking every cell on the way.

The conversions come from a sample, so they are only a proposal. A cell that does not fit stops the load.
One scan then collects an example of each shape of cell that the proposal missed, those join the sample,
and the load starts again. A regular file is read once, and no file is converted on trust.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace

import duckdb

from denota.core.errors import LimitError
from denota.worlds.duck import quote_name, quote_text
from denota.worlds.tables.cells import MARK, SUMMARY_LABEL, clean_sql, is_among
from denota.worlds.tables.columns import choose_conversions, keep_as_text, label_among_values
from denota.worlds.tables.options import AmbiguityError, ReadingOptions
from denota.worlds.tables.raw import MAX_COLUMNS, RawTable, Sample, counted, distinct_names, some
from denota.worlds.tables.totals import LABEL, remove_totals

_MAX_SHAPES = 50_000  # A column's share of a survey: more than the days of a century.
_UNFIT = re.compile(r"Cell of column (\d+) does not fit: (.*)", re.DOTALL)
_CONVERTED = {"BIGINT", "DOUBLE", "DATE", "TIMESTAMP", "BOOLEAN"}


@dataclass(frozen=True)
class Loaded:
    notes: list[str]
    doubts: dict[str, str]  # For each column that must not be sorted or summed, why.
    holds_sums: bool  # Whether some rows are sums of others.


def load_table(connection: duckdb.DuckDBPyConnection, table: RawTable, options: ReadingOptions) -> Loaded:
    if len(table.columns) > MAX_COLUMNS:
        raise LimitError(f"{table.name} has {len(table.columns):,} columns. The limit is {MAX_COLUMNS:,}.")
    try:
        return _Loader(connection, table, options).load()
    except (duckdb.InvalidInputException, duckdb.NotImplementedException):
        if not table.slower_relation:
            raise
    return _Loader(connection, replace(table, relation=table.slower_relation()), options).load()


class _Loader:
    def __init__(
        self, connection: duckdb.DuckDBPyConnection, table: RawTable, options: ReadingOptions
    ) -> None:
        self._connection, self._table, self._options = connection, table, options
        self._target = quote_name(table.name)
        wanted = (column.name or f"column_{number}" for number, column in enumerate(table.columns, 1))
        self._names = distinct_names(wanted)
        ignored = {"", *options.missing}
        self._samples: list[Sample] = [
            Counter(row[index] for row in table.sample if row[index] not in ignored)
            for index in range(len(table.columns))
        ]
        self._is_surveyed = table.is_all_sampled
        self._conversions = choose_conversions(table, self._samples, options)

    def load(self) -> Loaded:
        if any(conversion.provisional or conversion.question for conversion in self._conversions):
            self._survey(every_column=False)
        while unfit := self._try_to_store():
            if not self._is_surveyed:
                self._survey(every_column=True)
            else:  # Its shape is right and its value is not, like the 25th hour.
                index, cell = unfit
                self._conversions[index] = keep_as_text(f"c{index}", self._conversions[index], [cell])
        keeps_all = self._options.keep_all_rows
        totals, holds_sums = ([], False) if keeps_all else remove_totals(self._connection, self._target)
        notes = [*self._table.notes, *totals, *self._finish(), *self._column_notes()]
        doubts = {name: c.doubt for name, c in zip(self._names, self._conversions, strict=True) if c.doubt}
        return Loaded([f"{self._table.name}: {note}." for note in notes], doubts, holds_sums)

    def _rows(self, uncleaned: Container[int] = ()) -> str:
        """SQL for the rows that are data, with clean cells."""
        table = self._table
        cells = [
            clean_sql(f"c{index}") if column.is_text and not table.is_clean else f"c{index}"
            for index, column in enumerate(table.columns)
        ]
        kept = f"({self._is_unwanted(cells)}) IS NOT TRUE" if table.unwanted else "true"
        if self._options.missing:
            cells = [
                f"CASE WHEN NOT {is_among(f'({c})::TEXT', self._options.missing)} THEN {c} END" for c in cells
            ]
        values = (
            f"c{index}" if index in uncleaned else f"{cell} AS c{index}" for index, cell in enumerate(cells)
        )
        return f"(SELECT {', '.join(values)} FROM {table.relation} WHERE {kept})"

    def _is_unwanted(self, cells: Sequence[str]) -> str:
        """The start of one cell clears nearly every row, and only the rest are compared whole."""
        rows, first = self._table.unwanted, self._table.first_used
        texts = [f"coalesce({cell}, '')" for cell in cells]
        whole = is_among(f"concat_ws(chr(31), {', '.join(texts)})", map("\x1f".join, rows))
        words = sorted({row[first].split()[0] for row in rows if row[first].strip()})
        tests = [
            f"c{first} IS NULL",
            f"c{first} < '!'",
            *(f"prefix(c{first}, {quote_text(w)})" for w in words),
        ]
        return f"CASE WHEN {' OR '.join(tests)} THEN {whole} END"

    def _survey(self, every_column: bool) -> None:
        """Add to the samples one cell of each shape that the conversions do not yet account for."""
        if self._is_surveyed:
            return
        shapes = []
        for index, conversion in enumerate(self._conversions):
            cell, is_open = f"c{index}", conversion.provisional or conversion.question
            if is_open or (every_column and conversion.type in _CONVERTED):
                unseen = cell if is_open else f"CASE WHEN {conversion.sql} IS NULL THEN {cell} END"
                shapes.append(f"{{'index': {index}, 'cell': {unseen}}}")
        # Zeros tell codes from numbers, and every day is a shape of its own.
        day = r"regexp_extract(cell, '^[^:]{0,22}[-/. ][^:]{1,12}[-/. ][0-9]{2,4}\b')"
        found = self._connection.execute(
            f"SELECT index, min(cell) AS example FROM "
            f"(SELECT unnest([{', '.join(shapes)}], recursive := true) FROM {self._rows()}) "
            f"WHERE cell IS NOT NULL GROUP BY index, translate(cell, '12345678', '99999999'), {day} "
            f"QUALIFY row_number() OVER (PARTITION BY index ORDER BY count(*) DESC, example) <= {_MAX_SHAPES}"
        ).fetchall()
        # A rare cell gets no vote on what the column holds, unless nothing else has one.
        weights = [int(c.provisional and c.type == "VARCHAR") for c in self._conversions]
        for index, cell in sorted(found):
            self._samples[index][cell] += weights[index]
        self._is_surveyed = every_column
        self._conversions = choose_conversions(self._table, self._samples, self._options)

    def _try_to_store(self) -> tuple[int, str] | None:
        """Create the table, or give the column and the text of a cell that does not fit."""
        for name, conversion in zip(self._names, self._conversions, strict=True):
            if conversion.question:
                raise AmbiguityError(f"In column {name!r} of {self._table.name}, {conversion.question}.")
        # Numbers and dates are tried as they are, and cleaned only if they do not fit.
        is_lazy = not self._table.is_clean and not self._options.missing
        lazy = {
            i for i, conversion in enumerate(self._conversions) if is_lazy and conversion.type in _CONVERTED
        }
        values = [
            f"{self._value(index, index in lazy)} AS {quote_name(_working_name(name))}"
            for index, name in enumerate(self._names)
        ]
        values += [f"{label} AS {LABEL}"] if (label := self._label(lazy)) else []
        try:
            self._connection.execute(
                f"CREATE TABLE {self._target} AS SELECT {', '.join(values)} FROM {self._rows(lazy)}"
            )
        except duckdb.InvalidInputException as error:
            if unfit := _UNFIT.search(str(error)):
                return int(unfit[1]), unfit[2]
            raise
        return None

    def _value(self, index: int, is_uncleaned: bool) -> str:
        cell, conversion = f"c{index}", self._conversions[index]
        if conversion.type not in _CONVERTED:
            return conversion.sql
        value = conversion.sql
        if not (self._is_surveyed and self._options.ignore_unreadable):
            allowed = "|".join(filter(None, (MARK, self._label_pattern(index))))
            stop = f"error('Cell of column {index} does not fit: ' || {cell})"
            is_allowed = f"regexp_full_match({cell}, {quote_text(allowed)})"
            value = f"coalesce({value}, CASE WHEN NOT {is_allowed} THEN {stop} END)"
        if is_uncleaned:
            cleaned = f"list_transform([{clean_sql(cell)}], lambda {cell}: {value})[1]"
            value = f"coalesce({conversion.sql}, CASE WHEN {cell} IS NOT NULL THEN {cleaned} END)"
        return f"({value})::{conversion.type}"

    def _label_pattern(self, index: int) -> str | None:
        """What marks a summary in this column. None, which spares the search, if its sample has none."""
        pattern = label_among_values(self._table, index, self._options)
        if pattern and self._conversions[index].type not in _CONVERTED:
            pattern = SUMMARY_LABEL
        short = (cell for cell in self._samples[index] if len(cell) <= 80)
        return pattern if pattern and any(map(re.compile(pattern).fullmatch, short)) else None

    def _label(self, uncleaned: Container[int]) -> str | None:
        """SQL for the cell that marks a row as a summary, and whether it stands among numbers or dates."""
        branches = []
        for index, conversion in enumerate(self._conversions):
            if pattern := self._label_pattern(index):
                is_sure = conversion.type in _CONVERTED
                padding = "[ \t]*" * (index in uncleaned)
                test = f"regexp_full_match(c{index}, {quote_text(f'{padding}({pattern}){padding}')})"
                branches.append(
                    (not is_sure, f"WHEN {test} THEN {{'text': trim(c{index}), 'is_sure': {is_sure}}}")
                )
        return f"CASE {' '.join(branch for _, branch in sorted(branches))} END" if branches else None

    def _finish(self) -> Iterator[str]:
        """Take out gaps between columns, and record what is known of the rest."""
        execute, target = self._connection.execute, self._target
        columns = [quote_name(_working_name(name)) for name in self._names]
        counts = ", ".join(f"count({column})" for column in columns)
        rows, *filled = execute(f"SELECT count(*), {counts} FROM {target}").fetchall()[0]
        empty, gaps, renamed = [], 0, []
        for name, raw, conversion, column, count in zip(
            self._names, self._table.columns, self._conversions, columns, filled, strict=True
        ):
            if not count and not raw.name and gaps < len(columns) - 1:
                execute(f"ALTER TABLE {target} DROP COLUMN {column}")
                gaps += 1
                continue
            empty += [name] if rows and not count else []
            renamed += [name] if name != raw.name else []
            if comment := "; ".join(
                filter(None, (raw.description, conversion.unit and f"in {conversion.unit}"))
            ):
                execute(f"COMMENT ON COLUMN {target}.{column} IS {quote_text(comment)}")
            if name != _working_name(name):
                execute(f"ALTER TABLE {target} RENAME COLUMN {column} TO {quote_name(name)}")
        if gaps:
            yield f"skipped {counted(gaps, 'blank column')}"
        if renamed:
            yield f"gave columns with no name of their own the names {some(renamed)}"
        if empty or not rows:
            yield f"there are no values in {some(empty)}" if rows else "there are no rows"

    def _column_notes(self) -> Sequence[str]:
        columns = defaultdict(list)
        for name, conversion in zip(self._names, self._conversions, strict=True):
            for remark in conversion.remarks:
                columns[remark].append(name)
        notes = [f"in {some(names, 6)}, {remark}" for remark, names in columns.items()]
        return notes + ([f"read {some(self._options.missing)} as missing"] if self._options.missing else [])


def _working_name(name: str) -> str:
    """A column called rowid would hide DuckDB's own, by which totals are removed."""
    return f"{name} " if name.lower() == "rowid" else name
