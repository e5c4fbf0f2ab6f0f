import random
from itertools import permutations

import pytest

from denota.metrics.smatch.alignment import align
from denota.metrics.smatch.triples import Triples


def random_graph(chance, nodes, edges, concepts="ab", roles="xy"):
    labels = chance.choices(concepts, k=nodes)
    ends = [(chance.randrange(nodes), chance.choice(roles), chance.randrange(nodes)) for _ in range(edges)]
    attributes = [(0, "top", ""), *((node, ":instance", label) for node, label in enumerate(labels))]
    return Triples([f"n{node}" for node in range(nodes)], labels, attributes, list(dict.fromkeys(ends)))


def count_matches(gold, predicted, images):
    attributes = {(images.get(node), role, constant) for node, role, constant in gold.attributes}
    edges = {(images.get(source), role, images.get(target)) for source, role, target in gold.edges}
    return len(attributes & set(predicted.attributes)) + len(edges & set(predicted.edges))


def assert_attained(alignment, gold, predicted):
    assert len(set(alignment.images.values())) == len(alignment.images)
    assert count_matches(gold, predicted, alignment.images) == alignment.matched


def test_alignment_equals_brute_force():
    chance = random.Random(0)
    for _ in range(250):
        gold, predicted = (random_graph(chance, chance.randint(1, 5), chance.randint(0, 10)) for _ in "gp")
        best = max(count_matches(gold, predicted, dict(enumerate(order))) for order in permutations(range(5)))
        alignment = align(gold, predicted)
        assert alignment.matched == alignment.bound == best
        assert_attained(alignment, gold, predicted)


def test_an_alignment_does_not_depend_on_those_before_it():
    chance = random.Random(1)
    pairs = [(random_graph(chance, 7, 8), random_graph(chance, 7, 8)) for _ in range(20)]
    assert [align(*pair) for pair in pairs] == [align(*pair) for pair in reversed(pairs)][::-1]


@pytest.mark.parametrize("seconds", [0, 0.02, 0.3])
def test_a_time_out_leaves_an_alignment_and_a_bound(seconds):
    chance = random.Random(2)
    gold, predicted = (random_graph(chance, 30, 90, "a", "x") for _ in "gp")
    alignment = align(gold, predicted, seconds)
    assert 31 < alignment.matched < alignment.bound <= min(len(gold), len(predicted))
    assert_attained(alignment, gold, predicted)


def test_time_spent_on_one_pair_is_not_charged_to_the_next():
    chance = random.Random(3)
    align(*(random_graph(chance, 40, 160, "a", "x") for _ in "gp"), seconds=1.2)
    for _ in range(10):
        alignment = align(random_graph(chance, 5, 4), random_graph(chance, 5, 4), seconds=1)
        assert alignment.matched == alignment.bound
