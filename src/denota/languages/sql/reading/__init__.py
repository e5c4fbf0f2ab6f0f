"""A query as one plain sentence, so that someone who reads no SQL can check an answer.

The sentence leaves out nothing that changes which rows come back: each filter, grouping, order and limit
is said, and so is each join that does not follow a key. What has no plain wording is quoted as SQL.
"""

from sqlglot import exp

from denota.languages.sql.binding import Bindings
from denota.languages.sql.reading.queries import read_query
from denota.languages.sql.reading.restating import restate
from denota.languages.sql.reading.wording import as_sentence, as_sql
from denota.worlds.schema import Schema

__all__ = ["describe_query"]


def describe_query(query: exp.Query, schema: Schema) -> str:
    """What a query returns, in English.

    >>> from denota.languages.sql.text import read_sql
    >>> from denota.worlds.schema import Column, Table
    >>> schema = Schema((Table("customers", (Column("customers", "city"),)),))
    >>> describe_query(read_sql("SELECT COUNT(*) FROM customers WHERE city = 'Cork'"), schema)
    "The number of customers whose city is 'Cork'."
    """
    try:
        return as_sentence(read_query(restate(query), Bindings(schema)))
    except RecursionError:  # A chain of hundreds of operators, which no sentence would make plain.
        return as_sentence(f"the result of {as_sql(query)}")
