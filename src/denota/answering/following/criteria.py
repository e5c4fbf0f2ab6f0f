"""The words of a filter as criteria: "not cancelled, in 2024, over 100" holds three."""

import re
from dataclasses import dataclass, field

from denota.linking.catalog import Catalog
from denota.linking.numbers import find_numbers
from denota.linking.periods import Period, Recurring, find_periods
from denota.linking.units import Unit, read_unit
from denota.linking.values import MentionKind
from denota.linking.words import STOP_WORDS, split_words

Span = tuple[int, int]  # Its first word and its last.

_OF_AMOUNTS = {
    "at_least": r"at least|no (?:less|fewer) than|> =",
    "at_most": r"at most|no more than|up to|< =",
    "above": r"over|above|(?:more|greater|higher) than|>",
    "below": r"under|below|(?:less|fewer|lower) than|<",
}
_OF_TIMES = {"at_least": "since", "at_most": "until|through", "above": "after", "below": "before"}
_COMPARISONS = [*_OF_AMOUNTS.items(), *_OF_TIMES.items(), ("between", "between")]
_DENYING = re.compile(r"not|no|non|exclud\w+|except|without|ignor\w+|leave out|other than")
_FILLING = re.compile(
    r"only|just|the|an?|those|these|ones?|rows|that|which|who|is|are|was|were|ha(?:ve|s|d)|in|for|from|during"
    r"|on|of|with|where|whose|it|(?:filter|limit|restrict)(?:ed)?(?: it)?(?: to| by| on)?|[-=:'\"“”‘’$€£]"
)
_JOINING = ("and", "or", "nor", ",")
_RANGING = ("to", "through", "until", "-", "–")


@dataclass
class Criterion:
    spans: list[Span]  # Several are alternatives, or the two ends of a range. None for a yes-or-no column.
    comparison: str  # The name of a production.
    denied: bool
    columns: set[tuple[str, str]]  # Those that hold every one of the values.
    periods: list[Period | Recurring]
    is_number: bool
    names: list[str] = field(default_factory=list)  # The other words before it.
    trailing: list[str] = field(default_factory=list)
    unit: Unit | None = None


def read_criteria(text: str, catalog: Catalog) -> list[Criterion]:
    words = split_words(text)
    said = [word.text.lower() for word in words]
    periods, numbers = find_periods(text, words, catalog.today), find_numbers(text, words)
    cells: dict[Span, set[tuple[str, str]]] = {}
    for mention in catalog.values.mentions(f"just {text}"):  # As a first word, US would be taken for "us".
        if mention.kind is MentionKind.WHOLE and mention.start:
            cells.setdefault((mention.start - 1, mention.end - 2), set()).add((mention.table, mention.column))
    criteria: list[Criterion] = []
    at, denied, comparison, of_amounts, names = 0, False, "", False, list[str]()

    def length(pattern: str | re.Pattern[str]) -> int:
        return next(
            (
                n
                for n in (3, 2, 1)
                if said[at + n - 1 :] and re.fullmatch(pattern, " ".join(said[at : at + n]))
            ),
            0,
        )

    while at < len(said):
        span = max((span for span in (*periods, *cells, *numbers) if span[0] == at), default=None)
        size, name = max((length(pattern), name) for name, pattern in _COMPARISONS)
        is_plain = size or length(_DENYING) or said[at] in STOP_WORDS or said[at] == "just"
        if span and (span[1] - at >= max(size, 1) or not is_plain or words[at].text.isupper()):
            found = Criterion(
                [span], comparison or "equals", denied, cells.get(span, set()),
                [periods[span]] if span in periods and not (of_amounts and span in numbers) else [],
                span in numbers, names,
            )  # fmt: skip
            if comparison or names or not (criteria and _extend(criteria[-1], found, said)):
                criteria.append(found)
            at, denied, comparison, of_amounts, names = span[1] + 1, False, "", False, []
            if found.is_number and said[at:] and (unit := read_unit(said[at])):
                at, criteria[-1].unit = at + 1, unit
        elif criteria and said[at] in _RANGING and criteria[-1].spans[-1][1] == at - 1:
            at += 1
        elif size:
            at, comparison, of_amounts = at + size, name, any(map(length, _OF_AMOUNTS.values()))
        elif size := length(_DENYING):
            at, denied = at + size, True
        elif (size := length(_FILLING)) or said[at] in _JOINING:
            at += size or 1
        else:
            at, names = at + 1, [*names, said[at]]
    if comparison:
        names.append(comparison)  # Nothing came to compare with, so the filter will not be understood.
    if criteria:
        criteria[-1].trailing = names
    return criteria or [Criterion([], "equals", denied, set(), [], False, names)]


def _extend(last: Criterion, found: Criterion, said: list[str]) -> bool:
    """Take "or Ghent" or "to 20" for more of the criterion before, if it is."""
    between = said[last.spans[-1][1] + 1 : found.spans[0][0]]
    is_alike = (last.periods and found.periods) or (last.is_number and found.is_number)
    if not between or (found.denied and not last.denied):
        return False
    # In "not Cork or Porto", both are denied. In "not Cork, in Ireland", only the first is.
    if last.denied and not found.denied:
        found.denied = {*between} <= {*_JOINING, *_RANGING} or between[0] in ("or", "nor")
        if not found.denied:
            return False
    if (
        is_alike
        and len(last.spans) == 1
        and last.comparison in ("equals", "between")
        and between[0] in _RANGING
    ):
        last.comparison = "between"
    elif between[0] not in _JOINING or not (is_alike or last.columns & found.columns):
        if "or" in between:
            found.names = ["or"]  # Either of two different things, which is beyond these rules.
        return False
    last.spans += found.spans
    last.periods += found.periods
    last.columns = last.columns & found.columns
    return True
