"""Sorted formulas as SMT-LIB text. Z3 reads a whole problem far faster than Python can build it by calls.

Symbols go by number, so no name that a user chose is ever read by Z3. There is one sort of things, and
numbers are among them: each thing has an `amount`, which is what `<` compares.
"""

from denota.core.term import Const, Term
from denota.languages.logic import operators as op
from denota.metrics.logic.sorting import Node, Signature, Symbol, is_number

_OPERATORS: dict[Term, str] = {
    op.AND: "and",
    op.OR: "or",
    op.NOT: "not",
    op.IMPLIES: "=>",
    op.IFF: "=",
    op.EQUALS: "=",
    op.TRUE: "true",
    op.FALSE: "false",
    op.EXISTS: "exists",
    op.ALL: "forall",
}


def symbol_name(number: int) -> str:
    return f"s{number}"


def declarations(signature: Signature) -> str:
    lines = ["(declare-sort Thing 0)(declare-fun amount (Thing) Real)"]
    for symbol, number in signature.symbols.items():
        lines.append(f"(declare-fun {symbol_name(number)} ({' '.join(symbol.arguments)}) {symbol.result})")
        if is_number(symbol):
            value = f"(- {symbol.name[1:]})" if symbol.name.startswith("-") else symbol.name
            lines.append(f"(assert (= (amount {symbol_name(number)}) {value}))")
    if signature.has_order or any(map(is_number, signature.symbols)):
        lines.append("(assert (forall ((a Thing) (b Thing)) (=> (= (amount a) (amount b)) (= a b))))")
    return "".join(lines)


def at_most(size: int) -> str:
    """The assertion that there are no more than `size` things."""
    things = "".join(f"(declare-const d{n} Thing)" for n in range(size))
    return f"{things}(assert (forall ((a Thing)) (or {' '.join(f'(= a d{n})' for n in range(size))})))"


def expression(node: Node, signature: Signature, depth: int = 0) -> str:
    head = node.head
    if isinstance(head, int):
        return f"v{head}"
    if head is None:
        return f"(lambda ((v{depth} Thing)) {expression(node.parts[0], signature, depth + 1)})"
    if isinstance(head, Const) and head in op.BINDERS:
        inner = depth
        while node.head == head:
            node, inner = node.parts[0], inner + 1
        variables = "".join(f"(v{level} Thing)" for level in range(depth, inner))
        return f"({_OPERATORS[head]} ({variables}) {expression(node, signature, inner)})"
    parts = [expression(part, signature, depth) for part in node.parts]
    if isinstance(head, Symbol):
        name = symbol_name(signature.symbols[head])
    elif head in op.COMPARISONS:
        name, parts = head.name, [f"(amount {part})" for part in parts]
    else:
        name = _OPERATORS[head]
    return f"({name} {' '.join(parts)})" if parts else name
