import pytest

from denota.parsers.lm.scripted import ScriptedModel


@pytest.fixture
def generate(cli, monkeypatch):
    def run(replies, *options):
        monkeypatch.setattr("denota.cli.generate.load_language_model", lambda name: ScriptedModel(replies))
        return cli("generate", "--model", "scripted", "Go on.", *options)

    return run


def test_plain_text_is_printed_even_when_cut(generate):
    assert generate(["two\nlines\x1b"]).out == "two\nlines\\x1b\n"
    cut = generate(["hello"], "--max-tokens", 4)
    assert (cut.status, cut.out) == (0, "hell\n") and "cut off after 4 tokens" in cut.err


def test_a_cut_program_is_not_printed(generate):
    cut = generate(["age > 15"], "--regex", r"age > \d+", "--max-tokens", 7)
    assert (cut.status, cut.out) == (1, "")


def test_each_constraint_is_obeyed(generate, tmp_path):
    (tmp_path / "g.lark").write_text('start: "no" | "yes"\r\n', encoding="utf-16")
    (tmp_path / "s.json").write_text('{"enum": ["no", "yes"]}', encoding="utf-8-sig")
    assert generate(["yellow"], "--regex", "no|yes").out == "yes\n"
    assert generate(["yellow"], "--grammar", tmp_path / "g.lark").out == "yes\n"
    assert generate(['"yellow"'], "--json-schema", tmp_path / "s.json").out == '"yes"\n'
    assert generate(["tru"], "--json-schema", '{"type": "boolean"}').out == "true\n"


def test_strategies_reach_the_decoder(generate):
    replies = {"cat": 5, "cap": 3, "dog": 2}
    beams = generate(replies, "--beams", 3, "-n", 3, "--json").objects
    assert [(one["text"], one["status"]) for one in beams] == [(text, "complete") for text in replies]
    assert generate(replies, "--ban", "cat").out == generate(replies, "--bias", "cap=2").out == "cap\n"
    assert set(generate(replies, "-n", 30, "--top-p", 0.7).out.split()) == {"cat", "cap"}
    assert generate(replies, "--require", "^d", "--tries", 99).out == "dog\n"


def test_a_program_that_fails_to_run_is_drawn_again(generate, make_sqlite):
    world = make_sqlite("CREATE TABLE pet (name TEXT); INSERT INTO pet VALUES ('Bo');")
    failing, sound = "SELECT name LIKE 'a' ESCAPE 'ab' FROM pet", "SELECT pet_name FROM pet"
    options = ("--language", "sql", "--world", world)
    assert generate([failing, sound], *options).out == f"{failing}\n"
    ran = generate([failing, sound], *options, "--execute", "--tries", 30)
    assert (ran.out, ran.err) == ("SELECT name FROM pet\n", "Revised: pet_name was misspelled.\n")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--regex", "(a"], "grammar cannot be used"),
        (["--regex", "a", "--json-schema", "{}"], "Choose one constraint"),
        (["--json-schema", "{'a': 1}"], "not JSON"),
        (["--grammar", "missing.lark"], "Cannot read"),
        (["--require", "("], "no regular expression"),
        (["--bias", "cat"], "WORD=NUMBER"),
        (["--ban", " "], "cannot be empty"),
        (["--execute"], "--world"),
        (["--language", "sql"], "--world"),
        (["--top-p", "1.5"], "Top-p"),
    ],
)
def test_bad_input_is_explained(generate, options, message):
    refused = generate(["a"], *options)
    assert (refused.status, refused.out) == (2, "") and message in refused.err


def test_only_local_language_models_are_taken(cli):
    refused = cli("generate", "--model", "builtin", "Go on.")
    assert refused.status == 2 and "hf:NAME" in refused.err
