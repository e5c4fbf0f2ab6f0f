"""One domain's facts, which are triples of values in SEMPRE's notation, and the types that they imply.

Each class of entities and each unit is a type of its own, and a property is typed by its two ends. So a
parser cannot compare a rent with a date, although the functions are written once for all domains.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from denota.core.errors import SourceError
from denota.languages.functions.programs import Written
from denota.languages.functions.types import Type
from denota.languages.functions.vocabulary import Names
from denota.worlds.facts import Facts

UNIT = "unit "  # In a term, before the name of a unit.


@dataclass(frozen=True, order=True)
class Datum:
    """`text` is as SEMPRE prints it, and `degree` is what it compares by. Subclasses serve only as types."""

    text: str
    degree: float = 0

    def __str__(self) -> str:
        return self.text


class Entity(Datum): ...


class Truth(Datum): ...


class Ordered(Datum): ...


class Date(Ordered): ...


class Time(Ordered): ...


class Amount(Ordered): ...


class Count(Datum): ...


S = TypeVar("S", bound=Datum)
V = TypeVar("V", bound=Datum)
TRUE = Datum("(boolean true)")


class Property(NamedTuple, Generic[S, V]):
    name: str


class Kind(NamedTuple, Generic[S]):
    name: str


class Unit(NamedTuple, Generic[V]):
    name: str


def entity(name: str) -> Datum:
    return Datum(f"(name {name})")


def amount(value: float, unit: str) -> Datum:
    digits = f"{value:.0f}" if value == int(value) else f"{value + 1e-9:.3f}"  # Java rounds a half up.
    return Datum(f"(number {digits} {unit})".replace(" )", ")"), value)


def day(year: int, month: int, date: int) -> Datum:
    """A part that is unknown is -1."""
    return Datum(f"(date {year} {month} {date})", max(year, 0) * 10_000 + max(month, 0) * 100 + max(date, 0))


def moment(hour: int, minute: int) -> Datum:
    return Datum(f"(time {hour} {minute})", hour)  # SEMPRE compares the hours alone.


def reversed_name(name: str) -> str:
    return name[1:] if name.startswith("!") else f"!{name}"


class _Entities(Names):
    """The corpus misspells one city, which SEMPRE takes for a city that nothing is true of."""

    def could_hold(self, written: Written) -> bool:
        return isinstance(written, str) and written.rpartition(".")[0] == self.type.origin.__name__

    def meaning(self, written: Any) -> Datum:
        return entity(written)


class Domain:
    def __init__(self, facts: Facts) -> None:
        self.values: dict[tuple[Datum, str], list[Datum]] = defaultdict(list)  # A repeated fact counts twice.
        self.ends: dict[str, tuple[Type, Type]] = {}
        self._classes: dict[str, Type] = {}
        self._members: dict[Type, dict[str, list[str]]] = defaultdict(dict)
        for (name, places), relation in facts.relations.items():
            for fact in relation.stated() if places == 2 else ():
                (subject, start), (value, end) = map(self._read, fact)
                self.values[subject, name].append(value)
                self.values[value, reversed_name(name)].append(subject)
                if name != "type":
                    self.ends[name], self.ends[reversed_name(name)] = (start, end), (end, start)
        if not self.ends:
            raise SourceError("Overnight needs the facts of a domain, such as calendar.facts.tsv.")

    def members(self, kind: str) -> list[Datum]:
        return self.values.get((entity(kind), "!type"), [])

    def vocabularies(self) -> Iterator[Names]:
        properties: dict[tuple[Type, Type], list[str]] = defaultdict(list)
        for name, ends in self.ends.items():
            properties[ends] += [] if name.startswith("!") else [name]
        for ends, names in properties.items():
            if names:
                yield Names(Type(Property, ends), names, keywords=True)
        for name, of in self._classes.items():
            if issubclass(of.origin, Amount):
                yield Names(Type(Unit, (of,)), [UNIT + name], keywords=True)
            elif self._members[of]:
                yield Names(Type(Kind, (of,)), [name], keywords=True)
                entities = _Entities(of, self._members[of])
                entities.family = Entity.__name__
                yield entities

    def _read(self, text: object) -> tuple[Datum, Type]:
        match str(text).strip("()").split():
            case ["name", name]:
                kind, _, own = name.rpartition(".")
                of = self._class(kind, Entity)
                if "." in kind:  # Else it names a class. An entity with only a number is never spoken of.
                    self._members[of][name] = [] if own.isdigit() else [re.sub(r"(?<=[a-z])(?=\d)", " ", own)]
                return entity(name), of
            case ["number", value, unit]:
                return amount(float(value), unit), self._class(unit, Amount)
            case ["date", year, month, date]:
                return day(int(year), int(month), int(date)), Type(Date)
            case ["time", hour, minute]:
                return moment(int(hour), int(minute)), Type(Time)
            case ["boolean", _]:
                return Datum(str(text)), Type(Truth)
        raise SourceError(f"{text!r} is not a value in SEMPRE's notation, such as (name en.person.alice).")

    def _class(self, name: str, parent: type[Datum]) -> Type:
        if name not in self._classes:
            self._classes[name] = Type(type(name, (parent,), {}))
        return self._classes[name]
