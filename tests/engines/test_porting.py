from pathlib import Path

import pytest
from sqlglot import parse_one

from denota.core.errors import ProgramError
from denota.worlds.sources import open_database

HERE = Path(__file__).parent
LINES = (HERE / "same_rows.sql").read_text(encoding="utf-8").splitlines()
QUERIES = [line for line in LINES if line and not line.startswith("--")]


@pytest.fixture(scope="module")
def original(library_file):
    with open_database(library_file) as database:
        yield database


@pytest.fixture(scope="module")
def copy(other_engine, workshop, library_file):
    with open_database(workshop.copy(library_file, other_engine)) as database:
        yield database


@pytest.mark.parametrize("sql", QUERIES, ids=lambda sql: f"line{LINES.index(sql) + 1}")
def test_a_tree_gives_sqlites_rows(sql, original, copy, comparable):
    tree = parse_one(sql, "sqlite")
    ordered = bool(tree.args.get("order"))
    assert comparable(copy.run(tree).rows, ordered) == comparable(original.run(sql).rows, ordered), (
        copy.write(tree)
    )
    assert tree == parse_one(sql, "sqlite")


def test_headers_are_the_stored_names_or_the_expressions(copy):
    tree = parse_one("SELECT DISTINCT title, pages / 2, price AS Cost FROM book ORDER BY 1", "sqlite")
    assert copy.run(tree).columns == ("title", "pages / 2", "Cost")


@pytest.mark.parametrize("call", ["DATE(taken, 'localtime')", "DATE(taken, book || '')", "DATE(book)"])
def test_what_cannot_be_ported_is_refused(copy, call):
    with pytest.raises(ProgramError, match="cannot be carried over"):
        copy.run(parse_one(f"SELECT {call} FROM loans", "sqlite"))


def test_an_unknown_name_is_an_error(copy):
    with pytest.raises(ProgramError, match="nope"):
        copy.run(parse_one("SELECT nope FROM loans", "sqlite"))
