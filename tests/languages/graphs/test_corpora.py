import pytest

from denota.languages.graphs.corpora import split_penman, split_sbn

A, B = "(a / ant :mod (r / red))", "(b / bee)"


def programs(examples):
    return [" ".join(example.program.split()) for example in examples]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{A}\n\n{B}\n", [A, B]),
        (f"{A}\n{B}", [A, B]),
        (f"\n\n{A}\n \n\n\n{B}\n\n", [A, B]),
        (f"# A corpus (2 graphs)\n\n# ::id 1\n{A}\n# ::id 2\n{B}\n", [A, B]),
        (f"(a / ant\n    :mod (r / red))\n{B}\n", [A, B]),
        (f"(a / ant :mod\n    (r / red))\n\n{B}\n", [A, B]),
        (f"# ::id 1\n\n(a / ant\n\n  # sure?\n  :mod (r / red))\n\n# ::id 2\n\n{B}\n", [A, B]),
        (f"(a / ant :mod (r / red\n\n{B}\n", ["(a / ant :mod (r / red", B]),
        (f"(a / ant :mod\n{B}\n", ["(a / ant :mod", B]),
        (f"no parse\n\n{B}\n", ["no parse", B]),
        (f"{A}\nno parse\n\n{B}\n{B}\n", [A, "no parse", "", B, B]),
        (f"# ::snt Ants.\n\n# ::snt Bees.\n{B}\n\n# ::snt Cats.\n", ["", B, ""]),
    ],
)
def test_penman_layouts(text, expected):
    assert programs(split_penman(text)) == expected


def test_metadata_become_fields():
    (example,) = split_penman(f"# ::id x.1 ::genre fable ::preferred\n# ::snt Bees (buzz).\n{B}\n")
    assert example.utterance == "Bees (buzz)."
    assert example.fields == {"id": "x.1", "genre": "fable", "preferred": "", "snt": "Bees (buzz)."}


OWLS, RAIN = "owl.n.01 fly.v.01 Agent -1", "rain.v.01"


@pytest.mark.parametrize(
    "text",
    [
        f"{OWLS}\n{RAIN}\n",
        f"Owls fly.\t{OWLS}\nIt rains.\t{RAIN}",
        f"p01/d0001\nOwls fly.\n{OWLS}\n\np01/d0002\nIt rains.\n{RAIN}\n\n",
        "owl.n.01\nfly.v.01 Agent -1\n\nrain.v.01\n",
    ],
)
def test_sbn_layouts(text):
    assert programs(split_sbn(text)) == [OWLS, RAIN]
