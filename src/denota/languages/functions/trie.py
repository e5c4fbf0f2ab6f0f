"""Which of a great many names a sentence says, in a time that hardly depends on how many there are.

The names' stems form a trie, stored as a sorted list in which a node is a range. From each word of the
sentence, the trie is followed as far as it goes. A name that is said in part, or with a slip, is found
through its rare words.

>>> trie = NameTrie({"nyc": ["New York"], "york": ["York"], "zurich": ["Zürich"]})
>>> [(found.name, found.words) for found in trie.whole(stems("From new york to Zurich"))]
[('nyc', (1, 2)), ('york', (2,)), ('zurich', (4,))]
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from denota.linking.words import STOP_WORDS, split_words, stem

RARE = 16  # A word in more names than this says too little about which is meant.
MOST_ALIKE = 8  # Of the names that are said in the same words.
MOST_PARTIAL = 3
_SHORTEST_WITH_SLIP = 5
_EMPTY_STEMS = frozenset(map(stem, STOP_WORDS))


class Found(NamedTuple):
    name: str
    said: str  # The way of saying it that was found.
    words: tuple[int, ...]


def stems(text: str) -> dict[int, str]:
    """By the place of each word. Marks have none, so they never keep a name from being found."""
    return {at: stem(word.text) for at, word in enumerate(split_words(text)) if word.text[0].isalnum()}


class NameTrie:
    def __init__(self, ways: Mapping[str, Sequence[str]]) -> None:
        entries = ((" ".join(stems(said).values()), name, said) for name in ways for said in ways[name])
        self._entries = sorted(entry for entry in entries if entry[0])
        self._keys = [entry[0] for entry in self._entries]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for at, key in enumerate(self._keys):
            for word in key.split():
                if len(holders := self._holders[word]) <= RARE:
                    holders.append(at)

    def whole(self, sentence: Mapping[int, str]) -> Iterator[Found]:
        places, keys = list(sentence), self._keys
        for first in range(len(places)):
            low, high, prefix = 0, len(keys), ""
            for last in range(first, len(places)):
                if sentence[places[last]] not in self._holders:
                    break
                prefix += sentence[places[last]]
                low, high = bisect_left(keys, prefix, low, high), bisect_left(keys, f"{prefix}!", low, high)
                if low == high:
                    break
                for key, name, said in self._entries[low : min(high, low + MOST_ALIKE)]:
                    if key == prefix:
                        yield Found(name, said, tuple(places[first : last + 1]))
                prefix += " "

    def partial(self, sentence: Mapping[int, str], taken: Container[int]) -> list[Found]:
        """The names of which most is said, if that is half or more. One word must be not yet `taken`."""
        heard: dict[str, int] = {}
        for at, word in sentence.items():
            if word in self._holders:
                heard.setdefault(word, at)
            elif at not in taken and len(word) >= _SHORTEST_WITH_SLIP and word.isalpha():
                heard |= dict.fromkeys(sorted(filter(self._holders.__contains__, _slips(word))), at)
        shares: dict[int, float] = {}
        for word, at in heard.items():
            if at not in taken and word not in _EMPTY_STEMS and len(self._holders[word]) <= RARE:
                for entry in self._holders[word]:
                    own = set(self._keys[entry].split()) - _EMPTY_STEMS
                    shares[entry] = len(own & heard.keys()) / len(own)
        ranked = sorted((entry for entry in shares if shares[entry] >= 0.5), key=lambda one: -shares[one])
        floor = shares[ranked[MOST_PARTIAL]] if len(ranked) > MOST_PARTIAL else 0  # No tie is cut in two.
        best = [self._entries[entry] for entry in ranked if shares[entry] > floor]
        return [
            Found(name, said, tuple(sorted({heard[word] for word in key.split() if word in heard})))
            for key, name, said in best
        ]


@lru_cache(maxsize=256)
def _slips(word: str) -> frozenset[str]:
    """All words that are one letter more, less, other or out of order."""
    cuts = [(word[:at], word[at:]) for at in range(min(len(word), 30) + 1)]
    return frozenset(
        left + changed
        for left, right in cuts
        for changed in (
            right[1:],
            right[1:2] + right[:1] + right[2:],
            *(letter + rest for letter in ascii_lowercase for rest in (right, right[1:])),
        )
    )
