import pytest

from denota.core.errors import LimitError, ProgramError
from denota.languages.graphs.amr import MAX_DEPTH, read_amr


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("(s / sing-01 :ARG0 (b / boy))", "(b / boy :ARG0-of (s / sing-01))"),
        ("(o / owl :mod (w / wise))", "(w / wise :domain (o / owl))"),
        ("(o / owl :mod (w / wise))", "(o / owl :domain-of (w / wise))"),
        ("(r / ring :consist-of (g / gold))", "(g / gold :consist-of-of (r / ring))"),
        ('(n / name :op1 "Al" :op2 (b / b))', '(n / name~e.1 :op1~e.2 "Al"~e.3,4 :op2 (b / b~5))'),
        ("(a / a :x b :y (b / b))", "# ::id 1\n(a/a\n\t:y(b/b)\n\t:x b~e.2)\n"),
    ],
)
def test_spellings_of_one_graph(one, other):
    assert set(read_amr(one).triples) == set(read_amr(other).triples)


def test_quoted_text_keeps_its_marks():
    assert ("u", ":value", '"a/b (c) :d ~1"') in read_amr('(u / url :value "a/b (c) :d ~1")').triples


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "starts with"),
        ("sorry, no parse", "starts with"),
        ("# a comment alone", "starts with"),
        ("(a / and :op1 (b / bee)", "ends before"),
        ("(a / and :op1", "ends before"),
        ("(a / and)) :op1 (b / bee)", "text after"),
        ("(a / and) (b / bee)", "text after"),
        ("(a / and\n  bee)", "line 2: Expected a role"),
        ("(a / and :op1 (a / bee))", "Two nodes are named a"),
        ("(a / and :op1)", ":op1 of a has no target"),
        ("(a :op1 (b / bee))", r"\(a\) has no concept"),
        ("(a / )", "no concept"),
        ("()", "no concept"),
    ],
)
def test_ill_formed_graphs_are_not_repaired(text, problem):
    with pytest.raises(ProgramError, match=problem):
        read_amr(text)


def test_depth_is_limited():
    def chain(depth):
        return " :x ".join(f"(n{level} / c" for level in range(depth)) + ")" * depth

    assert len(read_amr(chain(MAX_DEPTH)).instances()) == MAX_DEPTH
    for depth in (MAX_DEPTH + 1, 5000):
        with pytest.raises(LimitError):
            read_amr(chain(depth))
