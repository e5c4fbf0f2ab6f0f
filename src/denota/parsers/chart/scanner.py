"""A cursor over the text of a grammar, so that every fault has a file, a line and a caret."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from denota.core.errors import LimitError, NotationError
from denota.core.term import Term, reduce
from denota.languages.logic.notation import read

MAX_NESTING = 50

_SPACE = re.compile(r"(?:[^\S\n]+|\\[^\S\n]*\n|#.*)*")  # A backslash continues a line.
WEIGHT = re.compile(r"\[\s*([-+]?(?:\d+[.,]?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*\]")


class Scanner:
    def __init__(self, text: str, file: str | None) -> None:
        self.text, self.file = text, file
        self.position = 0
        self._depth = 0

    def lines(self) -> Iterator[None]:
        """Stops at the start of each line that says something, and checks that all of it was read."""
        while self.skip_space() < len(self.text):
            if not self.at_line_end():
                yield
                if not self.at_line_end():
                    self.unexpected("the end of the line")
            self.position += 1

    def skip_space(self) -> int:
        if space := _SPACE.match(self.text, self.position):
            self.position = space.end()
        return self.position

    def at_line_end(self) -> bool:
        return self.text[self.skip_space() : self.position + 1] in ("", "\n")

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.skip_space())

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.position = found.end()
        return found

    def require(self, pattern: re.Pattern[str], wanted: str) -> re.Match[str]:
        return self.match(pattern) or self.unexpected(wanted)

    def take(self, literal: str) -> bool:
        if found := self.text.startswith(literal, self.skip_space()):
            self.position += len(literal)
        return found

    def expect(self, literal: str, wanted: str = "") -> None:
        if not self.take(literal):
            self.unexpected(wanted or f"'{literal}'")

    def weight(self) -> float | None:
        """The logarithm of a weight such as `[0.25]`, if there is one."""
        if not (found := self.match(WEIGHT)):
            return None
        if "," in found[1]:
            self.fail("Write a weight with a decimal point.", found.start(1))
        if not 0 <= (weight := float(found[1])) < math.inf:
            self.fail("A weight is a finite number, zero or more.", found.start(1))
        return math.log(weight) if weight else -math.inf

    def term(self, text: str, offset: int) -> Term:
        """The reduced term that `text`, found at `offset`, spells."""
        try:
            return reduce(read(text))
        except NotationError as error:
            self.fail(error.problem, offset + error.offset)
        except LimitError as error:
            self.fail(str(error), offset)

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_NESTING:
            self.fail(f"This is nested more than {MAX_NESTING} levels deep.")
        yield
        self._depth -= 1

    def unexpected(self, wanted: str) -> NoReturn:
        found = "the line ends" if self.at_line_end() else f"found {self.text[self.position]!r}"
        self.fail(f"Expected {wanted}, but {found}.")

    def fail(self, problem: str, offset: int | None = None) -> NoReturn:
        raise NotationError(
            problem, self.text, self.position if offset is None else offset, self.file
        ) from None
