"""Filters that people call by a word, learned from their examples.

A parser copies its values from the question, so it cannot say `status = 'A'` for "active customers". But if
that condition comes wherever the word does, the word is a term, just as if a glossary had defined it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlglot import exp

from denota.languages.sql.binding import Bindings
from denota.languages.sql.grammar import SqlGrammar
from denota.languages.sql.productions import CONSTANTS
from denota.linking.catalog import Catalog
from denota.linking.values import Mention
from denota.linking.words import STOP_WORDS, fold, split_name, split_words, stem
from denota.worlds.definitions import expand_definition
from denota.worlds.schema import Column, ColumnKind, Schema

FEWEST_USES = 2
_RELIABLE = 0.8  # Of the examples that have the word and read the table, this share must have the condition.
_QUERYING = re.compile(r"average|mean|total|sum|number|count|names?|m(?:ax|in)(?:imum)?|top|per|\w{3,}est")
_COMPARISONS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE)


class Term(NamedTuple):
    table: str
    name: str
    condition: str  # As SQLite reads it, on the table's stored columns.

    def is_said(self, question: str) -> bool:
        return set(map(stem, self.name.split())) <= {stem(word.text) for word in split_words(question)}


class CatalogWithTerms(Catalog):
    """The catalog as it is now. It offers a term only for a question that has its word."""

    def __init__(self, catalog: Catalog, terms: Sequence[Term]) -> None:
        vars(self).update(vars(catalog))
        self._terms = terms

    def link(self, question: str) -> tuple[Schema, list[Mention]]:
        schema, mentions = super().link(question)
        said = [term for term in self._terms if term.is_said(question)]
        return add_terms(schema, said) if said else schema, mentions


def add_terms(schema: Schema, terms: Sequence[Term]) -> Schema:
    columns = [Column(t.table, t.name, ColumnKind.BOOLEAN, definition=t.condition) for t in terms]
    tables = (
        replace(table, columns=(*table.columns, *(one for one in columns if one.table == table.name)))
        for table in schema.tables
    )
    return replace(schema, tables=tuple(tables))


def learn_terms(examples: Iterable[tuple[SqlGrammar, exp.Query, bool]], schema: Schema) -> list[Term]:
    """From each example's grammar, its query, and whether the one can say the other."""
    needing: dict[tuple[str, str], set[int]] = defaultdict(set)  # By table and condition.
    having: dict[tuple[str, str], set[int]] = defaultdict(set)  # By table and stem.
    spelled, unsayable = list[dict[str, str]](), set[int]()
    for number, (grammar, query, is_sayable) in enumerate(examples):
        spelled.append(_unexplained_words(grammar))
        for table in filter(None, (schema.table(table.name) for table in query.find_all(exp.Table))):
            for word in spelled[-1]:
                having[table.name, word].add(number)
        for test, column, condition in _tests_of_constants(query, schema):
            is_filter = not test.find_ancestor(exp.Not, exp.Or, exp.Case, exp.Except)
            if is_filter and column.kind is not ColumnKind.DATE and not _is_said(test.expression, grammar):
                needing[column.table, condition].add(number)
        if not is_sayable:
            unsayable.add(number)
    meanings: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (name, condition), users in needing.items():
        words = {word: text for number in sorted(users) for word, text in spelled[number].items()}
        uses = {
            word: count
            for word in words
            if (count := len(having[name, word] & users)) >= max(FEWEST_USES, len(users) / 2)
            and count >= _RELIABLE * len(having[name, word])
        }
        phrase = " ".join(words[word] for word, count in uses.items() if count == max(uses.values()))
        if phrase and users & unsayable:
            meanings[name, phrase].append(condition)
    # With two conditions for one word, either alone would be a wrong definition.
    terms = (Term(*place, conditions[0]) for place, conditions in meanings.items() if len(conditions) == 1)
    return [term for term in terms if (home := schema.table(term.table)) and not home.column(term.name)]


def name_terms(query: exp.Query, terms: Sequence[Term], schema: Schema) -> exp.Query:
    """The query, with the name of each of these terms in place of its condition."""
    query, names = query.copy(), {(term.table, term.condition): term.name for term in terms}
    for test, column, condition in list(_tests_of_constants(query, schema)):
        if name := names.get((column.table, condition)):
            test.replace(exp.column(name, test.this.args.get("table")).eq(exp.true()))
    return query


def spell_out(query: exp.Query, schema: Schema) -> exp.Query:
    """The query, with the definition of each term in place of its name, so that an engine can run it."""
    query, bindings = query.copy(), Bindings(schema)
    fields = [(node, bindings.field(node)) for node in query.find_all(exp.Column)]
    for node, field in fields:
        if field and field.column and field.column.definition:
            node.replace(expand_definition(field.column, field.source.node.alias_or_name))
    return query


def _tests_of_constants(query: exp.Query, schema: Schema) -> Iterator[tuple[exp.Binary, Column, str]]:
    """Each comparison of a column with a constant, that column, and the comparison as a definition."""
    bindings = Bindings(schema)
    for test in query.find_all(*_COMPARISONS):
        is_plain = isinstance(test.this, exp.Column) and isinstance(test.expression, exp.Literal)
        if is_plain and (field := bindings.field(test.this)) and (column := field.column):
            bare = type(test)(this=exp.column(column.name), expression=test.expression.copy())
            yield test, column, bare.sql("sqlite", identify=True)


def _is_said(constant: exp.Expr, grammar: SqlGrammar) -> bool:
    if constant.is_number:
        return float(constant.name) in {*grammar.values.number_spans.values(), *CONSTANTS.values()}
    words = [fold(word.text) for word in split_words(constant.name)]
    return set(words) <= set(map(fold, grammar.words))


def _unexplained_words(grammar: SqlGrammar) -> dict[str, str]:
    """By stem, those that name nothing in the database."""
    linked = {
        link.source - len(grammar.candidates) for link in grammar.links if link.kind.startswith("whole")
    }
    return {
        stem(word): word.lower()
        for at, word in enumerate(grammar.words)
        if word.isalpha() and at not in linked and word.lower() not in STOP_WORDS
        if split_name(word) == (word.lower(),) and not _QUERYING.fullmatch(word.lower())
    }
