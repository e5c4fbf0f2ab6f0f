"""`denota ask` and `denota.connect` with the bundled model."""

import hashlib
import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import denota
from denota.answering import ranking
from denota.answering.screening import is_foreign

KEYS = "question status program reading columns rows confidence notes alternatives seconds"


@pytest.fixture(scope="module")
def session(shop):
    with denota.connect(shop) as opened:
        yield opened


@pytest.fixture
def queries_run(session, monkeypatch):
    session.ask("How many orders are there?")
    queries, run = [], session.database.run
    monkeypatch.setattr(session.database, "run", lambda sql, limits: queries.append(sql) or run(sql, limits))
    return queries


@pytest.mark.parametrize(
    ("question", "sql"),
    [
        (
            "How many cities have at least 25,000 people?",
            "SELECT COUNT(*) FROM cities WHERE population >= 25000",
        ),
        ("What is the average price of the products?", "SELECT AVG(price) FROM products"),
        ("Which products have a price above 20?", "SELECT name FROM products WHERE price > 20"),
    ],
)
def test_a_plain_question_is_answered(session, question, sql):
    answer = session.ask(question)
    assert (answer.status, answer.rows) == ("answered", session.query(sql).rows)
    assert session.query(answer.program).rows == answer.rows


def test_the_command_shows_the_query_its_reading_and_the_rows(cli, shop, session):
    answer = session.ask("How many orders are there?")
    finished = cli("ask", shop, answer.question)
    assert finished.out.split("\n")[:2] == [answer.program, answer.reading]
    assert finished.out.split()[-1] == "120"


def test_a_file_of_questions_gives_a_line_each_and_outlives_a_bad_one(cli, shop, tmp_path):
    (tmp_path / "q.txt").write_text("How many orders are there?\r\n\r\n???\r\nList the cities.", "utf-16")
    lines = cli("ask", shop, "--questions", tmp_path / "q.txt", "--json").objects
    assert [line["status"] == "declined" for line in lines] == [False, True, False]
    assert all(set(KEYS.split()) <= line.keys() for line in lines)
    assert (lines[0]["rows"], lines[1]["program"]) == ([[120]], None)


def test_questions_may_come_on_standard_input(cli, shop, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("How many orders are there?\n"))
    assert cli("ask", shop, "--json").objects[0]["rows"] == [[120]]


def test_a_cut_result_says_so(cli, shop):
    (line,) = cli("ask", shop, "List the dates of all orders.", "--max-rows", 7, "--json").objects
    assert (len(line["rows"]), line["truncated"]) == (7, True)
    assert "cut after row 7" in line["notes"][-1]


def test_sql_only_runs_nothing(session, queries_run):
    answer = session.ask("Which customer has the most orders?", sql_only=True)
    assert answer.program and not answer.rows and not queries_run


def test_a_large_database_runs_only_the_chosen_query(session, queries_run, monkeypatch):
    monkeypatch.setattr(ranking, "TRIAL_ROWS", 5)
    assert [session.ask("biggest orders lately").program] == queries_run


def test_an_empty_result_keeps_its_headers_and_says_so(make_sqlite):
    boats = make_sqlite("CREATE TABLE boats (length INTEGER); INSERT INTO boats VALUES (4), (9);")
    answer = denota.connect(boats).ask("Boats longer than 50?")
    assert answer.columns and not answer.rows and "No rows matched." in answer.notes


def test_a_code_that_is_not_stored_gives_no_neighbours_rows(make_sqlite):
    tickets = make_sqlite("CREATE TABLE tickets (code TEXT); INSERT INTO tickets VALUES ('AB-104');")
    answer = denota.connect(tickets).ask("Show the tickets with code AB-105.")
    assert not answer.rows and "Did you mean 'AB-104'" in " ".join(answer.notes)


def test_a_condition_that_nothing_stores_is_not_answered(make_sqlite):
    dogs = make_sqlite("CREATE TABLE dogs (name TEXT, age INTEGER); INSERT INTO dogs VALUES ('Rex', 5);")
    answer = denota.connect(dogs).ask("Which dogs over 3 live in Cork?")
    assert answer.status != "answered" and "Cork" in " ".join(answer.notes)


@pytest.mark.parametrize("order", ["Clear out old orders", "please delete order 3", "DROP TABLE orders"])
def test_an_order_to_write_is_declined(session, shop, order):
    before = hashlib.sha256(shop.read_bytes()).digest()
    answer = session.ask(order)
    assert (answer.status, answer.program) == ("declined", None)
    assert hashlib.sha256(shop.read_bytes()).digest() == before


def test_threads_get_the_answers_that_they_would_alone(session):
    questions = [f"How many {table} are there?" for table in ("cities", "orders", "products")] * 4
    with ThreadPoolExecutor(4) as pool:
        assert [answer.rows for answer in pool.map(session.ask, questions)] == [[(8,)], [(120,)], [(10,)]] * 4


@pytest.mark.parametrize(
    ("question", "message"), [(" ", "empty"), ("x" * 5000, "at most 2,000"), ("a " * 200, "up to 120")]
)
def test_a_question_that_cannot_be_read_is_an_error(cli, shop, question, message):
    finished = cli("ask", shop, question)
    assert finished.status == 2 and message in finished.err


def test_a_missing_or_corrupt_file_is_an_error(cli, shop, tmp_path):
    (tmp_path / "cut.sqlite").write_bytes(shop.read_bytes()[:200])
    for name in ("cut.sqlite", "absent.sqlite"):
        finished = cli("ask", tmp_path / name, "How many orders are there?")
        assert finished.status == 2 and name in finished.err
    assert not (tmp_path / "absent.sqlite").exists()


def test_asking_imports_no_heavy_library(shop):
    script = f"import sys, denota; denota.connect({str(shop)!r}).ask('count orders'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "onnxruntime" in loaded
    assert not {"torch", "transformers", "z3", "numba", "duckdb", "pandas"} & set(loaded)


@pytest.mark.parametrize(
    "question",
    [
        "¿Cuántos customers hay?",
        "combien de clients",
        "Wie viele Kunden gibt es?",
        "сколько клиентов",
        "顧客は何人",
    ],
)
def test_another_language_is_declined_with_a_pointer(shop, question):
    with denota.connect(shop) as session:
        answer = session.ask(question)
    assert answer.status == "declined" and "--model" in answer.notes[0]


@pytest.mark.parametrize(
    "question", ["customers in Rio de Janeiro", "who is named Иван", "orders from Las Vegas"]
)
def test_a_foreign_name_does_not_make_a_question_foreign(shop, question):
    with denota.connect(shop) as session:
        assert not is_foreign(question, session.catalog)
