"""From a sentence as people type it to the words that a grammar knows.

A grammar lists `what` and `Texas`; people type "What borders texas?". A word that the grammar has is
never touched. Only one that it lacks is tried in another case, or parted from its punctuation.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from denota.core.errors import LimitError

MAX_WORDS = 250

_CLOSING_MARKS = ".?!…。？！"
_OPENING_MARKS = "¿¡"
_SPLITS = (
    re.compile(r"[^\w\s]$|\S+?(?=[^\w\s]?$)"),  # "p.m.,"
    re.compile(r"n't|'\w+|\w+?(?=n't)|\w+(?:[-.,]\w+)*|\S"),  # "(doesn't", "Utah's"
)


def plain(text: str) -> str:
    """One spelling for accents and apostrophes, whichever the keyboard produced."""
    return unicodedata.normalize("NFC", text).replace("’", "'")


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)
        self._by_folded = {word.casefold(): word for word in sorted(self.words)}  # Lower case wins.

    def split(self, sentence: str | Sequence[str]) -> tuple[str, ...]:
        """The words of `sentence`. A list of words is taken as it is, with no guess at case or marks."""
        typed = isinstance(sentence, str)
        words = (sentence if isinstance(sentence, str) else " ".join(sentence)).split(maxsplit=MAX_WORDS)
        if len(words) <= MAX_WORDS:
            words = [plain(word) for word in words]
            if typed:
                words = [piece for word in self._without_end_marks(words) for piece in self._pieces(word)]
        if len(words) > MAX_WORDS:
            raise LimitError(f"The sentence has more than {MAX_WORDS} words.")
        return tuple(words)

    def _without_end_marks(self, words: list[str]) -> list[str]:
        """Drops the marks around a sentence, unless the grammar has a use for them."""
        if words and not self._knows(words[0]):
            words[0] = words[0].lstrip("".join(set(_OPENING_MARKS) - self.words))
        unused = tuple(set(_CLOSING_MARKS) - self.words)
        while words and words[-1].endswith(unused) and not self._knows(words[-1]):
            words[-1] = words[-1][:-1]
        return [word for word in words if word]

    def _knows(self, word: str) -> bool:
        return word.casefold() in self._by_folded

    def _pieces(self, word: str) -> list[str]:
        if word in self.words:
            return [word]
        for pieces in ([word], *(split.findall(word) for split in _SPLITS)):
            if all(map(self._knows, pieces)):
                return [each if each in self.words else self._by_folded[each.casefold()] for each in pieces]
        return pieces if any(map(self._knows, pieces)) else [word]  # Blame only the piece that is unknown.
