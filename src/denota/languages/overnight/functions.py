"""The functions that Overnight's programs call, with the results that SEMPRE's SimpleWorld gives."""

import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Generic, Literal, TypeVar, cast

from denota.core.errors import ProgramError
from denota.core.term import Apply, Term
from denota.languages.functions import Functions
from denota.languages.functions.programs import Declared, Value, call
from denota.languages.functions.vocabulary import Vocabulary
from denota.languages.functions.world import World
from denota.languages.overnight import domain as values
from denota.languages.overnight.domain import (
    Amount,
    Count,
    Date,
    Datum,
    Domain,
    Entity,
    Kind,
    Ordered,
    Property,
    Time,
    Truth,
    Unit,
)
from denota.languages.overnight.notation import SempreNotation

S = TypeVar("S", bound=Entity)
E = TypeVar("E", bound=Entity)
V = TypeVar("V", bound=Entity | Ordered)
D = TypeVar("D", bound=Ordered)
A = TypeVar("A", bound=Amount)
Item = TypeVar("Item", bound=Datum)

Extreme = Literal["min", "max"]

_TESTS: dict[str, Callable[[float, float], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


class Many(Generic[Item], list[Datum]): ...


class Answer(list[Datum]): ...


class _Overnight(Functions):
    def vocabularies(self, data: Domain) -> Sequence[Vocabulary]:
        return list(data.vocabularies())

    def read(self, text: str, world: World | None = None) -> Term:
        self.check(self._excused(program := self.read_unchecked(text), world), world)
        return program

    def execute(self, program: Term, world: World | None = None) -> Any:
        return super().execute(self._excused(program, world), world)

    def _excused(self, program: Term, world: World | None) -> Term:
        """SEMPRE checks a set's type by its members, so the corpus has ill-typed filters with an empty set.

        They give the empty set here too. No parser writes one under the types.
        """
        with suppress(ProgramError):
            self.check(program, world)
            return program
        match program:
            case Apply(Declared("listValue"), (Apply(Declared("filter"), (things, _, Value("="), wanted)),)):
                for inner in (call("listValue", things), call("listValue", wanted)):
                    with suppress(ProgramError):
                        if not super().execute(inner, world):
                            return inner
        return program


overnight = _Overnight("overnight", root=Answer, world=Domain, notation=SempreNotation())


def _many(given: Any) -> list[Datum]:
    return given if isinstance(given, list) else [given]


def _of(world: Domain, thing: Datum, prop: Property[Any, Any]) -> list[Datum]:
    return world.values.get((thing, prop.name), [])


def _counted(world: Domain, thing: Datum, prop: Property[Any, Any], among: Any) -> int:
    return sum(among is None or value in among for value in _of(world, thing, prop))


def _extremes(things: Sequence[Datum], degrees: Sequence[float], mode: str) -> Many[Any]:
    best = (max if mode == "max" else min)(degrees, default=None)
    return Many(thing for thing, degree in zip(things, degrees, strict=True) if degree == best)


@overnight.function(name="listValue")
def list_value(of: Many[Datum]) -> Answer:
    return Answer(sorted(of))


@overnight.function
def members(world: Domain, kind: Kind[S]) -> Many[S]:
    return Many(world.members(kind.name))


@overnight.function
def domain(world: Domain, prop: Property[S, V]) -> Many[S]:
    """Everything of the class that has this property."""
    return Many(world.members(world.ends[prop.name][0].origin.__name__))


@overnight.function
def reverse(prop: Property[S, E]) -> Property[E, S]:
    return Property(values.reversed_name(prop.name))


@overnight.function(name="getProperty")
def get_property(world: Domain, things: Many[S] | S, prop: Property[S, V]) -> Many[V]:
    return Many(dict.fromkeys(value for thing in _many(things) for value in _of(world, thing, prop)))


@overnight.function
def concat(one: V, other: V) -> Many[V]:
    return Many([one, other])


@overnight.function
def having(world: Domain, things: Many[S], prop: Property[S, Truth]) -> Many[S]:
    return Many(thing for thing in things if values.TRUE in _of(world, thing, prop))


@overnight.function(name="filter")
def matching(
    world: Domain, things: Many[S], prop: Property[S, V], test: Literal["=", "!="], wanted: Many[V] | V
) -> Many[S]:
    """With !=, those that have none of the values."""
    known = set(_many(wanted))
    return Many(thing for thing in things if known.isdisjoint(_of(world, thing, prop)) == (test == "!="))


@overnight.function
def compare(
    world: Domain,
    things: Many[S],
    prop: Property[S, D],
    test: Literal["<", ">", "<=", ">="],
    than: Many[D] | D,
) -> Many[S]:
    """Those with any value that is so to any of the others."""
    bounds = [bound.degree for bound in _many(than)]
    return Many(
        thing
        for thing in things
        if any(_TESTS[test](value.degree, bound) for value in _of(world, thing, prop) for bound in bounds)
    )


@overnight.function
def superlative(world: Domain, things: Many[S], mode: Extreme, prop: Property[S, D]) -> Many[S]:
    pairs = [(thing, value.degree) for thing in things for value in _of(world, thing, prop)]
    return Many(
        dict.fromkeys(_extremes([thing for thing, _ in pairs], [degree for _, degree in pairs], mode))
    )


@overnight.function(name="countSuperlative")
def count_superlative(
    world: Domain, things: Many[S], mode: Extreme, prop: Property[S, E], among: Many[E] | None = None
) -> Many[S]:
    return _extremes(things, [_counted(world, thing, prop, among) for thing in things], mode)


@overnight.function(name="countComparative")
def count_comparative(
    world: Domain,
    things: Many[S],
    prop: Property[S, E],
    test: Literal["=", "<", ">", "<=", ">="],
    than: Count,
    among: Many[E] | None = None,
) -> Many[S]:
    return Many(thing for thing in things if _TESTS[test](_counted(world, thing, prop, among), than.degree))


@overnight.function
def aggregate(mode: Literal["sum", "avg"], of: Many[A]) -> Many[A]:
    if not of:
        raise ProgramError(f"There are no values to take the {mode} of.")
    total, unit = sum(value.degree for value in of), of[0].text.strip(")").split()[-1]
    return Many([values.amount(total / len(of) if mode == "avg" else total, unit)])


@overnight.function
def size(of: Many[S]) -> Many[Count]:
    return Many([values.amount(len(of), "count")])


@overnight.function
def number(value: float, unit: Unit[A]) -> A:
    return cast(A, values.amount(value, unit.name.removeprefix(values.UNIT)))


@overnight.function
def count(value: int) -> Count:
    return Count(f"(number {value})", value)


@overnight.function
def date(year: int, month: int, day: int) -> Date:
    """A part that is not known is -1."""
    return cast(Date, values.day(year, month, day))


@overnight.function
def time(hour: int, minute: int) -> Time:
    return cast(Time, values.moment(hour, minute))
