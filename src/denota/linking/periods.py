"""Times as people write them: "March 2024", "Q2 2023", "last month", "the past 30 days", "on Mondays".

Date libraries read a phrase as one moment. A question means all of a stretch of time, so a period runs from
its first day up to, but not including, `end`. That also suits timestamps. Weeks start on Monday.
"""

import calendar
import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from denota.linking.numbers import read_number
from denota.linking.words import Word

MONTH_NAMES = (  # Those of `calendar` change with the locale.
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
    "November", "December",
)  # fmt: skip
_DAY_NAMES = ("sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday")
_MONTHS = {name.lower()[:cut]: n for n, name in enumerate(MONTH_NAMES, 1) for cut in (3, None)} | {"sept": 9}
_WEEKDAYS = {name: (n,) for n, name in enumerate(_DAY_NAMES)} | {
    "weekend": (0, 6),
    "weekday": (1, 2, 3, 4, 5),
}
_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_DAYS_IN = {"day": 1, "week": 7}
_STEPS = {"this": 0, "current": 0, "last": -1, "previous": -1, "prior": -1, "next": 1}
_NEAR_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_UNIT = "(day|week|month|quarter|year)s?"
_YEAR = r"([12]\d{3})"
_OPENINGS = re.compile(
    rf"\d|[qh]\d$|[ymq]td$|(?:{'|'.join((*_MONTHS, *_WEEKDAYS, *_STEPS, *_NEAR_DAYS))})s?$"
)
_OPENINGS_TOO = ("past", "so", "year", "month", "quarter", "a", "coming")
_JOINING = ("and", "or", "to", "vs", "versus", "through", "until", "-", "–", ",")
_BEFORE_A_MONTH = ("in", "for", "of", "from", "since", "before", "after", "during", "between")
_MAX_WORDS = 7


class Period(NamedTuple):
    start: date
    end: date
    relative: bool = False  # Whether it depends on today's date.

    @property
    def year(self) -> int | None:
        """The calendar year that it is, if it is one."""
        return self.start.year if self[:2] == calendar_period(self.start, "year")[:2] else None

    def __str__(self) -> str:
        last = self.end - timedelta(1)
        return str(last) if last == self.start else f"{self.start} to {last}"


class Recurring(NamedTuple):
    """Months of any year, counted from 1, or days of any week, counted from Sunday as 0."""

    part: str  # "month_of_year" or "weekday".
    numbers: tuple[int, ...]


