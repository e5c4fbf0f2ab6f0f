"""Units of measure, in questions and in the names of columns.

"Longer than 5 minutes" must not become `duration_ms > 5`. A column's unit is known only if its name says so.
"""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from denota.linking.words import split_name

_UNITS = {
    "time": "ms msec milli millisecond: 1/1000 | s sec second: 1 | min minute: 60 | h hr hour: 3600"
    " | day: 86400 | week: 604800",
    "calendar": "months mos: 1 | years yrs: 12",
    "power": "watt: 1 | kw kilowatt: 1e3 | mw megawatt: 1e6",
    "energy": "wh: 1 | kwh: 1e3 | mwh: 1e6 | gwh: 1e9",
    "data": "byte: 1 | kb kilobyte: 1e3 | mb megabyte: 1e6 | gb gigabyte: 1e9 | tb terabyte: 1e12",
    "mass": "mg milligram: 1/1000 | g gram: 1 | kg kilo kilogram: 1000 | tonne: 1e6 | lb: 453.59237",
    "length": "mm millimeter millimetre: 1/1000 | cm centimeter centimetre: 1/100 | m meter metre: 1"
    " | km kilometer kilometre: 1000 | mile: 1609.344",
    "volume": "ml milliliter millilitre: 1/1000 | liter litre: 1",
    "money": "cent pence: 1/100 | dollar euro pound usd eur gbp $ € £: 1",
    "scale": "thousand: 1e3 | million: 1e6 | billion: 1e9",
}
# As a whole name, or before another word, these are more often something else: `min_price`, `second_name`.
_ONLY_AS_ENDINGS = ("s", "h", "g", "m", "min", "second", "minute", "hour", "day", "week", "ms")

_SHORT_SCALES = {"k": "thousand", "m": "million", "mn": "million", "bn": "billion"}
_MONEY_IN_SCALE = re.compile(r"(?:[$€£] ?|(?<![a-z])(?:usd|eur|gbp)[ _]?)(k|mn?|bn)(?![a-z])")
_IN_THOUSANDS = re.compile(r"(?<![\d,.])000s|['’$€£]000(?!\d)")


class Unit(NamedTuple):
    quantity: str
    size: Fraction


_BY_WORD = {
    word: Unit(quantity, Fraction(size.strip()))
    for quantity, entries in _UNITS.items()
    for words, size in (entry.split(":") for entry in entries.split("|"))
    for word in words.split()
}


def read_unit(word: str) -> Unit | None:
    word = word.lower()
    return _BY_WORD.get(word) or (_BY_WORD.get(word.removesuffix("s")) if len(word) > 2 else None)


def read_unit_of_amount(word: str) -> Unit | None:
    """After a number, "year" and "month" are units too. Elsewhere they are more often parts of a date."""
    return read_unit(word) or (read_unit(f"{word}s") if word.lower() in ("year", "yr", "month") else None)


@lru_cache(maxsize=1 << 14)
def unit_of_column(name: str) -> Unit | None:
    """The unit in a name such as `size_bytes`, `Minutes` or `Sales (millions)`. A rate has none.

    >>> [unit and unit.size for unit in map(unit_of_column, ("weight_kg", "min_price", "km_per_hour"))]
    [Fraction(1000, 1), None, None]
    >>> [int(unit_of_column(name).size) for name in ("Sales (€m)", "Population (000s)")]
    [1000000, 1000]
    """
    words = split_name(name)
    if "per" in words or "/" in name:
        return None
    if short := _MONEY_IN_SCALE.search(name.lower()):
        return _BY_WORD[_SHORT_SCALES[short[1]]]
    if _IN_THOUSANDS.search(name):
        return _BY_WORD["thousand"]
    usable = [word for word in words[:-1] if word not in _ONLY_AS_ENDINGS]
    usable += words[-1:] if len(words) > 1 or words[0] not in _ONLY_AS_ENDINGS else ()
    units = [unit for unit in map(read_unit, usable) if unit]
    scales = [unit for unit in units if unit.quantity == "scale"]
    return next(iter(scales or units[::-1]), None)


def are_loosely_related(one: Unit | None, other: Unit | None) -> bool:
    """Months and days measure the same thing, but no one factor turns one into the other."""
    return bool(one and other and {one.quantity, other.quantity} == {"time", "calendar"})


def factor(source: Unit | None, target: Unit | None) -> Fraction | None:
    """What turns an amount in one unit into the other. None unless they are two sizes of one quantity."""
    if source is None or target is None or source.quantity != target.quantity or source == target:
        return None
    return source.size / target.size
