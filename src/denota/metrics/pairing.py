"""Which prediction goes with which gold item.

Files are paired by position, so one lost line would shift every score after it. An empty line is a
prediction that failed, unless the counts show that it only spaces the items out. Any other difference in
length is an error.
"""

from collections.abc import Sequence
from pathlib import Path

from denota.core.errors import SourceError
from denota.core.example import Example


def split_lines(text: str) -> list[Example]:
    return [Example("", line.strip()) for line in text.removesuffix("\n").split("\n")]


def pair_items(
    gold: Sequence[Example], predicted: Sequence[Example], gold_file: str | Path, predicted_file: str | Path
) -> list[tuple[Example, Example]]:
    gold, given = _trim(gold), _trim(predicted)
    if len(given) != len(gold):
        filled_gold, filled = ([item for item in side if not _is_blank(item)] for side in (gold, given))
        if len(filled) == len(filled_gold):
            gold, given = filled_gold, filled
        elif len(given) < len(gold) <= len(predicted):
            given = predicted[: len(gold)]
        else:
            counts = (
                (len(filled_gold), len(filled)) if len(filled_gold) < len(gold) else (len(gold), len(given))
            )
            raise SourceError(
                f"The files differ in length: {counts[0]:,} in {gold_file} and {counts[1]:,} in"
                f" {predicted_file}. Each gold item needs one prediction, in the same order."
            )
    _check_order(gold, given, predicted_file)
    return [pair for pair in zip(gold, given, strict=True) if not all(map(_is_blank, pair))]


def _is_blank(item: Example) -> bool:
    return not (item.program or item.utterance or item.fields)


def _trim(items: Sequence[Example]) -> Sequence[Example]:
    return items[: max((at + 1 for at, item in enumerate(items) if not _is_blank(item)), default=0)]


def _check_order(gold: Sequence[Example], predicted: Sequence[Example], file: str | Path) -> None:
    """Parsers often number their outputs afresh, so ids tell only when both files have the same ones."""
    wanted, given = ([str(item.fields.get("id")) for item in side] for side in (gold, predicted))
    if wanted != given and "None" not in wanted and sorted(wanted) == sorted(given):
        at = next(at for at in range(len(wanted)) if wanted[at] != given[at])
        raise SourceError(
            f"{file} is in another order than the gold file: item {at + 1} is {given[at]}, not {wanted[at]}."
        )
