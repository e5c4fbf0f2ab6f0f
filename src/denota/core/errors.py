"""The errors that users see. Each message names the cause and, where there is one, the fix."""

import difflib
import importlib.util
from collections.abc import Iterable


class DenotaError(Exception):
    """Bad input of any kind. The command line prints the message and exits with status 2."""


class SourceError(DenotaError):
    """A file, folder or database cannot be opened or read."""


class ProgramError(DenotaError):
    """A program is ill-formed, is not allowed, or fails when it runs."""


class LimitError(DenotaError):
    """A stated limit of time, size or nesting was passed."""


class RefusalError(DenotaError):
    """A parser finds that the utterance has no meaning in this world. The message says what is missing."""


class NoProgramError(ProgramError):
    """A parser tried, and all that it wrote was faulty. That says nothing about the utterance."""


class NotationError(ProgramError):
    """Text breaks its notation at a known place, which the message marks with a caret."""

    def __init__(self, problem: str, text: str, offset: int, file: str | None = None) -> None:
        super().__init__(problem, text, offset, file)
        self.problem, self.text, self.offset, self.file = problem, text, offset, file

    def __str__(self) -> str:
        before, after = self.text[: self.offset], self.text[self.offset :]
        line = before.count("\n") + 1
        left, right = before.rpartition("\n")[2][-60:], after.partition("\n")[0][:40]
        place = f"{self.file}:{line}: " if self.file else f"line {line}: " if line > 1 else ""
        return f"{place}{self.problem}\n  {(left + right).expandtabs(1)}\n  {' ' * len(left)}^"


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to a message about an unknown name; empty if no name is near."""
    near = difflib.get_close_matches(name, list(known), n=3)
    return f" Did you mean {' or '.join(map(repr, near))}?" if near else ""


def require_extra(extra: str, *modules: str) -> None:
    """Stop with the command that installs `extra` unless all its `modules` are present."""
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise DenotaError(f'This needs {module}. In the Denota folder, run: pip install ".[{extra}]"')
