"""What goes into a parser, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

Program = TypeVar("Program")


@dataclass(frozen=True)
class Example:
    """An utterance with its program, its answer or both."""

    utterance: str
    program: str | None = None
    answer: Any = None
    world: str | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)  # All else on its line; reports slice by these.

    @property
    def answerable(self) -> bool:
        return self.fields.get("answerable") is not False


class Doubt(NamedTuple):
    """A sign that a reading is wrong, such as a number in the utterance that it does not use."""

    kind: str
    message: str
    grave: bool = False  # Whether it alone makes the reading a guess.
    weight: float = 1.0  # How strong the sign is, beside others of its kind.


@dataclass(frozen=True)
class Parse(Generic[Program]):
    """One reading of an utterance. A higher score is better."""

    program: Program
    score: float
    notes: tuple[str, ...] = ()  # What the reading assumes, such as an inexact match of a value.
    doubts: tuple[Doubt, ...] = ()
    actions: tuple[int, ...] = field(default=(), compare=False)  # If a search of a grammar found it.
