"""Ties and generated rows use each engine's own SQL, so they are checked on all four."""

import pytest

from denota.metrics.sql import score_sql
from denota.worlds.sources import open_database

NAMES = "SELECT name FROM pet"


@pytest.fixture(scope="module")
def pets(workshop, engine):
    source = workshop.make(
        engine,
        "CREATE TABLE pet (name VARCHAR(9) UNIQUE, kind VARCHAR(9) NOT NULL,"
        " age INTEGER, born DATE, tame BOOLEAN)",
        "INSERT INTO pet VALUES ('Bo', 'cat', 9, '2015-01-02', TRUE), ('Al', 'cat', 9, '2015-03-04', FALSE)",
    )
    with open_database(source) as database:
        yield database


@pytest.mark.parametrize(
    ("gold", "predicted", "score"),
    [
        (f"{NAMES} ORDER BY age DESC LIMIT 1", f"{NAMES} ORDER BY age DESC, name LIMIT 1", 1),
        (f"{NAMES} ORDER BY age DESC LIMIT 1", f"{NAMES} ORDER BY age DESC, name DESC LIMIT 1", 1),
        (NAMES, "SELECT DISTINCT name FROM pet WHERE kind IS NOT NULL", 1),
        (f"{NAMES} WHERE age > 50", f"{NAMES} WHERE kind = 'eel'", 0),
        (f"{NAMES} WHERE born > '2020-01-01'", f"{NAMES} WHERE born >= '2020-01-01'", 0),
        (f"{NAMES} WHERE tame", f"{NAMES} WHERE tame AND age > 0 AND age < 10", 0),
    ],
)
def test_ties_and_luck(pets, gold, predicted, score):
    item = score_sql(gold, predicted, pets)
    assert (item.score, item.measures["execution on the source"]) == (score, 1)
    assert item.message is None if score else item.message.startswith("With ")
