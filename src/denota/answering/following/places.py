"""The columns that a query could be made to reach, and how far off each one is."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from denota.linking.words import STOP_WORDS, split_name, stem
from denota.worlds.schema import Column, Schema, Table

TO_MANY = 10  # The cost of a step that leads to several rows. One along a key costs 1.

_LONGEST_PATH = 4
_MOST_PATHS = 4  # To one table.


class Hop(NamedTuple):
    own: tuple[str, ...]  # These columns of the table before equal `theirs` of this one.
    table: Table
    theirs: tuple[str, ...]
    to_many: bool


class Place(NamedTuple):
    cost: float
    alias: str  # Of the query's table at which the path starts.
    path: tuple[Hop, ...]
    table: Table
    column: Column

    @property
    def repeats(self) -> bool:
        return any(hop.to_many for hop in self.path)

    @property
    def words(self) -> set[str]:
        """Those of the column, of its table, and of the tables and keys on the way."""
        names = (name for hop in self.path for name in (hop.table.name, *hop.own))
        return stems(*names) | own_words(self.table) | own_words(self.column)

    def __str__(self) -> str:
        key = f" (through {self.path[0].own[0]})" if self.path and not self.path[0].to_many else ""
        return f"{self.table.name}.{self.column.name}{key}"


def find_places(starts: Mapping[str, tuple[float, Table]], schema: Schema) -> Iterator[Place]:
    """By every shortest path from the query's tables, which are given under their aliases with a cost."""
    hops: dict[str, list[Hop]] = defaultdict(list)
    for key in schema.foreign_keys:
        if (holder := schema.table(key.table)) and (target := schema.table(key.target)):
            hops[key.table].append(Hop(key.columns, target, key.target_columns, False))
            if len(key.columns) == 1:
                hops[key.target].append(Hop(key.target_columns, holder, key.columns, True))
    turn, costs = count(), defaultdict[str, list[float]](list)
    waiting: list[tuple[float, int, str, tuple[Hop, ...], Table]]
    waiting = sorted((cost, next(turn), alias, (), table) for alias, (cost, table) in starts.items())
    present = {table.name for _, table in starts.values()}
    while waiting:
        cost, _, alias, path, table = heapq.heappop(waiting)
        known = costs[table.name]
        if path and known and (cost > known[0] or len(known) == _MOST_PATHS):
            continue
        known.append(cost)
        yield from (Place(cost, alias, path, table, column) for column in table.columns)
        for hop in hops[table.name] if len(path) < _LONGEST_PATH else ():
            if hop.table.name not in present:
                further = cost + (TO_MANY if hop.to_many else 1)
                heapq.heappush(waiting, (further, next(turn), alias, (*path, hop), hop.table))


def stems(*names: str) -> set[str]:
    return {stem(word) for name in names if name for word in split_name(name) if word not in STOP_WORDS}


def own_words(item: Table | Column) -> set[str]:
    return stems(item.name, *item.synonyms)


def is_called(item: Table | Column, words: set[str]) -> bool:
    return any(stems(name) == words for name in (item.name, *item.synonyms))
