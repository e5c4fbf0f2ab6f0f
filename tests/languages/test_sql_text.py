import pytest

from denota.core.errors import ProgramError
from denota.languages.sql.text import read_sql
from denota.worlds.schema import Column, Schema, Table

SCHEMA = Schema(
    (
        Table("pet", (Column("pet", "name"), Column("pet", "kind"))),
        Table("vet", (Column("vet", "town"),)),
    )
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('SELECT "Name" FROM pet WHERE kind = "cat"', "SELECT \"Name\" FROM pet WHERE kind = 'cat'"),
        ('SELECT name FROM pet WHERE kind = "town"', "SELECT name FROM pet WHERE kind = 'town'"),
        ('SELECT "x" AS x FROM pet', "SELECT 'x' AS x FROM pet"),
        ('SELECT name FROM pet WHERE kind = ""', "SELECT name FROM pet WHERE kind = ''"),
        ("SELECT `cat`, [dog] FROM pet", 'SELECT "cat", "dog" FROM pet'),
        ('SELECT name AS who FROM pet WHERE "who" = 1', None),
        ('SELECT (SELECT "kind" FROM vet) FROM pet', None),
        ('WITH t(a) AS (SELECT name FROM pet) SELECT "a" FROM t', None),
        ('SELECT "kind" FROM (SELECT * FROM pet)', None),
        ('SELECT "kind" FROM (SELECT name FROM pet)', "SELECT 'kind' FROM (SELECT name FROM pet)"),
        ("SELECT name FROM pet; -- done", "SELECT name FROM pet"),
    ],
)
def test_double_quotes_hold_a_string_only_when_they_name_nothing(text, expected):
    assert read_sql(text, SCHEMA).sql() == (expected or text)


def test_other_dialects_keep_quoted_names():
    assert read_sql('SELECT "cat" FROM pet', SCHEMA, "postgres").sql() == 'SELECT "cat" FROM pet'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "empty"),
        ("SELECT", "nothing to select"),
        ("SELECT 1; DROP TABLE pet", "2 statements"),
        ("DELETE FROM pet", "starts with 'DELETE'"),
        ("SELECT 'open", "left open"),
        ("SELECT name FROM pet WHERE", "at 'WHERE'"),
        ("SELECT " + "(" * 5000 + "1" + ")" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_ill_formed_text_names_its_fault(text, message):
    with pytest.raises(ProgramError, match=message):
        read_sql(text, SCHEMA)
