"""Results on standard output: a table for people, CSV for spreadsheets and JSON for programs.

A cell holds whatever someone once stored, and each reader has its own way of taking text for an order.
A terminal obeys escape codes, a spreadsheet runs a cell that starts with `=`, and a JSON parser stops
at NaN. Each format here keeps a cell a mere value for its reader.
"""

import csv
import io
import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TextIO

from rich.cells import cell_len, set_cell_size

from denota.cli.options import Format
from denota.worlds.database import Result, Row
from denota.worlds.formats import cell_text, csv_cell, strict

WIDEST_COLUMN = 100

# Control characters, line separators, and the marks that reverse the direction of the text after them.
_NOT_FOR_TERMINALS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def print_result(result: Result, form: Format = Format.TABLE) -> None:
    """Print the rows, and say on standard error if there were none or some were left out."""
    print_rows(result, form)
    if result.truncated:
        print_note(f"The result is cut after row {len(result.rows):,}. Get more with --max-rows.")
    elif not result.rows and form is not Format.JSON:
        print_note("No rows matched.")


def print_rows(result: Result, form: Format) -> None:
    match form:
        case Format.TABLE:
            print_lines(table_lines(result.columns, result.rows))
        case Format.CSV:
            _print_csv(result)
        case Format.JSON:
            print_json({"columns": result.columns, "rows": result.rows, "truncated": result.truncated})


def print_lines(lines: Iterable[str], file: TextIO | None = None) -> None:
    """Print text that may hold a user's names or cells. A line break inside a line is shown as `\\n`."""
    file = file or sys.stdout
    encoding = file.encoding or "utf-8"
    for line in lines:
        print(printable(line).encode(encoding, "backslashreplace").decode(encoding), file=file)


def print_note(note: str) -> None:
    """Print a message on standard error, after what has been printed so far."""
    sys.stdout.flush()
    print_lines(note.split("\n"), sys.stderr)


def print_json(fields: Mapping[str, Any]) -> None:
    """Print one line of strict JSON. Bytes, NaN and the infinities become strings."""
    try:
        line = json.dumps(fields, allow_nan=False, default=cell_text)
    except (ValueError, TypeError):  # Rare, and walking every cell in Python is the slow way.
        line = json.dumps(strict(fields), default=cell_text)
    print(line, flush=True)


def printable(text: str) -> str:
    r"""`text` on one line, with what a terminal would obey spelled out.

    >>> print(printable("red\x1b[31m\n"))
    red\x1b[31m\n
    """
    return _NOT_FOR_TERMINALS.sub(lambda found: ascii(found[0])[1:-1], text)


def table_lines(headers: Sequence[str], rows: Sequence[Row]) -> Iterator[str]:
    """Aligned columns with numbers on the right. A wide cell is cut, unless it ends its line."""
    columns = [
        _column_lines(header, [row[at] for row in rows], is_last=at == len(headers) - 1)
        for at, header in enumerate(headers)
    ]
    return ("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))


def _column_lines(header: str, values: Sequence[Any], is_last: bool) -> list[str]:
    texts = [printable(_table_text(value)) for value in (header, *values)]
    lengths = [len(text) if text.isascii() else cell_len(text) for text in texts]
    width = min(max(lengths) or 1, WIDEST_COLUMN)
    kinds = set(map(type, values)) - {type(None)}
    to_the_right = bool(kinds) and kinds <= {int, float}

    def fit(text: str, length: int) -> str:
        if length > width:
            return text if is_last else set_cell_size(text, width - 1) + "…"
        padding = " " * (width - length)
        return padding + text if to_the_right else text + padding

    first, *rest = map(fit, texts, lengths)
    return [first, "-" * width, *rest]


def _table_text(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # The digits after these are the noise of binary arithmetic.
    if isinstance(value, bytes) and len(value) > 16:
        return f"<{len(value):,} bytes>"
    return "NULL" if value is None else cell_text(value)


def _print_csv(result: Result) -> None:
    on_screen = sys.stdout.isatty()
    if isinstance(sys.stdout, io.TextIOWrapper) and not on_screen:
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    rows = (map(csv_cell, row) for row in (result.columns, *result.rows))
    if on_screen:
        rows = (map(printable, row) for row in rows)
    csv.writer(sys.stdout).writerows(rows)
