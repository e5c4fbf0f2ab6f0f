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
_MOST_CONTEXTS = 200_000


class Guesser:
    def __init__(self) -> None:
        self._followers: dict[Tokens, Counter[int]] = defaultdict(Counter)
        self._prompt: Tokens = ()

    def read_prompt(self, prompt: Tokens) -> None:
        for place in range(shared_length(self._prompt, prompt), len(prompt)):
            self.learn(prompt[max(place - _LONGEST_CONTEXT, 0) : place], prompt[place])
        self._prompt = prompt

    def learn(self, before: Tokens, token: int) -> None:
        if len(self._followers) > _MOST_CONTEXTS:
            self._followers.clear()
        for context in _contexts(before):
            self._followers[context][token] += 1

    def guess(self, tokens: Tokens, most: int, least_chance: float) -> Tokens:
        """Up to `most` tokens, for as long as all of them together have `least_chance`."""
        guessed: Tokens = ()
        chance = 1.0
        while len(guessed) < most:
            contexts = _contexts(tokens + guessed)
            if not (followers := next(filter(None, map(self._followers.get, contexts)), None)):
                break
            [(token, count)] = followers.most_common(1)
            chance *= count / (followers.total() + 0.5)
            if chance < least_chance:
                break
            guessed += (token,)
        return guessed


def _contexts(tokens: Tokens) -> Iterator[Tokens]:
    """The ends of `tokens`, the longest first."""
    return (tokens[-length:] for length in range(min(_LONGEST_CONTEXT, len(tokens)), 0, -1))
