"""The joins that lead, along foreign keys, from the sources of a SELECT to another table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from denota.languages.sql.tokens.outline import Source
from denota.languages.sql.tokens.words import spell
from denota.worlds.schema import Schema, Table

_MOST_JOINS = 3
_MOST_ROUTES = 8


class Step(NamedTuple):
    table: str
    pairs: tuple[tuple[str, str], ...]  # Each column of the table before, with the one here that it equals.


class Route(NamedTuple):
    origin: Source
    steps: tuple[Step, ...]

    def joins(self, taken: set[str], alias: str = "") -> list[tuple[str, str]]:
        """Each table as it stands after JOIN, with what follows ON. `alias` is for the last."""
        written, before, taken = [], self.origin.alias, taken | {alias.lower()}
        for step in self.steps:
            name = alias if alias and step is self.steps[-1] else unused_name(step.table, taken)
            taken.add(name.lower())
            equal = (
                f"{spell(before)}.{spell(one)} = {spell(name)}.{spell(other)}" for one, other in step.pairs
            )
            renaming = "" if name.lower() == step.table.lower() else f" AS {spell(name)}"
            written.append((spell(step.table) + renaming, " AND ".join(equal)))
            before = name
        return written


def unused_name(name: str, taken: set[str]) -> str:
    numbered = (f"{name}_{number}" if number > 1 else name for number in count(1))
    return next(one for one in numbered if one.lower() not in taken)


class Keys:
    def __init__(self, schema: Schema) -> None:
        self._steps: dict[str, list[Step]] = defaultdict(list)
        self._targets: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
        for key in schema.foreign_keys:
            self._steps[key.table].append(
                Step(key.target, tuple(zip(key.columns, key.target_columns, strict=True)))
            )
            self._steps[key.target].append(
                Step(key.table, tuple(zip(key.target_columns, key.columns, strict=True)))
            )
            for own, theirs in zip(key.columns, key.target_columns, strict=True):
                self._targets[key.table, own.lower()].add((key.target, theirs.lower()))
                self._targets[key.target, theirs.lower()].add((key.target, theirs.lower()))

    def routes(self, sources: Sequence[Source], goals: Sequence[Table]) -> list[Route]:
        """The shortest ways to any of `goals`."""
        routes = [Route(source, ()) for source in sources if source.table]
        seen = {source.table.name for source in sources if source.table}
        wanted = {goal.name for goal in goals}
        for _ in range(_MOST_JOINS):
            routes = [longer for route in routes for longer in self._longer(route)]
            if arrived := [route for route in routes if route.steps[-1].table in wanted]:
                return arrived[:_MOST_ROUTES]
            routes = list({one.steps[-1]: one for one in routes if one.steps[-1].table not in seen}.values())
            seen.update(route.steps[-1].table for route in routes)
        return []

    def clash(self, one: tuple[str, str], other: tuple[str, str]) -> bool:
        """Whether two columns, each given with its table, are keys to different things."""
        first, second = self._identified(one), self._identified(other)
        return bool(first and second) and first.isdisjoint(second)

    def _identified(self, column: tuple[str, str]) -> set[tuple[str, str]]:
        found = set(self._targets.get(column, ()))
        while not found >= (further := {target for one in found for target in self._targets[one]}):
            found |= further
        return found

    def _longer(self, route: Route) -> Iterator[Route]:
        assert route.origin.table
        for step in self._steps.get(route.steps[-1].table if route.steps else route.origin.table.name, ()):
            yield Route(route.origin, (*route.steps, step))
