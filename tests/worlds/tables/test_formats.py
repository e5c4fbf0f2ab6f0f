import json
from datetime import date, datetime

import pytest

from denota.core.errors import LimitError, SourceError
from denota.worlds.sources import open_database
from denota.worlds.tables.options import AmbiguityError

openpyxl = pytest.importorskip("openpyxl")


def save_workbook(path, merges=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merges:
            sheet.merge_cells(cells)
    book.save(path)
    return path


def names(database):
    return sorted(table.name for table in database.schema.tables)


def test_each_sheet_is_a_table(tmp_path):
    database = open_database(
        save_workbook(tmp_path / "b.xlsx", pets=[["a"], [1]], vets=[["b"], [2]], spare=[])
    )
    assert names(database) == ["pets", "vets"]
    assert "'spare'" in database.notes[-1]


def test_a_lone_sheet_answers_to_the_files_name_and_its_own(tmp_path):
    database = open_database(save_workbook(tmp_path / "stock.xlsx", Sheet1=[["a"], [1]]))
    assert names(database) == ["stock"]
    assert database.run("SELECT * FROM stock, Sheet1").rows == [(1, 1)]
    database = open_database(
        save_workbook(tmp_path / "stock.xlsx", about=[["Hi"]], data=[["a", "b"], [1, 2]])
    )
    assert database.run("SELECT * FROM stock").rows == [(1, 2)]


def test_cells_of_a_workbook_keep_their_meaning(tmp_path, fetch):
    rows = [
        ["Stock"],
        [],
        ["shop", "size", "day", "code", "open", "at"],
        ["A", 1.234, date(2024, 2, 1), "007", True, datetime(2024, 2, 1, 9, 30)],
        [None, 2.345, 45352, "12", False, datetime(2024, 2, 2)],
    ]
    assert fetch(save_workbook(tmp_path / "t.xlsx", ["A1:F1", "A4:A5"], s=rows), decimal=",").rows == [
        ("A", 1.234, "2024-02-01", "007", True, "2024-02-01 09:30:00"),
        ("A", 2.345, "2024-03-01", "12", False, "2024-02-02 00:00:00"),
    ]


def test_a_stray_cell_far_away_is_refused_at_once(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(LimitError, match="stray cell"):
        open_database(tmp_path / "t.xlsx")


def test_formats_are_known_by_content(tmp_path, fetch, read):
    assert fetch(save_workbook(tmp_path / "book.csv", s=[["a"], [1]])).rows == [(1,)]
    assert read("a\tb\nx\t1\n", "export.xls").rows == [("x", 1)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.xlsx", b"PK\x03\x04 cut short", "not a workbook"),
        ("t.parquet", b"PAR1 cut short", "Cannot read"),
        ("t.csv.gz", b"not compressed", "Cannot read"),
        ("t.jsonl", b'{"a": 1}\n{"a": \n{"a": 3}\n', "Cannot read"),
        ("t.jsonl", b"\n", "is empty"),
        ("t.jsonl", b"1\n2\n", "does not hold records"),
        ("t.png", b"\x89PNG", "nor a CSV"),
    ],
)
def test_damaged_files(read, name, content, message):
    with pytest.raises(SourceError, match=message):
        read(content, name)


def test_json_lines(read):
    records = [
        {"id": 1, "on": "2024-01-31", "cost": 5, "home": {"town": "Cork", "zip": "007"}, "tags": ["a"]},
        {"id": 2, "on": None, "cost": "n/a", "late": True},
    ]
    table = read("\ufeff" + "\r\n\r\n".join(map(json.dumps, records)), "t.jsonl")
    assert table.names == ["id", "on", "cost", "home_town", "home_zip", "tags", "late"]
    assert table.rows == [(1, "2024-01-31", 5, "Cork", "007", ["a"], None), (2, *[None] * 5, True)]
    assert read(json.dumps(records, indent=1), "t.json").rows == table.rows
    assert read(json.dumps({"page": 1, "items": records}), "t.json").rows == table.rows


def test_json_dates_are_not_guessed(read):
    with pytest.raises(AmbiguityError):
        read('{"on": "01-02-2024"}\n{"on": "03-04-2024"}\n', "t.jsonl")


COLUMNS = {
    "name": ["a", "b"],
    "n": [1.5, float("nan")],
    "zip": ["10115", "75001"],
    "cost": ["$1,200", "$3"],
    "day": ["2024-01-31", None],
}
EXPECTED = [("a", 1.5, "10115", 1200, "2024-01-31"), ("b", None, "75001", 3, None)]


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_frames_and_parquet(tmp_path, fetch, library):
    frame = pytest.importorskip(library).DataFrame(COLUMNS)
    table = fetch(frame)
    assert (table.table.name, table.rows, table.database.fingerprint()) == ("data", EXPECTED, None)
    assert names(open_database({"x": frame, "y": frame})) == ["x", "y"]
    (frame.to_parquet if library == "pandas" else frame.write_parquet)(tmp_path / "t.parquet")
    assert fetch(tmp_path / "t.parquet").rows == EXPECTED


def test_a_pandas_index_is_a_column_unless_it_only_counts(fetch):
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"kind": pandas.Categorical(["a", "a", "b"]), 2024: [1, 2, 4]})
    assert fetch(frame[frame[2024] > 1]).names == ["kind", "2024"]
    summary = fetch(frame.groupby("kind", observed=True).agg({2024: ["min", "max"]}))
    assert (summary.names, summary.rows) == (["kind", "2024 min", "2024 max"], [("a", 1, 2), ("b", 4, 4)])


@pytest.mark.parametrize("source", [42, {}, {"a": [1, 2]}])
def test_other_objects_are_refused(source):
    with pytest.raises(SourceError, match="DataFrame"):
        open_database(source)


def test_a_folder(tmp_path):
    (tmp_path / "old").mkdir()
    for name in ("pets.csv", "vets.csv", "old/vets.csv", "cats.tsv", ".hidden.csv", "README.md"):
        (tmp_path / name).write_text("id\n1\n")
    (tmp_path / "cats.jsonl").write_text('{"id": 1}\n')
    (tmp_path / "broken.xlsx").write_text("PK")
    save_workbook(tmp_path / "book.xlsx", a=[["id"], [1]], b=[["id"], [1]])
    database = open_database(tmp_path)
    assert names(database) == ["book_a", "book_b", "cats_jsonl", "cats_tsv", "old_vets", "pets", "vets"]
    assert database.run("SELECT COUNT(*) FROM pets JOIN book_b USING (id)").rows == [(1,)]
    assert all(name in " ".join(database.notes) for name in ("README.md", "broken.xlsx"))


def test_a_folder_with_no_tables(tmp_path):
    with pytest.raises(SourceError, match="There is no CSV"):
        open_database(tmp_path)


def test_a_refresh_sees_an_edit_and_stale_rows_never_pass_for_new(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("a\n1\n")
    database = open_database(path)
    before = database.fingerprint()
    assert before != open_database(path, decimal=",").fingerprint()
    path.write_text("b\n22\n")
    assert database.fingerprint() not in (before, open_database(path).fingerprint())
    database.refresh()
    assert database.run("SELECT b FROM t").rows == [(22,)]
    assert database.fingerprint() == open_database(path).fingerprint()
