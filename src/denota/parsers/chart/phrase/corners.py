"""What can begin what: the left corners of a grammar, by name alone.

Working bottom-up, a large grammar builds mostly phrases that no parse can use. Two cheap tests avoid
them. A rule waits only for a child that the next word can begin, and a phrase is built only where it can
begin something that a rule is waiting for.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set

from denota.parsers.chart.phrase.productions import Production


class LeftCorners:
    def __init__(self, productions: Sequence[Production]) -> None:
        self.nullable = _nullable(productions)
        self._below: dict[str, set[str]] = defaultdict(set)
        self._above: dict[str, set[str]] = defaultdict(set)
        for production in productions:
            for child in production.children:
                self._below[production.parent.name].add(child.name)
                self._above[child.name].add(production.parent.name)
                if child.name not in self.nullable:
                    break
        self._begun_by: dict[str, Set[str]] = {}

    def begun_by(self, word: str) -> Set[str]:
        """The names of the phrases that can come next if `word` does, empty phrases included."""
        if word not in self._begun_by:
            self._begun_by[word] = _closure([word], self._above) | self.nullable
        return self._begun_by[word]

    def beginning(self, wanted: Iterable[str], possible: Set[str]) -> Set[str]:
        """Those of `possible` that are `wanted` or can begin something that is."""
        return _closure(wanted, self._below, possible)


def _closure(names: Iterable[str], links: Mapping[str, set[str]], within: Set[str] | None = None) -> set[str]:
    found = set(names)
    pending = list(found)
    while pending:
        linked = links.get(pending.pop(), found)
        if new := (linked if within is None else linked & within) - found:
            found |= new
            pending += new
    return found


def _nullable(productions: Sequence[Production]) -> set[str]:
    """The names of the phrases that can be empty."""
    found: set[str] = set()
    while new := {
        each.parent.name
        for each in productions
        if each.parent.name not in found and all(child.name in found for child in each.children)
    }:
        found |= new
    return found
