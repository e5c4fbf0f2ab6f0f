"""Whether two queries gave the same result.

Rows are a bag, columns may come in any order, and floats may differ in their last digits.

One test covers every rule about order. Each row gets a rank, and the predicted rows must be found among
the gold rows of the same rank. Without an order all ranks are equal; with a strict order all differ; tied
rows share a rank; and rows that tie at a LIMIT make the gold side a pool that is larger than the result.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import chain
from typing import Any

from denota.core.errors import LimitError

Row = tuple[Any, ...]
Rows = Sequence[Sequence[Any]]

RELATIVE_TOLERANCE = 1e-9
ABSOLUTE_TOLERANCE = 1e-12
MAX_BACKTRACKS = 20_000  # Matching columns is as hard as graph isomorphism, on results built to be so.

_NUMBERS = (int, float, Decimal)
_NOT_A_NUMBER = object()


def same_rows(gold_rows: Rows, predicted_rows: Rows, ordered: bool) -> bool:
    """Whether the results are equal, as sequences if `ordered` and as bags otherwise.

    >>> same_rows([("Bo", 0.3), ("Al", 2)], [(2.0, "Al"), (0.1 + 0.2, "Bo")], ordered=False)
    True
    """
    if len(gold_rows) != len(predicted_rows):
        return False
    ranks = range(len(gold_rows)) if ordered else [0] * len(gold_rows)
    return drawn_from(gold_rows, ranks, predicted_rows, ranks)


def drawn_from(
    pool: Rows, pool_ranks: Sequence[int], rows: Rows, ranks: Sequence[int], tolerant: bool = True
) -> bool:
    """Whether, under one order of the columns, each row has a row of its own in the pool, of equal rank."""
    if not rows:
        return True
    if len(rows) > len(pool) or len(rows[0]) != len(pool[0]):
        return False
    pool, rows = hashable_rows(pool), hashable_rows(rows)
    if (pool == rows and pool_ranks == ranks) or _fits(pool, pool_ranks, rows, ranks):
        return True
    stand_ins = _merge_close_numbers(chain(*pool, *rows)) if tolerant else {}
    if not stand_ins:
        return False
    pool, rows = ([tuple(map(stand_ins.get, row, row)) for row in side] for side in (pool, rows))
    return _fits(pool, pool_ranks, rows, ranks)


def hashable_rows(rows: Rows) -> list[Row]:
    """The rows as tuples that can go in a set, even if a cell holds an array or JSON."""
    tuples = list(map(tuple, rows))
    try:
        hash(tuple(tuples))
    except (TypeError, ValueError):
        return [_freeze(row) for row in tuples]
    return tuples


def _freeze(value: Any) -> Any:
    if isinstance(value, Mapping):
        return frozenset((key, _freeze(item)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(_freeze, value))
    return bytes(value) if isinstance(value, bytearray | memoryview) else value


def _merge_close_numbers(cells: Iterable[Any]) -> dict[Any, Any]:
    """A stand-in for each number that is close to a smaller one. Two whole numbers are never close."""
    numbers = [cell for cell in set(cells) if isinstance(cell, _NUMBERS)]
    stand_ins: dict[Any, Any] = {number: _NOT_A_NUMBER for number in numbers if number != number}
    anchor: Any = math.nan
    has_whole = False
    for number in sorted((number for number in numbers if number == number), key=float):
        close = math.isclose(number, anchor, rel_tol=RELATIVE_TOLERANCE, abs_tol=ABSOLUTE_TOLERANCE)
        whole = float(number).is_integer()
        if close and not (whole and has_whole):
            stand_ins[number] = anchor
            has_whole |= whole
        else:
            anchor, has_whole = number, whole
    return stand_ins


def _fits(pool: list[Row], pool_ranks: Sequence[int], rows: list[Row], ranks: Sequence[int]) -> bool:
    if _within(zip(ranks, rows, strict=True), zip(pool_ranks, pool, strict=True)):
        return True
    if len(rows[0]) == 1:
        return False
    # A row's bag of cells survives any order of the columns, so it joins the rank in the row's label.
    pool_labels = [(rank, _bag_hash(row)) for rank, row in zip(pool_ranks, pool, strict=True)]
    labels = [(rank, _bag_hash(row)) for rank, row in zip(ranks, rows, strict=True)]
    if not _within(labels, pool_labels):
        return False
    return _match_columns(
        list(zip(*pool, strict=True)), pool_labels, Counter(zip(*rows, strict=True)), labels
    )


def _bag_hash(row: Row) -> int:
    return hash(tuple(sorted(map(hash, row))))


def _within(part: Iterable[Hashable], whole: Iterable[Hashable]) -> bool:
    needed, present = Counter(part), Counter(whole)
    return dict.__eq__(needed, present) or all(present[item] >= count for item, count in needed.items())


def _match_columns(
    targets: list[Row], pool_labels: Sequence[Hashable], copies: Counter[Row], labels: Sequence[Hashable]
) -> bool:
    """Give each column of the pool a predicted column, backtracking. Equal columns are one choice."""
    columns, unused = list(copies), list(copies.values())
    contents = [Counter(column) for column in columns]
    choices = [[i for i, cells in enumerate(contents) if cells <= target] for target in map(Counter, targets)]
    if not all(choices) or len(set(chain(*choices))) < len(columns):
        return False
    if all(len(choice) == 1 for choice in choices):
        chosen = [columns[i] for (i,) in choices]
        return Counter(chosen) == copies and _within(
            zip(labels, *chosen, strict=True), zip(pool_labels, *targets, strict=True)
        )

    def extend(depth: int, pool_labels: Sequence[Hashable], labels: Sequence[Hashable]) -> Iterator[Any]:
        """Each way to match one more column, as labels that tell rows apart by the columns so far."""
        ids: dict[Hashable, int] = {}
        finer_pool = [
            ids.setdefault(pair, len(ids)) for pair in zip(pool_labels, targets[depth], strict=True)
        ]
        for i in choices[depth]:
            if unused[i] and (labels[0], columns[i][0]) in ids:
                finer = list(map(ids.get, zip(labels, columns[i], strict=True)))
                if None not in finer and _within(finer, finer_pool):
                    unused[i] -= 1
                    yield finer_pool, finer
                    unused[i] += 1

    stack, backtracks = [extend(0, pool_labels, labels)], 0
    while stack and backtracks <= MAX_BACKTRACKS:
        if (step := next(stack[-1], None)) is None:
            stack.pop()
            backtracks += 1
        elif len(stack) == len(targets):
            return True
        else:
            stack.append(extend(len(stack), *step))
    if stack:
        raise LimitError(f"The columns of two results could not be paired in {MAX_BACKTRACKS:,} tries.")
    return False
