"""What database servers have in common. SQLAlchemy pools the connections and reads the schema.

The account that a user hands over can often write. So everything runs in a read-only transaction with
a time limit that the server enforces, and that transaction is always rolled back.
"""

import hashlib
import warnings
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import sqlalchemy
from sqlalchemy.engine import Connection, ObjectKind
from sqlalchemy.exc import CompileError, DBAPIError, SAWarning, SQLAlchemyError
from sqlglot import exp

from denota.core.errors import DenotaError, SourceError
from denota.worlds.database import Database, Limits
from denota.worlds.schema import Column, ForeignKey, Schema, Table, declared_kind
from denota.worlds.servers.address import Address

SECONDS_TO_CONNECT = 10

_CATALOG_LIMITS = Limits(seconds=120, rows=10**7)
_COUNTED_ROWS = 10_000
_SECONDS_TO_COUNT = 0.25
_GUESSED_ROWS = 1_000_000


@dataclass(frozen=True)
class Listed:
    """A table or view as the server's catalog lists it."""

    namespace: str  # Empty for the one that needs no naming.
    name: str
    is_view: bool
    rows: int | None  # The server's own estimate.
    forbidden_columns: Sequence[str] | None


class ServerDatabase(Database):
    driver: str  # As SQLAlchemy names it.
    listing: str  # A query for the fields of `Listed`.

    def __init__(self, address: Address, **driver_settings: Any) -> None:
        self.name = str(address)
        self._closed = False
        self._row_estimates: dict[str, int] = {}
        self._skipped: list[str] = []
        url = sqlalchemy.URL.create(
            self.driver, address.user, address.password, address.host, address.port, address.database
        ).update_query_dict({"connect_timeout": str(SECONDS_TO_CONNECT)} | address.settings)
        try:
            self._engine = sqlalchemy.create_engine(
                url, connect_args=driver_settings, pool_pre_ping=True, max_overflow=-1
            )
            self._engine.connect().close()
        except (SQLAlchemyError, OSError, TypeError, ValueError) as error:  # The last two: a bad setting.
            raise self._unreachable(error) from None

    @property
    def identity(self) -> str:
        return self.name

    @property
    def notes(self) -> Sequence[str]:  # type: ignore[override]
        _ = self.schema  # Reading it is what finds them.
        return self._skipped

    def row_estimate(self, table: str) -> int:
        found = self.schema.table(table)
        if found and self._row_estimates.get(found.name, 0) >= _COUNTED_ROWS:
            return self._row_estimates[found.name]
        first = exp.select("1").from_(exp.table_(table, quoted=True)).limit(_COUNTED_ROWS)
        try:  # Statistics are missing for a view, and for a table that has just been filled.
            counted = self.run(exp.select("COUNT(*)").from_(first.subquery()), Limits(_SECONDS_TO_COUNT))
        except DenotaError:
            return _GUESSED_ROWS
        rows: int = counted.rows[0][0]
        return rows if rows < _COUNTED_ROWS else _GUESSED_ROWS

    def fingerprint(self) -> str:
        state = self._catalog(self._changes())
        return f"{self.name}:{hashlib.sha256(repr(state).encode()).hexdigest()}"

    def close(self) -> None:
        self._closed = True
        self._engine.dispose()

    @abstractmethod
    def _changes(self) -> str:
        """A query whose rows change when any table does."""

    @abstractmethod
    def _begin(self, connection: Connection, limits: Limits) -> None:
        """Start a read-only transaction with a time limit, in which SQL is read as the guard reads it."""

    @abstractmethod
    def _explain(self, error: Any, limits: Limits) -> DenotaError | None:
        """A driver's error as ours. None if the connection failed, rather than the query."""

    @abstractmethod
    def _message(self, error: BaseException) -> str: ...

    def _unreachable(self, error: BaseException) -> SourceError:
        cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
        return SourceError(f"Cannot reach {self.name}: {self._message(cause)}.")

    @contextmanager
    def _transaction(self, limits: Limits) -> Iterator[Connection]:
        """A driver's error is never chained to ours, since it may carry the connection's settings."""
        if self._closed:
            raise SourceError(f"{self.name} has been closed.")
        try:
            connection = self._engine.connect()
        except DBAPIError as error:
            raise self._unreachable(error) from None
        with connection:
            try:
                self._begin(connection, limits)
                yield connection
            except (DBAPIError, self._engine.dialect.loaded_dbapi.Error) as error:
                if explained := self._explain(getattr(error, "orig", error), limits):
                    raise explained from None
                connection.invalidate()
                raise self._unreachable(error) from None

    def _catalog(self, sql: str) -> list[tuple[Any, ...]]:
        return self._execute(sql, _CATALOG_LIMITS).rows

    def _read_schema(self) -> Schema:
        listing = [Listed(*row) for row in self._catalog(self.listing)]
        tables: list[Table] = []
        keys: list[ForeignKey] = []
        self._skipped = []
        with self._transaction(_CATALOG_LIMITS) as connection, warnings.catch_warnings():
            warnings.simplefilter("ignore", SAWarning)  # Of types that SQLAlchemy does not know.
            for namespace in sorted({listed.namespace for listed in listing}):
                reflection = _Reflection(connection, namespace)
                for listed in (each for each in listing if each.namespace == namespace):
                    table = reflection.table(listed)
                    self._row_estimates[table.name] = listed.rows or 0
                    if table.columns:
                        tables.append(table)
                        keys += reflection.keys(listed)
                    if not table.columns or listed.forbidden_columns:
                        part = f"{', '.join(listed.forbidden_columns or ())} of " if table.columns else ""
                        self._skipped.append(f"Skipped {part}{table.name}: this account cannot read it.")
        return Schema(tuple(tables)).with_keys(keys)


