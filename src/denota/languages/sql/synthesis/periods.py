"""The words for the periods that hold a given day."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from denota.linking.periods import MONTH_NAMES, calendar_period

_ORDINALS = ("first", "second", "third", "fourth")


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
    yield _named(
        calendar_period(day, "month")[:2], f"{month} {year}", f"{month} {year}", f"{month[:3]} {year}"
    )
    yield _named(
        calendar_period(day, "quarter")[:2],
        f"Q{quarter + 1} {year}",
        f"the {_ORDINALS[quarter]} quarter of {year}",
    )
    if day.day % 3 == 0:  # People ask for halves less often.
        yield _named(
            calendar_period(day, "half")[:2], f"H{half + 1} {year}", f"the {_ORDINALS[half]} half of {year}"
        )


def relative_periods(day: date) -> Iterator[Period]:
    """Periods that hold `day`, each with a `today` from which it has that name. Weeks start on Monday."""
    for unit in ("week", "month", "quarter", "year"):
        start, end, _ = calendar_period(day, unit)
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
