import json
import sqlite3
from contextlib import closing

import pytest

from denota.core.errors import DenotaError
from denota.metrics.sql import score_sql_files

A, B = "SELECT n FROM a", "SELECT n FROM b"


@pytest.fixture
def score(tmp_path):
    folder = tmp_path / "database"
    (folder / "first").mkdir(parents=True)
    for path, table in [("first/first.sqlite", "a"), ("second.db", "b")]:
        with closing(sqlite3.connect(folder / path)) as connection:
            connection.executescript(f"CREATE TABLE {table} (n INT); INSERT INTO {table} VALUES (1), (2);")

    def score(gold, predicted, source="", mode="default"):
        (tmp_path / "gold.sql").write_bytes(gold.encode())
        (tmp_path / "predicted.sql").write_bytes(predicted.encode())
        items = score_sql_files(tmp_path / "gold.sql", tmp_path / "predicted.sql", folder / source, mode)
        return [item.score if item.outcome == "scored" else item.outcome for item in items]

    return score


@pytest.mark.parametrize(
    "predicted",
    [
        f"{A}\n{B} WHERE n = 1\n{A}",
        f"\ufeff{A};\r\n\r\n{B} WHERE n = 1\r\n{A}\r\n\r\n",
        f"{A}\tfirst\n{B}\tWHERE n = 1\tsecond\n{A}\tfirst\n",
        json.dumps({n: f"{sql}\t----- bird -----\tx" for n, sql in enumerate([A, f"{B}\nLIMIT 1", A])}),
    ],
)
def test_each_line_runs_on_the_database_that_it_names(score, predicted):
    assert score(f"{A}\tfirst\n{B}\tsecond\n{A}\tfirst\n", predicted) == [1, 0, 1]


@pytest.mark.parametrize("gold", [A, f"{A}\tfirst", f"{A}\tany_name", "SELECT\tn FROM a", "SELECT n FROM\ta"])
def test_one_source(score, gold):
    assert score(gold, A, "first/first.sqlite") == [1]


def test_spider_modes_use_a_test_suite(score, tmp_path):
    with closing(sqlite3.connect(tmp_path / "database/first/variant.sqlite")) as connection:
        connection.executescript("CREATE TABLE a (n INT); INSERT INTO a VALUES (7);")
    files = f"{A}\tfirst\n{A}\tfirst", f"{A} WHERE n < 5\n{A} WHERE n < 9"
    assert score(*files, mode="spider") == [0, 1]
    assert score(*files, mode="bird") == [1, 1]


def test_faults_in_single_lines_do_not_stop_the_run(score):
    gold = f"{A}\tfirst\n{B}\tfirst\n{A}\tthird\n{A}\n{B}\tsecond\n{B}\tsecond\n"
    assert score(gold, f"\n{A}\n{A}\n{A}\n{B}\n\n") == ["ill_formed", *["bad_gold"] * 3, 1, "ill_formed"]


@pytest.mark.parametrize(
    ("gold", "predicted", "message"),
    [
        (f"{A}\tfirst\n{A}\tfirst\n", f"{A}\n", "differ in length"),
        (f"{A}\tfirst\n", f"{A}\n{A}\n", "differ in length"),
        (f"{A}\tfirst\n", "", "differ in length"),
        ("\n", A, "no queries"),
        (A, A, "a tab and the name"),
        (f"{A}\tthird", A, "none of the databases"),
        (f"{A}\tfirst", '{"0": ', "JSON"),
    ],
)
def test_faults_in_whole_files(score, gold, predicted, message):
    with pytest.raises(DenotaError, match=message):
        score(gold, predicted)
