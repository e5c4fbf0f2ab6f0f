import numpy as np
import pytest

from denota.answering.confidence import NONE, SCORE, chances, fit_weights


def test_fitting_recovers_the_weights_that_made_the_data():
    true, chance, questions = {SCORE: 0.7, "doubt": -2.0, NONE: -0.5}, np.random.default_rng(0), []
    for _ in range(1500):
        readings = [{SCORE: -chance.exponential(2), "doubt": chance.integers(2)} for _ in range(3)]
        shares = chances(readings, true)
        right = chance.choice(4, p=[*shares, 1 - shares.sum()])
        questions.append((readings, [at == right for at in range(3)]))
    assert fit_weights(questions, steps=400) == pytest.approx(true, abs=0.2)
