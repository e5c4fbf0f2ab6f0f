"""The derivations of one meaning from one sentence: their total weight, and each entry's share of it.

This is the chart's inside-outside pass for the grammar of `pieces`, on arrays, since alignment runs it
thousands of times with every item on every word. Leaving out a word has weight 1 here.
"""

import numpy as np
from numpy.typing import NDArray

from denota.training.induction.pieces import Indices, Pieces

Array = NDArray[np.float64]

_LONGEST_CHAIN = 2  # Of the templates' unary rules.


class Derivations:
    """`entries[start, end, item]` is the weight of an item on those words, and `rules` has each rule's."""

    def __init__(self, pieces: Pieces, entries: Array, rules: Array) -> None:
        self._pieces, self._entries, self._rules = pieces, entries, rules
        self._length = length = len(entries)
        self._inside = inside = np.zeros((length, length + 1, pieces.count))  # By start, end and piece.
        inside[:, :, pieces.lexical] = entries[::-1].cumsum(0)[::-1]  # An entry takes in words on its left.
        whole, left, right = pieces.binary.T
        for width in range(1, length + 1):
            starts, middles, ends = self._spans(width)
            lefts, rights = inside[starts[:, None], middles], inside[middles, ends[:, None]]
            made = self._summed((lefts[..., left] * rights[..., right]).sum(1), whole)
            inside[starts, ends] = self._closed(inside[starts, ends] + made, *pieces.unary.T)
        self.total = float(inside[0, :, 0].sum())

    def shares(self) -> Array:
        """For each start, end and item, the share of `total` that uses it."""
        inside, (whole, left, right) = self._inside, self._pieces.binary.T
        outside = np.zeros_like(inside)
        outside[0, 1:, 0] = 1 / self.total
        for width in range(self._length, 0, -1):
            starts, middles, ends = self._spans(width)
            outside[starts, ends] = around = self._closed(outside[starts, ends], *self._pieces.unary.T[::-1])
            above = around[:, None, whole]
            lefts, rights = (starts[:, None], middles), (middles, ends[:, None])
            outside[lefts] += self._summed(above * inside[rights][..., right], left)
            outside[rights] += self._summed(above * inside[lefts][..., left], right)
        shares: Array = outside[:, :, self._pieces.lexical].cumsum(0) * self._entries
        return shares

    def likeliest(self) -> tuple[list[tuple[int, int, int]], list[int]]:
        """The start, end and item of each entry, and the rules, taking the weightiest way at each step."""
        pieces, inside = self._pieces, self._inside
        entries, rules = [], []
        pending = [(0, int(inside[0, :, 0].argmax()), 0)]
        while pending:
            start, end, piece = pending.pop()
            items = np.flatnonzero(pieces.lexical == piece)
            changes = np.flatnonzero(pieces.unary[:, 0] == piece)
            _, left, right = pieces.binary[pieces.binary[:, 0] == piece].T
            ways = [
                self._entries[start:end, end][:, items],
                (self._rules[changes] * inside[start, end, pieces.unary[changes, 1]])[None],
                inside[start, start + 1 : end][:, left] * inside[start + 1 : end, end][:, right],
            ]
            best = max(range(3), key=lambda way: ways[way].max(initial=0))
            at, which = map(int, np.unravel_index(ways[best].argmax(), ways[best].shape))
            if best == 0:
                entries.append((start + at, end, int(items[which])))
            elif best == 1:
                rules.append(int(changes[which]))
                pending.append((start, end, pieces.unary[changes[which], 1]))
            else:
                pending += [(start + 1 + at, end, right[which]), (start, start + 1 + at, left[which])]
        return entries, rules

    def _spans(self, width: int) -> tuple[Indices, Indices, Indices]:
        starts = np.arange(self._length - width + 1)
        return starts, starts[:, None] + np.arange(1, width), starts + width

    def _closed(self, values: Array, targets: Indices, sources: Indices) -> Array:
        closed = values
        for _ in range(_LONGEST_CHAIN):
            closed = values + self._summed(closed[:, sources] * self._rules, targets)
        return closed

    def _summed(self, values: Array, targets: Indices) -> Array:
        """From a value for each rule, along the last axis, to their sum for each piece."""
        *outer, _ = values.shape
        rows, count = int(np.prod(outer)), self._pieces.count
        places = np.arange(rows)[:, None] * count + targets
        return np.bincount(places.ravel(), values.ravel(), rows * count).reshape(*outer, count).astype(float)
