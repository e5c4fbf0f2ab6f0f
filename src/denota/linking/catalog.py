"""Everything that a parser needs to know about one database: its names, its keys and its values."""

import copy
import threading
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from denota.linking.retrieval import Retriever, fits
from denota.linking.snapshot import Snapshot
from denota.linking.values import Mention, ValueIndex
from denota.worlds.database import Database
from denota.worlds.glossary import Glossary, read_glossary
from denota.worlds.schema import Schema


class Catalog:
    schema: Schema  # The database's own, with inferred keys and the glossary applied.

    def __init__(
        self, database: Database, glossary: Glossary | str | Path | None = None, today: date | None = None
    ) -> None:
        self.database, self._today = database, today
        self.glossary = (
            read_glossary(glossary) if isinstance(glossary, str | Path) else glossary or Glossary()
        )
        self._refreshing = threading.Lock()
        self._load()

    @property
    def values(self) -> ValueIndex:
        return self._snapshot.values()

    @property
    def today(self) -> date:
        """The day from which "last month" is counted: the one that was given, or else the clock's."""
        return self._today or date.today()

    def on(self, today: date) -> "Catalog":
        """The same catalog on another day."""
        dated = copy.copy(self)
        dated._today = today
        return dated

    def link(self, question: str) -> tuple[Schema, list[Mention]]:
        """The part of the schema that a question needs, and the values that it mentions in that part."""
        mentions = self.values.mentions(question)
        schema = self.relevant(question, mentions)
        return schema, mentions if schema is self.schema else self.values.mentions(question, within=schema)

    def relevant(self, question: str, mentions: Sequence[Mention]) -> Schema:
        """The whole schema if it has at most 16 tables and 70 columns, or else a joined part of that size."""
        return self._retriever.retrieve(question, mentions) if self._retriever else self.schema

    def refresh(self) -> None:
        """Catch up with the source. This is cheap if it has not changed."""
        with self._refreshing:
            if not self._snapshot.is_current():
                self.database.refresh()
                self._load()

    def _load(self) -> None:
        snapshot = Snapshot(self.database, self.glossary)
        self.schema = self.glossary.apply(snapshot.schema, self.database)
        self._retriever = None if fits(self.schema) else Retriever(self.schema)
        self._snapshot = snapshot
