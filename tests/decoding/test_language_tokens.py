"""Logic's own token grammar, and the one that any language gets from its templates."""

from pathlib import Path
from typing import NamedTuple

import pytest

from denota.core.errors import DenotaError
from denota.core.grammar import WORD, Candidate, Grammar, Production
from denota.decoding.drafts import TextConstraint
from denota.decoding.generation import Settings
from denota.decoding.masks import open_cursor
from denota.languages.logic.language import LogicLanguage
from denota.languages.templates import template_grammar, text_grammar
from denota.parsers.lm.scripted import ScriptedModel

LOGIC = LogicLanguage()
BYTES = ScriptedModel([""]).vocabulary


@pytest.fixture(scope="module")
def usa():
    return LOGIC.open_world(Path(__file__).parents[2] / "examples" / "geography" / "usa.facts")


def accepts(grammar, text):
    cursor = open_cursor(grammar.lark, BYTES, False)
    return cursor.move(tuple(text.encode())) and cursor.mask()[BYTES.ends[0]]


@pytest.mark.parametrize(
    ("text", "legal"),
    [
        (r"\x.(state(x) & borders(x,texas))", True),
        (r"count(\x.state(x) & -exists y.borders(x, y))", True),
        (r"sum(\x1.borders(x1,new_mexico),\y.area(y))", True),
        ("all x.(state(x) -> population(x) > 5)", True),
        ("capital(argmax(state,population))", True),
        (r"\x.borders(x,y)", False),
        ("exists x.state(x) & borders(x,texas)", False),  # The quantifier ends before the `&`.
        ("state(texas,ohio)", False),
        ("state(atlantis)", False),
        ("planet(texas)", False),
    ],
)
def test_logic_knows_the_world_and_its_bound_variables(usa, text, legal):
    assert accepts(text_grammar(LOGIC, "", usa), text) == legal


def test_whatever_logic_a_model_writes_can_be_evaluated(usa, random_model):
    model = random_model(likes=rb"\xff[)a-z](?=\xff)", liking=3)
    found = model.generate("?", text_grammar(LOGIC, "", usa), Settings(samples=30, max_tokens=50, tries=1))
    assert sum(one.complete for one in found) > 5
    for one in found:
        if one.complete:
            LOGIC.execute(LOGIC.read(one.text), usa)


def test_a_database_offers_the_names_in_the_utterance(make_sqlite):
    world = LOGIC.open_world(
        make_sqlite("CREATE TABLE pet (name TEXT); INSERT INTO pet VALUES ('Bo Peep'), ('Al');")
    )
    grammar = text_grammar(LOGIC, "Is Bo Peep a pet?", world)
    assert accepts(grammar, "pet(bo_peep)") and not accepts(grammar, "pet(al)")
    assert accepts(text_grammar(LOGIC, "Is it?", world), "exists x.pet(x)")
    assert accepts(text_grammar(LOGIC, "", None), "all x.(owl(x) -> likes(x,bo))")
    world.close()


class NoRepeats(NamedTuple):
    """No candidate may be used twice."""

    used: frozenset = frozenset()

    def narrow(self, slot, actions):
        return [action for action in actions if action not in self.used]

    def after(self, slot, action):
        return NoRepeats(self.used | {action}) if slot.type == "city" else self


class Trips(Grammar):
    def __init__(self, *productions, root="trip"):
        cities = [Candidate(tuple(name.split()), ("city",)) for name in ("york", "york and ely", "ely")]
        super().__init__(productions, root, ["go", "far"], cities)

    def outer_scope(self):
        return NoRepeats()

    derive = build = None


BACKWARDS = Production("from", ("trip",), ("city", "city"), "to {1} and from {0}")


def every_text(grammar):
    constraint = TextConstraint(BYTES, grammar)
    waiting = [constraint.start()]
    while waiting:
        draft = waiting.pop()
        waiting += [constraint.advance(draft, int(token)) for token in draft.allowed]
        if draft.status == "complete":
            yield constraint.text(draft)


def test_templates_give_exactly_the_programs_in_scope():
    grammar = Trips(
        BACKWARDS,
        Production("say", ("trip",), (WORD, WORD), "{{{0}}}"),
        Production("fly", ("trip",), ("airport",), "fly {0}"),
    )
    cities = ["york", "york and ely", "ely"]
    trips = {f"to {one} and from {other}" for one in cities for other in cities if one != other}
    assert set(every_text(template_grammar(grammar))) == trips | {"{go}", "{far}", "{go far}"}


def test_left_recursive_templates_are_revised_at_the_fault():
    grammar = Trips(
        Production("then", ("trip",), ("trip", "city"), "{0}-{1}"),
        Production("at", ("trip",), ("city",), "{0}"),
    )
    [found] = ScriptedModel(["york-york-york and ely"]).generate("?", template_grammar(grammar))
    assert found.complete and found.revisions[0] == "york was out of scope."
    assert sorted(found.text.split("-")) == ["ely", "york", "york and ely"]


def test_words_may_run_across_a_hole():
    digits = [Production(name, ("digits",), (), name) for name in ("1", "12", "23")]
    grammar = Trips(Production("pair", ("trip",), ("digits", "digits"), "{0}{1}"), *digits)
    assert set(every_text(template_grammar(grammar))) == {a.name + b.name for a in digits for b in digits}


def test_a_language_without_its_own_text_grammar_gets_its_templates():
    class Language:
        name = "trips"
        open_world = read = write = execute = print

    with pytest.raises(DenotaError, match="has no grammar"):
        text_grammar(Language(), "", None)
    Language.grammar = lambda self, utterance, world: Trips(BACKWARDS)
    assert accepts(text_grammar(Language(), "", None), "to ely and from york")


@pytest.mark.parametrize("template", ["{0}", "{0} {0} {1}", "{0} {2}", "{0} {one}"])
def test_a_template_must_name_each_child_once(template):
    with pytest.raises(DenotaError, match="template of bad"):
        template_grammar(Trips(Production("bad", ("trip",), ("city", "city"), template)))
