"""A world as a function language sees it: what its functions are given, and the leaves that it holds."""

import copy
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time
from enum import Enum, StrEnum
from pathlib import Path
from types import NoneType
from typing import Any, Self

from denota.languages.functions.automaton import Automaton, union
from denota.languages.functions.declarations import Function, Keyword, Name
from denota.languages.functions.literals import Dates, Numbers, Times
from denota.languages.functions.programs import Written
from denota.languages.functions.signatures import Signatures
from denota.languages.functions.types import Omitted, Type, class_of, fits, read_annotation
from denota.languages.functions.vocabulary import Constants, Names, Spans, Vocabulary


class Constraints(StrEnum):
    """How much a trained parser is held to. The weaker two show what the strongest is worth."""

    NONE = "none"
    TYPES = "types"
    CANDIDATES = "candidates"


class World:
    def __init__(
        self,
        data: Any,
        functions: Sequence[Function],
        root: Type | None,
        more: Sequence[Vocabulary] = (),
        source: Path | None = None,
    ) -> None:
        """`more` are the vocabularies whose types the world itself decides."""
        self.data, self.source = data, source
        self.fixed_day: date | None = None
        self.cache: dict[Any, Any] = {}  # What grammars share.
        types = [each for each in _named_types(functions) if _kind(each)]
        self.signatures = Signatures(functions, [*types, *(each.type for each in more)], root)
        bits, wanted = (
            self.signatures.bits,
            union(s for one in self.signatures.instances() for s in one.slots),
        )
        own = [_vocabulary(each, data) for each in types if bits[each] & wanted]
        # Of those that hold a value, the first is taken. So the narrowest come first.
        ordered = sorted([*own, *more], key=lambda one: (isinstance(one, Spans), -_depth(one.type)))
        self.vocabularies = {one: bits[one.type] for one in ordered}
        names = [one for one in own if isinstance(one, Names)]
        for one in names:
            one.kin = [other for other in names if fits(other.type, one.type)]
        leaves = union(self.vocabularies.values())
        self.automaton = Automaton(self.signatures.instances(), self.signatures.root, leaves)

    @property
    def today(self) -> date:
        return self.fixed_day or date.today()

    def on(self, day: date) -> Self:
        """The same world, in which "tomorrow" counts from `day`."""
        dated = copy.copy(self)
        dated.fixed_day = day
        return dated

    def holding(self, written: Written) -> list[Vocabulary]:
        """Those that spell it the same come first."""
        holding = [one for one in self.vocabularies if one.holds(written)]
        return sorted(holding, key=lambda one: isinstance(one, Names) and written not in one.ways)

    def admitting(self, written: Written) -> list[Vocabulary]:
        """Those that hold it, then those of any other class of names in which it is merely unknown."""
        holding = self.holding(written)
        known = {one.family for one in holding}
        others = (one for one in reversed(self.vocabularies) if one.family not in known)
        return holding + [one for one in others if one.could_hold(written)]

    def mask(self, vocabularies: Sequence[Vocabulary]) -> int:
        return union([self.vocabularies[one] for one in vocabularies])


def _named_types(functions: Sequence[Function]) -> list[Type]:
    written = (each for one in functions for each in (*(given.type for given in one.parameters), one.result))
    return list(dict.fromkeys(found for each in written for part in each.parts() for found in _expand(part)))


def _expand(named: Type) -> Iterator[Type]:
    """A type, with what else its slot is meant for: a variable's choices, or narrower classes of names."""
    yield named
    origin = named.origin
    others = [*getattr(origin, "__constraints__", ()), *filter(None, [getattr(origin, "__bound__", None)])]
    if isinstance(origin, type) and issubclass(origin, Name) and origin not in (Name, Keyword):
        others = origin.__subclasses__()
    for other in others:
        for option in read_annotation(other).options:
            yield from _expand(option)


def _kind(of: Type) -> type[Vocabulary] | None:
    base = class_of(of.origin)
    if isinstance(base, tuple):
        return Constants
    if not isinstance(base, type) or of.arguments or issubclass(base, datetime):
        return None
    kinds: dict[Any, type[Vocabulary]] = {
        (Enum, bool, NoneType, Omitted): Constants,
        Name: Names,
        str: Spans,
        (int, float): Numbers,
        date: Dates,
        time: Times,
    }
    return next((kind for parents, kind in kinds.items() if issubclass(base, parents)), None)


def _vocabulary(of: Type, data: Any) -> Vocabulary:
    kind, base = _kind(of), class_of(of.origin)
    if kind is Names:
        return Names(of, base.held(data), issubclass(base, Keyword), base)
    if kind is Constants:
        members = {bool: (True, False), NoneType: (None,), Omitted: (...,)}.get(base, base)
        return Constants(of, [(written_form(member), member) for member in members])
    assert kind is not None
    return kind(of)


def written_form(member: Any) -> Any:
    """An enum's member goes by its value if that is text, and else by its name."""
    if isinstance(member, Enum):
        return member.value if isinstance(member.value, str) else member.name
    return member


def _depth(of: Type) -> int:
    return len(getattr(of.origin, "__mro__", ()))
