"""Queries go into the grammar and come back, and whatever the grammar allows runs."""

import random
import re
from datetime import date
from pathlib import Path

import pytest

from denota.core.errors import ProgramError
from denota.core.grammar import REFUSALS
from denota.languages.sql.language import SqlLanguage
from denota.metrics.sql.results import same_rows

SQL = SqlLanguage()
HERE = Path(__file__).parent
CASES = re.findall(r"^-- (.*)\n([^;]*);", (HERE / "round_trips.sql").read_text("utf-8"), re.MULTILINE)


@pytest.fixture
def travel(make_sqlite):
    return SQL.open_world(make_sqlite((HERE / "travel.sql").read_text("utf-8"))).on(date(2024, 8, 15))


def rebuild(question, sql, world):
    grammar = SQL.grammar(question, world)
    actions = grammar.to_actions(SQL.read(sql, world))
    list(grammar.walk(actions))
    return grammar.from_actions(actions)


def rows(question, sql, world):
    return SQL.execute(rebuild(question, sql, world).program, world)


@pytest.mark.parametrize(("question", "sql"), CASES)
def test_a_query_comes_back_with_the_same_rows(travel, question, sql):
    expected = travel.database.run(sql).rows
    assert expected
    assert same_rows(expected, rows(question, sql, travel), ordered="ORDER BY" in sql.partition("OVER")[0])


@pytest.mark.parametrize(
    "question", ["ports over 2 of 3.5 in O'Neil's \"Cork\" 50%_ 2024 hours last May", "trips", "--"]
)
def test_every_walk_ends_in_a_query_that_runs(travel, question):
    grammar, chance = SQL.grammar(question, travel), random.Random(question)
    for _ in range(150):
        state = grammar.start()
        while allowed := [a for a in grammar.allowed(state) if grammar.name(a) not in REFUSALS]:
            # Leaning to leaves keeps the queries small.
            weights = [
                1 if a >= grammar.first_candidate else 4 / 2 ** len(grammar.productions[a].children)
                for a in allowed
            ]
            state = grammar.advance(state, chance.choices(allowed, weights)[0])
        assert not state.slots, "a dead end"
        assert travel.database.run(grammar.from_actions(state.actions).program).columns


def test_a_value_must_come_from_the_question(travel):
    with pytest.raises(ProgramError, match="not in the question"):
        rebuild("ports in the north", "SELECT name FROM port WHERE country = 'Ireland'", travel)


def test_null_is_not_the_cheapest(travel):
    assert rows("cheapest trip", "SELECT code FROM trip ORDER BY fare LIMIT 1", travel) == [("AB-104",)]


def test_a_null_does_not_empty_not_in(travel):
    sql = "SELECT name FROM crew WHERE id NOT IN (SELECT boss FROM crew)"
    assert rows("crew who lead nobody", sql, travel) == [("Deckhand",)]


def test_numbers_stored_as_text_compare_as_numbers(travel):
    assert rows("depth over 10", "SELECT name FROM port WHERE depth > 10", travel) == [("Cork",), ("Porto",)]


def test_a_total_counts_each_row_once_after_a_join_to_its_details(travel):
    sql = "SELECT SUM(fare) FROM trip JOIN trip_stop ON trip.id = trip_id WHERE minutes > 5"
    assert rows("total fare where minutes exceed 5", sql, travel) == [(70.0,)]


def test_a_total_that_must_repeat_rows_is_in_doubt(travel):
    sql = "SELECT minutes, SUM(fare) FROM trip JOIN trip_stop ON trip.id = trip_id GROUP BY minutes"
    assert [d.kind for d in rebuild("total fare by minutes", sql, travel).doubts if d.grave] == [
        "repeated rows"
    ]


def test_a_year_is_compared_with_the_year_of_a_date(travel):
    assert rows("trips in 2024", "SELECT COUNT(*) FROM trip WHERE sailed = '2024'", travel) == [(3,)]


def test_a_day_covers_all_its_hours(travel):
    sql = "SELECT code FROM trip WHERE sailed = '2024-01-09'"
    assert rows("trips on 9 January 2024", sql, travel) == [("CD-200",)]


def test_all_stored_spellings_match_and_are_stated(travel):
    parse = rebuild("ports in ireland", "SELECT name FROM port WHERE country = 'ireland'", travel)
    assert SQL.execute(parse.program, travel) == [("Cork",), ("Sligo",)]
    assert "'IRELAND'" in parse.notes[0] and "'Ireland'" in parse.notes[0]


def test_a_near_miss_on_a_code_is_only_suggested(travel):
    parse = rebuild("fare of AB-105", "SELECT fare FROM trip WHERE code = 'AB-105'", travel)
    assert SQL.execute(parse.program, travel) == []
    assert "Did you mean 'AB-104'" in parse.doubts[0].message


@pytest.mark.parametrize(
    ("question", "left_out"),
    [
        ("crew who live in Lima", "Lima"),
        ("crew who live in lima", "lima"),
        ("crew over 30", "30"),
        ("crew hired last month", "last month"),
    ],
)
def test_a_dropped_condition_is_a_grave_doubt(travel, question, left_out):
    (doubt,) = (d for d in rebuild(question, "SELECT name FROM crew", travel).doubts if d.grave)
    assert repr(left_out) in doubt.message


def test_a_question_about_something_else_is_a_grave_doubt(travel):
    doubt = rebuild("will it rain", "SELECT name FROM crew", travel).doubts[0]
    assert (doubt.kind, doubt.grave) == ("off topic", True)


def test_a_pattern_takes_the_users_text_literally(travel):
    assert rows("names with _", "SELECT name FROM port WHERE name LIKE '%_%'", travel) == []
