"""What a world lends to synthesis: its names and values, each as words and as code.

A synchronous grammar knows how questions are built but not what they are about. It leaves symbols such as
`table` or `value(column)` undefined, and the lexicon of a world fills them.
"""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol, runtime_checkable

PLAIN = ""  # The form that `{x}` stands for, where `{x.many}` stands for the form "many".


@dataclass(frozen=True)
class Entry:
    """One thing that a question can be about."""

    subject: Hashable  # What the lexicon gets back as an argument. No example draws a subject twice.
    words: Mapping[str, Sequence[str]]  # For each form, the ways to say it.
    code: Mapping[str, str]
    exact: bool = False  # Whether a typo in its words would change the meaning, as in a stored value.
    fields: Mapping[str, str] = field(default_factory=dict)  # What an example that uses it must record.


class Symbol(NamedTuple):
    entries: Callable[..., Sequence[Entry]]  # Takes the subjects of the arguments.
    arities: Collection[int]


class Outcome(NamedTuple):
    program: str
    answer: Any
    constructions: tuple[str, ...] = ()


class Lexicon(Protocol):
    @property
    def forms(self) -> Collection[str]:
        """All that its entries may have, so that a misspelled one is caught."""

    def symbol(self, name: str) -> Symbol | None: ...

    def run(self, code: str) -> Outcome:
        """Finish the code that a grammar wrote, and execute it. Raises `ProgramError` or `LimitError`."""


@runtime_checkable
class HasLexicon(Protocol):
    """A language that brings its own lexicon, and a grammar to use where the user names none."""

    synchronous_grammar: Path

    def lexicon(self, world: Any) -> Lexicon: ...
