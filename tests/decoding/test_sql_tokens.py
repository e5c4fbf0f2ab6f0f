import gzip
import json
import random
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from denota.decoding.generation import Settings
from denota.decoding.masks import open_cursor
from denota.languages.sql.token_grammar import sql_grammar
from denota.parsers.lm.scripted import ScriptedModel
from denota.worlds.sources import open_database

SCHEMA = """
CREATE TABLE singer (id INTEGER PRIMARY KEY, name TEXT, country TEXT, age INTEGER);
CREATE TABLE song (id INTEGER PRIMARY KEY, title TEXT, singer_id INTEGER REFERENCES singer);
CREATE TABLE hall (hall_id INTEGER PRIMARY KEY, "order" TEXT, "seat count" INTEGER, größe REAL, date TEXT);
CREATE TABLE booking (singer_id INTEGER REFERENCES singer, hall_id INTEGER REFERENCES hall);
"""
CASES = [
    case.splitlines() for case in (Path(__file__).parent / "revisions.sql").read_text().split("\n\n")[1:]
]
ONCE = Settings(max_tokens=300, tries=1)


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    path = tmp_path_factory.mktemp("music") / "music.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(SCHEMA)
    with open_database(path) as opened:
        yield opened


@pytest.fixture(scope="module")
def grammar(database):
    return sql_grammar(database.schema)


def write(reply, grammar, settings=ONCE):
    return ScriptedModel([reply]).generate("?", grammar, settings)[0]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0][:60])
def test_sound_queries_are_left_alone_and_others_revised(case, grammar, database):
    found = write(case[0], grammar)
    assert (found.text, found.status, bool(found.revisions)) == (case[-1], "complete", len(case) > 1)
    database.run(grammar.read(found.text))


@pytest.mark.parametrize("reply", ["```sql\n{}\n```\nThis lists", "{}; DROP TABLE song", " {}\n"])
def test_what_surrounds_a_query_is_left_out(reply, grammar):
    query = "SELECT name\nFROM singer\n  WHERE age > 3"
    assert write(reply.format(query), grammar).text == query


@pytest.mark.parametrize(
    "text",
    [
        "DELETE FROM song",
        "SELECT * FROM singers",
        "SELECT load_extension('x')",
        "SELECT ROUND(1, 2, 3)",
        "SELECT 1 --1",
        "ſelect 1",
        "SELECT 1 FROM song WHERE id IN (SELECT id, title FROM song)",
        "SELECT" + " " * 3,
        "SELECT 1" + "\n" * 3,
    ],
)
def test_the_mask_alone_refuses(text, grammar):
    cursor = open_cursor(grammar.lark, ScriptedModel([""]).vocabulary, False)
    assert not cursor.move(tuple(text.encode()))


def test_a_model_that_prefers_white_space_is_kept_moving(random_model, grammar):
    model = random_model(likes=rb"\xff\s+(?=\xff)", liking=50)
    for found in model.generate("?", grammar, Settings(samples=4, max_tokens=120, tries=1)):
        unquoted = re.split("['\"`]", found.text.replace("```", "#"))[0]
        assert re.search("(?ia)select|with", unquoted) and not re.search(r"\s{28}", unquoted)


def test_a_query_cut_inside_a_number_is_not_complete(grammar):
    query = "SELECT name FROM singer WHERE age > 15"
    found = write(query, grammar, Settings(max_tokens=len(query) - 1, tries=1))
    assert (found.text, found.status) == (query[:-1], "cut")


def test_what_no_revision_mends_fails(grammar):
    found = write("SELECT name FROM singer ORDER BY 4", grammar)
    assert found.status == "failed" and "does not compile" in found.revisions[0]


def test_endless_brackets_fail(grammar):
    assert "nested too deeply" in grammar.scope("SELECT " + "(" * 2000, False).reason


def test_a_set_operation_is_not_ordered_by_an_aggregate(grammar):
    union = "SELECT name FROM singer UNION SELECT title FROM song ORDER BY "
    assert grammar.scope(f"{union}MAX(", False).texts == [f"{union}1"]


def test_no_scrambled_name_gets_out(grammar, database):
    chance, names = (
        random.Random(0),
        re.compile(r"\b(?:[sgh]|T\d|id|name|title|age|country|\w+_id|song|singer|hall)\b"),
    )
    pool = names.findall(" ".join(case[0] for case in CASES))
    complete = 0
    for case in CASES:
        scrambled = names.sub(
            lambda name: chance.choice(pool) if chance.random() < 0.25 else name[0], case[-1]
        )
        if (found := write(scrambled, grammar)).complete:
            complete += 1
            database.run(found.text.replace('"', "`") if "France" not in found.text else found.text)
    assert complete > len(CASES) / 2


def test_spiders_queries_are_left_alone(data_folder):
    examples = json.loads(gzip.decompress((data_folder / "spider" / "train_spider.json.gz").read_bytes()))[
        ::250
    ]
    for example in examples:
        name, query = example["db_id"], " ".join(example["query"].split()).rstrip("; ")
        with open_database(data_folder / "spider" / "database" / name / f"{name}.sqlite") as database:
            found = write(query, sql_grammar(database.schema), Settings(max_tokens=1000, tries=1))
        assert (found.text, found.revisions) == (query, ())
