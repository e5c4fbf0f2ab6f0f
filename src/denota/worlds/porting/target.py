"""The engine that a query is ported to: how it spells each operation, and converts between types."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from sqlglot import exp

from denota.core.errors import LimitError, ProgramError
from denota.worlds.guard import MAX_QUERY_LENGTH
from denota.worlds.schema import Column, ColumnKind


class Kind(Enum):
    """As much of an expression's type as the rewriting needs."""

    NULL = auto()
    BOOLEAN = auto()
    INTEGER = auto()
    REAL = auto()
    TEXT = auto()
    DIGITS = auto()  # Text that is sure to be a whole number, such as the year of a date.
    DATE = auto()
    TIMESTAMP = auto()
    OTHER = auto()


NUMBERS = {Kind.BOOLEAN, Kind.INTEGER, Kind.REAL}
TEXTS = {Kind.TEXT, Kind.DIGITS}
DATES = {Kind.DATE, Kind.TIMESTAMP}

_DIALECTS = ("duckdb", "postgres", "mysql")
_LEADING_NUMBER = r"'^ *[-+]?[0-9]*[.]?[0-9]+(?:[eE][-+]?[0-9]+)?'"
_LEADING_DATE = r"'^[0-9]{{4}}-[01][0-9]-[0-3][0-9](?:[ T][0-9:.]+)?'"

# Each operation in DuckDB, PostgreSQL and MySQL, or one spelling for all three.
_SPELLINGS: dict[str, str | tuple[str, str, str]] = {
    "text": ("CAST({0} AS TEXT)", "CAST({0} AS TEXT)", "CAST({0} AS CHAR)"),
    "real": ("CAST({0} AS DOUBLE)", "CAST({0} AS DOUBLE PRECISION)", "CAST({0} AS DOUBLE)"),
    "integer": ("CAST({0} AS BIGINT)", "CAST({0} AS BIGINT)", "CAST({0} AS SIGNED)"),
    "small integer": ("CAST({0} AS INT)", "CAST({0} AS INT)", "{0}"),
    "truncate": ("TRUNC({0})", "TRUNC({0})", "TRUNCATE({0}, 0)"),
    "number in text": (  # Text that does not start with a number counts as 0.
        f"COALESCE(TRY_CAST(REGEXP_EXTRACT({{0}}, {_LEADING_NUMBER}) AS DOUBLE), 0 * LENGTH({{0}}))",
        f"COALESCE(CAST(SUBSTRING({{0}} FROM {_LEADING_NUMBER}) AS DOUBLE PRECISION), 0 * LENGTH({{0}}))",
        "CAST({0} AS DOUBLE)",
    ),
    "quotient": ("({0} // NULLIF({1}, 0))", "DIV({0}, NULLIF({1}, 0))", "({0} DIV {1})"),
    "round": (  # A half goes away from zero, judged on the decimal digits.
        "CAST(ROUND(CAST({0} AS DECIMAL(38, 12)), {1}) AS DOUBLE)",
        "ROUND(CAST({0} AS NUMERIC), {1})",
        "ROUND(CAST({0} AS DECIMAL(65, 12)), {1})",
    ),
    "position": ("STRPOS({0}, {1})", "STRPOS({0}, {1})", "INSTR({0}, {1})"),
    "ending": "RIGHT({0}, {1})",
    "like": (
        "({0} ILIKE {1})",
        "({0} ILIKE {1})",
        "(LOWER({0}) LIKE LOWER({1}) COLLATE {collation})",  # Its own LIKE ignores accents too.
    ),
    "like with escape": (
        "({0} ILIKE {1} ESCAPE {2})",
        "({0} ILIKE {1} ESCAPE {2})",
        "(LOWER({0}) LIKE LOWER({1}) COLLATE {collation} ESCAPE {2})",
    ),
    "exact text": ("{0}", "({0} COLLATE {collation})", "(CAST({0} AS CHAR) COLLATE {collation})"),
    "exact literal": ("{0}", "({0} COLLATE {collation})", "{0} COLLATE {collation}"),
    "from any row": ("FIRST({0})", "(ARRAY_AGG({0}))[1]", "{0}"),
    "from the first row": (  # {1} is a sort key and its direction.
        "FIRST({0} ORDER BY {1})",
        "(ARRAY_AGG({0} ORDER BY {1}))[1]",
        "NULLIF(SUBSTRING_INDEX(GROUP_CONCAT(IFNULL({0}, '\x1e') ORDER BY {1} SEPARATOR '\x1f'), '\x1f', 1),"
        " '\x1e')",
    ),
    "date": "CAST({0} AS DATE)",
    "timestamp": ("CAST({0} AS TIMESTAMP)", "CAST({0} AS TIMESTAMP)", "CAST({0} AS DATETIME)"),
    "timestamp in text": (
        "TRY_CAST({0} AS TIMESTAMP)",
        f"CAST(SUBSTRING({{0}} FROM {_LEADING_DATE}) AS TIMESTAMP)",
        "CAST({0} AS DATETIME)",
    ),
    "add interval": (
        "({0} + INTERVAL ({1}) {2})",
        "({0} + {1} * INTERVAL '1 {2}')",
        "({0} + INTERVAL {1} {2})",
    ),
    "format date": ("STRFTIME({0}, {1})", "TO_CHAR({0}, {1})", "DATE_FORMAT({0}, {1})"),
    "day of month": ("DAY({0})", "CAST(EXTRACT(DAY FROM {0}) AS INT)", "DAY({0})"),
    "day of year": ("DAYOFYEAR({0})", "CAST(EXTRACT(DOY FROM {0}) AS INT)", "DAYOFYEAR({0})"),
    "days since sunday": ("DAYOFWEEK({0})", "CAST(EXTRACT(DOW FROM {0}) AS INT)", "(DAYOFWEEK({0}) - 1)"),
    "seconds since 1970": (
        "EPOCH({0})",
        "CAST(EXTRACT(EPOCH FROM {0}) AS DOUBLE PRECISION)",
        "(TIMESTAMPDIFF(MICROSECOND, '1970-01-01', {0}) / 1e6)",
    ),
}


