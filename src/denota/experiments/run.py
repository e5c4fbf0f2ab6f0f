"""Carry out a recipe: train, export, calibrate and score. A step whose result is there already is skipped."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from accelerate import PartialState

from denota.core.protocols import load_grammar_language
from denota.data.worlds import Worlds
from denota.experiments.evaluation import calibrate, evaluate
from denota.experiments.recipe import Data, Recipe
from denota.metrics.item import ItemScore
from denota.metrics.sql import Mode
from denota.parsers.neural.config import ENCODER_FILE, WEIGHTS_FILE
from denota.parsers.neural.parser import NeuralParser
from denota.training.export import export
from denota.training.train import Item, train


def run_recipe(recipe: Recipe, out: Path, resume: bool = False) -> Iterator[tuple[Data, list[ItemScore]]]:
    """Leaves the trained model in `out/trained`, and any export in `out/exported`. Gives each score."""
    items = load_items(recipe, recipe.train)
    scored = [(data, Mode(data.mode), load_items(recipe, [data])) for data in recipe.score]
    folder = out / "trained"
    if not (folder / WEIGHTS_FILE).exists():
        train(items, load_grammar_language(recipe.language), folder, recipe.settings, resume)
    if not PartialState().is_main_process:
        return
    if recipe.export:
        trained, folder = folder, out / "exported"
        if not (folder / ENCODER_FILE).exists():
            export(trained, folder)
    parser = NeuralParser(folder)
    if recipe.language == "sql" and not parser.config.calibration:
        held_out = {item.example.utterance: (item.example, item.world) for item in items if item.held_out}
        calibrate(parser, list(held_out.values()))
    for data, mode, cases in scored:
        yield data, evaluate(parser, [(item.example, item.world) for item in cases], mode)


def load_items(recipe: Recipe, sections: Sequence[Data]) -> list[Item]:
    language, items = load_grammar_language(recipe.language), list[Item]()
    opened: dict[str | None, Worlds] = {}
    for data in sections:
        worlds = opened.setdefault(data.world, Worlds(language, data.world and recipe.locate(data.world)))
        items += (
            Item(example, worlds.of(example), data.weight, example.world in recipe.hold_out)
            for example in recipe.examples(data)
        )
    return items
