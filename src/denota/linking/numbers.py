"""Numbers as people write them: "25,000", "three", "twenty-five", "2k", "1.5 million", "3rd"."""

import re
from collections.abc import Sequence
from decimal import Decimal

from denota.linking.words import Word

Number = int | float

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_SMALL = (
    {word: n for n, word in enumerate(f"{_UNITS} sixteen seventeen eighteen nineteen".split())}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
    | {word: n for n, word in enumerate(_ORDINALS.split(), 1)}
    | {"once": 1, "single": 1, "twice": 2, "thrice": 3}
)
_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_SUFFIXES = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
_DIGITS = re.compile(r"([0-9]{1,3}(?:,[0-9]{3}){1,6}|[0-9]{1,18}|(?=\.))(\.[0-9]{1,18})?([a-z]{0,4})")
_MAX_WORDS = 8


def read_number(text: str) -> Number | None:
    """The number that the whole text spells. A unit on the digits, as in "5kg", is ignored.

    >>> [read_number(text) for text in ("25,000", "2k", "two hundred and five", "-1.5", "many")]
    [25000, 2000, 205, -1.5, None]
    """
    text = text.lower()
    if text[:1] in ("-", "−") and text[1:2].isdigit():
        magnitude = read_number(text[1:])
        return None if magnitude is None else -magnitude
    words = re.split(r"\s+|(?<=[a-z])-(?=[a-z])", text)
    total, part, scales = Decimal(0), None, set()
    for position, word in enumerate(words):
        if position == 0 and word and (digits := _DIGITS.fullmatch(word)):
            part = Decimal(digits[1].replace(",", "") + (digits[2] or "") or 0) * _SUFFIXES.get(digits[3], 1)
        elif word in _SMALL and (part is None or _continues(words[position - 1], _SMALL[word])):
            part = (part or Decimal(0)) + _SMALL[word]
        elif scale := _SCALES.get(word.removesuffix("s")):
            if scale in scales and not (scale == 100 and (part or 0) < 100):
                return None  # Two numbers, as in "between two thousand and five thousand".
            scales.add(scale)
            part = (Decimal(1) if part is None else part) * scale
            if scale >= 1000:
                total, part = total + part, None
        elif not (
            word == "and"
            and 0 < position < len(words) - 1
            and words[position - 1] in _SCALES
            and words[0].isalpha()
        ):
            return None
    total += part or 0
    return int(total) if total == int(total) else float(total)


def _continues(before: str, number: int) -> bool:
    return before in ("hundred", "and") or (before in _TENS.split() and number < 10)


def find_numbers(text: str, words: Sequence[Word]) -> dict[tuple[int, int], Number]:
    """Each number in a text, under the indices of its first and last word. None is part of another."""
    found: dict[tuple[int, int], Number] = {}
    first = 0
    while first < len(words):
        word = words[first]
        glued = word.start > 0 and text[word.start - 1].isalnum()  # "10-20" has no minus sign.
        lowered = word.text.lower()
        opens = lowered[0].isdigit() or lowered in _SMALL or lowered in _SCALES or lowered in "-−."
        if opens and not glued:
            for last in reversed(range(first, min(first + _MAX_WORDS, len(words)))):
                cuts_another = last + 1 < len(words) and words[last + 1].text.lower() in _SCALES
                if (
                    not cuts_another
                    and (number := read_number(text[word.start : words[last].end])) is not None
                ):
                    found[first, last] = number
                    first = last
                    break
        first += 1
    return found
