r"""The types of logical terms. Nothing need be declared: a symbol's use says what it is.

>>> from denota.languages.logic.notation import read
>>> typing = infer_types(read(r"\P.all x.(owl(x) -> P(mother(x)))"))
>>> print(typing.type, typing.symbols["owl"], typing.symbols["mother"])
<<e,t>,t> <e,t> <e,e>
"""

from collections.abc import Mapping

from denota.core.term import Const, Term
from denota.core.types import ENTITY, TRUTH, Inference, Type, TypeVariable, Typing, read_type
from denota.languages.logic import operators as op
from denota.languages.logic.notation import write

_LOGICAL_TYPES = {
    operator.name: read_type(text)
    for operators, text in [
        ([op.TRUE, op.FALSE], "t"),
        ([op.NOT], "<t,t>"),
        ([op.AND, op.OR, op.IMPLIES, op.IFF], "<t,<t,t>>"),
        ([op.EQUALS], "<?a,<?a,t>>"),
        (list(op.COMPARISONS), "<e,<e,t>>"),
        ([op.EXISTS, op.ALL], "<<?a,t>,t>"),
        ([op.IOTA], "<<?a,t>,?a>"),
    ]
    for operator in operators
}


def infer_types(term: Term, signature: Mapping[str, str | Type] | None = None) -> Typing:
    """The type of `term` and of each undeclared symbol in it. Raises `TypeClashError` if there is none.

    Where use leaves it open, what is named, compared or passed as an argument is a thing, and what a
    symbol gives back is a truth value.
    """
    known = {name: read_type(t) if isinstance(t, str) else t for name, t in (signature or {}).items()}
    known |= _LOGICAL_TYPES
    inference = Inference(lambda name: known.get(name) or _literal_type(name), write)
    whole = inference.type_of(term)
    symbols = list(inference.symbols.values())
    heads = map(inference.head, [*inference.passed, *inference.instances, *symbols])
    things = {head for head in heads if isinstance(head, TypeVariable)}
    for unknown in [u for each in (*symbols, *inference.instances) for u in inference.unknowns(each)]:
        inference.unify(unknown, ENTITY if unknown in things else TRUTH)
    return inference.typing(whole)


def _literal_type(name: str) -> Type | None:
    return None if op.literal(Const(name)) is None else ENTITY
