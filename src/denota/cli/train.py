"""`denota train`: from examples to a model folder."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from denota.cli.options import JsonOption
from denota.cli.output import print_json, print_lines
from denota.core.errors import DenotaError
from denota.data.readers import read_examples
from denota.data.worlds import Worlds
from denota.training.items import Item
from denota.training.kinds import parser_kind
from denota.training.settings import Settings

ExamplesArgument = Annotated[
    Path,
    Argument(
        metavar="EXAMPLES",
        help="JSON Lines with utterance, and program or answer; or a benchmark's own file.",
    ),
]
WorldOption = Annotated[
    str | None, Option(metavar="W", help="The world of all examples, or a folder of those that they name.")
]
ResumeOption = Annotated[
    bool,
    Option("--resume", help="Go on with a stopped run even though its examples or settings have changed."),
]
ConstraintsOption = Annotated[
    str | None,
    Option(
        metavar="C", help="Functions: hold the parser to none, types or candidates.  [default: candidates]"
    ),
]


def command(
    examples: ExamplesArgument,
    language: Annotated[
        str, Option(metavar="L", help="The language of the programs, such as sql or FILE.py:NAME.")
    ],
    out: Annotated[Path, Option(metavar="FOLDER", help="A new folder, or that of a stopped run.")],
    world: WorldOption = None,
    parser: Annotated[str, Option(metavar="P", help="neural, or ccg for a lexicon of logic.")] = "neural",
    minutes: Annotated[float, Option(help="The time budget.")] = Settings.minutes,
    epochs: Annotated[int, Option(help="End sooner, after this many passes.")] = Settings.epochs,
    seed: int = Settings.seed,
    encoder: Annotated[
        str, Option(metavar="NAME", help="A BERT model, by name or folder.")
    ] = Settings.encoder,
    export: Annotated[
        bool, Option("--export", help="Quantize to ONNX, so that it runs without PyTorch.")
    ] = False,
    constraints: ConstraintsOption = None,
    resume: ResumeOption = False,
    as_json: JsonOption = False,
) -> None:
    """Train a parser. If it is stopped, the same command goes on from the last checkpoint."""
    kind = parser_kind(parser)
    if export and not kind.is_network:
        raise DenotaError(f"A {parser} parser needs no --export: it runs without PyTorch as it is.")
    settings = Settings(minutes, epochs, seed, encoder, constraints=constraints or Settings.constraints)
    written_in = kind.language(language)
    worlds = Worlds(written_in, world)
    cases = [(example, worlds.of(example)) for example in read_examples(examples)]
    kind.require_libraries()
    kind.train([Item(*case) for case in cases], written_in, out, settings, resume)
    if not kind.is_main_process():
        return
    if export:
        from denota.training.export import export as export_model

        export_model(out, out)
    if as_json:
        print_json({"model": str(out), "examples": len(cases)})
    else:
        print_lines([f"The model is in {out}. Use it with --model."])
