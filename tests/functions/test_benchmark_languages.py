"""FunQL, Overnight and KoPL, on small worlds of our own and on the public data where that is present."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from denota.core.errors import ProgramError
from denota.core.files import read_text
from denota.core.protocols import load_language
from denota.data.readers import read_examples
from denota.languages.functions import Constraints
from denota.metrics.denotation import answer_key
from denota.parsers.lm.scripted import ScriptedModel
from denota.parsers.prompted.local import LocalChat
from denota.parsers.prompted.parser import PromptedParser

FUNQL, OVERNIGHT, KOPL = map(load_language, ("funql", "overnight", "kopl"))

GEOBASE = """
state(north,no,nord,900,30,1,a,b,c,d). state(south,so,sud,400,80,2,a,b,c,d).
state(isle,is,port,10,2,3,a,b,c,d).
city(north,no,nord,200000). city(north,no,ford,900). city(south,so,ford,5000).
river(long,900,[north,south]). river(brook,20,[north]). border(north,no,[south]). border(south,so,[north]).
highlow(north,no,peak,3000,bay,0). highlow(south,so,hill,200,marsh,-5).
"""
MEETINGS = """
en.meeting.standup type (name en.meeting); en.meeting.2 type (name en.meeting)
en.person.ann type (name en.person)
en.meeting.standup length (number 1 en.hour); en.meeting.2 length (number 2 en.hour)
en.meeting.2 start (time 9 0)
en.meeting.standup attendee (name en.person.ann); en.meeting.2 urgent (boolean true)
"""


def _value(kind, value, unit="1"):
    return {"type": kind, "value": value, "unit": unit}


def _attribute(key, value, **qualifiers):
    return {"key": key, "value": value, "qualifiers": {name: [one] for name, one in qualifiers.items()}}


def _person(name, height, born, *more, relations=()):
    attributes = [_attribute("height", _value("quantity", height, "cm")), _attribute("born", born), *more]
    return {"name": name, "instanceOf": ["pilot"], "attributes": attributes, "relations": relations}


_TERMS = {
    "role": [_value("string", "captain")],
    "since": [_value("date", "2010/5/1")],
    "rank": [_value("quantity", 2)],
}
KNOWLEDGE = {
    "concepts": {"pilot": {"name": "pilot", "subclassOf": ["human"]}, "human": {"name": "human"}},
    "entities": {
        "1": _person(
            "Ada",
            170,
            _value("date", "1980-02-03"),
            _attribute("call sign", _value("string", "Wren")),
            relations=[
                {"relation": "works for", "direction": "forward", "object": "3", "qualifiers": _TERMS}
            ],
        ),
        "2": _person("Bo", 185, _value("year", 1975)),
        "3": {
            "name": "Skyway",
            "attributes": [
                _attribute("fleet", _value("quantity", size), year=_value("year", year))
                for size, year in ((4, 2010), (9, 2020))
            ],
        },
    },
}
STAFF = "Relate(Find('Skyway'), 'works for', 'backward')"
KOPL_ANSWERS = {
    "Count(FilterConcept(FindAll(), 'human'))": [2],
    "What(FilterStr(FindAll(), 'call sign', 'Wren'))": ["Ada"],
    "What(FilterNum(FindAll(), 'height', Quantity(180, unit='cm'), '>'))": ["Bo"],
    "What(FilterNum(FindAll(), 'height', Quantity(180), '!='))": [],
    "What(FilterYear(FindAll(), 'born', 1980, '='))": ["Ada"],
    "What(FilterDate(FindAll(), 'born', '1980-01-01', '<'))": ["Bo"],
    f"What(QFilterStr({STAFF}, 'role', 'captain'))": ["Ada"],
    f"What(QFilterNum({STAFF}, 'rank', Quantity(2), '<'))": [],
    f"What(QFilterYear({STAFF}, 'since', 2009, '>'))": ["Ada"],
    f"What(QFilterDate({STAFF}, 'since', '2010-05-01', '!='))": [],
    f"What(And({STAFF}, Or(Find('Ada'), Find('Bo'))))": ["Ada"],
    "SelectBetween(Find('Ada'), Find('Bo'), 'height', 'less')": ["Ada"],
    "SelectAmong(FindAll(), 'height', 'largest')": ["Bo"],
    "QueryAttr(Find('Ada'), 'height')": ["170 cm"],
    "QueryAttrUnderCondition(Find('Skyway'), 'fleet', 'year', '2020')": ["9"],
    "QueryAttrQualifier(Find('Skyway'), 'fleet', '4', 'year')": [2010],
    "QueryRelation(Find('Ada'), Find('Skyway'))": ["works for"],
    "QueryRelation(Find('Skyway'), Find('Ada'))": [],
    "QueryRelationQualifier(Find('Ada'), Find('Skyway'), 'works for', 'since')": ["2010-05-01"],
    "VerifyStr(QueryAttr(Find('Ada'), 'call sign'), 'Lark')": ["no"],
    "VerifyNum(QueryAttr(Find('Skyway'), 'fleet'), Quantity(5), '>')": ["not sure"],
    "VerifyYear(QueryAttr(Find('Ada'), 'born'), 1980, '=')": ["yes"],
    "VerifyDate(QueryAttr(Find('Bo'), 'born'), '1975-06-01', '=')": ["no"],
}
ALL_MEETINGS = "( call SW.getProperty ( call SW.singleton en.meeting ) ( string ! type ) )"


@pytest.fixture(scope="module")
def worlds(tmp_path_factory):
    folder = tmp_path_factory.mktemp("worlds")
    facts = (fact.split(" ", 2) for fact in re.split("; |\n", MEETINGS.strip()))
    files = {
        FUNQL: ("geobase.pl", GEOBASE),
        OVERNIGHT: ("meetings.tsv", "\n".join(f"(name {one})\t{key}\t{value}" for one, key, value in facts)),
        KOPL: ("kb.json", json.dumps(KNOWLEDGE)),
    }
    for name, text in files.values():
        (folder / name).write_text(text)
    return {language: language.open_world(folder / name) for language, (name, _) in files.items()}


def run(language, text, world):
    return language.execute(language.read(text, world), world)


@pytest.mark.parametrize(
    ("program", "answer"),
    [
        ("state(loc_1(cityid(ford, _)))", ["north", "south"]),
        ("population_1(cityid('ford', 'so'))", [5000]),
        ("count(city(all))", [5]),
        ("major(city(loc_2(countryid('usa'))))", ["nord"]),
        ("most(state(traverse_1(river(all))))", ["north"]),
        ("fewest(river(traverse_2(state(all))))", ["brook"]),
        ("largest(state(all))", ["south"]),
        ("smallest_one(density_1(state(all)))", ["isle", "south"]),
        ("sum(area_1(state(all)))", [112]),
        ("exclude(state(all), next_to_2(state(all)))", ["isle"]),
        ("state(high_point_2(higher_2(high_point_1(stateid('south')))))", ["north"]),
        ("capital(loc_2(state(loc_1(elevation_2(0)))))", ["nord"]),
    ],
)
def test_funql(worlds, program, answer):
    assert run(FUNQL, f"answer({program})", worlds[FUNQL]) == answer


@pytest.mark.parametrize(("program", "answer"), KOPL_ANSWERS.items())
def test_kopl(worlds, program, answer):
    assert run(KOPL, program, worlds[KOPL]) == answer


def test_all_27_functions_of_kopl_are_tested():
    assert len(set(re.findall(r"(\w+)\(", " ".join(KOPL_ANSWERS))) - {"Quantity"}) == 27


@pytest.mark.parametrize(
    ("language", "program"),
    [
        (FUNQL, "answer(len(state(all)))"),
        (KOPL, "What(QFilterStr(Find('Ada'), 'role', 'captain'))"),
        (
            OVERNIGHT,
            f"(call SW.listValue (call SW.filter {ALL_MEETINGS} (string length) (string =) (time 9 0)))",
        ),
        (OVERNIGHT, "(call SW.listValue (call SW.getProperty en.person.ann (string length)))"),
    ],
)
def test_ill_typed_programs_are_refused(worlds, language, program):
    with pytest.raises(ProgramError, match="needs"):
        language.read(program, worlds[language])


@pytest.mark.parametrize("language", [FUNQL, OVERNIGHT, KOPL], ids=lambda language: language.name)
def test_every_walk_is_a_program_that_a_language_model_can_write(worlds, walks, language):
    sentence = "north ford long standup Ann Ada pilot height born works for role captain since 2"
    programs = sorted(map(language.write, walks(language.grammar(sentence, worlds[language]), 60)), key=len)
    assert len(set(programs)) > 20
    for text in programs[:50]:
        assert language.write(language.read(text, worlds[language])) == text
    for text in [one for one in programs if len(one) < 150][::10]:
        model = ScriptedModel([text])
        grammar = language.text_grammar(sentence, worlds[language])
        parser = PromptedParser(LocalChat("scripted", lambda model=model: model), language)
        assert (
            parser.chat.replies([{"role": "user", "content": sentence}], range(1), lambda g=grammar: g)[
                0
            ].text
            == text
        )


@pytest.mark.parametrize(
    "domain",
    [
        "basketball",
        "blocks",
        "calendar",
        "housing",
        "publications",
        "recipes",
        "restaurants",
        "socialnetwork",
    ],
)
def test_overnight_gives_every_stored_denotation(data_folder, domain):
    folder = data_folder / "overnight"
    world, cases = OVERNIGHT.open_world(folder / f"{domain}.facts.tsv"), set()
    for part in ("train", "test"):
        programs = [example.program for example in read_examples(folder / f"{domain}_{part}.tsv.gz")]
        stored = read_text(folder / f"{domain}_{part}.denotations.txt.gz").splitlines()
        cases.update(zip(programs, stored, strict=True))
    for text, denotation in cases:
        program = OVERNIGHT.read(text, world)
        assert OVERNIGHT.write(program) == text
        assert sorted(OVERNIGHT.execute(program, world)) == sorted(
            re.findall(r"\((?!list)[^()]*\)", denotation)
        ), text


def test_funql_mostly_agrees_with_the_same_questions_in_sql(data_folder):
    """The corpora were labelled apart, and the SQL database orders elevations as text and repeats rivers."""

    def words(example):
        return tuple(re.findall(r"\w+", example.utterance))

    world, agreed = FUNQL.open_world(data_folder / "geoquery" / "geobase.pl"), []
    queries = {
        words(one): one.program for one in read_examples(data_folder / "text2sql_data" / "geography.json.gz")
    }
    path = data_folder / "text2sql_data" / "geography-db.added-in-2020.sqlite"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        for example in read_examples(data_folder / "geoquery" / "funql" / "train.json"):
            answer = answer_key(run(FUNQL, example.program, world))
            try:
                rows = database.execute(queries[words(example)]).fetchall()
            except (KeyError, sqlite3.Error):
                continue
            agreed.append(answer == answer_key([row[0] for row in rows]))
    assert len(agreed) > 450 and sum(agreed) > 0.84 * len(agreed), (sum(agreed), len(agreed))


def test_every_program_of_kqa_pro_is_well_typed(data_folder):
    language = KOPL.configured(Constraints.TYPES)
    for example in read_examples(data_folder / "kqa_pro" / "val_subset.json.gz"):
        assert language.write(language.read(example.program)) == example.program
    toy = KOPL.open_world(data_folder / "kqa_pro" / "kopl_example_kb.json")
    assert run(KOPL, "SelectAmong(FilterConcept(FindAll(), 'athlete'), 'height', 'largest')", toy) == [
        "LeBron James"
    ]
