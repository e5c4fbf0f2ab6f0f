"""A right parse must not give wrong rows in silence, whatever the cells and the glossary hold."""

import pytest

from denota.core.grammar import Node
from denota.languages.sql.grammar import SqlGrammar
from denota.languages.sql.text import read_sql
from denota.linking.catalog import Catalog
from denota.worlds.sources import open_database

HARBOUR = """
CREATE TABLE owner (id INTEGER PRIMARY KEY, name TEXT, country TEXT, email TEXT);
CREATE TABLE boat (
    name TEXT, owner_id INTEGER REFERENCES owner, length REAL, worth INTEGER, fee TEXT, built DATE,
    sold DATETIME, checked DATE
);
INSERT INTO owner VALUES (1, 'Julia', 'Österreich', ''), (2, 'Bo', 'India', 'b@x'), (3, 'Al', 'India', NULL);
INSERT INTO boat VALUES
    ('Ark', 1, 4, 900000, '$9.00', '03/05/2023', 1700000000, '2023-02-01'),
    ('Bee', 1, 12, 3000000, '$10.00', '04/06/2024', 1720000000, '2024-08-01'),
    ('Cod', 2, '', 7000000, '$100.00', '25/06/2021', 1600000000, '');
"""
GLOSSARY = """[tables.boat.definitions]
luxury = { sql = "worth > 1000000", synonyms = ["high end"] }
"short boat" = "length < 5"
"""


@pytest.fixture
def harbour(make_sqlite, tmp_path):
    (tmp_path / "terms.toml").write_text(GLOSSARY)
    return Catalog(open_database(make_sqlite(HARBOUR)), tmp_path / "terms.toml")


@pytest.fixture
def build(harbour):
    """The rows, the notes and the grave doubts of a question that is parsed as this SQL."""

    def run(question, sql):
        grammar = SqlGrammar(question, harbour)
        parse = grammar.from_actions(grammar.to_actions(read_sql(sql, harbour.schema)))
        doubts = " ".join(doubt.message for doubt in parse.doubts if doubt.grave)
        return harbour.database.run(parse.program).rows, " ".join(parse.notes), doubts

    return run


@pytest.mark.parametrize(
    ("question", "sql", "rows"),
    [
        ("How many luxury boats are there?", "SELECT COUNT(*) FROM boat", [(2,)]),
        ("How many luxury boats are there?", "SELECT COUNT(luxury) FROM boat", [(2,)]),
        ("Which boats are high end?", "SELECT name FROM boat", [("Bee",), ("Cod",)]),
        ("total worth of short boats", "SELECT SUM(worth) FROM boat", [(900000,)]),
        ("luxury boats with a length over 5", "SELECT name FROM boat WHERE length > 5", [("Bee",)]),
        (
            "owners of short boats",
            "SELECT owner.name FROM owner JOIN boat ON owner.id = owner_id",
            [("Julia",)],
        ),
    ],
)
def test_a_plainly_named_filter_applies(build, question, sql, rows):
    found, notes, doubts = build(question, sql)
    assert (found, doubts) == (rows, "") and "Applied the glossary's filter" in notes


@pytest.mark.parametrize(
    "question",
    [
        "how many boats are not luxury",
        "how many non-luxury boats",
        "how many boats aren't luxury",
        "how many boats, excluding luxury ones",
        "how many boats by luxury",
        "how many boats where luxury is false",
        "how many boats are luxury or short boats",
        "how many boats are longer than the luxury ones",
    ],
)
def test_a_filter_that_is_not_plain_is_only_doubted(build, question):
    rows, notes, doubts = build(question, "SELECT COUNT(*) FROM boat")
    assert (rows, notes) == ([(3,)], "") and "luxury" in doubts


def test_a_filter_that_the_parser_used_is_left_alone(build):
    assert build("boats where luxury is off", "SELECT name FROM boat WHERE luxury = 0")[:2] == (
        [("Ark",)],
        "",
    )
    assert len(build("name and luxury of each boat", "SELECT name, luxury FROM boat")[0]) == 3


def test_listing_a_filter_shows_its_rows(build):
    rows, _, _ = build("list the luxury boats", "SELECT luxury FROM boat")
    assert [row[0] for row in rows] == ["Bee", "Cod"]


@pytest.mark.parametrize(
    ("question", "sql", "rows"),
    [
        ("length over 5", "SELECT name FROM boat WHERE length > 5", [("Bee",)]),
        ("mean and top length", "SELECT AVG(length), MAX(length) FROM boat", [(8, 12)]),
        ("earliest checked", "SELECT MIN(checked) FROM boat", [("2023-02-01",)]),
        ("owners with no email", "SELECT name FROM owner WHERE email IS NULL", [("Julia",), ("Al",)]),
        ("length between 20 and 5", "SELECT name FROM boat WHERE length BETWEEN 20 AND 5", [("Bee",)]),
        ("worth 2 to 5 million", "SELECT name FROM boat WHERE worth BETWEEN 2 AND 5000000", [("Bee",)]),
        ("worth over 5m", "SELECT name FROM boat WHERE worth > 5000000", [("Cod",)]),
        (
            "checked between 2023-03-01 and 2024",
            "SELECT name FROM boat WHERE checked BETWEEN '2023-03-01' AND '2024'",
            [("Bee",)],
        ),
        ("country has oster", "SELECT name FROM owner WHERE country LIKE '%oster%'", [("Julia",)]),
        ("country lacks oster", "SELECT COUNT(*) FROM owner WHERE country NOT LIKE '%oster%'", [(2,)]),
        ("Indian owners", "SELECT COUNT(*) FROM owner WHERE country = 'India'", [(2,)]),
    ],
)
def test_the_rows_are_those_that_were_meant(build, question, sql, rows):
    found, _, doubts = build(question, sql)
    assert (found, doubts) == (rows, "")


@pytest.mark.parametrize(
    ("question", "sql", "cause"),
    [
        ("top fee", "SELECT name FROM boat ORDER BY fee DESC LIMIT 1", "'$9.00'"),
        ("last built", "SELECT MAX(built) FROM boat", "'03/05/2023'"),
        ("built in 2023", "SELECT name FROM boat WHERE built = '2023'", "'03/05/2023'"),
        ("sold in 2023", "SELECT name FROM boat WHERE sold = '2023'", "1700000000"),
        ("length over 5m", "SELECT name FROM boat WHERE length > 5000000", "5,000,000"),
        ("checked on 2024-13-45", "SELECT name FROM boat WHERE checked = '2024-13-45'", "Cannot read"),
        ("checked before worth", "SELECT name FROM boat WHERE checked < worth", "a date with a number"),
        ("length over 1,5", "SELECT name FROM boat WHERE length > 1", "'1,5'"),
        ("country of Julian", "SELECT country FROM owner WHERE name = 'Julia'", "'Julian'"),
        (
            "how many owners have boats",
            "SELECT COUNT(*) FROM owner JOIN boat ON owner.id = owner_id",
            "once for each row of boat",
        ),
    ],
)
def test_rows_that_may_mislead_are_doubted(build, question, sql, cause):
    assert cause in build(question, sql)[2]


def test_a_count_of_owners_counts_each_once(harbour):
    grammar = SqlGrammar("how many owners have boats", harbour)
    numbers = grammar.graph.numbers
    source = Node(
        "also", (numbers["boat", None], Node("follow", (numbers["boat", "owner_id"], Node("end_source"))))
    )
    count = Node("count_rows", (numbers["owner", None],))
    parse = grammar.build(Node("select", (count, Node("end_items"), Node("end_clauses"), source)))
    assert harbour.database.run(parse.program).rows == [(2,)]
