"""Finding the instance that each call of a program is, or saying why there is none."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from denota.core.errors import LimitError, ProgramError, did_you_mean
from denota.core.term import Term
from denota.languages.functions.automaton import union
from denota.languages.functions.programs import EMPTY, OPEN, PASSED, Value, Written, take_apart
from denota.languages.functions.signatures import Instance
from denota.languages.functions.vocabulary import Vocabulary
from denota.languages.functions.world import World

MOST_PARTS = 300


class Leaf(NamedTuple):
    value: Value
    vocabulary: Vocabulary
    slot: int


class Branch(NamedTuple):
    instance: Instance
    arguments: Sequence["Branch | Leaf"]


class _Options(NamedTuple):
    """All that a term can be, whatever its slot."""

    term: Term
    types: int
    vocabularies: Sequence[Vocabulary] = ()
    instances: Sequence[Instance] = ()
    arguments: Sequence["_Options"] = ()


def check(program: Term, world: World, show: Callable[[Term], str]) -> Branch:
    """A name that the world lacks is well-typed. It is refused when the program runs."""
    if program.size > MOST_PARTS:
        raise LimitError(f"The program has more than {MOST_PARTS} parts.")
    try:
        return _Checker(world, world.holding, lambda term: "").whole(program)
    except ProgramError:
        return _Checker(world, world.admitting, show).whole(program)


class _Checker:
    def __init__(
        self, world: World, leaves: Callable[[Written], list[Vocabulary]], show: Callable[[Term], str]
    ) -> None:
        self._world, self._signatures, self._leaves, self._show = world, world.signatures, leaves, show

    def whole(self, program: Term) -> Branch:
        options, root = self._options(program), self._signatures.root
        if not any(one.is_call and one.result & root for one in options.instances):
            wanted = self._signatures.describe(root)
            raise ProgramError(f"{self._shown(program)} is not a whole program: a call that gives {wanted}.")
        chosen = self._choose(options, root)
        assert isinstance(chosen, Branch)
        return chosen

    def _options(self, term: Term) -> _Options:
        if isinstance(term, Value):
            vocabularies = self._leaves(term.written)
            return _Options(term, self._world.mask(vocabularies), vocabularies)
        operator, given = take_apart(term)
        live = self._instances(operator)
        if len(given) != len(live[0].slots):
            raise ProgramError(f"{operator} takes {len(live[0].slots)} argument(s), not {len(given)}.")
        arguments = []
        for at, each in enumerate(given):
            arguments.append(argument := self._options(each))
            if not (left := [one for one in live if one.slots[at] & argument.types]):
                raise self._misfit(live, at, argument)
            live = left
        return _Options(term, union([one.result for one in live]), (), live, arguments)

    def _choose(self, options: _Options, slot: int) -> Branch | Leaf:
        if isinstance(options.term, Value):
            bits = self._world.vocabularies
            return Leaf(options.term, next(one for one in options.vocabularies if bits[one] & slot), slot)
        instance = next(one for one in options.instances if one.result & slot)
        return Branch(instance, list(map(self._choose, options.arguments, instance.slots)))

    def _instances(self, operator: str) -> list[Instance]:
        if found := self._signatures.by_operator.get(operator):
            return found
        if operator in (OPEN, EMPTY):
            raise ProgramError("No function takes a list that is written out.")
        if operator.startswith(PASSED):
            raise ProgramError(f"No function takes {operator[1:]} itself. Call it, with its arguments.")
        hint = did_you_mean(operator, self._signatures.by_operator)
        raise ProgramError(f"The function {operator!r} cannot be called in this world.{hint}")

    def _misfit(self, live: Sequence[Instance], at: int, argument: _Options) -> ProgramError:
        function, describe = live[0].function, self._signatures.describe
        if function is None:
            return ProgramError(f"No function takes a list with {self._shown(argument.term)} in it.")
        parameter = function.parameters[at]
        is_plain = len(live) == 1 and not parameter.type.variables
        wanted = str(parameter.type) if is_plain else describe(union(one.slots[at] for one in live))
        found = f", which is {describe(argument.types)}" if argument.instances else ""
        return ProgramError(
            f"{function.name} needs {wanted} for {parameter.name}, not {self._shown(argument.term)}{found}."
        )

    def _shown(self, term: Term) -> str:
        return text if len(text := self._show(term)) <= 80 else text[:79] + "…"
