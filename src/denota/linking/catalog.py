"""Everything that a parser needs to know about one database."""

from collections.abc import Sequence
from pathlib import Path

from denota.linking.store import Store
from denota.linking.values import Mention, ValueIndex
from denota.worlds.database import Database
from denota.worlds.schema import Schema


class Catalog:
    def __init__(self, database: Database, glossary: str | Path | None = None) -> None:
        self.database = database
        self._build()

    def relevant(self, question: str, mentions: Sequence[Mention]) -> Schema:
        return self.schema

    def refresh(self) -> None:
        if self.database.fingerprint() != self._fingerprint:
            vars(self.database).pop("schema", None)
            self._build()

    def _build(self) -> None:
        self._fingerprint = self.database.fingerprint()
        self.schema = self.database.schema
        self.values = ValueIndex(Store(self.database, [c for t in self.schema.tables for c in t.columns]))
