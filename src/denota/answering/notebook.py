"""Answers and explanations as HTML for notebooks. Colours are translucent, to suit light and dark themes."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import TYPE_CHECKING

from denota.answering.answer import Answer, Status
from denota.answering.explaining.explanation import cell_text
from denota.worlds.database import Row

if TYPE_CHECKING:
    from denota.answering.explaining.explanation import Explanation

SHOWN_ROWS = 20

_LONGEST_CELL = 200
_TINTS = {Status.ANSWERED: "40, 160, 80", Status.UNSURE: "230, 160, 0", Status.DECLINED: "220, 60, 60"}
# Jupyter would otherwise set the text between two dollar signs as mathematics.
_OPENING = '<div class="tex2jax_ignore mathjax_ignore">'


def answer_html(answer: Answer) -> str:
    parts = [_headline(answer.status, answer.confidence, answer.reading)]
    if answer.columns:
        parts.append(_table(answer.columns, answer.rows[:SHOWN_ROWS]))
    if len(answer.rows) > SHOWN_ROWS:
        parts.append(f"<p><small>The first {SHOWN_ROWS} of {len(answer.rows):,} rows.</small></p>")
    others = [f"Or: {other.reading}" for other in answer.alternatives if answer.status is Status.UNSURE]
    parts.append(_list([*answer.notes, *others]))
    if answer.program:
        sql = f'<pre style="white-space: pre-wrap">{escape(answer.program)}</pre>'
        parts.append(f"<details><summary>SQL</summary>{sql}</details>")
    return f"{_OPENING}{''.join(parts)}</div>"


def explanation_html(explanation: "Explanation") -> str:
    parts = [_headline(Status(explanation.status), explanation.confidence, explanation.reading)]
    if words := explanation.words:
        rows = [(w.text, "" if w.weight is None else f"{w.weight:.0%}", w.link or "") for w in words]
        parts += [f"<p>{''.join(_marked(explanation))}</p>", _table(("Words", "Weight", "Taken for"), rows)]
    if explanation.steps:
        steps = (
            f"<li>{escape(step.text)} <small>{escape(step.details)}</small>"
            f"{_table(step.columns, step.rows) if step.rows else ''}</li>"
            for step in explanation.steps
        )
        parts.append(f"<ol>{''.join(steps)}</ol>")
    return f"{_OPENING}{''.join(parts)}{_list(explanation.notes)}</div>"


def _marked(explanation: "Explanation") -> Iterator[str]:
    question, done = explanation.question, 0
    for word in explanation.words:
        style = f"background: rgba(60, 130, 240, {0.1 + 0.7 * (word.weight or 0):.2f}); color: inherit"
        yield f'{escape(question[done : word.start])}<mark style="{style}">{escape(word.text)}</mark>'
        done = word.end
    yield escape(question[done:])


def _headline(status: Status, confidence: float, reading: str | None) -> str:
    label = status if status is Status.DECLINED else f"{status}, {confidence:.0%}"
    style = f"background: rgba({_TINTS[status]}, 0.25); border-radius: 4px; padding: 1px 6px"
    return f'<p><b style="{style}">{label}</b> {escape(reading or "")}</p>'


def _table(columns: Sequence[str], rows: Sequence[Row]) -> str:
    def line(tag: str, cells: Sequence[object]) -> Iterator[str]:
        for at, cell in enumerate(cells):
            side = "right" if any(isinstance(row[at], int | float) for row in rows) else "left"
            yield f'<{tag} style="text-align: {side}">{escape(cell_text(cell, _LONGEST_CELL))}</{tag}>'

    body = "".join(f"<tr>{''.join(line('td', row))}</tr>" for row in rows)
    return f"<table><thead><tr>{''.join(line('th', columns))}</tr></thead><tbody>{body}</tbody></table>"


def _list(items: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in items)}</ul>" if items else ""
