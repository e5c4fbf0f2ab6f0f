"""From the text of a query to its tree.

SQLite reads `"France"` as a column if there is one of that name, and as a string if there is not.
Benchmarks rely on this, so the tree of such a query depends on the schema.
"""

import logging

import sqlglot
from sqlglot import exp
from sqlglot.errors import ParseError, SqlglotError

from denota.core.errors import NotationError, ProgramError
from denota.languages.sql.binding import Bindings
from denota.worlds.schema import Schema

MAX_CHARACTERS = 1_000_000
ROW_IDS = frozenset({"rowid", "oid", "_rowid_"})

# sqlglot logs a warning for each statement that it cannot read. Here that is an error with its own message.
logging.getLogger("sqlglot").addHandler(logging.NullHandler())


def read_sql(text: str, schema: Schema | None = None, dialect: str = "sqlite") -> exp.Query:
    """The tree of one query. Whether its tables and columns exist is for the database to say.

    >>> read_sql("select name from pet;").sql()
    'SELECT name FROM pet'
    """
    statements = _read_statements(text, dialect)
    if not statements:
        raise ProgramError("The query is empty.")
    if len(statements) > 1:
        raise ProgramError(f"Expected one query, but found {len(statements)} statements.")
    query = statements[0]
    if not isinstance(query, exp.Query):
        raise ProgramError(f"Expected a SELECT query, but the text starts with {text.split()[0][:40]!r}.")
    if any(not select.expressions for select in query.find_all(exp.Select)):
        raise ProgramError("A SELECT lists nothing to select.")
    if schema is not None and dialect == "sqlite" and '"' in text:
        _restore_strings(query, text, schema)
    return query


def _read_statements(text: str, dialect: str) -> list[exp.Expr]:
    if len(text) > MAX_CHARACTERS:
        raise ProgramError(f"The query has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}.")
    try:
        statements = sqlglot.parse(text, dialect=dialect)
    except ParseError as error:
        raise _locate(error, text) from error
    except SqlglotError as error:
        raise ProgramError("Cannot read the query: a quote, comment or literal is left open.") from error
    return [s for s in statements if s is not None and not isinstance(s, exp.Semicolon)]


def _locate(error: ParseError, text: str) -> ProgramError:
    if isinstance(error.__cause__, RecursionError):
        return ProgramError("Cannot read the query: it is nested too deeply.")
    place = error.errors[0] if error.errors else {}
    if not (token := place.get("highlight")):
        return ProgramError(f"Cannot read the query: {error}")
    before = place["start_context"]
    offset = text.find(before + token + place["end_context"]) + len(before)
    return NotationError(f"Cannot read the query at {token[:40]!r}.", text, max(offset, 0))


def _restore_strings(query: exp.Query, text: str, schema: Schema) -> None:
    bindings = Bindings(schema)
    strings = [
        column
        for column in query.find_all(exp.Column)
        if (start := column.this.meta.get("start")) is not None
        and text[start] == '"'
        and not column.table
        and column.name.lower() not in ROW_IDS
        and isinstance(column.find_ancestor(exp.Query), exp.Select)  # Not the ORDER BY of a set operation.
        and bindings.resolve(column) is None
    ]
    for column in strings:
        column.replace(exp.Literal.string(column.name))
