"""The prompt of `denota ask`, where a line may also refine, explain or correct the last answer."""

import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from denota.answering.answer import Answer, Context, Status
from denota.answering.session import Session
from denota.cli.output import print_lines, print_note
from denota.core.errors import DenotaError, SourceError

HELP = """Type a question, or refine the last one: "only 2023", "by country", "top 3".
  1, 2, ...                    take that reading of the last answer, and remember it
  teach SQL                    give the last question its right query
  explain [low|medium|high]    say how the last answer came about
  quit, or Ctrl-D              end"""

_TEACH = re.compile(r"teach\s+((?:select\b|with\b|from\b|\().*)", re.IGNORECASE)
_EXPLAIN = re.compile(r"(?:explain|why)(?:\s+(low|medium|high))?\??", re.IGNORECASE)


class Conversation:
    def __init__(self, session: Session, sql_only: bool, show: Callable[[Answer], None]) -> None:
        self._session, self._sql_only, self._show = session, sql_only, show
        self._last: Answer | None = None  # What `teach`, `explain` and a number are about.
        self._context: Context | None = None  # What a follow-up refines.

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
        elif last and last.choices and re.fullmatch("[1-9]", line):
            if line != "1" and last.status is Status.ANSWERED:
                raise DenotaError("No other reading was offered. Give the right query with `teach SQL`.")
            self._correct(last, last.choice(int(line)).program)
        else:
            self._ask(line)

    def _ask(self, question: str) -> None:
        self._last = None
        answer = self._take(self._session.ask(question, self._sql_only, after=self._context))
        if answer.status is Status.UNSURE and sys.stdin.isatty():
            others = ", or the number of another reading" * bool(answer.alternatives)
            print_note(f"Type 1 if it was read rightly{others}, or `teach SQL`.")

    def _take(self, answer: Answer) -> Answer:
        self._last = answer
        if answer.program or not answer.follows:  # A follow-up that failed leaves the query before it.
            self._context = answer.context
        self._show(answer)
        return answer

    def _correct(self, answer: Answer, sql: str) -> None:
        if answer.follows:
            corrected = self._session.answer_by(answer.question, sql, self._sql_only)
            self._take(replace(corrected, follows=answer.follows))
            print_note("This is not remembered, since a follow-up means nothing alone.")
        else:
            example = self._session.teach(answer.question, sql)
            self._take(self._session.ask(answer.question, self._sql_only))
            print_note(f"Taught. To undo it: denota teach SOURCE --remove {example.id}")

    def _latest(self) -> Answer:
        if self._last is None:
            raise DenotaError("Ask a question first.")
        return self._last


def read_lines() -> Iterator[str]:
    lines = (line.strip().lstrip("\ufeff") for line in _typed_lines())
    return takewhile(lambda line: line.lower() not in ("quit", "exit"), filter(None, lines))


def _typed_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="surrogateescape")
    if not sys.stdin.isatty():
        for line in sys.stdin:
            if re.search("[\0\udc80-\udcff]", line):
                raise DenotaError(
                    f"Standard input is not {sys.stdin.encoding}. Use --questions FILE for other encodings."
                )
            yield line
        return
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives `input` its editing keys and history.
    print_note(HELP)
    with suppress(EOFError):
        while True:
            yield input("> ")
