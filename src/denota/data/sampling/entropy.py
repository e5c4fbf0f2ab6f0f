"""The entropy that a sample would have with each candidate added, for all candidates at once.

With counts c that sum to n, entropy is log n - (Σ c log c) / n. A candidate changes only the terms of its
own features, and many candidates change a term in the same way, so each such change is computed once.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


class Entropy:
    """Over one kind of feature. Each candidate is a bag of features, and the sample starts empty."""

    def __init__(self, bags: Iterable[Sequence[str]]) -> None:
        features: dict[str, int] = {"": 0}
        steps: dict[tuple[int, int], int] = {(0, 0): 0}  # A feature and how often a bag has it.
        rows = []
        for bag in bags:
            counted = ((features.setdefault(name, len(features)), n) for name, n in Counter(bag).items())
            rows.append([steps.setdefault(step, len(steps)) for step in counted] or [0])
        self._feature, self._amount = np.array(list(steps)).T  # [steps]
        self._steps = np.concatenate(rows)
        self._bounds = np.cumsum([0, *map(len, rows)])  # [candidates + 1]
        self._sizes = np.add.reduceat(self._amount[self._steps], self._bounds[:-1])
        self._counts = np.zeros(len(features))
        self._total, self._sum = 0, 0.0

    def after_adding(self, start: int, stop: int) -> Floats:
        """For each of the candidates from `start` up to `stop`."""
        bounds = self._bounds[start : stop + 1]
        steps = self._steps[bounds[0] : bounds[-1]]
        gains = self._gains(steps) if len(steps) < len(self._feature) else self._gains(slice(None))[steps]
        sums = self._sum + np.add.reduceat(gains, bounds[:-1] - bounds[0])
        totals = np.maximum(self._total + self._sizes[start:stop], 1)
        entropies: Floats = np.log(totals) - sums / totals
        return entropies

    def add(self, candidate: int) -> None:
        steps = self._steps[self._bounds[candidate] : self._bounds[candidate + 1]]
        self._sum += self._gains(steps).sum()
        self._counts[self._feature[steps]] += self._amount[steps]
        self._total += self._sizes[candidate]

    def _gains(self, steps: NDArray[np.int64] | slice) -> Floats:
        before = self._counts[self._feature[steps]]
        after = before + self._amount[steps]
        gains: Floats = after * np.log(np.maximum(after, 1)) - before * np.log(np.maximum(before, 1))
        return gains
