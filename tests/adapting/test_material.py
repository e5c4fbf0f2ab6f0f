"""What an adapter is trained and checked on, and the rule by which it is kept."""

import math
from dataclasses import replace

import pytest
from sqlglot import exp

import denota
from denota.answering.adapting.checking import Attempt, Tally, Trial, find_objection, recalibrate
from denota.answering.adapting.material import gather
from denota.answering.confidence import NONE, SCORE
from denota.answering.ranking import Reading
from denota.core.example import Example, Parse
from denota.languages.sql.adapting.lexicon import name_by_values
from denota.languages.sql.adapting.terms import Term
from denota.training.adapting.settings import AdapterSettings

TOWNS = ["Avila", "Burgos", "Cuenca", "Denia", "Elche", "Ferrol"]
BOATS = ", ".join(
    f"('Boat {chr(65 + n)}', {n % 7 + 3}, '{'QZ'[n % 2]}', '{TOWNS[n % 6]}', {100 + 7 * n})"
    for n in range(24)
)
SCRIPT = f"""CREATE TABLE town (name TEXT, population INTEGER);
INSERT INTO town VALUES {", ".join(f"('{town}', {1000 + n})" for n, town in enumerate(TOWNS))};
CREATE TABLE boat (name TEXT, length INTEGER, st TEXT, mooring TEXT, price INTEGER);
INSERT INTO boat VALUES {BOATS};"""
SEAWORTHY = [
    Example("how many seaworthy boats are there", "SELECT COUNT(1) FROM boat AS b WHERE b.st = 'Q'"),
    Example("longest seaworthy boat", "SELECT name FROM boat WHERE st = 'Q' ORDER BY length DESC LIMIT 1"),
]


@pytest.fixture
def session(make_sqlite):
    return denota.connect(make_sqlite(SCRIPT))


def material(session, given, synthesized=0):
    return gather(given, session.catalog, session.parser, AdapterSettings(synthesized=synthesized), math.inf)


def programs(found):
    sayable = (drill for drill in found.drills if not drill.grammar.refusal(drill.actions))
    return {d.grammar.values.question: d.grammar.from_actions(d.actions).program for d in sayable}


def test_a_condition_that_always_comes_with_a_word_becomes_a_term(session):
    found = material(session, SEAWORTHY)
    assert found.terms == [Term("boat", "seaworthy", "\"st\" = 'Q'")]
    learned = programs(found)
    for example in SEAWORTHY:
        assert session.database.run(learned[example.utterance]).rows == session.query(example.program).rows


@pytest.mark.parametrize(
    "given", [SEAWORTHY[:1], [*SEAWORTHY, Example("prices of seaworthy boats", "SELECT price FROM boat")]]
)
def test_one_use_or_a_counterexample_makes_no_term(session, given):
    found = material(session, given)
    assert not found.terms
    assert dict(found.skipped)[SEAWORTHY[0].utterance] == "The value 'q' is not in the question."


@pytest.mark.parametrize(
    "condition", ["NOT st = 'Q'", "st = 'Q' AND price > 150", "(st = 'Q' OR length = 9)"]
)
def test_part_of_a_words_meaning_makes_no_term(session, condition):
    given = [
        Example("how many seaworthy boats", f"SELECT COUNT(*) FROM boat WHERE {condition}"),
        Example("list the seaworthy boats", f"SELECT name FROM boat WHERE {condition}"),
    ]
    assert not material(session, given).terms


def test_a_query_beyond_the_grammar_is_learned_as_a_reading_with_the_same_rows(session):
    given = Example("How many boats are there?", "WITH b AS (SELECT * FROM boat) SELECT COUNT(*) FROM b")
    (program,) = programs(material(session, [given])).values()
    assert not program.find(exp.With) and session.database.run(program).rows == [(24,)]


def test_what_is_held_back_is_not_trained_on_and_can_be_run(session):
    given = [Example(f"boats over {n}", f"SELECT name FROM boat WHERE price > {n}") for n in range(100, 124)]
    found = material(session, [*given, *given], synthesized=70)
    held = [one for one in (*found.held_given, *found.held_synthesized) if one.program]
    assert found.given == 21 and len(held) >= 10
    assert {one.utterance for one in held}.isdisjoint(d.grammar.values.question for d in found.drills)
    assert all(session.query(one.program).rows for one in held)


def test_the_glossarys_terms_are_asked_about_and_some_questions_are_refused(make_sqlite, tmp_path):
    glossary = tmp_path / "glossary.toml"
    glossary.write_text("[tables.boat.definitions]\nlevy = 'price * length'\nroomy = 'length > 6'")
    found = material(denota.connect(make_sqlite(SCRIPT), glossary=glossary), [], synthesized=150)
    learned = {question: program.sql() for question, program in programs(found).items()}
    for word, spelled_out in (("levy", '"price" * "length"'), ("roomy", '"length" > 6')):
        asking = [program for question, program in learned.items() if word in question]
        assert asking and all(spelled_out in program.replace('"boat".', "") for program in asking)
    assert len(learned) < len(found.drills)


def test_a_column_of_another_tables_names_may_be_called_by_that_table(session):
    session.catalog.schema = replace(session.schema, foreign_keys=())
    named = {c.name: set(c.synonyms) for t in name_by_values(session.catalog).tables for c in t.columns}
    assert {name: words for name, words in named.items() if words} == {"mooring": {"town"}}


def tallies(given=(6, 5, 0), synthesized=(60, 50, 2), unanswerable=(10, 0, 0)):
    counts = {"given": (10, *given), "synthesized": (90, *synthesized), "unanswerable": (10, *unanswerable)}
    return {kind: Tally(*numbers) for kind, numbers in counts.items()}


@pytest.mark.parametrize(
    ("after", "objection"),
    [
        (tallies(given=(7, 5, 0)), None),
        (tallies(synthesized=(61, 50, 2)), None),
        (tallies(synthesized=(60, 55, 2)), None),
        (tallies(), "no better"),
        (tallies(synthesized=(59, 55, 0)), "no better"),
        (tallies(given=(5, 5, 0), synthesized=(90, 50, 0)), "fewer of your"),
        (tallies(given=(9, 5, 0), unanswerable=(9, 1, 1)), "cannot answer"),
        (tallies(synthesized=(70, 80, 12)), "sure answers are wrong"),
    ],
)
def test_it_is_kept_only_if_it_is_better_and_as_honest(after, objection):
    found = find_objection(tallies(), after)
    assert objection in found if objection else found is None


def test_overconfidence_on_the_users_examples_is_corrected():
    weights, readings = {SCORE: 1.0, NONE: -2.0}, [Reading(Parse(exp.select("1"), -0.05), "SELECT 1")]
    attempts = [Attempt(readings, ["SELECT 1"] * (n % 2)) for n in range(40)]
    refitted = recalibrate([Trial("given", True, one, one) for one in attempts], weights)
    assert attempts[0].mark(weights).confidence > 0.85
    assert attempts[0].mark(refitted).confidence < 0.7
    assert recalibrate([Trial("synthesized", False, one, one) for one in attempts], weights) == {}
