"""What the author of a language writes: classes of names and texts, and functions."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import NoneType
from typing import Any, ClassVar, NamedTuple, get_type_hints

from denota.core.errors import DenotaError, SourceError, did_you_mean
from denota.languages.functions.types import Action, Closed, Omitted, Type, either, read_annotation
from denota.worlds.facts import Facts

MOST_OPTIONAL = 8  # A language model's grammar has a rule for each choice of them.

Held = Iterable[str] | Mapping[str, Sequence[str]]


class Name(Closed):
    """Subclass it for each class of things. A slot of that type takes only names that the world holds."""

    __slots__ = ()

    @classmethod
    def held(cls, world: Any) -> Held:
        """The names, or a mapping from each to the ways in which it is said.

        These are the members of the world's class of the same name, said by their names or their labels.
        """
        facts = getattr(world, "facts", world)
        if not isinstance(facts, Facts):
            raise DenotaError(f"The world has no facts, so {cls.__name__} needs a class method held(world).")
        if not (members := facts.relation(cls.__name__, 1)):
            if cls.__subclasses__():
                return ()
            hint = did_you_mean(cls.__name__.lower(), (name for name, size in facts.relations if size == 1))
            raise SourceError(f"The world has nothing of the class {cls.__name__}.{hint}")
        if not facts.relation("label", 2):
            return [str(thing) for (thing,) in members.facts]
        return {str(one): [str(one), *map(str, facts.values("label", one))] for (one,) in members.facts}


class Keyword(Name):
    """Names that are few and said in many ways, such as properties. A parser learns each like a function."""

    __slots__ = ()


class Text(str):
    """Subclass it to give a kind of copied text the `examples` that synthesis needs."""

    __slots__ = ()
    examples: ClassVar[Sequence[str]] = ()


class Parameter(NamedTuple):
    name: str
    type: Type
    optional: bool


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    run: Callable[..., Any]
    wordings: tuple[str, ...]
    acts: bool
    world_class: type

    @cached_property
    def parameters(self) -> list[Parameter]:
        """Those that a program fills."""
        found = []
        for name, parameter in inspect.signature(self.run).parameters.items():
            if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
                raise DenotaError(f"{self.name}: {name} must be a plain parameter. For many, take a list.")
            if name in self.world_parameters:
                continue
            options, optional = self._type(name).options, parameter.default is not parameter.empty
            if optional:  # None would only be a second way to leave it out.
                kept = [one for one in options if one.origin is not NoneType or parameter.default is not None]
                options = (*kept, Type(Omitted))
            found.append(Parameter(name, either(options), optional))
        if sum(parameter.optional for parameter in found) > MOST_OPTIONAL:
            raise DenotaError(f"{self.name} has more than {MOST_OPTIONAL} optional parameters.")
        return found

    @cached_property
    def world_parameters(self) -> list[str]:
        return [name for name, hint in self._hints.items() if hint is self.world_class and name != "return"]

    @cached_property
    def result(self) -> Type:
        return Type(Action) if self.acts else self._type("return")

    def omits_by_none(self, parameter: Parameter) -> bool:
        return inspect.signature(self.run).parameters[parameter.name].default is None

    def __str__(self) -> str:
        listed = (f"{one.name}: {one.type}{' = ...' * one.optional}" for one in self.parameters)
        return f"{self.name}({', '.join(listed)}) -> {self.result}"

    @cached_property
    def _hints(self) -> dict[str, Any]:
        try:
            return get_type_hints(self.run)
        except (NameError, SyntaxError, TypeError, AttributeError) as error:
            raise DenotaError(f"{self.name}: cannot read its annotations: {error}.") from error

    def _type(self, name: str) -> Type:
        if name not in self._hints:
            raise DenotaError(f"{self.name}: {'its result' if name == 'return' else name} has no annotation.")
        try:
            return read_annotation(self._hints[name])
        except DenotaError as error:
            raise DenotaError(f"{self.name}: {error}") from None
