import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from denota.core.example import Parse

GEOGRAPHY = Path(__file__).parents[2] / "examples" / "geography"
CCG = ("parse", "--grammar", GEOGRAPHY / "geography.ccg")
RULES = ("parse", "--grammar", GEOGRAPHY / "small.fcfg")
USA = ("--world", GEOGRAPHY / "usa.facts")


@pytest.mark.parametrize("grammar", [CCG, RULES])
def test_a_question_is_answered_and_scope_is_listed(cli, grammar):
    (line,) = cli(*grammar, *USA, "What states border Texas?", "--json").objects
    assert line["sentence"] == "What states border Texas?"
    assert line["readings"] == [
        {
            "meaning": r"\x.(state(x) & borders(x,texas))",
            "score": 0,
            "denotation": ["arkansas", "louisiana", "new_mexico", "oklahoma"],
        }
    ]
    assert cli(*grammar, "Every state borders a state").out.splitlines() == [
        "1. all x.(state(x) -> exists y.(state(y) & borders(x,y)))",
        "2. exists x.(state(x) & all y.(state(y) -> borders(y,x)))",
    ]
    assert cli(*grammar, "Texas borders a state", "--notation", "unicode").out.startswith("1. ∃")
    (open_scope,) = cli(*grammar, "Every state borders a state", "--underspecified").out.splitlines()
    assert open_scope.count("quant(") == 2


def test_the_example_questions(cli):
    lines = cli(*CCG, *USA, "--sentences", GEOGRAPHY / "questions.txt", "--json").objects
    assert [[reading["denotation"] for reading in line["readings"]] for line in lines[1:]] == [
        [["phoenix"]],
        [3],
        [["colorado", "new_mexico", "texas"]],
        [["montana", "nevada", "washington", "wyoming"]],
        [["alaska", "hawaii"]],
        [True],
        [True],
        [False, False],
    ]


def test_a_database_is_a_world_and_a_missing_name_is_not_an_empty_answer(cli, tmp_path):
    with closing(sqlite3.connect(tmp_path / "usa.sqlite")) as database:
        database.executescript("""
            CREATE TABLE state(name TEXT PRIMARY KEY);
            CREATE TABLE borders(one TEXT REFERENCES state, other TEXT REFERENCES state);
            INSERT INTO state VALUES ('Texas'), ('New Mexico'), ('Utah');
            INSERT INTO borders VALUES ('New Mexico', 'Texas'), ('Texas', 'New Mexico');
        """)
    world = ("--world", tmp_path / "usa.sqlite")
    assert cli(*CCG, *world, "What states border Texas?").out.endswith("= {New Mexico}\n")
    ((reading,),) = [
        line["readings"] for line in cli(*CCG, *world, "What rivers cross Texas?", "--json").objects
    ]
    assert "denotation" not in reading and "error" in reading


def test_top_says_that_there_are_more(cli):
    finished = cli(*CCG, "Every state borders a state", "--top", "1")
    assert len(finished.out.splitlines()) == 1 and "--top" in finished.err


def test_a_failure_is_explained_and_does_not_stop_a_file(cli, tmp_path):
    finished = cli(*CCG, "What states borders Texas?")
    assert (finished.status, finished.out) == (1, "")
    assert "num=pl" in finished.err and "Clash" in finished.err

    (tmp_path / "lines.txt").write_text(
        "Texas borders Utha\r\n\r\n" + "Texas " * 300 + "\r\nTexas borders Utah\r\n"
    )
    finished = cli(*CCG, "--sentences", tmp_path / "lines.txt", "--json")
    unknown, long, good = finished.objects
    assert finished.status == 0 and good["readings"]
    assert unknown["readings"] == [] and "Did you mean 'Utah'" in unknown["reason"]
    assert "250 words" in long["reason"]


def test_drawings(cli):
    assert ">B" in cli(*CCG, "Texas borders Utah", "--left-to-right", "--draw", "text").out
    assert r"\begin{array}" in cli(*CCG, "the largest state", "--start", "NP", "--draw", "latex").out
    assert ElementTree.fromstring(
        cli(*RULES, "Every state borders a state", "--draw", "svg").out
    ).tag.endswith("svg")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("parse", "owls hoot"), "either --grammar"),
        (CCG, "either a sentence"),
        (("parse", "--grammar", "missing.cfg", "owls hoot"), "Cannot read"),
        ((*RULES, "Texas", "--left-to-right"), "for CCG"),
        ((*CCG, "Texas", "--rules", "magic"), "Choose from"),
        (("parse", "--model", "builtin", "Texas", "--draw", "svg"), "--draw needs --grammar"),
    ],
)
def test_bad_input(cli, arguments, message):
    finished = cli(*arguments)
    assert finished.status == 2 and message in finished.err


def test_a_model_gives_each_meaning_once_with_its_denotation(cli, monkeypatch):
    parser = SimpleNamespace(
        language=SimpleNamespace(
            name="scripted", write=lambda program, _: program.lower(), execute=lambda program, _: len(program)
        ),
        open_world=lambda source: source,
        parses=lambda *_: [Parse("jump", -1.0), Parse("JUMP", -2.0), Parse("run", -3.0)],
    )
    monkeypatch.setattr("denota.answering.config.load_parser", lambda _: parser)
    assert cli("parse", "--model", "scripted", "hop", "--json").objects[0]["readings"] == [
        {"meaning": "jump", "score": -1, "denotation": 4},
        {"meaning": "run", "score": -3, "denotation": 3},
    ]


def test_two_names_make_a_plural_subject(cli):
    out = cli(*CCG, "Texas and Oklahoma border New Mexico").out
    assert out.startswith("1. (borders(texas,new_mexico) & borders(oklahoma,new_mexico))")
