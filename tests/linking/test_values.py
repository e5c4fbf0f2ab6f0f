import random

import pytest

from denota.linking.values import Match
from denota.linking.words import split_words


def found(catalog, question):
    words = split_words(question)
    return {
        (question[words[m.start].start : words[m.end - 1].end], m.column, m.kind.value)
        for m in catalog.values.mentions(question)
    }


def lookup(catalog, text, column="v"):
    return catalog.values.lookup(catalog.schema.tables[0].column(column), text)


@pytest.fixture
def holding(workshop):
    return lambda *cells, kind="TEXT": workshop.write(f"CREATE TABLE t (v {kind})", t=cells).open()


@pytest.mark.parametrize(
    ("cell", "question", "span", "kind"),
    [
        ("São Paulo", "Who lives in sao paulo?", "sao paulo", "whole"),
        ("New York", "Shops in NewYork", "NewYork", "whole"),
        ("Acme, Inc.", "Orders of Acme Inc. by year", "Acme Inc.", "whole"),
        ("C++", "Who knows C++?", "C++", "whole"),
        ("library", "How many libraries?", "libraries", "whole"),
        ("Boxes", "Price of a box", "box", "whole"),
        ("IN", "Towns in IN", "IN", "whole"),
        ("in", "Those marked 'in' today", "in", "whole"),
        ("The Who", "Albums by The Who", "The Who", "whole"),
        ("नमस्ते दुनिया", "Find नमस्ते दुनिया now", "नमस्ते दुनिया", "whole"),
        ("Ada Lovelace", "Books by lovelace", "lovelace", "part"),
        ("2021-03-04", "Loans in 2021", "2021", "part"),
        (25000, "At least 25,000 people", "25,000", "number"),
        (3.5, "Rated 3.50", "3.50", "number"),
        (-4, "Below -4 or at 3-4", "-4", "number"),
        ("2015", "Made in 2015", "2015", "number"),
        ("007", "Agent 007, not 7", "007", "whole"),
    ],
)
def test_a_cell_is_found_in_a_question(holding, cell, question, span, kind):
    assert found(holding(cell, kind=""), question) == {(span, "v", kind)}


@pytest.mark.parametrize(
    ("cell", "question"),
    [
        ("IN", "In which towns in the north?"),
        ("Aman", "Is there a man?"),
        ("C++", "Who knows C?"),
        ("Jan", "Where is Jane?"),
        ("AB-104", "Show AB-105"),
        ("War and Peace", "Names and ages"),
        ("one two three four five six seven eight nine ten", "Is it seven?"),
        ("x", ""),
    ],
)
def test_chance_likeness_is_no_mention(holding, cell, question):
    assert found(holding(cell), question) == set()


def test_mentions_agree_with_trying_every_span(holding):
    chance = random.Random(0)
    vocabulary = ["ka", "kab", "b", "ba", "zu", "k"]
    cells = {" ".join(chance.choices(vocabulary, k=chance.randint(1, 4))) for _ in range(60)}
    catalog, squeezed = holding(*cells), {cell.replace(" ", "") for cell in cells}
    for _ in range(100):
        words = chance.choices(vocabulary, k=8)
        expected = {(i, j) for j in range(9) for i in range(j) if "".join(words[i:j]) in squeezed}
        mentions = catalog.values.mentions(" ".join(words))
        assert {(m.start, m.end) for m in mentions if m.kind == "whole"} == expected


def test_every_stored_spelling_matches_at_once(holding):
    catalog = holding("Zürich", "ZURICH ", "Zurich", "Bern", "Berns")
    assert lookup(catalog, "Zurich") == Match(("ZURICH ", "Zurich", "Zürich"), exact=False)
    assert lookup(catalog, "Bern") == Match(("Bern",), exact=True)
    assert lookup(catalog, "bern") == Match(("Bern",), exact=False)


