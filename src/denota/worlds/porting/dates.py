"""SQLite's date functions, which take a date, any number of modifiers, and give back text.

Where every argument is a constant, SQLite itself works out the answer. That is exact, and leaves a plain
literal that the engine can look up in an index.
"""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing

from sqlglot import exp

from denota.worlds.porting.target import DATES, NUMBERS, Kind, Target, kind_of, literal, typed

DATE_FUNCTIONS = {"DATE", "DATETIME", "TIME", "JULIANDAY", "UNIXEPOCH", "STRFTIME"}

_JULIAN_DAY_OF_1970 = 2440587.5
_UNIT = " +(second|minute|hour|day|month|year)s?"
_SHARED_FIELDS = {f"%{letter}": f"%{letter}" for letter in "YmdHMSj"}
_FIELDS = {
    "duckdb": _SHARED_FIELDS,
    "postgres": {"%Y": "YYYY", "%m": "MM", "%d": "DD", "%H": "HH24", "%M": "MI", "%S": "SS", "%j": "DDD"},
    "mysql": _SHARED_FIELDS | {"%M": "%i"},
}


def port_date_call(name: str, arguments: Sequence[exp.Expr], target: Target) -> exp.Expr:
    """One of the `DATE_FUNCTIONS`, given arguments that are already ported."""
    if all(argument.is_string or argument.is_number for argument in arguments):
        call = exp.Anonymous(this=name, expressions=[argument.copy() for argument in arguments])
        with closing(sqlite3.connect(":memory:")) as connection:
            try:
                return literal(connection.execute(f"SELECT {call.sql('sqlite')}").fetchone()[0])
            except sqlite3.Error as error:
                raise target.unsupported(name) from error
    pattern, (value, *modifiers) = (arguments[0], arguments[1:]) if name == "STRFTIME" else (None, arguments)
    if pattern and not pattern.is_string:
        raise target.unsupported("STRFTIME with a computed format")
    moment = _moment(value, modifiers, target)
    match name:
        case "DATE":
            return moment if kind_of(moment) is Kind.DATE else target.spell("date", Kind.DATE, moment)
        case "DATETIME":
            return _format(moment, "%Y-%m-%d %H:%M:%S", target)
        case "TIME":
            return _format(moment, "%H:%M:%S", target)
        case "JULIANDAY":
            seconds = target.spell("seconds since 1970", Kind.REAL, moment)
            return target.fill("({0} / 86400 + {1})", Kind.REAL, seconds, literal(_JULIAN_DAY_OF_1970))
        case "UNIXEPOCH":
            return target.as_number(_format(moment, "%s", target))
    return _format(moment, pattern.name if pattern else "", target)


def _moment(value: exp.Expr, modifiers: list[exp.Expr], target: Target) -> exp.Expr:
    if modifiers and modifiers[0].name == "unixepoch":
        start = target.spell("timestamp", Kind.TIMESTAMP, literal("1970-01-01"))
        moment, modifiers = _add(start, target.as_integer(value), "SECOND", target), modifiers[1:]
    elif kind_of(value) in NUMBERS:
        raise target.unsupported("Reading a number as a Julian day")
    elif kind_of(value) in DATES:
        moment = value
    else:
        value = port_date_call("DATETIME", [value], target) if value.is_string else value  # It may be 'now'.
        moment = target.spell("timestamp in text", Kind.TIMESTAMP, target.as_text(value))
    for modifier in modifiers:
        moment = _modify(moment, modifier, target)
    return moment


def _modify(moment: exp.Expr, modifier: exp.Expr, target: Target) -> exp.Expr:
    def days(template: str, field: str) -> exp.Expr:
        return target.fill(template, Kind.INTEGER, target.spell(field, Kind.INTEGER, moment))

    words = modifier.name.strip().lower() if modifier.is_string else ""
    if start := re.fullmatch("start of (day|month|year)", words):
        day = target.spell("date", Kind.DATE, moment)
        return day if start[1] == "day" else _add(day, days("(1 - {0})", f"day of {start[1]}"), "DAY", target)
    if weekday := re.fullmatch("weekday ([0-6])", words):
        ahead = days(f"(({int(weekday[1]) + 7} - {{0}}) % 7)", "days since sunday")
        return _add(moment, ahead, "DAY", target)
    if shift := re.fullmatch(f"([-+]?[0-9]{{1,9}}){_UNIT}", words):
        amount, unit = literal(int(shift[1])), shift[2].upper()
    elif isinstance(modifier, exp.DPipe) and (shift := re.fullmatch(_UNIT, modifier.expression.name.lower())):
        amount, unit = target.as_integer(modifier.this), shift[1].upper()  # As in `n || ' days'`.
    else:
        raise target.unsupported(f"The date modifier {words!r}" if words else "This computed date modifier")
    if unit not in ("MONTH", "YEAR"):
        return _add(moment, amount, unit, target)
    # A month after 31 January is 3 March in SQLite. Other engines stop at the end of February.
    first = _add(moment, days("(1 - {0})", "day of month"), "DAY", target)
    return _add(_add(first, amount, unit, target), days("({0} - 1)", "day of month"), "DAY", target)


def _add(moment: exp.Expr, amount: exp.Expr, unit: str, target: Target) -> exp.Expr:
    return target.spell("add interval", Kind.TIMESTAMP, moment, amount, unit)


def _format(moment: exp.Expr, pattern: str, target: Target) -> exp.Expr:
    """Runs of plain fields and punctuation go to the engine's own function. The rest is joined on."""
    fields = _FIELDS[target.dialect]
    pieces = []
    for run, field, text in re.findall(r"(%[YmdHMSj](?:%[YmdHMSj]|[-/:. ])*)|(%.?)|([^%]+)", pattern):
        if run:
            respelled = literal(re.sub("%.", lambda found: fields[found[0]], run))
            pieces.append(target.spell("format date", Kind.TEXT, moment, respelled))
        else:
            pieces.append(literal(text) if text else _computed_field(moment, field, target))
    template = ", ".join(f"{{{at}}}" for at in range(len(pieces)))
    if len(pieces) > 1:
        template = f"CONCAT({template})" if target.dialect == "mysql" else f"({template.replace(',', ' ||')})"
    joined = target.fill(template or "''", Kind.TEXT, *pieces)
    joined.meta["exact"] = True  # Every collation puts digits in the same order.
    return typed(joined, Kind.DIGITS) if re.fullmatch(r"(%[YmdHMSjwWs]){1,4}", pattern) else joined


def _computed_field(moment: exp.Expr, field: str, target: Target) -> exp.Expr:
    weekday = target.spell("days since sunday", Kind.INTEGER, moment)
    match field:
        case "%%":
            return literal("%")
        case "%w":
            return target.as_text(weekday)
        case "%s":
            return target.as_text(target.as_integer(target.spell("seconds since 1970", Kind.REAL, moment)))
        case "%W":  # Week 1 starts on the year's first Monday.
            day = target.spell("day of year", Kind.INTEGER, moment)
            days = target.fill("({0} + 6 - ({1} + 6) % 7)", Kind.INTEGER, day, weekday)
            week = target.as_text(target.spell("quotient", Kind.INTEGER, days, 7))
            return target.fill("LPAD({0}, 2, '0')", Kind.TEXT, week)
    raise target.unsupported(f"The date format {field!r}")
