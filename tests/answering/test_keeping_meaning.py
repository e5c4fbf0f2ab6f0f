"""Follow-ups and taught examples must not lose or bend what was asked, on data with gaps and near twins."""

import io
import json
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest

import denota
from denota.answering.answer import Context

CLINIC = """
CREATE TABLE owners (id INTEGER PRIMARY KEY, name TEXT, town TEXT, country TEXT, plan TEXT);
CREATE TABLE pets (id INTEGER PRIMARY KEY, name TEXT, species TEXT, weight_kg REAL,
                   owner_id INT REFERENCES owners);
CREATE TABLE visits (id INTEGER PRIMARY KEY, pet_id INT REFERENCES pets, day DATE, reason TEXT, fee REAL,
                     duration_seconds INT);
INSERT INTO owners VALUES (1, 'William', 'Cork', 'IE', 'gold'), (2, 'Williams', 'Ghent', 'BE', 'basic'),
    (3, 'Ann', 'Ipoh', 'MY', 'gold'), (4, 'Ida', 'Cork', 'IE', 'basic'), (5, 'Eve', 'Cork', 'IE', 'gold');
INSERT INTO pets VALUES (1, 'Rex', 'dog', 30, 1), (2, 'Tom', 'cat', 4, 2), (3, 'Bo', 'dog', 12, 3),
    (4, 'Stray', 'cat', 3, NULL), (5, 'Kiwi', 'bird', 0.2, 4), (6, 'Lu', 'dog', 8, 5);
"""
COUNT, FEES = "SELECT COUNT(*) FROM visits", "SELECT id, fee FROM visits"
PAID = f"{COUNT} WHERE fee > 0"
OWNED = "FROM visits v JOIN pets p ON p.id = pet_id LEFT JOIN owners o ON o.id = owner_id"
WEEKEND = f"{COUNT} WHERE STRFTIME('%w', day) IN ('0', '6')"
TIMES = "SELECT pet_id, SUM(duration_seconds) FROM visits GROUP BY 1"
SHARE = f"SELECT 100.0 * COUNT(*) / ({COUNT}) FROM visits WHERE reason = 'surgery'"
DAILY = "SELECT SUM(fee) / 31 FROM visits WHERE day >= '2024-03-01' AND day < '2024-04-01'"


@pytest.fixture(scope="module")
def clinic(tmp_path_factory):
    path, reasons = (
        tmp_path_factory.mktemp("clinic") / "clinic.sqlite",
        ["checkup", "surgery", "vaccine", None],
    )
    visits = [
        (n, 1 + n % 6, str(date(2023, 1, 1) + timedelta(8 * n)), reasons[n % 5 % 4], n * 37 % 301, 25 * n)
        for n in range(1, 111)
    ]
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(CLINIC)
        database.executemany("INSERT INTO visits VALUES (?, ?, ?, ?, ?, ?)", visits)
    return path


@pytest.fixture(scope="module")
def session(clinic):
    with denota.connect(clinic, today=date(2025, 6, 18)) as opened:
        yield opened


@pytest.fixture
def source(clinic, tmp_path):
    return shutil.copy(clinic, tmp_path / "copy.sqlite")


@pytest.fixture
def pupil(source):
    with denota.connect(source) as opened:
        yield opened


def talk(session, sql, lines):
    after = Context(["the first question"], sql)
    for line in lines.split("; "):
        answer = session.ask(line, after=after)
        after = answer.context or after
    return answer


def is_taught(answer):
    return any("From taught example" in note for note in answer.notes)


