r"""Discourse representation structures in a grammar's meanings, read as first-order formulas.

In `\P Q.((DRS([x],[]) + P(x)) -> Q(x))`, the box introduces `x` for everything merged with it and for the
consequent. Within one entry that is plain to see, so the entry can be translated as it is read, here to
`\P Q.all x.(P(x) -> Q(x))`. Pronouns stay as the grammar marks them; nothing resolves them.
"""

import re
from itertools import count

from denota.core.term import Apply, Const, Lambda, Term, Var, abstract, apply, instantiate
from denota.languages.logic import operators as op

_EMPTY = "__"


def has_boxes(text: str) -> bool:
    return re.search(r"\bDRS\s*\(\s*\[", text) is not None


def in_logic_notation(text: str) -> str:
    """Lists and merges respelled, at the same length, so that the caret of an error stays in place.

    A list `[a,b]` becomes the conjunction `(a&b)`, and so does a merge.
    """
    spelled, brackets = [], []
    for character in re.sub(r"\[\s*\]", lambda found: _EMPTY.ljust(len(found[0])), text):
        if character in "[(":
            brackets.append(character)
        elif character in "])":
            del brackets[-1:]
        is_conjunction = character == "+" or (character == "," and brackets[-1:] == ["["])
        spelled.append("&" if is_conjunction else {"[": "(", "]": ")"}.get(character, character))
    return "".join(spelled)


def to_formula(term: Term) -> Term:
    numbers = count()

    def closed(term: Term) -> Term:
        referents, conditions = box(term)
        return bind(op.EXISTS, referents, conjoin(conditions))

    def box(term: Term) -> tuple[list[str], list[Term]]:
        match term:
            case Apply(Const("DRS"), (referents, conditions)):
                names = [each.name for each in _listed(referents) if isinstance(each, Var | Const)]
                return names, [closed(condition) for condition in _listed(conditions)]
            case Apply(op.AND, merged):
                boxes = [box(each) for each in merged]
                return [name for each in boxes for name in each[0]], [c for each in boxes for c in each[1]]
            case Apply(op.IMPLIES, (antecedent, consequent)):
                names, given = box(antecedent)
                return [], [bind(op.ALL, names, apply(op.IMPLIES, conjoin(given), closed(consequent)))]
            case Apply(function, arguments):
                return [], [apply(function, *map(closed, arguments))]
            case Lambda(hint, _):
                name = f"#{next(numbers)}"
                return [], [Lambda(hint, abstract(name, closed(instantiate(term, Var(name)))).body)]
        return [], [term]

    def bind(quantifier: Const, names: list[str], body: Term) -> Term:
        for name in reversed(names):
            body = op.quantify(quantifier, name, body)
        return body

    def conjoin(conditions: list[Term]) -> Term:
        return apply(op.AND, *conditions) if conditions else op.TRUE

    return closed(term)


def _listed(term: Term) -> tuple[Term, ...]:
    if type(term) is Apply and term.function == op.AND:
        return term.arguments
    return () if term == Const(_EMPTY) else (term,)
