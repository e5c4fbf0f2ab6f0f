"""Questions and schema names as comparable words."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

# A number keeps its separators ("25,000.5"); any other mark is a word of its own.
_WORD = re.compile(r"\d+(?:[.,]\d+)+(?![^\W\d_]{3})[^\W_]*|(?:[^\W_]|[\u0300-\u036f])+|\S")
_CASE_CHANGE = re.compile(
    r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[^\W\d_]{2})(?=\d)|(?<=\d)(?=[^\W\d_]{3})"
)
_ENDINGS = (("ies", "y"), ("sses", "ss"), ("ss", "ss"), ("us", "us"), ("ing", ""), ("ed", ""), ("s", ""))


class Word(NamedTuple):
    text: str
    start: int  # Offsets into the question.
    end: int


def split_words(text: str) -> tuple[Word, ...]:
    return tuple(Word(match[0], match.start(), match.end()) for match in _WORD.finditer(text))


@lru_cache(maxsize=1 << 16)
def split_name(name: str) -> tuple[str, ...]:
    """The lower-case words of a table's or column's name: `custAddrCity` has three."""
    return tuple(re.findall(r"[^\W_]+|[%#$€£]", _CASE_CHANGE.sub(" ", name).lower())) or (name,)


def fold(text: str) -> str:
    """The text without its case and accents."""
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """A key that an English word shares with its regular inflections. It need not be a word."""
    word = fold(word)
    for ending, replacement in _ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= (2 if ending.endswith("s") else 3):
            word = word[: -len(ending)] + replacement
            break
    if len(word) > 3 and word[-1] == "e":
        word = word[:-1]
    if len(word) > 3 and word[-1] == word[-2] and word[-1].isalpha():
        word = word[:-1]
    return word[:-1] + "i" if len(word) > 3 and word[-1] == "y" else word
