"""Which words of a question say the name of a table, a column or any other candidate."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from denota.linking.words import STOP_WORDS, stem

_LONGEST_NAME = 6  # In words.
_SHARED_LETTERS = 5


class NameIndex:
    def __init__(self, names: Iterable[tuple[int, Sequence[str]]]) -> None:
        """Each name comes as its words, after the number of what it names. Synonyms share a number."""
        self._wholes: dict[str, list[int]] = defaultdict(list)
        self._parts: dict[str, list[int]] = defaultdict(list)
        for number, words in names:
            for key in {stem("".join(words)), "".join(map(stem, words))}:
                self._wholes[key].append(number)
            for word in words:
                self._parts[stem(word)].append(number)
        self._near = lru_cache(maxsize=4096)(self._find_near)

    def links(self, words: Sequence[str]) -> Iterator[tuple[str, int, int]]:
        """The closest kind of match of each word and name, with the word's index and the name's number."""
        stems = [stem(word) for word in words]
        kinds: dict[tuple[int, int], str] = {}
        for at, word in enumerate(words):
            if word.lower() not in STOP_WORDS:
                kinds |= {(at, number): "near name" for number in self._near(stems[at])}
                kinds |= {(at, number): "part of name" for number in self._parts.get(stems[at], ())}
        for start in range(len(words)):
            for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
                for key in {
                    "".join(words[start : end - 1]).lower() + stems[end - 1],
                    "".join(stems[start:end]),
                }:
                    for number in self._wholes.get(key, ()):
                        kinds |= {(at, number): "whole name" for at in range(start, end)}
        return ((kind, at, number) for (at, number), kind in kinds.items())

    def _find_near(self, word: str) -> list[int]:
        """Names with a word that starts like this one, holds it or is cut from it, as `pop` is."""
        if len(word) < 3 or not word.isalpha():
            return []
        return [
            number
            for part, numbers in self._parts.items()
            if len(part) >= 3
            and (word[:_SHARED_LETTERS] == part[:_SHARED_LETTERS] or word in part or word.startswith(part))
            for number in numbers
        ]
