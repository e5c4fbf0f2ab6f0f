"""Terms to text. Reading NLTK or Unicode output gives back an equal term.

A bound variable is printed under the name it was written with, unless that name is taken.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Literal

from denota.core.errors import DenotaError
from denota.core.term import Apply, Associative, Bound, Const, Lambda, Term, Var, apply, subterms
from denota.languages.logic import operators as op
from denota.languages.logic.reading import VARIABLE

Notation = Literal["nltk", "unicode", "latex"]

_SPELLINGS: dict[Term | None, tuple[str, str, str]] = {
    None: ("\\", "λ", r"\lambda "),
    op.EXISTS: ("exists ", "∃", r"\exists "),
    op.ALL: ("all ", "∀", r"\forall "),
    op.IOTA: ("iota ", "ι", r"\iota "),
    op.NOT: ("-", "¬", r"\neg "),
    op.AND: ("&", "∧", r"\wedge"),
    op.OR: ("|", "∨", r"\vee"),
    op.IMPLIES: ("->", "→", r"\rightarrow"),
    op.IFF: ("<->", "↔", r"\leftrightarrow"),
    op.EQUALS: ("=", "=", "="),
    op.LESS: ("<", "<", "<"),
    op.GREATER: (">", ">", ">"),
    op.AT_MOST: ("<=", "≤", r"\leq"),
    op.AT_LEAST: (">=", "≥", r"\geq"),
}
_BINARY = op.COMPARISONS | {op.IMPLIES, op.IFF, op.EQUALS}
_LATEX_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "#$%&_{} "}
    | {"\\": r"\backslash{}", "^": r"\hat{}", "~": r"\sim{}", "-": r"\mbox{-}"}
)


def _latex_name(name: str) -> str:
    if VARIABLE.fullmatch(name):
        return f"{name[0]}_{{{name[1:]}}}" if name[1:] else name
    return name if op.NUMBER.fullmatch(name) else rf"\mathrm{{{name.translate(_LATEX_ESCAPES)}}}"


@dataclass(frozen=True)
class _Style:
    symbols: Mapping[Term | None, str]
    name: Callable[[str], str] = str
    textbook: bool = True  # Each variable has its own binder, whose dot reaches as far as it can.


def _symbols(column: int) -> dict[Term | None, str]:
    return {operator: spellings[column] for operator, spellings in _SPELLINGS.items()}


_STYLES = {
    "nltk": _Style(_symbols(0), textbook=False),
    "unicode": _Style(_symbols(1)),
    "latex": _Style(_symbols(2), _latex_name),
}


def write(term: Term, notation: Notation = "nltk") -> str:
    """`term` as text. LaTeX is for math mode and has no dollar signs around it."""
    if notation not in _STYLES:
        raise DenotaError(f"There is no notation called {notation!r}. Choose from: {', '.join(_STYLES)}.")
    return _Writer(term, _STYLES[notation]).write(term)


class _Writer:
    def __init__(self, term: Term, style: _Style) -> None:
        self.style = style
        self.taken = {part.name for part in subterms(term) if isinstance(part, Const | Var)}
        self.scope: list[str] = []

    def write(self, term: Term) -> str:
        if isinstance(term, Const | Var):
            return self.style.symbols.get(term) or self.style.name(term.name)
        if type(term) is Bound:
            return self.style.name(self.scope[-1 - term.index])
        if _binder(term):
            return self.binder(term)
        assert type(term) is Apply
        function, arguments = term.function, term.arguments
        if _is_infix(term):
            symbol = self.style.symbols.get(function) or self.write(function)
            texts = [(self.write(operand), self.is_open(operand, function)) for operand in arguments]
            return "(" + f" {symbol} ".join(f"({text})" if is_open else text for text, is_open in texts) + ")"
        if function == op.NOT and len(arguments) == 1:
            text = self.write(arguments[0])
            return self.style.symbols[op.NOT] + (f"({text})" if text[0].isdigit() else text)
        if function in _SPELLINGS and len(arguments) > (arity := 2 if function in _BINARY else 1):
            function, arguments = apply(function, *arguments[:arity]), arguments[arity:]
        elif function in op.BINDERS:  # As in EXISTS(owl), which only `eta_reduce` and programs build.
            return f"{self.write(function).strip()}({self.write(arguments[0])})"
        head = self.write(function) if function.size == 1 else f"({self.write(function)})"
        return f"{head}({','.join([self.write(argument) for argument in arguments])})"

    def binder(self, term: Term) -> str:
        first = found = _binder(term)
        assert first is not None
        names = []
        while found and found[0] == first[0]:
            names.append(self.choose_name(found[1]))
            self.scope.append(names[-1])
            self.taken.add(names[-1])
            term = found[1].body
            found = _binder(term)
        body = self.write(term)
        if first[0] is None and not self.style.textbook and body[0] == "(" and not _is_infix(term):
            body = f"({body})"  # Or else NLTK gives the body's arguments to the lambda.
        del self.scope[-len(names) :]
        self.taken.difference_update(names)
        symbol = self.style.symbols[first[0]]
        joint = f".{symbol}" if self.style.textbook else " "
        return f"{symbol}{joint.join(map(self.style.name, names))}.{body}"

    def choose_name(self, function: Lambda) -> str:
        hint = function.hint if VARIABLE.fullmatch(function.hint) else "x"
        if hint.islower() and _is_applied(function.body, 0):
            hint = hint.upper() if hint[0] in "fghpqr" else "F"  # NLTK applies only capital variables.
        return next(name for name in _names_like(hint) if name not in self.taken)

    def is_open(self, operand: Term, operator: Term) -> bool:
        """Whether `operand` ends in a binder whose body would swallow `operator`."""
        swallows_all = self.style.textbook or operator not in op.CONNECTIVES
        while True:
            if found := _binder(operand):
                if swallows_all or found[0] is None:
                    return True
                operand = found[1].body
            elif type(operand) is Apply and operand.function == op.NOT:
                operand = operand.arguments[0]
            else:
                return False


def _binder(term: Term) -> tuple[Term | None, Lambda] | None:
    return (None, term) if type(term) is Lambda else op.as_binder(term)


def _is_infix(term: Term) -> bool:
    return type(term) is Apply and (
        type(term.function) is Associative or (term.function in _BINARY and len(term.arguments) == 2)
    )


def _is_applied(body: Term, index: int) -> bool:
    pending = [(body, index)]
    while pending:
        term, index = pending.pop()
        if term.reach > index and type(term) is Lambda:
            pending.append((term.body, index + 1))
        elif term.reach > index and type(term) is Apply:
            if type(term.function) is Bound and term.function.index == index:
                return True
            pending += [(part, index) for part in (term.function, *term.arguments) if part.size > 1]
    return False


def _names_like(hint: str) -> Iterator[str]:
    yield hint
    for family in ("xyz", "PQR", "FGH"):
        if hint in family:
            yield from family
    for number in count(1):
        yield f"{hint[0]}{number}"
