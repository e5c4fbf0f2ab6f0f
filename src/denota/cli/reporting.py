"""The options and the output that `denota score` and `denota eval` share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from denota.cli.output import print_json, print_lines, print_note, table_lines
from denota.core.errors import DenotaError
from denota.core.example import Example
from denota.metrics.item import Outcome
from denota.metrics.report import Report, write_html
from denota.metrics.report.slices import check_fields
from denota.metrics.report.tables import describe, lay_out

Html = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Also write the report, with plots and a diff for each item, here."),
]
By = Annotated[
    list[str] | None,
    typer.Option(metavar="FIELD", help="Slice the score by this field of the examples. May be repeated."),
]

_MOST_LISTED = 10


def check_report_options(examples: Sequence[Example], by: Sequence[str] | None, html: Path | None) -> None:
    """Refuse a mistake before a long run and not after it."""
    check_fields(examples, by or ())
    if html is None:
        return
    if not html.parent.is_dir():
        raise DenotaError(f"Cannot write {html}: there is no folder {html.parent}.")
    if html.exists() and html.suffix.lower() not in (".html", ".htm"):
        raise DenotaError(f"--html would overwrite {html}. Give a name that ends in .html.")


def print_report(report: Report, as_json: bool = False, html: Path | None = None) -> None:
    _list_faults(report, Outcome.BAD_GOLD, "gold item")
    _list_faults(report, Outcome.ILL_FORMED, "prediction")
    if as_json:
        print_json(report.to_json())
    else:
        print_lines(describe(report))
        for table in lay_out(report, narrow=True):
            print_lines(["", *table_lines(table.header, list(map(tuple, table.rows)))])
    if html is not None:
        try:
            html.write_text(write_html(report), encoding="utf-8", errors="backslashreplace")
        except OSError as error:
            raise DenotaError(f"Cannot write {html}: {error.strerror}.") from error


def _list_faults(report: Report, outcome: Outcome, noun: str) -> None:
    faults = [(number, item) for number, item in enumerate(report.items, 1) if item.outcome is outcome]
    for number, item in faults[:_MOST_LISTED]:
        print_note(f"{noun} {number}: {item.message or item.cause}")
    if len(faults) > _MOST_LISTED:
        print_note(f"... and {len(faults) - _MOST_LISTED} more; --json and --html list them all.")
