import io
import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest

import denota
from denota import DenotaError

QUESTION = "Which regulars are in Cork?"
REGULARS = (
    "SELECT c.name FROM customers c JOIN cities t ON t.id = c.city_id JOIN orders o ON o.customer_id = c.id "
    "WHERE t.name = '{}' GROUP BY c.id HAVING COUNT(*) >= 7"
)
TAKINGS = (
    "SELECT SUM(amount) FROM orders WHERE status = 'delivered' AND order_date >= '{}' AND order_date < '{}'"
)
DEAR = "SELECT name FROM products WHERE price > {} AND stock > 0 ORDER BY price DESC LIMIT {}"
WRITER = """
import os, sys
from denota.answering.teaching.store import Record, Store
from denota.worlds.sources import open_database

def records(name, count, crash):
    for at in range(count):
        yield Record(0, f"{name} {at}", "SELECT 1" + " " * 10_000, "2025-01-01", f"{name} {at}", name, "{}")
    if crash:
        os._exit(9)

store = Store(open_database(sys.argv[1]))
if sys.argv[2] == "crash":
    store.add(records("lost", 500, True))  # More than SQLite's cache holds, so part of it is in the file.
for record in records(sys.argv[2], 15, False):
    store.add([record])
"""


@pytest.fixture
def source(shop, tmp_path):
    return shutil.copy(shop, tmp_path / "shop.sqlite")


@pytest.fixture
def session(source):
    with denota.connect(source, today=date(2025, 6, 18)) as opened:
        yield opened


@pytest.fixture(scope="module")
def schooled(shop, tmp_path_factory):
    with denota.connect(
        shutil.copy(shop, tmp_path_factory.mktemp("taught")), today=date(2025, 6, 18)
    ) as opened:
        opened.teach(QUESTION, REGULARS.format("Cork"))
        opened.teach("takings in March 2024", TAKINGS.format("2024-03-01", "2024-04-01"))
        opened.teach("the 2 dearest sellable products over 10", DEAR.format(10, 2))
        opened.teach(
            "load of orders per customer", "SELECT 1.0 * COUNT(*) / COUNT(DISTINCT customer_id) FROM orders"
        )
        yield opened


def is_taught(answer):
    return any("From taught example" in note or "Its words differ" in note for note in answer.notes)


def change(source, script):
    with closing(sqlite3.connect(source)) as database:
        database.executescript(script)


@pytest.mark.parametrize(
    ("question", "sql"),
    [
        (QUESTION, REGULARS.format("Cork")),
        ("which regulars are in galway", REGULARS.format("Galway")),
        ("Who are our regulars in Porto?", REGULARS.format("Porto")),
        ("Please show me all the regulars in Cork.", REGULARS.format("Cork")),
        ("In Galway, list the regulars", REGULARS.format("Galway")),
        ("What were the takings in 2025?", TAKINGS.format("2025-01-01", "2026-01-01")),
        ("takings in Q2 2024", TAKINGS.format("2024-04-01", "2024-07-01")),
        ("takings last quarter", TAKINGS.format("2025-01-01", "2025-04-01")),
        ("the three dearest sellable products above 17.5", DEAR.format(17.5, 3)),
    ],
)
def test_an_example_answers_with_other_values_and_wording(schooled, question, sql):
    answer = schooled.ask(question)
    assert is_taught(answer) and answer.rows == schooled.query(sql).rows and answer.rows
    assert answer.status == "answered"


@pytest.mark.parametrize(
    "question",
    [
        "Which regulars are not in Cork?",
        "Which regulars aren't in Cork?",
        "Which regulars are outside Cork?",
        "Which regulars are in Cork with no phone?",
        "Which regulars are in Cork in 2024?",
        "Which regulars are in Cork or Porto?",
        "Which regulars are in Ireland?",
        "How many regulars are in Cork?",
        "Which non-regulars are in Cork?",
        "takings before March 2024",
        "takings since March 2024",
        "takings except March 2024",
        "average takings in March 2024",
        "takings in March 2024 by customer",
        "the 2 dearest sellable products under 10",
        "the 2 cheapest sellable products over 10",
        "the 2 dearest sellable products over 10%",
        "the 2nd dearest sellable product over 10",
        "load of customers per order",
    ],
)
def test_an_example_does_not_answer_another_question(schooled, question):
    assert not is_taught(schooled.ask(question))


