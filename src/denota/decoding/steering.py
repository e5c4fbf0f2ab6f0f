"""Step models that change another's logits. Any search or sampler can run over them."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from denota.decoding.search import Hypothesis, StepModel
from denota.decoding.vocabulary import Word


class Contrastive:
    """Favours what an expert likes more than an amateur does, since both share the dull and the repeated.

    Only actions that the expert finds at least `plausibility` times as likely as its best are kept: an
    absurd one would win just because the amateur finds it still more absurd.
    """

    def __init__(self, expert: StepModel, amateur: StepModel, plausibility: float = 0.1) -> None:
        self._expert, self._amateur, self._floor = expert, amateur, math.log(plausibility)

    def step(self, beam: Sequence[Hypothesis[Any]]) -> tuple[NDArray[np.float32], Sequence[Any]]:
        (expert, own), (amateur, other) = (
            model.step([one._replace(memory=one.memory and one.memory[side]) for one in beam])
            for side, model in enumerate((self._expert, self._amateur))
        )
        contrast = np.full_like(expert, -np.inf)
        for row, hypothesis in enumerate(beam):
            allowed = np.asarray(hypothesis.allowed)
            offered = expert[row, allowed]
            plausible = allowed[offered >= offered.max() + self._floor]
            # Logits differ from log probabilities by a constant, which the search normalises away.
            contrast[row, plausible] = expert[row, plausible] - amateur[row, plausible]
        return contrast, list(zip(own, other, strict=True))


class Biased:
    """Adds to the logit of each token that would complete a word. The states must be drafts."""

    def __init__(self, model: StepModel, biases: Sequence[tuple[Word, float]]) -> None:
        self._model, self._biases = model, biases

    def step(self, beam: Sequence[Hypothesis[Any]]) -> tuple[NDArray[np.float32], Sequence[Any]]:
        logits, memories = self._model.step(beam)
        logits = logits.copy()
        for row, hypothesis in enumerate(beam):
            for word, bias in self._biases:
                logits[row, word.completions(hypothesis.state.written)] += bias
        return logits, memories