def kind_of(node: exp.Expr) -> Kind:
    kind: Kind = node.meta.get("kind", Kind.OTHER)
    return kind


def typed(node: exp.Expr, kind: Kind) -> exp.Expr:
    node.meta["kind"] = kind
    return node


def literal(value: str | float | None) -> exp.Expr:
    kinds = {str: Kind.TEXT, int: Kind.INTEGER, float: Kind.REAL, type(None): Kind.NULL}
    return typed(exp.convert(value), kinds[type(value)])


def column_kind(column: Column) -> Kind:
    declared = column.declared_type.lower()
    match column.kind:
        case ColumnKind.NUMBER:
            return Kind.INTEGER if re.search("int|serial|year", declared) else Kind.REAL
        case ColumnKind.DATE if declared == "date":
            return Kind.DATE
        case ColumnKind.DATE:
            return Kind.TIMESTAMP if "time" in declared else Kind.TEXT
    return Kind[column.kind.name]


@dataclass(frozen=True)
class Target:
    dialect: str
    collation: str = ""  # One that compares text by code point, where the engine's default may not.

    def spell(self, operation: str, kind: Kind, *operands: exp.Expr | str | int) -> exp.Expr:
        """A finished piece of SQL. Operands that are not trees are written as they are."""
        spellings = _SPELLINGS[operation]
        template = spellings if isinstance(spellings, str) else spellings[_DIALECTS.index(self.dialect)]
        return self.fill(template, kind, *operands)

    def fill(self, template: str, kind: Kind, *operands: exp.Expr | str | int) -> exp.Expr:
        if template == "{0}" and isinstance(operands[0], exp.Expr):
            return typed(operands[0], kind)
        text = template.format(*map(self._operand, operands), collation=self.collation)
        if len(text) > MAX_QUERY_LENGTH:  # Some spellings repeat an operand, which nesting multiplies.
            raise LimitError(f"In {self.dialect}, this query would pass {MAX_QUERY_LENGTH:,} characters.")
        return typed(exp.Var(this=text), kind)

    def _operand(self, operand: exp.Expr | str | int) -> str:
        if not isinstance(operand, exp.Expr):
            return str(operand)
        text = operand.sql(self.dialect, identify=True)
        return f"({text})" if isinstance(operand, exp.Binary | exp.Predicate | exp.Not) else text

    def unsupported(self, what: str) -> ProgramError:
        return ProgramError(f"{what} works on SQLite, but cannot be carried over to {self.dialect}.")

    def as_text(self, node: exp.Expr) -> exp.Expr:
        if kind_of(node) in TEXTS or kind_of(node) is Kind.NULL:
            return node
        if node.is_number:
            return literal(node.sql())
        return self.spell("text", Kind.TEXT, self.as_number(node) if kind_of(node) in NUMBERS else node)

    def as_number(self, node: exp.Expr) -> exp.Expr:
        match kind_of(node):
            case Kind.BOOLEAN:
                return self.spell("small integer", Kind.INTEGER, node)
            case Kind.DIGITS:
                return self.spell("integer", Kind.INTEGER, node)
            case Kind.TEXT if (number := number_in(node)) is not None:
                return literal(number)
            case Kind.TEXT | Kind.DATE | Kind.TIMESTAMP:
                return self.spell("number in text", Kind.REAL, self.as_text(node))
        return node

    def as_integer(self, node: exp.Expr) -> exp.Expr:
        number = self.as_number(node)
        if kind_of(number) in (Kind.INTEGER, Kind.NULL):
            return number
        return self.spell("integer", Kind.INTEGER, self.spell("truncate", Kind.REAL, number))

    def as_condition(self, node: exp.Expr) -> exp.Expr:
        if kind_of(node) in (Kind.BOOLEAN, Kind.NULL, Kind.OTHER):
            return node
        return self.fill("({0} <> 0)", Kind.BOOLEAN, self.as_number(node))

    def exact(self, node: exp.Expr) -> exp.Expr:
        """Text that sorts and compares by code point. Anything else is left alone."""
        if kind_of(node) is not Kind.TEXT or node.meta.get("exact"):
            return node
        marked = self.spell("exact literal" if node.is_string else "exact text", Kind.TEXT, node)
        marked.meta["exact"] = True
        return marked


def number_in(node: exp.Expr) -> float | None:
    """The number that a text literal spells, if it does."""
    if node.is_string and (found := re.fullmatch(r" *[-+]?[0-9]{1,18}(\.[0-9]+)? *", node.name)):
        return float(node.name) if found[1] else int(node.name)
    return None
