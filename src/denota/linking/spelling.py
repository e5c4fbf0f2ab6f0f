"""When two pieces of text are the same value.

`São Paulo`, `sao paulo` and `Sao-Paulo` are one city. But `C++` is not `C`, the grade `A-` is not `A`,
and `1-23` is not `12-3`. So there are two forms of a text. Its `search_key` is only its letters and digits,
and finds the cells that might match. Its `identity` also keeps the marks that carry meaning, and decides.
"""

import re
from decimal import Decimal

from denota.linking.words import fold

NUMBER_MARK = "#"  # Starts the key of a number, which no other key can.

_NUMBER = re.compile(r"[-+]?(?:(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[1-9][0-9]*|0)(?:\.[0-9]+)?|\.[0-9]+)")
_MARKS = re.compile(r"[\W_]+")
_MEANINGFUL = re.compile(
    r"[^\W_]+|[+*<>=≤≥%]|(?<=[^\W\d_])#|^-(?=\d)|(?<=\w)-$|(?<=\d)[.,](?=\d)"
    r"|(?<=\d)(?P<gap>[^\w+*<>=%]+|_)(?=\d)"
)
_GROUPING_COMMA = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_HISSING = ("s", "x", "z", "ch", "sh", "o")


def letters_and_digits(text: str) -> str:
    folded = fold(text)
    return folded if folded.isalnum() else _MARKS.sub("", folded)


def number_key(text: str) -> str | None:
    """One key for `25,000` and `25000.0`. None if the text is no number, as the code `007` is not."""
    if not _NUMBER.fullmatch(text):
        return None
    digits = format(Decimal(text.replace(",", "")), "f")
    return NUMBER_MARK + (digits.rstrip("0").rstrip(".") if "." in digits else digits)


def search_key(text: str) -> str:
    """What a cell is filed under. A cell of marks alone, such as `?`, is filed under itself."""
    text = text.strip()
    return number_key(text) or letters_and_digits(text) or text


def identity(text: str) -> str:
    """A form that two texts share if they differ only in case, accents, spacing and idle punctuation.

    >>> identity("St. Étienne") == identity("st etienne"), identity("C++") == identity("C")
    (True, False)
    """
    text = text.strip()
    pieces = _MEANINGFUL.finditer(_GROUPING_COMMA.sub("", fold(text)))
    return number_key(text) or "".join("-" if piece["gap"] else piece[0] for piece in pieces) or text


def other_number_forms(key: str) -> list[str]:
    """What the key would be with a regular plural ending taken off or put on."""
    if len(key) < 3 or not (key[-3:].isalpha() and key[-3:].isascii()):
        return []
    forms = []
    if key.endswith("s") and not key.endswith("ss") and len(key) > 3:
        forms.append(key[:-1])
        if key.endswith("ies"):
            forms.append(key[:-3] + "y")
        elif key.endswith("es") and key[:-2].endswith(_HISSING):
            forms.append(key[:-2])
    if not key.endswith("s"):
        forms.append(key + "s")
    if key.endswith(_HISSING):
        forms.append(key + "es")
    elif key.endswith("y"):
        forms.append(key[:-1] + "ies")
    return forms
