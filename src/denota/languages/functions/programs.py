"""Programs of function languages, as terms.

A call applies a `Declared` name to one argument for each parameter, and the bare name is the function as a
value. A leaf is a `Value` with no type of its own: its slot decides whether 'May' is a person or a text.
"""

from collections.abc import Sequence
from types import EllipsisType
from typing import NamedTuple

from denota.core.term import Apply, Const, Term

Written = str | int | float | bool | None | EllipsisType

# A list is built one item at a time, so that a parser decides after each whether there are more.
EMPTY, OPEN, MORE, CLOSE = "[]", "[", ",", "]"
PASSED = "&"  # Before its name, for the step that passes a function and does not call it.


class Declared(Const):
    __slots__ = ()


class Value(Const):
    __slots__ = ("written",)
    __match_args__ = ("written",)
    written: Written

    def __init__(self, written: Written) -> None:
        if isinstance(written, float) and written.is_integer() and abs(written) < 2**53:
            written = int(written)
        super().__init__(repr(written))
        object.__setattr__(self, "written", written)


OMITTED = Value(...)


class Step(NamedTuple):
    operator: str
    arguments: Sequence[Term]


def call(name: str, *arguments: Term) -> Apply:
    """With `OPEN` for a name, it is a list."""
    return Apply(Declared(name), arguments)


def take_apart(term: Term) -> Step:
    """The step that builds a term other than a `Value`."""
    if isinstance(term, Const):
        return Step(PASSED + term.name, ())
    assert isinstance(term, Apply) and isinstance(term.function, Const)
    name, arguments = term.function.name, term.arguments
    if name not in (OPEN, MORE):
        return Step(name, arguments)
    if not arguments:
        return Step(EMPTY if name == OPEN else CLOSE, ())
    return Step(name, (arguments[0], call(MORE, *arguments[1:])))


def put_together(operator: str, arguments: Sequence[Term]) -> Term:
    if operator in (OPEN, MORE):
        first, rest = arguments
        assert isinstance(rest, Apply)
        return call(operator, first, *rest.arguments)
    if operator.startswith(PASSED):
        return Declared(operator.removeprefix(PASSED))
    return call({EMPTY: OPEN, CLOSE: MORE}.get(operator, operator), *arguments)
