"""From the scores of single items to the figures of a report."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from denota.core.errors import DenotaError
from denota.core.example import Example
from denota.metrics.item import Counts, ItemScore, Outcome, f_score
from denota.metrics.report.slices import check_fields, slice_field, slice_items
from denota.metrics.report.statistics import Estimate, Tally, compare, estimate, pool


@dataclass(frozen=True)
class Group:
    """The score of some items, or of one aspect of the items that have it."""

    label: str
    items: int
    score: Estimate
    beside: dict[str, float]  # The other measures, or precision and recall.


@dataclass(frozen=True)
class Comparison:
    baseline: Estimate
    difference: Estimate
    p_value: float
    better: int  # Items that score higher than under the baseline.
    worse: int


@dataclass(frozen=True)
class Report:
    metric: str
    score: Estimate
    upper_bound: float | None  # The highest that the score can be, if some item ran out of time.
    measures: dict[str, Estimate]
    aspects: list[Group]
    slices: dict[str, list[Group]]
    causes: dict[str, int]
    comparison: Comparison | None
    items: Sequence[ItemScore]
    examples: Sequence[Example]  # One for each item, or none.

    def count(self, outcome: Outcome) -> int:
        return sum(item.outcome is outcome for item in self.items)

    def to_json(self) -> dict[str, Any]:
        return {
            "metric": self.metric,
            "score": self.score.value,
            "interval": [self.score.low, self.score.high],
            "upper_bound": self.upper_bound,
            "outcomes": {outcome.value: self.count(outcome) for outcome in Outcome},
            "measures": {name: asdict(measure) for name, measure in self.measures.items()},
            "aspects": [asdict(aspect) for aspect in self.aspects],
            "slices": {name: [asdict(group) for group in groups] for name, groups in self.slices.items()},
            "causes": self.causes,
            "comparison": self.comparison and asdict(self.comparison),
            "items": [vars(item) | {"constructions": sorted(item.constructions)} for item in self.items],
        }


def build_report(
    items: Sequence[ItemScore],
    metric: str = "score",
    *,
    examples: Sequence[Example] = (),
    by: Sequence[str] = (),
    seen_templates: Collection[str] | None = None,
    baseline: Sequence[ItemScore] | None = None,
) -> Report:
    """Sum up `items`, leaving out those whose gold is at fault.

    `by` names fields of the `examples` to slice by, `seen_templates` are those of the training
    programs, and `baseline` is another system's scores on the same items.
    """
    for name, others in (("examples", examples or None), ("baseline scores", baseline)):
        if others is not None and len(others) != len(items):
            raise DenotaError(f"There are {len(items)} items but {len(others)} {name}.")
    check_fields(examples, by)
    kept = {at: item for at, item in enumerate(items) if item.outcome is not Outcome.BAD_GOLD}
    if not kept:
        raise DenotaError(
            f"No gold item can be used. The first: {items[0].message}"
            if items
            else "There is nothing to score."
        )
    scored = list(kept.values())
    measures = list(dict.fromkeys(name for item in scored for name in item.measures))
    slicings = slice_items(kept, seen_templates)
    for name in by:
        label = f"field {name}" if name in slicings else name
        slicings[label] = slice_field({at: examples[at] for at in kept}, name)
    return Report(
        metric=metric,
        score=estimate([_tally(item) for item in scored]),
        upper_bound=_upper_bound(scored),
        measures=_estimate_measures(scored, measures),
        aspects=_pool_aspects(scored),
        slices={
            name: [
                _pool_slice(label, [kept[at] for at in members], measures)
                for label, members in slicing.items()
            ]
            for name, slicing in slicings.items()
        },
        causes=dict(Counter(item.cause for item in scored if item.cause).most_common()),
        comparison=None if baseline is None else _compare_systems(items, baseline),
        items=items,
        examples=examples,
    )


def _tally(item: ItemScore) -> Tally:
    return (item.score, 1) if item.counts is None else _tally_counts(item.counts)


def _tally_counts(counts: Counts) -> Tally:
    matched, predicted, gold = counts
    return 2 * matched, predicted + gold


def _tally_measure(items: Sequence[ItemScore], name: str) -> list[Tally]:
    """A measure that does not apply to an item skips it, but an ill-formed prediction fails them all.

    One named "X when Y" is only of the items for which Y holds.
    """
    return [
        (item.measures.get(name, 0), 1)
        for item in items
        if name in item.measures or (item.outcome is Outcome.ILL_FORMED and " when " not in name)
    ]


def _upper_bound(items: Sequence[ItemScore]) -> float | None:
    if all(item.upper_bound is None for item in items):
        return None
    weights = [_tally(item)[1] for item in items]
    return pool([((item.upper_bound or item.score) * w, w) for item, w in zip(items, weights, strict=True)])


def _estimate_measures(items: Sequence[ItemScore], names: Sequence[str]) -> dict[str, Estimate]:
    tallies = {name: _tally_measure(items, name) for name in names}
    if counts := [item.counts for item in items if item.counts]:
        tallies["precision"] = [(matched, predicted) for matched, predicted, _ in counts]
        tallies["recall"] = [(matched, gold) for matched, _, gold in counts]
        tallies["mean over items"] = [(f_score(each), 1) for each in counts]
    return {name: estimate(each) for name, each in tallies.items()}


def _pool_aspects(items: Sequence[ItemScore]) -> list[Group]:
    groups = []
    for name in dict.fromkeys(name for item in items for name in item.aspects):
        if counts := [item.aspects[name] for item in items if any(item.aspects.get(name, ()))]:
            matched, predicted, gold = map(sum, zip(*counts, strict=True))
            beside = {"precision": matched / max(predicted, 1), "recall": matched / max(gold, 1)}
            groups.append(Group(name, len(counts), estimate([_tally_counts(c) for c in counts]), beside))
    return groups


def _pool_slice(label: str, items: Sequence[ItemScore], measures: Sequence[str]) -> Group:
    beside = {name: pool(tallies) for name in measures if (tallies := _tally_measure(items, name))}
    return Group(label, len(items), estimate([_tally(item) for item in items]), beside)


def _compare_systems(items: Sequence[ItemScore], baseline: Sequence[ItemScore]) -> Comparison:
    pairs = [
        (ours, theirs)
        for ours, theirs in zip(items, baseline, strict=True)
        if Outcome.BAD_GOLD not in (ours.outcome, theirs.outcome)
    ]
    if not pairs:
        raise DenotaError("The two systems have no scored item in common.")
    other = [_tally(theirs) for _, theirs in pairs]
    difference, p_value = compare([_tally(ours) for ours, _ in pairs], other)
    return Comparison(
        estimate(other),
        difference,
        p_value,
        better=sum(ours.score > theirs.score for ours, theirs in pairs),
        worse=sum(ours.score < theirs.score for ours, theirs in pairs),
    )
