"""Whether a line refines the question before it, and how. This goes by its form alone."""

import re
from enum import Enum, auto
from typing import NamedTuple

from denota.linking.numbers import read_number


class Stance(Enum):
    """What a filter does to an earlier one on the same thing."""

    NARROW = auto()  # "only March"
    PLAIN = auto()  # "in March"
    SWAP = auto()  # "what about March", "March instead"
    ADD = auto()  # "also March", "March too"


class Filter(NamedTuple):
    text: str
    stance: Stance
    is_bare: bool = False  # With no word that marks it as a follow-up, it is one only if it is just a value.


class Split(NamedTuple):
    name: str
    instead: bool


class Sort(NamedTuple):
    name: str  # Empty for whatever the rows are sorted or measured by.
    direction: str  # A key of `_DIRECTIONS`, or empty for the natural one.


class Cut(NamedTuple):
    end: str  # "top", "bottom", "highest", "lowest", "first" or "last".
    rows: int
    name: str


class Count(NamedTuple):
    pass


class Show(NamedTuple):
    """The rows behind a count or a total."""


Move = Filter | Split | Sort | Cut | Count | Show

_MOST_MOVES = 6
_MOST_WORDS = 12  # In one move.
_MOST_ROWS = 10**15
_THEM = r"(?:it|that|this|them|these|those)"
_LEAD_IN = (
    r"(?:(?:and|but|now|ok|okay|then|also|please|no(?=,)|actually|(?:the )?same(?: thing| again)?"
    rf"|(?:show|give)(?: me)?(?: {_THEM})?|make it|keep|(?:out )?of (?:them|these|those))\b[ ,]*)*"
)
_ASKING = re.compile(
    r"\b(?:how (?:many|much)|what|(?:which|who)(?! (?:is|are|have|has)\b)|when|list|show"
    r"|tell|give|find|number of|(?:is|are) there|(?:total|average|sum|count|mean) (?:of|the)"
    r"|^where (?:is|are|was|were|do|does|did))\b",
    re.IGNORECASE,
)
_NARROWING = r"only|just|exclud\w+|except|without|not|ignor\w+|leave out|(?:filter|limit|restrict)\w*"
_RELATING = (
    r"in|for|from|during|on|since|until|before|after|between|over|under|above|below|with|where|whose"
    r"|(?:more|less|\w+er) than|(?:more|less) \w+ than|at (?:least|most)|that|those|(?:the )?ones"
    r"|named|called|containing|having|(?:starting|ending) with"
)
# "For dogs, the total fee" asks for something of its own. "Above the average fee" does not.
_ENDS_IN_A_TOTAL = r"(?!.*\b(?:above|below|over|under|than)\b).*\b(?:total|average|mean)(?: [^\W\d]+){1,2}"
_ENDS = {
    **{end: end for end in ("top", "bottom", "highest", "lowest", "first", "last")},
    "best": "top",
    "worst": "bottom",
    "largest": "highest",
    "biggest": "highest",
    "smallest": "lowest",
}
_DIRECTIONS = {
    "descending": r"desc(?:ending)?|z to a",
    "ascending": r"asc(?:ending)?|a to z",
    "down": r"(?:highest|largest|biggest|most) first|high(?:est)? to low(?:est)?",
    "up": r"(?:lowest|smallest|least|fewest) first|low(?:est)? to high(?:est)?",
    "new": r"(?:newest|latest|most recent) first",
    "old": r"(?:oldest|earliest) first",
    "reverse": rf"reversed?(?: {_THEM}| the order)?|the other way (?:a)?round",
}
_DIRECTION = rf"(?:in |from )?(?P<direction>{'|'.join(_DIRECTIONS.values())})(?: order)?"
_SORTING = rf"(?:sort|order|rank)(?:ed)?(?: {_THEM})?"
_SPLITTING = rf"(?:split|group(?:ed)?|br(?:eak|oken))(?: {_THEM})?(?: ?down| up)?"
_END = f"(?P<end>{'|'.join(_ENDS)})"
_EVERY = {"daily": "day", "weekly": "week", "monthly": "month", "quarterly": "quarter", "yearly": "year"}
_NEXT_MOVE = re.compile(
    rf"(?<!\bof them)(?<!\bof these)(?<!\bof those)(?:,? (?:and then|and|then|but) |, )"
    rf"(?=(?:{_NARROWING}|{_SORTING} by|{_SPLITTING} by|by|per|top|bottom)\b)"
    rf"| (?=(?:{_SORTING}|{_SPLITTING}) by )",
    re.IGNORECASE,
)


