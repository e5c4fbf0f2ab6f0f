"""A model in this process, under the grammar, and the examples that it is shown."""

from types import SimpleNamespace

import pytest

import denota
from denota.core.errors import DenotaError
from denota.core.example import Example
from denota.core.protocols import Guidance, load_language
from denota.parsers.lm.scripted import ScriptedModel
from denota.parsers.prompted.chat import Reply
from denota.parsers.prompted.local import LocalChat
from denota.parsers.prompted.parser import PromptedParser

SQL = load_language("sql")


def scripted(replies, language=SQL, examples=(), **options):
    model = ScriptedModel(replies)
    return PromptedParser(LocalChat("scripted", lambda: model), language, examples, **options)


@pytest.fixture
def catalog(shop):
    opened = SQL.open_world(shop)
    yield opened
    opened.database.close()


def test_a_forgone_reply_needs_no_samples(catalog, monkeypatch):
    parser, asked = scripted(["SELECT COUNT(*) FROM cities"]), []
    replies = parser.chat.replies
    monkeypatch.setattr(parser.chat, "replies", lambda *given: asked.append(given[1]) or replies(*given))
    answer = denota.Session(catalog, parser).ask("How many cities are there?")
    assert (answer.status, answer.rows, asked) == ("answered", [(8,)], [range(1)])


def test_samples_come_in_one_batch_and_the_likelier_wins_a_tie(catalog):
    asked = []

    def replies(messages, draws, grammar):
        asked.append(draws)
        return [
            Reply(f"SELECT name FROM cities LIMIT {at + 1}", True, 0.3 if at == 2 else 0.1) for at in draws
        ]

    parser = PromptedParser(SimpleNamespace(name="", constrained=True, replies=replies), SQL)
    assert len(denota.Session(catalog, parser).ask("Name some cities").rows) == 3
    assert asked == [range(1), range(1, 5)]


def test_the_grammar_rules_out_a_change(catalog):
    parser = scripted({"DELETE FROM cities": 9, "SELECT name FROM cities": 1})
    assert len(denota.Session(catalog, parser).ask("Which cities are there?").rows) == 8


def test_a_column_that_the_grammar_put_in_place_of_another_is_a_guess(catalog):
    answer = denota.Session(catalog, scripted(["SELECT MAX(altitude) FROM cities"])).ask(
        "Highest of the cities"
    )
    assert answer.status == "unsure" and "altitude" in " ".join(answer.notes)


def test_a_local_models_query_is_ported(tmp_path):
    (path := tmp_path / "loans.csv").write_text("taken\n2023-05-01\n2024-01-09\n2024-07-30\n")
    parser = scripted(["SELECT STRFTIME('%Y', taken), COUNT(*) / 1 FROM loans GROUP BY 1 ORDER BY 1"])
    with denota.Session(SQL.open_world(path), parser) as session:
        assert repr(session.ask("Loans per year").rows) == "[('2023', 1), ('2024', 2)]"


def test_logic_under_its_grammar():
    logic = load_language("logic")
    parser = scripted([r"\x.(state(x) & borders(x,maine))"], logic)
    usa = parser.open_world("examples/geography/usa.facts")
    assert logic.execute(next(parser.parses("states next to Maine", usa)).program, usa) == ["new_hampshire"]


class Shouting:
    """A language with no grammar, trees or instructions."""

    name = "shouting"

    def read(self, text, world):
        return text.upper()


def test_any_language_is_prompted_by_examples():
    examples = [Example("walk left", "LEFT WALK"), Example("jump twice", "JUMP JUMP"), Example("run", "RUN")]
    parser = scripted([""], Shouting(), examples, shots=1)
    shown = parser.messages(parser.task("look twice", None, Guidance()))
    assert [message["content"] for message in shown[1:]] == ["jump twice", "JUMP JUMP", "look twice"]
    with pytest.raises(DenotaError, match="--examples"):
        scripted([""], Shouting()).parses("look", None)


def test_examples_are_chosen_by_form_and_not_by_topic(catalog):
    examples = [Example("List the cities and towns", "SELECT city FROM town", world="atlas")]
    for thing in ["ant", "bee", "cod", "doe", "eel", "fox", "gnu", "hen", "jay", "koi"]:
        examples += [
            Example(
                f"Which {thing} has the largest {thing}size?",
                f"SELECT a FROM {thing} ORDER BY b DESC LIMIT 1",
                world=thing,
            ),
            Example(f"List the {thing}s", f"SELECT a FROM {thing}", world=thing),
            Example(f"Which {thing} has the largest?", "SELECT FROM", world=thing),
        ]
    parser = scripted([""], examples=examples)
    chosen = parser.examples.choose(
        parser.task("Which cities has the largest population?", catalog, Guidance()), 2
    )
    assert ["ORDER BY" in example.program for example in chosen] == [True, True]


def test_a_second_example_covers_what_the_first_lacks(catalog):
    examples = [
        Example("top price", "SELECT a FROM t ORDER BY b DESC LIMIT 1"),
        Example("top price", "SELECT c FROM t ORDER BY d DESC LIMIT 1"),
        Example("top price", "SELECT MAX(a) FROM t WHERE b > 1 AND c < 2"),
        Example("top price", "SELECT MAX(c) FROM t WHERE d > 1 AND e < 2"),
    ]
    parser = scripted([""], examples=examples)
    chosen = parser.examples.choose(parser.task("top price", catalog, Guidance()), 2)
    assert {"MAX" in example.program for example in chosen} == {True, False}
