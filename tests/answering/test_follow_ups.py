"""Follow-ups. Most start from a given query, so that they do not hang on the model."""

import io
import json
import sys
from datetime import date

import pytest

import denota
from denota.answering.answer import Context

COUNT = "SELECT COUNT(*) FROM orders"
PLACED = "FROM orders o JOIN customers c ON c.id = o.customer_id JOIN cities t ON t.id = c.city_id"
WITH_TEA = "(SELECT order_id FROM order_lines JOIN products ON id = product_id WHERE category = 'tea')"
SHARE = "SELECT 100.0 * SUM(status = '{}') / COUNT(*) FROM orders"
FLIGHTS = """
CREATE TABLE airports (id INTEGER PRIMARY KEY, town TEXT);
CREATE TABLE flights (origin INT REFERENCES airports, destination INT REFERENCES airports, year INT,
                      seats TEXT, delayed BOOLEAN);
INSERT INTO airports VALUES (1, 'Cork'), (2, 'Ghent');
INSERT INTO flights VALUES (1, 2, 2023, '9', 1), (1, 2, 2024, '100', 0), (2, 1, 2024, '20', 0);
"""


@pytest.fixture(scope="module")
def session(shop):
    with denota.connect(shop, today=date(2025, 6, 18)) as opened:
        yield opened


def talk(session, sql, *lines):
    after = Context(["the first question"], sql)
    for line in lines:
        answer = session.ask(line, after=after)
        after = Context(**json.loads(json.dumps(answer.context.to_json()))) if answer.context else after
    return answer


@pytest.mark.parametrize(
    ("start", "lines", "meant"),
    [
        (COUNT, "only 2024", f"{COUNT} WHERE order_date LIKE '2024%'"),
        (COUNT, "only 2024; what about 2025?", f"{COUNT} WHERE order_date LIKE '2025%'"),
        (COUNT, "last year; only March; April", f"{COUNT} WHERE order_date LIKE '2024-04%'"),
        (COUNT, "since June 2024; only 2024", f"{COUNT} WHERE order_date BETWEEN '2024-06' AND '2024-13'"),
        (COUNT, "from March to May 2024", f"{COUNT} WHERE order_date BETWEEN '2024-03' AND '2024-06'"),
        (COUNT, "not cancelled, over 500", f"{COUNT} WHERE status <> 'cancelled' AND amount > 500"),
        (COUNT, "not cancelled, in 2024", f"{COUNT} WHERE status <> 'cancelled' AND order_date LIKE '2024%'"),
        (COUNT, "over 100; under 300; over 200", f"{COUNT} WHERE amount > 200 AND amount < 300"),
        (COUNT, "only Cork or Porto", f"SELECT COUNT(*) {PLACED} WHERE t.name IN ('Cork', 'Porto')"),
        (COUNT, "Cork; what about Belgium", f"SELECT COUNT(*) {PLACED} WHERE country = 'Belgium'"),
        (COUNT, "excluding Ireland and Belgium", f"SELECT COUNT(*) {PLACED} WHERE country = 'Portugal'"),
        (COUNT, "only tea", f"{COUNT} WHERE id IN {WITH_TEA}"),
        (COUNT, "without tea", f"{COUNT} WHERE id NOT IN {WITH_TEA}"),
        (COUNT, "by country", f"SELECT country, COUNT(*) {PLACED} GROUP BY 1"),
        (COUNT, "by month; by year", "SELECT SUBSTR(order_date, 1, 4) + 0, COUNT(*) FROM orders GROUP BY 1"),
        (COUNT, "by status; by city instead", f"SELECT t.name, COUNT(*) {PLACED} GROUP BY 1"),
        (COUNT, "by status; by country", f"SELECT status, country, COUNT(*) {PLACED} GROUP BY 1, 2"),
        (
            COUNT,
            "by city; only those over 20",
            f"SELECT t.name, COUNT(*) n {PLACED} GROUP BY 1 HAVING n > 20",
        ),
        (COUNT, "by city; how many?", f"SELECT COUNT(DISTINCT t.id) {PLACED}"),
        (
            "SELECT SUM(amount) FROM orders",
            "only 2024; by country; top 2",
            f"SELECT country, SUM(amount) {PLACED} WHERE order_date < '2025-' "
            "GROUP BY 1 ORDER BY 2 DESC LIMIT 2",
        ),
        (
            "SELECT name FROM products WHERE category = 'tea' OR price > 20",
            "under 30",
            "SELECT name FROM products WHERE (category = 'tea' OR price > 20) AND price < 30",
        ),
        (
            "SELECT name FROM products ORDER BY price LIMIT 1",
            "top 3; only coffee",
            "SELECT name FROM products WHERE category = 'coffee' ORDER BY price LIMIT 3",
        ),
        (
            "SELECT name FROM products",
            "top 2 by stock",
            "SELECT name, stock FROM products ORDER BY 2 DESC LIMIT 2",
        ),
        ("SELECT name FROM products", "sort by name; reverse", "SELECT name FROM products ORDER BY 1 DESC"),
        ("SELECT * FROM customers", "only Ghent", "SELECT * FROM customers WHERE city_id = 4"),
        ("SELECT id FROM orders", "how many of those are pending?", f"{COUNT} WHERE status = 'pending'"),
        (SHARE.format("cancelled"), "what about delivered", SHARE.format("delivered")),
    ],
)
def test_a_follow_up_gives_the_rows_of_the_whole_question(session, start, lines, meant):
    answer, expected = talk(session, start, *lines.split("; ")), session.query(meant).rows
    assert answer.status == "answered" and expected and expected != session.query(start).rows
    assert answer.rows == expected if "ORDER" in meant else sorted(answer.rows) == sorted(expected)
    assert answer.follows == ["the first question", *lines.split("; ")[:-1]]


