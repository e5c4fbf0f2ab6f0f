"""Words that call for certain productions, such as "monthly" or "in descending order".

A query that has none of those productions has probably ignored the word.
"""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from denota.languages.sql.productions import DATE_PARTS, DURATIONS

EACH = ("per", "by", "each", "every", "which", "what")
_PER = f"(?:{'|'.join(EACH)})"
_SHARES = ("percent", "change", "percent_where", "fraction_where", "percent_of_total", "divide")
_NEGATIONS = ("differs", "lacks", "not_among", "except", "missing", "no", "zero", "at_most", "at_least")


class Cue(NamedTuple):
    pattern: str
    wanted: tuple[str, ...]  # Any one of them meets it. If there is none, the grammar cannot say it.
    kind: str = "unmet cue"
    grave: bool = True


_CUES = (
    Cue(r"(?<!\d)(?<!\d )(?:percent\w*|share|proportion|fraction|%)", _SHARES),
    Cue(r"growth", ("change", "subtract")),
    Cue(rf"hourly|{_PER} hour", ("hour", "divide")),
    Cue(rf"daily|{_PER} day", ("day", "weekday", "divide")),
    Cue(rf"weekly|{_PER} week", ("week", "divide")),
    Cue(rf"monthly|{_PER} month", ("month", "month_of_year", "divide")),
    Cue(rf"quarterly|{_PER} quarter", ("quarter", "divide")),
    Cue(r"trend", DATE_PARTS),
    Cue(r"ago", ("copy",)),
    Cue(r"(?:second|third|2nd|3rd)[ -](?:most|least|\w+est)", ("nth",)),
    *(
        Cue(rf"(?<=\bin ){name.removesuffix('_between')}", (name, "converted", "divide", "multiply"))
        for name in DURATIONS
    ),
    Cue(r"median|variance|deviation|correlat\w+|cumulative|running total|forecast|predict\w*|why", ()),
    # Each of these can also be said in another way, so it only counts against a reading.
    Cue(r"ascending|increasing|low(?:est)? to high(?:est)?", ("ascending",), "unmet direction", False),
    Cue(r"descending|decreasing|high(?:est)? to low(?:est)?", ("descending",), "unmet direction", False),
    Cue(r"sort\w*|in order of|alphabetical(?:ly)?", ("order",), "unmet direction", False),
    Cue(r"not|never|without|exclud\w+|except|\w+n['’]t", _NEGATIONS, "unmet negation", False),
    Cue(r"average|avg|mean", ("average", "group_average", "divide"), "unmet total", False),
    Cue(r"max(?:imum)?", ("maximum", "descending", "at_most"), "unmet total", False),
    Cue(r"min(?:imum)?", ("minimum", "ascending", "at_least"), "unmet total", False),
    Cue(r"distinct|unique", ("select_distinct", "count_distinct", "group"), "unmet distinct", False),
)
_ANY = re.compile("|".join(rf"(?<![a-z])({cue.pattern})(?![a-z])" for cue in _CUES), re.IGNORECASE)


def unmet_cues(question: str, productions: Set[str]) -> Iterator[tuple[range, Cue]]:
    """Each with the places of its characters."""
    for found in _ANY.finditer(question):
        cue = _CUES[(found.lastindex or 0) - 1]
        if productions.isdisjoint(cue.wanted):
            yield range(*found.span()), cue
