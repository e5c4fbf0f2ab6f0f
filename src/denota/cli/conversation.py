"""The prompt of `denota ask`, where a line may also refine, explain or correct the last answer."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from denota.answering.answer import Answer, Status
from denota.answering.session import Session
from denota.cli.output import print_lines, print_note
from denota.core.errors import DenotaError, SourceError

HELP = """Type a question, or refine the last one: "only 2023", "by country", "top 3".
  1, 2, ...                    take that reading of the last answer, and remember it
  teach SQL                    give the last question its right query
  explain [low|medium|high]    say how the last answer came about
  quit, or Ctrl-D              end"""

_TEACH = re.compile(r"teach\s+((?:select|with|from|\()\b.*)", re.IGNORECASE)
_EXPLAIN = re.compile(r"(?:explain|why)(?:\s+(low|medium|high))?\??", re.IGNORECASE)


class Conversation:
    def __init__(self, session: Session, sql_only: bool, show: Callable[[Answer], None]) -> None:
        self._session, self._sql_only, self._show = session, sql_only, show
        self._last: Answer | None = None

    def hear(self, line: str) -> None:
        try:
            self._hear(line)
        except SourceError:
            raise
        except DenotaError as error:
            self._show(Answer(line, Status.DECLINED, notes=[str(error)]))

    def _hear(self, line: str) -> None:
        last = self._last
        if line.lower() in ("help", "?"):
            print_note(HELP)
        elif asked := _EXPLAIN.fullmatch(line):
            explanation = self._latest().explain((asked[1] or "high").lower())
            sys.stdout.flush()
            print_lines([explanation.reading or "", *explanation.lines()], sys.stderr)
        elif taught := _TEACH.fullmatch(line):
            self._correct(self._latest(), taught[1])
        elif last and last.program and re.fullmatch("[1-9]", line):
            self._correct(last, last.choice(int(line)).program)
        else:
            self._ask(line)

    def _ask(self, question: str) -> None:
        before, self._last = self._last, None
        answer = self._session.ask(question, self._sql_only, after=before)
        # A follow-up that failed leaves the answer before it standing.
        self._last = before if answer.follows and not answer.program else answer
        self._show(answer)
        if answer.status is Status.UNSURE and sys.stdin.isatty():
            others = ", or the number of another reading" * bool(answer.alternatives)
            print_note(f"Type 1 if it was read rightly{others}, or `teach SQL`.")

    def _correct(self, answer: Answer, sql: str) -> None:
        if answer.follows:
            corrected = self._session.answer_by(answer.question, sql, self._sql_only)
            self._last = replace(corrected, follows=answer.follows)
            self._show(self._last)
            print_note("This is not remembered, since a follow-up means nothing alone.")
        else:
            example = self._session.teach(answer.question, sql)
            self._last = self._session.ask(answer.question, self._sql_only)
            self._show(self._last)
            print_note(f"Taught. To undo it: denota teach SOURCE --remove {example.id}")

    def _latest(self) -> Answer:
        if self._last is None:
            raise DenotaError("Ask a question first.")
        return self._last


def read_lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from filter(None, map(str.strip, sys.stdin))
        return
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives `input` its editing keys and history.
    print_note(HELP)
    with suppress(EOFError):
        while (line := input("> ").strip()) not in ("quit", "exit"):
            if line:
                yield line
