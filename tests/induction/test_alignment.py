"""The pieces of a meaning and the arrays over them, beside the chart with every item on every word."""

import math
from collections import defaultdict

import numpy as np
import pytest

from denota.languages.logic.notation import read
from denota.parsers.chart.ccg.grammar import CombinatoryGrammar
from denota.parsers.chart.ccg.lexicon import Entry, UnaryRule
from denota.parsers.chart.ccg.skipping import Padded
from denota.training.induction.inside import Derivations
from denota.training.induction.pieces import Assembler, order_free
from denota.training.induction.symbols import TRUTH, Signature, as_composed
from denota.training.induction.templates import triggered


@pytest.mark.parametrize(
    ("text", "length"),
    [
        (r"\x.(owl(x) & see(x,ann))", 3),
        (r"\x.(owl(x) & exists y.(bat(y) & see(x,y)))", 3),
        (r"age(argmax(\x.owl(x),\x.age(x)))", 4),
        (r"-see(ann,bob)", 4),
    ],
)
def test_weights_and_shares_are_those_of_the_charts_right_derivations(text, length):
    meaning = read(text)
    signature = Signature([meaning])
    category, symbols = signature.category(meaning), signature.symbols(meaning)
    names = [symbol.constant for symbol in symbols if not symbol.arguments]
    items = list(triggered(symbols, names, category == TRUTH))
    pieces = Assembler().pieces(meaning, category, items)

    # The chart also gets the items that were pruned, so a right derivation that uses one would show.
    constants = set(order_free(meaning).translate(str.maketrans("(),\\", "    ")).split()) | {"&"}
    possible = {}
    for item in [*pieces.items, *items]:
        key = order_free(item.meaning)
        used = {each for each in key.translate(str.maketrans("(),\\", "    ")).split() if each[0] != "~"}
        if used <= constants and (used - {"&"} or item.template.source):
            possible.setdefault((item.template.source, item.template.category, key), item)
    words, random = [f"w{at}" for at in range(length)], np.random.default_rng(0)
    entries = {
        Entry((word,), item.template.category, item.meaning, math.log(random.uniform(0.1, 2))): item
        for word in words
        for item in possible.values()
        if item.template.source is None
    }
    rules = [
        UnaryRule(item.template.source, item.template.category, item.meaning, math.log(item.template.weight))
        for item in possible.values()
        if item.template.source is not None
    ]
    skips = dict.fromkeys(words, 0.0)
    chart = CombinatoryGrammar(list(entries), [category], rules, ["application"], skips=skips).parse(words)
    total, mass = 0.0, defaultdict(float)
    for derivation in chart.derivations():
        if order_free(derivation.meaning) == order_free(meaning):
            total += math.exp(derivation.score)
            for step in derivation.walk():
                if isinstance(step.rule, Padded):
                    mass[step.rule.at, pieces.items.index(entries[step.rule.entry])] += math.exp(
                        derivation.score
                    )

    weights = np.zeros((length, length + 1, len(pieces.items)))
    for entry, item in entries.items():
        if item in pieces.items:
            at = words.index(entry.words[0])
            weights[at, at + 1, pieces.items.index(item)] = math.exp(entry.weight)
    derivations = Derivations(pieces, weights, np.array([rule.template.weight for rule in pieces.rules]))
    assert total > 0
    assert derivations.total == pytest.approx(total)
    shares = derivations.shares()
    for at in range(length):
        assert shares[at, at + 1] == pytest.approx([mass[at, n] / total for n in range(len(pieces.items))])
    assert all(mass[start, item] for start, _, item in derivations.likeliest()[0])


def test_a_function_has_the_type_that_its_uses_show():
    meanings = [read(text) for text in (r"argmax(\x.owl(x),\x.age(x))", "see(mother(ann),bob)")]
    signature = Signature(meanings)
    found = [
        str(signature.category(read(text))) for text in ("age(bob)", "mother(bob)", "owl(bob)", r"\x.owl(x)")
    ]
    assert found == ["Num", "NP", "S", "N"]


def test_other_ways_to_write_a_meaning_become_the_one_that_entries_compose():
    assert as_composed(read("argmax(owl,age)")) == read(r"argmax(\x.owl(x),\x.age(x))")
    prenex = read("exists x y.(owl(x) & bat(y) & see(x,y))")
    assert as_composed(prenex) == read("exists x.(owl(x) & exists y.(bat(y) & see(x,y)))")
