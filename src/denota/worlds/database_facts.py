"""A database seen as a world of facts.

A table `state(name, population)` gives `state(x)` of each row and `population(x,y)` for each column. Any
table also gives the relation of its whole rows, so `borders(state1, state2)` is `borders(x,y)`.

A row is a thing of its own: the river Mississippi is not the state. A cell stands for a row if a foreign
key says so or, failing that, if most of its column is made of the names in one table.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial

from sqlglot import exp

from denota.core.errors import LimitError
from denota.worlds.database import Database, Limits, Row
from denota.worlds.facts import Entity, Fact, Facts, Relation, RelationName, Value, index_by_name, loosely
from denota.worlds.schema import Column, ColumnKind, Table

MAX_ROWS = 1_000_000  # Of one table.

_Source = Callable[[], Iterator[Fact]]
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?")  # With a leading zero, it is a code.


class DatabaseFacts(Facts):
    def __init__(self, database: Database) -> None:
        self.database = database
        self._rows, self._subjects = cache(self._fetch_rows), cache(self._find_subjects)
        self._cells, self._by_own_name = cache(self._resolve_cells), cache(self._index_own_names)
        sources: dict[RelationName, list[_Source]] = defaultdict(list)
        whole_rows: dict[RelationName, list[_Source]] = {}
        for table in database.schema.tables:
            facts, width = partial(self._facts, table.name), len(table.columns)
            for name in {loosely(table.name), _singular(table)}:
                sources[name, 1].append(partial(facts, None))
                whole_rows[name, width] = [partial(facts, *range(width))]
            for at, column in enumerate(table.columns):
                for name in {loosely(column.name), _singular(table) + loosely(column.name)}:
                    sources[name, 2].append(partial(facts, None, at))
        sources = whole_rows | sources  # Where a column and a two-column table share a name, the column wins.
        super().__init__({name: Relation(partial(_joined, parts)) for name, parts in sources.items()})

    def named(self, name: str) -> Sequence[Value]:
        """Rows of that name, or else any text. Looking among the rows first leaves most columns unread."""
        return self._entities.get(loosely(name)) or super().named(name)

    def close(self) -> None:
        self.database.close()

    @cached_property
    def _entities(self) -> dict[str, list[Value]]:
        return index_by_name(dict.fromkeys(s for table in self._named_tables for s in self._subjects(table)))

    @cached_property
    def _named_tables(self) -> list[str]:
        return [
            table.name
            for table in self.database.schema.tables
            if self._name_column(table) is not None and self.database.row_estimate(table.name) <= MAX_ROWS
        ]

    def _table(self, name: str) -> Table:
        table = self.database.schema.table(name)
        assert table is not None
        return table

    def _fetch_rows(self, table: str) -> list[Row]:
        columns = [exp.column(column.name, quoted=True) for column in self._table(table).columns]
        query = exp.select(*columns).from_(exp.Table(this=exp.to_identifier(table, quoted=True)))
        result = self.database.run(query, Limits(rows=MAX_ROWS))
        if result.truncated:
            raise LimitError(f"Table {table} has over {MAX_ROWS:,} rows, too many for a world of facts.")
        return result.rows

    def _facts(self, table: str, *places: int | None) -> Iterator[Fact]:
        """The chosen columns of each row that has them all. None chooses what the row is about."""
        columns = [self._subjects(table) if at is None else self._cells(table, at) for at in places]
        return (fact for fact in zip(*columns, strict=True) if None not in fact)

    def _is_reference(self, column: Column) -> bool:
        keys = self.database.schema.foreign_keys
        return any(key.table == column.table and column.name in key.columns for key in keys)

    def _name_column(self, table: Table) -> int | None:
        """The column that names the table's own things. A table of links or of added details has none."""
        own = {loosely(c.name): at for at, c in enumerate(table.columns) if not self._is_reference(c)}
        singular = _singular(table)
        titles = [] if any("name" in name for name in own) else ["title"]  # Beside a name, it is a rank.
        for name in ("name", f"{singular}name", singular, *titles):
            if name in own:
                return own[name]
        keys = [at for at, column in enumerate(table.columns) if column.primary]
        return keys[0] if len(keys) == 1 and keys[0] in own.values() else None

    def _find_subjects(self, name: str) -> Sequence[Value]:
        """For each row, its own entity or else whatever its first cell stands for."""
        table = self._table(name)
        if (named_at := self._name_column(table)) is None:
            return self._cells(name, 0)
        keys = [at for at, column in enumerate(table.columns) if column.primary]
        keys = (
            keys or [at for at, c in enumerate(table.columns) if loosely(c.name) in _ids(table)] or [named_at]
        )
        entities: dict[Row, Entity] = {}
        return [
            entities.setdefault(tuple([row[at] for at in keys]), Entity(_singular(table), row[named_at]))
            for row in self._rows(name)
        ]

    def _index_own_names(self, table: str) -> dict[Value, Value | None]:
        """Each name in a table with its entity, or with None if several share it."""
        entities: dict[Value, Value | None] = {}
        for entity in dict.fromkeys(self._subjects(table)):
            assert isinstance(entity, Entity)
            entities[entity.name] = None if entity.name in entities else entity
        return entities

    def _resolve_cells(self, name: str, at: int) -> Sequence[Value]:
        table = self._table(name)
        column, rows = table.columns[at], self._rows(name)
        cells = [str(row[at]) if isinstance(row[at], list | dict | bytes) else row[at] for row in rows]
        if at == self._name_column(table) and column.kind is ColumnKind.TEXT:
            return self._subjects(name)
        for key in self.database.schema.foreign_keys:
            target = self._table(key.target)
            if key.table == name and key.columns[0] == column.name and self._name_column(target) is not None:
                keys = self._projected(target, key.target_columns)
                entities = dict(zip(keys, self._subjects(target.name), strict=True))
                return list(map(entities.get, self._projected(table, key.columns), cells))
        if column.kind is not ColumnKind.TEXT:
            return cells
        distinct = set(cells) - {None}
        if all(_PLAIN_NUMBER.fullmatch(str(cell)) for cell in distinct):
            return [cell and (float(cell) if "." in str(cell) else int(cell)) for cell in cells]
        names = max(
            map(self._by_own_name, self._named_tables), key=lambda n: len(distinct & n.keys()), default={}
        )
        if 2 * len(distinct & names.keys()) <= len(distinct):
            return cells
        return [cell and (names.get(cell) or cell) for cell in cells]

    def _projected(self, table: Table, names: Sequence[str]) -> Iterator[Row]:
        places = [[column.name for column in table.columns].index(name) for name in names]
        return (tuple([row[at] for at in places]) for row in self._rows(table.name))


def _joined(parts: Sequence[_Source]) -> Iterator[Fact]:
    return (fact for part in parts for fact in part())


def _singular(table: Table) -> str:
    return re.sub(r"(?<=[^s])s$", "", re.sub(r"ies$", "y", loosely(table.name)))


def _ids(table: Table) -> tuple[str, str]:
    return "id", f"{_singular(table)}id"
