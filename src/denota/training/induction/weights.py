"""Weights that put the right reading first: a log-linear model, fitted by marginal likelihood.

Parsing is the costly step. So the derivations of all rounds are pooled, and each fit runs on the pool.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from denota.parsers.induced.parser import Analysis, InducedParser
from denota.parsers.induced.preferences import UNLISTED, Key, entry_keys, meaning_keys, skip_keys
from denota.training.induction.cases import Case
from denota.training.induction.lexicon import UNLISTED_WEIGHT, Lexicon, Part
from denota.training.induction.pieces import order_free

PENALTY = 0.2  # On half the square of each weight.

_STEPS, _RATE = 60, 0.5  # Of AdaGrad, over the whole pool.
_NEGLIGIBLE = 0.02


class _Preference(NamedTuple):
    key: Key


class Learner:
    def __init__(self, lexicon: Lexicon, cases: Sequence[Case]) -> None:
        self._lexicon = lexicon
        self._numbers: dict[Hashable, int] = {}
        self._weights = np.zeros(0)
        # For each case, the features of each derivation, with its prior and whether it is right.
        self._pools: list[tuple[Case, dict[tuple[int, ...], tuple[float, bool]]]] = []
        for case, analysis in zip(cases, lexicon.analyses, strict=True):
            if analysis:
                features, prior = self._described(case, analysis)
                self._pools.append((case, {features: (prior, True)}))

    def parser(self) -> InducedParser:
        weights = dict(zip(self._numbers, self._weights.tolist(), strict=False))
        preferences = {
            key.key: weight
            for key, weight in weights.items()
            if isinstance(key, _Preference) and abs(weight) > _NEGLIGIBLE
        }
        preferences[UNLISTED] = preferences.get(UNLISTED, 0.0) + UNLISTED_WEIGHT
        return InducedParser(self._lexicon.grammar(weights), preferences)

    def gather(self) -> Iterator[bool]:
        """Parse each case and pool its derivations. Tells for each whether the best was right."""
        parser = self.parser()
        for case, pool in self._pools:
            wanted, verdicts = order_free(case.meaning), []
            for _, analysis in parser.analyses(case.words, case.world):
                features, prior = self._described(case, analysis)
                verdicts.append(order_free(analysis.meaning) == wanted)
                pool.setdefault(features, (prior, verdicts[-1]))
            yield any(verdicts[:1])

    def fit(self) -> None:
        rows = [(features, *rest) for _, pool in self._pools for features, rest in pool.items()]
        sizes = [len(pool) for _, pool in self._pools]
        firsts, case = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)
        feature = np.concatenate([features for features, _, _ in rows])
        row = np.repeat(np.arange(len(rows)), [len(features) for features, _, _ in rows])
        priors = np.array([prior for _, prior, _ in rows])
        barred = np.where([is_right for _, _, is_right in rows], 0, -np.inf)
        weights, squares = np.zeros(len(self._numbers)), np.ones(len(self._numbers))
        for _ in range(_STEPS):
            scores, pull = priors + np.bincount(row, weights[feature]), np.zeros(len(rows))
            for sign, among in ((1, scores + barred), (-1, scores)):
                mass = np.exp(among - np.maximum.reduceat(among, firsts)[case])
                pull += sign * mass / np.add.reduceat(mass, firsts)[case]
            gradient = np.bincount(feature, pull[row], len(weights)) - PENALTY * weights
            squares += gradient**2
            weights += _RATE * gradient / np.sqrt(squares)
        self._weights = weights

    def _described(self, case: Case, analysis: Analysis) -> tuple[tuple[int, ...], float]:
        """The numbers of a derivation's features, and its score while they all weigh nothing."""
        lexicon, words, prior = self._lexicon, case.words, 0.0
        parts: list[Part] = [*(entry for _, entry in analysis.entries), *analysis.rules]
        keys = meaning_keys(words, analysis.meaning, case.world)
        for start, entry in analysis.entries:
            keys += entry_keys(words, start, entry, case.world)
        for at in analysis.left_out(len(words)):
            keys += skip_keys(words, at)
            if words[at] in lexicon.priors:
                parts.append(words[at])
            else:
                keys.append(UNLISTED)
                prior += UNLISTED_WEIGHT
        features: list[Hashable] = list(map(_Preference, keys))
        for part in parts:  # The lexicon lacks numerals and the world's names, which weigh nothing.
            features += lexicon.features.get(part, ())
            prior += lexicon.priors.get(part, 0.0)
        return tuple(sorted([self._numbers.setdefault(each, len(self._numbers)) for each in features])), prior
