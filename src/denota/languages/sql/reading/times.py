"""Tests of dates as the calendar has them: "in January 2024" for two bounds, "on a Tuesday" for a number."""

from collections.abc import Sequence
from datetime import date, timedelta

from sqlglot import exp

from denota.languages.sql.reading.wording import listing, ordinal
from denota.linking.periods import MONTH_NAMES, calendar_period

_WEEKDAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_MONTHS_OF_A_YEAR = {f"{number:02}": name for number, name in enumerate(MONTH_NAMES, 1)}
_DAYS_OF_A_WEEK = {str(number): name for number, name in enumerate(_WEEKDAYS)}


def read_stretch(start: exp.Expr, end: exp.Expr) -> str | None:
    """The days from `start` up to, but not including, `end`, if both are plain dates.

    >>> read_stretch(exp.Literal.string("2024-07-01"), exp.Literal.string("2024-10-01"))
    'in the third quarter of 2024'
    """
    first, after = _day(start), _day(end)
    if not (first and after and first < after):
        return None
    last = after - timedelta(1)
    if first == last:
        return f"on '{first}'"
    if (first.day, after.day) != (1, 1):
        return f"from '{first}' to '{last}'"
    if (first.month, after.month) == (1, 1):
        return f"in {first.year}" if first.year == last.year else f"from {first.year} to {last.year}"
    if calendar_period(first, "quarter")[:2] == (first, after):
        return f"in the {ordinal(last.month // 3)} quarter of {first.year}"
    opening, closing = (f"{MONTH_NAMES[day.month - 1]} {day.year}" for day in (first, last))
    if opening == closing:
        return f"in {closing}"
    return f"from {opening.removesuffix(f' {last.year}')} to {closing}"


def read_recurring(part: exp.TimeToStr, members: Sequence[exp.Expr], as_number: bool) -> str | None:
    """Months of any year, or days of any week. STRFTIME gives text, which equals no number until cast."""
    names = {"%m": _MONTHS_OF_A_YEAR, "%w": _DAYS_OF_A_WEEK}.get(part.text("format"), {})
    if as_number:
        names = {str(int(key)): name for key, name in names.items()}
    said = [names.get(member.name, "") if as_number or member.is_string else "" for member in members]
    if not (said and all(said) and all(isinstance(member, exp.Literal) for member in members)):
        return None
    if said == list(_WEEKDAYS[1:6]):
        return "on a weekday"
    return f"{'in' if part.text('format') == '%m' else 'on a'} {listing(said, 'or')}"


def _day(node: exp.Expr) -> date | None:
    try:
        day = date.fromisoformat(node.name) if node.is_string else None
    except ValueError:
        return None
    return day if day and str(day) == node.name and day.year < date.max.year else None
