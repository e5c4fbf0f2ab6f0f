"""Which of a parser's readings to give. On a small database, running the close ones helps to decide."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from sqlglot import exp

from denota.answering.confidence import EMPTY, SCORE, Signs, chances
from denota.core.errors import LimitError, ProgramError
from denota.core.example import Parse
from denota.languages.sql.values import UNKNOWN_VALUE, UNTIDY_CELLS
from denota.worlds.database import Database, Limits, Result

TRIAL_ROWS = 100_000  # Readings are tried only if their tables have no more rows than this in all,
TRIAL_SECONDS = 0.5  # and only for this long in all.
_CLOSE = 0.03  # A reading with less than this share of the best one's chance is not tried.


@dataclass
class Reading:
    parse: Parse[exp.Query]
    text: str
    result: Result | None = None
    confidence: float = 0.0

    @property
    def is_empty(self) -> bool:
        rows = None if self.result is None else self.result.rows
        return rows is not None and (not rows or (len(rows) == 1 and not any(rows[0])))

    @property
    def signs(self) -> Signs:
        signs: dict[str, float] = defaultdict(float)
        for doubt in self.parse.doubts:
            signs[doubt.kind] += doubt.weight
        # A value that is not stored explains an empty result. Counting both would favour ignoring it.
        is_explained = signs.pop(UNTIDY_CELLS, 0) or UNKNOWN_VALUE in signs
        return {**signs, SCORE: self.parse.score, EMPTY: self.is_empty and not is_explained}


def write_readings(parses: Iterable[Parse[exp.Query]], database: Database) -> list[Reading]:
    return [Reading(parse, database.write(parse.program)) for parse in parses]


def try_readings(
    readings: Sequence[Reading], database: Database, weights: Mapping[str, float], limits: Limits,
    count_rows: Callable[[str], int],
) -> list[Reading]:  # fmt: skip
    """Run the likeliest readings, if that is cheap."""
    readings = list(readings)
    if len(readings) < 2 or not _are_cheap([reading.parse.program for reading in readings], count_rows):
        return readings
    deadline = time.monotonic() + min(TRIAL_SECONDS, limits.seconds)
    while (seconds := deadline - time.monotonic()) > 0:
        shares = chances([reading.signs for reading in readings], weights)
        close = [
            at
            for at in shares.argsort()
            if readings[at].result is None and shares[at] >= _CLOSE * shares.max()
        ]
        if not close:
            break
        reading = readings[close[-1]]
        try:
            reading.result = database.run(reading.text, replace(limits, seconds=seconds))
        except (LimitError, ProgramError):
            break  # If this reading is chosen, it runs again and the user sees why it failed.
    return readings


def rank(readings: Sequence[Reading], weights: Mapping[str, float]) -> list[Reading]:
    """Best first. Readings that give the same rows pool their chances, and the likeliest speaks for them."""
    shares = chances([reading.signs for reading in readings], weights)
    distinct: list[Reading] = []
    for at in (-shares).argsort(kind="stable"):
        reading = readings[at]
        if not (same := next((other for other in distinct if _agree(reading, other)), None)):
            distinct.append(same := replace(reading, confidence=0.0))
        same.confidence += float(shares[at])
    return sorted(distinct, key=lambda reading: -reading.confidence)


def cuts_a_tie(query: exp.Query, database: Database, count_rows: Callable[[str], int]) -> bool:
    """Whether a top N leaves out a different row that ranks as high as its last. Checked only if cheap."""
    order, limit = query.args.get("order"), query.args.get("limit")
    if not (isinstance(query, exp.Select) and order and limit and _are_cheap([query], count_rows)):
        return False
    counts = [part.text("expression") for part in (limit, query.args.get("offset")) if part]
    if not all(map(str.isdecimal, counts)):
        return False
    keys = [key.this.copy() for key in order.expressions]
    edge = query.select(*keys).limit(2, copy=False).offset(sum(map(int, counts)) - 1, copy=False)
    try:
        rows = database.run(edge, Limits(TRIAL_SECONDS)).rows
    except (LimitError, ProgramError):
        return False
    return len(rows) == 2 and rows[0] != rows[1] and rows[0][-len(keys) :] == rows[1][-len(keys) :]


def _are_cheap(queries: Iterable[exp.Query], count_rows: Callable[[str], int]) -> bool:
    tables = {table.name for query in queries for table in query.find_all(exp.Table)}
    return sum(map(count_rows, tables)) <= TRIAL_ROWS


def _agree(one: Reading, other: Reading) -> bool:
    if one.result is None or other.result is None or one.is_empty or one.result.truncated:
        return one.text == other.text
    return one.result.rows == other.result.rows
