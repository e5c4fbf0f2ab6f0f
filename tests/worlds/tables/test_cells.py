import re
from datetime import date

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlglot import parse_one

from denota.core.errors import ProgramError
from denota.worlds.tables.cells import clean, clean_sql
from denota.worlds.tables.options import AmbiguityError


def one_column(cells, name="v", separator=","):
    return "".join(
        f'{key}{separator}"{cell}"\n' for key, cell in zip("kabcdefgh", [name, *cells], strict=False)
    )


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.5", "20", "-1,000,000"], [1234.5, 20, -1_000_000]),
        (["1.234,5", "20", "0,25"], [1234.5, 20, 0.25]),
        (["1\u202f234,5", "12 000"], [1234.5, 12000]),
        (["1'234.50", "7"], [1234.5, 7]),
        (["12,34,567", "1,000"], [1234567, 1000]),
        (["1.234", "2.345"], [1.234, 2.345]),
        (["1,234", "2,345"], [1234, 2345]),
        (["(310)", "45-", "−7", "+8"], [-310, -45, -7, 8]),
        (["$1,200.50", "-$3", "($4.25)", "$ (5)", "$-"], [1200.5, -3, -4.25, -5, None]),
        (["12,50 €", "3 €"], [12.5, 3]),
        (["$1.13M", "$537K", "$2bn", "$5m"], [1_130_000, 537_000, 2e9, 5e6]),
        (["5m", "12 m"], [5, 12]),
        (["45%", "-0.5 %", "0"], [45, -0.5, 0]),
        (["33kg", "40 kg", "52"], [33, 40, 52]),
        ([".5", "1e-3", "2E+2"], [0.5, 0.001, 200]),
        (["１２", "3"], [12, 3]),
        (["12*", "7 [a]", "9"], [12, 7, 9]),
        (["1", "n/a", "..", "#DIV/0!", "(D)", "NaN"], [1, None, None, None, None, None]),
        (["9007199254740993", "1"], [9007199254740993, 1]),
        (["TRUE", "false", ""], [True, False, None]),
        (["31/01/2024", "01/02/2024"], ["2024-01-31", "2024-02-01"]),
        (["1/31/2024", "1/2/2024"], ["2024-01-31", "2024-01-02"]),
        (["01.02.2024", "03.04.2024"], ["2024-02-01", "2024-04-03"]),
        (["01/01/2024", "02/02/2024"], ["2024-01-01", "2024-02-02"]),
        (["Jan 31st, 2024", "2 February 2024", "03-SEP-21"], ["2024-01-31", "2024-02-02", "2021-09-03"]),
        (["3. März 2024", "5 de enero de 2024", "1 Sept 2024"], ["2024-03-03", "2024-01-05", "2024-09-01"]),
        (["2024年1月5日", "2024/2/6", "Monday, March 4, 2024"], ["2024-01-05", "2024-02-06", "2024-03-04"]),
        (["Jan 2024", "Feb 2024"], ["2024-01-01", "2024-02-01"]),
        (["12/31/99", "1/1/05"], ["1999-12-31", "2005-01-01"]),
        (["1/31/2024 1:05 PM", "2/1/2024"], ["2024-01-31 13:05:00", "2024-02-01 00:00:00"]),
        (["2024-01-31T23:30:00-02:00", "2024-01-31"], ["2024-02-01 01:30:00", "2024-01-31 00:00:00"]),
        (["2024-01-31T10:00:00.25Z"], ["2024-01-31 10:00:00.250000"]),
        (['=""007""', '=""12""'], ["007", "12"]),
    ],
)
def test_cells_are_read_as_their_values(read, cells, values):
    assert read(one_column(cells)).column("v") == values


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("v", ["01067", "10115"]),
        ("v", ["12345678901234567890123", "1"]),
        ("v", ["+4917612345678", "+15551234567"]),
        ("v", ["192.168.100.200", "172.116.254.101"]),
        ("v", ["4B", "12B"]),
        ("v", ["1990s", "2000s"]),
        ("v", ["1.2.10", "1.3.11"]),
        ("v", ["NA", "DE", "FR"]),
        ("v", ["None", "Unknown", "Some"]),
        ("v", ["Poor", "Good", "Average"]),
        ("version", ["1.10", "1.2"]),
        ("phone", ["555 123 456", "555 234 567"]),
        ("sort code", ["10-11-12", "11-12-13"]),
    ],
)
def test_codes_and_words_stay_as_written(read, name, cells):
    assert read(one_column(cells, name)).column(name) == cells