def calendar_period(day: date, unit: str, steps: int = 0) -> Period:
    """The day, week, month, quarter, half or year that holds `day`, or the one so many `steps` later."""
    if days := _DAYS_IN.get(unit):
        start = day + timedelta(steps * days - day.weekday() % days)
        return Period(start, start + timedelta(days))
    size = _MONTHS_IN[unit]
    start = _shift(date(day.year, (day.month - 1) // size * size + 1, 1), unit, steps)
    return Period(start, _shift(start, unit, 1))


def read_period(text: str, today: date) -> Period | Recurring | None:
    """The period that the whole text names.

    >>> [str(read_period(text, date(2025, 6, 18))) for text in ("Q1 2024", "last month", "past 7 days")]
    ['2024-01-01 to 2024-03-31', '2025-05-01 to 2025-05-31', '2025-06-12 to 2025-06-18']
    """
    plain = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|,|(?<=[a-z])[.-]|\b(?:of|the)\b", " ", text.lower())
    plain = " ".join(plain.split())
    try:
        if relative := _read_relative(plain, today):
            return relative._replace(relative=True)
        return _read_day(plain) or _read_part_of_year(plain, today) or _read_recurring(plain)
    except (ValueError, OverflowError):  # Such as 30 February, or the last million years.
        return None


def find_periods(text: str, words: Sequence[Word], today: date) -> dict[tuple[int, int], Period | Recurring]:
    """Each period in a text, under the indices of its first and last word. None is part of another."""
    found: dict[tuple[int, int], Period | Recurring] = {}
    lowered, first = [word.text.lower() for word in words], 0
    while first < len(words):
        word = lowered[first]
        if _OPENINGS.match(word) or word in _OPENINGS_TOO or read_number(word) is not None:
            for last in reversed(range(first, min(first + _MAX_WORDS, len(words)))):
                ends_well = lowered[last].isalnum() and lowered[last] not in ("of", "the")
                if ends_well and (period := read_period(text[words[first].start : words[last].end], today)):
                    is_word = first == last and word in ("may", "mar", "march") and words[first].text == word
                    if not is_word or (first and lowered[first - 1] in (*_BEFORE_A_MONTH, *_JOINING)):
                        found[first, last], first = period, last
                    break
        first += 1
    # In "from March to May 2024", the year is that of both.
    for before, after in reversed(list(pairwise(found))):
        one, other = found[before], found[after]
        is_joined = after[0] == before[1] + 2 and lowered[before[1] + 1] in _JOINING
        if is_joined and isinstance(one, Recurring) and isinstance(other, Period) and not other.year:
            found[before] = in_year(one, other.start.year) or one
    return found


def in_year(months: Recurring, year: int) -> Period | None:
    if months.part != "month_of_year":
        return None
    return Period(date(year, months.numbers[0], 1), _shift(date(year, months.numbers[-1], 1), "month", 1))


def latest(months: Recurring, today: date) -> Period | None:
    """The last time that these months began, which is what "since March" means."""
    period = in_year(months, today.year - (months.numbers[0] > today.month))
    return period and period._replace(relative=True)


def _read_relative(text: str, today: date) -> Period | None:
    tomorrow = today + timedelta(1)
    if text in _NEAR_DAYS:
        return calendar_period(today, "day", _NEAR_DAYS[text])
    if (found := re.fullmatch(r"(\w+) (week|month|quarter|year)", text)) and found[1] in _STEPS:
        return calendar_period(today, found[2], _STEPS[found[1]])
    if found := re.fullmatch(rf"so far this {_UNIT}|{_UNIT} to date|this {_UNIT} so far|([ymq])td", text):
        unit = next(unit for unit in (*_MONTHS_IN, *_DAYS_IN) if unit.startswith(found[found.lastindex or 0]))
        return Period(calendar_period(today, unit).start, tomorrow)
    if found := re.fullmatch(rf"(last|past|previous|next|coming) (?:(.+) )?{_UNIT}", text):
        count = read_number(found[2] or "1")
        if isinstance(count, int) and count > 0:
            if found[1] in ("next", "coming"):
                return Period(today, _shift(tomorrow, found[3], count))
            return Period(_shift(today, found[3], -count) + timedelta(1), tomorrow)
    if found := re.fullmatch(rf"(.+) {_UNIT} ago", text):
        count = 1 if found[1] == "a" else read_number(found[1])
        return calendar_period(today, found[2], -count) if isinstance(count, int) else None
    return None


def _read_day(text: str) -> Period | None:
    if found := re.fullmatch(rf"{_YEAR}[-/](\d\d?)[-/](\d\d?)", text):
        year, month, day = map(int, found.groups())
    elif found := re.fullmatch(rf"(\d\d?)[-/.](\d\d?)[-/.]{_YEAR}", text):
        month, day, year = *sorted(map(int, found.groups()[:2])), int(found[3])
        if month != day <= 12:
            return None  # 3/4/2024 is in March or in April, depending on who wrote it.
    elif found := re.fullmatch(rf"(?:(\d\d?) )?([a-z]+) (?:(\d\d?) )?{_YEAR}", text):
        if found[2] not in _MONTHS or bool(found[1]) == bool(found[3]):
            return None
        year, month, day = int(found[4]), _MONTHS[found[2]], int(found[1] or found[3])
    else:
        return None
    return calendar_period(date(year, month, day), "day")


def _read_part_of_year(text: str, today: date) -> Period | None:
    if re.fullmatch(_YEAR, text):
        return calendar_period(date(int(text), 1, 1), "year")
    if found := re.fullmatch(r"([12]\d\d0)s", text):
        return Period(date(int(found[1]), 1, 1), date(int(found[1]) + 10, 1, 1))
    if found := re.fullmatch(rf"{_YEAR}-(0\d|1[0-2])", text):
        return calendar_period(date(int(found[1]), int(found[2]), 1), "month")
    if found := re.fullmatch(rf"{_YEAR}[ -]?([qh]\d)", text):
        text = f"{found[2]} {found[1]}"
    if (found := re.fullmatch(rf"(.+) (?:{_YEAR}|(this|last) year)", text)) and (
        part := _read_months(found[1])
    ):
        period = in_year(part, int(found[2]) if found[2] else today.year + _STEPS[found[3]])
        return period and period._replace(relative=not found[2])
    if (found := re.fullmatch(r"(this|last) (\w+)", text)) and (part := _read_months(found[2])):
        is_over = part.numbers[-1] < today.month
        period = in_year(part, today.year - (found[1] == "last" and not is_over))
        return period and period._replace(relative=True)
    return None


def _read_recurring(text: str) -> Recurring | None:
    days = _WEEKDAYS.get(text.removesuffix("s"))
    return Recurring("weekday", days) if days else _read_months(text)


def _read_months(text: str) -> Recurring | None:
    if text in _MONTHS:
        return Recurring("month_of_year", (_MONTHS[text],))
    if found := re.fullmatch(r"([qh])(\d)", text):
        size, place = 3 if found[1] == "q" else 6, read_number(found[2])
    elif found := re.fullmatch(r"(\w+) (quarter|half)", text):
        size = _MONTHS_IN[found[2]]
        place = 12 // size if found[1] in ("last", "final") else read_number(found[1])
    else:
        return None
    if not isinstance(place, int) or not 0 < place * size <= 12:
        return None
    return Recurring("month_of_year", tuple(range((place - 1) * size + 1, place * size + 1)))


def _shift(day: date, unit: str, count: int) -> date:
    if unit in _DAYS_IN:
        return day + timedelta(count * _DAYS_IN[unit])
    year, month = divmod(12 * day.year + day.month - 1 + count * _MONTHS_IN[unit], 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
