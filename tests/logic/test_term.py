import copy
import random

import pytest

from denota.core.errors import LimitError
from denota.core.term import (
    MAX_DEPTH,
    Const,
    Var,
    abstract,
    apply,
    eta_reduce,
    free_variables,
    instantiate,
    reduce,
    substitute,
)
from denota.languages.logic.notation import read, write


def test_equality_and_hash_ignore_the_names_of_bound_variables():
    assert len({read(r"\x y.see(x,y)"), read(r"\y x.see(y,x)")}) == 1
    assert read(r"\x y.see(x,y)") != read(r"\x y.see(y,x)")
    assert read("owl(x)") != read("owl(y)")
    assert Var("x") != Const("x")


def test_terms_cannot_be_changed_but_can_be_copied():
    term = read(r"\x.(owl(x) & see(x,y))")
    with pytest.raises(AttributeError):
        term.body = term
    with pytest.raises(AttributeError):
        del term.body
    assert copy.deepcopy(term) == term


def test_reduction_does_not_capture():
    reduced = reduce(read(r"(\P.exists x.(owl(x) & P(x)))(\y.sees(x,y))"))
    assert reduced == read("exists z.(owl(z) & sees(x,z))")
    assert read(write(reduced)) == reduced


def test_substitution_is_simultaneous_and_does_not_capture():
    term = substitute(read(r"\x.?verb(x,y,z)"), {"?verb": Const("give"), "y": Var("x"), "z": Var("y")})
    assert term == read(r"\w.give(w,x,y)")
    assert free_variables(term) == ("x", "y")


def test_instantiate_undoes_abstract():
    term = read(r"all y.see(x,y)")
    assert instantiate(abstract("x", term), Var("x")) == term


def test_conjunctions_stay_flat_through_reduction():
    assert reduce(read(r"(\P.(rain & P))(snow & hail)")) == read("(rain & snow) & hail")
    assert reduce(read(r"(\P.P(hail))(rain & snow)")) != read("rain & snow & hail")


def test_an_argument_that_never_ends_is_not_reduced_if_it_is_dropped():
    assert reduce(read(r"(\x.done)((\P.P(P))(\P.P(P)))")) == Const("done")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (r"(\P.P(P))(\P.P(P))", "10,000 steps"),
        (r"(\P.more(P(P)))(\P.more(P(P)))", "levels deep"),
        (r"(\F x.F(F(F(F(F(x))))))(\F x.F(F(x)))(\x.pair(x,x))(leaf)", "parts|steps"),
    ],
)
def test_endless_and_explosive_terms_are_stopped(text, message):
    with pytest.raises(LimitError, match=message):
        reduce(read(text))


def test_the_deepest_term_can_be_compared_written_and_read():
    term = Var("x")
    for _ in range(MAX_DEPTH - 2):
        term = apply(Const("next"), term)
    function = abstract("x", term)
    assert read(write(function)) == function
    assert instantiate(function, Var("x")) == term
    with pytest.raises(LimitError, match="250 levels"):
        apply(Const("next"), function)


@pytest.mark.parametrize(
    ("text", "short"),
    [(r"\x y.see(x,y)", "see"), (r"\x.see(x,x)", r"\x.see(x,x)"), (r"\P.the(\x.P(x))", "the")],
)
def test_eta_reduction(text, short):
    assert eta_reduce(read(text)) == read(short)


def test_reduction_agrees_with_nltk():
    logic = pytest.importorskip("nltk.sem.logic")
    rng = random.Random(0)

    def text(depth):
        if depth == 0:
            return rng.choice("PQR")
        if rng.random() < 0.4:
            return rf"(\{rng.choice('PQR')}.({text(depth - 1)}))"
        return f"({text(depth - 1)})({text(rng.randrange(depth))})"

    compared = 0
    for written in [text(4) for _ in range(300)]:
        try:
            ours = reduce(read(written), max_steps=50)
            theirs = logic.Expression.fromstring(written).simplify()
        except (LimitError, RecursionError):
            continue
        assert logic.Expression.fromstring(write(ours)) == theirs, written
        compared += 1
    assert compared > 250
