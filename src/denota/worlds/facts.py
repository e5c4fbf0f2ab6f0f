"""A world of facts: which things there are, what they are called, and which relations hold among them.

What is not stated is false. A function is a relation whose last place holds its value, so
`capital(texas) = austin` and `capital(texas,austin)` are one fact. A relation is fetched when it is
first used and indexed on the places that a question fills, so a large database costs only what is asked.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, Self

Value = Hashable
Fact = tuple[Value, ...]
RelationName = tuple[str, int | None]  # With its number of places, or None if it is empty and has any.


@dataclass(frozen=True, eq=False, slots=True)
class Entity:
    """A row of a table. It differs from every other row, even from one of the same name."""

    table: str
    name: Value

    def __str__(self) -> str:
        return str(self.name)


def loosely(name: str) -> str:
    """The key under which `new_mexico`, `NewMexico` and `New Mexico` are one name."""
    return re.sub(r"[\s_.'’-]+", "", name).casefold()


class Relation:
    def __init__(self, fetch: Callable[[], Iterable[Fact]]) -> None:
        self._fetch = fetch
        self._indexes: dict[tuple[int, ...], dict[Fact, list[Fact]]] = {}

    @cached_property
    def facts(self) -> Sequence[Fact]:
        return list(dict.fromkeys(self._fetch()))

    def stated(self) -> Iterable[Fact]:
        """With each fact as often as it was given."""
        return self._fetch()

    def matching(self, places: tuple[int, ...], values: Fact) -> Sequence[Fact]:
        """The facts that hold `values` at `places`."""
        if not places:
            return self.facts
        if places not in self._indexes:
            index = defaultdict(list)
            for fact in self.facts:
                index[tuple([fact[place] for place in places])].append(fact)
            self._indexes[places] = index
        return self._indexes[places].get(values, ())


class Facts:
    """Relations by name and number of places. `names` gives things names other than their own."""

    def __init__(
        self,
        relations: Mapping[RelationName, Relation],
        names: Mapping[str, Value] | None = None,
        others: Iterable[Value] = (),
    ) -> None:
        self.relations = relations
        self.names = names or {}
        self._others = tuple(others)  # Things that are in no relation and have no name.
        self._loose_relations = {(loosely(name), size): each for (name, size), each in relations.items()}

    @classmethod
    def of(
        cls,
        facts: Mapping[str, Iterable[Fact]],
        names: Mapping[str, Value] | None = None,
        others: Iterable[Value] = (),
    ) -> Self:
        """A world given in full, as in `Facts.of({"borders": [("texas", "oklahoma")]})`."""
        grouped: dict[RelationName, list[Fact]] = defaultdict(list)
        for name, rows in facts.items():
            grouped[name, None] = []
            for row in rows:
                grouped.pop((name, None), None)
                grouped[name, len(row)].append(tuple(row))
        return cls({name: Relation(rows.copy) for name, rows in grouped.items()}, names, others)

    def relation(self, name: str, places: int) -> Relation | None:
        exact = self.relations.get((name, places)) or self.relations.get((name, None))
        return exact or self._loose_relations.get((loosely(name), places))

    def members(self, kind: str) -> list[Any]:
        """The things of a class: each x with `kind(x)`."""
        return self._other_end(kind, 1, (), ())

    def values(self, relation: str, subject: Value) -> list[Any]:
        """Each y with `relation(subject,y)`."""
        return self._other_end(relation, 2, (0,), (subject,))

    def subjects(self, relation: str, value: Value) -> list[Any]:
        """Each x with `relation(x,value)`."""
        return self._other_end(relation, 2, (1,), (value,))

    def _other_end(self, name: str, size: int, places: tuple[int, ...], values: Fact) -> list[Any]:
        relation = self.relation(name, size)
        return [fact[places == (0,)] for fact in relation.matching(places, values)] if relation else []

    @cached_property
    def domain(self) -> Sequence[Value]:
        """Everything that a variable ranges over."""
        values = (chain.from_iterable(relation.facts) for relation in self.relations.values())
        return list(dict.fromkeys(chain(self._others, self.names.values(), *values)))

    def named(self, name: str) -> Sequence[Value]:
        """The things that `name` may stand for. Exact spellings hide looser ones."""
        if name in self.names:
            return [self.names[name]]
        found = self._by_name.get(loosely(name), ())
        return [value for value in found if str(value) == name] or found

    @cached_property
    def _by_name(self) -> dict[str, list[Value]]:
        return index_by_name(self.domain)

    def close(self) -> None:
        """Let go of whatever the facts are fetched from."""


def index_by_name(values: Iterable[Value]) -> dict[str, list[Value]]:
    """Texts and entities under their loose names. An entity is also under `table:name`."""
    index: dict[str, list[Value]] = defaultdict(list)
    for value in values:
        if isinstance(value, str | Entity):
            index[loosely(str(value))].append(value)
        if isinstance(value, Entity):
            index[loosely(f"{value.table}:{value}")].append(value)
    return index
