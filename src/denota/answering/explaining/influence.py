"""What a trained parser's choices owe to each phrase, and how sure it was of each part of the query."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from denota.answering.explaining.links import say_name
from denota.answering.explaining.shapley import shapley_values
from denota.core.grammar import Slot
from denota.languages.sql.grammar import SqlGrammar
from denota.languages.sql.productions import SET_OPERATIONS
from denota.parsers.neural.parser import NeuralParser
from denota.parsers.neural.probing import Probe

MOST_PHRASES = 6  # Each costs two passes of the network.

_MOST_NAMES = 10
_PIECES_IN_ALL = 300  # Short questions get more passes, up to this much text.
_TELLING = 0.5  # A phrase that adds less than this to a choice's log chance is not said to cause it.
_CLAUSES = {"limit_one": "limit", "nth": "limit", "within": "order", "end_clauses": "select"}
_EFFECTS = {
    "count_rows": "counting",
    "count": "counting",
    "count_results": "counting",
    "count_distinct": "counting different values",
    "select_distinct": "leaving out repeats",
    "sum": "adding up",
    "average": "averaging",
    "minimum": "the lowest value",
    "maximum": "the highest value",
    "where": "a filter",
    "group": "grouping",
    "having": "a filter on groups",
    "order": "sorting",
    "ascending": "sorting from lowest",
    "descending": "sorting from highest",
    "limit": "keeping the first few",
    "limit_one": "keeping the first",
    "nth": "keeping one place",
    "differs": "the test 'is not'",
    "not_among": "the test 'is not among'",
    "below": "the test 'less than'",
    "above": "the test 'more than'",
    **{
        name: f"the test {name.replace('_', ' ')!r}"
        for name in ("at_least", "at_most", "between", "contains")
    },
    **{name: f"the test {name.replace('_', ' ')!r}" for name in ("starts_with", "ends_with", "missing")},
    **{
        name: f"the {name} of a date"
        for name in ("year", "quarter", "month", "week", "day", "weekday", "hour")
    },
    **dict.fromkeys(("percent", "percent_where", "percent_of_total"), "a percentage"),
    "either": "either of two tests",
}


class Influence:
    def __init__(
        self,
        parser: NeuralParser,
        grammar: SqlGrammar,
        actions: Sequence[int],
        phrases: Sequence[Sequence[int]],
    ) -> None:
        self._parser, self._grammar, self._actions = parser, grammar, actions
        probe = Probe(parser, grammar, actions, _MOST_NAMES)

        def worth(present: frozenset[int]) -> np.ndarray:
            return probe.log_chances(
                [word for at, words in enumerate(phrases) if at not in present for word in words]
            )

        self._values = shapley_values(len(phrases), worth, _PIECES_IN_ALL // probe.length)

    @property
    def weights(self) -> list[float]:
        """A phrase that spoke against the query has none."""
        gains = self._values.sum(1).clip(0)
        return [round(float(gain), 3) for gain in gains / (gains.sum() or 1)]

    def effect(self, phrase: int) -> str | None:
        """The choice that a phrase did most for, among those that no other phrase did more for."""
        grammar, values = self._grammar, self._values[phrase]
        for at in np.argsort(-values):
            if values[at] >= max(_TELLING, self._values[:, at].max()):
                action = self._actions[at]
                if grammar.first_candidate <= action < grammar.first_word:
                    return say_name(grammar, action - grammar.first_candidate)
                if action < grammar.first_candidate and grammar.name(action) in _EFFECTS:
                    return _EFFECTS[grammar.name(action)]
        return None

    def chance(self, clause: str) -> float:
        return round(float(np.exp(self._log_chances[self._clauses == clause].sum())), 3)

    def phrases_behind(self, clause: str) -> list[int]:
        gains = self._values[:, self._clauses == clause].sum(1)
        return [at for at, gain in enumerate(gains) if gain >= max(_TELLING, gains.max() / 3)]

    @cached_property
    def _log_chances(self) -> np.ndarray:
        """With the whole world in view, as when the question was parsed."""
        return Probe(self._parser, self._grammar, self._actions).log_chances()

    @cached_property
    def _clauses(self) -> np.ndarray:
        return np.array([self._clause(slot, action) for slot, _, action in self._grammar.walk(self._actions)])

    def _clause(self, slot: Slot, action: int) -> str:
        """The step of the outermost query to which an action belongs."""
        _, *path = reversed(list(slot.ancestry()))
        if not path:
            return "select"
        if path[0].production in SET_OPERATIONS:
            return ("first", "second")[path[0].position]
        if path[0].type == "clauses":
            name = next(
                (one.production for one in path if one.type != "clauses"), None
            ) or self._grammar.name(action)
            return _CLAUSES.get(name, name)
        return {"source": "from", "query": "from" if path[0].production == "count_results" else "select"}.get(
            path[0].type, "select"
        )
