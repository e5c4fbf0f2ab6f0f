"""One table with its real headers, and the check that a rewritten query still gives its recorded answer.

Single-table benchmarks number their columns and add helper columns. A parser trained on those would learn to
lean on things that no user's file has.
"""

import re
import sqlite3
import unicodedata
import zlib
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from sqlglot import exp

Cell = str | float | None

# The benchmarks give no titles. One fixed name would teach a parser to expect it.
_TABLE_NAMES = ("data", "sheet1", "export", "records", "list", "report", "table1", "entries")
_AMOUNT = re.compile(
    r"[$£€#]?\s*([-+]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|[-+]?\.\d+)\s*(?:%|st|nd|rd|th|\.)?"
)
_BLANKS = frozenset({"", "-", "--", "—", "\N{EN DASH}", "n/a", "?"})


@dataclass(frozen=True)
class Sheet:
    world: str
    columns: dict[str, list[Cell]]

    @property
    def name(self) -> str:
        return _TABLE_NAMES[zlib.crc32(self.world.encode()) % len(_TABLE_NAMES)]

    def save(self, folder: Path) -> None:
        path = folder / f"{self.world}.sqlite"
        path.unlink(missing_ok=True)
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA synchronous = OFF")
            self._fill(database, self._rows())

    def gives(self, query: str, answer: Sequence[str]) -> bool:
        """Whether the query gives the answer with the rows in either order, so not by luck of their order."""
        wanted, rows = {_comparable(value) for value in answer}, self._rows()
        for order in (rows, rows[::-1]):
            with closing(sqlite3.connect(":memory:")) as database:
                self._fill(database, order)
                try:
                    found = {_comparable(cell) for row in database.execute(query) for cell in row}
                except sqlite3.Error:
                    return False
            if found != wanted:
                return False
        return True

    def _rows(self) -> list[tuple[Cell, ...]]:
        return list(zip(*self.columns.values(), strict=True))

    def _fill(self, database: sqlite3.Connection, rows: list[tuple[Cell, ...]]) -> None:
        columns = (f"{identifier(name).sql('sqlite')} {_type(cells)}" for name, cells in self.columns.items())
        with database:
            database.execute(f"CREATE TABLE {self.name} ({', '.join(columns)})")
            database.executemany(
                f"INSERT INTO {self.name} VALUES ({','.join('?' * len(self.columns))})", rows
            )


def identifier(name: str) -> exp.Identifier:
    """Always quoted, since a header may be a keyword such as `group`."""
    return exp.to_identifier(name, quoted=True)


def literal(cell: str | float) -> exp.Expr:
    return exp.convert(int(cell) if not isinstance(cell, str) and cell == int(cell) else cell)


def column_names(headers: Sequence[str]) -> list[str]:
    """
    >>> column_names(["score", "", "top\\nspeed", "score"])
    ['score', 'column 2', 'top speed', 'score 2']
    """
    names: list[str] = []
    for position, header in enumerate(headers, 1):
        name = stem = " ".join(header.split()) or f"column {position}"
        copy = 1
        while name in names:
            copy += 1
            name = f"{stem} {copy}"
        names.append(name)
    return names


def amount(text: str) -> float | None:
    """
    >>> amount("$1,200.50"), amount("3rd"), amount("2-1")
    (1200.5, 3.0, None)
    """
    match = _AMOUNT.fullmatch(text.strip().replace("\N{MINUS SIGN}", "-"))
    return float(match[1].replace(",", "")) if match else None


def read_cells(texts: Sequence[str | None]) -> list[Cell]:
    """Numbers if every cell that is not blank is one, and otherwise the text."""
    filled = [None if text is None or text.strip() in _BLANKS else text for text in texts]
    if any(filled) and all(text is None or amount(text) is not None for text in filled):
        return [None if text is None else amount(text) for text in filled]
    return [text or None for text in texts]


def _type(cells: list[Cell]) -> str:
    numbers = [cell for cell in cells if isinstance(cell, int | float)]
    if not numbers:
        return "TEXT"
    return "INTEGER" if all(number == int(number) for number in numbers) else "REAL"


def _comparable(cell: Cell) -> Cell:
    """Recorded answers keep the case, accents and punctuation that the tables have lost."""
    if cell is None:
        return None
    if (number := amount(cell) if isinstance(cell, str) else cell) is not None:
        return round(number, 2)
    return re.sub(r"\W", "", unicodedata.normalize("NFKD", str(cell)).casefold())
