"""The rules of published benchmarks, faults included, so that a score can stand beside published ones."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from denota.metrics.sql.results import Rows, drawn_from, hashable_rows

_QUOTED_OR_DISTINCT = re.compile(r"""('[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\])|\bdistinct\b""", re.IGNORECASE)
_THIS_YEAR = re.compile(r"year\s*\(\s*curdate\s*\(\s*\)\s*\)", re.IGNORECASE)

_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("‘’´`", "'") | dict.fromkeys("“”", '"') | dict.fromkeys("‐‑‒–—−", "-")
)
_DATE = re.compile(r"(\d+|xx|xxxx)-(0?[1-9]|1[0-2]|xx)-(0?[1-9]|[12]\d|3[01]|xx)")
_WTQ_TOLERANCE = 1e-6


def spider_text(query: str, keep_distinct: bool) -> str:
    """A query as Spider's scorer runs it: split operators mended, the year fixed and DISTINCT removed."""
    query = _THIS_YEAR.sub("2020", re.sub(r"([<>!]) =", r"\1=", query))
    return query if keep_distinct else _QUOTED_OR_DISTINCT.sub(lambda match: match[1] or "", query)


def spider_match(gold: str, gold_rows: Rows, rows: Rows) -> bool:
    """Equal bags in any order of columns. The words "order by" anywhere in the gold make order count."""
    ranks = range(len(rows)) if "order by" in gold.lower() else [0] * len(rows)
    return len(gold_rows) == len(rows) and drawn_from(gold_rows, ranks, rows, ranks, tolerant=False)


def bird_match(gold_rows: Rows, rows: Rows) -> bool:
    """Equal sets of rows, with the columns in the same order."""
    return set(hashable_rows(gold_rows)) == set(hashable_rows(rows))


def wtq_match(
    targets: Sequence[object], answers: Iterable[object], readings: Sequence[str] | None = None
) -> bool:
    """Whether two sets of values agree by WikiTableQuestions' rules.

    `readings` are the data set's `targetCanon`: each target as a number or a date, where it is one.

    >>> wtq_match(["Málaga (Spain)", "12 days"], [12, "malaga"], readings=["Málaga (Spain)", "12.0"])
    True
    """
    wanted = _distinct(map(_read_value, targets, readings or targets))
    given = _distinct(_read_value(answer, answer) for answer in answers)
    return len(wanted) == len(given) and all(any(map(target.matches, given)) for target in wanted)


class _Value(NamedTuple):
    text: str
    meaning: float | tuple[int | None, ...] | None  # A number, or a date whose parts may be unknown.

    def matches(self, other: "_Value") -> bool:
        if isinstance(self.meaning, int | float) and isinstance(other.meaning, int | float):
            return self.text == other.text or abs(self.meaning - other.meaning) < _WTQ_TOLERANCE
        return self.text == other.text or (self.meaning is not None and self.meaning == other.meaning)


def _distinct(values: Iterable[_Value]) -> list[_Value]:
    first: dict[object, _Value] = {}
    for value in values:
        first.setdefault(value.text if value.meaning is None else value.meaning, value)
    return list(first.values())


def _read_value(value: object, reading: object) -> _Value:
    text, reading = _normalize(str(value)), str(reading or value).lower()
    if date := _DATE.fullmatch(reading):
        year, month, day = (int(part) if part.isdigit() else None for part in date.groups())
        return _Value(text, year if month is None and day is None else (year, month, day))
    try:
        number = int(reading) if reading.isdecimal() and len(reading) < 300 else float(reading)
    except ValueError:
        return _Value(text, None)
    return _Value(text, number if math.isfinite(number) else None)


def _normalize(text: str) -> str:
    letters = (
        letter for letter in unicodedata.normalize("NFKD", text) if unicodedata.category(letter) != "Mn"
    )
    text = "".join(letters).translate(_PLAIN_MARKS).strip()
    while (shorter := _peel(text).strip()) != text:
        text = shorter
    return " ".join(text.removesuffix(".").lower().split())


def _peel(text: str) -> str:
    """The text without one footnote mark, closing remark or pair of outer quotes."""
    if text.endswith(tuple("•♦†‡*#+")):
        return text[:-1]
    for opening, closing in (("[", "]"), (" (", ")")):
        if text.endswith(closing) and (start := text.find(opening, text.rfind(closing, 0, -1) + 1 or 1)) > 0:
            return text[:start]
    if re.fullmatch(r"\[\d+\]", text):
        return ""
    return text[1:-1] if re.fullmatch(r'"[^"]*"', text) else text
