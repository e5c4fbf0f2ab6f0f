"""A teacher that reads similar examples: the frozen network, with attention over their steps.

The network has no room for examples in its text. So the teacher is shown an utterance's nearest other
examples with their programs, and at each step it attends to the steps at which the network was in a like
state, and leans to what was done there (Khandelwal et al. 2021). Where none is alike, the frozen network
speaks alone, so a student that follows this teacher keeps what the examples do not contradict.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from denota.training.adapting.frozen import Impression

EXAMPLES_SHOWN = 8
_MOST_TO_FIT_ON = 200
_BARS, _SHARPNESSES = (0.4, 0.55, 0.7, 0.85), (5.0, 10.0, 20.0)

Chances = NDArray[np.float32]  # [steps, actions]


class Attention(NamedTuple):
    bar: float  # A step that is this alike has as much say as the frozen network.
    sharpness: float


class _Context(NamedTuple):
    likeness: NDArray[np.float32]  # [steps, shown steps]; minus infinity where one has no say in the other.
    taken: NDArray[np.float32]  # [shown steps, actions]: 1 at the action that was taken, by its number here.


class Teacher:
    def __init__(self, impressions: Sequence[Impression]) -> None:
        self._impressions, self._gists = impressions, np.array([one.gist for one in impressions])
        numbers: dict[object, int] = {}
        self._names = [_name_actions(one, numbers) for one in impressions]
        sample = range(0, len(impressions), len(impressions) // _MOST_TO_FIT_ON + 1)
        contexts = {at: self._context(at) for at in sample}

        def fit(attention: Attention) -> float:
            taught = ((at, self._attend(at, context, attention)) for at, context in contexts.items())
            return sum(log_likelihood(chances, impressions[at]) for at, chances in taught)

        self.attention = max(map(Attention._make, product(_BARS, _SHARPNESSES)), key=fit)

    def chances(self, at: int) -> Chances:
        """For the lesson at that place, which is never among the examples that it is shown."""
        return self._attend(at, self._context(at), self.attention)

    def _context(self, at: int) -> _Context:
        own, order = self._impressions[at], np.argsort(-(self._gists @ self._gists[at]))
        nearest = order[order != at][:EXAMPLES_SHOWN]
        shown = [self._impressions[other] for other in nearest]
        names = np.concatenate([self._names[n][self._impressions[n].lesson.actions] for n in nearest])
        taken = ((names[:, None] == self._names[at]) & (names[:, None] >= 0)).astype(np.float32)
        roles = np.concatenate([one.lesson.roles for one in shown])
        has_a_say = (own.lesson.roles[:, None] == roles) & (own.lesson.allowed @ taken.T > 0)
        likeness = own.states @ np.concatenate([one.states for one in shown]).T
        return _Context(np.where(has_a_say, likeness, -np.inf), taken)

    def _attend(self, at: int, context: _Context, attention: Attention) -> Chances:
        own = self._impressions[at]
        votes = np.exp(attention.sharpness * (context.likeness - attention.bar)) @ context.taken
        odds = own.chances + votes * own.lesson.allowed
        chances: Chances = odds / odds.sum(-1, keepdims=True)
        return chances


def log_likelihood(chances: Chances, impression: Impression) -> float:
    return float(np.log(np.take_along_axis(chances, impression.lesson.actions[:, None], 1) + 1e-6).sum())


def _name_actions(impression: Impression, numbers: dict[object, int]) -> NDArray[np.int64]:
    """A number for each action that is the same in every lesson. A word to copy has none, which is -1."""
    nodes, count = impression.lesson.nodes, impression.lesson.allowed.shape[1]
    names: list[object] = [*range(count - len(nodes.pieces))]
    names += ((*nodes.pieces[parent], -1, *nodes.pieces[at]) for at, parent in enumerate(nodes.parents))
    known = [numbers.setdefault(name, len(numbers)) for name in names]
    return np.array(known + [-1] * (count - len(known)))
