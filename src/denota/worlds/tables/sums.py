"""Finds unmarked rows that equal a sum of other rows: a gross profit, or Europe among countries.

People ask for such rows by name, so they stay, but a total over the table counts them twice. The first
column proposes sums and all columns judge them. Among enough rows some sums agree by chance, so the more that
is tried, the more digits have to agree.
"""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import combinations

_LARGEST_ROWS = 100  # A sum is larger than its parts, so scattered ones are looked for among this many.
_LONGEST_RUN = 30
_DIGITS_TO_SPARE = 3.5  # Beyond those that the number of trials explains.
_LEAST_SHARE_DISTINCT = 0.8

Amounts = Sequence[int]  # A row's numbers, in a unit small enough to make them whole.


def find_sums(rows: Sequence[Amounts]) -> set[int]:
    """The indices of the rows that add up those next to them, two others, or all others."""
    filled = [at for at, row in enumerate(rows) if row[0]]
    if len(filled) < 3:
        return set()
    found = {*_of_runs(rows, filled), *_of_runs(rows, filled[::-1])}
    largest = heapq.nlargest(_LARGEST_ROWS, filled, key=lambda at: rows[at][0])
    if _adds_up(rows[largest[0]], [row for at, row in enumerate(rows) if at != largest[0]], trials=10):
        found.add(largest[0])
    return found.union(_of_pairs(rows, largest))


def _of_runs(rows: Sequence[Amounts], order: Sequence[int]) -> Iterator[int]:
    """A sum of neighbours is a difference of two running sums."""
    running, seen = 0, {0: 0}
    for step, at in enumerate(order):
        start = seen.get(running - rows[at][0], step)
        is_near = 2 <= step - start <= _LONGEST_RUN
        if is_near and _adds_up(rows[at], [rows[part] for part in order[start:step]], 2 * len(order)):
            yield at
        running += rows[at][0]
        seen[running] = step + 1


def _of_pairs(rows: Sequence[Amounts], among: Sequence[int]) -> Iterator[int]:
    places = {rows[at][0]: at for at in among}
    if len(places) < _LEAST_SHARE_DISTINCT * len(among):  # Amounts from a price list recur, and so do sums.
        return
    trials = math.comb(len(among), 3)
    for one, other in combinations(places, 2):
        at = places.get(one + other)
        if at is not None and _adds_up(rows[at], [rows[places[one]], rows[places[other]]], trials):
            yield at


def _adds_up(total: Amounts, parts: Sequence[Amounts], trials: int) -> bool:
    """A factor that the parts share is no evidence, nor is a column in proportion to another, as a tax is."""
    digits = {}
    for whole, *column in zip(total, *parts, strict=True):
        if whole and sum(column) == whole and whole not in column:
            digits[round(max(column) / whole, 2)] = math.log10(abs(whole) // math.gcd(*column))
    return sum(digits.values()) >= math.log10(trials) + _DIGITS_TO_SPARE
