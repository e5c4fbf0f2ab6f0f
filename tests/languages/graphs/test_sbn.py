import pytest

from denota.core.errors import NotationError
from denota.languages.graphs.sbn import read_sbn


def edges(text):
    return {tuple(edge) for edge in read_sbn(text).edges()}


def test_boxes_concepts_and_constants_are_nodes():
    text = 'owl.n.01 Name "Old Tom" NEGATION <1 hoot.v.01 Agent -1'
    concepts = {node: concept for node, _, concept in read_sbn(text).instances()}
    assert concepts == {"b0": "box", "s0": "owl.n.01", "c0": '"Old Tom"', "b1": "box", "s1": "hoot.v.01"}
    assert edges(text) == {
        ("b0", ":member", "s0"),
        ("s0", ":Name", "c0"),
        ("b0", ":NEGATION", "b1"),
        ("b1", ":member", "s1"),
        ("s1", ":Agent", "s0"),
    }


def test_a_role_points_at_an_embedded_box():
    found = edges("say.v.01 Proposition >1 CONTINUATION <0 rain.v.01 CONTRAST <2 snow.v.01")
    assert {edge for edge in found if edge[1] != ":member"} == {
        ("s0", ":Proposition", "b1"),
        ("b0", ":CONTRAST", "b2"),
    }


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("owl.n.01 Attribute +1 wise.a.01", "owl.n.01 wise.a.01 AttributeOf -1"),
        ("owl.n.01 NEGATION <1 fly.v.01", "owl.n.01 NEGATION -1 fly.v.01"),
        ("owl.n.01 CONTINUATION <1 fly.v.01", "owl.n.01 CONTINUATION <2 fly.v.01"),
        ("owl.n.01 fly.v.01 Agent -1", "%%% made by Boxer\nowl.n.01  % Owls [0-4]\nfly.v.01 Agent -1 % fly"),
    ],
)
def test_spellings_of_one_structure(one, other):
    assert edges(one) == edges(other)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "Expected a concept"),
        ("owl.n.01 Agent -1", "points outside"),
        ("owl.n.01 Theme +1", "points outside"),
        ("say.v.01 Proposition >1", "points outside"),
        ("owl.n.01 Agent", "Agent has no target"),
        ("owl.n.01 Agent fly.v.01", "Agent has no target"),
        ("Agent +1 owl.n.01", "before any concept"),
        ('owl.n.01 Name "Tom', "never closed"),
        ("owl.n.01 NEGATION now", "needs a connector"),
        ("owl.n.01 hoots", "Expected a role"),
    ],
)
def test_ill_formed_structures(text, problem):
    with pytest.raises(NotationError, match=problem):
        read_sbn(text)
