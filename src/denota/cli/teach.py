"""`denota teach`: give a question its right query, and manage what was taught."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from denota.answering.answer import Answer
from denota.answering.config import ModelChoice
from denota.answering.session import Session
from denota.answering.teaching.examples import TaughtExample, TaughtExamples
from denota.cli.models import ModelOption
from denota.cli.options import GlossaryOption, JsonOption, SourceOptions, with_option_groups
from denota.cli.output import print_json, print_lines, print_note
from denota.core.errors import DenotaError
from denota.linking.catalog import Catalog
from denota.worlds.database import DEFAULT_LIMITS, Limits


@with_option_groups
def command(
    source: SourceOptions,
    question: Annotated[str | None, Argument(metavar="[QUESTION]")] = None,
    sql: Annotated[
        str | None, Argument(metavar="[SQL]", help="Leave it out to see the readings to pick from.")
    ] = None,
    pick: Annotated[int | None, Option(metavar="N", help="Teach the question's reading number N.")] = None,
    listing: Annotated[bool, Option("--list", help="Show the examples, and any that no longer fit.")] = False,
    remove: Annotated[int | None, Option(metavar="ID", help="Forget one example.")] = None,
    export: Annotated[Path | None, Option(metavar="FILE", help="Write the examples to a new file.")] = None,
    imported: Annotated[
        Path | None, Option("--import", metavar="FILE", help="Add a file's examples.")
    ] = None,
    moved_from: Annotated[
        Path | None, Option(metavar="PATH", help="Add what was taught while the source lay at this path.")
    ] = None,
    model: ModelOption = None,
    glossary: GlossaryOption = None,
    today: Annotated[
        datetime | None,
        Option(metavar="DATE", formats=["%Y-%m-%d"], help="The day on which the query's dates are right."),
    ] = None,
    timeout: Annotated[
        float, Option(metavar="SECONDS", help="Refuse a slower query.")
    ] = DEFAULT_LIMITS.seconds,
    json: JsonOption = False,
) -> None:
    """Teach the query for a question. `denota ask` then uses it, also with other values or wording."""
    if sum(job is not None for job in (question, listing or None, remove, export, imported, moved_from)) != 1:
        raise DenotaError(
            "Give a question and its SQL, or one of --list, --remove, --export, --import and --moved-from."
        )
    if pick is not None and (question is None or sql is not None):
        raise DenotaError("--pick goes with a question, in place of its SQL.")
    with source.open() as database:
        catalog, limits = Catalog(database, glossary, today and today.date()), Limits(timeout, rows=1_000)
        taught = TaughtExamples(catalog, limits)
        if question is not None:
            if sql is None:
                first, second = ModelChoice(model).cascade()
                session = Session(catalog, first, limits, second)
                answer = session.ask(question)
                if pick is None:
                    _print_choices(answer, json)
                    return
                example = session.teach(question, answer.choice(pick).program)
            else:
                example = taught.add(question, sql)
            _print_examples([example], json, f"Taught. It reads as: {taught.reading(example)}")
        elif remove is not None:
            _print_examples([taught.remove(remove)], json, "Removed.")
        elif export is not None:
            count = taught.export_to(export)
            print_json({"exported": count}) if json else print_note(f"Wrote {count:,} to {export}.")
        elif origin := imported or moved_from:
            examples = taught.import_from(origin) if imported else taught.moved_from(origin)
            refused = sum(example.id is None for example in examples)
            _print_examples(examples, json, f"Examples imported: {len(examples) - refused:,}.")
            if refused:
                raise DenotaError(f"Examples that did not pass the check, and were left out: {refused:,}.")
        else:
            examples = taught.examples()
            nothing = (
                "Nothing has been taught. If the source was moved or renamed, use --moved-from OLD_PATH."
            )
            _print_examples(examples, json, f"Kept in {taught.path}" if examples else nothing)


def _print_choices(answer: Answer, json: bool) -> None:
    answer.choice(1)  # Says so if there is none.
    for number, choice in enumerate(answer.choices, 1):
        if json:
            print_json({"number": number, **vars(choice)})
        else:
            print_lines([f"{number}. {choice.reading}", f"   {choice.program}"])
    print_note(
        "Nothing is taught yet. Run this again with --pick N, or with the right SQL after the question."
    )


def _print_examples(examples: list[TaughtExample], json: bool, note: str) -> None:
    for example in examples:
        if json:
            print_json(example.to_json())
            continue
        problem = [f"Cannot be used: {example.problem}"] if example.problem else []
        details = (line for text in (example.program, *problem) for line in text.splitlines())
        print_lines([f"{example.id or '-'}. {example.question}", *(f"   {line}" for line in details)])
    print_note(note)
