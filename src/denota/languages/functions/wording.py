"""Random well-typed programs with their sentences, for synthesis.

A function's wordings are sentences or phrases with `{parameter}` for an argument and `(this|that)` for a
choice. One that leaves out an optional parameter omits that argument. One that ends in a full stop or a
question mark is never put inside another. One that names no parameter at all is for passing the function to
another. A function without wordings is said as its name and its arguments.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple, overload

from denota.core.errors import DenotaError, did_you_mean
from denota.core.lexicon import PLAIN, Entry, Outcome, Symbol
from denota.core.protocols import Language
from denota.core.term import Term
from denota.languages.functions.declarations import Function
from denota.languages.functions.literals import Dates
from denota.languages.functions.programs import CLOSE, EMPTY, MORE, OMITTED, OPEN, Value, put_together
from denota.languages.functions.signatures import Instance
from denota.languages.functions.vocabulary import Constants, Vocabulary
from denota.languages.functions.world import World
from denota.linking.words import split_name

DEEPEST = 4  # Calls within calls.

_HOLE = re.compile(r"\{(\w*)\}")
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_STUTTER = re.compile(r"\b(the) (?=\1 )")
_LEAF_SHARE = 0.6
_TRIES = 10
_MOST_DRAWN = 500  # Of one type, for a grammar that is written by hand.


class _Piece(NamedTuple):
    term: Term
    said: str
    verbatim: bool = False  # Whether it holds words that a typo would change the meaning of.
    dated: bool = False


def check_wordings(function: Function) -> None:
    names = [parameter.name for parameter in function.parameters]
    needed = {parameter.name for parameter in function.parameters if not parameter.optional}
    for wording in function.wordings:
        holes, place = _HOLE.findall(wording), f"{function.name}: the wording {wording!r}"
        for hole in holes:
            if hole not in names:
                raise DenotaError(f"{place} names no parameter with {{{hole}}}.{did_you_mean(hole, names)}")
        if holes and (missing := needed - set(holes)):
            raise DenotaError(f"{place} lacks {{{min(missing)}}}.")


class FunctionLexicon:
    """`program` is a whole one. Each class of leaves is a symbol too, under its name, such as `date`."""

    forms = ()

    def __init__(self, language: Language[Term], world: World) -> None:
        self._language, self._world = language, world

    def symbol(self, name: str) -> Symbol | None:
        if name == "program":
            return Symbol(lambda: _Programs(self), [0])
        vocabularies = [one for one in self._world.vocabularies if one.family == name]
        return Symbol(partial(self._leaves, vocabularies), [0]) if vocabularies else None

    def run(self, code: str) -> Outcome:
        program = self._language.read(code, self._world)
        return Outcome(
            self._language.write(program, self._world), self._language.execute(program, self._world)
        )

    def program(self, number: int) -> Entry:
        """Without words if the draw came to nothing, which makes the caller draw again."""
        piece = _Draw(self._world, Random(number)).program()
        return self._entry(piece, None) if piece else Entry(None, {}, {})

    def _leaves(self, vocabularies: Sequence[Vocabulary]) -> list[Entry]:
        drawn = (
            _Draw(self._world, Random(at)).leaf(one) for one in vocabularies for at in range(_MOST_DRAWN)
        )
        return [self._entry(piece, piece.term) for piece in dict.fromkeys(filter(None, drawn))]

    def _entry(self, piece: _Piece, subject: Term | None) -> Entry:
        code = {PLAIN: self._language.write(piece.term, self._world)}
        fields = {"today": str(self._world.today)} if piece.dated else {}
        return Entry(
            subject, {PLAIN: [_STUTTER.sub("", " ".join(piece.said.split()))]}, code, piece.verbatim, fields
        )


class _Programs(Sequence[Entry]):
    """A list too long to exhaust, of which each entry is made when it is drawn."""

    def __init__(self, lexicon: FunctionLexicon) -> None:
        self._lexicon = lexicon

    def __len__(self) -> int:
        return 1 << 30

    @overload
    def __getitem__(self, at: int) -> Entry: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Entry]: ...
    def __getitem__(self, at: Any) -> Any:
        chosen = range(len(self))[at]
        return (
            self._lexicon.program(chosen) if isinstance(chosen, int) else list(map(self.__getitem__, chosen))
        )


class _Draw:
    def __init__(self, world: World, random: Random) -> None:
        self._world, self._random, self._drawn = world, random, set[Term]()

    def program(self) -> _Piece | None:
        return self._operation(self._world.signatures.root, ())

    def leaf(self, vocabulary: Vocabulary) -> _Piece | None:
        if not (drawn := vocabulary.draw(self._random, self._world.today)):
            return None
        value, is_constant = Value(drawn.written), isinstance(vocabulary, Constants)
        if value in self._drawn and not is_constant:
            return None
        self._drawn.add(value)
        return _Piece(value, drawn.said, not is_constant, isinstance(vocabulary, Dates))

    def _part(self, slot: int, around: tuple[str, ...]) -> _Piece | None:
        vocabularies = [one for one, bit in self._world.vocabularies.items() if bit & slot]
        for _ in range(_TRIES if len(around) < 2 else 2):
            wants_leaf = vocabularies and self._random.random() < _LEAF_SHARE
            piece = None if wants_leaf else self._operation(slot, around)
            if piece := piece or (self.leaf(self._random.choice(vocabularies)) if vocabularies else None):
                return piece
        return None

    def _operation(self, slot: int, around: tuple[str, ...]) -> _Piece | None:
        room = DEEPEST - sum(name not in (OPEN, MORE) for name in around)
        options: dict[str, list[Instance]] = {}
        for one in self._world.automaton.instances:
            fresh = one.operator not in around or one.operator == MORE
            if one.result & slot and one.height <= room and fresh and (around or one.is_call):
                options.setdefault(one.operator, []).append(one)
        options.pop(EMPTY, None)
        if not options:
            return None
        weights = [2 if name == CLOSE else 1 for name in options]
        instance = self._random.choice(self._random.choices(list(options.values()), weights)[0])
        around += (instance.operator,)
        return (
            self._call(instance, instance.function, around)
            if instance.function
            else self._list(instance, around)
        )

    def _call(self, instance: Instance, function: Function, around: tuple[str, ...]) -> _Piece | None:
        every = self._wordings(function, instance.is_call)
        if not (wordings := [one for one in every if len(around) == 1 or not one.endswith((".", "?"))]):
            return None
        wording = self._random.choice(wordings)
        while choice := _CHOICE.search(wording):
            wording = wording.replace(choice[0], self._random.choice(choice[1].split("|")), 1)
        parts: dict[str, _Piece] = {}
        for parameter, slot in zip(function.parameters, instance.slots, strict=False):
            if f"{{{parameter.name}}}" not in wording and parameter.optional:
                parts[parameter.name] = _Piece(OMITTED, "")
            elif f"{{{parameter.name}}}" in wording and (part := self._part(slot, around)):
                parts[parameter.name] = part
            else:
                return None
        said = _HOLE.sub(lambda hole: parts[hole[1]].said, wording)
        return _joined(instance, list(parts.values()), said)

    def _wordings(self, function: Function, is_call: bool) -> Iterator[str]:
        name = " ".join(word for word in split_name(function.name) if not word.isdigit())
        needs_any = any(not parameter.optional for parameter in function.parameters)
        if not is_call:
            yield from [one for one in function.wordings if not _HOLE.search(one)] or [name]
        elif function.wordings:
            yield from (one for one in function.wordings if _HOLE.search(one) or not needs_any)
        else:
            holes = (
                f"({one.name} {{{one.name}}}|)" if one.optional else f"{{{one.name}}}"
                for one in function.parameters
            )
            yield " ".join([name, *holes])

    def _list(self, instance: Instance, around: tuple[str, ...]) -> _Piece | None:
        parts = [part for slot in instance.slots if (part := self._part(slot, around))]
        if len(parts) < len(instance.slots):
            return None
        joint = "" if instance.operator != MORE else ", " if parts[1].said else " and "
        return _joined(instance, parts, joint + "".join(part.said for part in parts))


def _joined(instance: Instance, parts: Sequence[_Piece], said: str) -> _Piece:
    term = put_together(instance.operator, [part.term for part in parts])
    return _Piece(term, said, any(part.verbatim for part in parts), any(part.dated for part in parts))
