"""Numbers as people write them: `1,234.50`, `1.234,50 €`, `(310)`, `$56.7M`, `45%`, `33 kg`.

A cell is digits with something before and after them. What stands around the digits gives the sign, the
scale and the unit. The marks inside them are the hard part, since `1.234` is one number in Boston and
another in Bonn, and only other cells can tell which.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from denota.worlds.duck import quote_text
from denota.worlds.tables.raw import Conversion, Sample

_CURRENCY = (
    r"(?:US|AU|CA|NZ|HK|[ACRS])?\$|[€£¥₹₩₽₺₪₫₱฿￥円元]|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN"
    r"|CZK|HUF|BRL|MXN|ZAR|RUB|zł|Kč|Ft|kr\.?|Fr\.|Rs\.?"
)
_MEASURE = (
    r"[%‰]|°[CF]?|℃|[mkµ]?g|lbs?|oz|[kcmµ]?m[²³23]?|mi|ft|ha|[mc]l|[kMG]Wh?|[kKMGT]B|[kMG]?Hz|km/h|mph|ms"
    r"|min|hrs?|pcs"
)
# Run into the digits, these would more likely be a seat, a flat or a decade.
_SPACED_MEASURE = r"[hlLstVW]|in|(?:year|month|week|day|hour|minute|second|mile|acre|unit|piece|ton)s?|sq ft"
UNIT = f"{_CURRENCY}|{_MEASURE}|{_SPACED_MEASURE}"
_SCALES = {"k": 3, "K": 3, "thousand": 3, "M": 6, "mn": 6, "Mio.": 6, "million": 6, "Million": 6}
_SCALES |= {"B": 9, "bn": 9, "Mrd.": 9, "billion": 9, "Billion": 9}
_SCALES_OF_MONEY = _SCALES | {"m": 6, "b": 9, "MM": 6, "T": 12}

_PARTS = re.compile(r"(.*?)((?:(?<![^\W\d])[.,])?[0-9]+(?:[.,'’ ][0-9]+)*(?:[eE][-+]?[0-9]{1,3})?)(.*)")
_BEFORE = re.compile(rf"(?P<sign>[-+−–(]?) ?(?P<unit>{_CURRENCY})? ?(?P<second_sign>[-+−(]?) ?")
_AFTER = re.compile(
    rf"(?: ?(?P<scale>{'|'.join(map(re.escape, _SCALES_OF_MONEY))}))??(?P<closed>\))?"
    rf"(?: ?(?P<unit>{_CURRENCY}|{_MEASURE})| (?P<word>{_SPACED_MEASURE}))?"
    r"(?P<sign>[-−)])?(?P<footnote> ?(?:[*†‡]+|\[\w{1,2}\]))?"
)
_EXPONENT = "[eE][-+]?[0-9]{1,3}"
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_OTHER_MARK = {".": ",", ",": "."}
_WIDE, _NARROW = "０１２３４５６７８９．，－＋％", "0123456789.,-+%"
_TO_NARROW = str.maketrans(_WIDE, _NARROW)


@dataclass(frozen=True)
class Dress:
    """What stands around the digits, and what it means."""

    before: str = ""
    after: str = ""
    negative: bool = False
    power: int = 0
    unit: str = ""
    footnote: bool = False


@lru_cache(maxsize=1 << 14)
def split_number(cell: str) -> tuple[Dress, str] | None:
    """The dress and the digits of a cell, if it is a number under either decimal mark."""
    parts = _PARTS.fullmatch(cell if cell.isascii() else cell.translate(_TO_NARROW))
    if parts and (dress := _read_dress(parts[1], parts[3])) and _possible_decimals(parts[2]):
        return dress, parts[2]
    return None


@lru_cache(maxsize=1 << 10)
def _read_dress(before: str, after: str) -> Dress | None:
    left, right = _BEFORE.fullmatch(before), _AFTER.fullmatch(after)
    if not left or not right:
        return None
    signs = left["sign"] + left["second_sign"] + (right["closed"] or "") + (right["sign"] or "")
    scale, unit = right["scale"], right["unit"] or right["word"]
    if left["unit"] and unit in _SCALES_OF_MONEY and not scale:  # In $5m the m is no metre.
        scale, unit = unit, None
    scales = _SCALES_OF_MONEY if left["unit"] else _SCALES
    if (
        signs not in ("", "+", "-", "−", "–", "()")
        or (left["unit"] and unit)
        or (scale and scale not in scales)
    ):
        return None
    unit = left["unit"] or unit or ""
    unit = unit.removesuffix("s") if len(unit) > 2 and unit != "pcs" else unit
    return Dress(before, after, signs not in ("", "+"), scales.get(scale, 0), unit, bool(right["footnote"]))


def _digits_pattern(decimal: str, groupers: Iterable[str], fraction: bool, exponent: bool) -> str:
    """Whole numbers are kept to 18 digits and may not start with 0: past that they are codes."""
    wholes = ["0|[1-9][0-9]{0,17}"]
    for mark in map(re.escape, groupers):  # In India only the last group has three digits.
        wholes.append(f"[1-9][0-9]{{0,2}}(?:{mark}[0-9]{{3}}){{1,5}}")
        wholes += ["[1-9][0-9]?(?:,[0-9]{2}){1,6},[0-9]{3}"] if mark == "," else []
    whole = "|".join(wholes)
    pattern = f"(?:{whole})|(?:{whole}|[0-9]*)[{decimal}][0-9]+" if fraction else whole
    return f"(?:{pattern})" + (f"(?:{_EXPONENT})?" if exponent else "")


_ANY_DIGITS = {
    decimal: re.compile(_digits_pattern(decimal, f"{other} '’", True, True) + "|[0-9]+")
    for decimal, other in _OTHER_MARK.items()
}


def _possible_decimals(digits: str) -> str:
    return "".join(decimal for decimal, pattern in _ANY_DIGITS.items() if pattern.fullmatch(digits))


class Numbers:
    """The cells of one column that look like numbers."""

    def __init__(self, sample: Sample) -> None:
        self._sample = sample
        self._cells = {cell: parts for cell in sample if (parts := split_number(cell))}
        self._unclear = [digits for _, digits in self._cells.values() if _EITHER_WAY.fullmatch(digits)]

    def are_codes(self, named_as_codes: bool) -> bool:
        """Whether reading them as numbers would lose part of what they say."""
        cells = self._cells
        dresses = {dress for dress, _ in cells.values()}
        powers = {dress.power for dress in dresses} - {0}
        bare_letters = not any(dress.unit or len(dress.after) > 1 for dress in dresses)
        return (
            any(re.fullmatch(r"0[0-9]+|[0-9]{19,}", digits) for _, digits in cells.values())
            or (named_as_codes and not all(re.fullmatch(r"-?[0-9]+(\.0)?", cell) for cell in cells))
            or all(re.fullmatch(r"\+[0-9 ]{9,}|([12][0-9]{2}\.){3}[12][0-9]{2}", cell) for cell in cells)
            # Seats 4B and 12B are not billions, but 1.2M, or 5K beside 3M, are amounts.
            or (len(powers) == 1 and bare_letters and all(digits.isdigit() for _, digits in cells.values()))
        )

    def shown_decimal(self) -> str | None:
        """The decimal mark, if the cells themselves show it."""
        marks = (_possible_decimals(digits) for _, digits in self._cells.values())
        if votes := Counter(mark for mark in marks if len(mark) == 1):
            return votes.most_common(1)[0][0]
        return None

    def likely_decimal(self) -> str | None:
        """The decimal mark, if the one in cells like 1,250 can hardly be anything but for thousands."""
        if len(marks := {digits[-4] for digits in self._unclear}) != 1:
            return None
        dresses = {dress for dress, _ in self._cells.values()}
        wholes = [digits for _, digits in self._cells.values() if digits.isdigit()]
        is_money = all(re.fullmatch(_CURRENCY, dress.unit) and not dress.power for dress in dresses)
        # A format with three decimals would write 776,000, and a free one would write 1,25.
        is_mixed = any(len(digits) == 3 for digits in wholes) and any(d.endswith("0") for d in self._unclear)
        # Prices of fuel have three decimals, but few dollars.
        is_dear = is_money and any(len(digits) > 5 for digits in self._unclear)
        is_always_grouped = all(len(digits) <= 3 for digits in wholes)
        return _OTHER_MARK[marks.pop()] if is_always_grouped and (is_dear or is_mixed) else None

    def unclear_cell(self) -> str | None:
        """A cell whose value depends on the decimal mark."""
        return self._unclear[0] if self._unclear else None

    def convert(self, column: str, decimal: str) -> Conversion:
        unit = self._main_unit()
        fitting = {
            cell: (dress, digits)
            for cell, (dress, digits) in self._cells.items()
            if decimal in _possible_decimals(digits)
            and (dress.unit == unit or (not dress.unit and (unit not in "%‰" or digits == "0")))
        }
        dresses = Counter(dress for dress, _ in fitting.values())
        if Dress() in dresses:
            dresses.update([Dress("-", negative=True)])
        marks = set("".join(digits for _, digits in fitting.values()))
        groupers = sorted(marks & set(f"{_OTHER_MARK[decimal]} '’"))
        fraction, exponent = decimal in marks, bool(marks & set("eE"))
        is_whole = not (fraction or exponent or any(dress.power for dress in dresses))
        # Small fractions are written with an exponent by most programs, and may come late in a file.
        pattern = _digits_pattern(decimal, groupers, fraction, exponent or fraction)
        kind = "BIGINT" if is_whole else "DOUBLE"
        if any(set(cell) & set(_WIDE) for cell in fitting if not cell.isascii()):
            column = f"translate({column}, '{_WIDE}', '{_NARROW}')"
        swaps = [(mark, "") for mark in groupers] + [(",", ".")] * (fraction and decimal == ",")
        branches = [_branch(column, dress, pattern, swaps, kind) for dress, _ in dresses.most_common()]
        if is_whole and list(dresses) == [Dress(), Dress("-", negative=True)] and not groupers:
            whole = f"TRY_CAST({column} AS BIGINT)"  # Writing it back is a quicker test than a pattern.
            branches.insert(0, f"WHEN {whole}::TEXT = {column} THEN {whole}")
        remarks = {
            "dropped thousands separators": bool(groupers),
            "read the comma as the decimal mark": fraction and decimal == ",",
            "read 45% as 45" if unit == "%" else f"dropped the unit {unit}": bool(unit),
            "multiplied out scales such as K and M": any(dress.power for dress in dresses),
            "read brackets as a minus sign": any("(" in dress.before for dress in dresses),
            "dropped footnote marks": any(dress.footnote for dress in dresses),
        }
        return Conversion(
            f"CASE {' '.join(branches)} END" if branches else "NULL",
            kind,
            tuple(remark for remark, applies in remarks.items() if applies),
            unit,
            strays=tuple(cell for cell in self._sample if cell not in fitting),
        )

    def _main_unit(self) -> str:
        units = Counter(dress.unit for dress, _ in self._cells.values() if dress.unit)
        return units.most_common(1)[0][0] if units else ""


def _branch(column: str, dress: Dress, pattern: str, swaps: list[tuple[str, str]], kind: str) -> str:
    digits = column
    if dress.before or dress.after:
        digits = f"({column})[{len(dress.before) + 1}:{-len(dress.after) - 1}]"
    for old, new in swaps:
        digits = f"replace({digits}, {quote_text(old)}, '{new}')"
    if dress.power:  # Multiplying would turn 1.13M into 1129999.9999999998.
        digits = f"{digits} || 'e{dress.power}'"
    whole = quote_text(re.escape(dress.before) + pattern + re.escape(dress.after))
    return (
        f"WHEN regexp_full_match({column}, {whole}) THEN {'-' * dress.negative}TRY_CAST({digits} AS {kind})"
    )
