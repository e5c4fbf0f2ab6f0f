"""The English that a reading needs: nouns from names, plurals, lists and brackets."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlglot import exp

from denota.linking.words import split_name

# Brackets that are dropped where a pause does their work. Quoted text never holds these characters.
_OPEN, _CLOSE = "\x02", "\x03"

_IRREGULAR = {
    "person": "people",
    "child": "children",
    "man": "men",
    "woman": "women",
    "analysis": "analyses",
    "diagnosis": "diagnoses",
    "shelf": "shelves",
    "quiz": "quizzes",
    "hero": "heroes",
} | {same: same for same in ("aircraft", "series", "species", "fish", "sheep")}
_SINGULARS = {many: one for one, many in _IRREGULAR.items()}
_SINGULAR_ENDINGS = (
    (r"(mov|cook|calor|rook|zomb|^t|^p)ies$", r"\1ie"),
    (r"ies$", "y"),
    (r"(ss|sh|(?<!ca)ch|x|[^aeo]us|alias|lens)es$", r"\1"),
    (r"(?<![su])(?<!si)(?<!alia)(?<!len)s$", ""),
)
# A table named with one of these holds no countable thing of that name, so its rows are just "rows".
_NOT_A_THING = re.compile(
    r"\b(has|have|is|in|of|on|to|by|with|for|from|and|at)\b|[^a-z]$|\b\w\w?$|[^e]ed$"
    r"|\b(data|info|information|equipment|furniture|news|weather|media|stock|inventory|history|feedback"
    r"|payroll|attendance|research|music|software|personnel|analytics)$"
    r"|\d\w*$|\b(jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec|(hour|dai|week|month|quarter|year)ly)$"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_STARTS_WITH_A_VOWEL = re.compile(r"[aeio]|u(?!ni|s[ae]|ti)|hour|hono")


class Noun(NamedTuple):
    one: str
    many: str

    @property
    def indefinite(self) -> str:
        return f"{'an' if _STARTS_WITH_A_VOWEL.match(self.one) else 'a'} {self.one}"

    def after(self, word: str) -> "Noun":
        return Noun(f"{word} {self.one}", f"{word} {self.many}")


ROW = Noun("row", "rows")


def words(name: str) -> str:
    return printable(" ".join(split_name(name)))


@lru_cache(maxsize=4096)
def table_noun(name: str) -> Noun:
    """What one row of a table is called.

    >>> table_noun("OrderDetails"), table_noun("has_pet").many
    (Noun(one='order detail', many='order details'), 'has pet rows')
    """
    text = re.sub(r"\b(staff|faculty|crew)$", r"\1 member", words(name).removeprefix("tbl "))
    if _NOT_A_THING.search(text):
        return ROW.after(text)
    start, space, last = text.rpartition(" ")
    one = start + space + _singular(last)
    return Noun(one, plural(one))


def _singular(word: str) -> str:
    for ending, replacement in _SINGULAR_ENDINGS:
        if word not in _SINGULARS and re.search(ending, word):
            return re.sub(ending, replacement, word)
    return _SINGULARS.get(word, word)


def plural(text: str) -> str:
    start, space, last = text.rpartition(" ")
    if last in _IRREGULAR:
        return start + space + _IRREGULAR[last]
    if last != "id" and (_NOT_A_THING.search(text) or _singular(last) != last):
        return f"{text} values"
    if re.search(r"[^aeiou]y$", last):
        return f"{text[:-1]}ies"
    return f"{text}es" if last.endswith(("s", "sh", "ch", "x", "z")) else f"{text}s"


def is_plural(text: str) -> bool:
    last = text.rpartition(" ")[2]
    return _singular(last) != last


def ordinal(number: int) -> str:
    if 0 < number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def bare(phrase: str) -> str:
    return phrase.removeprefix("the ")


def listing(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def listing_of_parts(names: list[str]) -> str:
    """A listing that says a shared ending once, as in "year and quarter of the due date"."""
    parts = [name.partition(" of the ") for name in names]
    shared = len({rest for _, _, rest in parts}) == 1 and parts[0][2]
    return f"{listing([part for part, _, _ in parts])} of the {shared}" if shared else listing(names)


def enclosed(phrase: str) -> str:
    """The phrase, marked off from what follows if it has clauses that the next words could seem part of."""
    open_ended = re.search(r",| (whose|with|where|for|among|and) ", phrase)
    return f"{_OPEN}{phrase}{_CLOSE}" if open_ended else phrase


def is_open(phrase: str) -> bool:
    """Whether it ends in a part that `enclosed` marked off, so that a comma should follow."""
    return phrase.endswith(_CLOSE)


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def as_sql(node: exp.Expr) -> str:
    return f"`{printable(node.sql(comments=False))}`"


def as_sentence(phrase: str) -> str:
    characters, opened = list(phrase), []
    for mark in re.finditer(f"[{_OPEN}{_CLOSE}]", phrase):
        if mark[0] == _OPEN:
            opened.append(mark.start())
            continue
        start, end = opened.pop(), mark.start()
        # With a comma inside, ", first 5" would seem to be said of the whole.
        needed = phrase[end + 1 : end + 2] not in ("", ",", ";", ")", _CLOSE) or ", " in phrase[start:end]
        characters[start], characters[end] = ("(", ")") if needed else ("", "")
    return re.sub(r"^\(*.", lambda start: start[0].upper(), "".join(characters)) + "."
