"""Rows that sum up others and have no mark are pointed out, and rows that only happen to are not."""

import random

import pytest

from denota.worlds.tables.sums import find_sums

PLACES = {"Aria": 1_204_337, "Bel": 884_120, "Cora": 5_310_992, "Dun": 72_451, "Eska": 2_950_618}


@pytest.mark.parametrize(
    ("place", "parts"),
    [(2, ["Aria", "Bel"]), (1, ["Bel", "Cora", "Dun"]), (2, ["Aria", "Eska"]), (3, list(PLACES))],
)
def test_an_unmarked_sum_is_kept_with_a_note(read, place, parts):
    rows = list(PLACES.items())
    rows.insert(place, ("Union", sum(PLACES[part] for part in parts)))
    table = read("place,people\n" + "".join(f"{name},{people}\n" for name, people in rows))
    assert table.rows == rows and "sum of other rows ('Union')" in table.notes
    assert table.database.tables_with_sums == ["t"]


@pytest.mark.parametrize("count", [5, 100, 2000])
@pytest.mark.parametrize("digits", [2, 4, 6, 8])
def test_chance_raises_no_alarm(count, digits):
    chance = random.Random(count + digits)
    for _ in range(5):
        nets = [int(10 ** chance.uniform(digits - 2, digits)) for _ in range(count)]
        assert not find_sums([[net * 120, net * 100, net * 20, chance.randrange(9)] for net in nets])


def test_multiples_of_a_price_raise_no_alarm():
    assert not find_sums([[months * 123_456_789] for months in (1, 1, 2, 3, 5, 1, 0, 1)])
