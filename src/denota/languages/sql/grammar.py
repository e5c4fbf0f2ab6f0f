"""The SQL that one question may mean in one database, with hints on which words name what."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast
from weakref import WeakKeyDictionary

import sqlglot
from sqlglot import exp

from denota.core.example import Parse
from denota.core.grammar import Candidate, Grammar, Link, Node
from denota.languages.sql.build import QueryWriter
from denota.languages.sql.coverage import find_unused_words, unknown_phrase
from denota.languages.sql.joins import SchemaGraph
from denota.languages.sql.productions import COLUMN_TYPES, PRODUCTIONS, TABLE_TYPES
from denota.languages.sql.scope import SqlScope
from denota.languages.sql.values import Values
from denota.linking.catalog import Catalog
from denota.linking.names import NameIndex
from denota.linking.units import read_unit
from denota.linking.values import Mention, ValueIndex
from denota.linking.words import split_name, split_words
from denota.worlds.schema import Column, ColumnKind, Schema, Table

_MAX_NAME_WORDS = 8


class SqlGrammar(Grammar[exp.Query]):
    def __init__(self, question: str, catalog: Catalog) -> None:
        words = split_words(question)
        while len(words) > 1 and words[-1].text in "?.!":
            words = words[:-1]
        schema, mentions = catalog.link(question)
        offer = _offer(schema, catalog.values)
        super().__init__(PRODUCTIONS, "query", [word.text for word in words], offer.candidates)
        self.graph, self._catalog = offer.graph, catalog
        self.values = Values(question, words, self.graph, catalog.values, catalog.today)
        first = len(self.candidates)
        named = [Link(kind, first + word, number) for kind, word, number in offer.names.links(self.words)]
        self._word_links = [*named, *self._value_links(mentions)]
        self.links = [*offer.key_links, *self._word_links, *self._fitting_links(offer.ranges)]

    def outer_scope(self) -> SqlScope:
        return SqlScope(self.graph, self.values)

    def derive(self, program: exp.Query) -> Node:
        from denota.languages.sql.derive import derive_query

        return derive_query(program, self.graph, self.values)

    def build(self, tree: Node, score: float = 0.0) -> Parse[exp.Query]:
        named = {link.target for link in self._word_links if link.kind == "whole name"}
        writer = QueryWriter(self.graph, self.values, self._catalog, named)
        query = cast(exp.Query, sqlglot.parse_one(writer.write(tree, outermost=True), dialect="sqlite"))
        doubts = [*writer.doubts, *find_unused_words(tree, self.graph, self.values, self._word_links)]
        return Parse(query, score, tuple(dict.fromkeys(writer.notes)), tuple(dict.fromkeys(doubts)))

    def say_lacking(self, word: int) -> str:
        first, last = unknown_phrase(
            word, self.words, {link.source - len(self.candidates) for link in self._word_links}
        )
        return f"No table or column holds {self.values.text(first, last)!r}."

    def omissions(self, actions: Sequence[int]) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
        """A column or a whole table that the query uses, if some word is linked to it and to nothing else."""
        targets: dict[int, set[int]] = {}
        for kind, word, target in self._word_links:
            if kind not in ("cell of table", "number cell"):
                targets.setdefault(word - len(self.candidates), set()).add(target)
        table_of = self.graph.table_of
        picked = {
            action - self.first_candidate
            for action in actions
            if self.first_candidate <= action < self.first_word
        }
        for number in sorted(picked | {table_of[number] for number in picked}):
            gone = [other for other, table in enumerate(table_of) if number in (other, table)]
            words = [word for word, linked in targets.items() if linked <= set(gone)]
            if words and len(gone) < len(table_of):
                yield gone, words

    def _fitting_links(self, ranges: Mapping[int, tuple[float, float]]) -> Iterator[Link]:
        """From periods, units and numbers to the columns that they could be about."""
        values, offset = self.values, len(self.candidates)
        for first, last in values.periods:
            for word in range(first, last + 1):
                yield from (Link("period", offset + word, column) for column in values.dates)
        for at, said in enumerate(map(read_unit, self.words)):
            for column in ranges if said else ():
                if said and (stored := values.unit(column)) and stored.quantity == said.quantity:
                    yield Link("unit", offset + at, column)
        for (first, _), number in values.numeric_spans.items():
            fitting = (column for column, (low, high) in ranges.items() if low <= number <= high)
            yield from (Link("in range", offset + first, column) for column in fitting)

    def _value_links(self, mentions: Sequence[Mention]) -> Iterator[Link]:
        first = len(self.candidates)
        for mention in mentions:
            if (column := self.graph.numbers.get((mention.table, mention.column))) is not None:
                for word in range(mention.start, min(mention.end, len(self.words))):
                    yield Link(f"{mention.kind} cell", first + word, column)
                    if mention.kind == "whole":
                        yield Link("cell of table", first + word, self.graph.table_of[column])


class _Offer:
    """The part of a grammar that the schema alone decides."""

    def __init__(self, schema: Schema, index: ValueIndex) -> None:
        graph = self.graph = SchemaGraph(schema)
        self.key_links = [Link("table key", key.source.table, key.target.table) for key in graph.keys]
        pairs = [pair for key in graph.keys for pair in zip(key.columns, key.target_columns, strict=True)]
        self.key_links += [Link("key", *pair) for pair in pairs]
        referring = {column for column, _ in pairs}
        self.ranges = {
            number: (min(cells), max(cells))
            for number, column in graph.columns.items()
            if column.kind is ColumnKind.NUMBER and not column.primary and number not in referring
            if (cells := [cell for cell in index.sample(column) if isinstance(cell, int | float)])
        }
        self.candidates: list[Candidate] = []
        for number, table in enumerate(graph.table_of):
            if number == table:
                self.candidates.append(Candidate(_words(graph.tables[table]), TABLE_TYPES, ("table",)))
            else:
                column = graph.columns[number]
                traits = _traits(column, number in referring, index)
                self.candidates.append(Candidate(_words(column), COLUMN_TYPES, traits, parent=table))
        named: dict[int, Table | Column] = {**graph.tables, **graph.columns}
        self.names = NameIndex(
            (number, split_name(name))
            for number, item in named.items()
            for name in (item.name, *item.synonyms)
        )


_OFFERS: WeakKeyDictionary[ValueIndex, _Offer] = WeakKeyDictionary()


def _offer(schema: Schema, index: ValueIndex) -> _Offer:
    offer = _OFFERS.get(index)
    if offer is None or offer.graph.schema is not schema:
        offer = _OFFERS[index] = _Offer(schema, index)
    return offer


def _words(item: Table | Column) -> tuple[str, ...]:
    """The name, then as much of its synonyms and description as fits."""
    texts = filter(None, (item.name, *item.synonyms, item.description))
    return tuple(dict.fromkeys(word for text in texts for word in split_name(text)))[:_MAX_NAME_WORDS] or (
        "",
    )


def _traits(column: Column, refers: bool, index: ValueIndex) -> tuple[str, ...]:
    traits = {
        "number" if index.holds_numbers(column) else str(column.kind): True,
        "primary key": column.primary,
        "foreign key": refers,
        "two values": len(index.cells(column)) == 2,
    }
    return tuple(trait for trait, holds in traits.items() if holds)
