"""A language model's own SQL, on each engine."""

from types import SimpleNamespace

import denota
from denota.core.protocols import load_language
from denota.linking.catalog import Catalog
from denota.parsers.prompted.chat import Reply
from denota.parsers.prompted.parser import PromptedParser
from denota.worlds.sources import open_database


def ask(source, question, reply, glossary=None):
    chat = SimpleNamespace(
        name="", constrained=False, replies=lambda _, draws, __: [Reply(reply) for _ in draws]
    )
    catalog = Catalog(open_database(source), glossary)
    with denota.Session(catalog, PromptedParser(chat, load_language("sql"))) as session:
        return session.ask(question)


def test_names_are_spelled_and_quoted_as_they_are_stored(workshop, engine):
    rides = workshop.make(
        engine,
        'CREATE TABLE rides ("DockName" TEXT)',
        "INSERT INTO rides VALUES ('Pier'), ('Pier'), ('Mill')",
    )
    reply = (
        "WITH Busy AS (SELECT dockname, COUNT(*) AS N FROM RIDES GROUP BY DOCKNAME) "
        "SELECT DockName FROM busy ORDER BY n DESC LIMIT 1"
    )
    answer = ask(rides, "Which dock has the most rides?", reply)
    assert (answer.status, answer.rows) == ("answered", [("Pier",)])


def test_loans_per_year_with_the_engines_own_function(workshop, engine):
    loans = workshop.make(
        engine,
        "CREATE TABLE loans (taken DATE)",
        "INSERT INTO loans VALUES ('2023-05-01'), ('2024-01-09'), ('2024-07-30')",
    )
    year = "CAST(STRFTIME('%Y', taken) AS INT)" if engine == "sqlite" else "EXTRACT(YEAR FROM taken)"
    reply = f"SELECT {year}, COUNT(*) FROM loans GROUP BY 1 ORDER BY 1"
    assert ask(loans, "Loans per year", reply).rows == [(2023, 1), (2024, 2)]


def test_terms_and_mended_orders(workshop, engine, tmp_path):
    source = workshop.make(
        engine,
        "CREATE TABLE lots (size VARCHAR(9), cost INT, units INT)",
        "INSERT INTO lots VALUES ('9', 7, 2), ('10', 9, 2), (NULL, 5, 4), ('8', 1, 1)",
    )
    (glossary := tmp_path / "g.toml").write_text(
        '[tables.lots.definitions]\nrate = "cost / units"\nbulk = "units > 1"'
    )
    reply = "SELECT rate FROM lots WHERE bulk ORDER BY size LIMIT 1"
    assert ask(source, "Rate of the smallest bulk lot by size", reply, glossary).rows == [(3.5,)]


def test_a_table_in_another_schema(workshop):
    source = workshop.make(
        "postgres",
        "CREATE SCHEMA hr",
        'CREATE TABLE hr."Staff" (age INT)',
        'INSERT INTO hr."Staff" VALUES (30)',
    )
    assert ask(source, "Ages of the staff", "SELECT staff.age FROM hr.staff").rows == [(30,)]
