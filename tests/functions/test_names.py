"""Candidates: the trie, and a language model that is held to the world's names."""

from random import Random

import pytest

from denota.languages.functions import Facts
from denota.languages.functions.tokens import MOST_LISTED
from denota.languages.functions.trie import NameTrie, stems
from denota.parsers.lm.scripted import ScriptedModel
from denota.parsers.prompted.local import LocalChat
from denota.parsers.prompted.parser import PromptedParser


def test_the_trie_finds_what_comparing_every_span_does():
    random, words = Random(0), ["ab", "abc", "b", "ba", "x1", "é"]
    names = {" ".join(random.choices(words, k=random.randint(1, 4))) for _ in range(80)}
    trie = NameTrie({name: [name] for name in names})
    for _ in range(200):
        said = random.choices([*words, "other"], k=8)
        spans = [tuple(range(first, end)) for first in range(8) for end in range(first + 1, 9)]
        wanted = {(name, span) for span in spans if (name := " ".join(said[at] for at in span)) in names}
        assert {(one.name, one.words) for one in trie.whole(stems(" ".join(said)))} == wanted


@pytest.mark.parametrize(
    ("sentence", "found"),
    [
        ("ask lovelace", ["Ada Lovelace"]),
        ("ask Lovelcae", ["Ada Lovelace"]),
        ("ask smith", []),
        ("of the", []),
    ],
)
def test_a_name_is_found_by_a_rare_word(sentence, found):
    names = ["Ada Lovelace", "Bank of the West", *(f"Smith {letter}x" for letter in "bcdfg")]
    assert [
        one.name for one in NameTrie({name: [name] for name in names}).partial(stems(sentence), ())
    ] == found


def _best(language, world, sentence, replies):
    model = ScriptedModel(replies)
    parser = PromptedParser(LocalChat("scripted", lambda: model), language, samples=1)
    return language.write(next(parser.parses(sentence, world)).program)


@pytest.mark.parametrize(
    "program",
    [
        "turn_off(['fan', 'desk lamp'], at='23:00')",
        "which(lamps(room='living room'), is_on)",
        "remind('Ann', \"fix Bo's bike\", day='2025-03-07')",
        "heat('hall', 16.5)",
        "set_colour(lamps(), 'red')",
    ],
)
def test_a_language_model_can_write_each_construction(home, house, program):
    assert _best(home, house, "do it", [program]) == program


@pytest.mark.parametrize("wrong", ["temperature('dungeon')", "temperature('kettle')", "temperature(lamps())"])
def test_a_language_model_takes_only_names_of_the_class(home, house, wrong):
    best = _best(home, house, "how warm", {wrong: 9, "temperature('garage')": 1})
    assert home.execute(home.read(best, house), house) in {21, 20.5, 18, 22, 19, 17, 9}


def test_a_large_class_offers_the_names_that_are_said(home):
    rooms = [f"cell {number}" for number in range(MOST_LISTED + 1)]
    facts = {name: [("x",)] for name in ("person", "lamp", "appliance")} | {"room": [(one,) for one in rooms]}
    world = home.open_world(Facts.of(facts))
    assert [one.value.written for one in home.grammar("lights in cell 77", world).offers] == ["cell 77", 77]
    assert (
        _best(home, world, "heat cell 77", {"heat('cell 78', 5)": 9, "heat('cell 77', 5)": 1})
        == "heat('cell 77', 5)"
    )


def test_the_briefing_shows_signatures_and_no_names(home, house):
    briefing = home.instructions(house)
    assert (
        "heat(room: Room, degrees: float)" in briefing and "'green'" in briefing and "kitchen" not in briefing
    )
