"""Follow-ups and taught examples on every engine."""

import pytest

import denota
from denota.answering.answer import Context

SCRIPT = (
    "CREATE TABLE ports (id INTEGER PRIMARY KEY, town VARCHAR(20))",
    "CREATE TABLE trips (port_id INTEGER, sailed DATE, fare INTEGER, "
    "FOREIGN KEY (port_id) REFERENCES ports (id))",
    "INSERT INTO ports VALUES (1, 'Cork'), (2, 'Ghent')",
    "INSERT INTO trips VALUES (1, '2023-05-01', 5), (1, '2024-02-03', 7), "
    "(2, '2024-02-09', 9), (2, '2024-08-01', 4)",
)


@pytest.fixture(scope="module")
def session(workshop, engine):
    with denota.connect(workshop.make(engine, *SCRIPT)) as opened:
        yield opened


@pytest.mark.parametrize("portable", [True, False])
def test_a_query_is_refined_in_either_dialect(session, portable):
    answer = Context(["fares"], "SELECT SUM(fare) AS total FROM trips", portable)
    for line, rows in [
        ("only 2024", [(20,)]),
        ("by quarter", [(1, 16), (3, 4)]),
        ("by town instead", [("Cork", 7), ("Ghent", 13)]),
        ("bottom 1", [("Cork", 7)]),
        ("not Cork", [("Ghent", 13)]),
    ]:
        answer = session.ask(line, after=answer)
        assert sorted(answer.rows) == rows
    assert [step.row_count for step in answer.explain("high").steps][:2] == [4, 2]


def test_a_taught_example_takes_other_values(session):
    sql = "SELECT SUM(fare) FROM trips JOIN ports ON id = port_id WHERE town = 'Cork' AND fare > 1"
    session.teach("takings at Cork", sql)
    assert session.ask("takings at Ghent").rows == [(13,)]
