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
    pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname !~ '^(pg_|information_schema$)'
"""

# A partition is read through its parent, and an extension's tables are its own business.
_TABLES = f"""
    shown AS NOT MATERIALIZED (
        SELECT c.*, CASE WHEN nspname = current_schema() THEN '' ELSE nspname END AS namespace
        FROM {_USERS_TABLES} AND NOT relispartition AND NOT EXISTS (
            SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e'))
"""

# Only a volatile function has effects, and only one outside a trusted language can have them outside tables.
_UNSAFE_FUNCTIONS = """
    SELECT DISTINCT lower(proname) FROM pg_proc p JOIN pg_language l ON l.oid = prolang
    WHERE provolatile = 'v' AND (NOT lanpltrusted OR pronamespace = 'pg_catalog'::regnamespace)
        AND prorettype != 'trigger'::regtype AND NOT 'internal'::regtype = ANY (proargtypes)
        AND proname !~ '^(random\\w*|clock_timestamp|timeofday|gen_random_uuid|uuid\\w*|pg_\\w+_size)$'
"""


class PostgresDatabase(ServerDatabase):
    dialect = "postgres"
    exact_collation = '"C"'
    driver = "postgresql+psycopg"
    tables_query = f"""
        WITH {_TABLES} SELECT namespace, relname, relkind IN ('v', 'm'), reltuples::bigint,
            obj_description(oid, 'pg_class')
        FROM shown ORDER BY namespace, relname
    """
    columns_query = f"""
        WITH {_TABLES} SELECT namespace, relname, attname,
            CASE typtype WHEN 'e' THEN 'enum' WHEN 'd' THEN format_type(typbasetype, typtypmod)
                ELSE format_type(atttypid, atttypmod) END,
            col_description(c.oid, attnum), attnum = ANY (conkey),
            has_schema_privilege(relnamespace, 'USAGE') AND has_column_privilege(c.oid, attnum, 'SELECT')
        FROM shown c JOIN pg_attribute ON attrelid = c.oid JOIN pg_type t ON t.oid = atttypid
            LEFT JOIN pg_constraint ON conrelid = c.oid AND contype = 'p'
        WHERE attnum > 0 AND NOT attisdropped ORDER BY c.oid, attnum
    """
    keys_query = f"""
        WITH {_TABLES} SELECT k.oid, c.namespace, c.relname, t.namespace, t.relname, a.attname, b.attname
        FROM pg_constraint k JOIN shown c ON c.oid = conrelid JOIN shown t ON t.oid = confrelid
            CROSS JOIN unnest(conkey, confkey) WITH ORDINALITY AS pair (own, theirs, place)
            JOIN pg_attribute a ON (a.attrelid, a.attnum) = (conrelid, own)
            JOIN pg_attribute b ON (b.attrelid, b.attnum) = (confrelid, theirs)
        WHERE contype = 'f' ORDER BY c.namespace, c.relname, k.oid, place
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
