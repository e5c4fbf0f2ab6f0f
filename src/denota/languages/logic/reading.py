r"""Text to terms. NLTK's symbols and the Unicode ones may be mixed.

    term    := operand (infix operand)*
    operand := "-" operand | binder variable+ "." body | (name | "(" term ")") arguments*

From tightest to loosest: application, negation, `=` and comparisons, quantifiers, `&`, `|`, `->`, `<->`.
Each family of symbols keeps its own convention. As in NLTK, `all x.P(x) -> Q` quantifies `P(x)` alone and
`->` groups to the left. As in textbooks, the dot of `∀x.P(x) → Q` reaches as far as it can and `→` groups
to the right.
"""

import re
from functools import lru_cache
from itertools import islice
from typing import NoReturn

from denota.core.errors import LimitError, NotationError
from denota.core.term import MAX_DEPTH, TOO_DEEP, Associative, Bound, Const, Lambda, Term, Var, apply
from denota.languages.logic import operators as op

VARIABLE = re.compile(r"[A-Za-z][0-9]*")

_NAME_CHARACTER = r"""(?:[^-\s\\.(),!&^|=<>~¬∧∨→⇒⟶↔⇔⟷⊕≠≤≥∀∃λι]|[λι](?![A-Za-z?@]))"""
_TOKEN = re.compile(
    rf"""[(),.]
    | "[^"\n]*" | '[^'\n]*'(?!\w)
    | {op.NUMBER.pattern}(?!{_NAME_CHARACTER}|-\w)
    | (?:not|and|or|implies|iff)(?=-)
    | [λι](?=\s+\w+[\w\s]*\.)
    | {_NAME_CHARACTER}+(?:-{_NAME_CHARACTER}+)*
    | <[-=]> | [-=]> | [=!<>]= | \S""",
    re.VERBOSE,
)
_END = ""
_BOUND = [Bound(index) for index in range(MAX_DEPTH)]

_TIGHT, _COMPARISON, _QUANTIFIER, _AND, _OR, _IMPLIES, _IFF, _LOOSE = range(8)
_INFIX = {
    spelling: (operator, level)
    for spellings, operator, level in [
        ("= == != ≠", op.EQUALS, _COMPARISON),
        ("<", op.LESS, _COMPARISON),
        (">", op.GREATER, _COMPARISON),
        ("<= ≤", op.AT_MOST, _COMPARISON),
        (">= ≥", op.AT_LEAST, _COMPARISON),
        ("& ^ and ∧", op.AND, _AND),
        ("| or ∨", op.OR, _OR),
        ("-> => implies → ⇒ ⟶", op.IMPLIES, _IMPLIES),
        ("<-> <=> iff ↔ ⇔ ⟷", op.IFF, _IFF),
        ("⊕", op.IFF, _OR),
    ]
    for spelling in spellings.split()
}
_NEGATED_INFIX = {"!=", "≠", "⊕"}
_GROUPS_RIGHT = {"→", "⇒", "⟶"}
_NEGATIONS = {"-", "!", "not", "¬", "~"}
_TRUTH_SIGNS = {"⊤": op.TRUE, "⊥": op.FALSE}
_BINDERS = {
    spelling: binder
    for spellings, binder in [
        ("\\ λ", None),
        ("exists exist some ∃", op.EXISTS),
        ("all forall ∀", op.ALL),
        ("iota ι", op.IOTA),
    ]
    for spelling in spellings.split()
}
_RESERVED = {*_INFIX, *_NEGATIONS, *_BINDERS, "(", ")", ",", ".", _END}


def read(text: str) -> Term:
    """The term that `text` spells, not yet reduced. Raises `NotationError`, with the place, if none."""
    reader = _Reader(text)
    try:
        term = reader.term(_LOOSE)
    except LimitError as error:
        reader.fail(str(error))
    except RecursionError:  # The descent ran out before any term was built.
        reader.fail(TOO_DEEP)
    if reader.tokens[reader.position] == ")":
        reader.fail("This ')' closes nothing.")
    reader.expect(_END, "a connective")
    return term


