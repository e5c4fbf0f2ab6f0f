import random
from itertools import product
from statistics import mean, pstdev

import pytest

from denota.metrics.report.statistics import compare, estimate, pool


@pytest.mark.parametrize("draw", [lambda chance: chance.random() < 0.7, random.Random.random])
def test_the_interval_of_a_mean_agrees_with_the_normal_one(draw):
    chance = random.Random(0)
    scores = [float(draw(chance)) for _ in range(900)]
    found = estimate([(score, 1) for score in scores])
    margin = 1.96 * pstdev(scores) / 30
    assert found.value == pytest.approx(mean(scores))
    assert (found.value - found.low, found.high - found.value) == pytest.approx((margin, margin), rel=0.12)
    assert found == estimate([(score, 1) for score in scores])


def test_a_few_items_that_agree_are_no_certainty():
    # The exact binomial intervals of 5 out of 5, and of 0 out of 5.
    assert vars(estimate([(1, 1)] * 5)) == pytest.approx({"value": 1, "low": 0.478, "high": 1}, abs=1e-3)
    assert vars(estimate([(0, 1)] * 5)) == pytest.approx({"value": 0, "low": 0, "high": 0.522}, abs=1e-3)


def test_the_paired_test_agrees_with_every_swap_enumerated():
    chance = random.Random(1)
    first = [(chance.randint(4, 10), chance.randint(10, 14)) for _ in range(9)]
    second = [(chance.randint(2, 9), chance.randint(10, 14)) for _ in range(9)]
    observed = pool(first) - pool(second)
    swaps = product(*[(pair, pair[::-1]) for pair in zip(first, second, strict=True)])
    gaps = [pool([a for a, _ in pairs]) - pool([b for _, b in pairs]) for pairs in swaps]
    difference, p_value = compare(first, second)
    assert difference.value == pytest.approx(observed)
    assert p_value == pytest.approx(mean(abs(gap) >= abs(observed) - 1e-12 for gap in gaps), abs=0.015)


def test_pairing_finds_a_small_steady_gain():
    worse = [(1, 1)] * 500 + [(0, 1)] * 500
    better = [(1, 1)] * 512 + [(0, 1)] * 488
    difference, p_value = compare(better, worse)
    assert 0 < difference.low < 0.012 < difference.high
    assert p_value < 0.002
    assert compare(worse, worse)[1] == 1
