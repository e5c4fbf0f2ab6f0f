"""Words that a lexicon lets the parser leave out."""

import math
from itertools import product

import pytest

from denota.core.errors import NotationError
from denota.parsers.chart import read_grammar

LEXICON = r"""
:- S, NP
Ann => NP {ann}
Bob => NP {bob} [0.5]
sleeps => S\NP {\x.sleep(x)}
sees => (S\NP)/NP {\y x.see(x,y)} [0.7]
% rules application
"""
SKIPS = {"um": 0.9, "Bob": 0.2, "sleeps": 0.3}


@pytest.mark.parametrize(
    "sentence", ["um Ann um um sleeps um", "Bob Ann sleeps sees um Bob Bob", "um um", "Ann Ann sleeps"]
)
def test_each_choice_of_words_to_leave_out_is_derived_once(sentence):
    plain, words = read_grammar(LEXICON), sentence.split()
    skipping = read_grammar(LEXICON + "".join(f"% skip {word} [{w}]\n" for word, w in SKIPS.items()))
    expected = []
    for kept in product([True, False], repeat=len(words)):
        cost = math.prod(SKIPS.get(word, 0) for word, keep in zip(words, kept, strict=True) if not keep)
        chart = plain.parse([word for word, keep in zip(words, kept, strict=True) if keep])
        expected += [cost * math.exp(each.score) for each in chart.derivations() if cost]
    found = [math.exp(each.score) for each in skipping.configured().parse(words).derivations()]
    assert found == pytest.approx(sorted(expected, reverse=True))


def test_a_word_has_one_weight():
    with pytest.raises(NotationError, match="skipped twice"):
        read_grammar(LEXICON + "% skip um\n% skip um [0.5]")
