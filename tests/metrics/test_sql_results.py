from collections import Counter
from decimal import Decimal
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from denota.metrics.sql.results import drawn_from, same_rows


@pytest.mark.parametrize(
    ("gold", "predicted", "as_bags", "as_sequences"),
    [
        ([], [], True, True),
        ([(1,)], [], False, False),
        ([(1,), (2,)], [(2,), (1,)], True, False),
        ([(1,), (1,), (2,)], [(1,), (2,), (2,)], False, False),
        ([(1, "a"), (2, "b")], [["a", 1], ["b", 2]], True, True),
        ([(1, "a"), (2, "b")], [("b", 1), ("a", 2)], False, False),
        ([(1, 2), (3, 4)], [(1, 2), (4, 3)], False, False),
        ([(1, 2)], [(1, 2, 2)], False, False),
        ([(0.3, "x")], [("x", 0.1 + 0.2)], True, True),
        ([(0.3,), (0.1 + 0.2,)], [(0.3,), (0.3,)], True, True),
        ([(0.3,)], [(0.3001,)], False, False),
        ([(Decimal("0.1"), 3)], [(0.1, 2.9999999999999996)], True, True),
        ([(10**15,)], [(10**15 + 1,)], False, False),
        ([(1,)], [("1",)], False, False),
        ([(None,)], [(0,)], False, False),
        ([(float("nan"), float("inf"))], [(float("nan"), float("inf"))], True, True),
        ([([1, 2], {"a": [1]})], [({"a": [1]}, [1, 2])], True, True),
    ],
)
def test_same_rows(gold, predicted, as_bags, as_sequences):
    assert same_rows(gold, predicted, ordered=False) is as_bags
    assert same_rows(gold, predicted, ordered=True) is as_sequences


@settings(max_examples=300)
@given(st.data())
def test_agrees_with_trying_every_order_of_columns(data):
    width = data.draw(st.integers(1, 4))
    ranked = st.tuples(st.integers(0, 1), st.tuples(*[st.integers(0, 2)] * width))
    pool = data.draw(st.lists(ranked, min_size=1, max_size=6))
    order = data.draw(st.permutations(range(width)))
    rows = [(rank, tuple(row[i] for i in order)) for rank, row in data.draw(st.permutations(pool))]
    rows = rows[: data.draw(st.integers(1, len(rows)))]
    if data.draw(st.booleans()):
        rows[0] = (rows[0][0], tuple(data.draw(st.permutations(rows[0][1]))))
    expected = any(
        Counter((rank, tuple(row[i] for i in order)) for rank, row in rows) <= Counter(pool)
        for order in permutations(range(width))
    )
    (pool_ranks, pool_rows), (ranks, rows) = zip(*pool, strict=True), zip(*rows, strict=True)
    assert drawn_from(pool_rows, pool_ranks, rows, ranks) is expected


def test_many_columns_that_look_alike():
    gold = [tuple(int(row == column) for column in range(60)) for row in range(60)]
    assert same_rows(gold, [row[::-1] for row in gold], ordered=True)
    assert not same_rows(gold, [*gold[:-1], gold[0]], ordered=False)
