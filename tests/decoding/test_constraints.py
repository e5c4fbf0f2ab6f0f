import json
import re

import pytest

from denota.core.errors import DenotaError
from denota.core.text_grammar import (
    Revision,
    TextGrammar,
    json_grammar,
    quoted,
    regex_grammar,
    written_grammar,
)
from denota.decoding.drafts import MOST_REVISIONS, TextConstraint
from denota.decoding.generation import Settings
from denota.decoding.vocabulary import Word
from denota.parsers.lm.scripted import ScriptedModel

CHAT = [{"role": "user", "content": "?"}]


def test_tokens_that_span_symbols_spell_exactly_the_legal_strings():
    vocabulary = ScriptedModel([""], ['",', ', "', '["', '"]', 'a"', '", "b']).vocabulary
    constraint = TextConstraint(
        vocabulary, TextGrammar(r'start: "[" ITEM ("," " "? ITEM)? "]"' '\nITEM: /"[ab]"/')
    )
    spelled, used, waiting = set(), set(), [constraint.start()]
    while waiting:
        draft = waiting.pop()
        waiting += [constraint.advance(draft, int(token)) for token in draft.allowed]
        if not len(draft.allowed):
            assert draft.status == "complete"
            spelled.add(constraint.text(draft))
            used.update(vocabulary.pieces[token] for token in draft.tokens)
    pairs = {f'["{one}",{gap}"{other}"]' for one in "ab" for other in "ab" for gap in ("", " ")}
    assert spelled == {'["a"]', '["b"]'} | pairs
    assert {b'",', b', "', b'", "b'} <= used


@pytest.mark.parametrize("prompt", ["?", CHAT])
def test_the_only_legal_literal_comes_out_exactly(random_model, prompt):
    model, literal = random_model(), "'Łódź 🚲'"
    found = model.generate(prompt, TextGrammar(f"start: {quoted(literal)}"), Settings(samples=6))
    assert {(one.text, one.status) for one in found} == {(literal, "complete")}


def test_forced_tokens_cost_no_step_and_no_probability(random_model):
    model = random_model()
    [found] = model.generate("?", regex_grammar("the answer is [XY], and that is final"))
    assert found.complete and model.evaluated <= 2


def test_white_space_in_json_is_bounded(random_model):
    schema = {
        "type": "object",
        "properties": {
            "tags": {"type": "array", "items": {"enum": ["a", "b"]}, "minItems": 2, "maxItems": 3}
        },
        "required": ["tags"],
        "additionalProperties": False,
    }
    model = random_model(likes=rb"\xff\s+(?=\xff)", liking=50)
    for found in model.generate(CHAT, json_grammar(schema), Settings(samples=5, max_tokens=40, tries=1)):
        assert found.complete and set(json.loads(found.text)["tags"]) <= {"a", "b"}
        assert "  " not in found.text


def test_a_cut_output_is_reported_and_never_checked():
    model, grammar, ran = ScriptedModel(["age > 15"]), regex_grammar(r"age > \d+"), []
    [found] = model.generate("?", grammar, Settings(max_tokens=7), check=ran.append)
    assert (found.text, found.status, ran) == ("age > 1", "cut", [])
    [found] = model.generate("?", regex_grammar(r"age > \d\d"), Settings(max_tokens=8))
    assert found.complete, "nothing could have followed"


@pytest.mark.parametrize(
    "make",
    [
        lambda: regex_grammar("(a"),
        lambda: regex_grammar("a(?=b)"),
        lambda: written_grammar("start: missing"),
        lambda: written_grammar("root ::= ("),
        lambda: written_grammar(""),
        lambda: json_grammar({"type": "array", "uniqueItems": True}),
        lambda: json_grammar({"type": "integer", "minimum": 3, "maximum": 2}),
        lambda: json_grammar([]),
    ],
)
def test_a_grammar_that_does_not_compile_is_an_error(make):
    with pytest.raises(DenotaError):
        ScriptedModel(["a"]).generate("?", make())


@pytest.mark.parametrize("text", ['start: "no" | "yes"', 'root ::= "no" | "yes"'])
def test_lark_and_gbnf_are_both_read(text):
    assert ScriptedModel(["yellow"]).generate("?", written_grammar(text))[0].text == "yes"


@pytest.mark.parametrize("word", ["cat", "a cat", "Łó"])
def test_the_completions_of_a_word_agree_with_brute_force(random_model, word):
    vocabulary = random_model().vocabulary
    banned = Word(word, vocabulary)
    for text in ["", "c", " CA", "conca", "x.c", "a", "a ", "A c", "ł", "Ł", "the "]:
        for written in (text.encode(), text.encode() + b"\xc3"):
            expected = [at for at, piece in enumerate(vocabulary.pieces) if banned.occurs_in(written + piece)]
            assert banned.completions(written).tolist() == expected


def test_a_banned_word_comes_out_in_no_tokenization(random_model):
    def count(bans):
        model = random_model(likes=rb"\xff[ cat]+(?=\xff)", liking=7)
        found = model.generate("?", settings=Settings(samples=10, max_tokens=40, bans=bans))
        return sum(len(re.findall(r"(?ia)(?<![a-z\d])at(?![a-z\d])", one.text)) for one in found)

    assert count([]) > 0 == count(["at"])


def test_a_ban_that_meets_a_grammar_goes_back_from_the_dead_end():
    model, grammar = ScriptedModel(["cat"]), regex_grammar("cat|dog")
    assert model.generate("?", grammar, Settings(bans=["cat"], tries=1))[0].text == "dog"
    assert model.generate("?", grammar, Settings(bans=["cat", "dog"]))[0].status == "failed"


def test_a_bias_moves_the_odds_of_a_word():
    model = ScriptedModel({"a cat": 3, "a cap": 1})
    [found] = model.generate("?", settings=Settings(biases={"Cap": 2.1972246}))  # Nine times the odds.
    assert (found.text, found.log_probability) == ("a cap", pytest.approx(-0.28768, abs=1e-4))


def test_a_text_does_not_end_before_its_fewest_tokens():
    model = ScriptedModel({"a": 9, "abc": 1})
    assert [model.generate("?", settings=Settings(min_tokens=least))[0].text for least in (1, 2)] == [
        "a",
        "abc",
    ]


@pytest.mark.parametrize("settings", [Settings(), Settings(beams=2)])
def test_the_model_chooses_among_a_revisions_texts(settings):
    def scope(text, finished):
        return (
            Revision("No ants.", ["bee " + text[4:], "cow " + text[4:]]) if text.startswith("ant ") else None
        )

    model = ScriptedModel({"ant hill": 90, "cow hill": 9, "bee hill": 1})
    found = model.generate("?", TextGrammar("start: /[a-z ]+/", scope), settings)
    assert (found[0].text, found[0].revisions) == ("cow hill", ("No ants.",))


def test_a_scope_that_is_never_satisfied_fails():
    grammar = TextGrammar(
        "start: /[a-z]+/", lambda text, finished: Revision("No.", ["a"]) if finished else None
    )
    [found] = ScriptedModel(["a"]).generate("?", grammar, Settings(tries=1))
    assert (found.status, len(found.revisions)) == ("failed", MOST_REVISIONS + 1)


def test_a_message_cannot_hold_a_special_token(random_model):
    model = random_model()
    assert 1 in model.tokenize("</s>")
    assert 1 not in model.tokenize([{"role": "user", "content": "a cell says </s>"}])
