"""What requests and replies hold. Requests are checked against these; for replies they are the reference."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from denota.answering.answer import Alternative, Status
from denota.answering.explaining.explanation import Explanation, Level
from denota.answering.question import MAX_QUESTION_LENGTH
from denota.answering.teaching.examples import MAX_PROGRAM_LENGTH
from denota.server.playground import MAX_GRAMMAR_LENGTH, MOST_READINGS
from denota.worlds.schema import Column, ForeignKey

MOST_FOLLOW_UPS = 100

Question = Annotated[
    str,
    Field(max_length=MAX_QUESTION_LENGTH, description="In English.", examples=["How many orders are there?"]),
]
Sql = Annotated[
    str,
    Field(
        max_length=MAX_PROGRAM_LENGTH,
        description="One read-only query, in the dialect of the source's engine.",
        examples=["SELECT COUNT(*) FROM orders"],
    ),
]


class Message(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Request(Message):
    model_config = ConfigDict(extra="forbid")  # A misspelt field must not pass for one left out.


class Context(Request):
    questions: list[Question] = Field(min_length=1, max_length=MOST_FOLLOW_UPS)
    """The first question, then each follow-up so far."""
    program: Sql
    portable: bool = False
    """Whether `program` is in SQLite's dialect, whichever the engine."""
    confidence: float = Field(1.0, ge=0, le=1)


class AskRequest(Request):
    question: Question
    after: Context | None = None
    """The last answer's `context`, for a follow-up such as "top 3". Any other question ignores it."""
    explain: Level | None = None
    """Add an explanation at this level."""


class QueryRequest(Request):
    sql: Sql


class TeachRequest(Request):
    question: Question
    sql: Sql


class ParseRequest(Request):
    grammar: str = Field(max_length=MAX_GRAMMAR_LENGTH, examples=["S -> 'owls' VP\nVP -> 'hoot'"])
    """The text of a .cfg, .pcfg or .fcfg file, or of a CCG lexicon."""
    sentence: str = Field(max_length=MAX_QUESTION_LENGTH, examples=["owls hoot"])
    start: str | None = Field(None, max_length=200)
    """Parse as this category, not the grammar's own."""
    underspecified: bool = False
    """Leave quantifier scope open."""
    left_to_right: bool = False
    """CCG: take in one word at a time."""
    top: int = Field(10, ge=1, le=MOST_READINGS)
    """The most readings to list."""


class Rows(Message):
    columns: list[str]
    rows: list[list[Any]]
    """Bytes, NaN, the infinities and integers past 2^53 are strings. Dates are ISO text."""
    truncated: bool
    """Whether rows past the limit were left out."""
    reading: str | None
    """The query in English."""


class AnswerReply(Rows):
    question: str
    status: Status
    """An unsure answer is a guess. A declined one has no program."""
    program: str | None
    """The SQL, exactly as it ran."""
    confidence: float
    """The estimated chance that the rows are right."""
    notes: list[str]
    """Values that were not matched exactly, and the reasons for any doubt."""
    alternatives: list[Alternative]
    follows: list[str]
    """The earlier questions that this one refines."""
    seconds: float


class ExplainedAnswer(AnswerReply):
    explanation: Explanation | None
    """Offsets count code points, in the explanation's own `question`."""
    context: Context | None
    """What to send as `after` with the next question."""


class TableReply(Message):
    name: str
    columns: list[Column]
    rows: int | None
    """Null if they cannot be counted in a moment."""
    is_view: bool
    description: str
    synonyms: list[str]
    namespace: str


class SchemaReply(Message):
    source: str
    dialect: str
    tables: list[TableReply]
    foreign_keys: list[ForeignKey]
    notes: list[str]
    """What was skipped or converted in reading the source."""


class DrawnReading(Message):
    meaning: str
    score: float | None
    """The natural logarithm of the derivation's weight. Null for a weight of 0."""
    svg: str
    latex: str


class ParseReply(Message):
    readings: list[DrawnReading]
    """Each meaning once, best first."""
    more: bool
    """Whether `top` left readings out."""
    derivations: int | str
    """How many the sentence has."""
    reason: str
    """Why there is no reading."""


class Problem(Message):
    detail: str
    """The cause and, where there is one, the fix."""
