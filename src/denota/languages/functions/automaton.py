"""What may come next in a program that is written from the top down and from left to right.

A parser says `first(` and not which instance of it. So each open call keeps all instances that are still
possible, the next slot wants whatever one of them wants, and a finished argument strikes out those that it
does not fit. What a slot allows depends on its mask alone, and is worked out once for each mask.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple, Self

from denota.languages.functions.programs import CLOSE, MORE, OPEN
from denota.languages.functions.signatures import Instance

ANYTHING, _REST = 1, 2  # The only types that are left when types are ignored.

Live = tuple[Instance, ...]


class Frame(NamedTuple):
    """An open call. The outermost is the program itself, which has one slot."""

    live: Live
    position: int
    wanted: int
    outer: "Frame | None"


class Automaton:
    def __init__(self, instances: Iterable[Instance], root: int, leaves: int) -> None:
        self.instances, self.leaves = tuple(instances), leaves
        self.start = Frame((Instance("", (root,), 0),), 0, root, None)
        self._options: dict[tuple[int, bool, bool], Mapping[str, Live]] = {}

    def untyped(self) -> Self:
        """Any operator anywhere, with its number of arguments."""
        shapes = {one.operator: one for one in reversed(self.instances)}
        instances = (
            one._replace(
                slots=(ANYTHING, _REST) if name in (OPEN, MORE) else (ANYTHING,) * len(one.slots),
                result=_REST if name in (MORE, CLOSE) else ANYTHING,
                height=2 if one.slots else 1,
            )
            for name, one in shapes.items()
        )
        return type(self)(instances, ANYTHING, ANYTHING)

    def options(self, frame: Frame, closing: bool = False) -> Mapping[str, Live]:
        """The operators that fit the next slot. When `closing`, only those that end the program soonest."""
        key = (frame.wanted, frame.outer is None, closing)
        if key not in self._options:
            fitting = [one for one in self.instances if one.result & key[0] and (one.is_call or not key[1])]
            if closing:
                lowest = 0 if leaves_wanted(frame) & self.leaves else min(one.height for one in fitting)
                fitting = [one for one in fitting if one.height == lowest]
            found: dict[str, Live] = {}
            for one in fitting:
                found[one.operator] = (*found.get(one.operator, ()), one)
            self._options[key] = found
        return self._options[key]


def leaves_wanted(frame: Frame) -> int:
    """A program is a call, never a leaf alone."""
    return frame.wanted if frame.outer else 0


def enter(frame: Frame, live: Live) -> Frame | None:
    """After an operator. None when the program is complete."""
    return _go_on(live, 0, frame)


def fill(frame: Frame, given: int) -> Frame | None:
    """After a whole argument, which has the types in `given`."""
    live = tuple([one for one in frame.live if one.slots[frame.position] & given])
    return _go_on(live, frame.position + 1, frame.outer)


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def _go_on(live: Live, position: int, outer: Frame | None) -> Frame | None:
    if position < len(live[0].slots):
        return Frame(live, position, union([one.slots[position] for one in live]), outer)
    return outer and fill(outer, union([one.result for one in live]))
