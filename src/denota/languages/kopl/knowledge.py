"""A knowledge base with the indexes that KoPL's functions need, and its classes of names."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Any

from denota.core.errors import SourceError
from denota.languages.functions import Facts, Name
from denota.languages.functions.declarations import Held
from denota.worlds.fact_files.knowledge import NO_UNIT, Datum, KnowledgeBase, Quantity, Statement, read_time


class Knowledge:
    def __init__(self, facts: Facts) -> None:
        if facts.relations and not isinstance(facts, KnowledgeBase):
            raise SourceError("KoPL needs a knowledge base in its own JSON.")
        self.base = base = facts if isinstance(facts, KnowledgeBase) else KnowledgeBase({}, {}, [], [], [])
        self.named: dict[str, list[str]] = defaultdict(list)
        for thing, label in base.labels.items():
            self.named[label].append(thing)
        self.attributes: dict[str, dict[str, list[Statement]]] = defaultdict(lambda: defaultdict(list))
        for fact in base.attributes:
            self.attributes[fact.key][fact.subject].append(fact)
        self.links: dict[tuple[str, str], list[tuple[str, Statement]]] = defaultdict(list)
        for fact in base.links:
            self.links[fact.subject, "forward"].append((str(fact.value), fact))
            self.links[str(fact.value), "backward"].append((fact.subject, fact))
        self.pairs = [(fact.key, fact.value) for fact in base.attributes]
        self.qualifiers = [pair for fact in (*base.attributes, *base.links) for pair in fact.qualifiers]

    def facts_about(self, things: Iterable[str], key: str) -> list[Statement]:
        known = self.attributes.get(key, {})
        return [fact for thing in dict.fromkeys(things) for fact in known.get(thing, ())]


def holds(value: Datum, test: str, wanted: Datum) -> bool:
    """Values that cannot be compared pass no test. A year equals each of its days."""
    one: Any = value
    other: Any = wanted
    if isinstance(value, Quantity) and isinstance(wanted, Quantity) and value.unit == wanted.unit:
        one, other = value.amount, wanted.amount
    elif {type(value), type(wanted)} == {int, date}:
        if type(value) is int and test in ("=", "!="):
            return test == "!="  # Of a year, it is not known that it is that very day.
        one, other = getattr(value, "year", value), getattr(wanted, "year", wanted)
    elif isinstance(value, str) != isinstance(wanted, str) or Quantity in (type(value), type(wanted)):
        return False
    return bool(
        one < other if test == "<" else one > other if test == ">" else (one == other) == (test == "=")
    )


def is_written(value: Datum, text: object) -> bool:
    """For the functions that take a value of any type, as text."""
    try:
        if isinstance(value, Quantity):
            amount, _, unit = str(text).partition(" ")
            return value == Quantity(float(amount), unit or NO_UNIT)
        return value == text if isinstance(value, str) else holds(value, "=", read_time(str(text)))
    except ValueError:
        return False


def _keys(pairs: Iterable[tuple[str, Datum]], kind: Any) -> Held:
    return [key for key, value in pairs if isinstance(value, kind)]


class EntityName(Name):
    @classmethod
    def held(cls, world: Knowledge) -> Held:
        return list(world.named)


class Concept(Name):
    @classmethod
    def held(cls, world: Knowledge) -> Held:
        return list(world.base.instances)


class Relation(Name):
    @classmethod
    def held(cls, world: Knowledge) -> Held:
        return [fact.key for fact in world.base.links]


class StringValue(Name):
    @classmethod
    def held(cls, world: Knowledge) -> Held:
        return [value for _, value in (*world.pairs, *world.qualifiers) if isinstance(value, str)]


class Unit(Name):
    @classmethod
    def held(cls, world: Knowledge) -> Held:
        values = (value for _, value in (*world.pairs, *world.qualifiers) if isinstance(value, Quantity))
        return [value.unit for value in values if value.unit != NO_UNIT]


class Key(Name):
    """Of an attribute. Each subclass has those with one type of value."""

    kind: Any = ()

    @classmethod
    def held(cls, world: Knowledge) -> Held:
        return _keys(world.pairs, cls.kind)


class StringKey(Key):
    kind = str


class NumberKey(Key):
    kind = Quantity


class TimeKey(Key):
    kind = (int, date)


class Qualifier(Name):
    kind: Any = ()

    @classmethod
    def held(cls, world: Knowledge) -> Held:
        return _keys(world.qualifiers, cls.kind)


class StringQualifier(Qualifier):
    kind = str


class NumberQualifier(Qualifier):
    kind = Quantity


class TimeQualifier(Qualifier):
    kind = (int, date)