def test_a_value_that_is_not_stored_does_not_get_the_taught_one(schooled):
    answer = schooled.ask("Which regulars are in Narnia?")
    assert answer.status != "answered" and "'Cork'" not in (answer.program or "")


def test_a_relative_date_moves_with_the_day(session, source):
    session.teach("takings last month", TAKINGS.format("2025-05-01", "2025-06-01"))
    with denota.connect(source, today=date(2024, 9, 3)) as later:
        assert (
            later.ask("takings last month").rows
            == later.query(TAKINGS.format("2024-08-01", "2024-09-01")).rows
        )


def test_a_taught_answer_can_be_refined(schooled):
    answer = schooled.ask("what about Galway", after=schooled.ask(QUESTION))
    assert answer.rows == schooled.query(REGULARS.format("Galway")).rows


@pytest.mark.parametrize(
    "sql",
    [
        "",
        "SELEC 1",
        "DELETE FROM orders",
        "SELECT 1; DROP TABLE orders",
        'SELECT "nme" FROM cities',
        "SELECT nope(1)",
    ],
)
def test_a_bad_query_is_refused_and_nothing_is_stored(cli, source, sql):
    finished = cli("teach", source, QUESTION, sql)
    assert finished.status == 2 and finished.err.startswith("denota: ")
    assert cli("teach", source, "--list", "--json").objects == []


def test_teach_list_replace_and_remove(cli, source, session):
    cli("teach", source, QUESTION, "SELECT 1")
    (taught,) = cli("teach", source, QUESTION.lower(), REGULARS.format("Cork"), "--json").objects
    assert cli("teach", source, "--list", "--json").objects == [taught]
    assert is_taught(session.ask(QUESTION))  # A session that was open before.
    assert cli("teach", source, "--remove", taught["id"]).status == 0
    assert not is_taught(session.ask(QUESTION))
    assert cli("teach", source, "--remove", taught["id"]).status == 2


def test_examples_belong_to_their_source(schooled, session):
    assert schooled.taught.examples() and not session.taught.examples()


def test_export_and_import(cli, schooled, source, session, tmp_path):
    file = tmp_path / "examples.jsonl"
    assert schooled.taught.export_to(file) == 4
    with pytest.raises(DenotaError, match="exists"):
        schooled.taught.export_to(file)
    bad = json.dumps({"utterance": "the colours", "program": "SELECT colour FROM products"})
    file.write_text(f"{file.read_text()}\n{bad}\n", "utf-16", newline="\r\n")
    finished = cli("teach", source, "--import", file, "--json")
    assert finished.status == 2 and "colour" in finished.objects[-1]["problem"]
    assert session.taught.examples() == schooled.taught.examples()


@pytest.mark.parametrize(
    ("breaking", "mending"),
    [
        ("ALTER TABLE products RENAME stock TO held", "ALTER TABLE products RENAME held TO stock"),
        ("ALTER TABLE products RENAME TO goods", "ALTER TABLE goods RENAME TO products"),
        (
            "ALTER TABLE products RENAME stock TO held; ALTER TABLE products ADD stock TEXT DEFAULT 'some'",
            "ALTER TABLE products DROP stock; ALTER TABLE products RENAME held TO stock",
        ),
    ],
)
def test_a_schema_change_is_reported_and_loses_nothing(session, source, breaking, mending):
    session.teach("sellable products", 'SELECT name FROM products WHERE "stock" > 0')
    change(source, breaking)
    answer, (example,) = session.ask("sellable products"), session.taught.examples()
    assert example.problem and answer.status != "answered" and not is_taught(answer)
    assert "no longer fits" in answer.notes[-1]
    change(source, mending)
    assert is_taught(session.ask("sellable products"))


def test_concurrent_writers_lose_nothing(session, source):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, source, name]) for name in "abc"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: session.teach(f"riddle {n}", "SELECT 0"), range(20)))
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert len({example.question for example in session.taught.examples()}) == 3 * 15 + 20


