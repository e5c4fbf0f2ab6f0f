"""Sampling, over any model that scores the next action and any constraint on it.

Ancestral sampling draws from the model's own distribution. It is exact, but many unlikely actions add up
to a heavy tail, so the other samplers sharpen the distribution or cut its tail off. All of them see only
the allowed actions, and renormalise after each cut.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from denota.core.errors import DenotaError
from denota.decoding.search import Constraint, Hypothesis, State, StepModel, extend, first_hypothesis, is_open


@dataclass(frozen=True)
class Sampler:
    """Temperature is applied first, then each cut in this order. A temperature of 0 is greedy."""

    temperature: float = 1.0
    top_k: int | None = None
    top_p: float = 1.0
    epsilon: float = 0.0

    def __post_init__(self) -> None:
        if not 0 <= self.temperature < math.inf:
            raise DenotaError(f"The temperature must be 0 or more, not {self.temperature}.")
        if self.top_k is not None and self.top_k < 1:
            raise DenotaError(f"Top-k must be 1 or more, not {self.top_k}.")
        if not 0 < self.top_p <= 1:
            raise DenotaError(f"Top-p must be above 0 and at most 1, not {self.top_p}.")
        if not 0 <= self.epsilon <= 1:
            raise DenotaError(f"Epsilon must be from 0 to 1, not {self.epsilon}.")

    def chances(self, logits: NDArray[np.float32]) -> NDArray[np.float64]:
        """How likely each action is to be drawn.

        >>> Sampler(top_p=0.7).chances(np.log([0.2, 0.6, 0.05, 0.15])).round(2)
        array([0.25, 0.75, 0.  , 0.  ])
        """
        if self.temperature == 0:
            return np.asarray(np.arange(len(logits)) == logits.argmax(), np.float64)
        weights: NDArray[np.float64] = np.exp((logits.astype(np.float64) - logits.max()) / self.temperature)
        if self.top_k is not None and self.top_k < len(weights):
            weights[np.argpartition(-weights, self.top_k)[self.top_k :]] = 0
        if self.top_p < 1:
            order = np.argsort(-weights)
            mass = np.cumsum(weights[order])
            weights[order[np.searchsorted(mass, self.top_p * mass[-1]) + 1 :]] = 0
        if self.epsilon > 0:
            weights[weights < min(self.epsilon * weights.sum(), weights.max())] = 0
        return weights / float(weights.sum())

    def draw(self, logits: NDArray[np.float32], random: np.random.Generator) -> int:
        if self.temperature == 0:
            return int(logits.argmax())
        mass = np.cumsum(self.chances(logits))
        return int(np.searchsorted(mass, random.random() * mass[-1], side="right"))


GREEDY = Sampler(temperature=0)


def sample(
    model: StepModel,
    constraint: Constraint[State],
    draws: Sequence[tuple[Sampler, np.random.Generator]],
    max_actions: int = 400,
) -> list[Hypothesis[State]]:
    """One sequence for each draw, all in one batch. One that reached `max_actions` still allows actions.

    Scores are those of `beam_search`: the model's own, before temperature and cuts.
    """
    batch = [first_hypothesis(constraint, max_actions)] * len(draws)
    while places := [place for place, one in enumerate(batch) if is_open(one, max_actions)]:
        logits, memories = model.step([batch[place] for place in places])
        for place, row, memory in zip(places, logits, memories, strict=True):
            parent, (sampler, random) = batch[place], draws[place]
            offered = row[np.asarray(parent.allowed)]
            chosen = sampler.draw(offered, random)
            best = offered.max()
            score = parent.score + float(offered[chosen] - best - np.log(np.exp(offered - best).sum()))
            batch[place] = extend(constraint, parent, int(parent.allowed[chosen]), score, memory, max_actions)
    return batch