def test_the_reading_is_that_of_the_whole(session):
    assert talk(session, COUNT, "only 2024", "by status").reading == (
        "The number of orders whose date is in 2024, for each status."
    )


@pytest.mark.parametrize(
    "question",
    [
        "How many products are there?",
        "cancelled orders",
        "top 3 products by price",
        "And how many cities are there?",
        "For each country, how many cities are there?",
        "In 2024, how many orders were cancelled?",
        "Only show the names of products",
        "average price by category",
    ],
)
def test_a_new_question_starts_afresh(session, question):
    answer = talk(session, f"{COUNT} WHERE amount > 777", question)
    assert not answer.follows and answer.program == session.ask(question).program


@pytest.mark.parametrize(
    ("start", "line"),
    [
        (COUNT, "by colour"),
        (COUNT, "top 3"),
        (COUNT, "what about products"),
        ("SELECT name, price FROM products", "top 3 by category"),
        (COUNT, "excluding Narnia"),
        ("SELECT name FROM customers", "top 3"),
        ("SELECT name FROM products ORDER BY price LIMIT 1", "by category"),
        ("SELECT name FROM cities EXCEPT SELECT name FROM customers", "only Ireland"),
        ("SELECT gone FROM orders", "only 2024"),
        ("DELETE FROM orders", "only 2024"),
    ],
)
def test_one_that_cannot_be_applied_is_declined(session, start, line):
    answer = talk(session, start, line)
    assert answer.status == "declined" and answer.follows and "Cannot refine" in answer.notes[0]


@pytest.mark.parametrize(
    ("start", "line"),
    [
        (COUNT, "only Narnia"),
        (COUNT, "only Cork in winter"),
        ("SELECT SUM(amount) FROM orders", "by category"),
        (SHARE.format("pending"), "only delivered"),
        ("SELECT id FROM orders WHERE amount = (SELECT MAX(amount) FROM orders)", "only 2024"),
    ],
)
def test_a_doubtful_one_is_not_sure(session, start, line):
    assert talk(session, start, line).status != "answered"


def test_an_unsure_answer_stays_unsure(session):
    assert session.ask("only 2024", after=Context(["q"], COUNT, confidence=0.5)).status == "unsure"


def test_a_word_that_fits_two_columns_gives_both_readings(make_sqlite):
    with denota.connect(make_sqlite(FLIGHTS)) as session:
        answer = talk(session, "SELECT COUNT(*) FROM flights", "only Cork")
        assert answer.status == "unsure"
        assert {session.query(one.program).rows[0] for one in answer.choices} == {(1,), (2,)}
        assert talk(session, "SELECT COUNT(*) FROM flights", "only origin Cork").rows == [(2,)]


def test_years_flags_and_numbers_stored_as_text(make_sqlite):
    with denota.connect(make_sqlite(FLIGHTS)) as session:
        seats = "SELECT seats FROM flights"
        assert talk(session, seats, "only 2023").rows == talk(session, seats, "only delayed").rows == [("9",)]
        assert talk(session, seats, "not delayed", "top 1").rows == [("100",)]


def test_a_filter_beyond_the_rules_goes_to_the_parser(session):
    answer = talk(session, "SELECT id FROM customers WHERE id < 6", "only those with no phone")
    assert answer.rows == [(4,)]


def test_the_prompt_keeps_the_thread_and_a_file_does_not(cli, shop, tmp_path, monkeypatch):
    lines = "How many orders are there?\nby colour\nonly 2024\nHow many cities are there?\n"
    monkeypatch.setattr(sys, "stdin", io.StringIO(lines))
    _, failed, refined, fresh = cli("ask", shop, "--json").objects
    assert (failed["status"], refined["rows"], fresh["rows"]) == ("declined", [[58]], [[8]])
    assert (refined["follows"], fresh["follows"]) == (["How many orders are there?"], [])
    (tmp_path / "q.txt").write_text(lines)
    assert not any(
        line["follows"] for line in cli("ask", shop, "--questions", tmp_path / "q.txt", "--json").objects
    )
