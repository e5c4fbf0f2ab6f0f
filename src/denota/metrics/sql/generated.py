"""Small databases, made up to tell two particular queries apart.

Each one keeps the real schema's keys, so queries that differ only where the keys forbid it still agree.
They vary from a few repeated values, which make filters and joins match and groups grow, to many distinct
ones, which make sorts strict. The same queries and source always give the same databases.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from sqlglot import exp

from denota.languages.sql.binding import Bindings, is_star
from denota.metrics.sql.pools import Pool, fill_pools
from denota.metrics.sql.stored import StoredTable
from denota.worlds.schema import Column, ForeignKey

TRIALS = 48
MAX_ROWS = 300  # So `HAVING COUNT(*) > 1000` is beyond what generated rows can test.

Cells = dict[str, Any]
Contents = dict[str, list[Cells]]  # The rows of each table.


@dataclass(frozen=True)
class _Trial:
    rows: int
    sameness: float  # How often a cell takes its column's favourite value.
    exact: bool = False  # Whether the number of rows is aimed at a count in a query.


class RowGenerator:
    def __init__(
        self, queries: Sequence[exp.Query], bindings: Bindings, tables: dict[str, StoredTable]
    ) -> None:
        self.tables = tables
        self.pools, self.nullable = fill_pools(queries, bindings, tables)
        self.keys = [k for k in bindings.schema.foreign_keys if k.table in tables and k.target in tables]
        self.columns = {name: self._needed(stored, queries) for name, stored in tables.items()}
        self.counts = sorted({count for query in queries for count in _counts(query, bindings)})
        self.order: list[str] = []  # Each table comes after those it refers to, where there is no cycle.
        for name in tables:
            self._place(name, set())

    def __iter__(self) -> Iterator[Contents]:
        usual = [_Trial((4, 7, 12)[n % 3], (0.35, 0.0, 0.6, 0.8)[n % 4]) for n in range(TRIALS)]
        aimed = [
            _Trial(rows, sameness, exact=True)
            for count in self.counts[:4]
            for rows, sameness in [(count, 1), (count + 1, 1), (2 * count + 4, 0), (3 * count, 0.8)] * 3
        ]
        for seed, trial in enumerate(usual + aimed):
            yield self._generate(trial, Random(seed))

    def _needed(self, stored: StoredTable, queries: Sequence[exp.Query]) -> list[Column]:
        """The columns that the queries may read, and the keys that limit them."""
        nodes = [node for query in queries for node in query.walk()]
        if any((is_star(n) and not isinstance(n.parent, exp.Count)) or n.text("method") for n in nodes):
            return list(stored.table.columns)
        names = {node.name.lower() for node in nodes if isinstance(node, exp.Identifier)}
        for key in self.keys:
            names.update(map(str.lower, key.columns if key.table == stored.table.name else ()))
            names.update(map(str.lower, key.target_columns if key.target == stored.table.name else ()))
        columns = stored.table.columns
        return [column for column in columns if column.name.lower() in names] or [columns[0]]

    def _place(self, name: str, entered: set[str]) -> None:
        if name not in entered and name not in self.order:
            for key in self.keys:
                if key.table == name:
                    self._place(key.target, entered | {name})
            self.order.append(name)

    def _generate(self, trial: _Trial, random: Random) -> Contents:
        favourites = {pool: _draw(pool, random, 4, eager=True) for pool in dict.fromkeys(self.pools.values())}
        contents: Contents = {}
        for name in self.order:
            size = trial.rows if trial.exact else random.randint(trial.rows // 2, trial.rows)
            columns = {c.name: self._cells(c, size, trial, favourites, random) for c in self.columns[name]}
            contents[name] = [
                dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)
            ]
        for name in self.order:
            for key in self.keys:
                if key.table == name:
                    self._refer(key, contents, trial, random)
            contents[name] = self._without_repeats(name, contents[name])
        while any([_drop_orphans(key, contents) for key in self.keys]):  # noqa: C419
            pass
        return contents

    def _cells(
        self, column: Column, size: int, trial: _Trial, favourites: dict[Pool, Any], random: Random
    ) -> list[Any]:
        pool = self.pools[column]
        if (column.name,) in self.tables[column.table].unique:
            wanted = [favourites[pool], *(_draw(pool, random, size) for _ in range(size // 2))]
            cells = list(dict.fromkeys([*wanted, *map(pool.fresh, range(size))]))[:size]
            cells += cells[:1] * (size - len(cells))
            random.shuffle(cells)
            return cells
        favourite = favourites[pool] if random.random() < 0.7 else _draw(pool, random, 4, eager=True)
        sameness = self._sameness(trial, bool(pool.literals), random)
        nulls = 0.25 if column in self.nullable and random.random() < 0.5 and not trial.exact else 0
        return [
            None
            if random.random() < nulls
            else favourite
            if random.random() < sameness
            else _draw(pool, random, size)
            for _ in range(size)
        ]

    @staticmethod
    def _sameness(trial: _Trial, filtered: bool, random: Random) -> float:
        """Rows must often pass every filter and still differ in the columns that no filter tests."""
        if filtered:
            return max(trial.sameness, random.choice((0, 0.5, 0.8)))
        return trial.sameness if random.random() < 0.6 else 0

    def _refer(self, key: ForeignKey, contents: Contents, trial: _Trial, random: Random) -> None:
        targets = [tuple(row[name] for name in key.target_columns) for row in contents[key.target]]
        if not targets:
            return
        existing, favourite = set(targets), random.choice(targets)
        sameness = 0 if key.columns in self.tables[key.table].unique else self._sameness(trial, False, random)
        for row in contents[key.table]:
            cells = tuple(row[name] for name in key.columns)
            if None not in cells and cells not in existing:
                chosen = favourite if random.random() < sameness else random.choice(targets)
                row.update(zip(key.columns, chosen, strict=True))

    def _without_repeats(self, name: str, rows: list[Cells]) -> list[Cells]:
        stored, present = self.tables[name], {column.name for column in self.columns[name]}
        folded = {column for column, collation in stored.collations.items() if collation.upper() == "NOCASE"}
        for key in filter(present.issuperset, stored.unique):
            cells = (tuple(str(row[c]).lower() if c in folded else row[c] for c in key) for row in rows)
            rows = list(dict(zip(cells, rows, strict=True)).values())
        return rows


def _draw(pool: Pool, random: Random, spread: int, eager: bool = False) -> Any:
    chance = random.random()
    if pool.literals and chance < (0.65 if eager else 0.3):
        return random.choice(pool.literals)
    if pool.neighbours and chance < (1 if eager else 0.6):
        return random.choice(pool.neighbours)
    if pool.cells and random.random() < 0.4:
        return random.choice(pool.cells)
    return pool.fresh(random.randrange(2 * spread))


def _drop_orphans(key: ForeignKey, contents: Contents) -> bool:
    targets = {tuple(row[name] for name in key.target_columns) for row in contents[key.target]}
    rows = contents[key.table]
    references = (tuple(row[name] for name in key.columns) for row in rows)
    contents[key.table] = [
        row for row, cells in zip(rows, references, strict=True) if None in cells or cells in targets
    ]
    return len(contents[key.table]) < len(rows)


def _counts(query: exp.Query, bindings: Bindings) -> Iterator[int]:
    """The numbers of rows that a query turns on."""
    for literal in query.find_all(exp.Literal):
        if literal.is_int and 1 < int(literal.name) <= MAX_ROWS // 3 and (parent := literal.parent):
            sides = (
                bindings.resolve(n) if isinstance(n, exp.Column) else n for n in parent.iter_expressions()
            )
            counted = any(isinstance(side, exp.Expr) and side.find(exp.Count) for side in sides)
            if isinstance(parent, exp.Limit | exp.Offset | exp.Fetch) or (
                isinstance(parent, exp.Predicate) and counted
            ):
                yield int(literal.name)
