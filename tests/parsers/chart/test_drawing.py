from xml.etree import ElementTree

import pytest

from denota.parsers.chart import read_grammar

LEXICON = ":- S, NP\n梟 => NP {owl}\n<b>&_$ => S\\NP {\\x.hoot(x)}"
RULES = "S[SEM=<hoot(?n)>] -> NP[SEM=?n] '<b>&_$' Gap\nNP[SEM=<owl>] -> '梟'\nGap ->"


def derivation(grammar):
    return read_grammar(grammar).parse("梟 <b>&_$").best().derivation


def test_a_proof_lines_up_even_with_wide_characters():
    assert str(derivation(LEXICON)).splitlines() == [
        "梟     <b>&_$",
        "───  ──────────",
        "NP      S\\NP",
        "owl  \\x.hoot(x)",
        "──────────────<",
        "       S",
        "   hoot(owl)",
    ]


def test_a_tree_is_an_outline():
    assert str(derivation(RULES)).splitlines() == [
        "S : hoot(owl)",
        "├─ NP '梟' : owl",
        "├─ '<b>&_$'",
        "└─ Gap",
    ]


@pytest.mark.parametrize("grammar", [LEXICON, RULES])
def test_words_stay_text_in_svg_and_latex(grammar):
    picture = ElementTree.fromstring(derivation(grammar)._repr_svg_())
    texts = {each.text: each for each in picture.findall("{*}text")}
    assert {"梟", "<b>&_$", "NP", "hoot(owl)"} <= texts.keys()
    assert float(texts["梟"].get("x")) < float(texts["<b>&_$"].get("x")) < float(picture.get("width"))
    assert (float(texts["S"].get("y")) < float(texts["NP"].get("y"))) == (grammar is RULES)

    latex = derivation(grammar).latex()
    assert r"\mbox{$<$b$>$\&\_\$}" in latex and r"\mathrm{hoot}(\mathrm{owl})" in latex
    assert latex.count(r"\begin{array}") == latex.count(r"\end{array}") == 3