@lru_cache(maxsize=10_000)
def _free(name: str) -> Term:
    if name in _TRUTH_SIGNS:
        return _TRUTH_SIGNS[name]
    return Var(name) if name[0] in "?@" or VARIABLE.fullmatch(name) else Const(name)


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = [*_TOKEN.findall(text), _END, _END]
        self.position = 0
        self.scope: list[str] = []  # The bound variables, innermost first.

    def term(self, limit: int, first: Term | None = None) -> Term:
        """A term whose infix operators all bind more tightly than `limit`."""
        left = self.operand(limit) if first is None else first
        while (token := self.tokens[self.position]) in _INFIX:
            operator, level = infix = _INFIX[token]
            if level >= limit:
                break
            self.position += 1
            operands = [left, self.term(level + (token in _GROUPS_RIGHT))]
            while type(operator) is Associative and _INFIX.get(self.tokens[self.position]) == infix:
                self.position += 1
                operands.append(self.term(level))
            left = apply(operator, *operands)
            if token in _NEGATED_INFIX:
                left = apply(op.NOT, left)
        return left

    def operand(self, limit: int) -> Term:
        token = self.tokens[self.position]
        self.position += 1
        following = self.tokens[self.position]
        if token not in _RESERVED:
            term = _BOUND[self.scope.index(token)] if token in self.scope else _free(token)
            if following != "(":
                return term
        elif token == "(":
            term = self.term(_LOOSE)
            self.expect(")", "a connective or ')'")
        elif token in _NEGATIONS:
            return apply(op.NOT, self.term(_COMPARISON))
        elif token.isalpha() and token.isascii() and following in ("(", ")", ","):
            term = Const(token)  # Words such as "some" are predicates where they cannot be operators.
        elif token in _BINDERS:
            term = self.binder(token)
        elif following == "(" and token in _INFIX and _INFIX[token][0] in op.COMPARISONS:
            term = _INFIX[token][0]
        else:
            self.position -= 1
            self.unexpected("a term")
        if limit == _TIGHT and token in _RESERVED:
            return term
        while self.tokens[self.position] == "(":
            self.position += 1
            arguments = [self.term(_LOOSE)]
            while self.tokens[self.position] == ",":
                self.position += 1
                arguments.append(self.term(_LOOSE))
            self.expect(")", "',' or ')'")
            term = apply(term, *arguments)
            if limit == _TIGHT:  # NLTK reads `\x.P(x)(a)` as the whole lambda applied to `a`.
                break
        return term

    def binder(self, token: str) -> Term:
        quantifier = _BINDERS[token]
        names, dotted = self.variables(token)
        self.scope[:0] = reversed(names)
        if dotted and not token.isascii():
            body = self.term(_LOOSE)
        elif quantifier is not None:
            body = self.term(_QUANTIFIER)
        else:
            body = self.term(_TIGHT)
            # A lambda is no formula, so in `\x.P(x) & Q(x)` the body must go on.
            following, after = self.tokens[self.position : self.position + 2]
            if following in _INFIX and (following, after) != ("=", "\\"):
                body = self.term(_LOOSE, first=body)
        del self.scope[: len(names)]
        for name in reversed(names):
            body = Lambda(name, body) if quantifier is None else apply(quantifier, Lambda(name, body))
        return body

    def variables(self, binder: str) -> tuple[list[str], bool]:
        """The names that a binder binds, and whether a dot ends them."""
        tokens, start = self.tokens, self.position
        end = start
        while tokens[end] not in _RESERVED or (tokens[end] == "," and end > start):
            end += 1
        if end == start:
            self.unexpected(f"a variable after '{binder}'")
        if len(self.scope) + end - start > MAX_DEPTH:
            raise LimitError(TOO_DEEP)
        if not (dotted := tokens[end] == "."):
            end = start + 1
            while self.is_undotted_variable(end + (tokens[end] == ",")):
                end += 1 + (tokens[end] == ",")
        for self.position in range(start, end):
            if tokens[self.position][0] in "-0123456789\"'":
                self.unexpected(f"a variable after '{binder}'")
            if tokens[self.position].endswith(":"):
                self.fail(f"Write a dot after the variable, not a colon: {binder} x.(...)")
        self.position = end + dotted
        return [name for name in tokens[start:end] if name != ","], dotted

    def is_undotted_variable(self, position: int) -> bool:
        """Tells the `y` of `∀x y (R(x,y))` from the `p` of `∀x p(x)` and the second `x` of `∀x x = x`."""
        token, following = self.tokens[position : position + 2]
        if not (token.islower() and VARIABLE.fullmatch(token)) or following in (*_INFIX, ")", _END):
            return False
        return following != "(" or self.text[self.offset(position) + len(token)].isspace()

    def expect(self, token: str, wanted: str) -> None:
        if self.tokens[self.position] != token:
            self.unexpected(wanted)
        self.position += 1

    def unexpected(self, wanted: str) -> NoReturn:
        found = self.tokens[self.position]
        self.fail(f"Expected {wanted}, but " + (f"found '{found[:30]}'." if found else "the text ends."))

    def fail(self, problem: str) -> NoReturn:
        raise NotationError(problem, self.text, self.offset(self.position)) from None

    def offset(self, position: int) -> int:
        token = next(islice(_TOKEN.finditer(self.text), position, None), None)
        return token.start() if token else len(self.text.rstrip())
