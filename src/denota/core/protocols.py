"""What a language and a parser must offer to plug in.

A world has no protocol of its own: it is whatever its language's `open_world` returns.
"""

from collections.abc import Iterator
from importlib.metadata import entry_points
from typing import Any, Protocol, runtime_checkable

from denota.core.errors import DenotaError, did_you_mean
from denota.core.example import Parse, Program
from denota.core.grammar import Grammar


class Language(Protocol[Program]):
    """A meaning representation. Packages register theirs under the entry point `denota.languages`."""

    name: str

    def open_world(self, source: Any) -> Any: ...

    def read(self, text: str, world: Any) -> Program: ...

    def write(self, program: Program, world: Any) -> str: ...

    def execute(self, program: Program, world: Any) -> Any: ...


@runtime_checkable
class GrammarLanguage(Language[Program], Protocol[Program]):
    """A language that a trained parser can write."""

    def grammar(self, utterance: str, world: Any) -> Grammar[Program]: ...


class Parser(Protocol[Program]):
    def parses(self, utterance: str, world: Any, top: int) -> Iterator[Parse[Program]]:
        """At most `top` readings, best first."""


def load_language(name: str) -> Language[Any]:
    known = entry_points(group="denota.languages")
    if name not in known.names:
        hint = did_you_mean(name, known.names) or f" There are: {', '.join(sorted(known.names))}."
        raise DenotaError(f"There is no language named {name!r}.{hint}")
    language: Language[Any] = known[name].load()()
    return language


def load_grammar_language(name: str) -> GrammarLanguage[Any]:
    language = load_language(name)
    if not isinstance(language, GrammarLanguage):
        raise DenotaError(
            f"The language {name!r} has no grammar of actions, so no parser can be trained on it."
        )
    return language
