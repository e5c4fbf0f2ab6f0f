"""One expression at a time, its operands already ported and marked with their kinds.

SQLite converts between text, numbers and truth values wherever it needs to. Each rule here writes out
the conversion that SQLite would have made, and says what kind of value comes of it.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from sqlglot import exp

from denota.worlds.porting.dates import DATE_FUNCTIONS, port_date_call
from denota.worlds.porting.target import (
    DATES,
    NUMBERS,
    TEXTS,
    Kind,
    Target,
    kind_of,
    literal,
    number_in,
    typed,
)

_ORDERINGS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_EQUALITIES = (exp.EQ, exp.NEQ, exp.NullSafeEQ, exp.NullSafeNEQ, exp.In)
_TEXT_FUNCTIONS = (exp.DPipe, exp.Lower, exp.Upper, exp.Trim, exp.Replace)
_COUNTS = (exp.Rank, exp.DenseRank, exp.RowNumber, exp.Ntile)
_SAME_AS_OPERAND = (exp.Paren, exp.Alias, exp.Window, exp.Lag, exp.Lead, exp.FirstValue, exp.LastValue)


def port_expression(node: exp.Expr, target: Target) -> exp.Expr:
    """`node` itself, changed in place, or what should replace it."""
    if isinstance(node, exp.Window) and target.dialect == "mysql":
        convert(node.args.get("partition_by") or (), target.exact)
    if isinstance(node, _SAME_AS_OPERAND):
        return typed(node, kind_of(node.this))
    for rules in (_constant, _condition, _arithmetic, _text, _choice, _aggregate, _date):
        if (ported := rules(node, target)) is not None:
            return ported
    return node


def convert(nodes: Iterable[exp.Expr], conversion: Callable[[exp.Expr], exp.Expr]) -> list[exp.Expr]:
    """Replace each node, where it stands in its tree, with its conversion."""
    converted = []
    for node in list(nodes):
        new = conversion(node)
        if new is not node and isinstance(node.parent, exp.Select) and isinstance(node, exp.Column):
            node.replace(typed(exp.Alias(this=new, alias=node.this.copy()), kind_of(new)))  # Keep its name.
        elif new is not node:
            node.replace(new)
        converted.append(new)
    return converted


def unify(values: Sequence[exp.Expr], target: Target) -> Kind:
    """Give one type to values that may stand in for each other, such as the branches of a CASE."""
    kinds = set(map(kind_of, values)) - {Kind.NULL}
    if len(kinds) <= 1:
        return next(iter(kinds), Kind.NULL)
    if kinds <= NUMBERS:
        convert(values, target.as_number)
        return Kind.REAL if Kind.REAL in kinds else Kind.INTEGER
    if Kind.OTHER in kinds and not kinds & TEXTS:
        return Kind.OTHER
    convert(values, target.as_text)
    return Kind.TEXT


def branches(query: exp.Expr) -> list[exp.Select]:
    """The SELECTs that supply a query's rows."""
    if isinstance(query, exp.SetOperation):
        return branches(query.this) + branches(query.expression)
    return [query] if isinstance(query, exp.Select) else branches(query.this)


def _constant(node: exp.Expr, target: Target) -> exp.Expr | None:
    match node:
        case exp.Null():
            return typed(node, Kind.NULL)
        case exp.Boolean():
            return typed(node, Kind.BOOLEAN)
        case exp.Literal():
            return typed(node, Kind.TEXT if node.is_string else Kind.INTEGER if node.is_int else Kind.REAL)
    return None


def _condition(node: exp.Expr, target: Target) -> exp.Expr | None:
    if isinstance(node, exp.And | exp.Or | exp.Not | exp.Where | exp.Having):
        convert(node.iter_expressions(), target.as_condition)
    elif isinstance(node, _ORDERINGS + _EQUALITIES):
        sides: list[exp.Expr] = [side for side in node.iter_expressions() if side.arg_key != "query"]
        if query := node.args.get("query"):
            sides += [select.selects[0].unalias() for select in branches(query)]
        _compare(sides, isinstance(node, _ORDERINGS), target)
    elif isinstance(node, exp.Ordered):
        convert([node.this], target.exact)
    elif not isinstance(node, exp.Is | exp.Exists):
        return None
    return typed(node, Kind.BOOLEAN)


