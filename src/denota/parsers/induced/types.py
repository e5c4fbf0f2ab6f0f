"""Types finer than thing, number and truth value, where examples declare them.

A declaration such as `len:<r,i>` types a function, and a tag such as the `r` of `ohio:r` types a name.
`e`, and whatever has no declaration or tag, fits anything. Another type fits itself and those that some
example passed it for, so no hierarchy need be written down.
"""

from collections.abc import Iterator

from denota.core.errors import ProgramError
from denota.core.term import Apply, Const, Lambda, Term, subterms
from denota.core.types import ENTITY, TRUTH, Basic, Function, Type, read_type
from denota.languages.logic import operators as op
from denota.parsers.induced.words import tag_of


class Types:
    def __init__(self) -> None:
        self._declared: dict[str, dict[Type, None]] = {}
        self._fitting: set[tuple[Type, Type]] = set()  # Given and wanted.

    def add(self, line: str) -> None:
        """line := name ':' type | type 'fits' type"""
        name, colon, written = line.rpartition(":")
        if colon and name.strip():
            self._declared.setdefault(name.strip(), {})[read_type(written)] = None
        elif len(words := line.split()) == 3 and words[1] == "fits":
            self._fitting.add((read_type(words[0]), read_type(words[2])))
        else:
            raise ProgramError(
                "Expected a declaration such as len:<river,i>, or a line such as: river fits place"
            )

    def lines(self) -> Iterator[str]:
        yield from sorted(f"{name}:{each}" for name, types in self._declared.items() for each in types)
        yield from sorted(f"{given} fits {wanted}" for given, wanted in self._fitting)

    def learn(self, meaning: Term) -> None:
        """Let each argument in `meaning` fit its place, unless a name's several types leave that in doubt."""
        for part in reversed(list(subterms(meaning))):
            if type(part) is Apply and len(signatures := self._signatures(part)) == 1:
                for wanted, argument in zip(signatures[0][0], part.arguments, strict=True):
                    if len(given := self._of(argument)) == 1 and not self._fits(given[0], wanted):
                        self._fitting.add((given[0], wanted))

    def allows(self, meaning: Term) -> bool:
        return bool(self._of(meaning))

    def _of(self, term: Term) -> list[Type]:
        """Each type that `term` may have. Categories see to the shape of a lambda, so it counts as `e`."""
        if type(term) is Lambda:
            return [ENTITY] if self._of(term.body) else []
        if type(term) is not Apply:
            return [Basic(tag) if isinstance(term, Const) and (tag := tag_of(term.name)) else ENTITY]
        if not all(given := [self._of(argument) for argument in term.arguments]):
            return []
        if term.function in op.CONNECTIVES:
            return [TRUTH] if all(TRUTH in each or ENTITY in each for each in given) else []
        if not (signatures := self._signatures(term)):
            return [ENTITY]
        return [
            result
            for places, result in signatures
            if all(
                any(self._fits(one, wanted) for one in each)
                for each, wanted in zip(given, places, strict=True)
            )
        ]

    def _signatures(self, term: Apply) -> list[tuple[list[Type], Type]]:
        """The types of the arguments and the result, by each declaration for so many arguments."""
        found: list[tuple[list[Type], Type]] = []
        for result in self._declared.get(term.function.name, ()) if isinstance(term.function, Const) else ():
            places = []
            while isinstance(result, Function):
                places.append(result.argument)
                result = result.result
            if len(places) == len(term.arguments):
                found.append((places, result))
        return found

    def _fits(self, given: Type, wanted: Type) -> bool:
        is_open = wanted == ENTITY and given != TRUTH
        return given in (wanted, ENTITY) or is_open or (given, wanted) in self._fitting
