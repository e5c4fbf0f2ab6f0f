"""Discourse representation structures in the sequence notation (SBN) of the Parallel Meaning Bank.

SBN has no variables. It lists concepts, and a role finds its target by counting along the list:

    NEGATION <1  owl.n.01  hoot.v.01 Agent -1 Time +1  time.n.08 EQU now

`-1` is the concept before. A word in capitals such as `NEGATION` opens a new box, and `<1` ties it to
the box before. In the graph, boxes, concepts and constants are all nodes, and a box has a `:member`
edge to each of its concepts.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

import penman

from denota.core.errors import NotationError

CONCEPT = re.compile(r'(?<!\S)[^\s"]+\.[nvarsx]\.\d+')

_TOKEN = re.compile(r'"[^"\n]*"(?!\S)|%.*|\S+')
_ROLE = re.compile(r"[A-Z][A-Za-z0-9-]*")
_OPENS_BOX = re.compile(r"[A-Z]{4,}")  # Operators, such as EQU, have three letters.
_CONNECTOR = re.compile(r"[<>+-]\d{1,9}")
_INVERSES = frozenset({"AttributeOf", "ColourOf", "ContentOf", "InstanceOf", "PartOf", "SubOf"})


class _Pointer(NamedTuple):
    target: str
    offset: int


@dataclass
class _Structure:
    triples: list[tuple[str, str, str]] = field(default_factory=lambda: [("b0", ":instance", "box")])
    box: int = 0  # The current one.
    concept: int = -1
    constants: int = 0

    def add_concept(self, name: str) -> None:
        self.concept += 1
        node = f"s{self.concept}"
        self.triples += [(node, ":instance", name), (f"b{self.box}", ":member", node)]

    def open_box(self, relation: str, connector: str) -> str:
        self.box += 1
        self.triples.append((f"b{self.box}", ":instance", "box"))
        # After an embedded box, the Meaning Bank's own connectors often count back past the first one.
        parent = f"b{max(self.box + _distance(connector), 0)}"
        if _distance(connector):  # `<0` opens a box that only a role points at.
            self.triples.append((parent, f":{relation}", f"b{self.box}"))
        return parent

    def add_role(self, role: str, value: str) -> str:
        source = f"s{self.concept}"
        if not _CONNECTOR.fullmatch(value):
            target = f"c{self.constants}"
            self.constants += 1
            self.triples.append((target, ":instance", value))
        elif value[0] in "<>":
            target = f"b{self.box + _distance(value)}"
        else:
            target = f"s{self.concept + _distance(value)}"
        self.triples.append(
            (target, f":{role[:-2]}", source) if role in _INVERSES else (source, f":{role}", target)
        )
        return target


def read_sbn(text: str) -> penman.Graph:
    """The graph of `sbn := (concept (role (index | connector | constant))* | RELATION connector)+`.

    >>> [edge for edge in read_sbn("owl.n.01 hoot.v.01 Agent -1").triples if edge[1] == ":Agent"]
    [('s1', ':Agent', 's0')]
    """
    structure = _Structure()
    pointers = []
    tokens = (token for token in _TOKEN.finditer(text) if not token[0].startswith("%"))
    for token in tokens:
        word = token[0]
        if CONCEPT.fullmatch(word):
            structure.add_concept(word)
            continue
        if not _ROLE.fullmatch(word):
            raise NotationError("Expected a role, or a concept such as owl.n.01.", text, token.start())
        value = next(tokens, None)
        if value is None or CONCEPT.fullmatch(value[0]):
            raise NotationError(f"{word} has no target.", text, token.end())
        if value[0].startswith('"') and not value[0][1:].endswith('"'):
            raise NotationError("This quote is never closed.", text, value.start())
        if _OPENS_BOX.fullmatch(word):
            if not _CONNECTOR.fullmatch(value[0]):
                raise NotationError(f"{word} needs a connector such as <1.", text, value.start())
            pointers.append(_Pointer(structure.open_box(word, value[0]), value.start()))
        elif structure.concept < 0:
            raise NotationError(f"The role {word} comes before any concept.", text, token.start())
        else:
            pointers.append(_Pointer(structure.add_role(word, value[0]), value.start()))
    if structure.concept < 0:
        raise NotationError("Expected a concept such as owl.n.01.", text, len(text))
    nodes = {source for source, role, _ in structure.triples if role == ":instance"}
    for target, offset in pointers:
        if target not in nodes:
            raise NotationError("This points outside the structure.", text, offset)
    return penman.Graph(structure.triples, top="b0")


def _distance(connector: str) -> int:
    return int(connector[1:]) * (-1 if connector[0] in "<-" else 1)
