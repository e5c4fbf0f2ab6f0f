"""How far a score would move on other items of the same kind.

Every score here is a ratio of two sums. For a mean, an item earns its score out of 1. For a pooled
F-score, it earns twice its matches out of the sizes of both graphs. So one bootstrap and one
permutation test serve every metric. Both are seeded: a report is the same on every run.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Tally = tuple[float, float]  # Earned, out of.
Floats = NDArray[np.float64]

RESAMPLES = 1000
PERMUTATIONS = 10_000
TAIL = 0.025  # On each side of an interval.
_CELLS_AT_ONCE = 1 << 16
_DRAWS_PER_BINOMIAL = 10  # Their rough costs.


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


def pool(tallies: Sequence[Tally]) -> float:
    return float(_ratio(np.sum(tallies, axis=0)))


def estimate(tallies: Sequence[Tally]) -> Estimate:
    """The pooled score of one or more items, with a percentile bootstrap interval."""
    return _interval(pool(tallies), _ratio(_resample(np.array(tallies, dtype=float))), len(tallies), least=0)


def compare(first: Sequence[Tally], second: Sequence[Tally]) -> tuple[Estimate, float]:
    """The first system's score less the second's on the same items, and its two-sided p-value."""
    pairs = np.hstack([first, second]).astype(float)
    difference = float(_difference(pairs.sum(axis=0)))
    interval = _interval(difference, _difference(_resample(pairs)), len(pairs), least=-1)

    # If the systems are equally good, which of them gave an item's result is the toss of a coin.
    changes, repeats = np.unique(np.roll(pairs, 2, axis=1) - pairs, axis=0, return_counts=True)
    generator = np.random.default_rng(0)
    as_extreme = 0
    for size in _batches(PERMUTATIONS, len(changes)):
        swapped = generator.binomial(repeats, 0.5, (size, len(changes)))
        differences = _difference(pairs.sum(axis=0) + swapped @ changes)
        as_extreme += int(np.sum(np.abs(differences) >= abs(difference) - 1e-12))
    return interval, (as_extreme + 1) / (PERMUTATIONS + 1)


def _interval(value: float, resampled: Floats, items: int, least: float) -> Estimate:
    if np.ptp(resampled) < 1e-12:
        # Items that all score alike resample to no spread, but five out of five is no certainty. A
        # share `unseen` of other items could score anything and still have been missed by chance.
        unseen = 1 - TAIL ** (1 / items)
        return Estimate(value, value - unseen * (value - least), value + unseen * (1 - value))
    ordered, outside = np.sort(resampled), int(TAIL * RESAMPLES)
    return Estimate(value, float(ordered[outside]), float(ordered[-1 - outside]))


def _resample(rows: Floats) -> Floats:
    """The column sums of samples drawn with replacement: (items, columns) -> (RESAMPLES, columns)."""
    distinct, repeats = np.unique(rows, axis=0, return_counts=True)
    generator = np.random.default_rng(0)
    count = len(rows)
    if _DRAWS_PER_BINOMIAL * len(distinct) < count:
        # Drawing how often each distinct row occurs makes a million 0-or-1 scores as cheap as two.
        sizes = _batches(RESAMPLES, len(distinct))
        return np.vstack([generator.multinomial(count, repeats / count, size) @ distinct for size in sizes])
    draws = (generator.integers(count, size=(size, count)) for size in _batches(RESAMPLES, count))
    return np.vstack([np.transpose([column.take(at).sum(axis=1) for column in rows.T]) for at in draws])


def _batches(total: int, width: int) -> Iterator[int]:
    step = max(1, _CELLS_AT_ONCE // width)
    return (min(step, total - start) for start in range(0, total, step))


def _ratio(sums: Floats) -> Floats:
    return sums[..., 0] / np.maximum(sums[..., 1], 1)


def _difference(sums: Floats) -> Floats:
    return _ratio(sums[..., :2]) - _ratio(sums[..., 2:])
