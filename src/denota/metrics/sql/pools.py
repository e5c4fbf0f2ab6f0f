"""The values that could tell two queries apart, for each column that they use.

Random values never hit `kind = 'eel'`, nor fall between `age > 50` and `age >= 50`. So each literal
goes into the pool of the columns that it is compared with, along with its neighbours. Columns that are
compared with each other share a pool, or no join would find a match.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from sqlglot import exp

from denota.languages.sql.binding import Bindings, Field, Output
from denota.metrics.sql.stored import StoredTable
from denota.worlds.schema import Column, ColumnKind

_NUMERAL = re.compile(r"-?\d{1,15}(\.\d+)?")
_PART_OF_A_DATE = re.compile(r"([12]\d{3})(?:-(0[1-9]|1[0-2])(?:-([0-3]\d))?)?(?!\d)")
_FIRST_DAY = date(2001, 1, 1)


@dataclass(eq=False)
class Pool:
    """Values that all have the type, and the look, of one column's cells."""

    column: Column
    cells: list[Any]
    literals: list[Any] = field(default_factory=list)  # As the queries have them.
    neighbours: list[Any] = field(default_factory=list)

    def __post_init__(self) -> None:
        kind, declared, cells = self.column.kind, self.column.declared_type.lower(), self.cells
        self.closed = kind in (ColumnKind.BOOLEAN, ColumnKind.OTHER) or "enum" in declared
        if kind is ColumnKind.BOOLEAN and not any(isinstance(cell, str) for cell in cells):
            self.cells = [False, True]
        self.dated = kind is ColumnKind.DATE and all(_PART_OF_A_DATE.match(str(c)) for c in cells if c)
        self.has_time = any(":" in str(cell) for cell in cells) if cells else "time" in declared
        self.numeric = kind is ColumnKind.NUMBER or any(isinstance(cell, int | float) for cell in cells)
        self.dated &= not self.numeric
        fractional = re.search(r"real|floa|doub|,\s*[1-9]", declared) or any(type(c) is float for c in cells)
        self.step = 0.5 if fractional else 1
        self.numerals = bool(cells) and all(_NUMERAL.fullmatch(str(cell)) for cell in cells)

    @property
    def value_type(self) -> tuple[object, ...]:
        return self.numeric, self.step, self.dated, self.dated and self.has_time, self.closed

    def fresh(self, number: int) -> Any:
        """A different value for each number, unless the type has only a few."""
        if self.closed:
            return self.cells[number % len(self.cells)] if self.cells else None
        if self.dated:
            return self._moment(_FIRST_DAY + timedelta(days=47 * number), number % 24)
        if self.numeric:
            return 1 + 3 * number * self.step
        return str(100 + number) if self.numerals else f"{'qdwk'[number % 4]}{number}"

    def add(self, literal: exp.Literal) -> None:
        text = f"-{literal.name}" if isinstance(literal.parent, exp.Neg) else literal.name
        if self.closed:
            return
        if self.dated:
            values = self._days_near(text)
        elif isinstance(literal.parent, exp.Like | exp.ILike | exp.Glob) and not self.numeric:
            values = _near_pattern(text, *("*?" if isinstance(literal.parent, exp.Glob) else "%_"))
        elif _NUMERAL.fullmatch(text):
            values = self._numbers_near(
                float(text), measured=bool(literal.parent and isinstance(literal.parent.this, exp.Length))
            )
        else:
            values = [] if self.numeric else [text, f"{text}z"]
        self.literals += values[:1]
        self.neighbours += values[1:]

    def add_today(self) -> None:
        if self.dated:
            ago = (0, 1, -1, 5, 20, 45, 200, 400, 800)
            self.neighbours += [self._moment(date.today() - timedelta(days=days), 12) for days in ago]

    def _numbers_near(self, number: float, measured: bool) -> list[Any]:
        middle = math.floor(number) if self.step == 1 else number
        near = [middle, middle + self.step, middle - self.step, 2 * middle + 3]
        if self.numeric:
            return near
        if measured and 0 < middle < 1000:
            return ["z" * length for length in map(int, near)]
        return [str(value) for value in ([middle] if middle == number else [number]) + near[1:]]

    def _days_near(self, text: str) -> list[str]:
        if not (match := _PART_OF_A_DATE.match(text)):
            month = int(text) if re.fullmatch(r"0?[1-9]|1[0-2]", text) else None
            return [self._moment(date(2001, month, month), month)] if month else []
        year, month, day = (int(part or 1) for part in match.groups())
        first = date(year, month, 1) + timedelta(days=day - 1)
        shifts = (1, -1) if match[3] else (-1, 27, 31) if match[2] else (-1, 180, 364, 366)
        values = [self._moment(first), *(self._moment(first + timedelta(days=days)) for days in shifts)]
        if self.has_time:
            values.insert(0 if ":" in text else 1, text if ":" in text else self._moment(first, 12))
        return values

    def _moment(self, day: date, hour: int = 0) -> str:
        separator = "T" if any("T" in str(cell) for cell in self.cells) else " "
        return f"{day}{separator}{hour:02}:00:00" if self.has_time else str(day)


