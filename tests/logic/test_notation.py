import random

import pytest

from denota.core.errors import NotationError
from denota.core.term import Const, Var, apply, free_variables, reduce
from denota.languages.logic.notation import read, write


@pytest.mark.parametrize(
    "text",
    [
        "a | b & c -> d <-> e",
        "a -> b -> c",
        "all x.P(x) -> Q(x)",
        "some x y.x = y and not P(x)",
        "forall x exist y.(x != y implies !R(x,y))",
        "all x y (R(x,y))",
        "P ^ Q => R <=> x == y",
        "-P(x) & --Q",
        r"\x.P(x)(a)",
        r"\x.\y.see(x,y)(a)(b)",
        r"\x.exists y.see(x)(y)",
        r"(\x.P(x) = \x.Q(x))",
        r"?det(?nom)(\x.@y(x))",
        "iota x._dog(x)",
    ],
)
def test_text_means_what_it_means_to_nltk(text):
    logic = pytest.importorskip("nltk.sem.logic")
    assert logic.Expression.fromstring(write(read(text))) == logic.Expression.fromstring(text)


def test_formulas_are_written_as_nltk_writes_them(formulas):
    logic = pytest.importorskip("nltk.sem.logic")
    for text in formulas(200):
        written = write(read(text))
        assert written == str(logic.Expression.fromstring(written))
        assert read(written) == read(text)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("∀x (Owl(x) → ¬Vole(x))", "all x.(Owl(x) -> -Vole(x))"),
        ("∀x∃y See(x, y) ∧ Rain", "(all x.exists y.See(x,y)) & Rain"),
        ("∀x, y (x ≠ y)", "all x y.-(x = y)"),
        ("∀x p(x)", "all y.p(y)"),
        ("∀x x = x", "all y.(y = y)"),
        ("λP.λQ.∀x.P(x)→Q(x)", r"\P Q.all x.(P(x) -> Q(x))"),
        ("λ x y. see(x,y)", r"\x y.see(x,y)"),
        ("A → B → C", "A -> (B -> C)"),
        ("A ⊕ B", "-(A <-> B)"),
        (r"\x.owl(x) & hoot(x)", r"\x.(owl(x) & hoot(x))"),
        (r"\x.x = ann", r"\x.(x = ann)"),
        ("all person.mortal(person)", "all x.mortal(x)"),
        (">(size(x), 2.5)", "size(x) > 2.5"),
        ("\u00a0owl(x)\r\n", "owl(x)"),
        ("not-owl(x)", "--owl(x)"),
    ],
)
def test_other_ways_of_typing_a_formula(typed, plain):
    assert read(typed) == read(plain)


@pytest.mark.parametrize("name", ["t-shirt", "some", "λόγος", '"St. Louis, (MO)"', "o'clock", "-3.5", "4x4"])
def test_awkward_names(name):
    assert read(f"{name}({name})") == apply(Const(name), Const(name))


def test_the_variables_of_feature_grammars_are_free():
    assert free_variables(read("?vp(@x, ann, z1)")) == ("?vp", "@x", "z1")


def test_any_term_is_read_back_from_either_notation():
    rng = random.Random(0)
    forms = ["({} & {})", "({} = {})", "({} -> {})", "({} <= {})", "({})({})", "f({},{})", "-({})"]
    forms += [r"(\x.({}))", r"(\P.({}))", "(exists x.({}))", "(all y.({}))", "(iota y.({}))"]

    def text(depth):
        if depth == 0:
            return rng.choice(["x", "y", "P", "ann", "3", "-3", "?v", '"A b"'])
        return rng.choice(forms).format(text(rng.randrange(depth)), text(depth - 1))

    for term in [read(text(4)) for _ in range(1500)]:
        assert read(write(term)) == term, write(term)
        assert read(write(term, "unicode")) == term, write(term, "unicode")


def test_a_variable_that_comes_to_be_applied_gets_a_name_that_nltk_accepts():
    assert write(reduce(read(r"\z.((\P.P(ann))(z))"))) == r"\F.F(ann)"


def test_latex():
    term = apply(read(r"\x1.all y.(-near_to(x1,y) | 50%(y))"), Var("z"))
    expected = r"(\lambda x_{1}.\forall y.(\neg \mathrm{near\_to}(x_{1},y) \vee \mathrm{50\%}(y)))(z)"
    assert write(term, "latex") == expected


@pytest.mark.parametrize(
    ("text", "offset", "problem"),
    [
        ("", 0, "Expected a term, but the text ends."),
        ("owl(x", 5, "Expected ',' or ')', but the text ends."),
        ("owl(x))", 6, "This ')' closes nothing."),
        ("owl(x) vole(x)", 7, "Expected a connective, but found 'vole'."),
        ("owl(x) & & vole(x)", 9, "Expected a term, but found '&'."),
        ("owl()", 4, "Expected a term, but found ')'."),
        ("exists .owl(x)", 7, "Expected a variable after 'exists', but found '.'."),
        ("all 3.owl(3)", 4, "Expected a variable after 'all', but found '3'."),
    ],
)
def test_errors_give_the_place(text, offset, problem):
    with pytest.raises(NotationError) as raised:
        read(text)
    assert (raised.value.offset, raised.value.problem) == (offset, problem)


@pytest.mark.parametrize(
    "text", ["(" * 9000, "-" * 9000, "f(" * 9000, "\\x." * 9000, "a -> " * 9000, "∀x " * 9000]
)
def test_deep_nesting_is_refused(text):
    with pytest.raises(NotationError, match="250 levels"):
        read(text + "a")


def test_the_deepest_formula_is_read():
    assert read("(rain -> " * 249 + "snow" + ")" * 249).depth == 250


def test_a_long_conjunction_is_not_deep():
    assert read(" & ".join(f"owl(o{n}x)" for n in range(5000))).depth == 3
