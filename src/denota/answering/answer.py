"""What a question gets back."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self

from denota.core.errors import DenotaError
from denota.worlds.database import OWN_DIALECT, Result, Row

if TYPE_CHECKING:
    from sqlglot import exp

    from denota.answering.explaining.explanation import Explanation
    from denota.core.example import Parse
    from denota.core.protocols import Parser
    from denota.linking.catalog import Catalog
    from denota.worlds.schema import Schema

SURE_ENOUGH = 0.83  # Above this, nine in ten development questions are right.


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
class Context:
    """All that a follow-up needs of the answer before it. It is plain data, so a client can hold it."""

    questions: list[str]  # The first question, then each follow-up so far.
    program: str
    portable: bool = False  # Whether `program` is in SQLite's dialect, whichever the engine.
    confidence: float = 1.0

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


class Basis:
    """What an answer rests on, kept so that it can be explained or refined. A copy or a pickle drops it."""

    def __init__(
        self,
        parse: "Parse[exp.Query]",
        parser: "Parser[exp.Query] | None",
        catalog: "Catalog",
        schema: "Schema",
        was_run: bool,
    ) -> None:
        self.parse, self.parser, self.catalog, self.schema, self.was_run = (
            parse,
            parser,
            catalog,
            schema,
            was_run,
        )

    def __reduce__(self) -> tuple[type[None], tuple[()]]:
        return type(None), ()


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
    follows: list[str] = field(default_factory=list)  # The earlier questions that a follow-up refines.
    basis: Basis | None = field(default=None, repr=False, compare=False)

    @property
    def choices(self) -> list[Alternative]:
        """Its own reading, then the alternatives."""
        own = [Alternative(self.program, self.reading or "", self.confidence)] if self.program else []
        return [*own, *self.alternatives]

    def choice(self, number: int) -> Alternative:
        """Its own reading is number 1."""
        if not (choices := self.choices):
            raise DenotaError("There is no reading to pick. Give the SQL: denota teach SOURCE QUESTION SQL")
        if not 1 <= number <= len(choices):
            raise DenotaError(f"There is no reading {number}. The last is number {len(choices)}.")
        return choices[number - 1]

    @property
    def context(self) -> Context | None:
        """What to pass as `after` with the next question. None if there is no query to refine."""
        if self.program is None:
            return None
        questions, query = [*self.follows, self.question], self.basis.parse.program if self.basis else None
        if query is None or query.meta.get(OWN_DIALECT):
            return Context(questions, self.program, False, self.confidence)
        return Context(questions, query.sql("sqlite", identify=True), True, self.confidence)

    @property
    def result(self) -> Result:
        return Result(tuple(self.columns), self.rows, self.truncated)

    def explain(self, level: str = "medium") -> "Explanation":
        """Low: the confidence. Medium: also the words that mattered. High: also the query step by step."""
        from denota.answering.explaining.explain import explain

        return explain(self, level)

    def doubted(self, *notes: str) -> Self:
        """The same, but no more than a guess."""
        status = Status.UNSURE if self.program else self.status
        confidence = min(self.confidence, round(SURE_ENOUGH - 0.01, 3))
        return replace(self, status=status, confidence=confidence, notes=[*self.notes, *notes])

    def to_json(self) -> dict[str, Any]:
        fields = {name: value for name, value in vars(self).items() if name != "basis"}
        return {**fields, "alternatives": [vars(alternative) for alternative in self.alternatives]}

    def to_pandas(self) -> Any:
        return self.result.to_pandas()

    def to_polars(self) -> Any:
        return self.result.to_polars()

    def _repr_html_(self) -> str:
        from denota.answering.notebook import answer_html

        return answer_html(self)
