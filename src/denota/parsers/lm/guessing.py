"""Guesses at the next few tokens, from what followed the last few before.

Running a model on a few tokens costs little more than on one, since most of the time goes to reading its
weights. Programs repeat their prompt's names and each other's keywords. So guessed tokens are evaluated
along with the real one, and each that turns out right saves a step. The model still makes every choice.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from denota.decoding.masks import shared_length
from denota.decoding.vocabulary import Tokens

_LONGEST_CONTEXT = 3
_LEAST_CHANCE = 0.4  # On a processor, about what one more token adds to the cost of a step.
_MOST_CONTEXTS = 200_000


class Guesser:
    def __init__(self) -> None:
        self._followers: dict[Tokens, Counter[int]] = defaultdict(Counter)
        self._prompt: Tokens = ()

    def read_prompt(self, prompt: Tokens) -> None:
        self.learn(prompt[shared_length(self._prompt, prompt) :])
        self._prompt = prompt

    def learn(self, tokens: Tokens) -> None:
        if len(self._followers) > _MOST_CONTEXTS:
            self._followers.clear()
        for place, token in enumerate(tokens):
            for context in _contexts(tokens, place):
                self._followers[context][token] += 1

    def guess(self, tokens: Tokens, most: int) -> Tokens:
        """Up to `most` tokens, for as long as all of them together have a fair chance."""
        guessed: Tokens = ()
        chance = 1.0
        while len(guessed) < most:
            contexts = _contexts(tokens + guessed, len(tokens) + len(guessed))
            if not (followers := next(filter(None, map(self._followers.get, contexts)), None)):
                break
            [(token, count)] = followers.most_common(1)
            chance *= count / (followers.total() + 0.5)
            if chance < _LEAST_CHANCE:
                break
            guessed += (token,)
        return guessed


def _contexts(tokens: Tokens, place: int) -> Iterator[Tokens]:
    """What comes just before `place`, the longest first."""
    return (tokens[start:place] for start in range(max(place - _LONGEST_CONTEXT, 0), place))
