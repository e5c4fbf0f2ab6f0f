"""A language model's tokens as bytes, and the many ways in which they spell one word.

Banning the token ` cat` leaves `Cat`, ` c` + `at` and ` cat.`. So a word is looked for in the bytes that
have been written, and what is banned or biased is whichever token would complete it.
"""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

import numpy as np
from llguidance import LLTokenizer
from numpy.typing import NDArray

from denota.core.errors import DenotaError

Tokens = tuple[int, ...]

# llguidance allows a whole slice at once where a grammar takes all of it, as a name takes any word.
SLICES = ["[A-Za-z_][A-Za-z0-9_]*", *LLTokenizer.general_slices()]

_LETTER = rb"[a-z0-9]"
_BETWEEN_PIECES = b"\xff"  # No text in UTF-8 has this byte.


class Vocabulary:
    def __init__(self, tokenizer: LLTokenizer, size: int | None = None) -> None:
        """`size` is how many tokens the model scores, if that is not all of the tokenizer's."""
        self.tokenizer = tokenizer
        self.size = min(tokenizer.vocab_size, size or tokenizer.vocab_size)
        self.ends = tuple(tokenizer.eos_tokens)
        special = tokenizer.is_special_token
        self.special_names = [tokenizer.decode_str([token]) for token in range(self.size) if special(token)]
        self.pieces = [b"" if special(one) else tokenizer.decode_bytes([one]) for one in range(self.size)]

    def spell(self, tokens: Tokens) -> bytes:
        return b"".join([self.pieces[token] for token in tokens])

    def matching(self, pattern: bytes) -> NDArray[np.intp]:
        """The tokens in whose lower-case bytes `pattern` is found. `\\xff` stands before each token."""
        joined, starts = self._joined
        found = {bisect_right(starts, match.end() - 1) - 1 for match in re.finditer(pattern, joined)}
        return np.array(sorted(found), np.intp)

    @cached_property
    def _joined(self) -> tuple[bytes, list[int]]:
        marked = [_BETWEEN_PIECES + piece.lower().replace(_BETWEEN_PIECES, b"\xfe") for piece in self.pieces]
        return b"".join(marked), [0, *accumulate(map(len, marked))]


class Word:
    """A word or phrase in any case, with no ASCII letter or digit on either side of it."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        if not (text := text.strip()):
            raise DenotaError("A word to ban or bias cannot be empty.")
        self._vocabulary = vocabulary
        # Bytes change case only in ASCII, so other letters are listed in each usual case.
        cases = (text, text.lower(), text.upper(), text.title(), text.capitalize())
        self._spellings = {case.encode().lower() for case in cases}
        self._longest = max(map(len, self._spellings))
        either = b"(?:%s)" % b"|".join(map(re.escape, self._spellings))
        self._whole = re.compile(b"(?<!%s)%s(?!%s)" % (_LETTER, either, _LETTER))
        self._inside = vocabulary.matching(rb"(?<![a-z0-9\xff])%s(?!%s)" % (either, _LETTER))
        self._endings: dict[bytes, NDArray[np.intp]] = {}

    def occurs_in(self, written: bytes) -> bool:
        return self._whole.search(written.lower()) is not None

    def completions(self, written: bytes) -> NDArray[np.intp]:
        """The tokens that would add the word to `written`, if the text were to end with them."""
        tail = written[-self._longest - 1 :].lower()
        found = [self._inside]
        for spelling in self._spellings:
            for done in range(len(spelling)):
                if tail.endswith(spelling[:done]) and not tail[: len(tail) - done][-1:].isalnum():
                    found.append(self._starting_with(spelling[done:]))
        return np.unique(np.concatenate(found))

    def _starting_with(self, rest: bytes) -> NDArray[np.intp]:
        if rest not in self._endings:
            self._endings[rest] = self._vocabulary.matching(rb"\xff%s(?!%s)" % (re.escape(rest), _LETTER))
        return self._endings[rest]
