"""What a database gives a synchronous grammar. `docs/data.md` lists the symbols with their forms."""

import inspect

from denota.core.lexicon import Entry, Outcome, Symbol
from denota.languages.sql.synthesis.survey import Survey
from denota.languages.sql.synthesis.symbols import absences, business, columns, tables, values
from denota.languages.sql.text import read_sql
from denota.linking.catalog import Catalog
from denota.worlds.database import Limits

SYMBOLS = {
    name: function
    for module in (tables, columns, values, business, absences)
    for name, function in inspect.getmembers(module, inspect.isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
}

_LIMITS = Limits(seconds=5, rows=20)
_FORMS = """
many name that what of owner goods shown label all key link target through unqualified unqualified_link
total counted uncounted raw own most least more less how do doing
did were passive event adjective feature marked yes no place bare start end"""


class SqlLexicon:
    forms = tuple(_FORMS.split())

    def __init__(self, catalog: Catalog) -> None:
        self._survey = Survey(catalog)

    def symbol(self, name: str) -> Symbol | None:
        if name not in SYMBOLS:
            return None
        _, *takes = (each.annotation for each in inspect.signature(SYMBOLS[name]).parameters.values())

        def entries(*given: object) -> list[Entry]:
            return list(SYMBOLS[name](self._survey, *given)) if all(map(isinstance, given, takes)) else []

        return Symbol(entries, [len(takes)])

    def run(self, code: str) -> Outcome:
        """`code` is in SQLite's dialect, and the program is in that of the source."""
        query, database = read_sql(code), self._survey.catalog.database
        has_joins = self._survey.joins.complete(query)
        text = database.write(query)
        rows, limit = database.run(text, _LIMITS).rows, query.args.get("limit")
        if limit and limit.expression.is_int and len(rows) < min(limit.expression.to_py(), _LIMITS.rows):
            rows = []  # Nobody asks for the top ten of three.
        return Outcome(text, rows, ("join",) if has_joins else ())
