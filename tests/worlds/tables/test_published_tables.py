"""Real files. Each expected value was read off the file's text, not from the reader's output."""

import csv

import pytest

from denota.worlds.sources import open_database

# The file, its rows, then a column with its first and last value.
TABLES = [
    ("33111-02ir.csv", 19, "Verkehrsfläche Straße", 320723, 378687),
    ("API_SP.POP.TOTL_DS2_en_csv_v2.csv", 264, "1960", 54208, 3752390),
    ("FY09_EDU_Recipients_by_State.csv", 52, "Code", "01", "72"),
    ("NFL_fandom_data-google_trends.csv", 207, "Trump 2016 Vote%", 79.13, 64.59),
    ("actions_under_antiquities_act.csv", 344, "year", 1906, 2017),
    ("bikes.csv", 310, "Date", "2012-01-01", "2012-11-05"),
    ("biopics.csv", 761, "year_release", 1971, 1964),
    ("btw21_kerg2.csv", 18818, "DiffProzentPkt", None, -0.406898),
    ("deaths.xlsx", 10, "Age", 69, 53),
    ("dirty_data.xlsx", 12, "Hire Date", "2008-08-30", "2009-09-15"),
    ("ergebnisplan_produktbereiche.csv", 504, "Plan 2015", 0, -504000),
    ("gesamtergebnisplan.csv", 26, "Ergebnis 2010", 1596852249, -232396396),
    ("ks_1033_data.csv", 1575, "ship_date", "2006-05-19 00:00:00", "2013-04-18 00:00:00"),
    ("ne_1033_data.xlsx", 1036, "total_cost", 138, 120),
    ("pulitzer-circulation-data.csv", 50, "Daily Circulation, 2004", 2192098, 215735),
    ("special-elections.csv", 200, "Median Household Income", 65548, 50810),
    ("steak-risk-survey.csv", 550, "RespondentID", 3237565956, 3234760413),
    ("survey_sorting_exercise.xlsx", 88, "Weight_grams", None, 35),
]


@pytest.mark.parametrize(("file", "count", "column", "first", "last"), TABLES)
def test_published_tables(data_folder, fetch, file, count, column, first, last):
    values = fetch(data_folder / "messy_tables" / file).column(column)
    assert (len(values), values[0], values[-1]) == (count, first, last)


def test_scales_and_centuries(data_folder, fetch):
    films = fetch(data_folder / "messy_tables/biopics.csv")
    assert films.column("box_office")[:5] == [None, 56_700_000, 18_300_000, None, 537_000]
    monuments = fetch(data_folder / "messy_tables/actions_under_antiquities_act.csv", ignore_unreadable=True)
    dates = monuments.column("date")
    assert (dates[0], dates[-1]) == ("1906-09-24", "2017-01-12")


def test_chinook_saved_as_a_folder_has_the_same_rows(data_folder, tmp_path):
    original = open_database(data_folder / "sample_databases/chinook.sqlite")
    tables = {table.name: original.run(f"SELECT * FROM {table.name}") for table in original.schema.tables}
    for name, result in tables.items():
        with (tmp_path / f"{name}.csv").open("w", encoding="utf-16", newline="") as file:
            csv.writer(file, delimiter=";").writerows([result.columns, *result.rows])
    saved = open_database(tmp_path)
    for name, result in tables.items():
        trimmed = [
            tuple(cell.strip() if isinstance(cell, str) else cell for cell in row) for row in result.rows
        ]
        assert saved.run(f"SELECT * FROM {name}").rows == trimmed
