"""How likely each reading is to be right.

A parser's own probabilities add up to one even when every reading is wrong. So the readings compete with
one more option, that none is right, in a softmax over a few signs: the parser's score, an empty result,
and each kind of doubt. The weights are fitted on databases that the parser was not trained on.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

SCORE, EMPTY, NONE = "score", "empty result", "none is right"
Signs = Mapping[str, float]

# What holds before any fitting, and what fitting shrinks to. Any sign that is not listed counts against.
_PRIOR = {SCORE: 1.0, NONE: -1.7}  # So a reading that a parser gives nine chances in ten is sure enough.
_AGAINST = -1.0
_PULL_OF_THE_PRIOR = 2.0


def chances(readings: Sequence[Signs], weights: Mapping[str, float]) -> NDArray[np.float64]:
    """One for each reading. What they leave of 1 is the chance that none is right."""
    known = _PRIOR | dict(weights)
    scores = np.array(
        [sum(known.get(s, _AGAINST) * v for s, v in signs.items()) for signs in (*readings, {NONE: 1})]
    )
    shares: NDArray[np.float64] = np.exp(scores - np.logaddexp.reduce(scores))
    return shares[:-1]


def fit_weights(
    questions: Sequence[tuple[Sequence[Signs], Sequence[bool]]], steps: int = 2000
) -> dict[str, float]:
    """The weights under which the right readings of each question, or none, are likeliest."""
    names = sorted({NONE, *(sign for readings, _ in questions for signs in readings for sign in signs)})
    shape = len(questions), 1 + max(len(readings) for readings, _ in questions)
    table, present, right = np.zeros((*shape, len(names))), np.zeros(shape), np.zeros(shape)
    for at, (readings, verdicts) in enumerate(questions):
        options = [{NONE: 1.0}, *readings]
        table[at, : len(options)] = [[signs.get(name, 0) for name in names] for signs in options]
        present[at, : len(options)] = 1
        right[at, : len(options)] = [not any(verdicts), *verdicts]
    prior = np.array([_PRIOR.get(name, _AGAINST) for name in names])
    weights = prior.copy()
    curvature = (table**2).sum((0, 1)) + _PULL_OF_THE_PRIOR  # A bound on it, which makes a safe step.
    for _ in range(steps):
        odds = np.exp(table @ weights) * present
        surprise = odds * right / (odds * right).sum(1, keepdims=True) - odds / odds.sum(1, keepdims=True)
        weights += (
            np.einsum("qr,qrs->s", surprise, table) - _PULL_OF_THE_PRIOR * (weights - prior)
        ) / curvature
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}
