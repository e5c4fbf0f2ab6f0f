"""`denota query` and `denota describe`, and the forms that a result takes."""

import csv
import io
import json
import subprocess
import sys

import pytest

from denota.worlds.database import Result


@pytest.fixture
def query(cli, library_file):
    return lambda sql, *options: cli("query", library_file, sql, *options)


def test_a_table_aligns_wide_letters_and_numbers(query):
    finished = query("SELECT '東京' AS city, 0.1 + 0.2 AS n, NULL AS x UNION ALL SELECT 'Rome!', 1000, x'ff'")
    assert finished.out.splitlines() == [
        "city      n  x",
        "-----  ----  ----",
        "東京    0.3  NULL",
        "Rome!  1000  0xff",
    ]


def test_a_cell_cannot_drive_the_terminal(query):
    finished = query('SELECT char(27, 91, 50, 74, 10, 155, 8238) AS "a\x1b"')
    assert finished.out.splitlines()[::2] == [r"a\x1b", r"\x1b[2J\n\x9b\u202e"]


def test_a_wide_cell_is_cut_with_a_mark_unless_it_comes_last(query):
    wide = "a" * 150
    assert query(f"SELECT '{wide}' AS x, '{wide}' AS y").out.splitlines()[2] == f"{wide[:99]}…  {wide}"


def test_an_empty_result_shows_its_headers_and_says_so(query):
    finished = query("SELECT title FROM book WHERE pages < -50")
    assert (finished.status, finished.out, finished.err) == (0, "title\n-----\n", "No rows matched.\n")


@pytest.mark.parametrize("form", ["table", "csv", "json"])
def test_a_cut_result_says_so(query, form):
    assert "cut after row 2" in query("SELECT id FROM book", "--max-rows", 2, "--format", form).err
    assert query("SELECT id FROM book", "--max-rows", 7, "--format", form).err == ""


def test_json_carries_100_000_rows_by_default(query):
    (found,) = query(
        "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n", "--json"
    ).objects
    assert (len(found["rows"]), found["truncated"]) == (100_000, True)


def test_csv_cells_cannot_become_formulas(query):
    cells = "'=1+1' AS \"@x\", ' +A1', '-B2', 'a;=1', -5, '-5.5', 'a-b', NULL, 'é,\"' || char(10)"
    header, row = csv.reader(io.StringIO(query(f"SELECT {cells}", "--csv").out, newline=""))
    assert header[0] == "'@x"
    assert row == ["'=1+1", "' +A1", "'-B2", "a;'=1", "-5", "-5.5", "a-b", "", 'é,"\n']


def test_json_is_strict(cli, workshop):
    sql = "SELECT 'nan'::DOUBLE, ['-inf'::DOUBLE], '\\xFF'::BLOB, {'on': DATE '2024-01-09'}, 1.50"
    found = json.loads(cli("query", workshop.make("duckdb"), sql, "--json").out, parse_constant=pytest.fail)
    assert found["rows"] == [["NaN", ["-Infinity"], "0xff", {"on": "2024-01-09"}, 1.5]]


@pytest.mark.parametrize(
    "options", [["--csv", "--json"], ["--max-rows", 0], ["--timeout", "nan"], ["--header-row", 0]], ids=str
)
def test_options_that_make_no_sense_are_refused(query, options):
    finished = query("SELECT 1", *options)
    assert (finished.status, finished.out) == (2, "") and finished.err.startswith("denota: ")


def test_reading_options_reach_a_table_file(cli, tmp_path):
    (tmp_path / "pay.csv").write_text("day,amount\n01/02/2024,5\n03/02/2024,unpaid\n")
    options = ["--date-order", "dmy", "--missing", "unpaid", "--json"]
    (found,) = cli("query", tmp_path / "pay.csv", "SELECT * FROM pay", *options).objects
    assert found["rows"] == [["2024-02-01", 5], ["2024-02-03", None]]


def test_a_query_on_sqlite_imports_no_other_engine(library_file):
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); import denota.__main__"
    command = [sys.executable, "-c", script, "query", library_file, "SELECT 1"]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "sqlite3" in loaded and not loaded & {"duckdb", "sqlalchemy", "pandas", "numpy", "rich.console"}


def test_frames_keep_large_whole_numbers_and_repeated_names():
    result = Result(("id", "id"), [(2**60 + 1, "a"), (None, "b")])
    assert result.to_pandas().iloc[0].tolist() == [2**60 + 1, "a"]
    assert result.to_polars().to_dict(as_series=False) == {"id": [2**60 + 1, None], "id_2": ["a", "b"]}
    assert Result(("tags",), [([1],), ([2],)]).to_pandas()["tags"].tolist() == [[1], [2]]
    assert list(Result(("none",), []).to_pandas()) == ["none"]
    with pytest.warns(UserWarning, match="cut after row 1"):
        Result(("n",), [(1,)], truncated=True).to_pandas()


def test_describe_shows_keys_terms_and_notes(cli, workshop, tmp_path):
    source = workshop.make(
        "sqlite",
        "CREATE TABLE shop (id INTEGER PRIMARY KEY, name TEXT)",
        "CREATE TABLE sale (shop_id INTEGER, price REAL, qty INTEGER)",
        "CREATE VIEW old AS SELECT * FROM gone",
        "INSERT INTO shop VALUES (1, 'Quay'), (2, 'Mill')",
        "INSERT INTO sale VALUES (2, 1.5, 3)",
    )
    (tmp_path / "terms.toml").write_text('[tables.sale.definitions]\nrevenue = "price * qty"\n')
    shown = cli("describe", source, "--glossary", tmp_path / "terms.toml").out
    assert "shop: 2 rows\n  id    number  primary key\n  name  text\n" in shown
    assert "refers to shop(id) (inferred)" in shown and "revenue  number  defined as" in shown
    assert "Notes\n  Skipped the view old" in shown
    (found,) = cli("describe", source, "--json").objects
    assert [(table["name"], table["rows"]) for table in found["tables"]] == [("shop", 2), ("sale", 1)]
    assert found["foreign_keys"][0]["inferred"] and len(found["notes"]) == 1
