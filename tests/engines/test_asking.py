"""A question has one answer, whichever engine holds the data."""

import json
import os
import random
import re
from datetime import date
from pathlib import Path

import pytest
from sqlglot import exp, parse_one

import denota
from denota.core.grammar import REFUSALS
from denota.languages.sql.language import SqlLanguage
from denota.worlds.porting.queries import port_query
from denota.worlds.porting.target import Target
from denota.worlds.sources import open_database

MODEL = os.environ.get("DENOTA_TEST_MODEL", "builtin")


@pytest.fixture(scope="module", autouse=True)
def _unhurried():
    """Which readings get a trial run would otherwise depend on how busy the machine is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("denota.answering.ranking.TRIAL_SECONDS", 20)
        yield


@pytest.fixture(scope="module")
def chinook(data_folder):
    return data_folder / "sample_databases" / "chinook.sqlite"


@pytest.fixture(scope="module")
def answers_on_sqlite(chinook, data_folder):
    lines = (data_folder / "questions" / "chinook.jsonl").read_text(encoding="utf-8").splitlines()
    with denota.connect(chinook, model=MODEL) as session:
        answers = [session.ask(json.loads(line)["question"]) for line in lines[::4]]
        return [(answer, is_settled(answer.program, session)) for answer in answers if answer.program]


def is_settled(program, session):
    """Whether an engine has no choice of rows: no tie at a LIMIT, and no column from any row of a group."""
    tree = parse_one(program, "sqlite")
    if "FIRST(" in port_query(tree, session.schema, Target("duckdb")):
        return False
    for select in (limit.parent for limit in tree.find_all(exp.Limit)):
        if not isinstance(select, exp.Select) or not select.args.get("order") or select.args.get("distinct"):
            return False
        keys = [term.this for term in select.args["order"].expressions]
        named = {item.alias: item.unalias() for item in select.selects}
        count = select.args["limit"].expression.to_py()
        rows = session.database.run(
            select.select(*(named.get(k.name, k) for k in keys)).limit(count + 1)
        ).rows
        if len(rows) > count and rows[-1][-len(keys) :] == rows[-2][-len(keys) :]:
            return False
    return True


def test_chinook_questions_give_the_same_rows(answers_on_sqlite, chinook, workshop, other_engine, comparable):
    assert sum(settled for _, settled in answers_on_sqlite) >= 12
    with denota.connect(workshop.copy(chinook, other_engine), model=MODEL) as session:
        for expected, settled in answers_on_sqlite:
            answer = session.ask(expected.question)
            assert answer.program, answer.notes
            if settled:
                assert comparable(answer.rows) == comparable(expected.rows), (
                    answer.program,
                    expected.program,
                )


def test_chinook_gold_queries_give_the_same_rows(chinook, data_folder, workshop, other_engine, comparable):
    lines = (data_folder / "questions" / "chinook.jsonl").read_text(encoding="utf-8").splitlines()
    with open_database(chinook) as original, open_database(workshop.copy(chinook, other_engine)) as copy:
        for sql in filter(None, (json.loads(line)["sql"] for line in lines)):
            assert comparable(copy.run(parse_one(sql, "sqlite")).rows) == comparable(
                original.run(sql).rows
            ), sql


def test_each_construction_gives_the_same_rows(make_sqlite, workshop, other_engine, comparable):
    folder, language = Path(__file__).parents[1] / "sql", SqlLanguage()
    source = make_sqlite((folder / "travel.sql").read_text("utf-8"))
    cases = re.findall(r"^-- (.*)\n([^;]*);", (folder / "round_trips.sql").read_text("utf-8"), re.MULTILINE)
    world = language.open_world(source).on(date(2024, 8, 15))
    with open_database(workshop.copy(source, other_engine)) as copy:
        for question, sql in cases:
            grammar = language.grammar(question, world)
            query = grammar.from_actions(grammar.to_actions(language.read(sql, world))).program
            assert comparable(copy.run(query).rows) == comparable(language.execute(query, world)), question


def test_whatever_the_grammar_allows_runs(library_file, workshop, other_engine):
    language, chance = SqlLanguage(), random.Random(0)
    world = language.open_world(workshop.copy(library_file, other_engine))
    grammar = language.grammar('books over 2 of 3.5 in "Cork" drop 50%_ 2024', world)
    with world.database as database:
        for _ in range(60):
            state = grammar.start()
            while allowed := [a for a in grammar.allowed(state) if grammar.name(a) not in REFUSALS]:
                widths = (
                    len(grammar.productions[a].children) if a < grammar.first_candidate else 2
                    for a in allowed
                )
                state = grammar.advance(state, chance.choices(allowed, [0.5**width for width in widths])[0])
            assert database.run(grammar.from_actions(state.actions).program).columns
