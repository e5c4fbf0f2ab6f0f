"""Stretches of time, each from its first day up to but not including `end`, which also suits timestamps."""

import calendar
import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

_ORDINALS = ("first", "second", "third", "fourth")
_MONTHS = "January February March April May June July August September October November December"
MONTH_NAMES = _MONTHS.split()  # Those of `calendar` change with the locale.


class Period(NamedTuple):
    words: tuple[str, ...]  # As they follow a verb: "in March 2024", "last week".
    bare: tuple[str, ...]  # As they stand before a noun, if they can: "March 2024".
    start: date
    end: date
    today: date | None = None


def calendar_periods(day: date) -> Iterator[Period]:
    """The month, the quarter and the half year of a day."""
    year, month, quarter, half = (
        day.year,
        MONTH_NAMES[day.month - 1],
        (day.month - 1) // 3,
        (day.month - 1) // 6,
    )
    yield _named(_months(day, 1), f"{month} {year}", f"{month} {year}", f"{month[:3]} {year}")
    yield _named(_months(day, 3), f"Q{quarter + 1} {year}", f"the {_ORDINALS[quarter]} quarter of {year}")
    if day.day % 3 == 0:  # People ask for halves less often.
        yield _named(_months(day, 6), f"H{half + 1} {year}", f"the {_ORDINALS[half]} half of {year}")


def relative_periods(day: date) -> Iterator[Period]:
    """Periods that hold `day`, each with a `today` from which it has that name. Weeks start on Monday."""
    monday = day - timedelta(day.weekday())
    units = {"week": (monday, monday + timedelta(7))}
    units |= {name: _months(day, size) for name, size in (("month", 1), ("quarter", 3), ("year", 12))}
    for unit, (start, end) in units.items():
        yield Period((f"this {unit}",), (f"this {unit}'s",), start, end, end - timedelta(1))
        later = end + timedelta(day.day % 7)
        yield Period((f"last {unit}",), (f"last {unit}'s",), start, end, later)
    tomorrow = day + timedelta(1)
    yield Period(("yesterday",), ("yesterday's",), day, tomorrow, tomorrow)
    yield Period(("today",), ("today's",), day, tomorrow, day)
    yield Period(("so far this year", "year to date"), ("YTD",), date(day.year, 1, 1), tomorrow, day)
    for days in (7, 30, 90):
        today = day + timedelta(day.day % days)
        words = (f"in the last {days} days", f"in the past {days} days")
        yield Period(words, (), today - timedelta(days - 1), today + timedelta(1), today)


def day_words(day: date) -> list[str]:
    month = MONTH_NAMES[day.month - 1]
    return [day.isoformat(), f"{month} {day.day}, {day.year}", f"{day.day} {month} {day.year}"]


def looks_dated(text: str) -> bool:
    """Whether text may hold a year or a date, in any format."""
    return bool(re.search(r"\b(1[5-9]|20)\d\d\b|\d[-/.]\w+[-/.]\d", text))


def _named(bounds: tuple[date, date], *names: str) -> Period:
    bare = tuple(name for name in names if not name.startswith("the "))
    return Period(tuple(f"in {name}" for name in names), bare, *bounds)


def _months(day: date, size: int) -> tuple[date, date]:
    first = (day.month - 1) // size * size + 1
    last = first + size - 1
    return date(day.year, first, 1), date(day.year, last, calendar.monthrange(day.year, last)[1]) + timedelta(
        1
    )
