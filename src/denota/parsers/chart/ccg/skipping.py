"""Leaving words out, at a cost, as in Zettlemoyer and Collins (2007).

A word that is left out joins the next entry, or the last one if there is no next. So skipping needs no
rule, and each choice of words to leave out is derived in just one way.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from denota.core.term import Term
from denota.parsers.chart.ccg.lexicon import Entry
from denota.parsers.chart.forest import Node, check_size

NEVER = -math.inf  # The weight of leaving out a word that must be used.


class Padded(Entry):
    """`entry` at position `at` of a sentence, together with words around it that are left out."""

    def __init__(self, entry: Entry, at: int, words: tuple[str, ...], weight: float) -> None:
        self.entry, self.at, self.words, self.weight = entry, at, words, weight
        self.sign, self.meaning = entry.sign, entry.meaning

    def compose(self, node: Node, parts: Sequence[Any]) -> Term:
        return self.entry.compose(node, parts)


def padded(
    words: Sequence[str], entries: Iterable[tuple[int, Entry, float]], skips: Sequence[float]
) -> list[tuple[int, Entry]]:
    """Each way for an entry, given with its position and weight, to take in words that may be left out."""
    words, found = tuple(words), list[tuple[int, Entry]]()
    for at, entry, weight in entries:
        end = at + len(entry.words)
        ends = {len(words): sum(skips[end:]), end: 0.0}
        found += [
            (start, Padded(entry, at, words[start:last], weight + before + after))
            for start, before in _starts(at, skips)
            for last, after in ends.items()
            if after > NEVER
        ]
        check_size(len(found))
    return found


def _starts(start: int, skips: Sequence[float]) -> Iterator[tuple[int, float]]:
    weight = 0.0
    yield start, weight
    while start and (weight := weight + skips[start - 1]) > NEVER:
        start -= 1
        yield start, weight
