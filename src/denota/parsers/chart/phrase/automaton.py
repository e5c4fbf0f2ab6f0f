"""All the productions of a grammar, read from left to right at once.

Hundreds of productions may begin `NP PP`. A `State` stands for all that have matched the same children so
far, so the chart holds one node for the lot. States are made on first use and kept, and so are their
transitions: two categories are unified once, not once in each place of each sentence.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from denota.parsers.chart.phrase.features import Bindings, Mismatch, resolver, unify
from denota.parsers.chart.phrase.productions import Category, Production

# A production with its parent and the children still to come, as those before them have left them.
Item = tuple[Production, Category, tuple[Category, ...]]


class Label:
    """A category that has been built. There is one label for each, so labels compare by identity."""

    __slots__ = ("category", "name")

    def __init__(self, category: Category) -> None:
        self.category, self.name = category, category.name


class State:
    __slots__ = ("finished", "parents", "transitions", "waiting")
    category = None  # Its nodes are scaffolding.

    def __init__(self) -> None:
        self.waiting: dict[str, list[Item]] = defaultdict(list)  # By the name of the next child.
        self.finished: list[tuple[Production, Label]] = []
        self.parents: set[str] = set()
        self.transitions: dict[Label, State | None] = {}


class Automaton:
    def __init__(self, productions: Iterable[Production]) -> None:
        self._labels: dict[Category, Label] = {}
        self._states: dict[tuple[Item, ...], State] = {}
        self.start = self._state(tuple((each, each.parent, each.children) for each in productions))

    def __len__(self) -> int:
        return len(self._states)

    def label(self, category: Category) -> Label:
        if category.features:
            category = Category(category.name, resolver({}, "?0")(category.features))
        return self._labels.get(category) or self._labels.setdefault(category, Label(category))

    def advance(self, state: State, label: Label) -> State | None:
        """The state after one more child, or None if it suits no production."""
        if label not in state.transitions:
            items = tuple(self._advanced(state, label))
            state.transitions[label] = self._state(items) if items else None
        return state.transitions[label]

    def _advanced(self, state: State, label: Label) -> Iterator[Item]:
        for production, parent, coming in state.waiting.get(label.name, ()):
            bindings: Bindings = {}
            if mismatch(coming[0], label.category, bindings):
                continue
            rest = [parent, *coming[1:]]
            if bindings:
                resolve = resolver(bindings, "?")
                rest = [Category(name, resolve(features)) for name, features in rest]
            yield production, rest[0], tuple(rest[1:])

    def _state(self, items: tuple[Item, ...]) -> State:
        if known := self._states.get(items):
            return known
        state = State()
        for item in items:
            production, parent, coming = item
            state.parents.add(parent.name)
            if coming:
                state.waiting[coming[0].name].append(item)
            else:
                state.finished.append((production, self.label(parent)))
        return self._states.setdefault(items, state)


def mismatch(wanted: Category, found: Category, bindings: Bindings) -> Mismatch | None:
    return unify(wanted.features, found.features, bindings) if wanted.features and found.features else None
