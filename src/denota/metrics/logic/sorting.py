"""Lambda terms as the sorted formulas that a prover takes.

A prover must be told which symbols are predicates and which are functions. Position decides: in
`ride(e) & (subj(e) = x)`, `ride` stands where a formula does and `subj` where a thing does. Parsers use
one word in several ways, as in `in(e)` and `in(e,x)`, and each way is a symbol of its own.
"""

from enum import StrEnum
from typing import NamedTuple

from denota.core.errors import ProgramError
from denota.core.term import Apply, Bound, Const, Lambda, Term, Var, reduce
from denota.languages.logic import operators as op
from denota.languages.logic.notation import read
from denota.languages.logic.scope import QUANT

_OPERAND_COUNTS: dict[Term, int] = {op.TRUE: 0, op.FALSE: 0, op.NOT: 1, op.IOTA: 1, op.EXISTS: 1, op.ALL: 1}


class Sort(StrEnum):
    THING = "Thing"
    TRUTH = "Bool"
    SET = "(Array Thing Bool)"


class Symbol(NamedTuple):
    name: str
    arguments: tuple[Sort, ...]
    result: Sort


class Node(NamedTuple):
    """A symbol or logical constant with its operands, a variable by its binder's depth, or None for a set."""

    head: Symbol | Const | int | None
    parts: tuple["Node", ...] = ()

    @property
    def sort(self) -> Sort:
        if isinstance(self.head, Symbol):
            return self.head.result
        return Sort.SET if self.head is None else Sort.THING if isinstance(self.head, int) else Sort.TRUTH


def as_term(formula: Term | str) -> Term:
    return reduce(read(formula) if isinstance(formula, str) else formula)


class Signature:
    """The symbols of the formulas that have been sorted so far."""

    def __init__(self) -> None:
        self.symbols: dict[Symbol, int] = {}
        self.has_order = False

    @property
    def is_first_order(self) -> bool:
        return all(sort is Sort.THING for symbol in self.symbols for sort in symbol.arguments)

    def formula(self, term: Term, depth: int = 0) -> Node:
        """Raises `ProgramError` if `term`, which is reduced, is not a formula."""
        if type(term) is Lambda:
            raise ProgramError("A lambda is left over where a formula should be.")
        if type(term) is Bound:
            raise ProgramError("A quantified variable stands where a formula should be.")
        function, operands = (term.function, term.arguments) if type(term) is Apply else (term, ())
        if function not in op.LOGICAL:
            return self._use(function, operands, Sort.TRUTH, depth)
        assert isinstance(function, Const)
        if function not in (op.AND, op.OR) and len(operands) != _OPERAND_COUNTS.get(function, 2):
            raise ProgramError("A formula is given arguments, as if it were a function.")
        if function == op.IOTA:
            return self._use(function, operands, Sort.TRUTH, depth)
        if function in op.BINDERS:
            if type(operands[0]) is not Lambda:
                raise ProgramError("A quantifier has no variable.")
            return Node(function, (self.formula(operands[0].body, depth + 1),))
        if function in op.CONNECTIVES:
            return Node(function, tuple([self.formula(operand, depth) for operand in operands]))
        if _is_comparison(term) and _is_comparison(operands[0]) and not _is_logical(operands[1]):
            raise ProgramError("Comparisons do not chain. Write a = b & b = c, not a = b = c.")
        if function == op.EQUALS and any(map(_is_logical, operands)):
            return Node(op.IFF, tuple([self.formula(operand, depth) for operand in operands]))
        parts = tuple([self._argument(operand, depth) for operand in operands])
        sorts = {part.sort for part in parts}
        if len(sorts) > 1 or (function in op.COMPARISONS and sorts != {Sort.THING}):
            raise ProgramError(f"The two sides of {function.name} are not both things.")
        self.has_order |= function in op.COMPARISONS
        return Node(function, parts)

    def _argument(self, term: Term, depth: int) -> Node:
        if type(term) is Bound:
            return Node(depth - 1 - term.index)
        if type(term) is Lambda:
            return Node(None, (self.formula(term.body, depth + 1),))
        if _is_logical(term):
            return self.formula(term, depth)
        function, arguments = (term.function, term.arguments) if type(term) is Apply else (term, ())
        return self._use(function, arguments, Sort.THING, depth)

    def _use(self, function: Term, arguments: tuple[Term, ...], result: Sort, depth: int) -> Node:
        if type(function) is Bound:
            raise ProgramError("A quantified variable is used as a predicate, which is not first-order.")
        if not isinstance(function, Const | Var):
            raise ProgramError("A formula is given arguments, as if it were a function.")
        if function == QUANT and len(arguments) == 3:
            raise ProgramError("The scope of its quantifiers is open. Give one of its readings.")
        parts = tuple([self._argument(argument, depth) for argument in arguments])
        symbol = Symbol(function.name, tuple([part.sort for part in parts]), result)
        self.symbols.setdefault(symbol, len(self.symbols))
        return Node(symbol, parts)


def is_number(symbol: Symbol) -> bool:
    return symbol[1:] == ((), Sort.THING) and op.NUMBER.fullmatch(symbol.name) is not None


def _is_comparison(term: Term) -> bool:
    return type(term) is Apply and (term.function == op.EQUALS or term.function in op.COMPARISONS)


def _is_logical(term: Term) -> bool:
    function = term.function if type(term) is Apply else term
    return function in op.LOGICAL and function != op.IOTA
