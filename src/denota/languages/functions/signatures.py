"""Every way in which the functions can be used in one world, with no type variable left.

A generic function has an instance for each choice of its variables among the types that occur. An instance
is kept only if something can fill all of its slots. Each type that a term can have is then a bit, and each
slot is the mask of those that fit it, so that subtypes and unions cost nothing from here on.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from denota.core.errors import DenotaError, LimitError
from denota.languages.functions.declarations import Function
from denota.languages.functions.programs import CLOSE, EMPTY, MORE, OPEN, PASSED
from denota.languages.functions.types import FUNCTION, Action, Rest, Type, fits, read_annotation

MOST_INSTANCES = 50_000  # Of one function.


class Instance(NamedTuple):
    operator: str
    slots: tuple[int, ...]
    result: int
    height: int = 1  # Of the lowest tree that it can head.
    function: Function | None = None

    @property
    def is_call(self) -> bool:
        return self.function is not None and self.operator == self.function.name


class _Use(NamedTuple):
    operator: str
    slots: tuple[Type, ...]
    result: Type
    function: Function | None = None


class Signatures:
    def __init__(self, functions: Sequence[Function], leaves: Sequence[Type], root: Type | None) -> None:
        calls = [use for function in functions for use in _calls(function, _occurring(functions, leaves))]
        pending = [*calls, *_passed(calls), *_lists(functions)]
        self.bits: dict[Type, int] = {}
        self._masks = {slot: 0 for use in pending for slot in use.slots}
        kept: list[tuple[_Use, int]] = []
        given, height = list(leaves), 0
        while given or not height:
            for each in given:
                self._admit(each)
            ready = [use for use in pending if all(self._masks[slot] for slot in use.slots)]
            pending = [use for use in pending if not all(self._masks[slot] for slot in use.slots)]
            given, height = [use.result for use in ready], height + 1
            kept += [(use, height) for use in ready]
        self.by_operator: dict[str, list[Instance]] = defaultdict(list)
        for use, height in kept:
            slots = tuple(self._masks[slot] for slot in use.slots)
            self.by_operator[use.operator].append(
                Instance(use.operator, slots, self.bits[use.result], height, use.function)
            )
        self.by_operator = dict(self.by_operator)
        self._refuse_unusable(pending)
        self.root = sum({self.bits[use.result] for use, _ in kept if _is_program(use, root)})
        if not self.root:
            raise DenotaError(f"No function gives a whole program{f', which is a {root}' if root else ''}.")

    def instances(self) -> Iterator[Instance]:
        return (instance for instances in self.by_operator.values() for instance in instances)

    def describe(self, mask: int) -> str:
        names = [str(each) for each, bit in self.bits.items() if bit & mask and str(each) != "Omitted"]
        return " or ".join(names[:5] + ["the like"] * (len(names) > 5)) or "nothing"

    def _admit(self, given: Type) -> None:
        if given not in self.bits:
            self.bits[given] = bit = 1 << len(self.bits)
            for slot in self._masks:
                if fits(given, slot):
                    self._masks[slot] |= bit

    def _refuse_unusable(self, left: Sequence[_Use]) -> None:
        """A generic function may have no use in one world. Any other is its author's slip."""
        for name, slots, _, function in left:
            if function and not _variables(function) and not {name, PASSED + name} & self.by_operator.keys():
                wanted = next(slot for slot in slots if not self._masks[slot])
                raise DenotaError(f"{name} needs a {wanted}, and no function gives one.")


def _is_program(use: _Use, root: Type | None) -> bool:
    if use.function is None or use.operator != use.function.name:
        return False
    return use.result.origin is Action or (fits(use.result, root) if root else use.result.origin != FUNCTION)


def _occurring(functions: Sequence[Function], leaves: Sequence[Type]) -> list[Type]:
    """What a type variable may stand for: the types that something gives, and those inside them."""
    given = [*leaves, *(function.result for function in functions)]
    parts = dict.fromkeys(part for each in given for part in each.parts())
    return [part for part in parts if not part.variables and fits(part, Type(object))]


def _variables(function: Function) -> list[TypeVar]:
    types = [*(parameter.type for parameter in function.parameters), function.result]
    return list(dict.fromkeys(variable for each in types for variable in each.variables))


def _calls(function: Function, occurring: Sequence[Type]) -> Iterator[_Use]:
    variables = _variables(function)
    choices = [
        list(map(read_annotation, variable.__constraints__))
        or [each for each in occurring if fits(each, read_annotation(variable.__bound__ or object))]
        for variable in variables
    ]
    if math.prod(map(len, choices)) > MOST_INSTANCES:
        raise LimitError(f"{function.name} has over {MOST_INSTANCES:,} instances. Bound its type variables.")
    for chosen in product(*choices):
        values = dict(zip(variables, chosen, strict=True))
        slots = tuple(parameter.type.given(values) for parameter in function.parameters)
        yield _Use(function.name, slots, function.result.given(values), function)


def _passed(calls: Sequence[_Use]) -> Iterator[_Use]:
    wanted = {one for use in calls for slot in use.slots for one in slot.options if one.origin == FUNCTION}
    for name, slots, result, function in calls if wanted else ():
        assert function is not None
        needed = [slot for slot, one in zip(slots, function.parameters, strict=True) if not one.optional]
        whole = Type(FUNCTION, (*needed, result))
        if slots and not function.acts and any(fits(whole, slot) for slot in wanted):
            yield _Use(PASSED + name, (), whole, function)


def _lists(functions: Sequence[Function]) -> Iterator[_Use]:
    """Only lists that a parameter names are written out. `[]` would be a list of every type."""
    options = (one for each in functions for given in each.parameters for one in given.type.options)
    for wanted in dict.fromkeys(one for one in options if len(one.arguments) == 1 and not one.variables):
        if fits(whole := Type(list, wanted.arguments), wanted):
            rest = Type(Rest, wanted.arguments)
            yield from (_Use(EMPTY, (), whole), _Use(OPEN, (*wanted.arguments, rest), whole))
            yield from (_Use(CLOSE, (), rest), _Use(MORE, (*wanted.arguments, rest), rest))
