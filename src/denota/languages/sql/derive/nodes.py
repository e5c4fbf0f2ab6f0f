"""Small steps that every part of a derivation takes."""

from collections.abc import Sequence

from sqlglot import exp

from denota.core.errors import ProgramError
from denota.core.grammar import Node


def conjuncts(condition: exp.Expr | None) -> list[exp.Expr]:
    if condition is None:
        return []
    condition = condition.unnest()
    return list(condition.flatten()) if isinstance(condition, exp.And) else [condition]


def link(links: Sequence[Node], last: Node) -> Node:
    for one in reversed(links):
        last = Node(one.name, (*one.children, last))
    return last


def unsupported(node: exp.Expr) -> ProgramError:
    return ProgramError(f"The grammar cannot say {node.sql()[:80]}.")
