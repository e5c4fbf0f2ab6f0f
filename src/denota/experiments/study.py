"""Does it matter which synthetic examples a parser is pre-trained on? (Oren, Herzig and Berant, 2021)

A study runs one recipe many times, changing only the sample of its stages. Every run with one seed is
fine-tuned on the same real examples, and so is a run with no stages at all.
"""

import hashlib
import json
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from statistics import mean

from denota.experiments.loading import Loader
from denota.experiments.recipe import Data, Recipe, Sample, Stage, Study
from denota.experiments.run import run_recipe
from denota.metrics.item import Outcome


@dataclass(frozen=True)
class Finding:
    sampler: str | None  # None for no pre-training.
    size: int
    scores: list[float]  # One for each seed.

    @property
    def mean(self) -> float:
        return mean(self.scores)


def run_study(recipe: Recipe, study: Study, out: Path, resume: bool = False) -> list[Finding]:
    """Each run leaves its score in `out/scores` and its models are deleted. A stopped study goes on."""
    loader, scores = Loader(recipe), defaultdict(list)
    runs = list(_runs(recipe, study))
    for number, (sampler, size, varied) in enumerate(runs, 1):
        name = f"{sampler or 'none'}-{size}-seed{varied.settings.seed}"
        print(f"Run {number} of {len(runs)}: {name}", file=sys.stderr)
        scores[sampler, size].append(_score(varied, loader, out, name, resume))
    return [Finding(sampler, size, by_seed) for (sampler, size), by_seed in scores.items()]


def _runs(recipe: Recipe, study: Study) -> Iterator[tuple[str | None, int, Recipe]]:
    for seed in study.seeds:
        seeded = replace(recipe, study=None, settings=replace(recipe.settings, seed=seed))
        seeded = replace(seeded, train=[_reseeded(data, seed) for data in recipe.train])
        yield None, 0, replace(seeded, stage=[])
        for sampler, size in product(study.samplers, study.sizes):
            stages = [_resampled(stage, Sample(size, sampler, seed)) for stage in recipe.stage]
            yield str(sampler), size, replace(seeded, stage=stages)


def _reseeded(data: Data, seed: int) -> Data:
    return replace(data, sample=data.sample and replace(data.sample, seed=seed))


def _resampled(stage: Stage, sample: Sample) -> Stage:
    train = [replace(data, sample=data.sample and sample) for data in stage.train]
    return Stage(stage.name, train, replace(stage.settings, seed=sample.seed))


def _score(recipe: Recipe, loader: Loader, out: Path, name: str, resume: bool) -> float:
    """The name gains a digest of the recipe, so that a score is never reused after an edit."""
    described = ascii(
        replace(recipe, folder=recipe.folder.resolve(), data_folder=recipe.data_folder.resolve())
    )
    name += "-" + hashlib.sha256(described.encode()).hexdigest()[:8]
    kept, models = out / "scores" / f"{name}.json", out / "models" / name
    if not kept.exists():
        ((_, items),) = run_recipe(recipe, models, resume, loader)
        scores = [item.score for item in items if item.outcome is not Outcome.BAD_GOLD]
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(json.dumps({"format": 1, "scores": scores}), "utf-8")
        shutil.rmtree(models)
    return float(mean(json.loads(kept.read_bytes())["scores"] or [0]))
