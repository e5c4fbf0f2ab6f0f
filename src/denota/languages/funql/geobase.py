"""GeoQuery's database as things, with the relations and measures that FunQL asks about."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from denota.core.errors import SourceError
from denota.worlds.facts import Facts

# GeoQuery's own bounds for "major", in people and kilometres. It has none for lakes.
MAJOR_CITY, MAJOR_RIVER, MAJOR_LAKE = 150_000, 750, 750


@dataclass(frozen=True)
class Thing:
    name: str


class Country(Thing): ...


class State(Thing): ...


class River(Thing): ...


class Place(Thing): ...


class Mountain(Place): ...


class Lake(Place): ...


@dataclass(frozen=True)
class City(Thing):
    state: str  # Its abbreviation.


USA = Country("usa")


class Geobase:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.things: dict[Thing, None] = {USA: None}
        self.abbreviations: dict[str, str] = {}
        # Each relation has two directions: `loc_1` leads from a city to its state, and `loc_2` back.
        self.related: dict[str, dict[Thing, set[Thing]]] = defaultdict(lambda: defaultdict(set))
        self.measures: dict[str, dict[Thing, float]] = defaultdict(dict)
        if not self._rows("state", 10):
            raise SourceError("FunQL needs GeoQuery's geobase.pl, whose state facts have ten places.")
        self._read_settlements()
        self._read_nature()
        self._complete()
        self.named: dict[str, list[Thing]] = defaultdict(list)
        for thing in self.things:
            self.named[thing.name].append(thing)

    def _rows(self, name: str, places: int) -> Sequence[Any]:
        relation = self.facts.relation(name, places)
        return relation.facts if relation else ()

    def _relate(self, relation: str, one: Thing, other: Thing) -> None:
        self.related[f"{relation}_1"][one].add(other)
        self.related[f"{relation}_2"][other].add(one)

    def _add(self, thing: Thing, states: Sequence[str], **measures: float) -> None:
        self.things[thing] = None
        for region in (USA, *map(State, states)):
            self._relate("loc", thing, region)
            if isinstance(thing, River):
                self._relate("traverse", thing, region)
        for name, value in measures.items():
            self.measures[name].setdefault(thing, value)

    def _read_settlements(self) -> None:
        for name, short, capital, population, area, *_ in self._rows("state", 10):
            self.abbreviations[short] = name
            self._add(State(name), (), population=population, area=area, size=area)
            self._add(City(capital, short), [name])
            self._relate("capital", State(name), City(capital, short))
        for state, short, name, population in self._rows("city", 4):
            self._add(City(name, short), [state], population=population, size=population)
        for state, _, neighbours in self._rows("border", 3):
            for neighbour in neighbours:
                self._relate("next_to", State(state), State(neighbour))

    def _read_nature(self) -> None:
        for name, length, states in self._rows("river", 3):
            self._add(River(name), states, len=length, size=length)
            for way in ("next_to_1", "next_to_2"):  # The facts do not say which states only lie along it.
                self.related[way][River(name)].update(map(State, states))
        for state, _, high, top, low, bottom in self._rows("highlow", 6):
            for relation, name, elevation in (("high_point", high, top), ("low_point", low, bottom)):
                self._add(Place(name), [state], elevation=elevation, size=elevation)
                self._relate(relation, State(state), Place(name))
        for state, _, name, elevation in self._rows("mountain", 4):
            self._add(Mountain(name), [state], elevation=elevation, size=elevation)
        for name, area, states in self._rows("lake", 3):
            self._add(Lake(name), states, area=area, size=area)

    def _complete(self) -> None:
        """The file has nothing on the country, whose figures follow from those of the states."""
        population, area, elevation = (self.measures[name] for name in ("population", "area", "elevation"))
        states = [thing for thing in self.things if isinstance(thing, State)]
        population[USA], area[USA] = (sum(measure[one] for one in states) for measure in (population, area))
        self.measures["size"][USA] = area[USA]
        self.measures["density"] = {one: population[one] / area[one] for one in (USA, *states) if area[one]}
        for relation, best in (("high_point", max), ("low_point", min)):
            if points := list(self.related[f"{relation}_2"]):
                self._relate(relation, USA, best(points, key=elevation.__getitem__))
