import pytest

from denota.core.errors import LimitError, NotationError
from denota.core.term import reduce
from denota.core.types import TypeClashError, read_type
from denota.languages.logic.notation import read
from denota.languages.logic.typecheck import infer_types


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("john", "e"),
        ("rain & snow & hail", "t"),
        (r"\x y.borders(y,x)", "<e,<e,t>>"),
        (r"\P Q.all x.(P(x) -> Q(x))", "<<e,t>,<<e,t>,t>>"),
        (r"\P.P(john)", "<<e,?a>,?a>"),
        (r"\X x.X(\y.see(x,y))", "<<<e,t>,?a>,<e,?a>>"),
        (r"\F G x.F(G(x))", "<<?a,?b>,<<?c,?a>,<?c,?b>>>"),
        (r"iota x.owl(x)", "e"),
        (r"\P.(count(P) > 2 & P(ann))", "<<e,t>,t>"),
    ],
)
def test_inferred_types(text, expected):
    assert infer_types(read(text)).type == read_type(expected)


def test_a_function_term_gives_a_thing():
    symbols = infer_types(read("exists e.(ride(e) & (subj(e) = obj(e)))")).symbols
    assert {name: str(each) for name, each in symbols.items()} == {
        "ride": "<e,t>",
        "subj": "<e,e>",
        "obj": "<e,e>",
    }


def test_a_signature_is_obeyed():
    assert str(infer_types(read(r"\e.run(e)"), {"run": "<v,t>"}).type) == "<v,t>"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (r"rain & (\x.owl(x))", r"\x.owl(x) has type <?a,?b> where t is needed"),
        ("all x.(owl(x) & owl(x,x))", "In owl(x,x), x is given to something of type t, not a function"),
        (r"\P.P(P)", "P would need a type that contains itself"),
        ("rain & snow & 3", "3 has type e where t is needed"),
    ],
)
def test_clashes_are_explained(text, message):
    with pytest.raises(TypeClashError) as raised:
        infer_types(read(text))
    assert message in str(raised.value)


def test_reduction_keeps_the_type(formulas):
    for text in formulas(50, scope=("x",)):
        term = read(rf"(\P y.(owl(y) & P(y)))(\x.({text}))")
        assert infer_types(term).type == infer_types(reduce(term)).type == read_type("<e,t>")


def test_a_type_that_doubles_is_refused():
    with pytest.raises(LimitError):
        infer_types(read(r"(\x F.F(x,x))(" * 40 + "ann" + ")" * 40))


@pytest.mark.parametrize("text", ["", "<e,t", "<e t>", "<e,t>>", "<,t>", "<" * 5000])
def test_faulty_types(text):
    with pytest.raises(NotationError):
        read_type(text)