class _Reflection:
    """All that one namespace declares, fetched at once rather than table by table."""

    def __init__(self, connection: Connection, namespace: str) -> None:
        inspector = sqlalchemy.inspect(connection)
        self._dialect = connection.dialect
        self._default = inspector.default_schema_name
        self._columns = inspector.get_multi_columns(namespace or None, kind=ObjectKind.ANY)
        self._primary = inspector.get_multi_pk_constraint(namespace or None, kind=ObjectKind.ANY)
        self._comments = inspector.get_multi_table_comment(namespace or None, kind=ObjectKind.ANY)
        self._foreign = inspector.get_multi_foreign_keys(
            namespace or None, postgresql_ignore_search_path=True
        )

    def table(self, listed: Listed) -> Table:
        place, name = (listed.namespace or None, listed.name), self._name(listed.namespace, listed.name)
        if place not in self._columns:
            return Table(name, ())
        primary = self._primary[place]["constrained_columns"]
        columns = []
        for column in self._columns[place]:
            if column["name"] not in (listed.forbidden_columns or ()):
                declared, remark = self._type_name(column["type"]), column.get("comment") or ""
                kind = declared_kind(declared)
                columns.append(
                    Column(name, column["name"], kind, column["name"] in primary, declared, remark)
                )
        remark = self._comments[place]["text"] or ""
        return Table(name, tuple(columns), listed.is_view, remark, namespace=listed.namespace)

    def keys(self, listed: Listed) -> Iterator[ForeignKey]:
        for key in self._foreign.get((listed.namespace or None, listed.name), ()):
            yield ForeignKey(
                self._name(listed.namespace, listed.name),
                tuple(key["constrained_columns"]),
                self._name(key["referred_schema"], key["referred_table"]),
                tuple(key["referred_columns"]),
            )

    def _name(self, namespace: str | None, table: str) -> str:
        return f"{namespace}.{table}" if namespace and namespace != self._default else table

    def _type_name(self, declared: Any) -> str:
        if isinstance(declared, sqlalchemy.Enum):
            return "ENUM"
        if hasattr(declared, "data_type"):  # A domain is another name for a type.
            return self._type_name(declared.data_type)
        try:
            name: str = declared.compile(self._dialect)
        except CompileError:
            return ""
        return name.partition(" CHARACTER SET ")[0].partition(" COLLATE ")[0]
