"""Does it matter which synthetic examples a parser is pre-trained on? (Oren, Herzig and Berant, 2021)

A study runs one recipe many times, changing only the sample of its stages. Every run with one seed is
fine-tuned on the same real examples, and so is a run with no stages at all.
"""

import hashlib
import json
import shutil
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from statistics import mean

import torch

from denota.experiments.loading import Loader
from denota.experiments.recipe import Data, Recipe, Sample, Stage, Study
from denota.experiments.run import run_recipe
from denota.metrics.report import build_report

_Choice = tuple[str | None, int]  # A sampler and a size.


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
    run_seed = partial(_run_seed, recipe, study, out, resume)
    if (processes := min(study.processes, len(study.seeds))) == 1:
        by_seed = list(map(run_seed, study.seeds))
    else:  # A small network gains little from more threads, so the seeds run side by side.
        threads = max(1, torch.get_num_threads() // processes)
        with ProcessPoolExecutor(processes, get_context("spawn"), torch.set_num_threads, (threads,)) as pool:
            by_seed = list(pool.map(run_seed, study.seeds))
    return [Finding(*choice, [scores[choice] for scores in by_seed]) for choice in by_seed[0]]


def _run_seed(recipe: Recipe, study: Study, out: Path, resume: bool, seed: int) -> dict[_Choice, float]:
    loader, scores = Loader(recipe), {}
    for (sampler, size), varied in _runs(recipe, study, seed):
        name = f"{sampler or 'none'}-{size}-seed{seed}"
        print(f"Run {name}", file=sys.stderr)
        scores[sampler, size] = _score(varied, loader, out, name, resume)
    return scores


def _runs(recipe: Recipe, study: Study, seed: int) -> Iterator[tuple[_Choice, Recipe]]:
    train = [_reseeded(data, seed) for data in recipe.train]
    seeded = replace(recipe, study=None, train=train, settings=replace(recipe.settings, seed=seed))
    yield (None, 0), replace(seeded, stage=[])
    for sampler, size in product(study.samplers, study.sizes):
        stages = [_resampled(stage, Sample(size, sampler, seed)) for stage in recipe.stage]
        yield (str(sampler), size), replace(seeded, stage=stages)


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
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(json.dumps({"format": 1, "score": build_report(items).score.value}), "utf-8")
        shutil.rmtree(models)
    return float(json.loads(kept.read_bytes())["score"])
