import math
from collections import Counter
from itertools import product

import numpy as np
import pytest

from denota.core.errors import DenotaError, ProgramError
from denota.decoding.generation import Settings
from denota.decoding.sampling import GREEDY, Sampler, sample
from denota.decoding.search import greedy_search
from denota.decoding.steering import Contrastive
from denota.parsers.lm.scripted import ScriptedModel

ALLOWED, LENGTH, DRAWS = [0, 1, 3, 4], 2, 2500


class Toy:
    """Five actions, one of them never allowed."""

    def __init__(self, seed=0):
        self.seed, self.tables = seed, {}

    def start(self):
        return ()

    def advance(self, state, action):
        return (*state, action)

    def allowed(self, state):
        return ALLOWED if len(state) < LENGTH else []

    def logits(self, state):
        if state not in self.tables:
            self.tables[state] = np.random.default_rng([self.seed, len(state), *state]).normal(size=5) * 1.3
        return self.tables[state]

    def step(self, beam):
        assert all(one.memory in (None, self.seed) for one in beam)
        return np.array([self.logits(one.state) for one in beam], np.float32), [self.seed] * len(beam)

    def chances(self, state):
        return normalised({action: math.exp(self.logits(state)[action]) for action in ALLOWED})


def normalised(weights):
    return {key: weight / sum(weights.values()) for key, weight in weights.items()}


def by_definition(chances, sampler):
    chances = normalised({action: chance ** (1 / sampler.temperature) for action, chance in chances.items()})
    ranked = sorted(chances, key=chances.get, reverse=True)[: sampler.top_k]
    chances = normalised({action: chances[action] for action in ranked})
    while sum(chances[action] for action in ranked[:-1]) >= sampler.top_p:
        ranked.pop()
    chances = normalised({action: chances[action] for action in ranked})
    return normalised(
        {one: chances[one] for one in ranked if chances[one] >= sampler.epsilon or one == ranked[0]}
    )


def enumerated(next_chances):
    return {
        actions: math.prod(next_chances(actions[:at]).get(action, 0) for at, action in enumerate(actions))
        for actions in product(ALLOWED, repeat=LENGTH)
    }


def assert_drawn_from(drawn, exact):
    counts = Counter(drawn)
    assert set(counts) <= {key for key, chance in exact.items() if chance}
    for key, chance in exact.items():
        assert abs(counts[key] - chance * len(drawn)) <= 4 * math.sqrt(chance * len(drawn)) + 1


@pytest.mark.parametrize(
    "sampler",
    [
        Sampler(),
        Sampler(temperature=0.5),
        Sampler(top_k=2),
        Sampler(top_p=0.75),
        Sampler(epsilon=0.15),
        Sampler(epsilon=0.99),
        Sampler(temperature=2, top_k=3, top_p=0.8, epsilon=0.3),
    ],
)
def test_draws_follow_the_enumerated_distribution(sampler):
    toy = Toy()
    found = sample(toy, toy, [(sampler, np.random.default_rng(1))] * DRAWS)
    assert_drawn_from(
        [one.actions for one in found], enumerated(lambda at: by_definition(toy.chances(at), sampler))
    )
    own = enumerated(toy.chances)
    assert [one.score for one in found[:20]] == pytest.approx(
        [math.log(own[one.actions]) for one in found[:20]], abs=1e-5
    )


def test_contrastive_decoding_weighs_plausible_actions_by_their_ratio():
    expert, amateur = Toy(0), Toy(1)

    def contrast(state):
        p, q = expert.chances(state), amateur.chances(state)
        return normalised({one: p[one] / q[one] for one in ALLOWED if p[one] >= 0.3 * max(p.values())})

    model = Contrastive(expert, amateur, plausibility=0.3)
    found = sample(model, expert, [(Sampler(), np.random.default_rng(1))] * DRAWS)
    assert_drawn_from([one.actions for one in found], enumerated(contrast))
    best = greedy_search(model, expert).actions
    assert all(
        action == max(contrast(best[:at]), key=contrast(best[:at]).get) for at, action in enumerate(best)
    )
    assert sample(model, expert, [(GREEDY, None)])[0].actions == best


def test_an_amateur_turns_the_expert_from_what_both_like():
    expert, amateur = ScriptedModel({"dull": 6, "apt": 4, "odd": 0.1}), ScriptedModel({"dull": 9, "apt": 1})
    assert expert.generate("?")[0].text == "dull"
    assert expert.generate("?", amateur=amateur)[0].text == "apt"
    with pytest.raises(DenotaError, match="tokens differ"):
        expert.generate("?", amateur=ScriptedModel(["dull"], pieces=["ll"]))


def test_rejection_draws_from_the_distribution_of_those_that_pass():
    def runs(text):
        if text == "ax":
            raise ProgramError("It does not run.")
        return text != "c"

    model = ScriptedModel({"ax": 5, "ab": 1, "b": 2, "c": 2})
    found = model.generate("?", settings=Settings(samples=400, tries=100), check=runs)
    assert_drawn_from([one.text for one in found], {"ab": 1 / 3, "b": 2 / 3})


def test_a_rejected_greedy_output_is_drawn_again_until_the_tries_run_out():
    model = ScriptedModel({"a": 6, "b": 4})
    assert model.generate("?", settings=Settings(tries=20), check="b".__eq__)[0].text == "b"
    assert model.generate("?", check="c".__eq__)[0].status == "rejected"


def test_a_seed_fixes_each_sample_however_many_are_drawn(random_model):
    def draw(samples, seed, **options):
        return random_model().generate("?", settings=Settings(samples, 1, max_tokens=4, seed=seed, **options))

    assert draw(40, 1)[:3] == draw(3, 1) != draw(3, 2)
    greedy = random_model().generate("?", settings=Settings(max_tokens=4))
    assert draw(3, 1, first_greedy=True) == greedy + draw(3, 1)[1:]


@pytest.mark.parametrize(
    "options",
    [
        {"temperature": -1},
        {"temperature": math.nan},
        {"top_k": 0},
        {"top_p": 0},
        {"epsilon": 2},
        {"samples": 0},
        {"beams": 2, "samples": 3},
        {"beams": 2, "top_k": 5},
        {"min_tokens": 9, "max_tokens": 8},
        {"biases": {"a": math.inf}},
        {"seed": -1},
    ],
)
def test_senseless_settings_are_refused(options):
    with pytest.raises(DenotaError):
        Settings(**options)
