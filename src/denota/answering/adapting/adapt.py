"""Adapt a session's model to its source: gather, train, check, and keep the adapter if it has earned that."""

import sys
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from denota.answering.adapting.checking import Tallies, find_objection, recalibrate, tally, try_both
from denota.answering.adapting.finding import can_adapt
from denota.answering.adapting.material import gather
from denota.answering.adapting.parser import AdaptedParser
from denota.answering.adapting.store import Adapter, list_columns
from denota.answering.session import Session
from denota.answering.teaching.store import Store
from denota.core.errors import DenotaError, require_extra
from denota.core.example import Example
from denota.data.readers import read_examples
from denota.languages.sql.adapting.terms import Term
from denota.parsers.neural.numbering import START, Numbering
from denota.parsers.neural.onnx_runtime import digest_graphs
from denota.parsers.neural.parser import NeuralParser
from denota.training.adapting.settings import AdapterSettings

FEWEST_EXAMPLES = 8

# Of the time budget, by when each stage ends.
_SYNTHESIZED_BY, _TRAINED_BY = 0.25, 0.85
_LEAST_SECONDS = 10  # For a stage.


@dataclass(frozen=True)
class Adaptation:
    kept: bool
    objection: str | None  # Why it was not kept.
    given: int  # How many of the user's examples it learned from.
    synthesized: int
    skipped: list[tuple[str, str]]  # Questions that could not be used, with why.
    terms: list[Term]
    before: Tallies  # On the held-back examples, of the model alone.
    after: Tallies
    day: str
    seconds: float

    def to_json(self) -> dict[str, Any]:
        skipped = [{"question": question, "problem": problem} for question, problem in self.skipped]
        return asdict(self) | {"terms": [term._asdict() for term in self.terms], "skipped": skipped}


def adapt(session: Session, examples: Sequence[Example] | str | Path = (), **choices: Any) -> Adaptation:
    """Learn from these examples besides the taught ones. A stored adapter stays unless a new one is kept."""
    started, model, catalog = time.monotonic(), session.adapter.model, session.catalog
    settings = AdapterSettings(**choices)
    if isinstance(examples, str | Path):
        examples = read_examples(Path(examples).expanduser())
    if not can_adapt(model) or not isinstance(model, NeuralParser):
        raise DenotaError("Only the bundled model, or one made by `denota train --export`, can be adapted.")
    require_extra("train", "torch", "transformers", "accelerate", "safetensors", "onnx")

    def by(share: float) -> float:
        return max(started + 60 * settings.minutes * share, time.monotonic() + _LEAST_SECONDS)

    catalog.refresh()
    columns, digest = list_columns(catalog.schema), digest_graphs(model.folder)
    _say("Gathering examples.")
    taught = session.taught.examples()
    days = {record.id: record.day for record in Store(catalog.database).records()}
    sound = [
        Example(t.question, t.program, fields={"today": days.get(t.id or 0)}) for t in taught if not t.problem
    ]
    material = gather([*examples, *sound], catalog, model, settings, by(_SYNTHESIZED_BY))
    material.skipped += [(one.question, one.problem) for one in taught if one.problem]
    if len(material.drills) < FEWEST_EXAMPLES or not (material.held_given or material.held_synthesized):
        raise DenotaError(
            f"Found only {len(material.drills)} examples to learn from, which is too few to train and check "
            "an adapter. Synthesis needs rows, and names that are words. Add examples with `denota teach`."
        )
    _say(f"Training on {material.given:,} of your examples and {material.synthesized:,} synthesized ones.")
    from denota.training.adapting.train import train_adapter
    from denota.training.lessons import make_lesson

    numbering = Numbering(model.config)
    lessons = (make_lesson(*drill, model.featurizer, numbering) for drill in material.drills)
    known = [lesson for lesson in lessons if START not in lesson.actions]  # The grammar may have grown.
    patches = train_adapter(model.folder, known, model.featurizer, settings, by(_TRAINED_BY))

    _say("Checking it on held-back examples.")
    adapter, weights = Adapter(digest, columns, patches, material.terms), model.config.calibration
    trials = try_both(material, catalog, model, AdaptedParser(model, adapter), by(1))
    calibration = recalibrate(trials, weights)
    before = tally([(trial.kind, trial.before) for trial in trials], weights)
    after = tally([(trial.kind, trial.after) for trial in trials], weights | calibration)
    objection = find_objection(before, after)
    counts = material.given, material.synthesized, material.skipped, material.terms
    seconds = round(time.monotonic() - started, 1)
    adaptation = Adaptation(not objection, objection, *counts, before, after, str(date.today()), seconds)
    if adaptation.kept:
        report = replace(adaptation, skipped=[]).to_json()  # The stored file holds no one's questions.
        session.adapter.keep(replace(adapter, calibration=calibration, report=report))
    return adaptation


def _say(message: str) -> None:
    print(message, file=sys.stderr)