@pytest.mark.parametrize(
    ("start", "lines", "meant"),
    [
        (COUNT, "on weekends; in March", f"{WEEKEND} AND day LIKE '%-03-%'"),
        (COUNT, "on weekends; 2024; what about 2025", f"{WEEKEND} AND day LIKE '2025%'"),
        (COUNT, "in March; in April 2024", f"{COUNT} WHERE day LIKE '2024-04%'"),
        (COUNT, "in 2024; since 2023", COUNT),
        (COUNT, "in 2024; before 2024", f"{COUNT} WHERE day LIKE '2023%'"),
        (COUNT, "in 2024; since June", f"{COUNT} WHERE day BETWEEN '2024-06' AND '2024-13'"),
        (COUNT, "since 2024; before 2025; since 2023", f"{COUNT} WHERE day < '2025-'"),
        (f"{COUNT} WHERE STRFTIME('%Y', day) = '2024'", "not 2024", f"{COUNT} WHERE day NOT LIKE '2024%'"),
        (PAID, "over 200; under 100", f"{COUNT} WHERE fee < 100"),
        (PAID, "over 100; what about 50", f"{COUNT} WHERE fee > 50"),
        (PAID, "over 100; under 250; what about over 200", f"{COUNT} WHERE fee > 200 AND fee < 250"),
        (COUNT, "only surgery; not surgery", f"{COUNT} WHERE reason <> 'surgery'"),
        (COUNT, "only surgery; also vaccine", f"{COUNT} WHERE reason IN ('surgery', 'vaccine')"),
        (COUNT, "not surgery; include surgery", COUNT),
        (COUNT, "gold; what about Cork", f"SELECT COUNT(*) {OWNED} WHERE plan = 'gold' AND town = 'Cork'"),
        ("SELECT name FROM owners", "Cork; what about BE", "SELECT 'Williams'"),
        (COUNT, "over 10 minutes", f"{COUNT} WHERE duration_seconds > 600"),
        (COUNT, "only dogs over 10 kg", f"{COUNT} WHERE pet_id IN (1, 3)"),
        (TIMES, "over 420 minutes", f"{TIMES} HAVING SUM(duration_seconds) > 25200"),
        (COUNT, "by town", f"SELECT town, COUNT(*) {OWNED} GROUP BY 1"),
        (COUNT, "by species and reason", f"SELECT species, reason, COUNT(*) {OWNED} GROUP BY 1, 2"),
        (COUNT, "by species in 2024", f"SELECT species, COUNT(*) {OWNED} WHERE day LIKE '2024%' GROUP BY 1"),
        (COUNT, "in Cork by species", f"SELECT species, COUNT(*) {OWNED} WHERE town = 'Cork' GROUP BY 1"),
        (COUNT, "only surgery; list them", "SELECT * FROM visits WHERE reason = 'surgery'"),
        ("SELECT name FROM pets", "only gold; which of these are in Cork?", "SELECT 'Rex' UNION SELECT 'Lu'"),
        (FEES, "top 3; bottom 3; top 3", f"{FEES} ORDER BY fee DESC LIMIT 3"),
        (FEES, "bottom 3; bottom 2", f"{FEES} ORDER BY fee LIMIT 2"),
        (FEES, "top 3; what about 5?", f"{FEES} ORDER BY fee DESC LIMIT 5"),
        (FEES, "highest fee first", f"{FEES} ORDER BY fee DESC"),
        (f"{FEES} ORDER BY id", "last 3; last 2", f"{FEES} ORDER BY id DESC LIMIT 2"),
        (f"{FEES} ORDER BY id", "descending", f"{FEES} ORDER BY id DESC"),
    ],
)
def test_a_follow_up_changes_just_what_it_says(session, start, lines, meant):
    answer, expected = talk(session, start, lines), session.query(meant).rows
    assert answer.status == "answered" and answer.follows and expected
    assert answer.rows == expected if "ORDER" in meant else set(answer.rows) == set(expected)


def test_rows_with_a_missing_value_are_kept_or_mentioned(session):
    assert talk(session, "SELECT name FROM pets", "sort by town").rows[-1] == ("Stray", None)
    for line, is_noted in (("not surgery", True), ("excluding Cork", True), ("not dogs", False)):
        assert ("left out as well" in " ".join(talk(session, COUNT, line).notes)) is is_noted


@pytest.mark.parametrize(
    ("start", "lines"),
    [
        (FEES, "top 5; how many of those are surgery?"),
        (COUNT, "since 2024; what about 2025"),
        (COUNT, "what about 17"),
        (COUNT, "also surgery"),
        (COUNT, "only surgery; what is their total fee?"),
        (SHARE, "only 2024"),
        (SHARE, "by year"),
        ("SELECT name FROM pets", "without surgery; with vaccine"),
        ("SELECT name FROM pets WHERE weight_kg = (SELECT MAX(weight_kg) FROM pets)", "by species"),
        ("SELECT AVG(n) FROM (SELECT SUM(fee) AS n FROM visits GROUP BY pet_id)", "over 20"),
    ],
)
def test_a_follow_up_that_may_be_misread_is_not_sure(session, start, lines):
    assert talk(session, start, lines).status != "answered"


