import random
from datetime import date, timedelta

import pytest

from denota.linking.periods import Recurring, calendar_period, find_periods, read_period
from denota.linking.words import split_words

TODAY = date(2025, 6, 18)  # A Wednesday.


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("2024", "2024-01-01 to 2024-12-31"),
        ("1990s", "1990-01-01 to 1999-12-31"),
        ("Feb. 2024", "2024-02-01 to 2024-02-29"),
        ("2024-02", "2024-02-01 to 2024-02-29"),
        ("2023-Q4", "2023-10-01 to 2023-12-31"),
        ("second half of 2023", "2023-07-01 to 2023-12-31"),
        ("last quarter of 2023", "2023-10-01 to 2023-12-31"),
        ("3rd of May, 2024", "2024-05-03"),
        ("May 3, 2024", "2024-05-03"),
        ("25/12/2024", "2024-12-25"),
        ("12/25/2024", "2024-12-25"),
        ("yesterday", "2025-06-17"),
        ("last week", "2025-06-09 to 2025-06-15"),
        ("last quarter", "2025-01-01 to 2025-03-31"),
        ("next month", "2025-07-01 to 2025-07-31"),
        ("past month", "2025-05-19 to 2025-06-18"),
        ("last six months", "2024-12-19 to 2025-06-18"),
        ("two years ago", "2023-01-01 to 2023-12-31"),
        ("YTD", "2025-01-01 to 2025-06-18"),
        ("March last year", "2024-03-01 to 2024-03-31"),
        ("last March", "2025-03-01 to 2025-03-31"),
        ("last June", "2024-06-01 to 2024-06-30"),
    ],
)
def test_a_period_holds_the_days_that_it_names(text, days):
    assert str(read_period(text, TODAY)) == days


@pytest.mark.parametrize(
    "text",
    ["3/4/2024", "30 February 2024", "Q5 2024", "last 999999999 years", "last 0 days", "last name", ""],
)
def test_what_is_ambiguous_or_impossible_is_no_period(text):
    assert read_period(text, TODAY) is None


def found(text):
    words = split_words(text)
    return {text[words[a].start : words[b].end]: p for (a, b), p in find_periods(text, words, TODAY).items()}


def test_a_month_takes_the_year_that_follows_it():
    assert str(found("sales from March to May 2024")["March"]) == "2024-03-01 to 2024-03-31"


def test_a_lone_month_or_weekday_recurs():
    assert found("in may, on weekends") == {
        "may": Recurring("month_of_year", (5,)),
        "weekends": Recurring("weekday", (0, 6)),
    }


def test_a_verb_is_no_month():
    assert found("who may order") == {}


def test_calendar_periods_tile_the_days():
    chance = random.Random(0)
    for _ in range(300):
        day = TODAY + timedelta(chance.randint(-4000, 4000))
        unit = chance.choice(["day", "week", "month", "quarter", "half", "year"])
        before, period = calendar_period(day, unit, -1), calendar_period(day, unit)
        assert before.end == period.start <= day < period.end
        assert calendar_period(period.end - timedelta(1), unit) == period
