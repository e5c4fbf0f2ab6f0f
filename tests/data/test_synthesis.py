import re
from pathlib import Path

import pytest

from denota.core.protocols import load_language
from denota.data.readers import read_examples
from denota.data.synthesis import load_synchronous_grammar, synthesize
from denota.data.worlds import Worlds

GEOGRAPHY = Path(__file__).parents[2] / "examples" / "geography"
FACTS = "owl(hoot)\nowl(barn_owl)\nowl(sleepy)\neats(hoot,vole)\neats(barn_owl,mouse)\neats(barn_owl,shrew)\n"


@pytest.fixture
def run(cli, tmp_path):
    def run(grammar, *options):
        (tmp_path / "g.scfg").write_text(grammar, "utf-8")
        (tmp_path / "w.facts").write_text(FACTS)
        given = ("--language", "logic", "--grammar", tmp_path / "g.scfg", "--typos", 0)
        return cli("data", "synthesize", tmp_path / "w.facts", *given, *options)

    return run


def pairs(finished):
    return {(line["utterance"].lower().rstrip("?"), line["program"]) for line in finished.objects}


def test_a_small_grammar_is_said_in_full_and_no_more(run):
    finished = run(
        "question: o = owl, p = eats(o)\n  say does {o} (eat|like) a/an {p}?\n  means eats({o},{p})"
    )
    meals = [("hoot", "vole"), ("barn_owl", "mouse"), ("barn_owl", "shrew")]
    assert pairs(finished) == {
        (f"does {owl.replace('_', ' ')} {verb} a {prey}", f"eats({owl},{prey})")
        for owl, prey in meals
        for verb in ("eat", "like")
    }
    assert len(finished.objects) == 6
    assert "only 6" in finished.err


def test_an_empty_answer_is_dropped_but_a_no_is_kept(run):
    grammar = "question: o = owl\n  say prey of {o}\n  means \\x.eats({o},x)\n"
    grammar += "question:\n  say is a vole an owl\n  means owl(vole)"
    assert {phrase for phrase, _ in pairs(run(grammar))} == {
        "prey of hoot",
        "prey of barn owl",
        "is a vole an owl",
    }


def test_one_example_never_draws_a_thing_twice(run):
    found = pairs(run("question: a = owl, b = owl\n  say {a} is {b}\n  means {a} = {b}"))
    assert len(found) == 6
    assert all(len(set(phrase.split(" is "))) == 2 for phrase, _ in found)


def test_styles_forms_and_constructions(run):
    grammar = """
question [outer]: k = kind
    full How many {k.many} \\(all told\\)?
    terse # {k}
    means count({k})
kind [inner]:
    say owl
    say.many owls
    means owl
"""
    (line,) = run(grammar, "--style", "terse").objects
    assert (line["utterance"], line["constructions"], line["world"]) == ("# owl", ["inner", "outer"], "w")
    assert pairs(run(grammar, "--style", "full")) == {("how many owls (all told)", "count(owl)")}


def test_a_rule_that_never_ends_is_given_up(run):
    finished = run("question: a = question, b = question\n  say {a} {b}\n  means {a}")
    assert (finished.status, "No rule gave" in finished.err) == (2, True)


def test_a_failing_program_is_shown_with_its_rule(run):
    finished = run("\nquestion:\n  say any bats\n  means count(bat)")
    assert finished.status == 2
    assert "g.scfg:2: count(bat)" in finished.err


@pytest.mark.parametrize(
    ("grammar", "message"),
    [
        ("", 'no rule that starts with "question:"'),
        ("question -> x", "g.scfg:1: Expected a rule"),
        ("  say x", "must not be indented"),
        ("question:\n  say x", 'a "means" or "declines" line'),
        ("question:\n  says x", "g.scfg:2: Expected one of"),
        ("question:\n  say (x|y\n  means x", "not closed"),
        ("question:\n  say x)\n  means x", "Unexpected )"),
        ("question:\n  say " + "(" * 5000, "nested more than"),
        ("question: o = owl\n  say x\n  means {p}", "no part named 'p'"),
        ("question: p = eats(o)\n  say x\n  means x", "no part named 'o'"),
        ("question: o = owl, o = owl\n  say x\n  means x", "already has a part"),
        ("question: o = bat\n  say x\n  means x", "defines 'bat'"),
        ("question: o = owl, p = owl(o)\n  say x\n  means x", "takes 0 argument"),
        ("question: o = owl\n  say {o.titel}\n  means x", "Did you mean 'title'"),
        ("question *0:\n  say x\n  means x", "above 0"),
        ("question:\n  say x\n  means x\n  means y", "one meaning"),
    ],
)
def test_a_mistake_in_a_grammar_is_named(run, grammar, message):
    finished = run(grammar)
    assert finished.status == 2
    assert message in finished.err


def test_the_seed_decides_and_typos_spare_values():
    logic = load_language("logic")
    world = logic.open_world(GEOGRAPHY / "usa.facts")
    grammar = load_synchronous_grammar(GEOGRAPHY / "questions.scfg")

    def make(seed):
        return list(synthesize(grammar, logic, world, 150, seed=seed, typos=1))

    examples = make(1)
    assert examples == make(1) != make(2)
    assert sum(example.fields["typo"] for example in examples) > 100
    for example in examples:
        for name in re.findall(r"\w+", example.program or ""):
            if world.named(name):
                assert name.replace("_", " ") in example.utterance.lower()


def test_what_is_written_is_read_back_with_its_worlds(cli, shop, tmp_path):
    (tmp_path / "shop.sqlite").write_bytes(shop.read_bytes())
    (tmp_path / "pets.csv").write_text("name,kind,age\nBo,cat,9\nAl,cat,4\nCy,dog,2\nDi,dog,7\n")
    finished = cli("data", "synthesize", tmp_path / "shop.sqlite", tmp_path / "pets.csv", "--count", 40)
    (tmp_path / "made.jsonl").write_text(finished.out)
    examples, sql = read_examples(tmp_path / "made.jsonl"), load_language("sql")
    worlds = Worlds(sql, tmp_path)
    assert [example.world for example in examples] == ["shop"] * 40 + ["pets"] * 40
    assert "0 that failed" in finished.err
    for example in examples:
        assert example.fields["answerable"] == (example.program is not None) != ("reason" in example.fields)
        if example.program:
            assert sql.execute(sql.read(example.program, worlds.of(example)), worlds.of(example))


def test_bad_arguments_are_named(cli, shop):
    for arguments, message in [
        ((shop, shop), "Two worlds are named"),
        ((shop, "--typos", 10), "from 0 to 1"),
        ((GEOGRAPHY / "usa.facts", "--language", "logic"), "--grammar"),
    ]:
        finished = cli("data", "synthesize", *arguments)
        assert (finished.status, message in finished.err) == (2, True)
