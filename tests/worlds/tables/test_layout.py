import pytest

from denota.core.errors import SourceError

HEADER = "name,qty,price\n"
BODY = "nail,20,0.5\nbolt,31,1.25\nnut,47,2\n"
ROWS = [("nail", 20, 0.5), ("bolt", 31, 1.25), ("nut", 47, 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Stock list\n\n" + HEADER + BODY,
        "Stock list,,\nAs counted,,\n" + HEADER + BODY,
        "Stock list, 2024\n" + HEADER + BODY,
        "Report,Stock\nDate,2024-01-31\nRows,3\n\n" + HEADER + BODY,
        "Report:,Stock\nRows:,3\n" + HEADER + BODY,
        "Account,12345\nBranch,77\n" + HEADER + BODY,
        "# made by the till, on Monday, at noon\n" + HEADER + BODY,
        "sep=;\n" + (HEADER + BODY).replace(",", ";"),
        ",Counts,\n" + HEADER + BODY,
        HEADER + ",pcs,EUR\n" + BODY,
        HEADER + "-,(count),(each)\n" + BODY,
        HEADER + "\n" + BODY.replace("\n", "\n\n"),
        HEADER + "nail,20,0.5\n" + HEADER + "bolt,31,1.25\n\n" + HEADER + "nut,47,2\n",
        HEADER + BODY + "\nCounted by hand\n",
        HEADER + BODY + "Source: the stock room,,\n",
        HEADER + BODY + "* not yet checked\n(3 rows)\n",
        HEADER + BODY + "Prices are those that were asked on the last day of the month\n",
        HEADER + BODY + "\nExported:,2024-01-31\nRows:,3\n",
        HEADER + BODY + "Total,98,\n\nSource: the stock room\n",
        "".join(f",{line},,\n" for line in (HEADER + BODY).splitlines()),
        "|name|qty|price|\n|---|---|---|\n"
        + "".join(f"|{line}|\n" for line in BODY.replace(",", "|").split()),
        (HEADER + BODY).replace(",", "\t"),
        (HEADER + BODY).replace(",", "   "),
        (HEADER + BODY).replace(",", ";").replace(".", ","),
        (HEADER + BODY).replace("\n", "\r"),
    ],
)
def test_the_table_is_found_among_what_surrounds_it(read, text):
    table = read(text)
    assert (table.names, table.rows) == (["name", "qty", "price"], ROWS)
    assert len(table.database.schema.tables) == 1


@pytest.mark.parametrize(
    ("text", "names", "count"),
    [
        (
            ",2020,,2021,\nland,men,women,men,women\nA,1,2,3,4\nB,5,6,7,9\n",
            ["land", "2020 men", "2020 women", "2021 men", "2021 women"],
            2,
        ),
        (
            "land,Sales,,Cost,\n,2020,2021,2020,2021\nA,1,2,3,4\nB,5,6,7,9\n",
            ["land", "Sales 2020", "Sales 2021", "Cost 2020", "Cost 2021"],
            2,
        ),
        ("First,Unit,Order\nname,price,size\nA,1,2\nB,5,6\n", ["First name", "Unit price", "Order size"], 2),
        ("land,2019,2020\nA,1990,2050\nB,2010,1800\n", ["land", "2019", "2020"], 2),
        ("land,2020\nA,7\nB,2015\nC,12\n", ["land", "2020"], 3),
        ("land,size\nB,2015\nA,7\nC,12\n", ["land", "size"], 3),
        ("dose,0.5,1,2\nA,9,4,7\nB,3,8,1\n", ["dose", "0.5", "1", "2"], 2),
        (",name,town\n0,Al,Cork\n1,Bo,Ely\n", ["column_1", "name", "town"], 2),
        ("x,y\n1,2\n3,5\n", ["x", "y"], 2),
        ("a,A,,rowid\n1,2,3,4\n5,6,7,9\n", ["a", "A_2", "column_3", "rowid"], 2),
        ('"unit\n price","say ""hi"""\n1,2\n', ["unit price", 'say "hi"'], 1),
        ("Al,1,2.5\nBo,7,3\n", ["column_1", "column_2", "column_3"], 2),
        ("Staff\n\nname,town\nAl,Cork\nBo,Ely\n", ["name", "town"], 2),
        ("name,town,note\nAl,,\nBo,Ely,new\nCy,,\n", ["name", "town", "note"], 3),
        ("name,age,score\nAl,,\nBo,4,5\nCy,n/a,n/a\nDi,,\n", ["name", "age", "score"], 4),
        ("name,age\nAl,ten\nBo,4\nCy,5\nDi,6\n", ["name", "age"], 4),
        (
            "land,on,code\nUK,1 June 1985,AB-1\nUS,1990,55\nDE,1991,56\nFR,1992,57\n",
            ["land", "on", "code"],
            4,
        ),
        (
            "n,a,b,c,note\n1,x,x,x,\n2-4,,,,lost\n5,x,x,x,\n6,x,x,x,\n7-9,,,,lost\n",
            ["n", "a", "b", "c", "note"],
            5,
        ),
        ("name\nAl Ng\nBo Li\n", ["name"], 2),
        ("amount\n1,5\n2,25\n", ["amount"], 2),
        ("name,age\n", ["name", "age"], 0),
    ],
)
def test_headers(read, text, names, count):
    table = read(text)
    assert (table.names, len(table.rows)) == (names, count)


