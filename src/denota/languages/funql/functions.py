"""FunQL's functions. Each takes and gives a set, and passes over the things that it does not apply to.

`most(state(loc_1(river(all))))` needs more than a set of states: it counts the rivers that led to each. So a
set remembers where the last relation came from, and the filters after that relation keep it.
"""

# mypy: disable-error-code="valid-type"
# The tables below pass generic types as values.

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from collections.abc import Set as Some
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from denota.languages.functions import Functions, Name
from denota.languages.functions.declarations import Function, Held
from denota.languages.functions.notation import Notation
from denota.languages.functions.programs import Written
from denota.languages.funql.geobase import (
    MAJOR_CITY,
    MAJOR_LAKE,
    MAJOR_RIVER,
    City,
    Country,
    Geobase,
    Lake,
    Mountain,
    Place,
    River,
    State,
    Thing,
)

T = TypeVar("T", bound=Thing)
Located = TypeVar("Located", State, City, River, Place)
Region = TypeVar("Region", State, Country)
Settled = TypeVar("Settled", State, City, Country)
Wide = TypeVar("Wide", State, City, Country, Place)
Kind = TypeVar("Kind", State, City, River, Place, Country)


class Things(Generic[T], dict[Thing, Some[Thing]]):
    """Each with the things that it was reached from."""


class Measures(Generic[T], dict[Thing, float]): ...


class Everything(dict[Thing, Some[Thing]]): ...


@dataclass
class Total:
    value: float


class Answer(list[str | float]): ...


class _Named(Name):
    kind: type[Thing]

    @classmethod
    def held(cls, world: Geobase) -> Held:
        return [thing.name for thing in world.things if isinstance(thing, cls.kind)]


class CountryName(_Named):
    kind = Country


class StateName(_Named):
    kind = State


class CityName(_Named):
    kind = City


class RiverName(_Named):
    kind = River


class PlaceName(_Named):
    kind = Place


class Abbreviation(Name):
    @classmethod
    def held(cls, world: Geobase) -> Held:
        return {short: [state] for short, state in world.abbreviations.items()}


class _Spaced(Notation):
    """As the corpus writes it: `cityid ( 'austin', _ )`. Any spacing is read."""

    def value(self, written: Written) -> str:
        return "_" if written is None else repr(written)

    def call(self, function: Function, arguments: Sequence[str | None]) -> str:
        between = ", " if function.name == "cityid" else " , "
        return f"{function.name} ( {between.join(map(str, arguments))} )" if arguments else function.name


funql = Functions("funql", root=Answer, world=Geobase, notation=_Spaced())


def _alone(things: Iterable[Thing]) -> Things[Any]:
    return Things(dict.fromkeys(things, frozenset[Thing]()))


def _keeping(things: Mapping[Thing, Some[Thing]], test: Callable[[Thing], object]) -> Things[Any]:
    return Things({thing: sources for thing, sources in things.items() if test(thing)})


def _best(values: Mapping[Thing, float], choose: Callable[..., Any]) -> Things[Any]:
    best = choose(values.values(), default=None)
    return _alone(thing for thing, value in values.items() if value == best)


def _measured(geo: Geobase, measure: str, things: Iterable[Thing]) -> Measures[Any]:
    known = geo.measures[measure]
    return Measures({thing: known[thing] for thing in things if thing in known})


def _declare(name: str, takes: Any, gives: Any, run: Callable[[Geobase, Any], Any]) -> None:
    """Most functions come in families that differ only in a name, two types and a table."""

    def function(geo: Geobase, of: Any) -> Any:
        return run(geo, of)

    function.__annotations__ |= {"of": takes, "return": gives}
    funql.function(name=name)(function)


def _name(name: str, names: type[_Named], gives: Any) -> None:
    _declare(
        name,
        names,
        gives,
        lambda geo, of: _keeping(_alone(geo.named[of]), lambda one: isinstance(one, names.kind)),
    )


def _filter(name: str, takes: Any, gives: Any, test: Callable[[Geobase, Thing], object]) -> None:
    _declare(name, takes | Everything, gives, lambda geo, of: _keeping(of, lambda thing: test(geo, thing)))


def _relation(name: str, takes: Any, gives: Any) -> None:
    def follow(geo: Geobase, things: Iterable[Thing]) -> Things[Any]:
        found: dict[Thing, set[Thing]] = {}
        for thing in things:
            for other in geo.related[name].get(thing, ()):
                found.setdefault(other, set()).add(thing)
        return Things(found)

    _declare(name, takes, gives, follow)


def _measure(name: str, of_kind: Any) -> None:
    measure, takes, gives = name.removesuffix("_1"), Things[of_kind], Measures[of_kind]
    _declare(name, takes, gives, lambda geo, of: _measured(geo, measure, of))


def _superlatives(greatest: str, least: str, measure: str, things: Any) -> None:
    _declare(greatest, things, things, lambda geo, of: _best(_measured(geo, measure, of), max))
    _declare(least, things, things, lambda geo, of: _best(_measured(geo, measure, of), min))


