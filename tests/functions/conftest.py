from pathlib import Path
from random import Random

import pytest

from denota.core.protocols import load_language

HOME = Path(__file__).parents[2] / "examples" / "home"


@pytest.fixture(scope="session")
def home_folder():
    return HOME


@pytest.fixture(scope="session")
def home():
    return load_language(f"{HOME / 'home.py'}:home")


@pytest.fixture(scope="session")
def house(home):
    return home.open_world(HOME / "home.tsv")


@pytest.fixture(scope="session")
def walks():
    def walk(grammar, count, seed=0):
        """Programs from random actions, of which none is a refusal unless it is forced."""
        random, refusing = Random(seed), set(grammar.refusing())
        for _ in range(count):
            state = grammar.start()
            while allowed := grammar.allowed(state):
                state = grammar.advance(
                    state, random.choice([a for a in allowed if a not in refusing] or allowed)
                )
            assert not state.slots, "a prefix could not be completed"
            if not grammar.refusal(state.actions):
                yield grammar.from_actions(state.actions).program

    return walk
