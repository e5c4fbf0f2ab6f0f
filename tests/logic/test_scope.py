from itertools import islice

import pytest

from denota.core.errors import ProgramError
from denota.core.term import free_variables
from denota.languages.logic.notation import read
from denota.languages.logic.scope import is_underspecified, readings, retrieve


def listed(text):
    found = list(readings(read(text)))
    assert not any(free_variables(each) or each.reach or is_underspecified(each) for each in found)
    return found


def test_every_state_borders_a_state():
    assert listed(r"quant(every,state,\x.quant(some,state,\y.borders(x,y)))") == [
        read("all x.(state(x) -> exists y.(state(y) & borders(x,y)))"),
        read("exists y.(state(y) & all x.(state(x) -> borders(x,y)))"),
    ]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("borders(texas,utah)", 1),
        (r"quant(every,owl,\x.quant(some,vole,\y.quant(no,barn,\z.give(x,y,z))))", 6),
        # "Every keeper of a barn saw most owls": of the six orders, one would leave a variable unbound.
        (r"quant(every,\x.(keeper(x) & quant(some,barn,\y.of(x,y))),\x.quant(most,owl,\z.see(x,z)))", 5),
        # "Every owl feeds a chick of its own"
        (r"quant(every,owl,\x.quant(some,\y.chick(y,x),\y.feed(x,y)))", 1),
        # "Every owl hoots and sees no vole"
        (r"quant(every,owl,\x.(hoot(x) & quant(no,vole,\y.see(x,y))))", 1),
        (r"quant(no,owl,hoot) & quant(some,vole,run)", 1),
        (r"-quant(some,vole,\y.see(ann,y))", 2),
        (r"exists e.(see(e) & quant(every,vole,\y.theme(e,y)))", 2),
    ],
)
def test_number_of_readings(text, number):
    assert len(listed(text)) == number


def test_a_question_keeps_its_lambda_outermost():
    assert listed(r"\z.quant(every,owl,\x.quant(some,\y.near(y,z),\y.give(x,y,z)))") == [
        read(r"\z.all x.(owl(x) -> exists y.(near(y,z) & give(x,y,z)))"),
        read(r"\z.exists y.(near(y,z) & all x.(owl(x) -> give(x,y,z)))"),
    ]


def test_readings_come_lazily():
    names = [f"x{n}" for n in range(14)]
    text = "".join(rf"quant(every,kind_{name},\{name}." for name in names) + f"meet({','.join(names)})"
    assert len(list(islice(readings(read(text + ")" * 14)), 20))) == 20


def test_a_nested_store_leaves_no_variable_unbound():
    store = [r"bo(\P.all x.(keeper(x,@y) -> P(x)),@x)", r"bo(\P.exists y.(barn(y) & P(y)),@y)"]
    assert list(retrieve(read("sleep(@x)"), list(map(read, store)))) == [
        read("exists y.(barn(y) & all x.(keeper(x,y) -> sleep(x)))")
    ]


def test_a_store_holds_binding_operators():
    with pytest.raises(ProgramError, match="not owl"):
        retrieve(read("sleep(@x)"), [read("owl")])
