"""PostgreSQL, through psycopg.

A query is opened as a cursor on the server, which accepts nothing but a query and sends rows only when
asked. A read-only transaction still lets a powerful account call functions that read files or end other
sessions, so the server is asked which functions those might be.
"""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from psycopg import OperationalError
from psycopg.types.string import TextLoader
from sqlalchemy.engine import Connection

from denota.core.errors import DenotaError, ProgramError
from denota.worlds.database import Fetching, Limits
from denota.worlds.servers.address import Address
from denota.worlds.servers.server import ServerDatabase

_ROWS_IN_A_FETCH = 5_000
_CANCELLED = "57014"
_CONNECTION_FAILURES = ("08", "57P")

# The server's own spelling also covers what Python's types cannot hold, such as 'infinity' or a year BC.
_TYPES_READ_AS_TEXT = (
    "date",
    "time",
    "timetz",
    "timestamp",
    "timestamptz",
    "interval",
    "uuid",
    "inet",
    "cidr",
)

_USERS_TABLES = """
    pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname !~ '^(pg_|information_schema$)'
"""

# Only a volatile function has effects, and only one outside a trusted language can have them outside tables.
_UNSAFE_FUNCTIONS = """
    SELECT DISTINCT lower(proname) FROM pg_catalog.pg_proc p JOIN pg_catalog.pg_language l ON l.oid = prolang
    WHERE provolatile = 'v' AND (NOT lanpltrusted OR pronamespace = 'pg_catalog'::regnamespace)
        AND prorettype != 'trigger'::regtype AND NOT 'internal'::regtype = ANY (proargtypes)
        AND proname !~ '^(random\\w*|clock_timestamp|timeofday|gen_random_uuid|uuid\\w*|pg_\\w+_size)$'
"""


class PostgresDatabase(ServerDatabase):
    dialect = "postgres"
    exact_collation = '"C"'
    driver = "postgresql+psycopg"
    listing = f"""
        SELECT CASE WHEN n.nspname = current_schema() THEN '' ELSE n.nspname END, c.relname,
            c.relkind IN ('v', 'm'), c.reltuples::bigint, ARRAY(
                SELECT attname::text FROM pg_catalog.pg_attribute
                WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND NOT (
                    has_schema_privilege(n.oid, 'USAGE') AND has_column_privilege(c.oid, attnum, 'SELECT')))
        FROM {_USERS_TABLES} AND NOT c.relispartition AND NOT EXISTS (
            SELECT FROM pg_catalog.pg_depend
            WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
        ORDER BY c.oid
    """

    def __init__(self, address: Address) -> None:
        super().__init__(address, client_encoding="utf8")

    def _changes(self) -> str:
        # A replica counts no changes, but knows how far it has replayed them.
        return f"""
            SELECT c.oid, c.xmin::text, c.relfilenode, pg_stat_get_tuples_inserted(c.oid),
                pg_stat_get_tuples_updated(c.oid), pg_stat_get_tuples_deleted(c.oid),
                pg_last_wal_replay_lsn()::text
            FROM {_USERS_TABLES} ORDER BY c.oid
        """

    def _is_unsafe(self, function: str) -> bool:
        return function in self._unsafe_functions

    @cached_property
    def _unsafe_functions(self) -> set[str]:
        return {name for (name,) in self._catalog(_UNSAFE_FUNCTIONS)}

    def _begin(self, connection: Connection, limits: Limits) -> None:
        connection.exec_driver_sql(
            f"SET TRANSACTION READ ONLY; {_time_limit(limits.seconds)};"
            "SET LOCAL standard_conforming_strings = on; SET LOCAL DateStyle = ISO;"
            "SET LOCAL cursor_tuple_fraction = 1"  # Plan for all the rows, not just the first.
        )

    @contextmanager
    def _fetch(self, sql: str, limits: Limits) -> Iterator[Fetching]:
        with self._transaction(limits) as connection:
            deadline = time.monotonic() + limits.seconds
            driver: Any = connection.connection.driver_connection

            def rows() -> Iterator[Any]:
                size = min(limits.rows + 1, _ROWS_IN_A_FETCH)
                while True:
                    if (left := deadline - time.monotonic()) <= 0:
                        raise limits.out_of_time()
                    driver.execute(_time_limit(left), prepare=False)  # The server times each fetch afresh.
                    yield from (batch := cursor.fetchmany(size))
                    if len(batch) < size:
                        return

            with driver.cursor(name="denota") as cursor:
                for name in _TYPES_READ_AS_TEXT:
                    cursor.adapters.register_loader(name, TextLoader)
                cursor.execute(sql)
                yield [column.name for column in cursor.description or ()], rows()

    def _explain(self, error: Any, limits: Limits) -> DenotaError | None:
        if error.sqlstate == _CANCELLED:
            return limits.out_of_time()
        if isinstance(error, OperationalError) and (error.sqlstate or "08").startswith(_CONNECTION_FAILURES):
            return None
        hint = f" {error.diag.message_hint}" if error.diag.message_hint else ""
        return ProgramError(f"The query failed: {self._message(error)}.{hint}")

    def _message(self, error: BaseException) -> str:
        return str(error).partition("\n")[0].removeprefix("connection failed: ").rstrip(".")


def _time_limit(seconds: float) -> str:
    return f"SET LOCAL statement_timeout = {math.ceil(seconds * 1000)}"
