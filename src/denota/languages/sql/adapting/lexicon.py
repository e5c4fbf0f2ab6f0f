"""Synthesis for the one database that a parser is adapted to.

It adds the rules of `loose.scfg`, the glossary's terms, and a name for each column that its values explain.
Programs are in SQLite's dialect and name the terms, as the parser does.
"""

import copy
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from sqlglot import exp

from denota.core.errors import LimitError, ProgramError
from denota.core.lexicon import PLAIN, Entry, Outcome, Symbol
from denota.languages.sql.adapting.terms import spell_out
from denota.languages.sql.language import SqlLanguage
from denota.languages.sql.reading.wording import table_noun
from denota.languages.sql.synthesis.entries import Spot, column_entry
from denota.languages.sql.synthesis.joins import Place
from denota.languages.sql.synthesis.lexicon import SqlLexicon
from denota.languages.sql.synthesis.profiles import ROWS_READ, Field, Role
from denota.languages.sql.synthesis.survey import Survey
from denota.languages.sql.synthesis.symbols.columns import column as any_column
from denota.languages.sql.text import read_sql
from denota.linking.catalog import Catalog
from denota.linking.words import split_name, stem
from denota.worlds.database import Limits
from denota.worlds.definitions import expand_definition
from denota.worlds.schema import Column, ColumnKind, Schema

LOOSE_RULES = Path(__file__).with_name("loose.scfg")

_LIMITS = Limits(seconds=2, rows=20)
_FEWEST_SHARED, _SHARE_HELD = 5, 0.9
_NOUN_WEIGHT = 6  # So that it is said twice as often as the column's own name.


class AdaptingLanguage(SqlLanguage):
    def __init__(self, deadline: float) -> None:
        """No query is run after `deadline`, a time of the monotonic clock."""
        self._deadline = deadline

    def lexicon(self, world: Catalog) -> SqlLexicon:
        explained = copy.copy(world)
        explained.schema = name_by_values(world)
        return _Lexicon(explained, self._deadline)


def name_by_values(catalog: Catalog) -> Schema:
    """The schema, in which a column that holds another table's names may be called by that table's name.

    Not if a key joins the two tables, since that name then has a meaning already.
    """
    schema, holders = catalog.schema, defaultdict(list)
    for table in schema.tables:
        noun = table_noun(table.name.rpartition(".")[2]).one
        own = {stem(word) for word in (*noun.split(), "name")}
        for column in table.columns:
            if set(map(stem, split_name(column.name))) <= own and catalog.values.is_unique(column):
                for cell in catalog.values.sample(column):
                    holders[cell].append((table.name, noun))
    joined = {frozenset((key.table, key.target)) for key in schema.foreign_keys}

    def explain(column: Column) -> Column:
        cells = [cell for cell in catalog.values.sample(column) if isinstance(cell, str)]
        counts = Counter(holder for cell in cells for holder in holders.get(cell, ()))
        nouns = [
            noun
            for (table, noun), count in counts.items()
            if count >= max(_FEWEST_SHARED, _SHARE_HELD * len(cells))
            and table != column.table
            and frozenset((table, column.table)) not in joined
        ]
        return (
            replace(column, synonyms=(*column.synonyms, *nouns * _NOUN_WEIGHT)) if len(nouns) == 1 else column
        )

    return replace(
        schema, tables=tuple(replace(t, columns=tuple(map(explain, t.columns))) for t in schema.tables)
    )


class _Lexicon(SqlLexicon):
    def __init__(self, catalog: Catalog, deadline: float) -> None:
        super().__init__(catalog)
        self._deadline = deadline

    def symbol(self, name: str) -> Symbol | None:
        usual, more = super().symbol(name), _SYMBOLS.get(name)
        if more is None:
            return usual

        def entries(place: Any) -> list[Entry]:
            own = more(self._survey, place) if isinstance(place, Place) else ()
            return [*(usual.entries(place) if usual else ()), *own]

        return Symbol(entries, [1])

    def run(self, code: str) -> Outcome:
        if time.monotonic() > self._deadline:
            raise LimitError("The time for synthesis is over.")
        query, catalog = read_sql(code), self._survey.catalog
        self._survey.joins.complete(query)
        rows = catalog.database.run(spell_out(query, catalog.schema), _LIMITS).rows
        return Outcome(query.sql("sqlite", identify=True), rows)


def _own_name(survey: Survey, place: Place) -> list[Entry]:
    names = place.profile.names
    return [column_entry(Spot(place, names[0]), survey.thesaurus)] if len(names) == 1 else []


def _sole_column(survey: Survey, place: Place) -> list[Entry]:
    names = Counter(field.words for profile in survey.profiles.values() for field in profile.fields)
    spots = ((entry, entry.subject) for entry in any_column(survey, place))
    return [entry for entry, spot in spots if isinstance(spot, Spot) and names[spot.field.words] == 1]


def _sole_measure(survey: Survey, place: Place) -> list[Entry]:
    measures = place.profile.with_role(Role.MEASURE)
    return [column_entry(Spot(place, measures[0]), survey.thesaurus)] if len(measures) == 1 else []


def _named_filter(survey: Survey, place: Place) -> Iterator[Entry]:
    for term in _terms(place, ColumnKind.BOOLEAN):
        code = place.code(Field(term, (), Role.FLAG, ()))
        yield Entry((place, term), {PLAIN: [" ".join(split_name(term.name)), *term.synonyms]}, {PLAIN: code})


def _defined_measure(survey: Survey, place: Place) -> Iterator[Entry]:
    for term in _terms(place, ColumnKind.NUMBER):
        query = exp.select(expand_definition(term, None)).from_(exp.table_(term.table)).limit(ROWS_READ)
        try:
            rows = survey.catalog.database.run(query, replace(_LIMITS, rows=ROWS_READ)).rows
        except (ProgramError, LimitError):
            continue
        cells = tuple(cell if isinstance(cell, int | float) else None for (cell,) in rows)
        if any(cells):
            field = Field(term, split_name(term.name), Role.MEASURE, cells)
            yield column_entry(Spot(place, field), survey.thesaurus, is_unrivalled=True)


def _terms(place: Place, kind: ColumnKind) -> list[Column]:
    return [column for column in place.profile.table.columns if column.definition and column.kind is kind]


_SYMBOLS: dict[str, Callable[[Survey, Place], Any]] = {
    "own_name": _own_name,
    "sole_column": _sole_column,
    "sole_measure": _sole_measure,
    "named_filter": _named_filter,
    "measure": _defined_measure,
    "amount": _defined_measure,
}
