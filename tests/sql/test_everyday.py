"""Units, periods and refusals: what the grammar makes of words that no cell holds."""

from datetime import date

import pytest

from denota.core.grammar import Node
from denota.languages.sql.language import SqlLanguage

SQL = SqlLanguage()
SCRIPT = """
CREATE TABLE studio (id INTEGER PRIMARY KEY, name TEXT, city TEXT, sales_millions REAL, founded INTEGER);
CREATE TABLE clip (id INTEGER PRIMARY KEY, studio_id INTEGER REFERENCES studio, title TEXT, duration_ms INTEGER, shot DATE);
INSERT INTO studio VALUES (1, 'Reel', 'Cork', 2.5, 2024), (2, 'Spool', 'Lyon', 40, 1999);
INSERT INTO clip VALUES (1, 1, 'Dawn', 90000, '2024-03-31 23:00:00'), (2, 2, 'Dusk', 400000, '2024-04-01'), (3, 2, 'Noon', 1000, '');
"""  # noqa: E501


@pytest.fixture
def world(make_sqlite):
    return SQL.open_world(make_sqlite(SCRIPT)).on(date(2025, 6, 18))


def ask(world, question, shown, tested, comparison, *texts):
    """The rows and the parse, when a parser compares a column with these words of the question."""
    grammar = SQL.grammar(question, world)
    columns = {column.name: number for number, column in grammar.graph.columns.items()}
    spans = [tuple(grammar.words.index(text.split()[end]) for end in (0, -1)) for text in texts]
    test = Node("test", (columns[tested], Node(comparison, tuple(Node("copy", span) for span in spans))))
    clauses = Node("where", (test, Node("end_clauses")))
    parse = grammar.build(Node("select", (columns[shown], Node("end_items"), clauses, Node("end_source"))))
    return [cell for (cell,) in SQL.execute(parse.program, world)], parse


@pytest.mark.parametrize(
    ("question", "column", "comparison", "texts", "expected"),
    [
        ("clips over 2 minutes", "duration_ms", "above", ["2"], ["Dusk"]),
        ("clips under 2min", "duration_ms", "below", ["2min"], ["Dawn", "Noon"]),
        ("clips of 1 to 2 minutes", "duration_ms", "between", ["1", "2"], ["Dawn"]),
        ("clips in March 2024", "shot", "equals", ["March 2024"], ["Dawn"]),
        ("clips in March 2024", "shot", "equals", ["2024"], ["Dawn"]),
        ("clips not in March 2024", "shot", "differs", ["March 2024"], ["Dusk"]),
        ("clips before April 2024", "shot", "below", ["April 2024"], ["Dawn"]),
        ("clips last year", "shot", "equals", ["last year"], ["Dawn", "Dusk"]),
    ],
)
def test_words_become_the_bounds_that_they_mean(world, question, column, comparison, texts, expected):
    rows, parse = ask(world, question, "title", column, comparison, *texts)
    assert rows == expected
    assert parse.notes and not parse.doubts


def test_a_column_in_millions_is_compared_in_millions(world):
    assert ask(world, "sales over 3 million", "name", "sales_millions", "above", "3 million")[0] == ["Spool"]


def test_last_year_is_a_number_to_a_column_of_years(world):
    assert ask(world, "studios founded last year", "name", "founded", "equals", "last year")[0] == ["Reel"]


def test_a_period_that_is_read_as_a_number_is_a_grave_doubt(world):
    _, parse = ask(world, "studios founded in the last 5 years", "name", "founded", "at_least", "5")
    assert [(d.kind, d.grave) for d in parse.doubts] == [("unused period", True)]


@pytest.mark.parametrize("cue", ["share", "monthly", "second longest", "median"])
def test_a_cue_that_the_query_ignores_is_a_grave_doubt(world, cue):
    _, parse = ask(world, f"{cue} clips over 7", "title", "duration_ms", "above", "7")
    assert any(doubt.grave and repr(cue) in doubt.message for doubt in parse.doubts)


def test_a_refusal_ends_the_walk_and_quotes_the_unknown_phrase(world):
    grammar = SQL.grammar("average frame rate of clips", world)
    actions = grammar.refuse("rate")
    list(grammar.walk(actions))
    assert grammar.refusal(actions) == "No table or column holds 'frame rate'."
    assert "not look like a question" in grammar.refusal(grammar.refuse())


