"""The shape of a database, the same for every engine. Names are as stored, without quotes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property


class ColumnKind(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    DATE = "date"
    BOOLEAN = "boolean"
    OTHER = "other"


_TYPE_NAMES = {
    ColumnKind.BOOLEAN: r"bool(ean)?|bit",
    ColumnKind.DATE: r"date|(small)?datetime\w*|timestamp\w*",
    ColumnKind.NUMBER: r"u?(tiny|small|medium|big|huge)?(int(eger)?|serial)\d*"
    r"|dec(imal)?|numeric|number|real|double|float\d*|year",
    ColumnKind.TEXT: r"\w*(char(acter)?2?|text|clob)|string|enum",
}


def declared_kind(type_name: str) -> ColumnKind:
    """The kind of a type as any engine spells it, such as `NVARCHAR(40)` or `UNSIGNED BIG INT`."""
    if not type_name.endswith("]"):  # An array.
        for word in type_name.partition("(")[0].lower().split():
            for kind, pattern in _TYPE_NAMES.items():
                if re.fullmatch(pattern, word):
                    return kind
    return ColumnKind.OTHER


@dataclass(frozen=True)
class Column:
    table: str
    name: str
    kind: ColumnKind = ColumnKind.TEXT
    primary: bool = False  # Whether it is part of the primary key.
    declared_type: str = ""
    description: str = ""
    synonyms: tuple[str, ...] = ()
    definition: str | None = None  # For a term of the glossary: SQL over this table's stored columns.


@dataclass(frozen=True)
class Table:
    name: str
    columns: tuple[Column, ...]
    is_view: bool = False
    description: str = ""
    synonyms: tuple[str, ...] = ()
    namespace: str = ""  # On a server, its schema if not the default one. `name` is then `namespace.table`.

    def column(self, name: str) -> Column | None:
        """The column of that name, in any case."""
        return self._columns.get(name) or self._columns.get(name.lower())

    @cached_property
    def _columns(self) -> dict[str, Column]:
        return {c.name.lower(): c for c in self.columns} | {c.name: c for c in self.columns}


@dataclass(frozen=True)
class ForeignKey:
    """`table.columns` refer to `target.target_columns`, pair by pair. All of them exist in the schema."""

    table: str
    columns: tuple[str, ...]
    target: str
    target_columns: tuple[str, ...]
    inferred: bool = False


@dataclass(frozen=True)
class Schema:
    tables: tuple[Table, ...]
    foreign_keys: tuple[ForeignKey, ...] = ()

    def table(self, name: str) -> Table | None:
        """The table of that name, in any case."""
        return self._tables.get(name) or self._tables.get(name.lower())

    def with_keys(self, keys: Iterable[ForeignKey]) -> "Schema":
        """These tables with those of `keys` that join them, each once and spelled as the tables are."""
        found = []
        for key in keys:
            if (table := self.table(key.table)) and (target := self.table(key.target)):
                own = tuple(column.name for column in map(table.column, key.columns) if column)
                theirs = tuple(column.name for column in map(target.column, key.target_columns) if column)
                if len(own) == len(theirs) == len(key.columns) == len(key.target_columns):
                    found.append(ForeignKey(table.name, own, target.name, theirs, key.inferred))
        return Schema(self.tables, tuple(dict.fromkeys(found)))

    @cached_property
    def _tables(self) -> dict[str, Table]:
        return {t.name.lower(): t for t in self.tables} | {t.name: t for t in self.tables}
