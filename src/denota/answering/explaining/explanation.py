"""An explanation, and its three levels (Rai et al., 2024). Each adds to the one before."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from denota.worlds.database import Row

_BAR = 10


class Level(StrEnum):
    LOW = "low"  # The reading and the confidence.
    MEDIUM = "medium"  # Which words mattered, and what each was taken for.
    HIGH = "high"  # The query step by step.


@dataclass(frozen=True)
class Phrase:
    """A word of the question, or a few that count as one."""

    text: str
    start: int  # Offsets into the explanation's question.
    end: int
    weight: float | None  # Its share of what all the words did for this query. None if that is not known.
    link: str | None  # What it was taken for.


@dataclass(frozen=True)
class Step:
    text: str
    confidence: float | None = None  # The model's own chance for the choices that this step needed.
    words: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)  # The first few that it leaves.
    row_count: int | None = None  # None if it was not run.
    truncated: bool = False  # Whether it leaves more rows than were counted.

    @property
    def details(self) -> str:
        count = f"{'over ' * self.truncated}{self.row_count or 0:,} row{'s' * (self.row_count != 1)}"
        parts = (
            self.confidence is not None and f"{self.confidence:.0%} sure",
            self.words and f"from {', '.join(map(repr, self.words))}",
            self.row_count is not None and count,
        )
        return "; ".join(part for part in parts if isinstance(part, str))


@dataclass(frozen=True)
class Explanation:
    level: Level
    question: str
    status: str
    reading: str | None
    confidence: float
    words: list[Phrase] = field(default_factory=list)  # In the order of the question.
    steps: list[Step] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def lines(self) -> list[str]:
        """All but the reading."""
        lines = [f"Confidence: {self.confidence:.0%} ({self.status})"]
        if self.words:
            lines.append("Words:")
        width = max((len(word.text) for word in self.words), default=0)
        for word in sorted(self.words, key=lambda word: -(word.weight or 0)):
            weight = (
                "" if word.weight is None else f"{word.weight:4.0%} {'#' * round(_BAR * word.weight):{_BAR}} "
            )
            lines.append(f"  {word.text:{width}}  {weight}{word.link or ''}".rstrip())
        if self.steps:
            lines.append("Steps:")
        for number, step in enumerate(self.steps, 1):
            lines.append(f"  {number}. {step.text}{f' ({step.details})' if step.details else ''}")
            table = [list(map(cell_text, row)) for row in (step.columns, *step.rows)] if step.rows else []
            widths = [max(map(len, column)) for column in zip(*table, strict=True)]
            lines += (f"       {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in table)
        return lines + self.notes

    def __str__(self) -> str:
        return "\n".join(filter(None, [self.reading, *self.lines()]))

    def _repr_html_(self) -> str:
        from denota.answering.notebook import explanation_html

        return explanation_html(self)


def cell_text(cell: Any, longest: int = 40) -> str:
    text = "NULL" if cell is None else f"{cell:.15g}" if isinstance(cell, float) else str(cell)
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
