"""Whether an adapter does better than the model alone, on examples that it has not seen."""

import math
import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, product, zip_longest
from typing import NamedTuple

from denota.answering.adapting.material import CHECKING_LIMITS, Material, on_its_day
from denota.answering.answer import SURE_ENOUGH
from denota.answering.confidence import NONE, SCORE
from denota.answering.ranking import Reading, rank
from denota.answering.session import Session
from denota.core.errors import LimitError, ProgramError, RefusalError
from denota.core.example import Example
from denota.linking.catalog import Catalog
from denota.metrics.item import Outcome
from denota.metrics.sql import Mode, score_sql
from denota.parsers.neural.parser import NeuralParser

GIVEN, SYNTHESIZED, UNANSWERABLE = KINDS = "given", "synthesized", "unanswerable"

_TOLERATED_ERROR = 0.1  # The share of sure answers that may be wrong, even if the model alone did better.
_SCORE_SHIFTS, _NONE_SHIFTS = (-0.5, -0.25, 0, 0.25, 0.5), (-1.5, -1, -0.5, 0, 0.5, 1, 1.5, 2, 3)


class Attempt(NamedTuple):
    readings: Sequence[Reading]
    right: Collection[str] = ()  # The texts of those that give the right rows.

    def mark(self, weights: Mapping[str, float]) -> "Mark":
        if not self.readings:
            return Mark(False, False, 0.0)
        best = rank(self.readings, weights)[0]
        is_sure = best.confidence >= SURE_ENOUGH and not any(doubt.grave for doubt in best.parse.doubts)
        return Mark(best.text in self.right, is_sure, best.confidence)


class Mark(NamedTuple):
    is_right: bool
    is_sure: bool
    confidence: float


class Trial(NamedTuple):
    kind: str
    is_in_users_words: bool
    before: Attempt
    after: Attempt


@dataclass(frozen=True)
class Tally:
    """Of held-back questions. To be right about an unanswerable one is to decline or be unsure."""

    count: int
    right: int
    sure: int
    sure_and_wrong: int


Tallies = dict[str, Tally]  # By kind.


def try_both(
    material: Material, catalog: Catalog, model: NeuralParser, adapted: NeuralParser, deadline: float
) -> list[Trial]:
    """Taught examples are not recalled here: it is the parsers that are compared."""
    kinds = (
        [(GIVEN, one) for one in material.held_given],
        [(SYNTHESIZED, one) for one in material.held_synthesized],
    )
    trials = []
    for kind, example in filter(None, chain(*zip_longest(*kinds))):
        if time.monotonic() > deadline:
            break
        before, after = (_attempt(parser, example, catalog) for parser in (model, adapted))
        if before and after:
            trials.append(Trial(kind if example.answerable else UNANSWERABLE, kind == GIVEN, before, after))
    return trials


def recalibrate(trials: Sequence[Trial], weights: Mapping[str, float]) -> dict[str, float]:
    """New weights for the parser's score and for no reading's being right, as far as the evidence goes.

    Synthesized questions have no say: they are too like those that it was trained on.
    """
    attempts = [trial.after for trial in trials if trial.is_in_users_words]
    if not attempts or not {SCORE, NONE} <= weights.keys():
        return {}

    def moved(shifts: tuple[float, float]) -> dict[str, float]:
        return {
            SCORE: round(weights[SCORE] * math.exp(shifts[0]), 3),
            NONE: round(weights[NONE] + shifts[1], 3),
        }

    def loss(shifts: tuple[float, float]) -> float:
        marks = (one.mark({**weights, **moved(shifts)}) for one in attempts)
        chances = (mark.confidence if mark.is_right else 1 - mark.confidence for mark in marks)
        return (2 * shifts[0]) ** 2 + shifts[1] ** 2 - sum(math.log(max(chance, 1e-6)) for chance in chances)

    return moved(min(product(_SCORE_SHIFTS, _NONE_SHIFTS), key=loss))


def tally(attempts: Sequence[tuple[str, Attempt]], weights: Mapping[str, float]) -> Tallies:
    tallies = {}
    for kind in KINDS:
        marks = [one.mark(weights) for its, one in attempts if its == kind]
        sure = [mark for mark in marks if mark.is_sure]
        right = len(marks) - len(sure) if kind == UNANSWERABLE else sum(mark.is_right for mark in marks)
        tallies[kind] = Tally(len(marks), right, len(sure), sum(not mark.is_right for mark in sure))
    return tallies


def find_objection(before: Tallies, after: Tallies) -> str | None:
    """Why the adapter is not to be kept, if it is not."""

    def error_when_sure(tallies: Tallies) -> float:
        return sum(t.sure_and_wrong for t in tallies.values()) / max(sum(t.sure for t in tallies.values()), 1)

    def merit(tallies: Tallies) -> tuple[int, int]:
        """Right answers, and then sure ones among them."""
        asked = tallies[GIVEN], tallies[SYNTHESIZED]
        return sum(t.right for t in asked), sum(t.sure - t.sure_and_wrong for t in asked)

    if after[GIVEN].right < before[GIVEN].right:
        return "It gets fewer of your held-back examples right."
    if merit(after) <= merit(before):
        return "It does no better on the held-back examples."
    if after[UNANSWERABLE].sure > before[UNANSWERABLE].sure + after[UNANSWERABLE].count // 20:
        return "It answers more questions that the data cannot answer."
    if error_when_sure(after) > max(error_when_sure(before), _TOLERATED_ERROR):
        return "More of its sure answers are wrong."
    return None


def _attempt(parser: NeuralParser, example: Example, catalog: Catalog) -> Attempt | None:
    """None if the example's own query fails, so that nothing can be told."""
    session = Session(on_its_day(catalog, example), parser, CHECKING_LIMITS, adapter=False)
    try:
        readings = session.readings(example.utterance)
    except (RefusalError, ProgramError, LimitError):
        readings = []
    if not example.program:
        return Attempt(readings)
    gold, texts = example.program, {reading.text for reading in readings}
    items = {text: score_sql(gold, text, catalog.database, Mode.SOURCE, CHECKING_LIMITS) for text in texts}
    if any(item.outcome is Outcome.BAD_GOLD for item in items.values()):
        return None
    return Attempt(readings, {text for text, item in items.items() if item.score == 1})
