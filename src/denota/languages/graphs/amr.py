"""Abstract Meaning Representation, in PENMAN notation.

One graph can be written as many trees: `(b / boy :ARG0-of (s / sing-01))` has the same edge as
`(s / sing-01 :ARG0 (b / boy))`. Reading turns every edge the right way round, so that they compare equal.

`penman` does the parsing. It forgives a missing concept, a missing target and text after the graph, which
suits a corpus. A score must not forgive them, so here each is an error.
"""

import logging
import re
from typing import Any

import penman

from denota.core.errors import LimitError, NotationError, ProgramError

MAX_DEPTH = 200

_NOT_INVERSES = frozenset({":consist-of", ":prep-on-behalf-of", ":prep-out-of"})
_TOKEN_ALIGNMENT = re.compile(r"~(?:[a-z]\.?)?\d+(?:,\d+)*$")
_COMMENTS = re.compile(r"(?:\s+|#.*)*+")
_TOO_DEEP = f"The graph is nested more than {MAX_DEPTH} levels deep."

Triple = tuple[str, str, str]

logging.getLogger("penman").addHandler(logging.NullHandler())  # What it warns of, we raise.


def read_amr(text: str) -> penman.Graph:
    """The graph of `node := "(" variable "/" concept (role (node | variable | constant))* ")"`.

    >>> read_amr("(b / boy :ARG0-of (s / sing-01))").triples
    [('b', ':instance', 'boy'), ('s', ':instance', 'sing-01'), ('s', ':ARG0', 'b')]
    """
    concepts: dict[str, str] = {}
    edges: list[Triple] = []
    top = _read_node(_parse_whole(text).node, concepts, edges, depth=1)
    triples = [(variable, ":instance", concept) for variable, concept in concepts.items()]
    triples += [_turn_forward(*edge) if edge[2] in concepts else edge for edge in edges]
    return penman.Graph(triples, top=top)


def _parse_whole(text: str) -> penman.Tree:
    start = _COMMENTS.match(text).end()  # type: ignore[union-attr]
    if not text.startswith("(", start):
        raise NotationError("A graph starts with '('.", text, start)
    try:
        # penman stops in silence at stray text, so it reaches the added graph only if there is none.
        tree, *rest = penman.iterparse(text + "\n()")
    except penman.DecodeError as error:
        lines = text.splitlines(keepends=True)
        if (error.lineno or 0) > len(lines):
            raise NotationError("The graph ends before its ')'.", text, len(text.rstrip())) from None
        offset = sum(map(len, lines[: (error.lineno or 1) - 1])) + (error.offset or 0)
        raise NotationError("Expected a role, its target or ')'.", text, offset) from None
    except RecursionError:
        raise LimitError(_TOO_DEEP) from None
    if len(rest) != 1:
        raise ProgramError("There is text after the ')' that closes the graph.")
    return tree


def _read_node(node: Any, concepts: dict[str, str], edges: list[Triple], depth: int) -> str:
    variable, branches = node
    if depth > MAX_DEPTH:
        raise LimitError(_TOO_DEEP)
    if not branches or branches[0][0] != "/" or branches[0][1] is None:
        raise ProgramError(f"The node ({variable or ''}) has no concept.")
    if variable in concepts:
        raise ProgramError(f"Two nodes are named {variable}.")
    concepts[variable] = _unaligned(branches[0][1])
    for role, target in branches[1:]:
        if target is None:
            raise ProgramError(f"The role {role} of {variable} has no target.")
        name = _unaligned(target) if type(target) is str else _read_node(target, concepts, edges, depth + 1)
        edges.append((variable, _unaligned(role), name))
    return str(variable)


def _unaligned(symbol: str) -> str:
    """A symbol without its pointer into the sentence, such as `~e.4`."""
    return _TOKEN_ALIGNMENT.sub("", symbol) if "~" in symbol else symbol


def _turn_forward(source: str, role: str, target: str) -> Triple:
    if role[-3:].lower() == "-of" and role.lower() not in _NOT_INVERSES:
        source, role, target = target, role[:-3], source
    return (target, ":mod", source) if role.lower() == ":domain" else (source, role, target)
