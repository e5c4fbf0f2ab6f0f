"""A network's numbers for the actions and slots of a grammar, which may have grown since it was trained."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from denota.core.grammar import Grammar, Slot
from denota.parsers.neural.config import ModelConfig

START = 0  # Also the number of each production that the network has never seen.


class Numbering:
    def __init__(self, config: ModelConfig) -> None:
        self._productions = {name: number for number, name in enumerate(config.productions, 1)}
        self._roles = {name: number for number, name in enumerate(config.roles, 1)}
        self.first_node = len(config.productions) + 1

    def actions(self, grammar: Grammar[Any]) -> NDArray[np.int64]:
        productions = [self.production(production.name) for production in grammar.productions]
        nodes = range(self.first_node, self.first_node + grammar.size - grammar.first_candidate)
        return np.array([*productions, *nodes], np.int64)

    def production(self, name: str) -> int:
        return self._productions.get(name, START)

    def role(self, slot: Slot) -> int:
        return self._roles.get(slot.role, 0)
