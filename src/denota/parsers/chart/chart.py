"""What every written grammar offers, and what can be asked of the chart of a sentence."""

import math
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from operator import itemgetter
from typing import Any

from denota.core.example import Parse
from denota.core.term import Term, eta_reduce
from denota.languages.logic import scope
from denota.parsers.chart import failure, semirings
from denota.parsers.chart.derivation import Derivation
from denota.parsers.chart.forest import Node, bottom_up, root_node
from denota.parsers.chart.meanings import distribute, show
from denota.parsers.chart.ranking import Ranking
from denota.parsers.chart.semirings import Semiring, Value
from denota.parsers.chart.vocabulary import Vocabulary

Meaning = Term | str


class ChartGrammar(ABC):
    """A written grammar. A kind of grammar says how to fill a forest, and inherits the rest."""

    def __init__(self, words: Iterable[str]) -> None:
        self.vocabulary = Vocabulary(words)

    def parse(self, sentence: str | Sequence[str]) -> "Chart":
        """The chart of a sentence, given as text or as a list of words."""
        words = self.vocabulary.split(sentence)
        known = self.vocabulary.words.issuperset(words)
        return Chart(self, words, self.forest(words) if known else root_node(len(words), ()))

    def parses(self, utterance: str, world: Any = None, top: int = 20) -> Iterator[Parse[Meaning]]:
        """The best readings, in the form that every Denota parser gives."""
        return (Parse(each.meaning, each.score) for each in islice(self.parse(utterance).readings(), top))

    @abstractmethod
    def forest(self, words: Sequence[str]) -> Node:
        """The root above all the parses of `words`."""

    @abstractmethod
    def attempt(self, words: Sequence[str]) -> failure.Attempt:
        """All that can be built from `words`, which do not parse."""

    def underspecified(self, composed: Any) -> Meaning:
        """The meaning of a whole sentence, from what its rules composed. Scope is still open."""
        return distribute(composed) if isinstance(composed, Term) else composed

    def scopings(self, composed: Any) -> Iterable[Meaning]:
        """Each way to settle the scope of the quantifiers in what the rules composed."""
        meaning = self.underspecified(composed)
        return scope.readings(meaning) if isinstance(meaning, Term) else [meaning]


@dataclass(frozen=True)
class Reading:
    """One meaning of a sentence, with its best derivation and the logarithm of that one's weight."""

    meaning: Meaning
    score: float
    derivation: Derivation = field(compare=False)

    def __str__(self) -> str:
        return show(self.meaning)

    def __repr__(self) -> str:
        return f"<Reading {self}>"

    def _repr_svg_(self) -> str:
        return self.derivation.svg()


class Chart:
    """All the parses of one sentence, packed. It is false if there are none."""

    def __init__(self, grammar: ChartGrammar, words: Sequence[str], root: Node) -> None:
        self.grammar, self.words = grammar, words
        self.nodes = bottom_up(root)

    def __bool__(self) -> bool:
        return bool(self.nodes[-1].edges)

    def __repr__(self) -> str:
        return f"<Chart of {' '.join(self.words)!r}: {self.count():,} derivation(s)>"

    def readings(self, scoped: bool = True) -> Iterator[Reading]:
        """Each meaning once, best first and lazily. With `scoped=False`, scope is left underspecified."""
        grammar, seen = self.grammar, set()
        for derivation in Ranking(self.nodes, self.words, distinct=True):
            composed = derivation.meaning
            for meaning in grammar.scopings(composed) if scoped else [grammar.underspecified(composed)]:
                if (key := _identity(meaning)) not in seen:
                    seen.add(key)
                    yield Reading(meaning, derivation.score, derivation)

    def best(self) -> Reading:
        """The first reading. Raises `NoParseError`, which says why, if there is none."""
        for reading in self.readings():
            return reading
        raise failure.NoParseError(self.explain())

    def derivations(self) -> Iterator[Derivation]:
        """Every derivation, best first and lazily, even if it repeats a meaning."""
        return iter(Ranking(self.nodes, self.words, distinct=False))

    def count(self) -> int:
        """How many derivations there are. None of them is built."""
        return self.fold(semirings.COUNT)

    def log_weight(self) -> float:
        """The logarithm of the total weight of all derivations: in a PCFG, of the sentence's probability."""
        return self.fold(semirings.TOTAL)

    def marginals(self) -> dict[tuple[int, int, str], float]:
        """For each start, end and category, the share of the total weight that goes through it."""
        shares: dict[tuple[int, int, str], float] = defaultdict(float)
        for node, edges in semirings.edge_marginals(self.nodes).items():
            if node.is_constituent:
                shares[node.start, node.end, str(node.category)] += sum(edges)
        return dict(sorted(shares.items()))

    def probabilities(self) -> dict[Meaning, float]:
        """Each underspecified meaning's share of the total weight, largest first. This builds them all."""
        total = self.log_weight()
        first: dict[Meaning, Meaning] = {}
        shares: dict[Meaning, float] = defaultdict(float)
        for composed, score in self.fold_by(semirings.MEANINGS, key=itemgetter(0)):
            meaning = self.grammar.underspecified(composed)
            shares[first.setdefault(_identity(meaning), meaning)] += math.exp(score - total)
        return dict(sorted(shares.items(), key=itemgetter(1), reverse=True))

    def fold(self, semiring: Semiring[Value]) -> Value:
        """The value of the whole sentence in any semiring."""
        return semirings.inside(self.nodes, semiring)[self.nodes[-1]]

    def fold_by(self, semiring: Semiring[Value], key: Callable[[Value], Hashable]) -> list[Value]:
        """As `fold`, but at every node only values with the same `key` are merged."""
        return self.fold(semirings.split_by(semiring, key))

    def explain(self) -> str:
        """Why the sentence does not parse. Empty if it does."""
        if self:
            return ""
        if not self.words:
            return "The sentence has no words."
        known = self.grammar.vocabulary.words
        if not known:
            return "The grammar has no words. Put each in quotes, like this: NP -> 'Ann'"
        if unknown := [word for word in self.words if word not in known]:
            return failure.explain_unknown(unknown, known)
        return failure.explain(self.words, self.grammar.attempt(self.words))

    def _repr_svg_(self) -> str | None:
        return self.best().derivation.svg() if self else None


def _identity(meaning: Meaning) -> Meaning:
    return eta_reduce(meaning) if isinstance(meaning, Term) else meaning