def test_a_typo_matches_unless_it_could_be_something_else(workshop):
    cities = [("London", "x"), ("LONDON", "x"), ("Marina", "x"), ("Marisa", "x"), ("Bristol", "Bristl")]
    catalog = workshop.write("CREATE TABLE t (v, other)", t=cities).open()
    assert lookup(catalog, "Londn") == Match(("LONDON", "London"), exact=False)
    assert lookup(catalog, "Maria") == Match((), False, ("Marina", "Marisa"))
    assert lookup(catalog, "Bristl") == Match((), False, ("Bristol",))


@pytest.mark.parametrize(
    ("cell", "typed"),
    [("AB-104", "AB-105"), ("10452", "10453"), ("AMZ", "AMZS"), ("007", "7"), ("Ada Lovelace", "Lovelace")],
)
def test_a_near_miss_is_only_suggested(holding, cell, typed):
    assert lookup(holding(cell), typed) == Match((), False, (cell,))


def test_nothing_is_suggested_for_an_unlike_value(holding):
    assert lookup(holding("Rex", "Fido"), "Cork") == Match((), False, ())


@pytest.mark.parametrize("text", ["", " ", "'; DROP TABLE t --", "\ud800", "a\0b", "9" * 5000, "ab " * 3000])
def test_any_text_can_be_looked_up(holding, text):
    catalog = holding("Rex")
    assert lookup(catalog, text).cells == ()
    assert catalog.values.mentions(text) == []


def test_few_cells_are_listed_and_many_are_not(workshop):
    rows = [(n % 2, n, "x" * 300 if n else "short") for n in range(13)] + [(None, None, None)]
    catalog = workshop.write("CREATE TABLE t (flag INT, n INT, essay TEXT)", t=rows).open()
    assert [catalog.values.cells(column) for column in catalog.schema.tables[0].columns] == [(0, 1), (), ()]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1", "-2.5", "", None], True),
        (["1", "n/a"], False),
        (["1", "007"], False),
        (["1,200"], False),
        ([""], False),
    ],
)
def test_text_columns_of_numbers_are_recognised(holding, cells, expected):
    catalog = holding(*cells)
    assert catalog.values.holds_numbers(catalog.schema.tables[0].columns[0]) is expected


def test_empty_tables_blobs_and_broken_text_are_passed_over(workshop):
    catalog = workshop.write("""CREATE TABLE t (v TEXT, picture BLOB); CREATE TABLE "no rows" (x);
        INSERT INTO t VALUES (CAST(x'4d61f16c616761' AS TEXT), x'00ff'),
            ('Cadiz', NULL), (x'01', NULL)""").open()
    assert found(catalog, "Cadiz") == {("Cadiz", "v", "whole")}
    assert lookup(catalog, "Malaga").cells == ()  # No filter could find the damaged cell.


def test_a_cell_too_long_to_index_is_looked_up_in_the_source(holding):
    essay = "A very long remark. " * 20
    assert lookup(holding(essay, "other"), essay.upper()).cells == (essay,)


def test_values_past_the_first_rows_are_found(workshop, small_limits):
    rows = [(n, f"PX-{n}", "Tórshavn Quay" if n == 500 else f"depot {n % 3}", n * 0.5) for n in range(1, 501)]
    catalog = workshop.write("CREATE TABLE t (id INTEGER PRIMARY KEY, v, depot, mass)", t=rows).open()
    assert found(catalog, "px499 at torshavn") == {("px499", "v", "whole"), ("torshavn", "depot", "part")}
    assert {m for m in found(catalog, "is it 480 or 501") if m[1] == "id"} == {("480", "id", "number")}
    assert lookup(catalog, "px 499").cells == ("PX-499",)
    assert lookup(catalog, "Torshvan Quay", "depot").cells == ("Tórshavn Quay",)
    assert len(catalog.values.cells(catalog.schema.tables[0].column("depot"))) == 4


def test_values_past_the_limit_of_the_index_are_looked_up_in_the_source(workshop, small_limits, monkeypatch):
    monkeypatch.setattr("denota.linking.indexing.MOST_CELLS", 40)
    catalog = workshop.write("CREATE TABLE t (v)", t=[*(f"town {n}" for n in range(300)), "São Paulo"]).open()
    assert found(catalog, "sao paulo") == set()
    assert lookup(catalog, "sao paulo").cells == ("São Paulo",)
