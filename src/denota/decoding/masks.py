"""Which tokens a context-free grammar allows next, as llguidance computes it.

Tokens do not respect a grammar's symbols: `",` ends a string and starts a comma, and one letter may take
several tokens. llguidance walks the vocabulary byte by byte. Its matcher has state and is dear to copy,
while a search wants states that never change. So a text moves its matcher along, and only a text that
branches off makes a copy.
"""

import json
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from llguidance import LLMatcher, LLParserLimits
from numpy.typing import NDArray

from denota.core.errors import DenotaError
from denota.decoding.vocabulary import Tokens, Vocabulary

_LIMITS = LLParserLimits(  # Raised, since a world may have thousands of names.
    max_items_in_row=50_000,
    step_max_items=500_000,
    initial_lexer_fuel=20_000_000,
    step_lexer_fuel=2_000_000,
    verbose_errors=False,
)


def shared_length(one: Sequence[object], other: Sequence[object]) -> int:
    """How long the prefix is that two sequences share."""
    shorter = min(len(one), len(other))
    if one[:shorter] == other[:shorter]:
        return shorter
    return next((place for place in range(shorter) if one[place] != other[place]), shorter)


class Cursor:
    """A grammar's matcher, and the tokens that it has read."""

    def __init__(self, matcher: LLMatcher, size: int, tokens: Tokens = ()) -> None:
        self._matcher, self._size, self.tokens = matcher, size, tokens

    def copy(self) -> "Cursor":
        return Cursor(self._matcher.deep_copy(), self._size, self.tokens)

    def move(self, tokens: Tokens) -> bool:
        """Go to the end of `tokens`, or as far into them as the grammar allows. Says if that was all."""
        kept = shared_length(self.tokens, tokens)
        if kept < len(self.tokens):
            self._matcher.rollback(len(self.tokens) - kept)
        self.tokens = tokens[: kept + self._matcher.try_consume_tokens(list(tokens[kept:]))]
        self._check()
        return len(self.tokens) == len(tokens)

    def is_finished(self) -> bool:
        """Whether the text is whole and nothing can follow it."""
        return self._matcher.is_stopped()

    def mask(self) -> NDArray[np.bool_]:
        """Where the grammar leaves one way to go on, only the usual token for it is allowed."""
        bits = np.frombuffer(self._matcher.compute_bitmask(), np.uint8)
        self._check()
        return np.unpackbits(bits, count=self._size, bitorder="little").view(np.bool_)

    def _check(self) -> None:
        if self._matcher.is_error():
            open_cursor.cache_clear()  # A matcher never recovers.
            problem = self._matcher.get_error().replace("<non-verbose/>", "").strip()
            raise DenotaError(f"The grammar cannot be used: {problem[:600]}")


@lru_cache(maxsize=8)  # A matcher builds its lexer as it goes, so one that has been used is faster.
def open_cursor(lark: str, vocabulary: Vocabulary, spaced: bool) -> Cursor:
    """With `spaced`, a space may come first. A grammar that does not compile is an error."""
    grammars = [{"name": "given", "lark_grammar": lark}]
    if spaced:
        grammars.insert(0, {"name": "spaced", "lark_grammar": 'start: " "? @given'})
    matcher = LLMatcher(vocabulary.tokenizer, json.dumps({"grammars": grammars}), log_level=0, limits=_LIMITS)
    cursor = Cursor(matcher, vocabulary.size)
    cursor.move(())
    return cursor
