"""From a derived phrase to what a person would type."""

import re
from collections.abc import Collection
from random import Random

from denota.data.synthesis.rules import Style

_SHARE_IN_LOWER_CASE = {Style.FULL: 0.15, Style.TERSE: 0.7}
_SHARE_WITHOUT_END_MARK = {Style.FULL: 0.25, Style.TERSE: 1.0}
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {
    key: row[max(at - 1, 0) : at] + row[at + 1 : at + 2] for row in _KEY_ROWS for at, key in enumerate(row)
}
# A slip in a short word too often makes another word: "least" and "last", "most" and "cost".
_LONG_WORD = re.compile(r"\b[A-Za-z][a-z]{5,}\b")
_ARTICLE = re.compile(r"\ba/an (?=(?P<vowel>[aeio]|u(?!ni|s[ae]|ti)|hour|hono)?)", re.IGNORECASE)


def tidy(phrase: str) -> str:
    """Close the gaps that empty parts leave, and settle each `a/an`.

    >>> tidy(" is it  a/an owl or a/an unit ?")
    'is it an owl or a unit?'
    """
    phrase = re.sub(r" (?=[,?.!:](?: |$))", "", " ".join(phrase.split()))
    return _ARTICLE.sub(lambda found: "an " if found["vowel"] else "a ", phrase)


def type_out(phrase: str, style: Style, random: Random) -> str:
    if random.random() < _SHARE_WITHOUT_END_MARK[style] and (style is Style.FULL or phrase.endswith("?")):
        phrase = phrase[:-1] if phrase.endswith(("?", ".")) else phrase
    if random.random() < _SHARE_IN_LOWER_CASE[style]:
        return phrase.lower()
    return phrase[:1].upper() + phrase[1:] if style is Style.FULL else phrase


def add_typo(text: str, spared: Collection[str], random: Random) -> str:
    """The text with one letter dropped, doubled, swapped or mistyped, outside the `spared` words."""
    words = [word for word in _LONG_WORD.finditer(text) if word[0].lower() not in spared]
    if not words:
        return text
    word = random.choice(words)
    at = random.randrange(word.start() + 1, word.end() - 1)
    this, following = text[at], text[at + 1]
    slips = (
        following,
        this + this + following,
        following + this,
        random.choice(_NEIGHBOURS[this]) + following,
    )
    return text[:at] + random.choice(slips) + text[at + 2 :]
