"""One cell on its own: its text without invisible noise, and what kind of thing it looks like."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache

from denota.worlds.duck import quote_text
from denota.worlds.tables.dates import is_date
from denota.worlds.tables.numbers import split_number

PADDING = " \t\n\ufeff"
_REPLACED = {"\0": "", "\r\n": "\n", "\r": "\n", "\u00a0": " ", "\u202f": " "}
_COMBINING = "\u0300-\u036f\u1161-\u11c2\u3099\u309a"  # What macOS splits off letters, Hangul and kana.

# These mean "no value" in any column.
SURE_MARKS = ("N/A", "n/a", "#N/A", "NULL", "\\N", "<NA>", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!")
# These do among numbers and dates, and then in the text of the same table too.
LIKELY_MARKS = ("NA", "NaN", "nan", "null", "-", "--", "–", "—", "?", ".", "..", "...")
# Among numbers and dates many more do. Statistical offices have their own: ":", "x", "(D)", "[c]".
MARK = (
    r"(?i)[-–—.?*/:…_x]{1,3}|#[a-z/0]+[!?]?|\\n|[(\[][a-z]{1,2}[)\]]|<na>|n[./]? ?[ad]\.?|k\. ?a\."
    r"|na[nt]|null|none|nil|missing|unknown|tb[acd]|not (available|applicable)|no data|0000-00-00[0: ]*"
    r"|[$€£] ?-|- ?[$€£]"
)

TOTAL_WORDS = (
    r"(grand |sub-? ?|sous-|overall )?tota(l|ls|le|les|ux|al|lt)|sum|(gesamt|zwischen)?summe|(ins)?gesamt"
    r"|zusammen|somme|suma|summa|razem|ogółem|celkem|toplam|итого|всего|合計|合计|総計|总计|小計|小计|합계"
)
_MEANS = ("average", "avg", "mean", "durchschnitt", "mittelwert", "moyenne", "promedio")
STATISTICS = dict.fromkeys(_MEANS, "avg") | {name: name for name in ("median", "min", "max", "count")}
STATISTICS |= {"minimum": "min", "maximum": "max"}
# Written so that Python and DuckDB read it alike.
SUMMARY_LABEL = (
    rf"(?i)({TOTAL_WORDS})([ ,:(*].*)?|.*[ ,(]({TOTAL_WORDS})[):*]?|({'|'.join(STATISTICS)}|all|overall):?"
)

PLAIN_TOTAL = rf"(?i)({TOTAL_WORDS}):?"


class Kind(Enum):
    EMPTY = auto()
    MISSING = auto()
    NUMBER = auto()
    DATE = auto()
    BOOLEAN = auto()
    TEXT = auto()


VALUE_KINDS = (Kind.NUMBER, Kind.DATE, Kind.BOOLEAN)


@lru_cache(maxsize=1 << 16)
def kind_of(cell: str) -> Kind:
    if not cell:
        return Kind.EMPTY
    if len(cell) > 60:
        return Kind.TEXT
    if split_number(cell):
        return Kind.NUMBER
    if is_date(cell):
        return Kind.DATE
    if cell.lower() in ("true", "false"):
        return Kind.BOOLEAN
    return Kind.MISSING if re.fullmatch(MARK, cell) else Kind.TEXT


def clean(cell: str) -> str:
    if not (cell.isascii() and cell.isprintable()):
        for old, new in _REPLACED.items():
            cell = cell.replace(old, new)
        cell = unicodedata.normalize("NFC", cell)
    return cell.strip(PADDING)


def clean_sql(cell: str) -> str:
    """`clean` in SQL, with NULL for an empty cell. Trimming is slow, so cheap tests come first."""
    tidy = cell
    for old, new in _REPLACED.items():
        tidy = f"replace({tidy}, {quote_text(old)}, {quote_text(new)})"
    tidy = f"nullif(trim(nfc_normalize({tidy}), {quote_text(PADDING)}), '')"
    tests = [f"{cell} < '!'", *(f"suffix({cell}, {quote_text(end)})" for end in " \t\n")]
    tests += [f"contains({cell}, {quote_text(noise)})" for noise in "\0\r"]
    wide = f"regexp_matches({cell}, '[\u00a0\u202f\ufeff{_COMBINING}]')"
    tests.append(f"CASE WHEN strlen({cell}) > length({cell}) THEN {wide} END")
    return f"CASE WHEN {' OR '.join(tests)} THEN {tidy} ELSE {cell} END"


def is_among(cell: str, texts: Iterable[str]) -> str:
    """SQL for `cell IN texts`, which DuckDB would make into a join."""
    return f"list_contains([{', '.join(map(quote_text, texts))}], {cell})"