def test_only_what_a_word_alone_stands_for_can_be_withheld(world):
    grammar = SQL.grammar("name of studios in Cork", world)
    actions = grammar.to_actions(SQL.read("SELECT id FROM studio WHERE city = 'Cork'", world))
    assert grammar.refusal(actions) is None
    withheld = {
        grammar.candidates[gone[0]].words: [grammar.words[at] for at in words]
        for gone, words in grammar.omissions(actions)
    }
    assert withheld == {("city",): ["Cork"], ("studio",): ["name", "Cork"]}


RENTALS = """
CREATE TABLE rental (item TEXT, term_months INTEGER, setup_minutes INTEGER, month INTEGER, quarter INTEGER,
    "Takings (€k)" REAL, began DATE, ended DATE);
INSERT INTO rental VALUES ('Desk lamp', 6, 20, 3, 1, 4, '2024-01-01', '2024-01-10'),
    ('Tent', 30, 45, 8, 3, 60, '2024-01-01', '2024-03-01'),
    ('Tent', 18, 90, 9, 3, 2, '2024-01-01', '2024-01-03');
"""


def rentals(make_sqlite, question, write_clauses):
    """The items and the parse, for clauses made from the columns by name and the words by text."""
    world = SQL.open_world(make_sqlite(RENTALS))
    grammar = SQL.grammar(question, world)
    columns = {column.name: number for number, column in grammar.graph.columns.items()}

    def span(text):
        return tuple(grammar.words.index(text.split()[end]) for end in (0, -1))

    clauses = write_clauses(columns, span)
    parse = grammar.build(Node("select", (columns["item"], Node("end_items"), clauses, Node("end_source"))))
    return [cell for (cell,) in SQL.execute(parse.program, world)], parse


def clause(name, subject, predicate):
    return Node(name, (Node("test", (subject, predicate)), Node("end_clauses")))


def copied(comparison, span):
    return Node(comparison, (Node("copy", span),))


@pytest.mark.parametrize(
    ("question", "column", "comparison", "text", "count", "is_grave"),
    [
        ("terms over 2 years", "term_months", "above", "2", 1, False),
        ("terms over a year", "term_months", "above", "a", 2, False),
        ("setup under half an hour", "setup_minutes", "below", "half an", 1, False),
        ("takings over 50k", "Takings (€k)", "above", "50k", 1, False),
        ("rentals in March", "month", "equals", "March", 1, False),
        ("rentals in Q3", "quarter", "equals", "Q3", 2, False),
        ("rentals in Q3", "month", "equals", "Q3", 1, True),
        ("terms over 20 days", "term_months", "above", "20", 1, True),
    ],
)
def test_amounts_are_in_the_columns_terms(make_sqlite, question, column, comparison, text, count, is_grave):
    rows, parse = rentals(
        make_sqlite,
        question,
        lambda columns, span: clause("where", columns[column], copied(comparison, span(text))),
    )
    assert (len(rows), any(doubt.grave for doubt in parse.doubts)) == (count, is_grave)


def test_a_total_keeps_its_unit_even_against_a_constant(make_sqlite):
    def having(columns, _):
        total = Node("sum", (columns["setup_minutes"],))
        return Node("group", (columns["item"], clause("having", total, Node("above", (Node("two"),)))))

    assert rentals(make_sqlite, "items with over 2 hours of setup in all", having)[0] == ["Tent"]


def test_a_difference_of_dates_has_a_unit(make_sqlite):
    def where(columns, span):
        days = Node("days_between", (columns["began"], columns["ended"]))
        return clause("where", days, copied("above", span("3")))

    assert rentals(make_sqlite, "items kept over 3 weeks", where)[0] == ["Tent"]


def test_a_plural_finds_its_singular_inside_a_cell(make_sqlite):
    def where(columns, span):
        return clause("where", columns["item"], Node("contains", span("lamps")))

    assert rentals(make_sqlite, "any lamps", where)[0] == ["Desk lamp"]


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("clips that are not Dawn", "unmet negation"),
        ("clips like Dawn, descending", "unmet direction"),
        ("the second longest clips like Dawn", "unmet cue"),
        ("clips like Dawn in hours", "unmet cue"),
    ],
)
def test_a_word_that_calls_for_something_else_counts_against_a_query(world, question, kind):
    parse = ask(world, question, "title", "title", "equals", "Dawn")[1]
    assert kind in {doubt.kind for doubt in parse.doubts}


def test_a_value_may_be_followed_by_its_kind(world):
    assert ask(world, "studios in Cork city", "name", "city", "equals", "Cork city")[0] == ["Reel"]
