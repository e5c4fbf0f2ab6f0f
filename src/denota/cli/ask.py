"""`denota ask`: one question, a file of them, or a prompt."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from denota.answering.answer import Answer, Status
from denota.answering.explaining.explanation import Level
from denota.answering.session import Session
from denota.cli.conversation import Conversation, read_lines
from denota.cli.models import FallbackOption, LanguageModelOptions, ModelOption
from denota.cli.options import (
    Format,
    GlossaryOption,
    NoAdapterOption,
    ResultOptions,
    SourceOptions,
    TodayOption,
    with_option_groups,
)
from denota.cli.output import print_json, print_lines, print_note, print_rows
from denota.core.errors import DenotaError, SourceError
from denota.core.files import read_text
from denota.linking.catalog import Catalog


@with_option_groups
def command(
    source: SourceOptions,
    results: ResultOptions,
    question: Annotated[str | None, Argument(metavar="[QUESTION]", help="Leave it out for a prompt.")] = None,
    questions: Annotated[Path | None, Option(metavar="FILE", help="Ask each line of this file.")] = None,
    model: ModelOption = None,
    fallback: FallbackOption = None,
    no_adapter: NoAdapterOption = False,
    glossary: GlossaryOption = None,
    today: TodayOption = None,
    sql_only: Annotated[bool, Option("--sql-only", help="Print the SQL, and run nothing.")] = False,
    explain: Annotated[
        Level | None,
        Option(
            help="The confidence (low), also the words that mattered (medium), or also the steps (high).  "
            "[default: medium beside a table, unless with --questions]"
        ),
    ] = None,
    *,
    prompting: LanguageModelOptions,
) -> None:
    """Answer a question. Shows the SQL, what it does in one sentence, and the rows."""
    if question is not None and questions is not None:
        raise DenotaError("Give a question or --questions, not both.")
    listed = None if questions is None else _read_questions(questions)
    limits, form = results.limits, results.format
    with source.open() as database:
        first, second = prompting.choice(model, fallback).cascade()
        catalog = Catalog(database, glossary, today and today.date())
        session = Session(catalog, first, limits, second, adapter=not no_adapter)
        is_for_reading = form is Format.TABLE and not sql_only
        show = partial(_print_answer, form=form, sql_only=sql_only, level=explain)
        if is_for_reading and not (explain or listed):
            show = partial(show, level=Level.MEDIUM, aside=True)
        if question is not None:
            show(session.ask(question, sql_only))
            return
        conversation = Conversation(session, sql_only, show)
        for asked in listed or read_lines():
            if is_for_reading and (listed or not sys.stdin.isatty()):
                print_lines([f"> {asked}"])
            show(_ask_or_decline(session, asked, sql_only)) if listed else conversation.hear(asked)
            if is_for_reading:
                print(flush=True)


def _read_questions(path: Path) -> list[str]:
    lines = [line.strip() for line in read_text(path).split("\n") if line.strip()]
    if not lines:
        raise SourceError(f"{path} holds no questions.")
    return lines


def _ask_or_decline(session: Session, question: str, sql_only: bool) -> Answer:
    """One question among many must not end the run."""
    try:
        return session.ask(question, sql_only)
    except SourceError:
        raise
    except DenotaError as error:
        return Answer(question, Status.DECLINED, notes=[str(error)])


def _print_answer(
    answer: Answer, form: Format, sql_only: bool, level: Level | None, aside: bool = False
) -> None:
    """An explanation that nobody asked for is an `aside`, and goes with the notes."""
    if form is Format.JSON:
        print_json(answer.to_json() | ({"explanation": answer.explain(level).to_json()} if level else {}))
        return
    if answer.status is Status.UNSURE:
        print_note(
            f"Unsure (confidence {answer.confidence:.0%}). This is a best guess: check how it was read."
        )
    if answer.follows and answer.program:
        print_note(f"Refines: {' > '.join(answer.follows)}")
    if sql_only:
        print_lines([answer.program or ""])
    elif answer.program and answer.reading:
        if form is Format.TABLE:
            print_lines([answer.program, answer.reading, ""])
        else:
            print_note(f"{answer.program}\n{answer.reading}")
        print_rows(answer.result, form)
    for note in answer.notes:
        print_note(note)
    if answer.status is not Status.ANSWERED:
        for number, alternative in enumerate(answer.alternatives, 2 if answer.program else 1):
            print_note(f"Or ({number}): {alternative.reading}")
    if level and answer.program:
        explanation = replace(answer.explain(level), notes=[]) if aside else answer.explain(level)
        lines = [answer.reading or ""] * sql_only + explanation.lines()
        sys.stdout.flush()
        print_lines(["", *lines], sys.stderr if aside or sql_only or form is Format.CSV else None)