def _comparative(name: str, measure: str, things: Any, beats: Callable[[float, float], bool]) -> None:
    def compare(geo: Geobase, given: Iterable[Thing]) -> Things[Any]:
        rivals, known = _measured(geo, measure, given), geo.measures[measure]
        beaten = {thing: {one for one in rivals if beats(known[thing], rivals[one])} for thing in known}
        return _keeping(beaten, beaten.get)

    _declare(name, things, things, compare)


def _is_major(geo: Geobase, thing: Thing) -> bool:
    bounds: dict[type, int] = {City: MAJOR_CITY, River: MAJOR_RIVER, Lake: MAJOR_LAKE}
    return type(thing) in bounds and geo.measures["size"].get(thing, 0) > bounds[type(thing)]


@funql.function
def answer(of: Things[Thing] | Measures[Thing] | Total) -> Answer:
    if isinstance(of, Things):
        return Answer(sorted({thing.name for thing in of}))
    return Answer(sorted(set(of.values())) if isinstance(of, Measures) else [of.value])


@funql.function(name="all")
def everything(geo: Geobase) -> Everything:
    return Everything(_alone(geo.things))


@funql.function
def cityid(geo: Geobase, name: CityName, state: Abbreviation | None) -> Things[City]:
    """The state is _ where the question names none."""
    return _alone(one for one in geo.named[name] if isinstance(one, City) and state in (None, one.state))


_name("stateid", StateName, Things[State])
_name("riverid", RiverName, Things[River])
_name("placeid", PlaceName, Things[Place])
_name("countryid", CountryName, Things[Country])

_filter("state", Things[State], Things[State], lambda geo, thing: type(thing) is State)
_filter("city", Things[City], Things[City], lambda geo, thing: type(thing) is City)
_filter("river", Things[River], Things[River], lambda geo, thing: type(thing) is River)
_filter("place", Things[Place], Things[Place], lambda geo, thing: type(thing) is Place)
_filter("mountain", Things[Place], Things[Place], lambda geo, thing: type(thing) is Mountain)
_filter("lake", Things[Place], Things[Place], lambda geo, thing: type(thing) is Lake)
_filter("capital", Things[City | Place], Things[City], lambda geo, thing: thing in geo.related["capital_2"])
_declare("major", Things[Kind], Things[Kind], lambda geo, of: _keeping(of, lambda one: _is_major(geo, one)))

_relation("loc_1", Things[Thing], Things[Region])
_relation("loc_2", Things[State | Country | City], Things[Located])
_relation("next_to_1", Things[State | River], Things[State])
_relation("next_to_2", Things[State | River], Things[State])
_relation("traverse_1", Things[River], Things[State])
_relation("traverse_2", Things[State | Country | City], Things[River])
_relation("capital_1", Things[State], Things[City])
_relation("capital_2", Things[City], Things[State])
_relation("high_point_1", Things[State | Country], Things[Place])
_relation("high_point_2", Things[Place], Things[State])
_relation("low_point_1", Things[State | Country], Things[Place])
_relation("low_point_2", Things[Place], Things[State])

_measure("population_1", Settled)
_measure("density_1", Settled)
_measure("area_1", Wide)
_measure("elevation_1", Place)
_measure("len", River)
_measure("size", Kind)

_superlatives("largest", "smallest", "size", Things[Kind])
_superlatives("highest", "lowest", "elevation", Things[Place])
_superlatives("longest", "shortest", "len", Things[River])
_declare("largest_one", Measures[Kind], Things[Kind], lambda geo, of: _best(of, max))
_declare("smallest_one", Measures[Kind], Things[Kind], lambda geo, of: _best(of, min))
_declare(
    "largest",
    Measures[Kind],
    Measures[Kind],
    lambda geo, of: Measures({one: of[one] for one in _best(of, max)}),
)
_declare(
    "smallest",
    Measures[Kind],
    Measures[Kind],
    lambda geo, of: Measures({one: of[one] for one in _best(of, min)}),
)
_declare("most", Things[Kind], Things[Kind], lambda geo, of: _best({one: len(of[one]) for one in of}, max))
_declare("fewest", Things[Kind], Things[Kind], lambda geo, of: _best({one: len(of[one]) for one in of}, min))

_comparative("higher_2", "elevation", Things[Place], operator.gt)
_comparative("lower_2", "elevation", Things[Place], operator.lt)
_comparative("higher_1", "elevation", Things[Place], operator.lt)
_comparative("lower_1", "elevation", Things[Place], operator.gt)
_comparative("longer", "len", Things[River], operator.gt)

_declare("count", Things[Thing], Total, lambda geo, of: Total(len(of)))
_declare("sum", Measures[Thing], Total, lambda geo, of: Total(sum(of.values())))


@funql.function
def elevation_2(geo: Geobase, metres: float) -> Things[Place]:
    return _alone(thing for thing, elevation in geo.measures["elevation"].items() if elevation == metres)


@funql.function
def exclude(things: Things[Kind], others: Things[Kind]) -> Things[Kind]:
    return _keeping(things, lambda thing: thing not in others)


@funql.function
def intersection(things: Things[Kind], others: Things[Kind]) -> Things[Kind]:
    return _keeping(things, others.__contains__)
