"""Terms such as revenue = price * quantity, which a parser treats as columns and a query spells out.

A definition is SQL about one row of one table, written as for SQLite whatever the engine. It may use
other definitions, which are put in its place when it is read, so that what is kept names only stored columns.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from sqlglot import exp, parse
from sqlglot.errors import SqlglotError

from denota.core.errors import ProgramError, did_you_mean
from denota.worlds.schema import Column, ColumnKind, Table

MOST_NODES = 2_000  # In one definition, with those that it uses put in.
MOST_DEPTH = 60

_SIGNS = {"×": "*", "÷": "/", "−": "-", "≥": ">=", "≤": "<=", "≠": "<>"}
_TEXT_MAKERS = (
    exp.DPipe,
    exp.Concat,
    exp.Upper,
    exp.Lower,
    exp.Trim,
    exp.Substring,
    exp.Replace,
    exp.TimeToStr,
)


def expand_definition(column: Column, alias: str | None) -> exp.Expression:
    """The SQL for a defined term, in brackets, with its columns taken from the table called `alias`.

    >>> expand_definition(Column("sale", "revenue", definition="price * quantity"), "s").sql()
    '(s.price * s.quantity)'
    """
    tree = _parse(column.definition or "").copy()
    for stored in tree.find_all(exp.Column) if alias else ():
        stored.set("table", exp.to_identifier(alias))
    return exp.Paren(this=tree)


def define(table: Table, name: str, texts: Mapping[str, str]) -> Column:
    """The column for the term `name`, given the text of each of the table's terms."""
    tree = _resolve(table, [name], texts)
    for division in list(tree.find_all(exp.Div)):  # Nobody who defines a margin means whole numbers.
        division.set("this", exp.cast(division.this, "double", copy=False))
    return Column(
        table.name, name, _kind(tree, table), definition=tree.sql("sqlite", identify=True, comments=False)
    )


@lru_cache(maxsize=1024)
def _parse(text: str) -> exp.Expression:
    pieces = text.split("'")  # Every other piece is inside a string.
    pieces[::2] = [piece.translate(str.maketrans(_SIGNS)) for piece in pieces[::2]]
    try:
        trees = parse("'".join(pieces), "sqlite")
    except (SqlglotError, RecursionError) as error:
        raise ProgramError(f"{text[:200]!r} cannot be read as SQL.") from error
    if len(trees) != 1 or not isinstance(trees[0], exp.Condition):
        raise ProgramError(f"{text[:200]!r} is not one formula or condition, such as price * quantity.")
    assert isinstance(trees[0], exp.Expression)
    return trees[0]


def _resolve(table: Table, chain: Sequence[str], texts: Mapping[str, str]) -> exp.Expression:
    """The last term of `chain`, over stored columns. The terms before it are those that led to it."""
    tree = exp.Paren(this=_parse(texts[chain[-1]]).copy())
    totals = [node for node in tree.find_all(exp.AggFunc) if not node.expressions]  # MAX(a, b) is of one row.
    if totals or tree.find(exp.Query, exp.Window, exp.Star, exp.Placeholder, exp.Parameter):
        raise ProgramError(
            "A definition is about one row, so it cannot hold a total or a query. A question can total it."
        )
    _check_size(tree)
    terms = {term.lower(): term for term in texts}
    for used in list(tree.find_all(exp.Column)):
        if used.table and used.table.lower() != table.name.lower():
            raise ProgramError(
                f"A definition can use only the columns of {table.name}, and not those of {used.table}."
            )
        if stored := table.column(used.name):
            used.replace(exp.column(stored.name))
        elif (term := terms.get(used.name.lower())) is None:
            hint = did_you_mean(used.name, [*(column.name for column in table.columns), *texts])
            hint = hint or " Text goes in 'single quotes', and a hidden column cannot be used."
            raise ProgramError(f"{table.name} has no column {used.name!r}.{hint}")
        elif term in chain or len(chain) > 20:
            raise ProgramError(f"Definitions go in a circle, or over 20 deep: {', '.join([*chain, term])}.")
        else:
            used.replace(exp.Paren(this=_resolve(table, [*chain, term], texts)))
        _check_size(tree)
    resolved: exp.Expression = tree.this.pop()
    return resolved


def _check_size(tree: exp.Expression) -> None:
    if any(count > MOST_NODES or node.depth > MOST_DEPTH for count, node in enumerate(tree.walk())):
        raise ProgramError(f"A definition may have at most {MOST_NODES:,} parts, nested {MOST_DEPTH} deep.")


def _kind(tree: exp.Expression, table: Table) -> ColumnKind:
    match tree:
        case exp.Predicate() | exp.Connector() | exp.Not() | exp.Boolean():
            return ColumnKind.BOOLEAN
        case exp.Column() if stored := table.column(tree.name):
            return stored.kind
        case exp.Paren() | exp.Coalesce() | exp.Nullif() | exp.Max() | exp.Min() | exp.Escape():
            return _kind(tree.this, table)
        case exp.Case():
            return _kind(tree.args["ifs"][0], table)
        case exp.If():
            return _kind(tree.args["true"], table)
        case exp.Date() | exp.Datetime():
            return ColumnKind.DATE
        case exp.Cast() if tree.to.is_type(*exp.DataType.TEXT_TYPES):
            return ColumnKind.TEXT
    return ColumnKind.TEXT if tree.is_string or isinstance(tree, _TEXT_MAKERS) else ColumnKind.NUMBER