def test_headers_in_any_script_with_dates_and_spaces(read):
    table = read("Item ,Unit Cost (€),2025-03-01\nnail,2,10\nbolt,3,5\n", "склад.csv")
    assert table.names == ["Item", "Unit Cost (€)", "2025-03-01"]
    assert table.database.run('SELECT SUM("Unit Cost (€)") FROM склад').rows == [(5,)]


def test_the_header_row_can_be_named(read):
    assert read("Al,Cork\nBo,Ely\n", header_row=0).rows == [("Al", "Cork"), ("Bo", "Ely")]
    assert read("a,b\nsize,100\nS,3\nM,4\n", header_row=2).names == ["size", "100"]
    with pytest.raises(SourceError, match="only 2 rows"):
        read("a,b\n1,2\n", header_row=9)


def test_units_and_groups_describe_their_columns(read):
    table = read(HEADER + ",pcs,EUR\n" + BODY)
    assert [column.description for column in table.table.columns] == ["", "pcs", "EUR"]


def test_section_headings_become_a_column(read):
    table = read(HEADER + "Small\nnail,20,0.5\nbolt,31,1.25\n\nLarge\nnut,47,2\n")
    assert table.rows == [
        (*row, section) for row, section in zip(ROWS, ["Small", "Small", "Large"], strict=True)
    ]


def test_a_second_table_is_kept_apart(read):
    table = read(HEADER + BODY + "\nStaff\nperson,age\nAl,30\nBo,41\n")
    assert table.rows == ROWS
    assert table.database.run("SELECT * FROM t_2").rows == [("Al", 30), ("Bo", 41)]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + BODY + "Total,98,3.75\n",
        HEADER + BODY + "GRAND TOTAL:,98,1.25\n",
        HEADER + BODY + ",98,3.75\n",
        HEADER + BODY + "Total,500,9\n",
        HEADER + "All items total,98,3.75\n" + BODY,
        HEADER + BODY + "Summe,98,3.75\nAverage,32.67,1.25\nMax,47,2\n",
        HEADER
        + "nail,20,0.5\nbolt,31,1.25\nSharp total,51,1.75\nnut,47,2\nBlunt total,47,2\nTotal,98,3.75\n",
    ],
)
def test_totals_are_not_counted_twice(read, text):
    table = read(text)
    assert table.rows == ROWS
    assert "--keep-all-rows" in table.notes
    assert len(read(text, keep_all_rows=True).rows) == text.count("\n") - 1


def test_a_total_under_dates_or_with_a_name_of_its_own(read):
    assert read("day,n\n2024-01-01,4\n2024-01-02,5\nTotal,9\n").rows == [("2024-01-01", 4), ("2024-01-02", 5)]
    assert read("land,n\nCanada,1358023\nA,1234567\nB,100000\nC,23456\n").column("land") == ["A", "B", "C"]


@pytest.mark.parametrize(
    "text",
    [
        "firm,land,sales\nShell,UK,380\nBP,UK,240\nTotal,France,260\n",
        "film,year,prizes\nUp,2009,1\nJaws,1975,1\nTotal Recall,1990,2\n",
        "car,claim\nA,300\nB,500\nC,total loss\n",
        "name,score\nAl,3\nBo,5\nMax,5\n",
        "name,score\nAl,100\nBo,200\nCy,300\nDi,600\n",
        "sex,rate\nMale,4.5\nFemale,5.5\nTotal,5\n",
    ],
)
def test_rows_that_only_resemble_totals_stay(read, text):
    assert len(read(text).rows) == text.count("\n") - 1


def test_lines_of_a_statement_stay_with_a_note(read):
    table = read("line,amount\nsales,1234567\nfees,111111\nincome,1345678\nwages,-700001\ntax,-5\n")
    assert len(table.rows) == 5
    assert "'income'" in table.notes


def test_tables_side_by_side_are_pointed_out(read):
    assert "side by side" in read("a,b,,c,d\nx,1,,p,5\ny,2,,q,7\nz,4,,,\n").notes
    assert "side by side" not in read("a,b,,c,d\nx,1,,p,5\ny,2,,q,7\n").notes


def test_labels_with_colons_are_data_when_the_rows_are_full(read):
    assert read("item,cost\nRent:,5\nFood:,7\nFuel:,9\n").column("cost") == [5, 7, 9]
    assert len(read("name,town\nAl,Cork\nBo,Ely\nTotal: 2 people\n").rows) == 2


def test_a_group_named_once_covers_its_rows_only_in_a_breakdown(read):
    pivot = "area,item,n\nNorth,a,1\n,b,2\n,Total,3\nSouth,a,4\n,b,5\n,Total,9\nGrand Total,,12\n"
    assert read(pivot).rows == [("North", "a", 1), ("North", "b", 2), ("South", "a", 4), ("South", "b", 5)]
    sparse = read("nickname,name,n\nAce,Al,1\n,Bo,2\nDoc,Cy,4\n,Di,5\n")
    assert sparse.column("nickname") == ["Ace", None, "Doc", None]
    assert "as missing" in sparse.notes
