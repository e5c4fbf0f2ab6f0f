"""`denota run`: remake a result from its recipe."""

from pathlib import Path
from statistics import mean
from typing import Annotated

from typer import Argument, Option

from denota.cli.options import JsonOption
from denota.cli.output import print_json, print_lines, print_note, table_lines
from denota.cli.reporting import print_report
from denota.cli.train import ConstraintsOption, ResumeOption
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
    constraints: ConstraintsOption = None,
    resume: ResumeOption = False,
    as_json: JsonOption = False,
) -> None:
    """Train, export and score as a recipe says. Steps that are done already are not repeated."""
    read = read_recipe(recipe, data)
    read.kind.require_libraries()
    from denota.experiments.run import run_recipe

    if constraints:
        read = read.constrained(constraints)
    out = out or Path("runs", f"{recipe.stem}-{constraints}" if constraints else recipe.stem)
    if read.study:
        _study(read, read.study, out, resume, as_json)
        return
    language, scores = read.load_language(), []
    for scored, items in run_recipe(read, out, resume):
        report = build_report(items, f"{metric_name(language, scored.mode, scored.exact)} on {scored.title}")
        print_report(report, as_json)
        scores.append(report.score.value)
    if read.mean and scores and as_json:
        print_json({"mean": mean(scores), "scores": scores})
    elif read.mean and scores:
        print_lines(["", f"Mean of the {len(scores)} scores: {mean(scores):.1%}"])
    print_note(f"The models are in {out}.")


def _study(recipe: Recipe, study: Study, out: Path, resume: bool, as_json: bool) -> None:
    require_extra("train", "matplotlib")
    from denota.experiments.plot import plot_study
    from denota.experiments.study import run_study

    findings = run_study(recipe, study, out, resume)
    metric = metric_name(recipe.load_language(), recipe.score[0].mode, recipe.score[0].exact)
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
