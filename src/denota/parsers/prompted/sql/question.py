"""What a question's words point at in a database, found before any model is asked."""

from collections import defaultdict
from collections.abc import Container
from functools import cached_property

from denota.languages.sql.grammar import SqlGrammar
from denota.languages.sql.joins import Copy, Plan
from denota.linking.catalog import Catalog
from denota.linking.values import MentionKind
from denota.worlds.schema import Column, Table

NAMINGS = ("whole name", "part of name", "near name")

# What a word is worth as evidence for a table, by how it matches the table's own name or one of its columns.
_OF_A_TABLE = {"whole name": 1.2, "part of name": 0.6, "near name": 0.4}
_OF_A_COLUMN = {
    "whole name": 1.0,
    "part of name": 0.5,
    "near name": 0.25,
    "whole cell": 1.0,
    "part cell": 0.3,
}
_OF_A_KEY = 0.8  # The share of that for a column that refers to another table, and is often named after it.
_ENOUGH = 0.55  # So a part of one column's name is not. These were set on Spider's training split.
_MOST_TABLES = 4
_MOST_VALUES = 12


class LinkedQuestion:
    """Words are given by their indices, and tables and columns by their numbers in `graph`."""

    def __init__(self, text: str, catalog: Catalog) -> None:
        grammar = SqlGrammar(text, catalog)
        self.text, self.catalog, self.graph, self.values = text, catalog, grammar.graph, grammar.values
        self.words = [word.text for word in self.values.words]
        first = len(grammar.candidates)
        self._links = [
            (link.kind, link.source - first, link.target)
            for link in grammar.links
            if link.source >= first > link.target
        ]

    def linked(self, *kinds: str, targets: Container[int | None] | None = None) -> set[int]:
        return {at for kind, at, to in self._links if kind in kinds and (targets is None or to in targets)}

    def number(self, item: Table | Column) -> int | None:
        """None for what is outside the part of a large schema that was retrieved."""
        return self.graph.numbers.get(
            (item.name, None) if isinstance(item, Table) else (item.table, item.name)
        )

    @cached_property
    def likely_tables(self) -> list[Table]:
        """A few that explain the words, each for what those before it leave, with any that join them."""
        evidence, plan = self._evidence(), Plan()
        explained: dict[int, float] = defaultdict(float)
        while evidence and len(plan.copies) < _MOST_TABLES:
            gains = {
                table: sum(max(worth - explained[at], 0) for at, worth in words.items())
                for table, words in evidence.items()
            }
            best = max(gains, key=gains.__getitem__)
            if gains[best] < _ENOUGH:
                break
            for at, worth in evidence.pop(best).items():
                explained[at] = max(explained[at], worth)
            plan = plan.using(Copy(best))
            while not plan.complete and (joins := self.graph.next_joins(plan)):
                plan = plan.joining(next(iter(joins.values())))
        return [self.graph.tables[table] for table in dict.fromkeys(copy.table for copy in plan.copies)]

    def stored_values(self) -> list[tuple[Column, str]]:
        """The cells that the question mentions, as they are stored. Those of likely tables come first."""
        schema, mentions = self.catalog.link(self.text)
        likely, found = {table.name for table in self.likely_tables}, []
        in_likely = {(m.start, m.end) for m in mentions if m.table in likely and m.kind is MentionKind.WHOLE}
        for mention in sorted(mentions, key=lambda mention: mention.table not in likely):
            table = schema.table(mention.table)
            column = table.column(mention.column) if table else None
            is_wanted = mention.table in likely or (mention.start, mention.end) not in in_likely
            if column and is_wanted and mention.kind is MentionKind.WHOLE and mention.start < len(self.words):
                typed = self.values.text(mention.start, min(mention.end, len(self.words)) - 1)
                found += [(column, cell) for cell in self.catalog.values.lookup(column, typed).cells]
        return list(dict.fromkeys(found))[:_MOST_VALUES]

    def _evidence(self) -> dict[int, dict[int, float]]:
        referring = {column for key in self.graph.keys for column in key.columns}
        evidence: dict[int, dict[int, float]] = defaultdict(dict)
        for kind, at, target in sorted(self._links):
            worth = (_OF_A_TABLE if target in self.graph.tables else _OF_A_COLUMN).get(kind, 0)
            words = evidence[self.graph.table_of[target]]
            words[at] = max(words.get(at, 0), worth * (_OF_A_KEY if target in referring else 1))
        return evidence
