"""`denota run`: remake a result from its recipe."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from denota.cli.options import JsonOption
from denota.cli.output import print_note
from denota.cli.reporting import print_report
from denota.cli.train import ResumeOption, require_training
from denota.experiments.evaluation import metric_name
from denota.experiments.recipe import read_recipe
from denota.metrics.report import build_report
from denota.metrics.sql import Mode


def command(
    recipe: Annotated[
        Path, Argument(metavar="RECIPE", help="A TOML file: data, settings, and what to score.")
    ],
    out: Annotated[
        Path | None, Option(metavar="FOLDER", help="For the models.  [default: runs/RECIPE]")
    ] = None,
    data: Annotated[
        Path, Option(metavar="FOLDER", envvar="DENOTA_DATA", help="What {data} stands for in the recipe.")
    ] = Path("data"),
    resume: ResumeOption = False,
    as_json: JsonOption = False,
) -> None:
    """Train, export and score as a recipe says. Steps that are done already are not repeated."""
    read = read_recipe(recipe, data)
    require_training()
    from denota.experiments.run import run_recipe

    out = out or Path("runs", recipe.stem)
    for scored, items in run_recipe(read, out, resume):
        title = (
            f"{metric_name(read.language, Mode(scored.mode))} on {scored.examples.removeprefix('{data}/')}"
        )
        print_report(build_report(items, title), as_json)
    print_note(f"The models are in {out}.")
