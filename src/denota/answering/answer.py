"""What a question gets back."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from denota.worlds.database import Result, Row


class Status(StrEnum):
    ANSWERED = "answered"
    UNSURE = "unsure"  # It carries the best guess, and its notes say what is in doubt.
    DECLINED = "declined"  # It has no program.


@dataclass(frozen=True)
class Alternative:
    program: str
    reading: str
    confidence: float


@dataclass(frozen=True)
class Answer:
    question: str
    status: Status
    program: str | None = None  # In the dialect of the database, exactly as it was run.
    reading: str | None = None  # The program in English.
    columns: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    truncated: bool = False
    confidence: float = 0.0
    notes: list[str] = field(default_factory=list)
    alternatives: list[Alternative] = field(default_factory=list)
    seconds: float = 0.0

    @property
    def result(self) -> Result:
        return Result(tuple(self.columns), self.rows, self.truncated)

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "alternatives": [vars(alternative) for alternative in self.alternatives]}

    def to_pandas(self) -> Any:
        return self.result.to_pandas()

    def to_polars(self) -> Any:
        return self.result.to_polars()