def _near_pattern(pattern: str, many: str, one: str) -> list[str]:
    """Text that matches a pattern, then its fixed parts alone and with more on either side."""
    filler = next((letter for letter in "zqxj" if letter not in pattern.lower()), "~")
    pattern = pattern.replace(one, filler)
    fixed = pattern.replace(many, "")
    return [pattern.replace(many, filler), fixed, filler + fixed, fixed + filler, filler + fixed + filler]


def fill_pools(
    queries: Sequence[exp.Query], bindings: Bindings, tables: dict[str, StoredTable]
) -> tuple[dict[Column, Pool], set[Column]]:
    """A pool for each column of the tables, and the columns that may hold NULL."""
    pools = {c: Pool(c, t.cells.get(c.name, [])) for t in tables.values() for c in t.table.columns}
    nullable = {column for column in pools if column.name in tables[column.table].with_nulls}

    def columns_of(*nodes: Output | None) -> list[Column]:
        return [column for node in nodes for column in _columns(node, bindings, set()) if column in pools]

    def share(columns: list[Column]) -> None:
        for column in columns[1:]:
            kept, pool = pools[columns[0]], pools[column]
            if pool is not kept and pool.value_type == kept.value_type:
                pools.update({user: kept for user, used in pools.items() if used is pool})

    for key in bindings.schema.foreign_keys:
        if key.table in tables and key.target in tables:
            for source, target in zip(key.columns, key.target_columns, strict=True):
                pair = tables[key.target].table.column(target), tables[key.table].table.column(source)
                share([column for column in pair if column])
    nodes = [node for query in queries for node in query.walk()]
    for node in nodes:
        if isinstance(node, exp.EQ | exp.NEQ | exp.In | exp.GT | exp.GTE | exp.LT | exp.LTE):
            share(columns_of(node.this, node.expression, node.args.get("query")))
        elif isinstance(node, exp.SetOperation):
            sides = (bindings.outputs(side) or [] for side in (node.this, node.expression))
            for outputs in zip(*sides, strict=False):
                share(columns_of(*outputs))
        elif isinstance(node, exp.Join):
            for name in node.args.get("using") or ():
                share([column for column in pools if column.name.lower() == name.name.lower()])
        elif isinstance(node, exp.Is | exp.Coalesce):
            nullable.update(columns_of(node.this))
    tested: dict[int, list[Pool]] = {}  # A list after IN may hold thousands of literals for one test.
    for literal in (node for node in nodes if isinstance(node, exp.Literal)):
        test = literal.find_ancestor(exp.Predicate, exp.Case, exp.Query)
        if id(test) not in tested:
            columns = [] if isinstance(test, exp.Query) else columns_of(test)
            tested[id(test)] = list(dict.fromkeys(pools[column] for column in columns))
        for pool in tested[id(test)]:
            pool.add(literal)
    if any(node.key.startswith("current") or (node.is_string and node.name == "now") for node in nodes):
        for pool in dict.fromkeys(pools.values()):
            pool.add_today()
    return pools, {column for column in nullable if column.name not in tables[column.table].required}


def _columns(node: Output | None, bindings: Bindings, seen: set[int]) -> Iterator[Column]:
    """The stored columns whose values an expression is made of."""
    if isinstance(node, Field):
        yield from [node.column] if node.column else _columns(bindings.origin(node), bindings, seen)
    elif node is not None and id(node) not in seen and not isinstance(node, exp.Count):
        seen.add(id(node))
        parts: Sequence[Output | None] = list(node.iter_expressions())
        if isinstance(node, exp.Column):
            parts = [bindings.resolve(node)]
        elif isinstance(node, exp.Query):
            parts = bindings.outputs(node) or []
        for part in parts:
            yield from _columns(part, bindings, seen)
