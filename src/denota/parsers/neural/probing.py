"""How likely the network finds one fixed sequence of actions, with some of the words hidden from it.

Hiding a word changes every vector, so each probe is a whole pass of the encoder, and costs as much as the
text is long. Most of that text is the world's names. So a probe may show only the names that are in play.
"""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from denota.core.grammar import Grammar
from denota.parsers.neural.features import Nodes
from denota.parsers.neural.numbering import START, Numbering
from denota.parsers.neural.parser import KnownGrammar, NeuralParser


class Probe:
    def __init__(
        self,
        parser: NeuralParser,
        grammar: Grammar[Any],
        actions: Sequence[int],
        most_names: int | None = None,
    ) -> None:
        """The world is cut to `most_names` candidates, or to those that the actions pick if they are more."""
        self._parser, self._actions, numbering = parser, actions, Numbering(parser.config)
        numbers, whole = numbering.actions(grammar), parser.featurizer.nodes(grammar)
        kept = _in_play(grammar, actions, most_names or len(grammar.candidates))
        self._first_word, self._copied = len(kept), [action - grammar.first_word for action in actions]
        kept += range(len(grammar.candidates), len(whole.pieces))
        places = np.full(len(whole.pieces), -1)
        places[kept] = range(len(kept))
        links = np.column_stack([whole.links[:, 0], places[whole.links[:, 1:]]])
        parents = places[whole.parents[kept[: self._first_word]]]
        self._nodes = Nodes(
            [whole.pieces[n] for n in kept], parents, whole.traits[kept], links[links.min(1) >= 0]
        )

        known = KnownGrammar(grammar, numbers)
        renumbered = np.where(places < 0, -1, places + numbering.first_node)
        numbers = np.concatenate([numbers[: grammar.first_candidate], renumbered])
        # The network is asked only where there is a choice: the place, the role, the choice and its rivals.
        self._choices: list[tuple[int, int, int, NDArray[np.int64]]] = []
        state = grammar.start()
        for at, action in enumerate(actions):
            if len(rivals := numbers[list(known.allowed(state))]) > 1:
                self._choices.append(
                    (at, numbering.role(state.slots[-1]), numbers[action], rivals[rivals >= 0])
                )
            state = grammar.advance(state, action)

    @property
    def length(self) -> int:
        """In word pieces, which is what one probe costs."""
        return sum(map(len, self._nodes.pieces))

    def log_chances(self, hidden: Collection[int] = ()) -> NDArray[np.float64]:
        """One for each action, given those before it and all but the `hidden` words. A forced one has 0."""
        runtime, inputs = self._parser.runtime, self._parser.featurizer.inputs(self._without(hidden))
        blank, as_inputs, *memory = runtime.encode(*(array[None] for array in inputs))
        found, previous, states = np.zeros(len(self._actions)), START, blank[None]
        for at, role, chosen, rivals in self._choices:
            scores, states = runtime.step(as_inputs[[previous]], np.array([role], np.int64), states, *memory)
            found[at], previous = scores[0, chosen] - np.logaddexp.reduce(scores[0, rivals]), chosen
        # The grammar may force the copy of a word, as of the only number. Unseen, it would be a guess.
        copied = [at for at, word in enumerate(self._copied) if word in hidden]
        found[copied] = np.minimum(found[copied], -np.log(len(self._nodes.pieces) - self._first_word))
        return found

    def _without(self, words: Collection[int]) -> Nodes:
        """A hidden word keeps its place, so that it can still be copied, and loses all else."""
        nodes, hidden = self._nodes, [self._first_word + word for word in words]
        unknown = [self._parser.config.unknown_piece]
        traits = nodes.traits.copy()
        traits[hidden, 1:] = False
        links = nodes.links[~np.isin(nodes.links[:, 1:], hidden).any(1)]
        pieces = [unknown if node in hidden else own for node, own in enumerate(nodes.pieces)]
        return Nodes(pieces, nodes.parents, traits, links)


def _in_play(grammar: Grammar[Any], actions: Sequence[int], most: int) -> list[int]:
    """The candidates that are picked, then their likeliest rivals, each with what it is part of."""
    candidates, count = grammar.candidates, len(grammar.candidates)
    picked = {at for action in actions if 0 <= (at := action - grammar.first_candidate) < count}
    hints = np.bincount([link.target for link in grammar.links if link.source >= count], minlength=count)
    kept = picked | {parent for at in picked if (parent := candidates[at].parent) is not None}
    for at in sorted(range(count), key=lambda at: (candidates[at].parent not in kept, -hints[at])):
        if len(kept) < most:
            kept |= {at, at if (parent := candidates[at].parent) is None else parent}
    return sorted(kept)
