"""Derivations for the terminal, the browser and the printed page.

Each kind keeps the look that its readers know. CCG is drawn as a proof, with the words on top and a line
under each step. Phrase structure is drawn as a tree, with the root on top.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape

from rich.cells import cell_len

from denota.core.term import Term
from denota.languages.logic.notation import write
from denota.parsers.chart.derivation import Derivation
from denota.parsers.chart.meanings import Bracketing, show

_GAP = 2  # Characters between neighbours.
_CHARACTER, _LINE = 8.5, 19  # Pixels, for a monospaced font of 14.
_NOT_IN_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")
_LATEX_TEXT = str.maketrans(
    {character: "\\" + character for character in "#$%&_{}"}
    | {"\\": r"$\backslash$", "^": r"\^{}", "~": r"\~{}", "<": "$<$", ">": "$>$", "|": "$|$"}
)


@dataclass
class _Box:
    """The room that a step takes, in characters across and lines down."""

    step: Derivation
    lines: list[str]
    children: list["_Box"] = field(default_factory=list)
    left: int = 0
    width: int = 0
    top: int = 0

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    @property
    def bottom(self) -> int:
        return self.top + len(self.lines)


def _has_meaning(step: Derivation) -> bool:
    return not (step.is_word or step.meaning is None or isinstance(step.meaning, Bracketing))


def _caption(step: Derivation) -> list[str]:
    return [step.category, show(step.meaning)] if _has_meaning(step) else [step.category]


def _is_proof(derivation: Derivation) -> bool:
    return any(step.rule.name for step in derivation.walk())


def _lay_out(derivation: Derivation, as_proof: bool) -> list[_Box]:
    """A box for each step, parents first. In a proof, the line above `top` holds the step's bar."""
    boxes = [_Box(derivation, _caption(derivation))]
    for box in boxes:
        box.children = [_Box(child, _caption(child)) for child in box.step.children]
        boxes += box.children
    for box in reversed(boxes):
        box.width = max(_row_width(box), len(box.step.rule.name) + 1, *map(cell_len, box.lines))
        box.top = max((child.bottom + 1 for child in box.children), default=0)
    boxes[0].top *= as_proof
    for box in boxes:
        left = box.left + (box.width - _row_width(box)) // 2
        for child in box.children:
            child.left, left = left, left + child.width + _GAP
            if not as_proof:
                child.top = box.bottom + 1
    return boxes


def _row_width(box: _Box) -> int:
    return sum(child.width + _GAP for child in box.children) - _GAP


def as_text(derivation: Derivation) -> str:
    return "\n".join(_proof_lines(derivation) if _is_proof(derivation) else _outline(derivation))


def _proof_lines(derivation: Derivation) -> list[str]:
    boxes = _lay_out(derivation, as_proof=True)
    rows = [""] * boxes[0].bottom
    for box in sorted(boxes, key=lambda box: box.left):
        bar = [box.step.rule.name.rjust(box.width, "─")] if box.children else []
        for row, text in enumerate(bar + box.lines, box.top - len(bar)):
            rows[row] += " " * (box.left + (box.width - cell_len(text)) // 2 - cell_len(rows[row])) + text
    return rows


def _outline(derivation: Derivation) -> Iterator[str]:
    """A tree on its side, which stays narrow however long the sentence and its meanings are."""
    pending = [(derivation, "", "")]
    while pending:
        step, branch, indent = pending.pop()
        head, *meaning = [f"'{step.category}'"] if step.is_word else _caption(step)
        children = step.children
        if children and all(child.is_word for child in children):
            head, children = f"{head} '{' '.join(step.words)}'", ()
        yield branch + " : ".join([head, *meaning])
        for position, child in enumerate(reversed(children)):
            fork, stem = ("├─ ", "│  ") if position else ("└─ ", "   ")
            pending.append((child, indent + fork, indent + stem))


def as_svg(derivation: Derivation) -> str:
    as_proof = _is_proof(derivation)
    boxes = _lay_out(derivation, as_proof)
    width, height = (boxes[0].width + 2) * _CHARACTER, (max(box.bottom for box in boxes) + 1) * _LINE
    shapes = []
    for box in boxes:
        styles = ['font-weight="bold"'] if box.step.is_word else ['fill="black"', 'fill="#1f5fa8"']
        for row, (text, style) in enumerate(zip(box.lines, styles, strict=False), box.top):
            shapes.append(_svg_text(box.middle, row, text, style))
        if not as_proof:
            shapes += [_svg_line(box.middle, box.bottom, child.middle, child.top) for child in box.children]
        elif box.children:
            name, right = box.step.rule.name, box.left + box.width
            shapes.append(_svg_line(box.left, box.top - 0.5, right - len(name), box.top - 0.5))
            shapes.append(_svg_text(right - len(name) / 2, box.top - 1, name, 'fill="#666"'))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="monospace" font-size="14" text-anchor="middle">\n'
        '<rect width="100%" height="100%" fill="white"/>\n' + "\n".join(shapes) + "\n</svg>"
    )


def _svg_point(column: float, row: float, suffix: str = "") -> str:
    return f'x{suffix}="{(column + 1) * _CHARACTER:g}" y{suffix}="{(row + 0.5) * _LINE:g}"'


def _svg_text(column: float, row: float, text: str, style: str) -> str:
    return f"<text {_svg_point(column, row + 0.75)} {style}>{escape(_NOT_IN_XML.sub('�', text))}</text>"


def _svg_line(column: float, row: float, to_column: float, to_row: float) -> str:
    return f'<line {_svg_point(column, row, "1")} {_svg_point(to_column, to_row, "2")} stroke="#666"/>'


def as_latex(derivation: Derivation) -> str:
    """Nested arrays, for math mode. They need no package."""
    as_proof = _is_proof(derivation)
    drawn: list[str] = []
    for step in reversed(list(derivation.walk())):
        caption = _latex_text(step.category)
        if step.is_word:
            drawn.append(rf"\textbf{{{caption}}}")
            continue
        if isinstance(step.meaning, Term):
            caption += f" : {write(step.meaning, 'latex')}"
        elif _has_meaning(step):
            caption += f" : {_latex_text(show(step.meaning))}"
        row = r" \quad ".join([drawn.pop() for _ in step.children])
        if step.rule.name:
            caption += rf" \quad \textit{{\scriptsize {step.rule.name.translate(_LATEX_TEXT)}}}"
        upper, lower = (row, caption) if as_proof else (caption, row)
        drawn.append("\n".join([r"\begin{array}[t]{@{}c@{}}", upper + r" \\ \hline", lower, r"\end{array}"]))
    return drawn[0]


def _latex_text(text: str) -> str:
    return rf"\mbox{{{text.translate(_LATEX_TEXT)}}}"