def _compare(sides: Sequence[exp.Expr], by_order: bool, target: Target) -> None:
    """Give the sides of a comparison one type. Changing a constant, not a column, keeps indexes of use."""
    kinds = set(map(kind_of, sides)) - {Kind.NULL}
    texts = [side for side in sides if kind_of(side) in TEXTS]
    if kinds & DATES:
        has_time = Kind.DATE not in kinds
        if kinds & NUMBERS or not all(_is_date_literal(text, has_time) for text in texts):
            convert(sides, target.as_text)
        return
    if kinds <= NUMBERS:
        sides = convert(sides, target.as_number) if len(kinds) > 1 else sides
    elif kinds & NUMBERS and texts:
        sides = convert(sides, target.as_number if _compares_as_numbers(sides) else target.as_text)
    elif texts and not (Kind.OTHER in kinds and all(text.is_string for text in texts) and by_order):
        sides = convert(sides, target.as_text)
    if any(side.meta.get("exact") for side in sides) or not set(map(kind_of, sides)) <= {*TEXTS, Kind.NULL}:
        return
    if by_order:
        convert(sides[:1], target.exact)
    elif target.dialect == "mysql":  # Two columns stay equal as the server sees it: its keys depend on that.
        convert([side for side in sides if side.is_string][:1], target.exact)


def _compares_as_numbers(sides: Sequence[exp.Expr]) -> bool:
    """SQLite turns a constant to the type of what it is compared with, if it can."""
    if any(side.is_string and number_in(side) is None for side in sides):
        return False
    numbers = [side for side in sides if kind_of(side) in NUMBERS]
    stored_text = any(kind_of(side) is Kind.TEXT and not side.is_string for side in sides)
    return not (stored_text and all(number.is_number for number in numbers))


def _is_date_literal(node: exp.Expr, may_have_time: bool) -> bool:
    time = r"( \d\d:\d\d(:\d\d(\.\d+)?)?)?" if may_have_time else ""
    if not (node.is_string and re.fullmatch(rf"\d{{4}}-\d\d-\d\d{time}", node.name)):
        return False
    try:
        return bool(datetime.fromisoformat(node.name))
    except ValueError:  # People end a range on 31 June, which is fine as text.
        return False


def _arithmetic(node: exp.Expr, target: Target) -> exp.Expr | None:
    match node:
        case exp.Add() | exp.Sub() | exp.Mul() | exp.Neg() | exp.Abs():
            operands = convert(node.iter_expressions(), target.as_number)
            whole = set(map(kind_of, operands)) == {Kind.INTEGER}
            if whole and isinstance(node, exp.Add | exp.Sub | exp.Mul) and target.dialect != "mysql":
                _widen(node, target)
            return typed(node, Kind.INTEGER if whole else Kind.REAL)
        case exp.Div():
            left, right = convert(node.iter_expressions(), target.as_number)
            if kind_of(left) is kind_of(right) is Kind.INTEGER:
                return target.spell("quotient", Kind.INTEGER, left, right)
            template = "({0} / {1})" if right.is_number and right.to_py() else "({0} / NULLIF({1}, 0))"
            return target.fill(template, Kind.REAL, target.spell("real", Kind.REAL, left), right)
        case exp.Mod():
            operands = convert(node.iter_expressions(), target.as_integer)
            return target.fill("({0} % NULLIF({1}, 0))", Kind.INTEGER, *operands)
        case exp.Round():
            places = node.args.get("decimals") or literal(0)
            return target.spell("round", Kind.REAL, target.as_number(node.this), places)
        case exp.Cast() if node.is_type(*exp.DataType.INTEGER_TYPES):
            return target.as_integer(node.this)
        case exp.Cast() if node.is_type(*exp.DataType.REAL_TYPES):
            return target.spell("real", Kind.REAL, target.as_number(node.this))
    return None


def _widen(node: exp.Expr, target: Target) -> None:
    """SQLite's integers have 64 bits. Elsewhere arithmetic overflows at the width of its operands."""
    operands = list(node.iter_expressions())
    if (named := node.find_ancestor(exp.With)) and named.recursive:
        return  # The columns of a recursive query must keep their types.
    if not any(
        isinstance(each.unnest(), exp.Add | exp.Sub | exp.Mul | exp.Sum | exp.Count) for each in operands
    ):
        convert(operands[:1], lambda first: target.spell("integer", Kind.INTEGER, first))


def _text(node: exp.Expr, target: Target) -> exp.Expr | None:
    match node:
        case exp.Like() if not isinstance(node.parent, exp.Escape):
            return _like(node, None, target)
        case exp.Escape() if isinstance(node.this, exp.Like):
            return _like(node.this, node.expression, target)
        case exp.Cast() if node.is_type(*exp.DataType.TEXT_TYPES):
            return target.as_text(node.this)
        case exp.Length():
            convert([node.this], target.as_text)
            return typed(node, Kind.INTEGER)
        case exp.StrPosition():
            text, part = target.as_text(node.this), target.as_text(node.args["substr"])
            return target.spell("position", Kind.INTEGER, text, target.exact(part))
        case exp.Substring():
            return _substring(node, target)
    if isinstance(node, _TEXT_FUNCTIONS):
        convert(node.iter_expressions(), target.as_text)
        return typed(node, Kind.TEXT)
    return None


