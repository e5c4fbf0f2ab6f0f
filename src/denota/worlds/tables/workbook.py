"""Excel and OpenDocument workbooks. Each sheet becomes a grid of text, which then reads like any other.

Cells are written out in forms that cannot be taken two ways, and each column remembers whether it held
true numbers or dates, since those settle how the text typed among them is meant.
"""

import math
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
)

from denota.core.errors import LimitError, SourceError
from denota.worlds.tables.cells import clean
from denota.worlds.tables.layout import find_tables
from denota.worlds.tables.options import ReadingOptions
from denota.worlds.tables.raw import RawTable
from denota.worlds.tables.staging import stage_table

MAX_CELLS = 50_000_000


def read_workbook(path: Path, options: ReadingOptions, scratch: Path) -> dict[str, list[RawTable]]:
    """The tables of each sheet, named after it. An empty sheet has none."""
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
            has_merges = path.suffix.lower() != ".ods"
            return {
                sheet.name: list(
                    _read_sheet(
                        workbook.get_sheet_by_name(sheet.name, load_merged_cells=has_merges),
                        has_merges,
                        options,
                        scratch,
                    )
                )
                for sheet in workbook.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
            }
    except PasswordError as error:
        raise SourceError(f"{path} is protected by a password. Save a copy without one.") from error
    except CalamineError as error:
        if "limit exceeded" in str(error):
            raise _too_large(f"A sheet of {path}") from error
        raise SourceError(f"{path} is not a workbook, or it is damaged ({error}).") from error


def _read_sheet(
    sheet: CalamineSheet, has_merges: bool, options: ReadingOptions, scratch: Path
) -> Iterator[RawTable]:
    if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MAX_CELLS:
        raise _too_large(f"The sheet {sheet.name!r}")
    cells: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    merges = (
        [(start, end) for start, end in sheet.merged_cell_ranges if end[0] > start[0]] if has_merges else []
    )
    for (top, left), (bottom, _) in merges:
        if top < len(cells) and left < len(cells[top]):
            for row in cells[top + 1 : bottom + 1]:
                row[left] = cells[top][left]
    grid = [[_as_text(cell) for cell in row] for row in cells]
    if not any(map(any, grid)):
        return
    for layout in find_tables(grid, options):
        body = [cells[number] for number in layout.body]
        for column, values in zip(layout.header.columns, zip(*body, strict=True), strict=False):
            column.has_date_cells = any(hasattr(value, "year") for value in values)
            column.decimal = "." if any(type(value) is float and value % 1 for value in values) else None
        if merges:
            layout.notes.append("repeated each merged cell in the rows that it spans")
        table = stage_table(clean(sheet.name), grid, layout, scratch)
        table.usual_decimal = table.usual_thousands = None
        yield table


def _too_large(sheet: str) -> LimitError:
    return LimitError(f"{sheet} spans over {MAX_CELLS:,} cells. Clear any stray cell far from the table.")


def _as_text(cell: Any) -> str:
    match cell:
        case str():
            return clean(cell)
        case float() if math.isfinite(cell):
            # A spreadsheet shows 15 digits, so the 0.1 + 0.2 in it is 0.3.
            return str(int(cell)) if cell.is_integer() and abs(cell) < 1e18 else f"{cell:.15g}"
        case CellError():
            return cell.value
        case datetime():
            return cell.isoformat(" ")
        case timedelta():
            minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
            return f"{'-' * (cell.days < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(cell)
