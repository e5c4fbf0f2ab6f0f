"""Where the index keeps cells."""

import json
import sqlite3
import threading
from collections.abc import Iterable
from typing import Any

from sqlglot import exp

from denota.linking.spelling import NUMBER_MARK, search_key
from denota.linking.words import STOP_WORDS, split_words, stem
from denota.worlds.database import Database, Limits
from denota.worlds.schema import Column

PART_MARK = " "


class Store:
    def __init__(self, database: Database, columns: Iterable[Column]) -> None:
        self._lock = threading.Lock()
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)
        self._connection.execute(
            "CREATE TABLE cells (key, place, cell, PRIMARY KEY (key, place, cell)) WITHOUT ROWID"
        )
        self.places: list[tuple[str, str]] = []
        self.samples: dict[tuple[str, str], list[Any]] = {}
        for place, column in enumerate(columns):
            name = exp.column(column.name)
            query = (
                exp.select(name).distinct().from_(exp.table_(column.table)).where(name.is_(exp.null()).not_())
            )
            cells = [
                c for (c,) in database.run(query, Limits(rows=10**6)).rows if isinstance(c, str | int | float)
            ]
            self.places.append((column.table, column.name))
            self.samples[column.table, column.name] = cells
            rows = []
            parts = {}
            for cell in map(str, cells):
                if len(cell) <= 200 and (key := search_key(cell)):
                    rows.append((key, place, cell))
                    if (
                        key[0] != NUMBER_MARK
                        and 1 < len(words := [w.text for w in split_words(cell) if w.text[0].isalnum()]) <= 8
                    ):
                        for word in words:
                            if len(word) > 2 and word.lower() not in STOP_WORDS:
                                parts[PART_MARK + stem(word)] = cell
            rows += [(key, place, cell) for key, cell in parts.items()]
            self._connection.executemany("INSERT OR IGNORE INTO cells VALUES (?, ?, ?)", rows)
        self._connection.commit()

    def find(self, keys: Iterable[str]) -> list[tuple[str, int, str]]:
        query = "SELECT key, place, cell FROM json_each(?) CROSS JOIN cells ON cells.key = value"
        with self._lock:
            return self._connection.execute(
                query.replace("SELECT key", "SELECT cells.key"), (json.dumps(list(keys)),)
            ).fetchall()

    def has_prefix(self, prefix: str) -> bool:
        with self._lock:
            row = self._connection.execute(
                "SELECT key FROM cells WHERE key > ? LIMIT 1", (prefix,)
            ).fetchone()
        return bool(row and row[0].startswith(prefix))
