import csv
import gzip
import io
import random

import pytest

from denota.core.errors import LimitError, SourceError
from denota.worlds.tables import delimited, encoding, opening, staging
from denota.worlds.tables.options import AmbiguityError


@pytest.mark.parametrize(
    ("codec", "words"),
    [
        ("utf-8-sig", ["Zoë", "東京"]),
        ("utf-16", ["Zoë", "東京"]),
        ("utf-16-le", ["Zoë", "Cork"]),
        ("cp1252", ["crème brûlée", "thé"]),
        ("cp1252", ["Peña", "São Paulo"]),
        ("cp1252", ["Søren", "Tromsø"]),
        ("cp1252", ["£ sign", "it’s"]),
        ("cp1250", ["Paweł Łódź", "Małgorzata Gdańsk"]),
        ("cp1251", ["Иван Москва", "Ольга Тверь"]),
        ("cp932", ["田中さん", "さくら大阪"]),
        ("gbk", ["张三北京", "李四上海"]),
    ],
)
def test_encodings(read, codec, words):
    assert read("name,n\r\n{},1\r\n{},2\r\n".format(*words).encode(codec)).column("name") == words


def test_a_named_encoding_and_compression(read):
    assert read("ad\nAyşe\n".encode("cp1254"), encoding="cp1254").rows == [("Ayşe",)]
    table = read(gzip.compress(b"a,b\nx,1\n"), "t.csv.gz")
    assert (table.table.name, table.rows) == ("t", [("x", 1)])


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ('a,b\n"say ""hi"", then\r\nleave",1\n', 'say "hi", then\nleave'),
        ('a,b\n"say \\"hi\\", go",1\n', 'say "hi", go'),
        ('a,b\n5" nail,1\n', '5" nail'),
        ('a\tb\n"Big" Jim\t1\n', '"Big" Jim'),
        ('a, b\n"x, y" , 1\n', "x, y"),
        ("a,b\nC:\\temp,1\n", "C:\\temp"),
    ],
)
def test_quoting(read, text, cell):
    assert read(text).rows == [(cell, 1)]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"", {}, "is empty"),
        (b" \n,,\n", {}, "is empty"),
        (b'a,b\nx,1\n"y,2\nz,3\n', {}, "quote on line 3"),
        (b'a,b\nx,1\n"y,2\n"z",3\n', {}, "quote on line 3"),
        (b"a,b\nx,1\nSmith, Jo,2\nz,3\n", {}, "line 3 has 3 cells"),
        (b"a,b\nx,1,5\ny,2,5\n", {}, "line 2 has 3 cells"),
        (b"<!DOCTYPE html><p>Sign in</p>", {}, "web page"),
        (random.Random(0).randbytes(3000), {}, "not a text file"),
        (b"a\n\xff\n", {"encoding": "utf-8"}, "--encoding"),
        (b"a\n", {"encoding": "klingon"}, "no encoding"),
        (b"a\n", {"separator": "ab"}, "one character"),
        (b"a\n", {"seperator": ";"}, "Did you mean 'separator'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_names_its_cause(read, content, options, message):
    with pytest.raises(SourceError, match=message):
        read(content, **options)


def test_too_many_columns(read):
    with pytest.raises(LimitError, match="2,000"):
        read("a," * 3000)


def test_a_name_that_looks_like_a_pattern_reads_only_that_file(read, large):
    read("a,b\n" + "other,0\n" * 3000, "t1.csv")
    assert set(read("a,b\n" + "mine,1\n" * 3000, "t[1].csv").rows) == {("mine", 1)}


@pytest.fixture
def large(monkeypatch):
    """Sends small files down the path of large ones. Gives a list that grows when rows go through Python."""
    monkeypatch.setattr(delimited, "WHOLE_FILE_BYTES", 0)
    monkeypatch.setattr(delimited, "END_BYTES", 2000)
    monkeypatch.setattr(encoding, "CHUNK_BYTES", 4096)
    detours = []
    monkeypatch.setattr(
        delimited, "stage_rows", lambda *given: detours.append(1) or staging.stage_rows(*given)
    )
    return detours


def around(middle, usual="7", header="k,v\n"):
    half = "".join(f"r{number},{usual}\n" for number in range(1100))
    return header + half + middle + half


@pytest.mark.parametrize(
    ("usual", "rare", "values"),
    [
        ("7", "2.5", {7, 2.5}),
        ("7", '"$1,200"', {7, 1200}),
        ("7", "n/a", {7, None}),
        ("7", " 8 ", {7, 8}),
        ("7", "007", {"7", "007"}),
        ("7", "1_000", {"7", "1_000"}),
        ("7", "0x1F", {"7", "0x1F"}),
        ("", "5", {None, 5}),
        ("1.500", "1.250.000", {1500, 1_250_000}),
        ("01/02/2024", "25/02/2024", {"2024-02-01", "2024-02-25"}),
        ("01/02/2024", "02/25/2024", {"2024-01-02", "2024-02-25"}),
        ("2024-01-02", "2024-01-02 10:30:00", {"2024-01-02 00:00:00", "2024-01-02 10:30:00"}),
        ("2024-01-02", "2024-13-45", {"2024-01-02", "2024-13-45"}),
    ],
)
def test_one_cell_far_from_the_sample_still_counts(read, large, usual, rare, values):
    assert set(read(around(f"odd,{rare}\n", usual)).column("v")) == values
    assert not large


def test_ambiguity_in_a_large_file(read, large):
    with pytest.raises(AmbiguityError, match="03/04/2024"):
        read(around("odd,03/04/2024\n", "01/01/2024"))


def test_ignoring_stray_text_does_not_drop_a_late_number(read, large):
    text = around("a,2.5\nb,lots\n")
    assert set(read(text, ignore_unreadable=True).column("v")) == {7, 2.5, None}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_layout_of_a_large_file_stays_in_duckdb(read, large, ending):
    text = around("\n,\nk,v\n", header='"Sales,\nby row"\n\nk,v\n') + "Total,15400\n\nSource: the till\n"
    table = read(text.replace("\n", ending))
    assert (table.names, len(table.rows), sum(table.column("v"))) == (["k", "v"], 2200, 15400)
    assert not large


@pytest.mark.parametrize(
    ("middle", "row"),
    [(b"caf\xe9,1\n", ("café", 1)), (b"x,1\r\n", ("x", 1)), (b"x\n", ("x", None)), (b"x,1,,\n", ("x", 1))],
)
def test_a_late_irregular_line_in_a_large_file(read, large, middle, row):
    table = read(around("@").encode().replace(b"@", middle))
    assert (len(table.rows), table.rows[1100]) == (2201, row)


@pytest.mark.parametrize(("middle", "message"), [("a,b,1\n", "line 1,102 has 3"), ('"a,1\n', "line 1,102")])
def test_a_late_broken_line_in_a_large_file(read, large, middle, message):
    with pytest.raises(SourceError, match=message):
        read(around(middle))


@pytest.mark.parametrize("seed", range(4))
def test_both_paths_return_what_was_written(read, request, seed):
    pick = random.Random(seed)
    words = ["plain", "a, b", 'say "hi"', "two\nlines", "é;è", "tab\there"]
    rows = [(pick.choice(words), pick.randint(-999, 999), pick.random(), f"{n:05}") for n in range(2500)]
    text = io.StringIO()
    csv.writer(text, delimiter=",;\t|"[seed]).writerows([("word", "n", "share", "code"), *rows])
    assert read(text.getvalue()).rows == rows
    detours = request.getfixturevalue("large")
    assert read(text.getvalue()).rows == rows
    assert not detours


def test_a_table_that_needs_more_memory_than_the_limit_still_loads(read, monkeypatch):
    monkeypatch.setattr(opening, "MEMORY_BYTES", 200_000)
    assert len(read(around("")).rows) == 2200
