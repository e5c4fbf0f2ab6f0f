"""A report laid out as sentences and tables. The terminal and the HTML page both show this layout."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from denota.metrics.item import Outcome
from denota.metrics.report.statistics import Estimate
from denota.metrics.report.summary import Group, Report


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[list[str]]
    bars: list[Estimate]  # What a plot shows of each row.


def percent(share: float) -> str:
    """One decimal place, but never 100.0 for less than all, nor 0.0 for more than none."""
    return f"{100 * (min(max(share, 0.001), 0.999) if 0 < share < 1 else share):.1f}"


def describe(report: Report) -> Iterator[str]:
    """The findings that come before any table."""
    bad_gold, ill_formed = report.count(Outcome.BAD_GOLD), report.count(Outcome.ILL_FORMED)
    yield (
        f"{report.metric}: {percent(report.score.value)} (95% interval {_range(report.score)})"
        f" on {_count(len(report.items) - bad_gold, 'item')}"
    )
    if ill_formed:
        yield f"{_count(ill_formed, 'ill-formed prediction')} scored 0."
    if bad_gold:
        yield f"{_count(bad_gold, 'faulty gold item')} left out."
    if report.upper_bound is not None:
        undecided = sum(item.upper_bound is not None for item in report.items)
        yield (
            f"{_count(undecided, 'item')} undecided within the limits: the exact score is between"
            f" {percent(report.score.value)} and {percent(report.upper_bound)}."
        )
    if comparison := report.comparison:
        value, low, high = (f"{100 * number:+.1f}" for number in vars(comparison.difference).values())
        yield (
            f"Against the baseline's {percent(comparison.baseline.value)}: {value} ({low} to {high}),"
            f" p = {comparison.p_value:.4f}; better on {comparison.better}, worse on {comparison.worse}."
        )


def lay_out(report: Report, narrow: bool = False) -> Iterator[Table]:
    """With `narrow`, for a terminal, a slice has beside it only the measures that are graded."""
    hidden = report.measures.keys() - report.slices.keys() if narrow else set()
    if measures := report.measures:
        rows = [[name, percent(measure.value), _range(measure)] for name, measure in measures.items()]
        yield Table(["measure", "score", "interval"], rows, list(measures.values()))
    if report.aspects:
        yield _lay_out_groups("aspect", report.aspects)
    for name, groups in report.slices.items():
        yield _lay_out_groups(name, groups, hidden)
    if causes := report.causes:
        shares = [count / sum(causes.values()) for count in causes.values()]
        rows = [[name, str(causes[name]), percent(share)] for name, share in zip(causes, shares, strict=True)]
        yield Table(["cause of error", "items", "share"], rows, [Estimate(s, s, s) for s in shares])


def _lay_out_groups(title: str, groups: Sequence[Group], hidden: Collection[str] = ()) -> Table:
    beside = list(dict.fromkeys(name for group in groups for name in group.beside if name not in hidden))
    rows = [
        [group.label, str(group.items), percent(group.score.value), _range(group.score)]
        + [percent(group.beside[name]) if name in group.beside else "" for name in beside]
        for group in groups
    ]
    return Table([title, "items", "score", "interval", *beside], rows, [group.score for group in groups])


def _range(estimate: Estimate) -> str:
    return f"{percent(estimate.low)} to {percent(estimate.high)}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
