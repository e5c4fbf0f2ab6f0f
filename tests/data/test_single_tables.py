import io
import json
import sqlite3
import tarfile
from contextlib import closing
from gzip import compress

import pytest

from denota.data.tables.squall import convert_squall
from denota.data.tables.wikisql import convert_wikisql

READINGS = [
    {"id": [1, 2, 3, 4]},
    {"agg": [0, 0, 0, 1]},
    {"c1": ["leeds", "york", "hull", "total"]},
    {"c2": ["1,200", "900", "900", "3,000"], "c2_number": [1200, 900, 900, 3000]},
    {"c3": ["2-1", "0-3", "1-1", None], "c3_number1": [2, 0, 1, None]},
]


def squall(folder, sql, answer, fold=1):
    contents = [[{"col": name, "data": cells} for name, cells in group.items()] for group in READINGS]
    table = json.dumps(
        {"headers": ["id", "agg", "club", "home\ncrowd", "score"], "contents": contents}
    ).encode()
    with tarfile.open(folder / "tables-json.tar.gz", "w:gz") as archive:
        member = tarfile.TarInfo("tables/json/t.json")
        member.size = len(table)
        archive.addfile(member, io.BytesIO(table))
    record = {"tbl": "t", "fold": fold, "question": "q", "sql": sql, "tgt": answer}
    (folder / "squall_sql.jsonl.gz").write_bytes(compress(json.dumps(record).encode()))
    return [(sheet, example) for sheet, examples in convert_squall(folder, {0}) for example in examples]


def test_a_squall_table_has_one_column_for_each_header_and_no_totals(tmp_path):
    ((sheet, example),) = squall(tmp_path, "select c1 from w where c2 = '1,200'", "Leeds")
    assert example.program == f'SELECT "club" FROM {sheet.name} WHERE "home crowd" = 1200'
    sheet.save(tmp_path)
    with closing(sqlite3.connect(tmp_path / f"{example.world}.sqlite")) as database:
        rows = database.execute(f"SELECT * FROM {sheet.name}").fetchall()
    assert rows == [("leeds", 1200, "2-1"), ("york", 900, "0-3"), ("hull", 900, "1-1")]


@pytest.mark.parametrize(
    ("sql", "answer", "fold", "kept"),
    [
        ("select sum ( c2_number ) from w", "3,000", 1, True),
        ("select sum ( c2_number ) from w", "3,000", 0, False),
        ("select sum ( c2_number ) from w", "2,999", 1, False),
        ("select c1 from w where id = 1", "Leeds", 1, False),
        ("select c1 from w where c3_number1 = 2", "Leeds", 1, False),
        ("select c1 from w order by c2_number limit 1", "York", 1, False),  # Hull ties.
    ],
)
def test_which_squall_examples_are_kept(tmp_path, sql, answer, fold, kept):
    assert bool(squall(tmp_path, sql, answer, fold)) == kept


@pytest.mark.parametrize(
    ("question", "column", "aggregate", "answer", "selected"),
    [
        ("How many wins did Leeds have?", 1, 0, "3.0", '"wins"'),
        ("How many wins did Leeds have?", 1, 3, "1.0", None),
        ("What is the wins figure of Leeds?", 1, 1, "3.0", None),
        ("What is the highest place of Leeds?", 2, 1, "2.0", None),
        ("Name the most wins for Leeds", 1, 1, "3.0", 'MAX("wins")'),
        ("How many clubs are called Leeds?", 0, 3, "1.0", "COUNT(*)"),
    ],
)
def test_a_wikisql_aggregate_needs_words_that_ask_for_it(
    tmp_path, question, column, aggregate, answer, selected
):
    rows = [["leeds", "3", "2"], ["york", "5", "1"]]
    (tmp_path / "t").write_text(
        json.dumps({"id": "t", "header": ["club", "wins", "highest place"], "rows": rows})
    )
    label = {"sel": column, "agg": aggregate, "conds": [[0, 0, "Leeds"]]}
    (tmp_path / "q").write_text(
        json.dumps({"table_id": "t", "question": question, "sql": label, "answer": [answer]})
    )
    ((sheet, examples),) = convert_wikisql(tmp_path / "q", tmp_path / "t")
    wanted = [f"SELECT {selected} FROM {sheet.name} WHERE \"club\" = 'leeds'"] if selected else []
    assert [example.program for example in examples] == wanted