def read_moves(line: str) -> list[Move] | None:
    """None if the line is a question of its own.

    >>> read_moves("now by country, top 3")
    [Split(name='country', instead=False), Cut(end='top', rows=3, name='')]
    >>> read_moves("For each country, how many shops are there?")
    """
    line = " ".join(line.split()).rstrip("?!. ")
    if _match(
        r"(?:(?:and|now|ok|please),? )*(?:(?:list|show(?: me)?) (?:them|these|those)(?: all)?"
        r"|which(?: ones)?|(?:which|who|what) are (?:they|these|those))",
        line,
    ):
        return [Show()]
    lead_in = _match(_LEAD_IN, line, whole=False)[0]  # type: ignore[index]
    line, adds = line[len(lead_in) :], "also" in lead_in.lower()
    if _match(r"how many(?: of (?:them|these|those)| is that| are there)?", line):
        return [Count()]
    if asked := _match(r"(?:(how many)|which) (?:of (?:them|these|those)|ones) (.+)", line):
        return [Filter(asked[2], Stance.NARROW), Count() if asked[1] else Show()]
    moves = [move for piece in _NEXT_MOVE.split(line) for move in _read_piece(piece, adds)]
    return None if None in moves or len(moves) > _MOST_MOVES else [move for move in moves if move is not None]


def _read_piece(piece: str, adds: bool = False) -> list[Move | None]:
    parts = _match(
        r"(?P<about>(?:what|how) about )?(?P<including>includ(?:e|ing) )?(?P<text>.*?)"
        r"(?:(?P<instead> instead)|(?P<too> too| as well))?(?:,? please)?",
        piece,
    )
    assert parts
    text, swaps = parts["text"], bool(parts["about"] or parts["instead"])
    if _ASKING.search(text) or not 0 < len(text.split()) <= _MOST_WORDS:
        return [None]
    if moves := [move] if (move := _read_cut(text) or _read_sort(text)) else _read_splits(text, swaps):
        return [*moves]
    if _match(rf"count {_THEM}", text):
        return [Count()]
    if swaps or _match(rf"(?:{_NARROWING})\b.*|.* only", text):
        stance, is_bare = Stance.SWAP if swaps else Stance.NARROW, False
    elif _match(_ENDS_IN_A_TOTAL, text):
        return [None]
    else:
        stance = Stance.ADD if adds or parts["including"] or parts["too"] else Stance.PLAIN
        is_bare = not _match(rf"(?:{_RELATING})\b.*", text)
    # "In 2024 by month" is two moves, but "only those placed by Ann" is one.
    if not is_bare and (both := _match(r"(.*\d|(?:in|for) \w+(?<!ed)) ((?:by|per) [^\W\d].*)", text)):
        return [Filter(both[1], stance), *(_read_splits(both[2], False) or [None])]
    return [Filter(text, stance, is_bare)]


def _read_cut(text: str) -> Cut | None:
    count, ending = r"(?P<count>[\w,]+)", r"(?: rows| results| ones)?(?: only)?(?: by (?P<name>.+))?"
    for form in (f"{_END} {count}", f"{count} {_END}", f"{_END}(?P<count>)"):
        if found := _match(f"(?:only |just )?(?:the )?{form}{ending}", text):
            number = read_number(found["count"] or "1")
            if isinstance(number, int) and 0 < number < _MOST_ROWS:
                return Cut(_ENDS[found["end"].lower()], number, found["name"] or "")
    found = _match(r"(?:only|just|limit(?: it)?(?: to)?) ([1-9]\d{0,2})(?: rows| results)?", text)
    return Cut("first", int(found[1]), "") if found else None


def _read_sort(text: str) -> Sort | None:
    if found := _match(r"(highest|largest|biggest|lowest|smallest) (.+) first", text):
        return Sort(found[2], "down" if _ENDS[found[1].lower()] == "highest" else "up")
    found = _match(rf"(?:{_SORTING} )?(?P<name>){_DIRECTION}", text)
    found = found or _match(rf"{_SORTING} by (?P<name>.+?)(?:,? {_DIRECTION})?", text)
    if not (found := found or _match(rf"by (?P<name>.+?),? {_DIRECTION}", text)):
        return None
    said = found["direction"] or ""
    return Sort(found["name"], next((way for way, form in _DIRECTIONS.items() if _match(form, said)), ""))


def _read_splits(text: str, instead: bool) -> list[Move | None]:
    """As in "by city and month", or "by month in 2024"."""
    if text.lower() in _EVERY:
        return [Split(_EVERY[text.lower()], instead)]
    within = r"(?: ((?:in|for|during|since) (?:.*\d|last |this |(?-i:[A-Z])).*))?"
    if not (found := _match(rf"(?:{_SPLITTING} )?(?:by|per|for (?:each|every)) ([^,]+?){within}", text)):
        return []
    splits = [Split(name, instead and not at) for at, name in enumerate(found[1].split(" and "))]
    return [*splits, *(_read_piece(found[2]) if found[2] else ())]


def _match(pattern: str, text: str, whole: bool = True) -> re.Match[str] | None:
    return (re.fullmatch if whole else re.match)(pattern, text, re.IGNORECASE)
