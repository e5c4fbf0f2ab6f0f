"""Prolog's facts. A list is a tuple. Directives are passed over, and rules are refused.

fact := atom ["(" value, ... ")"] "."
value := atom | number | "[" value, ... "]"
"""

import re
from collections import defaultdict
from pathlib import Path

from denota.core.errors import NotationError, SourceError
from denota.core.files import read_text
from denota.worlds.facts import Fact, Facts, Value

DEEPEST_LIST = 50

_TOKEN = re.compile(
    r"""(?P<skipped>\s+|%.*|/\*[\s\S]*?\*/)
    |(?P<number>[-+]?[0-9]{1,100}(?P<fraction>(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?))
    |(?P<quoted>'(?:[^'\\\n]|\\.|'')*'|"(?:[^"\\\n]|\\.|"")*")
    |(?P<word>\w+)|:-|.|\Z""",
    re.VERBOSE,
)
_ESCAPES = {"n": "\n", "t": "\t"}


def read_prolog(path: Path) -> Facts:
    if not (relations := _Reader(read_text(path), str(path)).facts()):
        raise SourceError(f"{path} holds no facts.")
    return Facts.of(relations)


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self._text, self._file = text, file
        self._tokens = (token for token in _TOKEN.finditer(text) if not token["skipped"])
        self._next = next(self._tokens)

    def facts(self) -> dict[str, list[Fact]]:
        relations: dict[str, list[Fact]] = defaultdict(list)
        while self._next[0]:
            if self._take(":-"):
                while self._next[0] and not self._take("."):
                    self._advance()
                continue
            name = self._atom()
            relations[name].append(self._values(")", 0) if self._take("(") else ())
            if self._next[0] == ":-":
                raise self._error("This is a rule, and only facts can be read.")
            self._expect(".")
        return relations

    def _values(self, closing: str, depth: int) -> Fact:
        if depth > DEEPEST_LIST:
            raise self._error(f"Lists are nested more than {DEEPEST_LIST} deep.")
        values: list[Value] = []
        while not self._take(closing):
            if values and not self._take(","):
                raise self._error(f"Expected ',' or {closing!r}. A value is an atom, a number or a list.")
            if self._next["number"]:
                number = self._advance()
                values.append(float(number[0]) if number["fraction"] else int(number[0]))
            else:
                values.append(self._values("]", depth + 1) if self._take("[") else self._atom())
        return tuple(values)

    def _atom(self) -> str:
        if text := self._next["quoted"]:
            self._advance()
            return re.sub(rf"\\(.)|{text[0] * 2}", lambda one: _ESCAPES.get(one[1], one[0][1]), text[1:-1])
        if not (word := self._next["word"]):
            raise self._error("Expected an atom.")
        if word[0].isupper() or word[0] == "_":
            raise self._error(
                f"{word} is a variable, and only facts can be read. For a name, write '{word}'."
            )
        return self._advance()[0]

    def _advance(self) -> re.Match[str]:
        token, self._next = self._next, next(self._tokens, self._next)
        return token

    def _take(self, mark: str) -> bool:
        return self._next[0] == mark and bool(self._advance())

    def _expect(self, mark: str) -> None:
        if not self._take(mark):
            raise self._error(f"Expected {mark!r}.")

    def _error(self, problem: str) -> NotationError:
        return NotationError(problem, self._text, self._next.start(), self._file)
