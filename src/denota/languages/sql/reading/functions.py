"""Calls of functions in words. One with no wording here is read as "the NAME of its arguments"."""

import re
from collections.abc import Callable

from sqlglot import exp

from denota.languages.sql.reading.wording import as_sql, words

# Functions by the names of their arguments. The first wording that uses exactly those given is taken.
_FUNCTIONS: dict[type, tuple[str, ...]] = {
    exp.Lower: ("{this} in lower case",),
    exp.Upper: ("{this} in upper case",),
    exp.Trim: ("{this} without outer spaces",),
    exp.Abs: ("the absolute value of {this}",),
    exp.Sqrt: ("the square root of {this}",),
    exp.Floor: ("{this} rounded down",),
    exp.Ceil: ("{this} rounded up",),
    exp.Round: ("{this} rounded", "{this} rounded to {decimals} decimals"),
    exp.Coalesce: ("{this} (or {expressions} if missing)",),
    exp.Nullif: ("{this} (missing if it is {expression})",),
    exp.Greatest: ("the greatest of {this} and {expressions}",),
    exp.Least: ("the least of {this} and {expressions}",),
    exp.Replace: ("{this} with {expression} replaced by {replacement}",),
    exp.StrPosition: ("the position of {substr} in {this}",),
    exp.Substring: (
        "{this} from position {start}",
        "the {length} characters of {this} from position {start}",
    ),
    exp.GroupConcat: (
        "the list of {this} in each row",
        "the list of {this} in each row (split by {separator})",
    ),
    exp.Neg: ("minus {this}",),
    exp.Collate: ("{this} under the collation {expression}",),
    exp.CurrentDate: ("today",),
    exp.CurrentTimestamp: ("now",),
    exp.RowNumber: ("the position",),
    exp.Rank: ("the rank",),
    exp.DenseRank: ("the rank without gaps",),
    exp.Lag: ("{this} of the row before", "{this} from {offset} rows before"),
    exp.Lead: ("{this} of the row after", "{this} from {offset} rows after"),
    exp.Rand: ("a random number",),
    exp.Interval: ("{this} {unit}",),
    exp.Extract: ("the {this} of {expression}",),
    exp.Any: ("any of {this}",),
    exp.All: ("all of {this}",),
}
_DATE_PARTS = {
    "%Y": "year",
    "%m": "month number",
    "%d": "day of the month",
    "%H": "hour",
    "%M": "minute",
    "%w": "day of the week",
    "%W": "week of the year",
    "%j": "day of the year",
    "%Y-%m": "month",
    "%Y-%W": "week",
    "%Y-%m-%d": "day",
}
_SHIFT = re.compile(r"([+-]?)(\d+) (year|month|day|hour|minute|second)s?")

Say = Callable[[exp.Expr], str]


def read_function(node: exp.Expr, say: Say) -> str:
    """A phrase for a call, given a way to say its arguments."""
    if isinstance(node, exp.TimeToStr) and node.text("format") in _DATE_PARTS:
        return f"the {_DATE_PARTS[node.text('format')]} of {_moment([node.this], 'today', say)}"
    if isinstance(node, exp.Cast):
        whole = node.to.is_type(*exp.DataType.INTEGER_TYPES)
        return f"{say(node.this)} as {'a whole number' if whole else words(node.to.sql())}"
    if isinstance(node, exp.Round) and (places := node.text("decimals")).isdecimal():
        rounding = {"0": "a whole number", "1": "1 decimal"}.get(places, f"{places} decimals")
        return f"{say(node.this)} (rounded to {rounding})"
    if isinstance(node, exp.Date) and len(list(node.iter_expressions())) == 1 and not node.this.is_string:
        return f"the day of {say(node.this)}"
    match called(node):
        case "date" if node.expressions:
            phrase = _moment(node.expressions, "today", say)
            return phrase if node.expressions[0].is_string else f"the day of {phrase}"
        case "datetime" if node.expressions:
            return _moment(node.expressions, "now", say)
        case "julianday" if node.expressions:
            return f"the day number of {_moment(node.expressions, 'now', say)}"
    given = {
        name: value if isinstance(value, list) else [value]
        for name, value in node.args.items()
        if value and isinstance(value, exp.Expr | list)
    }
    for wording in _FUNCTIONS.get(type(node), ()):
        if wording.count("{") == len(given) and all(f"{{{name}}}" in wording for name in given):
            return wording.format_map({name: ", ".join(map(say, nodes)) for name, nodes in given.items()})
    arguments = [argument for nodes in given.values() for argument in nodes]
    plain = arguments and all(isinstance(argument, exp.Expr) for argument in arguments)
    if not isinstance(node, exp.Func) or isinstance(node, exp.Binary) or not plain:
        return as_sql(node)
    listed = ", ".join(map(say, arguments))
    return (
        f"the {words(called(node) or node.sql_name())} of {listed if len(arguments) == 1 else f'({listed})'}"
    )


def read_days_between(start: object, end: object, say: Say) -> str | None:
    """SQLite's way to subtract dates."""
    calls = [
        n for n in (start, end) if isinstance(n, exp.Anonymous) and called(n) == "julianday" and n.expressions
    ]
    moments = [_moment(call.expressions, "now", say) for call in calls]
    return f"the number of days from {moments[0]} to {moments[1]}" if len(calls) == 2 else None


def called(node: object) -> str:
    """The name of a function that sqlglot has no class for."""
    return node.name.lower() if isinstance(node, exp.Anonymous) else ""


def _moment(arguments: list[exp.Expr], present: str, say: Say) -> str:
    """A date with SQLite's modifiers: "30 days before today"."""
    phrase = say(arguments[0])
    phrase = present if phrase == "'now'" else phrase
    for modifier in arguments[1:]:
        text = modifier.name if modifier.is_string else ""
        if shift := _SHIFT.fullmatch(text):
            unit = shift[3] + ("" if shift[2] == "1" else "s")
            phrase = f"{shift[2]} {unit} {'before' if shift[1] == '-' else 'after'} {phrase}"
        elif text in ("start of year", "start of month", "start of day"):
            phrase = f"the start of the {text.split()[-1]} of {phrase}"
        else:
            phrase = f"{phrase} moved by {say(modifier)}"
    return phrase
