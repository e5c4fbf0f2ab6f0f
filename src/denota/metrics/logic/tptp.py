"""Problems in TPTP's first-order form, for other provers such as Vampire and E.

>>> print(write_tptp(["all x.(owl(x) -> Bird(x))"], "exists x.Bird(x)"))
fof(premise_1, axiom, (! [X1] : (owl(X1) => 'Bird'(X1)))).
fof(goal, conjecture, (? [X1] : 'Bird'(X1))).
"""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, count

from denota.core.errors import ProgramError
from denota.core.term import Term
from denota.languages.logic import operators as op
from denota.metrics.logic.sorting import Node, Signature, Symbol, as_term, is_number

_INFIX: dict[Term, str] = {op.AND: "&", op.OR: "|", op.IMPLIES: "=>", op.IFF: "<=>", op.EQUALS: "="}
_BEYOND_TPTP = "TPTP's first-order form cannot state comparisons of size, sets, or formulas as arguments."


def write_tptp(premises: Iterable[Term | str], goal: Term | str) -> str:
    """The problem of whether `goal` follows from `premises`."""
    signature = Signature()
    roles = {f"premise_{n}, axiom": premise for n, premise in enumerate(premises, 1)} | {
        "goal, conjecture": goal
    }
    nodes = {role: signature.formula(as_term(formula)) for role, formula in roles.items()}
    if signature.has_order or not signature.is_first_order:
        raise ProgramError(_BEYOND_TPTP)
    names = _names(signature)
    return "\n".join(f"fof({role}, {_formula(node, names, 0)})." for role, node in nodes.items())


def _names(signature: Signature) -> dict[Symbol, str]:
    """TPTP allows one use to a name, in printable ASCII. Its double quotes keep numbers distinct."""
    names: dict[Symbol, str] = {}
    taken = set()
    for symbol in signature.symbols:
        if is_number(symbol):
            digits = symbol.name.rstrip("0").rstrip(".") if "." in symbol.name else symbol.name
            names[symbol] = f'"{digits}"'
            continue
        plain = re.sub(r"[^ -~]|['\\]", lambda found: f"u{ord(found[0]):04x}", symbol.name)
        name = next(n for n in chain([plain], (f"{plain}_{k}" for k in count(2))) if n not in taken)
        taken.add(name)
        names[symbol] = name if re.fullmatch(r"[a-z]\w*", name) else f"'{name}'"
    return names


def _formula(node: Node, names: Mapping[Symbol, str], depth: int) -> str:
    head = node.head
    if head is None:
        raise ProgramError(_BEYOND_TPTP)
    if isinstance(head, int):
        return f"X{head + 1}"
    parts = [_formula(part, names, depth + (head in op.BINDERS)) for part in node.parts]
    if isinstance(head, Symbol):
        return f"{names[head]}({','.join(parts)})" if parts else names[head]
    if head in op.BINDERS:
        return f"({'!' if head == op.ALL else '?'} [X{depth + 1}] : {parts[0]})"
    if head in _INFIX:
        return "(" + f" {_INFIX[head]} ".join(parts) + ")"
    return f"(~ {parts[0]})" if head == op.NOT else f"${head.name.lower()}"