def test_a_crash_in_the_middle_of_a_write_leaves_what_was_there(session, source):
    before = [session.teach(QUESTION, REGULARS.format("Cork"))]
    size = session.taught.path.stat().st_size
    assert subprocess.run([sys.executable, "-c", WRITER, source, "crash"]).returncode == 9
    assert session.taught.path.stat().st_size > size
    assert session.taught.examples() == before and is_taught(session.ask(QUESTION))
    session.teach("riddle", "SELECT 1")


def test_a_damaged_file_is_reported_and_left_alone(cli, session, source):
    session.teach("riddle", "SELECT 1")
    session.taught.path.write_bytes(b"not a database" * 100)
    finished = cli("teach", source, "other riddle", "SELECT 2")
    assert finished.status == 2 and str(session.taught.path) in finished.err
    assert session.taught.path.read_bytes() == b"not a database" * 100


def test_teaching_needs_no_pytorch(source):
    script = f"""import sys, denota
db = denota.connect({str(source)!r}); db.teach("riddle", "SELECT 7")
assert db.ask("Riddle?").rows == [(7,)] and "torch" not in sys.modules"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_reading_is_chosen_at_the_prompt(cli, source, session, monkeypatch):
    session.teach("best ones in Cork", REGULARS.format("Cork"))
    session.teach("best ones in Porto", "SELECT population FROM cities WHERE name = 'Porto'")
    monkeypatch.setattr(sys, "stdin", io.StringIO("best ones in Galway\n9\n2\n"))
    unsure, refused, chosen = cli("ask", source, "--json").objects
    assert (unsure["status"], refused["status"]) == ("unsure", "declined")
    assert (
        chosen["program"]
        == unsure["alternatives"][0]["program"]
        == session.ask("best ones in Galway").program
    )
    assert chosen["status"] == "answered"


def test_a_query_is_taught_at_the_prompt_but_not_for_a_follow_up(cli, source, session, monkeypatch):
    lines = "riddle\nteach SELECT COUNT(*) FROM orders\nonly 2024\nteach SELECT 5\n"
    monkeypatch.setattr(sys, "stdin", io.StringIO(lines))
    assert [line["rows"] for line in cli("ask", source, "--json").objects[1:]] == [[[120]], [[58]], [[5]]]
    assert [example.question for example in session.taught.examples()] == ["riddle"]


def test_a_picked_reading_on_a_table_file_reads_as_it_did(cli, tmp_path):
    (tmp_path / "boats.csv").write_text("name,length\nAda,4\nBea,9\n")
    arguments = tmp_path / "boats.csv", "What is the average length of boats with a length above 3?"
    listed = cli("teach", *arguments, "--json").objects
    assert listed[0]["reading"] in cli("teach", *arguments, "--pick", 1).err
    with denota.connect(arguments[0]) as session:
        answer = session.ask(arguments[1].replace("3", "5"))
        assert is_taught(answer) and answer.rows == [(9,)] and answer.context.portable


def test_a_glossary_still_hides_its_columns(source, tmp_path):
    (tmp_path / "glossary.toml").write_text('hidden = ["customers.phone"]')
    with denota.connect(source, glossary=tmp_path / "glossary.toml") as session:
        with pytest.raises(DenotaError, match="phone"):
            session.teach("riddle", "SELECT phone FROM customers")
        session.teach("riddle", "SELECT * FROM customers")
        assert "phone" not in session.ask("riddle").columns


@pytest.mark.parametrize("key", ["n", "2"])
def test_a_tie_is_noted_only_if_there_is_one(session, key):
    sql = f"SELECT country, COUNT(*) AS n FROM cities GROUP BY 1 ORDER BY {key} DESC LIMIT"
    noted = ["ties" in " ".join(session.answer_by("riddle", f"{sql} {rows}").notes) for rows in (1, 2)]
    assert noted == [False, True]


def test_a_tie_is_looked_for_after_the_offset(session):
    sql = "SELECT country, COUNT(*) FROM cities GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1"
    assert "ties" in " ".join(session.answer_by("riddle", sql).notes)