@pytest.mark.parametrize("question", ["For dogs, total fee", "Where is Rex?", "List owners and their towns"])
def test_a_new_question_is_untouched_by_the_last(session, question):
    answer, alone = talk(session, PAID, question), session.ask(question)
    assert (answer.follows, answer.program, answer.notes) == ([], alone.program, alone.notes)


@pytest.mark.parametrize(
    ("taught", "sql", "other", "alike"),
    [
        ("daily takings in March 2024", DAILY, "daily takings in April 2024", "daily takings in May 2024"),
        (
            "herd of Williams",
            "SELECT name FROM pets WHERE owner_id = 2",
            "herd of William",
            "Herds of Williams",
        ),
        ("headcount", "SELECT COUNT(*) FROM owners", "MY headcount", "my headcount"),
        ("dog or not", "SELECT IIF(species = 'dog', 'dogs', 'rest') FROM pets", "cat or not", "DOG OR NOT"),
        (
            "heavier kin of Bo",
            "SELECT name FROM pets WHERE species = 'dog' "
            "AND weight_kg > (SELECT weight_kg FROM pets WHERE name = 'Bo')",
            "heavier kin of Tom",
            "the heavier kin of bo",
        ),
    ],
)
def test_an_example_is_not_stretched_to_another_value(pupil, taught, sql, other, alike):
    pupil.teach(taught, sql)
    assert is_taught(pupil.ask(alike)) and not is_taught(pupil.ask(other))


def test_examples_about_two_like_names_both_stay(pupil):
    for number, name in enumerate(["William", "Williams"], 1):
        pupil.teach(f"herd of {name}", f"SELECT name FROM pets WHERE owner_id = {number}")
    answers = [pupil.ask(f"herd of {name}") for name in ("William", "Williams")]
    assert [(one.status, one.rows) for one in answers] == [("answered", [("Rex",)]), ("answered", [("Tom",)])]


def test_examples_follow_a_source_that_was_moved(cli, source):
    cli("teach", source, "riddle", "SELECT 7")
    moved = source.rename(source.with_name("moved.sqlite"))
    assert "--moved-from" in cli("teach", moved, "--list").err
    assert cli("teach", moved, "--moved-from", source.with_name("typo.sqlite")).status == 2
    assert cli("teach", moved, "--moved-from", source).status == 0
    assert cli("ask", moved, "riddle", "--json").objects[0]["rows"] == [[7]]


def test_an_import_refuses_a_day_at_the_edge_of_the_calendar(pupil, tmp_path):
    example = {"utterance": "riddle last year", "program": "SELECT 1", "today": "0001-01-01", "format": "1"}
    (tmp_path / "old.jsonl").write_text(json.dumps(example))
    assert "must be a date" in pupil.taught.import_from(tmp_path / "old.jsonl")[0].problem


def test_sql_for_a_failed_follow_up_is_not_taught_for_the_question_before(cli, pupil, source, monkeypatch):
    pupil.teach("riddle", COUNT)
    monkeypatch.setattr(sys, "stdin", io.StringIO("riddle\nby colour\nteach SELECT 5\nquit\nriddle\n"))
    assert [line["rows"] for line in cli("ask", source, "--json").objects] == [[[110]], [], [[5]]]
    assert [example.program for example in pupil.taught.examples()] == [COUNT]


def test_a_stray_digit_teaches_no_reading_that_was_never_shown(cli, pupil, source, monkeypatch):
    pupil.teach("riddle", COUNT)
    monkeypatch.setattr(sys, "stdin", io.StringIO("riddle\n2\n???\nonly surgery\n"))
    finished = cli("ask", source)
    assert "No other reading was offered" in finished.err and "Refines: riddle" in finished.err


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_piped_lines_in_another_encoding_are_refused(cli, source, monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("café\n".encode(encoding)), "utf-8"))
    finished = cli("ask", source)
    assert finished.status == 2 and "--questions" in finished.err
