"""SQUALL (Shi et al., 2020): SQL for the questions of WikiTableQuestions.

Its tables split a header into several readings (`c4`, `c4_number`, `c4_year`), and add `id` for the order of
rows and `agg` for rows of totals. Here a header keeps one reading. A query that needs another is dropped.
"""

import json
import re
import tarfile
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any

from sqlglot import exp

from denota.core.errors import ProgramError, SourceError
from denota.core.example import Example
from denota.data.readers import read_records
from denota.data.tables.sheet import Cell, Sheet, column_names, identifier, literal, read_cells
from denota.languages.sql.text import read_sql

_FULL_DATE = re.compile(r"\d{1,2} [a-z]+,? \d{4}|[a-z]+\.? \d{1,2},? \d{4}|\d{4}-\d\d-\d\d")
_NUMBER_AND_UNIT = re.compile(r"[\d,.]+ ?([a-z/]+\d?)")


@dataclass(frozen=True)
class _Column:
    name: str
    cells: list[Cell]
    readings: tuple[str, ...]  # SQUALL's columns that this one stands for.
    stored: dict[str, Cell]  # What the text of each cell has become.


def convert_squall(
    folder: Path, without_folds: Collection[int] = ()
) -> Iterator[tuple[Sheet, list[Example]]]:
    """Each table, with those of its examples that can be rewritten."""
    by_table = defaultdict(list)
    for record in read_records(folder / "squall_sql.jsonl.gz"):
        if record["fold"] not in without_folds:
            by_table[record["tbl"]].append(record)
    for name, table in _tables(folder / "tables-json.tar.gz", by_table):
        columns = _columns(table)
        sheet = Sheet(f"squall_{name}", {column.name: column.cells for column in columns})
        by_reading = {reading: column for column in columns for reading in column.readings}
        examples = []
        for record in by_table[name]:
            query = _rewrite(record["sql"], sheet.name, by_reading)
            if query and sheet.gives(query.sql("sqlite"), _answer(record["tgt"], query, columns)):
                examples.append(Example(record["question"], query.sql("sqlite"), world=sheet.world))
        yield sheet, examples


def _tables(path: Path, names: Collection[str]) -> Iterator[tuple[str, Any]]:
    try:
        with tarfile.open(path) as archive:
            for member in archive:
                if (name := Path(member.name).stem) in names and (file := archive.extractfile(member)):
                    yield name, json.load(file)
    except (OSError, EOFError, tarfile.TarError) as error:
        raise SourceError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error


def _columns(table: Any) -> list[_Column]:
    _, (totals,), *groups = table["contents"]
    kept = [not is_total for is_total in totals["data"]]
    return [
        _column(name, {reading["col"]: list(compress(reading["data"], kept)) for reading in group})
        for name, group in zip(column_names(table["headers"][2:]), groups, strict=True)
    ]


def _column(name: str, readings: dict[str, list[Any]]) -> _Column:
    plain = next(iter(readings))
    texts = [None if cell is None else str(cell) for cell in readings[plain]]
    filled = [text for text in texts if text]
    cells, more = read_cells(_without_unit(texts)), tuple[str, ...]()
    if any(isinstance(cell, float) for cell in cells):
        more = (f"{plain}_number", f"{plain}_first_number")
        more += (f"{plain}_year",) if all(re.fullmatch(r"\d{4}", text) for text in filled) else ()
    elif any(readings.get(f"{plain}_parsed", ())) and all(_FULL_DATE.fullmatch(text) for text in filled):
        cells, more = [day and day[:10] for day in readings[f"{plain}_parsed"]], (f"{plain}_parsed",)
    else:
        cells = read_cells(texts)
    return _Column(name, cells, (plain, *more), {t: cell for t, cell in zip(texts, cells, strict=True) if t})


def _without_unit(texts: list[str | None]) -> list[str | None]:
    """A column such as `12 km`, `7 km` is numeric."""
    units = {match[1] if (match := _NUMBER_AND_UNIT.fullmatch(text)) else None for text in texts if text}
    if len(units) == 1 and (unit := units.pop()):
        return [text and text.removesuffix(unit) for text in texts]
    return texts


def _rewrite(text: str, table: str, by_reading: dict[str, _Column]) -> exp.Query | None:
    try:
        query = read_sql(text)
    except ProgramError:
        return None
    for mention in list(query.find_all(exp.Column)):
        if (column := by_reading.get(mention.name)) is None:
            return None
        if isinstance(mention.parent, exp.Count) and None not in column.cells:
            mention.replace(exp.Star())
            continue
        if isinstance(mention.parent, exp.Predicate):
            for value in list(mention.parent.iter_expressions()):
                if value.is_string and (cell := column.stored.get(value.name)) is not None:
                    value.replace(literal(cell))
        mention.set("this", identifier(column.name))
    for source in query.find_all(exp.Table):
        source.set("this", exp.to_identifier(table))
    return query


def _answer(recorded: str, query: exp.Query, columns: list[_Column]) -> list[str]:
    """The recorded answer, in the form in which the selected column now holds it."""
    selected = {mention.name for value in query.selects for mention in value.find_all(exp.Column)}
    stored = {text: cell for one in columns if one.name in selected for text, cell in one.stored.items()}
    return [str(stored.get(value.lower(), value)) for value in recorded.split("|")]
