"""`denota run`: remake a result from its recipe."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from denota.cli.options import JsonOption
from denota.cli.output import print_json, print_lines, print_note, table_lines
from denota.cli.reporting import print_report
from denota.cli.train import ResumeOption
from denota.core.errors import require_extra
from denota.experiments.evaluation import metric_name
from denota.experiments.recipe import Recipe, Study, read_recipe
from denota.metrics.report import build_report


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
    read.kind.require_libraries()
    from denota.experiments.run import run_recipe

    out = out or Path("runs", recipe.stem)
    if read.study:
        _study(read, read.study, out, resume, as_json)
        return
    for scored, items in run_recipe(read, out, resume):
        title = f"{metric_name(read.language, scored.mode)} on {scored.title}"
        print_report(build_report(items, title), as_json)
    print_note(f"The models are in {out}.")


def _study(recipe: Recipe, study: Study, out: Path, resume: bool, as_json: bool) -> None:
    require_extra("train", "matplotlib")
    from denota.experiments.plot import plot_study
    from denota.experiments.study import run_study

    findings = run_study(recipe, study, out, resume)
    metric = metric_name(recipe.language, recipe.score[0].mode)
    if as_json:
        for finding in findings:
            print_json({**vars(finding), "mean": finding.mean})
    else:
        rows = [
            (
                one.sampler or "none",
                one.size,
                f"{one.mean:.1%}",
                " ".join(f"{each:.1%}" for each in one.scores),
            )
            for one in findings
        ]
        print_lines([f"{metric} on {recipe.score[0].title}", ""])
        print_lines(table_lines(["sampler", "size", "mean", "by seed"], rows))
    plot_study(findings, metric, out / "study.svg")
    print_note(f"The plot is {out / 'study.svg'}.")
