"""What a column is compared with."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from denota.core.lexicon import PLAIN, Entry
from denota.languages.sql.synthesis import cells, periods
from denota.languages.sql.synthesis.cells import literal
from denota.languages.sql.synthesis.entries import (
    Forms,
    Spot,
)
from denota.languages.sql.synthesis.profiles import Role, as_date
from denota.languages.sql.synthesis.survey import Survey
from denota.languages.sql.synthesis.vocabulary import has_a, is_a
from denota.linking.words import STOP_WORDS, fold

_MOST_DAYS = 24  # Of one column, to make periods from.
_GENDERS = {"m": "male", "f": "female"}


class Value(NamedTuple):
    spot: Spot
    number: float


def value(survey: Survey, spot: Spot) -> Iterator[Entry]:
    words = spot.field.words
    for cell in cells.typable(spot.field):
        forms: Forms = {PLAIN: [f'"{cell}"' if cell.lower() in STOP_WORDS else cell]}
        if is_a("modifiers", words) and words[-1] in ("gender", "sex") and cell.lower() in _GENDERS:
            forms[PLAIN] = forms["adjective"] = [_GENDERS[cell.lower()]]
        elif len(cell) > 2 and cell.lower() not in STOP_WORDS and survey.is_only_in(cell, spot.field):
            noun = spot.place.profile.noun
            is_modifier = len(words) == 1 and is_a("modifiers", words) and cell.isalpha()
            if is_modifier and noun and not cell.endswith("s") and fold(cell) not in noun.many:
                forms["adjective"] = [cell.lower() if cell.istitle() and words != ("brand",) else cell]
            if is_a("places", words) and (len(words) == 1 or not has_a("roles", words)):
                is_origin = words[0] in ("home", "hometown")
                is_plain = all(is_a("places", [word]) for word in words)
                forms["place"] = [f"from {cell}"] if is_origin else [f"in {cell}"] * is_plain
        yield Entry((spot, cell), forms, {PLAIN: literal(cell)}, exact=True)


def number(survey: Survey, spot: Spot) -> Iterator[Entry]:
    numbers = spot.field.values if spot.field.role is Role.MEASURE else []
    for number in cells.thresholds(numbers):
        yield Entry(
            Value(spot, number), {PLAIN: cells.number_words(number)}, {PLAIN: str(number)}, exact=True
        )


def larger(survey: Survey, start: Value) -> list[Entry]:
    """For the far end of a range that starts at a number or a year."""
    spot, least = start
    entries = [*number(survey, spot), *some_year(survey, spot)]
    return [entry for entry in entries if float(entry.code[PLAIN].strip("'")) > least]


def part(survey: Survey, spot: Spot) -> list[Entry]:
    return _patterns(spot, "inside", "%{}%")


def beginning(survey: Survey, spot: Spot) -> list[Entry]:
    return _patterns(spot, "start", "{}%")


def ending(survey: Survey, spot: Spot) -> list[Entry]:
    return _patterns(spot, "end", "%{}")


def some_year(survey: Survey, spot: Spot) -> Iterator[Entry]:
    """Its code is a number for a column of years, and text for STRFTIME of a column of dates."""
    holds_years = spot.field.role is Role.YEAR
    for year in sorted({*map(int, spot.field.values)} if holds_years else {day.year for day in _days(spot)}):
        yield Entry(
            Value(spot, year), {PLAIN: [str(year)]}, {PLAIN: literal(year if holds_years else str(year))}
        )


def some_day(survey: Survey, spot: Spot) -> Iterator[Entry]:
    for day in _days(spot):
        code = {"start": f"'{day}'", "end": f"'{day + timedelta(1)}'"}
        yield Entry((spot, day), {PLAIN: periods.day_words(day)}, code, exact=True)


def period(survey: Survey, spot: Spot) -> list[Entry]:
    return [_period(spot, each) for day in _days(spot) for each in periods.calendar_periods(day)]


def recently(survey: Survey, spot: Spot) -> list[Entry]:
    days = () if {"birth", "born"} & set(spot.field.words) else _days(spot)
    return [_period(spot, each) for day in days for each in periods.relative_periods(day)]


def _days(spot: Spot) -> Sequence[date]:
    days = sorted({day for day in map(as_date, spot.field.values) if day and 1000 < day.year < 9000})
    return days[:: len(days) // _MOST_DAYS + 1]


def _period(spot: Spot, period: periods.Period) -> Entry:
    return Entry(
        (spot, period),
        {PLAIN: period.words, "bare": period.bare},
        {"start": f"'{period.start}'", "end": f"'{period.end}'"},
        fields={"today": str(period.today)} if period.today else {},
    )


def _patterns(spot: Spot, where: str, pattern: str) -> list[Entry]:
    return [
        Entry(
            (spot, text),
            {PLAIN: [text, f"'{text}'", f'"{text}"']},
            {PLAIN: literal(pattern.format(text))},
            True,
        )
        for text in cells.fragments(spot.field, where)
    ]
