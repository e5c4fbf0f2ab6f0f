"""Formulas as graphs, so that a nearly right formula can earn part of a score.

The graph has the shape of a discourse structure. A run of conjunctions and existentials is one box, which
binds its variables and has each conjunct as a member; negation leads to another box. So the order of
conjuncts, the names of variables and where in the run an existential stands make no difference, while
scope does. Two formulas with the same graph are equivalent.
"""

import json

import penman

from denota.core.term import Apply, Bound, Const, Lambda, Term, Var, reduce
from denota.languages.logic.operators import ALL, AND, CONNECTIVES, EQUALS, EXISTS, IFF, NOT, OR, as_binder

BOX, VARIABLE = "[box]", "[variable]"  # No predicate is spelled so.

_UNORDERED = frozenset({OR, IFF, EQUALS})

Scope = tuple[str, ...]  # The nodes of the bound variables, innermost first.


def formula_graph(formula: Term) -> penman.Graph:
    """The graph of any term, after reduction.

    >>> from denota.languages.logic.notation import read
    >>> [" ".join(edge) for edge in formula_graph(read("exists x.owl(x)")).edges()]
    ['b0 :binds x1', 'n2 :arg1 x1', 'b0 :member n2']
    """
    builder = _Builder()
    top = builder.add_box(reduce(formula), ())
    return penman.Graph(builder.triples, top=top)


class _Builder:
    def __init__(self) -> None:
        self.triples: list[tuple[str, str, str]] = []
        self.nodes = 0

    def add_box(self, formula: Term, scope: Scope) -> str:
        box = self._add_node(BOX, "b")
        self._fill_box(box, formula, scope)
        return box

    def _fill_box(self, box: str, formula: Term, scope: Scope) -> None:
        match formula:
            case Apply(function, conjuncts) if function == AND:
                for conjunct in conjuncts:
                    self._fill_box(box, conjunct, scope)
            case Apply(function, (Lambda(_, body),)) if function == EXISTS:
                self._fill_box(box, body, self._bind(box, scope))
            case Apply(function, (negated,)) if function == NOT:
                self.triples.append((box, ":NEGATION", self.add_box(negated, scope)))
            case Const(name) | Var(name):
                self.triples.append((box, ":member", self._add_node(name)))
            case _:
                self.triples.append((box, ":member", self._add_term(formula, scope)))

    def _add_term(self, term: Term, scope: Scope) -> str:
        """The node of a term or, for a name, the name in quotes."""
        match term:
            case Bound(index):
                return scope[index]
            case Const(name) | Var(name):
                return json.dumps(name, ensure_ascii=False)
            case Lambda():
                return self._add_binder("λ", term, scope)
            case Apply(function, _) if function in (AND, NOT):
                return self.add_box(term, scope)
            case Apply(Const(name), (Lambda() as function,)) if as_binder(term):
                return self._add_binder(name, function, scope)
        assert isinstance(term, Apply)
        return self._add_application(term, scope)

    def _add_binder(self, name: str, function: Lambda, scope: Scope) -> str:
        node = self._add_node(name)
        body, scope = function.body, self._bind(node, scope)
        while name == ALL.name and (inner := as_binder(body)) and inner[0] == ALL:
            body, scope = inner[1].body, self._bind(node, scope)
        self.triples.append((node, ":body", self.add_box(body, scope)))
        return node

    def _add_application(self, term: Apply, scope: Scope) -> str:
        if isinstance(term.function, Const | Var):
            node = self._add_node(term.function.name)
        else:
            node = self._add_node("[apply]")
            self.triples.append((node, ":function", self._add_term(term.function, scope)))
        add = self.add_box if term.function in CONNECTIVES else self._add_term
        for place, argument in enumerate(term.arguments, 1):
            role = ":operand" if term.function in _UNORDERED else f":arg{place}"
            self.triples.append((node, role, add(argument, scope)))
        return node

    def _bind(self, binder: str, scope: Scope) -> Scope:
        variable = self._add_node(VARIABLE, "x")
        self.triples.append((binder, ":binds", variable))
        return (variable, *scope)

    def _add_node(self, concept: str, letter: str = "n") -> str:
        node = f"{letter}{self.nodes}"
        self.nodes += 1
        self.triples.append((node, ":instance", concept))
        return node
