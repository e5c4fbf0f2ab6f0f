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


class Filter(NamedTuple):
    text: str
    stance: Stance
    is_bare: bool = False  # With no word that marks it as a follow-up, it is one only if it is just a value.


class Split(NamedTuple):
    name: str
    instead: bool


class Sort(NamedTuple):
    name: str  # Empty for whatever the rows are sorted or measured by.
    direction: str  # "up", "down", "reverse", "new", "old", or empty for the natural one.


class Cut(NamedTuple):
    end: str  # "top", "bottom", "highest", "lowest", "first" or "last".
    rows: int
    name: str


class Count(NamedTuple):
    pass


Move = Filter | Split | Sort | Cut | Count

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
    r"|tell|give|find|number of|(?:is|are) there|(?:total|average|sum|count|mean) (?:of|the))\b",
    re.IGNORECASE,
)
_NARROWING = r"only|just|exclud\w+|except|without|not|ignor\w+|leave out|(?:filter|limit|restrict)\w*"
_RELATING = (
    r"in|for|from|during|on|since|until|before|after|between|over|under|above|below|with|where|whose"
    r"|(?:more|less|fewer) than|at (?:least|most)|that|those|(?:the )?ones"
)
_ENDS = {
    **{end: end for end in ("top", "bottom", "highest", "lowest", "first", "last")},
    "best": "top",
    "worst": "bottom",
    "largest": "highest",
    "biggest": "highest",
    "smallest": "lowest",
}
_DIRECTIONS = {
    "down": r"desc(?:ending)?|(?:highest|largest|biggest|most) first|high(?:est)? to low(?:est)?|z to a",
    "up": r"asc(?:ending)?|(?:lowest|smallest|least|fewest) first|low(?:est)? to high(?:est)?|a to z",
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
    line = line[_match(_LEAD_IN, line, whole=False).end() :]  # type: ignore[union-attr]
    if counted := _match(
        r"how many(?: of (?:them|these|those)(?: (?P<rest>.+))?| (?:is that|are there))?", line
    ):
        return [Filter(counted["rest"], Stance.NARROW), Count()] if counted["rest"] else [Count()]
    moves = [move for piece in _NEXT_MOVE.split(line) for move in _read_piece(piece)]
    return None if None in moves or len(moves) > _MOST_MOVES else [move for move in moves if move is not None]


def _read_piece(piece: str) -> list[Move | None]:
    parts = _match(r"(?P<about>(?:what|how) about )?(?P<text>.*?)(?P<instead> instead)?(?:,? please)?", piece)
    assert parts
    text, swaps = parts["text"], bool(parts["about"] or parts["instead"])
    if _ASKING.search(text) or not 0 < len(text.split()) <= _MOST_WORDS:
        return [None]
    if move := _read_cut(text) or _read_sort(text) or _read_split(text, swaps):
        return [move]
    if _match(rf"count {_THEM}", text):
        return [Count()]
    narrows = bool(_match(rf"(?:{_NARROWING})\b.*|.* only", text))
    stance = Stance.SWAP if swaps else Stance.NARROW if narrows else Stance.PLAIN
    is_bare = stance is Stance.PLAIN and not _match(rf"(?:{_RELATING})\b.*", text)
    # "In 2024 by month" is two moves, but "only those placed by Ann" is one.
    if not is_bare and (both := _match(r"(.*\d) ((?:by|per) [^\W\d].*)", text)):
        return [Filter(both[1], stance), _read_split(both[2], False)]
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
    found = _match(rf"(?:{_SORTING} )?(?P<name>){_DIRECTION}", text)
    found = found or _match(rf"{_SORTING} by (?P<name>.+?)(?:,? {_DIRECTION})?", text)
    if not (found := found or _match(rf"by (?P<name>.+?),? {_DIRECTION}", text)):
        return None
    said = found["direction"] or ""
    return Sort(found["name"], next((way for way, form in _DIRECTIONS.items() if _match(form, said)), ""))


def _read_split(text: str, instead: bool) -> Split | None:
    if text.lower() in _EVERY:
        return Split(_EVERY[text.lower()], instead)
    found = _match(rf"(?:{_SPLITTING} )?(?:by|per|for (?:each|every)) ([^,]+?)(?: too| as well)?", text)
    return Split(found[1], instead) if found else None


def _match(pattern: str, text: str, whole: bool = True) -> re.Match[str] | None:
    return (re.fullmatch if whole else re.match)(pattern, text, re.IGNORECASE)
