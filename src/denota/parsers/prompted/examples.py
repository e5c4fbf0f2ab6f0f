"""Which few examples to show a model.

The most useful ones have the structure of the wanted program, which is not known yet. But questions that
are put alike have like programs, whatever they are about. So words that few worlds use are masked, and the
nearest examples by what is left say which structures to expect (the masking is from Gao et al., 2023). Of
these, each next one is taken for its likeness and for the expected structure that those before it lack
(Levy, Bogin and Berant, 2023).
"""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from denota.core.errors import DenotaError
from denota.core.example import Example
from denota.linking.words import split_words, stem
from denota.parsers.prompted.task import Task

_NEIGHBOURS = 40
_COMMON = 0.15  # The share of the worlds that must use a word for it to be about none of them.
_MASK = "_"
_LONGEST = 2_000  # Characters. A longer example would crowd out the schema.

# What counts besides likeness, which is from 0 to 1.
_STRUCTURE, _SUITABILITY, _LENGTH = 1.0, 0.25, 0.0005
_COVERED = 0.5  # What is left of a structure's worth each time that it is shown.


class _Neighbour(NamedTuple):
    example: Example
    merit: float
    structures: frozenset[str]


class ExamplePool:
    def __init__(self, examples: Iterable[Example]) -> None:
        usable = (e for e in examples if e.program and len(e.utterance) + len(e.program) <= _LONGEST)
        self._examples = list(usable)

    def __len__(self) -> int:
        return len(self._examples)

    def choose(self, task: Task, count: int) -> list[Example]:
        """At most `count` with different programs, the most useful first."""
        near = self._neighbours(task) if count and self._examples else []
        total = sum(neighbour.merit**3 for neighbour in near) or 1
        expected: dict[str, float] = defaultdict(float)
        for neighbour in near:
            for structure in neighbour.structures:
                expected[structure] += neighbour.merit**3 / total
        size, worth = sum(expected.values()), dict(expected)

        def gain(neighbour: _Neighbour) -> float:
            shared = math.fsum(worth[structure] for structure in neighbour.structures)
            overlap = 2 * shared / (size + len(neighbour.structures) or 1)
            return neighbour.merit + _STRUCTURE * overlap - _LENGTH * len(neighbour.example.program or "")

        chosen: list[Example] = []
        while near and len(chosen) < count:
            best = max(near, key=gain)
            chosen.append(best.example)
            worth |= {structure: worth[structure] * _COVERED for structure in best.structures}
            near = [other for other in near if other.example.program != best.example.program]
        return chosen

    def _neighbours(self, task: Task) -> list[_Neighbour]:
        words = _stems(task.utterance)
        by_form, by_topic = self._by_form.likeness(self._form(words)), self._by_topic.likeness(words)
        nearest = heapq.nlargest(_NEIGHBOURS, by_form, key=by_form.__getitem__)
        nearest += heapq.nlargest(_NEIGHBOURS // 4, by_topic, key=by_topic.__getitem__)
        found = []
        for at in dict.fromkeys(nearest or range(min(len(self), _NEIGHBOURS))):
            try:
                program = task.read_example(self._examples[at])
            except DenotaError:  # It would teach the model a mistake.
                continue
            merit = by_form.get(at, 0) + _SUITABILITY * task.suitability(program)
            merit += by_topic.get(at, 0) if task.shares_world(program) else 0
            found.append(_Neighbour(self._examples[at], merit, _structures(program, self._examples[at])))
        return found

    def _form(self, words: Sequence[str]) -> list[str]:
        masked = [word if word in self._common else _MASK for word in words]
        marks = ["^", *(word for word, _ in groupby(masked)), "$"]
        return [*marks, *map(" ".join, pairwise(marks))]

    @cached_property
    def _words(self) -> list[list[str]]:
        return [_stems(example.utterance) for example in self._examples]

    @cached_property
    def _common(self) -> set[str]:
        used: dict[str | None, set[str]] = defaultdict(set)
        for example, words in zip(self._examples, self._words, strict=True):
            used[example.world].update(words)
        counts = Counter(word for words in used.values() for word in words)
        return {word for word, worlds in counts.items() if worlds >= _COMMON * len(used)}

    @cached_property
    def _by_form(self) -> "_Index":
        return _Index([self._form(words) for words in self._words])

    @cached_property
    def _by_topic(self) -> "_Index":
        return _Index(self._words)


class _Index:
    """Sets of terms, compared by their cosine with rare terms counting for more."""

    def __init__(self, items: Sequence[Sequence[str]]) -> None:
        self._holders: dict[str, list[int]] = defaultdict(list)
        for at, terms in enumerate(items):
            for term in dict.fromkeys(terms):
                self._holders[term].append(at)
        self._weights = {term: math.log(1 + len(items) / len(ats)) for term, ats in self._holders.items()}
        self._lengths = list(map(self._length, items))

    def likeness(self, terms: Sequence[str]) -> dict[int, float]:
        shared: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(terms):
            for at in self._holders.get(term, ()):
                shared[at] += self._weights[term]
        length = self._length(terms)
        return {at: weight / (length * self._lengths[at]) for at, weight in shared.items()}

    def _length(self, terms: Sequence[str]) -> float:
        return math.sqrt(math.fsum(self._weights.get(term, 0) for term in set(terms)))


def _stems(text: str) -> list[str]:
    words = (word.text for word in split_words(text) if word.text[0].isalnum())
    return ["0" if word[0].isdigit() else stem(word) for word in words]


def _structures(program: Any, example: Example) -> frozenset[str]:
    from denota.data.sampling.structure import compounds, program_tree

    try:
        return frozenset(compounds(program_tree(program)))
    except DenotaError:  # A language without trees still has pairs of tokens.
        return frozenset(map(" ".join, pairwise(word.text for word in split_words(example.program or ""))))
