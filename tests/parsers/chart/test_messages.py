"""What users type, and what they are told when a grammar or a sentence is wrong."""

import pytest

from denota.core.errors import NotationError
from denota.parsers.chart import NoParseError, load_grammar, read_grammar


@pytest.mark.parametrize(
    ("marked", "problem"),
    [
        ("S -> NP\nNP §'owls'", "Expected '->'"),
        ("S -> §'owls", "never closed"),
        ("% start §Sentense\nSentence -> 'a'", "Did you mean 'Sentence'"),
        ("% §include other.cfg", "the only directive"),
        ("S -> 'a' [§-1]", "zero or more"),
        ("S -> 'a' [§0,5]", "decimal point"),
        ("S -> 'a' [0.5]\n§S -> 'a' [0.4]", "different weights"),
        ("S[NUM=sg §PER=3] -> 'a'", "Expected ',' or ']'"),
        ("S[NUM=sg, §NUM=pl] -> 'a'", "given twice"),
        ("S[SEM=<f(a,§)>] -> 'a'", "Expected a term"),
        ("S[SEM=§<f(a)] -> 'a'", "has no '>'"),
        ("S[SEM=<§(\\P.P(P))(\\P.P(P))>] -> 'a'", "never end"),
        ("S" + "[F=" * 51 + "§[F=" + "[F=" * 500, "nested more than"),
        ("§# Nothing yet.", "no rules"),
        ("§owls => NP", "starts with its atoms"),
        (":- S, NP\nhoot => S\\§NPP", "Did you mean 'NP'"),
        (":- S, NP\nhoot => (S\\NP§", "a slash or ')'"),
        (":- S, NP\n§hoot = S", "Expected an entry"),
        (":- S\nhoot => S {\\x.§}", "Expected a term"),
        (":- S\nhoot => S §{hoot", "never closed"),
        (":- S\nhoot => S[§?n]", "num=?n"),
        (":- S\nhoot => S {hoot}\nnor => conj§", "needs a meaning"),
        (":- S\n% rules §aplication", "Choose from"),
    ],
)
def test_a_fault_has_its_file_line_and_caret(tmp_path, marked, problem):
    path, offset = tmp_path / "faulty.txt", marked.index("§")
    path.write_text(marked.replace("§", "") + "\n")
    with pytest.raises(NotationError) as raised:
        load_grammar(path)
    assert str(raised.value).startswith(f"{path}:{marked[:offset].count(chr(10)) + 1}: ")
    assert problem in raised.value.problem
    assert raised.value.offset == offset


RULES = """
S -> NP VP | NP VP ',' S  # A comment may end a line.
NP -> 'owls' | 'Zoë' | 'the' 'U.S.' | \\
      NP "'s" 'owls'
VP -> 'hoot' | 'do' "n't" VP | 'like' NP | 'sit' PrepPhrase
PrepPhrse -> 'in' NP
"""


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("  OWLS\u00a0hoot?! ", "owls hoot"),
        ("Owls like the U.S.", "owls like the U.S."),
        ("owls like the u.s., owls hoot .", "owls like the U.S. , owls hoot"),
        ("¿Zoe\u0308’s owls don’t hoot?", "Zoë 's owls do n't hoot"),
    ],
)
def test_a_sentence_is_read_as_people_type_it(typed, words):
    chart = read_grammar(RULES).parse(typed)
    assert chart and chart.words == tuple(words.split())


def test_case_is_kept_where_the_grammar_tells_it_apart():
    grammar = read_grammar("S[SEM=<country>] -> 'Turkey'\nS[SEM=<bird>] -> 'turkey'")
    assert [str(grammar.parse(word).best()) for word in ("Turkey", "turkey")] == ["country", "bird"]


def test_a_failure_says_why():
    grammar = read_grammar(RULES)
    with pytest.raises(NoParseError, match=r"no word 'hoott'\. Did you mean 'hoot'\?"):
        grammar.parse("owls hoott").best()
    assert grammar.parse("").explain() == "The sentence has no words."
    assert grammar.parse("owls hoot").explain() == ""
    assert grammar.parse("owls sit in the U.S.").explain().splitlines() == [
        "The sentence does not parse as S. The largest pieces are:",
        "  'owls': NP",
        "  'sit': no phrase by itself",
        "  'in the U.S.': PrepPhrse",
        "No rule joins any two neighbours.",
        "No rule defines PrepPhrase. Did you mean 'PrepPhrse'?",
    ]
    lexicon = read_grammar(":- S, NP\nowls => NP\nsee => S\\NP/NP")
    assert lexicon.parse("owls see").explain().endswith("It would parse with NP on its right.")


def test_another_start_category():
    assert read_grammar(RULES, start="NP").parse("the U.S.")
    assert read_grammar(":- S, NP\nowls => NP", start="NP").parse("owls")
    with pytest.raises(NotationError, match="No rule defines XP"):
        read_grammar(RULES, start="XP")


def test_words_without_quotes_are_named_as_the_cause():
    assert "Put each in quotes" in read_grammar("S -> Ann runs").parse("Ann runs").explain()
