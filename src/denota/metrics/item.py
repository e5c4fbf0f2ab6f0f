"""What every metric says about one prediction."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

Counts = tuple[int, int, int]  # Matched, predicted and gold.


class Outcome(StrEnum):
    SCORED = "scored"
    ILL_FORMED = "ill_formed"  # The prediction cannot be read or run: it scores 0 and is counted.
    BAD_GOLD = "bad_gold"  # The gold item is at fault: it is reported and left out of every mean.


@dataclass(frozen=True)
class ItemScore:
    score: float  # From 0 to 1.
    gold: str
    predicted: str
    outcome: Outcome = Outcome.SCORED
    cause: str | None = None  # The kind of error, in a few words that many items share.
    message: str | None = None  # What is wrong with this item in particular.
    counts: Counts | None = None  # Given where the score of a file is a pooled F-score, not a mean.
    measures: Mapping[str, float] = field(default_factory=dict)  # Further scores, shown side by side.
    size: int = 0  # Of the gold program.
    constructions: frozenset[str] = frozenset()  # In the gold program, such as "join" or "negation".
    template: str | None = None  # Of the gold program.
    aspects: Mapping[str, Counts] = field(default_factory=dict)  # Parts of the meaning, each pooled.
    upper_bound: float | None = None  # After a time-out: the true score is between `score` and this.
    missing: tuple[str, ...] = ()  # The parts of the gold program that the prediction lacks,
    extra: tuple[str, ...] = ()  # and those that it adds.


def f_score(counts: Counts) -> float:
    """The harmonic mean of precision and recall."""
    matched, predicted, gold = counts
    return 2 * matched / (predicted + gold) if matched else 0.0