@pytest.mark.parametrize(
    ("cells", "flag", "options", "values"),
    [
        (["1.234", "2.345"], "--decimal", {"decimal": ","}, [1234, 2345]),
        (["1,234", "2,345"], "--decimal", {"decimal": ","}, [1.234, 2.345]),
        (["01/02/2024", "03/04/2024"], "--date-order", {"date_order": "mdy"}, ["2024-01-02", "2024-03-04"]),
        (["24-01-15", "24-01-16"], "--date-order", {"date_order": "ymd"}, ["2024-01-15", "2024-01-16"]),
    ],
)
def test_true_ambiguity_is_asked_and_an_option_settles_it(read, cells, flag, options, values):
    text = one_column(cells, separator=";")
    with pytest.raises(AmbiguityError, match=f"'v'.*{re.escape(cells[0])}.*{flag}"):
        read(text)
    assert read(text, **options).column("v") == values


def test_other_columns_settle_ambiguity_and_own_cells_outrank_options(read):
    text = "a;b;c;d\n1.234;0,5;01/02/2024;25/02/2024\n2.345;1,25;03/04/2024;26/02/2024\n"
    assert read(text).rows[0] == (1234, 0.5, "2024-02-01", "2024-02-25")
    assert read(text, decimal=".", date_order="mdy").rows[0] == (1.234, 0.5, "2024-01-02", "2024-02-25")


def test_the_century_comes_from_a_year_beside_the_date_or_is_asked(read):
    assert read("on,year\n9/24/06,1906\n1/13/06,2006\n").column("on") == ["1906-09-24", "2006-01-13"]
    unclear = (date.today().year + 15) % 100
    text = one_column([f"1/31/{unclear:02}", f"1/30/{unclear:02}"])
    with pytest.raises(AmbiguityError, match="--earliest-year"):
        read(text)
    assert read(text, earliest_year=1900).column("v")[0] == f"19{unclear:02}-01-31"


def test_day_numbers_are_dates_only_under_a_heading_that_says_so(read):
    assert read("Order date,Sales to date\n45352,45352\n45353,30000\n").rows[0] == ("2024-03-01", 45352)


@pytest.mark.parametrize(
    "cells",
    [
        ["9", "10", "about 12"],
        ["$9", "$10", "€12"],
        ["9%", "10%", "0.5"],
        ["9.5", "10.5", "1,5"],
        ["2024-01-01", "2024-01-02", "2024-02-31"],
        ["25/01/2024", "26/01/2024", "01/27/2024"],
    ],
)
def test_stray_text_loses_nothing_and_is_never_sorted_as_text(read, cells):
    table = read(one_column(cells))
    assert table.column("v") == cells
    for query in (
        "SELECT MAX(v) FROM t",
        "SELECT v AS w FROM t ORDER BY w",
        "SELECT k, x.v FROM t AS x ORDER BY 2",
        "SELECT * FROM t WHERE v > '9'",
        parse_one("SELECT SUM(v) FROM t", "sqlite"),
        parse_one("SELECT STRFTIME('%Y', v) FROM t", "sqlite"),
    ):
        with pytest.raises(ProgramError, match=f"{re.escape(cells[2])}.*--ignore-unreadable"):
            table.database.run(query)
    assert table.database.run("SELECT COUNT(DISTINCT v), MAX(k) FROM t").rows == [(3, "c")]
    for options in ({"ignore_unreadable": True}, {"missing": [cells[2]]}):
        assert [value is None for value in read(one_column(cells), **options).column("v")] == [
            False,
            False,
            True,
        ]


def test_a_users_own_mark_for_missing(read):
    assert read(one_column(["-999", "4"]), missing=["-999"]).column("v") == [None, 4]


STYLES = [(",", "."), (".", ","), (" ", ","), ("'", "."), ("", ",")]


@settings(max_examples=20)
@given(
    cents=st.lists(st.integers(-(10**12), 10**12), min_size=1, max_size=6),
    style=st.sampled_from(STYLES),
    dress=st.sampled_from(["{}", "£{}", "{} €", "{}%"]),
)
def test_formatted_amounts_come_back(tmp_path_factory, fetch, cents, style, dress):
    marks = str.maketrans(dict(zip(",.", style, strict=True)))
    path = tmp_path_factory.mktemp("amounts") / "t.csv"
    path.write_text(one_column([dress.format(f"{n / 100:,.2f}".translate(marks)) for n in cents]), "utf-8")
    assert fetch(path, keep_all_rows=True).column("v") == [n / 100 for n in cents]


@settings(max_examples=10)
@given(st.lists(st.text(" \t\r\n\0\u00a0\u202f\ufeffae\u0301é", max_size=5), min_size=30, max_size=30))
def test_python_and_duckdb_clean_cells_alike(cells):
    found = duckdb.execute(f"SELECT {clean_sql('cell')} FROM unnest(?) AS t(cell)", [cells]).fetchall()
    assert [cell for (cell,) in found] == [clean(cell) or None for cell in cells]
