"""One way to build a phrase: the rule, the parts and the meaning at every step."""

from collections.abc import Iterator, Sequence
from typing import Any

from denota.parsers.chart.forest import WORD, Node, Rule


class Derivation:
    """A tree picked out of a forest. `print` draws it, and so does a notebook."""

    __slots__ = ("_sentence", "meaning", "node", "parts", "rule", "score")

    def __init__(
        self,
        sentence: Sequence[str],
        node: Node,
        rule: Rule,
        parts: tuple["Derivation", ...],
        score: float,
        meaning: Any,
    ) -> None:
        self._sentence, self.node, self.rule = sentence, node, rule
        self.parts, self.score, self.meaning = parts, score, meaning

    @property
    def category(self) -> str:
        return str(self.node.category)

    @property
    def words(self) -> Sequence[str]:
        return self._sentence[self.node.start : self.node.end]

    @property
    def is_word(self) -> bool:
        return self.rule is WORD

    @property
    def children(self) -> tuple["Derivation", ...]:
        """The parts as the grammar has them, without the forest's scaffolding."""
        children = self.parts
        while children and children[0].node.category is None:
            children = children[0].parts + children[1:]
        return children

    def walk(self) -> Iterator["Derivation"]:
        """This step and all below it, parents first and from left to right."""
        pending = [self]
        while pending:
            yield (step := pending.pop())
            pending += reversed(step.children)

    def svg(self) -> str:
        from denota.parsers.chart import drawing

        return drawing.as_svg(self)

    def latex(self) -> str:
        from denota.parsers.chart import drawing

        return drawing.as_latex(self)

    def __str__(self) -> str:
        from denota.parsers.chart import drawing

        return drawing.as_text(self)

    def __repr__(self) -> str:
        return f"<Derivation of {' '.join(self.words)!r} as {self.category}>"

    _repr_svg_ = svg
