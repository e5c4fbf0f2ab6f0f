"""Whether two answers are the same, for languages whose denotations are plain values."""

from collections.abc import Hashable, Mapping
from typing import Any


def answer_key(answer: Any) -> frozenset[Hashable]:
    """An answer as a set. Order, repeats and case do not count, and numbers agree to nine digits.

    >>> answer_key(["Utah", "Ohio", "utah"]) == answer_key(["ohio", "utah"])
    True
    >>> answer_key("3") == answer_key([3.0])
    True
    """
    items = answer if isinstance(answer, list) else [] if answer is None else [answer]
    return frozenset(map(_key, items))


def _key(value: Any) -> Hashable:
    if isinstance(value, Mapping):
        return frozenset((name, answer_key(item)) for name, item in value.items())
    if isinstance(value, list):
        return tuple(map(_key, value))
    if isinstance(value, float) and not value.is_integer():
        return f"{value:.9g}"
    return str(int(value) if isinstance(value, float) else value).strip().casefold()
