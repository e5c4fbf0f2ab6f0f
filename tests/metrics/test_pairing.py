import pytest

from denota.core.errors import SourceError
from denota.core.example import Example
from denota.metrics.pairing import pair_items, split_lines


def pair(gold, predicted):
    pairs = pair_items(split_lines(gold), split_lines(predicted), "gold.txt", "ours.txt")
    return [wanted.program + given.program for wanted, given in pairs]


@pytest.mark.parametrize(
    ("gold", "predicted", "expected"),
    [
        ("a\nb\n", "A\nB", ["aA", "bB"]),
        ("a\nb\n\n\n", "\nA\n\nB\n", ["aA", "bB"]),
        ("a\n\nb\n", "A\n\nB\n", ["aA", "bB"]),
        ("a\n\nb\n", "A\nB\n\n", ["aA", "bB"]),
        ("a\nb\nc\n", "A\n\nC\n", ["aA", "b", "cC"]),
        ("a\nb\n", "A\n\n", ["aA", "b"]),
        ("a\n\nc\n", "A\nB\nC\n", ["aA", "B", "cC"]),
    ],
)
def test_blank_lines(gold, predicted, expected):
    assert pair(gold, predicted) == expected


@pytest.mark.parametrize(("predicted", "count"), [("A\n", 1), ("A\nB\nC\n", 3), ("", 0)])
def test_unequal_files(predicted, count):
    with pytest.raises(SourceError, match=f"2 in gold.txt and {count} in ours.txt"):
        pair("a\nb\n", predicted)


def test_shuffled_items_are_noticed_but_renumbered_ones_pass():
    def items(ids):
        return [Example("", "(o / owl)", fields={"id": each}) for each in ids]

    assert len(pair_items(items("abc"), items("123"), "gold", "ours")) == 3
    with pytest.raises(SourceError, match="item 2 is c, not b"):
        pair_items(items("abc"), items("acb"), "gold", "ours")