def _substring(node: exp.Substring, target: Target) -> exp.Expr:
    text, start, length = target.as_text(node.this), node.args["start"], node.args.get("length")
    if not start.is_int:
        start = target.spell("small integer", Kind.INTEGER, start)
    elif start.to_py() < 0:  # It counts from the end.
        text, start = target.spell("ending", Kind.TEXT, text, -start.to_py()), literal(1)
    elif start.to_py() == 0:  # It starts one place before the text.
        start, length = literal(1), length and target.fill("{0} - 1", Kind.INTEGER, length)
    if length and not length.is_int:
        length = target.fill(
            "GREATEST({0}, 0)", Kind.INTEGER, target.spell("small integer", Kind.INTEGER, length)
        )
    return typed(exp.Substring(this=text, start=start, length=length), Kind.TEXT)


def _like(node: exp.Like, escape: exp.Expr | None, target: Target) -> exp.Expr:
    text, pattern = target.as_text(node.this), target.as_text(node.expression)
    if escape:
        test = target.spell("like with escape", Kind.BOOLEAN, text, pattern, escape)
    else:
        if target.dialect != "duckdb" and not (pattern.is_string and "\\" not in pattern.name):
            doubled = (pattern, literal("\\"), literal("\\\\"))  # Servers take a backslash for an escape.
            pattern = target.fill("REPLACE({0}, {1}, {2})", Kind.TEXT, *doubled)
        test = target.spell("like", Kind.BOOLEAN, text, pattern)
    return target.fill("(NOT {0})", Kind.BOOLEAN, test) if node.args.get("negate") else test


def _choice(node: exp.Expr, target: Target) -> exp.Expr | None:
    match node:
        case exp.Case():
            tests = [branch.this for branch in node.args["ifs"]]
            if node.this:
                _compare([node.this, *tests], False, target)
            else:
                convert(tests, target.as_condition)
            values = [*(branch.args["true"] for branch in node.args["ifs"]), node.args.get("default")]
        case exp.If() if node.arg_key != "ifs":
            convert([node.this], target.as_condition)
            values = [node.args["true"], node.args.get("false")]
        case exp.Nullif():
            if kind_of(node.this) in NUMBERS and node.expression.is_string:
                return node.this  # type: ignore[no-any-return]  # A number never equals text.
            _compare([node.this, node.expression], False, target)
            values = [node.this]
        case exp.Greatest() | exp.Least():
            kind = unify(list(node.iter_expressions()), target)
            operands = convert(node.iter_expressions(), target.exact)
            missing = " OR ".join(f"{{{at + 1}}} IS NULL" for at in range(len(operands)))
            return target.fill(f"CASE WHEN {missing} THEN NULL ELSE {{0}} END", kind, node, *operands)
        case exp.Coalesce():
            values = list(node.iter_expressions())
        case _:
            return None
    return typed(node, unify([value for value in values if value is not None], target))


def _aggregate(node: exp.Expr, target: Target) -> exp.Expr | None:
    if isinstance(node, _COUNTS):
        return typed(node, Kind.INTEGER)
    if not isinstance(node, exp.Count | exp.Sum | exp.Avg | exp.Min | exp.Max | exp.GroupConcat):
        return None
    distinct = isinstance(node.this, exp.Distinct)
    values = node.this.expressions if distinct else [node.this or exp.Star()]
    if isinstance(node, exp.Sum | exp.Avg) or (kind_of(values[0]) is Kind.BOOLEAN):
        values = convert(values, target.as_number)
    if isinstance(node, exp.GroupConcat):
        values = convert(values, target.as_text)
    if isinstance(node, exp.Min | exp.Max) or (distinct and target.dialect == "mysql"):
        values = convert(values, target.exact)
    kinds = {exp.Count: Kind.INTEGER, exp.Avg: Kind.REAL, exp.GroupConcat: Kind.TEXT}
    return typed(node, kinds.get(type(node), kind_of(values[0])))


def _date(node: exp.Expr, target: Target) -> exp.Expr | None:
    match node:
        case exp.TsOrDsToTimestamp():  # The parser wraps STRFTIME's argument in this.
            return node.this  # type: ignore[no-any-return]
        case exp.TimeToStr():
            return port_date_call("STRFTIME", [node.args["format"], node.this], target)
        case exp.Date():
            return port_date_call("DATE", list(node.iter_expressions()), target)
        case exp.CurrentDate():
            return port_date_call("DATE", [], target)
        case exp.CurrentTimestamp():
            return port_date_call("DATETIME", [], target)
        case exp.AtTimeZone() if node.this.is_string:  # And reads 'now' as the current time in UTC.
            return node.this  # type: ignore[no-any-return]
        case exp.Anonymous() if node.name.upper() in DATE_FUNCTIONS:
            return port_date_call(node.name.upper(), node.expressions, target)
    return None
