"""The shape of a database, the same for every engine. Names are as stored, without quotes."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property


class ColumnKind(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    DATE = "date"
    BOOLEAN = "boolean"
    OTHER = "other"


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

    @cached_property
    def _tables(self) -> dict[str, Table]:
        return {t.name.lower(): t for t in self.tables} | {t.name: t for t in self.tables}
