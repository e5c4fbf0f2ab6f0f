"""Each player's fair share of what all achieve together, from a few trials.

A player's Shapley value is its mean gain on joining those before it, over all orders. Here the players are
words and a trial is a pass of the network, so only a few orders are drawn. Each is also taken in reverse,
which makes two orders exact as long as players interact only in pairs.
"""

import random
from collections.abc import Callable
from itertools import pairwise, permutations

import numpy as np
from numpy.typing import NDArray

Worth = NDArray[np.float64]

_MOST_ORDERS = 32


def shapley_values(players: int, worth: Callable[[frozenset[int]], Worth], trials: int) -> Worth:
    """[players, outcomes]. `worth` is asked about at most `trials` sets, or the 2n that two orders need.

    >>> shapley_values(2, lambda present: np.array([len(present) == 2 or 0.2 * (0 in present)]), 4).tolist()
    [[0.6], [0.4]]
    """
    orders = list(permutations(range(players))) if 2**players <= trials else _draw_orders(players, trials)
    known = {team: worth(team) for team in {team for order in orders for team in _teams(order)}}
    values = np.zeros((players, len(known[frozenset()])))
    for order in orders:
        for player, (before, after) in zip(order, pairwise(_teams(order)), strict=True):
            values[player] += known[after] - known[before]
    return values / len(orders)


def _draw_orders(players: int, trials: int) -> list[tuple[int, ...]]:
    chance, orders = random.Random(0), list[tuple[int, ...]]()
    needed: set[frozenset[int]] = set()
    while len(orders) < _MOST_ORDERS:
        order = tuple(chance.sample(range(players), players))
        needed |= {*_teams(order), *_teams(order[::-1])}
        if orders and len(needed) > trials:
            break
        orders += [order, order[::-1]]
    return orders


def _teams(order: tuple[int, ...]) -> list[frozenset[int]]:
    return [frozenset(order[:size]) for size in range(len(order) + 1)]
