"""The findings of a study as a picture: a line for each sampler, and a dot for each run."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from denota.experiments.study import Finding

_SPREAD = 0.03  # Between samplers at one size, so that their dots do not hide each other.


def plot_study(findings: Sequence[Finding], metric: str, path: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    sizes = sorted({one.size for one in findings if one.sampler})
    samplers = list(dict.fromkeys(one.sampler for one in findings if one.sampler))
    for at, (sampler, marker) in enumerate(zip(samplers, cycle("os^D"))):
        points = sorted((one for one in findings if one.sampler == sampler), key=lambda one: one.size)
        places = [sizes.index(one.size) + _SPREAD * (at - (len(samplers) - 1) / 2) for one in points]
        (line,) = axes.plot(places, [one.mean for one in points], marker=marker, label=sampler)
        for place, one in zip(places, points, strict=True):
            axes.plot([place] * len(one.scores), one.scores, ".", color=line.get_color(), alpha=0.5)
    for one in findings:
        if one.sampler is None:
            axes.axhline(one.mean, color="gray", linestyle="--", label="no pre-training")
            axes.axhspan(min(one.scores), max(one.scores), color="gray", alpha=0.12)
    axes.set_xticks(range(len(sizes)), [f"{size:,}" for size in sizes])
    axes.set(xlabel="Examples in the pre-training sample", ylabel=metric, ylim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right upper", frameon=False)
    with rc_context({"svg.hashsalt": "denota", "svg.fonttype": "none"}):  # The same small file each time.
        figure.savefig(path, metadata={"Date": None, "Creator": None})
