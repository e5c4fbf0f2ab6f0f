"""The values that a question may hold: stored ones, round numbers near them, and parts of them."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from denota.languages.sql.synthesis.profiles import Field
from denota.linking.words import STOP_WORDS, fold

MOST_VALUES = 60  # Of one column.
_TYPABLE = re.compile(r"\w[\w@&'/.+-]*( [\w&'/.+-]+){0,5}")


def literal(value: Any) -> str:
    if isinstance(value, str):
        return "'{}'".format(value.replace("'", "''"))
    return str(value).upper() if isinstance(value, bool) else str(value)


def typable(field: Field) -> list[str]:
    """Cells that a person would type, and that are stored in one spelling only."""
    cells = [cell for cell in dict.fromkeys(field.values) if isinstance(cell, str)]
    spellings = Counter(fold(cell).strip() for cell in cells)
    return [
        cell
        for cell in cells
        if len(cell) <= 40
        and _TYPABLE.fullmatch(cell)
        and spellings[fold(cell)] == 1
        and cell.lower() != "null"
    ][:MOST_VALUES]


def thresholds(numbers: Iterable[float]) -> list[float]:
    """Round numbers that have some of `numbers` on each side.

    >>> thresholds([3, 18.5, 240, 2750, 9100])
    [18, 20, 200, 240, 2800, 3000]
    """
    ordered = sorted(set(numbers))
    inner = ordered[1:-1][:: len(ordered) // 12 + 1]
    rounded = {float(f"{number:.{digits}g}") for number in inner for digits in (1, 2)}
    kept = (n for n in sorted(rounded) if ordered[0] < n < ordered[-1] and (n == 0 or 0.01 <= abs(n) < 1e15))
    return [int(number) if number % 1 == 0 else number for number in kept]


def number_words(number: float) -> list[str]:
    """
    >>> number_words(25000), number_words(2500000)
    (['25000', '25,000', '25k'], ['2500000', '2,500,000', '2.5 million'])
    """
    ways = [str(number), f"{number:,}"]
    if 10**6 <= number < 10**9:
        ways.append(f"{number / 10**6:g} million")
    elif 1000 <= number < 10**6 and number % 1000 == 0:
        ways.append(f"{number // 1000}k")
    return ways


def fragments(field: Field, where: str) -> list[str]:
    """Words and letters for LIKE, from the "start", "end" or "inside" of cells. None holds a wildcard."""
    found: list[str] = []
    for cell in typable(field):
        words = re.findall(r"[A-Za-z]{3,}", cell)
        words = [word for word in words if word != cell and word.lower() not in STOP_WORDS]
        if where == "inside":
            found += words
        elif where == "start":
            found += [*(word for word in words[:1] if cell.startswith(word)), *re.findall(r"^[A-Z]", cell)]
        else:
            found += [
                *(word for word in words[-1:] if cell.endswith(word)),
                *re.findall(r"(?<=@)[a-z.]+$", cell),
            ]
    return list(dict.fromkeys(found))
