"""MySQL and MariaDB, through PyMySQL.

The protocol has no way to stop a result halfway: the server sends it all, and a polite client reads it
all. So when enough rows have come, the connection is dropped.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pymysql.constants import FIELD_TYPE
from pymysql.converters import conversions
from pymysql.cursors import SSCursor
from sqlalchemy.engine import Connection

from denota.core.errors import DenotaError, ProgramError, SourceError
from denota.worlds.database import Fetching, Limits
from denota.worlds.servers.address import Address
from denota.worlds.servers.server import SECONDS_TO_CONNECT, ServerDatabase

_OUT_OF_TIME = {1969, 3024}  # MariaDB's code, and MySQL's.
_CONNECTION_FAILURES = {1053, 1927, *range(2000, 3000)}
_TEMPORAL_TYPES = (FIELD_TYPE.DATE, FIELD_TYPE.TIME, FIELD_TYPE.DATETIME, FIELD_TYPE.TIMESTAMP)

# The mode is set, since the server's own may give quotes and backslashes a meaning unknown to the guard.
# By default a quotient is rounded to four places and GROUP_CONCAT is cut short, both in silence.
_SETTINGS = (
    "sql_mode = 'NO_UNSIGNED_SUBTRACTION', div_precision_increment = 30, group_concat_max_len = 16777216"
)


class MysqlDatabase(ServerDatabase):
    dialect = "mysql"
    driver = "mysql+pymysql"
    tables_query = """
        SELECT '', table_name, table_type LIKE '%VIEW', table_rows,
            IF(table_type LIKE '%VIEW', '', table_comment)
        FROM information_schema.tables
        WHERE table_schema = DATABASE() AND table_type != 'SEQUENCE' ORDER BY table_name
    """
    columns_query = """
        SELECT '', table_name, column_name, CAST(column_type AS CHAR), CAST(column_comment AS CHAR),
            column_key = 'PRI', FIND_IN_SET('select', privileges)
        FROM information_schema.columns WHERE table_schema = DATABASE() ORDER BY ordinal_position
    """
    keys_query = """
        SELECT constraint_name, '', table_name, '', referenced_table_name, column_name, referenced_column_name
        FROM information_schema.key_column_usage
        WHERE table_schema = DATABASE() AND referenced_table_schema = DATABASE()
        ORDER BY table_name, constraint_name, ordinal_position
    """

    def __init__(self, address: Address) -> None:
        if not address.database:
            raise SourceError(f"{address} names no database. Add its name after the slash.")
        super().__init__(
            address,
            password=address.settings.get("password", address.password or "").encode(),  # Else Latin-1.
            charset="utf8mb4",
            read_timeout=SECONDS_TO_CONNECT,
            local_infile=False,
            conv=conversions | dict.fromkeys(_TEMPORAL_TYPES, str) | {FIELD_TYPE.BIT: int.from_bytes},
        )
        self._is_mariadb = bool(getattr(self._engine.dialect, "is_mariadb", False))
        self.exact_collation = "utf8mb4_nopad_bin" if self._is_mariadb else "utf8mb4_0900_bin"

    def _changes(self) -> str:
        # Times are kept to the second, so a table changed in this second may change again unseen.
        return """
            SELECT table_name, create_time, update_time,
                IF(GREATEST(create_time, IFNULL(update_time, create_time)) >= NOW(), NOW(6), NULL)
            FROM information_schema.tables WHERE table_schema = DATABASE() ORDER BY table_name
        """

    def _begin(self, connection: Connection, limits: Limits) -> None:
        milliseconds = math.ceil(limits.seconds * 1000)
        time_limit = (
            f"max_statement_time = {milliseconds / 1000}"
            if self._is_mariadb
            else f"max_execution_time = {milliseconds}, information_schema_stats_expiry = 0"
        )
        driver: Any = connection.connection.driver_connection
        driver._read_timeout = limits.seconds + SECONDS_TO_CONNECT  # PyMySQL has no setter for it.
        connection.exec_driver_sql(f"SET SESSION {_SETTINGS}, {time_limit}")
        # For the session, since DROP TABLE would first end a single read-only transaction, and then run.
        connection.exec_driver_sql("SET SESSION TRANSACTION READ ONLY")

    @contextmanager
    def _fetch(self, sql: str, limits: Limits) -> Iterator[Fetching]:
        with self._transaction(limits) as connection:
            cursor: Any = connection.connection.cursor(SSCursor)
            cursor.execute(sql)
            try:
                yield [column[0] for column in cursor.description or ()], iter(cursor.fetchone, None)
            finally:
                if cursor._result.unbuffered_active:
                    cursor._result.unbuffered_active = False  # Or PyMySQL reads the rest as it cleans up.
                    connection.invalidate()

    def _explain(self, error: Any, limits: Limits) -> DenotaError | None:
        code = error.args[0] if error.args else None
        if code in _OUT_OF_TIME:
            return limits.out_of_time()
        if not code or code in _CONNECTION_FAILURES:
            return None
        return ProgramError(f"The query failed: {self._message(error)}.")

    def _message(self, error: BaseException) -> str:
        return str(error.args[-1] if error.args else error).rstrip(".")
