"""Ways to divide the items, since one score hides where a system fails.

A slicing maps each label to the positions of its items. An item may be under several labels.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import inf
from typing import Any

from denota.core.errors import DenotaError, did_you_mean
from denota.core.example import Example
from denota.metrics.item import ItemScore

Slicing = dict[str, list[int]]

MOST_LABELS = 50
_MOST_UNBINNED_NUMBERS = 8
_BAND_EDGES = (0.5, 0.8, 0.9, 1.0)
_BANDS = ("under 50", "50 to 80", "80 to 90", "90 to 100", "100")
_NONE = "(none)"


def slice_items(items: Mapping[int, ItemScore], seen_templates: Collection[str] | None) -> dict[str, Slicing]:
    """The slicings that need nothing but the items: size, construction, template and graded measures."""
    slicings = {}
    if any(item.size for item in items.values()):
        slicings["size"] = _slice_numbers({at: item.size for at, item in items.items()})
    if any(item.constructions for item in items.values()):
        slicings["construction"] = _slice_labels({at: item.constructions for at, item in items.items()})
    if seen_templates is not None:
        seen = set(seen_templates)
        slicings["template"] = _slice_labels(
            {at: ["seen" if item.template in seen else "unseen"] for at, item in items.items()}
        )
    # Bands of a graded measure set it against the score: how often is a 90% graph match provably right?
    for name in sorted({name for item in items.values() for name, v in item.measures.items() if 0 < v < 1}):
        bands = {
            at: bisect_right(_BAND_EDGES, i.measures[name]) for at, i in items.items() if name in i.measures
        }
        slicings[name] = {
            _BANDS[band]: [at for at in bands if bands[at] == band] for band in sorted(set(bands.values()))
        }
    return slicings


def check_fields(examples: Sequence[Example], names: Iterable[str]) -> None:
    known = sorted({name for example in examples for name in _fields(example)})
    for name in names:
        if name not in known:
            hint = f" They have {', '.join(known)}." if known else " Fields come from a JSON Lines file."
            raise DenotaError(f"The examples have no field {name!r}.{did_you_mean(name, known) or hint}")


def slice_field(examples: Mapping[int, Example], name: str) -> Slicing:
    values: dict[int, Any] = {at: _fields(example).get(name) for at, example in examples.items()}
    numbers = {at: value for at, value in values.items() if type(value) in (int, float) and abs(value) < inf}
    others = {at: _labels(value) for at, value in values.items() if at not in numbers}
    if any(others.values()):
        return _slice_labels({at: _labels(value) for at, value in values.items()})
    return _slice_numbers(numbers) | _slice_labels(others)


def _fields(example: Example) -> Mapping[str, Any]:
    return example.fields if example.world is None else {"world": example.world, **example.fields}


def _labels(value: Any) -> set[str]:
    members = value if isinstance(value, list | tuple) else [value]
    return {str(member) for member in members if member not in (None, "")}


def _slice_labels(labels: Mapping[int, Collection[str]]) -> Slicing:
    groups: Slicing = defaultdict(list)
    for at, names in labels.items():
        for name in names or [_NONE]:
            groups[name].append(at)
    ranked = sorted(groups.items(), key=lambda group: (group[0] == _NONE, -len(group[1]), group[0]))
    if len(ranked) > MOST_LABELS:
        rest = ranked[MOST_LABELS - 1 :]
        ranked[MOST_LABELS - 1 :] = [(f"({len(rest)} others)", sorted({at for _, g in rest for at in g}))]
    return dict(ranked)


def _slice_numbers(numbers: Mapping[int, float]) -> Slicing:
    """A slice for each number or, if there are many, for each quarter of the items."""
    ordered = sorted(numbers.values())
    edges = sorted(set(ordered))
    if len(edges) > _MOST_UNBINNED_NUMBERS:
        edges = [ordered[(len(ordered) * quarter - 1) // 4] for quarter in (1, 2, 3)]
    bins = defaultdict(list)
    for at in sorted(numbers, key=numbers.__getitem__):
        bins[bisect_left(edges, numbers[at])].append(at)
    ranges = [(numbers[members[0]], numbers[members[-1]], members) for members in bins.values()]
    return {str(low) if low == high else f"{low} to {high}": members for low, high, members in ranges}
