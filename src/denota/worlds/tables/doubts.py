"""Refuses to sort or sum a column of numbers or dates that had to be kept as text.

As text, 9 is more than 10, and DuckDB would say so without complaint. Showing, counting, grouping and
matching such a column are all still right, and a query that casts it has said what it means.
"""

from collections.abc import Iterator, Mapping

import sqlglot
from sqlglot import exp

from denota.core.errors import ProgramError

_NEEDS_VALUES = (
    *(exp.Ordered, exp.Min, exp.Max, exp.Sum, exp.Avg, exp.Median, exp.ArgMax, exp.ArgMin),
    *(exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between, exp.Add, exp.Sub, exp.Mul, exp.Div),
    *(exp.Year, exp.Month, exp.Day, exp.Extract, exp.Date, exp.TimeToStr, exp.TsOrDsToTimestamp),
)


def check_doubts(query: str | exp.Expr, doubts: Mapping[tuple[str, str], str]) -> None:
    """`doubts` gives the reason for each table and column, named in lower case."""
    if not doubts:
        return
    try:
        query = sqlglot.parse_one(query, "duckdb") if isinstance(query, str) else query
    except (sqlglot.errors.SqlglotError, RecursionError):
        return  # DuckDB knows more syntax than the parser does.
    tables = {(table.alias_or_name.lower(), table.name.lower()) for table in query.find_all(exp.Table)}
    for column in _valued_columns(query):
        named = {table for alias, table in tables if alias == column.table.lower()}
        for table in named or {table for _, table in tables}:
            if doubt := doubts.get((table, column.name.lower())):
                raise ProgramError(
                    f"The column {column.name!r} cannot be sorted, compared or summed: {doubt}."
                )


def _valued_columns(query: exp.Expr) -> Iterator[exp.Column]:
    """The columns whose order or size the query depends on, seen through aliases and positions."""
    aliases = {alias.alias.lower(): alias.this for alias in query.find_all(exp.Alias)}
    for use in query.find_all(*_NEEDS_VALUES):
        operand: exp.Expr
        for operand in use.iter_expressions():
            if isinstance(operand, exp.Distinct) and operand.expressions:
                operand = operand.expressions[0]
            if isinstance(use, exp.Ordered) and operand.is_int and (select := use.parent_select):
                position = int(operand.name)
                operand = next(iter(select.selects[position - 1 : position]), operand).unalias()
            operand = operand.unnest()
            if isinstance(operand, exp.Column):
                operand = aliases.get(operand.name.lower(), operand)
            if isinstance(operand, exp.Column):
                yield operand
