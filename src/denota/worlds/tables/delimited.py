"""CSV, TSV and their kin: text with an unstated encoding, separator and way of quoting.

A small file is read whole, so that its layout can be studied row by row. Of a large one only the two ends
are studied, and DuckDB's reader takes the file itself. Where that reader would see other cells than
Python's does, or gives up, the rows go through Python after all.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import duckdb

from denota.core.errors import LimitError, SourceError
from denota.worlds.tables.cells import Kind, clean, kind_of
from denota.worlds.tables.encoding import as_utf8
from denota.worlds.tables.layout import Layout, find_tables, lay_out
from denota.worlds.tables.options import ReadingOptions
from denota.worlds.tables.raw import MAX_COLUMNS, SAMPLE_ROWS, RawTable, Row, counted
from denota.worlds.tables.staging import MAX_ROW_BYTES, csv_relation, stage_rows, stage_table

WHOLE_FILE_BYTES = 4 * 2**20
END_BYTES = 2**17
_SEPARATORS = "\t;|,"  # On a tie the first wins, as the rarest inside text.
_RARE_SEPARATORS = "\x1f\x01^~ "  # These must split every line alike.
_MAX_CELL_CHARACTERS = 4_000_000
_LINES_SNIFFED = 200
_ROWS_COMPARED = 200


@dataclass(frozen=True)
class _Dialect:
    separator: str
    quoting: int = csv.QUOTE_MINIMAL
    escape: str | None = None
    strict: bool = True

    def read(self, lines: Iterable[str]) -> Iterator[tuple[int, Row]]:
        """Each row, with the number of the line on which it starts."""
        reader = csv.reader(
            lines,
            delimiter=self.separator,
            quoting=self.quoting,  # type: ignore[arg-type]
            escapechar=self.escape,
            strict=self.strict,
            skipinitialspace=True,
        )
        line = 1
        try:
            for row in reader:
                if not self.strict and reader.line_num > line:  # A stray quote has swallowed the next line.
                    raise csv.Error("a quote is never closed")
                yield line, list(map(clean, row))
                line = reader.line_num + 1
        except csv.Error as error:
            if "field limit" in str(error):
                raise _BrokenRowError(
                    f"a cell on line {line:,} is over 4 million characters, or is never closed"
                ) from None
            raise _BrokenRowError(f"a quote on line {line:,} is never closed, or is not doubled") from None

    def lenient_forms(self) -> list["_Dialect"]:
        """This dialect, then those of programs that escape a quote with a backslash, or not at all."""
        unquoted = [replace(self, quoting=csv.QUOTE_NONE)] if self.separator == "\t" else []
        return [self, replace(self, escape="\\"), *unquoted, replace(self, strict=False)]


class _BrokenRowError(SourceError):
    pass


def read_delimited(
    connection: duckdb.DuckDBPyConnection,
    path: Path,
    name: str,
    options: ReadingOptions,
    scratch: Path,
    trust_start: bool = True,
) -> list[RawTable]:
    """Raises `UnicodeDecodeError`, now or during the load, if a file trusted to be UTF-8 is not."""
    csv.field_size_limit(max(csv.field_size_limit(), _MAX_CELL_CHARACTERS))
    try:
        file = _File(path, options, scratch, trust_start)
        is_small = file.text.stat().st_size <= WHOLE_FILE_BYTES
        tables = file.read_whole(name) if is_small else [file.read_ends(connection, name)]
    except _BrokenRowError as error:
        raise SourceError(f"Cannot read {path}: {error}.") from None
    # Semicolons are what spreadsheets use where the comma is the decimal mark.
    separator = file.dialect.separator
    for table in tables:
        table.notes[:0] = file.notes
        table.usual_decimal = None if separator == ";" else "."
        table.usual_thousands = "," if separator == "," and len(table.columns) > 1 else None
    return tables


class _File:
    def __init__(self, path: Path, options: ReadingOptions, scratch: Path, trust_start: bool) -> None:
        self._path, self._options, self._scratch = path, options, scratch
        is_large = path.stat().st_size > WHOLE_FILE_BYTES
        self.text, self.notes = as_utf8(path, options.encoding, scratch, trust_start and is_large)
        with self._open() as file:
            lines = list(islice(iter(lambda: file.readline(MAX_ROW_BYTES), ""), _LINES_SNIFFED))
        stated = re.fullmatch(r'"?sep=(.)"?\s*', lines[0]) if lines else None
        self.dialect = _Dialect(options.separator or (stated and stated[1]) or _find_separator(lines))

    def _open(self) -> io.TextIOWrapper:
        return self.text.open(encoding="utf-8-sig")

    def _rows(self, characters: int = -1) -> list[tuple[int, Row]]:
        """The rows in the start of the file, under the first dialect that can read them."""
        with self._open() as file:
            lines = file.readlines(characters)
            while len(lines) < 50 and (more := file.readline()):
                lines.append(more)
            quotes = sum(line.count('"') for line in lines)
            for line in islice(file, 1000 * (quotes % 2)):  # Do not stop inside a cell.
                lines.append(line)
                if line.count('"') % 2:
                    break
        errors = []
        for dialect in self.dialect.lenient_forms():
            try:
                rows = list(dialect.read(lines))
            except _BrokenRowError as error:
                errors.append(error)
                continue
            self.dialect = dialect
            return rows
        raise errors[0]

    def _grid(self, rows: Sequence[Row]) -> list[Row]:
        if not any(map(any, rows)):
            raise SourceError(f"{self._path} is empty.")
        width = max(map(len, rows))
        if width > MAX_COLUMNS:
            raise LimitError(f"{self._path} has a row of {width:,} cells. The limit is {MAX_COLUMNS:,}.")
        grid = [row if len(row) == width else row + [""] * (width - len(row)) for row in rows]
        if re.fullmatch(r"sep=.?", grid[0][0]) and not any(grid[0][1:]):
            grid[0] = [""] * width
        return grid

    def read_whole(self, name: str) -> list[RawTable]:
        lines, rows = zip(*self._rows() or [(1, [])], strict=True)
        grid = self._grid(rows)
        layouts = find_tables(grid, self._options)
        for layout in layouts:
            self._check_lengths(layout, rows, lines)
        return [stage_table(name, grid, layout, self._scratch) for layout in layouts]

    def _check_lengths(self, layout: Layout, rows: Sequence[Row], lines: Sequence[int]) -> None:
        """A cell too many has pushed the rest of its row into the wrong columns."""
        header = rows[layout.header.start : layout.header.end] or [rows[n] for n in layout.body[:1]]
        width = max(map(len, header), default=0)
        for number in layout.body:
            if len(rows[number]) > width and number < len(lines):
                _fit(rows[number], width, lines[number])
        named = max((index for row in header for index, cell in enumerate(row, 1) if cell), default=0)
        if short := [lines[n] for n in layout.body if n < len(lines) and 1 < len(rows[n]) < named]:
            note = f"took the cells lacking from {counted(len(short), 'short row')} to be the last ones"
            layout.notes.append(f"{note} (first on line {short[0]:,})")

    def read_ends(self, connection: duckdb.DuckDBPyConnection, name: str) -> RawTable:
        lines, head = zip(*self._rows(END_BYTES), strict=True)
        rows = [*head, *self._last_rows()]
        grid = self._grid(rows)
        layout = lay_out(grid, 0, 0, len(grid), self._options)
        if layout.sections or layout.is_filled_down or layout.header.end >= len(head):
            raise LimitError(
                f"{self._path} is too large for its layout. Name each row's group in a cell of that row."
            )
        self._check_lengths(layout, rows, lines)
        width, first, body = len(grid[0]), layout.header.end, layout.rows(grid)
        unwanted = [grid[number] for number in layout.footer]
        unwanted += grid[layout.header.start : first] if width > 1 else []
        named = max(map(len, rows[layout.header.start : first]), default=width)

        def through_python() -> str:
            return self._stage(first, named, width)

        is_ragged = any(len(rows[number]) < width for number in (*layout.body, *layout.footer))
        settings = f"skip = {first}, null_padding = {is_ragged}"
        relation = csv_relation(self.text, width, settings, self.dialect.separator)
        expected = [row for row in grid[first : len(head)] if any(row)][:_ROWS_COMPARED]
        is_same = self.dialect == _Dialect(self.dialect.separator) and _starts_with(
            connection, relation, expected
        )
        return RawTable(
            name,
            layout.columns(),
            relation if is_same else through_python(),
            body[:SAMPLE_ROWS] + body[SAMPLE_ROWS:][-SAMPLE_ROWS:],
            is_all_sampled=False,
            notes=layout.notes,
            unwanted=[[""] * width, *unwanted],
            slower_relation=through_python if is_same else None,
        )

    def _last_rows(self) -> list[Row]:
        with self.text.open("rb") as file:
            file.seek(-min(END_BYTES, self.text.stat().st_size // 4), io.SEEK_END)
            end = re.sub(rb"^[^\r\n]*\r?\n?", b"", file.read(), count=1)
        lines = list(io.StringIO(end.decode(), newline=None))
        quotes = sum(line.count('"') for line in lines)
        while quotes % 2:  # The cut fell inside a quoted cell.
            quotes -= lines.pop(0).count('"')
        try:
            return [row for _, row in self.dialect.read(lines)]
        except _BrokenRowError:
            return []

    def _stage(self, first: int, named: int, width: int) -> str:
        errors = []
        for dialect in self.dialect.lenient_forms():
            try:
                with self._open() as file:
                    rows = (_fit(row, named, line) for line, row in islice(dialect.read(file), first, None))
                    return stage_rows((row + [""] * (width - len(row)) for row in rows), width, self._scratch)
            except _BrokenRowError as error:
                errors.append(error)
        raise SourceError(f"Cannot read {self._path}: {errors[0]}.")


def _fit(row: Row, width: int, line: int) -> Row:
    if any(row[width:]):
        raise _BrokenRowError(
            f"line {line:,} has {len(row)} cells and the header has {width}. "
            "Put quotes around a cell that holds the separator, or pass --separator or --header-row"
        )
    return row[:width]


def _starts_with(connection: duckdb.DuckDBPyConnection, relation: str, expected: Sequence[Row]) -> bool:
    try:
        found = connection.execute(f"FROM {relation} LIMIT {2 * _ROWS_COMPARED}").fetchall()
    except duckdb.Error:
        return False
    rows = [row for cells in found if any(row := [clean(cell or "") for cell in cells])]
    return bool(rows) and all(a == b for a, b in zip(rows, expected, strict=False))


def _find_separator(lines: Sequence[str]) -> str:
    """The separator that splits the most lines alike. A file of one column gets one that splits none."""
    scores, harmless = {}, []
    for separator in _SEPARATORS + _RARE_SEPARATORS:
        try:
            rows = [row for row in csv.reader(lines, delimiter=separator, skipinitialspace=True) if any(row)]
        except csv.Error:
            continue
        if all(len(row) == 1 for row in rows):
            harmless.append(separator)
        elif score := (_rare_score if separator in _RARE_SEPARATORS else _score)(rows, separator):
            scores[separator] = score
    if scores:
        return max(scores, key=scores.__getitem__)
    return "," if "," in harmless or not harmless else harmless[0]


def _score(rows: Sequence[Row], separator: str) -> float:
    split = [row for row in rows if len(row) > 1]
    if len(rows[0]) == 1:
        # Either a title, or the header of one column whose cells hold the mark: 1,5 or Smith, John.
        are_values = all(kind_of(clean(separator.join(row))) is not Kind.TEXT for row in rows[1:])
        below = rows[rows.index(split[0]) :]
        is_scattered = 2 * len(split) < len(below) and any(len(row) == 1 for row in below[:3])
        if are_values or is_scattered:
            return 0
    alike = max(Counter(map(len, split)).values())
    # Decimal commas split every line alike too, but leave the true separator inside the cells.
    has_leftovers = separator == "," and all(re.search("[;\t]", "".join(row)) for row in split)
    return (alike + len(split)) / len(rows) * (0.5 if has_leftovers else 1)


def _rare_score(rows: Sequence[Row], separator: str) -> float:
    if len(rows) < 2 or len(set(map(len, rows))) > 1:
        return 0
    has_numbers = any(
        kind_of(name) is Kind.TEXT and all(kind_of(cell) is Kind.NUMBER for cell in cells)
        for name, *cells in zip(*rows, strict=True)
    )
    # A column of "33 kg" under "Net weight" splits evenly at spaces too.
    is_one_column = separator == " " and (not has_numbers or kind_of(" ".join(rows[1])) is not Kind.TEXT)
    return 0 if is_one_column else 0.5
