"""Hands rows of text to DuckDB: from a user's file as it is, or from Python through a scratch file."""

import csv
import re
import uuid
from collections.abc import Iterable, Sequence
from pathlib import Path

from denota.worlds.duck import quote_text
from denota.worlds.tables.layout import Layout
from denota.worlds.tables.raw import SAMPLE_ROWS, RawTable, Row

MAX_ROW_BYTES = 16 * 2**20


def stage_table(name: str, grid: Sequence[Row], layout: Layout, scratch: Path) -> RawTable:
    rows, columns = layout.rows(grid), layout.columns()
    is_all = len(rows) <= 2 * SAMPLE_ROWS
    sample = rows if is_all else rows[:SAMPLE_ROWS] + rows[-SAMPLE_ROWS:]
    relation = stage_rows(rows, len(columns), scratch)
    return RawTable(name, columns, relation, sample, is_all, layout.notes, is_clean=True)


def stage_rows(rows: Iterable[Row], width: int, scratch: Path) -> str:
    """SQL for rows of `width` cells. A plain CSV file is the quickest way into DuckDB."""
    path = scratch / uuid.uuid4().hex
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL).writerows(rows)
    longest = min(MAX_ROW_BYTES, path.stat().st_size + 1024)  # DuckDB sizes its buffers by this.
    return csv_relation(path, width, f"max_line_size = {longest}")


def csv_relation(path: Path, width: int, settings: str, separator: str = ",") -> str:
    columns = ", ".join(f"c{index}: 'VARCHAR'" for index in range(width))
    return (
        f"read_csv({exact_path(path)}, columns = {{{columns}}}, delim = {quote_text(separator)}, "
        f"quote = '\"', escape = '\"', header = false, auto_detect = false, compression = 'none', "
        f"hive_partitioning = false, {settings})"
    )


def exact_path(path: Path) -> str:
    """The path in SQL, where DuckDB would take `report [1].csv` for a pattern."""
    return quote_text(re.sub(r"([*?[])", r"[\1]", str(path.resolve())))
