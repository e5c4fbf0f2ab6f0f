"""What database servers have in common. SQLAlchemy makes, pools and renews the connections.

The account that a user hands over can often write. So everything runs in a read-only transaction with
a time limit that the server enforces, and that transaction is always rolled back.
"""

import hashlib
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import sqlalchemy
from sqlalchemy.engine import Connection
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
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


class ServerDatabase(Database):
    driver: str  # As SQLAlchemy names it.

    # Three queries read a schema of any size. SQLAlchemy's inspector asks MySQL about each table in turn,
    # and fails on one that the account may read only in part. The default namespace is given as ''.
    tables_query: str  # namespace, table, is a view, estimated rows, comment
    columns_query: str  # namespace, table, column, type, comment, is in the primary key, may be read
    keys_query: str  # key, namespace, table, target's namespace, target, column, target's column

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
        columns, forbidden = defaultdict(list), defaultdict(list)
        for *place, name, declared, remark, primary, readable in self._catalog(self.columns_query):
            table = _full_name(*place)
            if readable:
                kind = declared_kind(declared)
                columns[table].append(Column(table, name, kind, bool(primary), declared, remark or ""))
            else:
                forbidden[table].append(name)
        tables, skipped = [], []
        for namespace, stored_name, is_view, rows, remark in self._catalog(self.tables_query):
            name = _full_name(namespace, stored_name)
            self._row_estimates[name] = rows or 0
            if columns[name]:
                tables.append(
                    Table(name, tuple(columns[name]), bool(is_view), remark or "", namespace=namespace)
                )
            if forbidden[name] or not columns[name]:
                part = f"{', '.join(forbidden[name])} of " if columns[name] else ""
                skipped.append(f"Skipped {part}{name}: this account cannot read it.")
        self._skipped = skipped
        return Schema(tuple(tables)).with_keys(self._read_keys())

    def _read_keys(self) -> Iterator[ForeignKey]:
        for key, rows in groupby(self._catalog(self.keys_query), key=lambda row: row[:-2]):
            own, theirs = zip(*(row[-2:] for row in rows), strict=True)
            yield ForeignKey(_full_name(*key[1:3]), own, _full_name(*key[3:]), theirs)


def _full_name(namespace: str, table: str) -> str:
    return f"{namespace}.{table}" if namespace else table
