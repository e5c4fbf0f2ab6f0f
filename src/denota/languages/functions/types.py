"""Python's annotations as types, and when a value of one may stand where another is wanted.

Programs only read what they are given, so every generic class is covariant.

>>> fits(read_annotation(list[int]), read_annotation(Sequence[float] | None))
True
>>> print(read_annotation(Callable[[int], list[str] | None]))
Callable[[int], list[str] | None]
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, Literal, NewType, TypeVar, Union, get_args, get_origin

from denota.core.errors import DenotaError

UNION, FUNCTION = "union", "function"  # The arguments of a function type end with its result.


class Apart:
    """A base for classes that fit no slot but their own, not even one for `object`."""


class Omitted(Apart):
    """An optional argument that a program leaves out."""


class Rest(Apart):
    """The remaining items of a list that is being written out."""


class Action(Apart):
    """What a function that changes something gives."""


class Closed(str):
    """A base for texts that come from a list, and so do not stand for any text at all."""

    __slots__ = ()


@dataclass(frozen=True)
class Type:
    origin: Any  # A class, a NewType, a TypeVar, the values of a Literal, `UNION` or `FUNCTION`.
    arguments: tuple["Type", ...] = ()

    def __str__(self) -> str:
        parts = [str(each) for each in self.arguments if each.origin is not Omitted]
        if self.origin == UNION:
            return " | ".join(parts)
        if self.origin == FUNCTION:
            return f"Callable[[{', '.join(parts[:-1])}], {parts[-1]}]"
        if isinstance(self.origin, tuple):
            return f"Literal[{', '.join(map(repr, self.origin))}]"
        name = "None" if self.origin is NoneType else str(self.origin.__name__)
        return f"{name}[{', '.join(parts)}]" if parts else name

    @property
    def options(self) -> tuple["Type", ...]:
        return self.arguments if self.origin == UNION else (self,)

    @property
    def variables(self) -> list[TypeVar]:
        return [part.origin for part in self.parts() if isinstance(part.origin, TypeVar)]

    def parts(self) -> Iterator["Type"]:
        """This type, and every one inside it."""
        yield self
        for argument in self.arguments:
            yield from argument.parts()

    def given(self, values: Mapping[TypeVar, "Type"]) -> "Type":
        if not self.arguments:
            return values.get(self.origin, self)
        arguments = [argument.given(values) for argument in self.arguments]
        return either(arguments) if self.origin == UNION else Type(self.origin, tuple(arguments))


def either(types: Sequence[Type]) -> Type:
    options = tuple(dict.fromkeys(option for each in types for option in each.options))
    return options[0] if len(options) == 1 else Type(UNION, options)


def read_annotation(annotation: Any) -> Type:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return either(list(map(read_annotation, arguments)))
    if origin is Literal:
        return Type(arguments)
    if origin is Callable and arguments and isinstance(arguments[0], list):
        return Type(FUNCTION, tuple(map(read_annotation, (*arguments[0], arguments[1]))))
    if isinstance(origin, type) and origin.__name__ != "Callable":
        return Type(origin, tuple(read_annotation(each) for each in arguments if each is not ...))
    if annotation is Any or annotation is None:
        return Type(object if annotation is Any else NoneType)
    if annotation is not Callable and isinstance(annotation, type | TypeVar | NewType):
        return Type(annotation)
    raise DenotaError(f"The annotation {annotation!r} names no type that a program can have.")


def class_of(origin: Any) -> Any:
    """The class under any number of NewTypes."""
    return class_of(origin.__supertype__) if isinstance(origin, NewType) else origin


def fits(given: Type, wanted: Type) -> bool:
    if given.origin == UNION:
        return all(fits(option, wanted) for option in given.arguments)
    if wanted.origin == UNION:
        return any(fits(given, option) for option in wanted.arguments)
    if given.origin == FUNCTION or wanted.origin == FUNCTION:
        return (
            given.origin == wanted.origin
            and len(given.arguments) == len(wanted.arguments)
            and fits(given.arguments[-1], wanted.arguments[-1])
            and all(map(fits, wanted.arguments[:-1], given.arguments[:-1]))
        )
    if not _descends(given.origin, wanted.origin):
        return False
    return not wanted.arguments or (
        len(given.arguments) == len(wanted.arguments) and all(map(fits, given.arguments, wanted.arguments))
    )


def _descends(given: Any, wanted: Any) -> bool:
    if given == wanted:
        return True
    if isinstance(given, NewType):
        return _descends(given.__supertype__, wanted)
    if isinstance(given, tuple):
        return wanted is object or (isinstance(wanted, tuple) and set(given) <= set(wanted))
    if not (isinstance(given, type) and isinstance(wanted, type)):
        return False
    if issubclass(given, Apart) or given is NoneType:
        return False
    if (given is bool and wanted is not object) or (wanted is str and issubclass(given, Closed)):
        return False
    return issubclass(given, (int, float) if wanted is float else wanted)
