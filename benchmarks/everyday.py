"""How many everyday questions does a model get right, and does it know which?

    python benchmarks/everyday.py [--model FOLDER] [chinook] [files] [defog]

A result is right if it has the gold rows, as a bag or, where the order is asked for, as a list. Numbers agree
to seven significant digits, a date equals its midnight, and a year is the same as text or as a number.

chinook, files: up to three extra columns are allowed.
defog: its 210 general questions. Any accepted query may be matched, with any number of extra columns. Order
counts in the category `order_by`. The model gets the question alone, without any `instructions`.

`right` and `answered` are shares of the answerable questions, and `right` includes an unsure answer's best
guess. In `right when answered`, an answer to an unanswerable question counts as wrong.
"""

import argparse
import csv
import io
import os
import re
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

import denota
from denota.core.errors import ProgramError
from denota.core.files import read_text
from denota.data.readers import read_records
from denota.metrics.sql.results import Rows, same_rows
from denota.worlds.database import Limits
from denota.worlds.sources import open_database

DATA = Path(os.environ.get("DENOTA_DATA", "../shared/data"))
DEFOG_TODAY = date(2027, 1, 2)  # Its rows are dated relative to the day on which they were loaded.
MAX_ROWS = 100_000


@dataclass(frozen=True)
class Question:
    source: Path
    text: str
    kind: str
    accepted: list[Rows]  # None of them, if it is unanswerable.
    ordered: bool = False
    today: date | None = None
    extra_columns: float = 3


class Mark(NamedTuple):
    kind: str
    answerable: bool
    answered: bool = False
    right: bool = False
    seconds: float | None = None


def chinook() -> Iterator[Question]:
    for line in read_records(DATA / "questions" / "chinook.jsonl"):
        source = DATA / "sample_databases" / line["source"]
        accepted = run_gold(source, [line["sql"]]) if line["sql"] else []
        today = date.fromisoformat(line["today"]) if "today" in line else None
        yield Question(source, line["question"], line["kind"], accepted, line["ordered"], today)


def files() -> Iterator[Question]:
    for line in read_records(DATA / "questions" / "files.jsonl"):
        yield Question(DATA / "messy_tables" / line["source"], line["question"], line["kind"], [line["rows"]])


def defog() -> Iterator[Question]:
    for line in csv.DictReader(io.StringIO(read_text(DATA / "defog" / "questions_gen_sqlite.csv"))):
        source, kind = DATA / "defog" / "sqlite" / f"{line['db_name']}.sqlite", line["query_category"]
        accepted = run_gold(source, line["query"].replace("'now'", f"'{DEFOG_TODAY}'").split(";"))
        yield Question(
            source, line["question"], kind, accepted, kind == "order_by", DEFOG_TODAY, float("inf")
        )


SETS = {"chinook": chinook, "files": files, "defog": defog}


def run_gold(source: Path, queries: Sequence[str]) -> list[Rows]:
    """The first query must run. Some of the alternatives may not."""
    with closing(open_database(source)) as database:
        results: list[Rows] = [database.run(queries[0], Limits(rows=MAX_ROWS)).rows]
        for query in filter(str.strip, queries[1:]):
            with suppress(ProgramError):
                results.append(database.run(query, Limits(rows=MAX_ROWS)).rows)
    return results


def comparable(cell: Any) -> Any:
    if isinstance(cell, int | float | Decimal):
        return float(f"{cell:.7g}")
    if cell is None:
        return None
    text = re.sub(r"(?<=^\d{4}-\d\d-\d\d)[ T]00:00:00(\.0+)?$", "", str(cell))
    return float(text) if re.fullmatch(r"[12]\d{3}", text) else text


def matches(gold: Rows, rows: Rows, ordered: bool, extra_columns: float) -> bool:
    if not gold or len(gold) != len(rows):
        return len(gold) == len(rows)
    if len(rows[0]) - len(gold[0]) > extra_columns:
        return False
    gold = [tuple(map(comparable, row)) for row in gold]
    wanted = [Counter(column) for column in zip(*gold, strict=True)]
    columns = (tuple(map(comparable, column)) for column in zip(*rows, strict=True))
    likely = [column for column in columns if Counter(column) in wanted]
    return any(
        same_rows(gold, list(zip(*chosen, strict=True)), ordered)
        for chosen in combinations(likely, len(wanted))
    )


def mark(question: Question, answer: denota.Answer) -> Mark:
    right = answer.status != "declined" and any(
        matches(gold, answer.rows, question.ordered, question.extra_columns) for gold in question.accepted
    )
    return Mark(question.kind, bool(question.accepted), answer.status == "answered", right, answer.seconds)


def ask_all(questions: Sequence[Question], model: str) -> Iterator[Mark]:
    by_session = defaultdict(list)
    for question in questions:
        by_session[question.source, question.today].append(question)
    for (source, today), group in by_session.items():
        with denota.connect(source, model=model, today=today, max_rows=MAX_ROWS) as session:
            for question in group:
                try:
                    yield mark(question, session.ask(question.text))
                except denota.DenotaError as error:
                    print(f"A question about {source.name} failed: {error}", file=sys.stderr)
                    yield Mark(question.kind, bool(question.accepted))


def share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.1%} ({sum(outcomes)}/{len(outcomes)})" if outcomes else "-"


def figures(marks: Sequence[Mark]) -> dict[str, str]:
    return {
        "right": share([one.right for one in marks if one.answerable]),
        "answered": share([one.answered for one in marks if one.answerable]),
        "right when answered": share([one.right for one in marks if one.answered]),
        "unanswerable not answered": share([not one.answered for one in marks if not one.answerable]),
    }


def report(name: str, marks: Sequence[Mark]) -> None:
    kinds = sorted({one.kind for one in marks})
    rows = [[name, *figures(marks)], ["all", *figures(marks).values()]]
    rows += ([kind, *figures([one for one in marks if one.kind == kind]).values()] for kind in kinds)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("   ".join(map(str.ljust, row, widths)).rstrip())
    if times := [one.seconds for one in marks if one.seconds is not None]:
        print(f"Median time: {1000 * statistics.median(times):.0f} ms\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"{', '.join(SETS)} (default: all)")
    parser.add_argument("--model", default="builtin", help="a model folder (default: builtin)")
    arguments = parser.parse_args()
    if unknown := set(arguments.sets) - set(SETS):
        parser.error(f"there is no set {unknown.pop()!r}")
    try:
        for name in arguments.sets or SETS:
            report(name, list(ask_all(list(SETS[name]()), arguments.model)))
    except denota.DenotaError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
