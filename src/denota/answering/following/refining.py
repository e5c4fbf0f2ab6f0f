"""From a line and the answer before it to a new answer, or to the verdict that the line stands alone."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from denota.answering.answer import SURE_ENOUGH, Alternative, Answer, Context, Status
from denota.answering.following import shaping
from denota.answering.following.draft import Draft, FollowUpError, UnknownWordsError
from denota.answering.following.filtering import keep, keep_like
from denota.answering.following.moves import Count, Cut, Filter, Move, Sort, Split, Stance, read_moves
from denota.answering.following.places import is_called, own_words, stems
from denota.answering.question import clean_question
from denota.core.errors import ProgramError
from denota.core.example import Parse
from denota.languages.sql.reading import describe_query
from denota.languages.sql.reading.wording import table_noun

if TYPE_CHECKING:
    from denota.answering.session import Session

_CONFIDENCE = 0.95  # Set, not fitted. A follow-up is never surer than the answer that it builds on.
_MOST_CHOICES = 4
_SHORT = 4  # Words. A longer line that only starts like a follow-up may be a question of its own.
_OPENING = re.compile(r"^(?:(?:only|just|the|those|these|ones|rows)\b ?)+| only$", re.IGNORECASE)
_DENYING = re.compile(r"(?:exclud\w+|except|ignor\w+|leave out)\b", re.IGNORECASE)
_POINTS_BACK = re.compile(r"\b(?:those|these|ones|them)\b", re.IGNORECASE)
_CONTINUES = re.compile(r"(?:with|whose|that|named|called|containing|having|\w+ing with|\w+ than)\b", re.I)
_POINTER = re.compile(
    r"(?<!than )(?<!and )\b(?P<sure>those|these|which ones?|(?:which|who) (?:is|was|has|are) the \w+\W*$)\b"
    r"|\b(?:their|they|them|its)\b",
    re.IGNORECASE,
)
_ALONE = "This seems to point at the last answer, but was read alone, without that answer's conditions."


def follow_up(session: Session, question: str, context: Context, sql_only: bool) -> Answer | None:
    """None if the question is no follow-up."""
    line = clean_question(question)
    session.catalog.refresh()

    def alone() -> Answer | None:
        return session.ask(question, sql_only).doubted(_ALONE) if _leans_back(line, session) else None

    if (moves := read_moves(line)) is None:
        return alone()
    try:
        if _POINTS_BACK.search(line) and any(isinstance(move, Filter) for move in moves):
            _require_all_rows(Draft(context, session.catalog))
        draft, confidence = _apply(session, context, moves, 0)
    except (FollowUpError, ProgramError) as error:
        if _may_stand_alone(moves, line, isinstance(error, UnknownWordsError)):
            return alone()
        notes = [f"Cannot refine the last answer. {error}", "To start afresh, ask a whole question."]
        return Answer(question, Status.DECLINED, notes=notes, follows=context.questions)
    confidence = min(context.confidence, confidence) / draft.choices
    parse = Parse(draft.finished(), 0.0, tuple(draft.notes), tuple(draft.doubts))
    answer = session.answer_from(question, parse, confidence, sql_only)
    others = []
    for choice in range(1, min(draft.choices, _MOST_CHOICES)):
        with suppress(FollowUpError):
            query = _apply(session, context, moves, choice)[0].finished()
            reading = describe_query(query, session.schema)
            others.append(Alternative(session.database.write(query), reading, answer.confidence))
    notes = ["It builds on an answer that was unsure."] * (context.confidence < SURE_ENOUGH)
    return replace(answer, follows=context.questions, alternatives=others, notes=[*answer.notes, *notes])


def _apply(session: Session, context: Context, moves: Sequence[Move], choice: int) -> tuple[Draft, float]:
    draft, confidence = Draft(context, session.catalog, choice), _CONFIDENCE
    for move in moves:
        if isinstance(move, Filter):
            confidence = min(confidence, _keep(session, draft, move))
        elif isinstance(move, Split):
            shaping.split(draft, move)
        elif isinstance(move, Sort):
            shaping.sort(draft, move)
        elif isinstance(move, Cut):
            shaping.cut(draft, move)
        elif isinstance(move, Count):
            shaping.count(draft)
        else:
            shaping.show(draft)
    return draft, confidence


def _require_all_rows(draft: Draft) -> None:
    """A filter comes before a cut, so after a top 5 it would pick five others, and not some of "those"."""
    if draft.query.args.get("limit") or draft.core.args.get("limit"):
        raise FollowUpError("It keeps only its first rows, and a filter would bring in others.")


def _leans_back(line: str, session: Session) -> bool:
    """Whether a pronoun has nothing in its own line to stand for: "What is their total?"."""
    if not (found := _POINTER.search(line)):
        return False
    before = line[: found.start()]
    named = [table for table in session.schema.tables if own_words(table) & stems(before)]
    is_object = found[0].lower() == "they" and len(named) == 1 and before.lower().endswith(("did ", "do "))
    return bool(found["sure"]) or not (
        re.search(r"\w.*(?:,| and | with )", before) or (named and not is_object)
    )


def _keep(session: Session, draft: Draft, move: Filter) -> float:
    """A filter that the rules cannot read is put to the parser, as a question about one table."""
    try:
        keep(draft, move)
    except UnknownWordsError:
        if (
            move.stance is Stance.SWAP
            or _DENYING.match(move.text)
            or _may_stand_alone([move], move.text, True)
        ):
            raise
        rest, places = _OPENING.sub("", move.text), [place for place in draft.places() if not place.repeats]
        openings = [stems(*rest.split()[:length]) for length in (1, 2)]
        named = [place for place in places if any(is_called(place.table, words) for words in openings)]
        place = (named or places)[0]
        asked = f"List the {rest}" if named else f"List the {table_noun(place.table.name).many} {rest}"
        answer = session.ask(asked, sql_only=True)
        if not (answer.basis and keep_like(draft, answer.basis.parse.program, place)):
            raise
        draft.notes += [f"Read it as {asked!r}.", *answer.notes]
        if answer.status is not Status.ANSWERED or len({one.path for one in named}) > 1:
            draft.doubt("The parser is not sure of this filter.")
        return answer.confidence
    return _CONFIDENCE


def _may_stand_alone(moves: Sequence[Move], line: str, is_unknown: bool) -> bool:
    """Whether a line that could not be applied is better parsed alone than declined."""
    first = moves[0]
    if isinstance(first, Filter) and first.is_bare:
        return True
    is_marked = not isinstance(first, Filter | Split) or getattr(first, "stance", None) in (
        Stance.NARROW,
        Stance.SWAP,
    )
    is_marked = is_marked or bool(_POINTS_BACK.search(line) or _CONTINUES.match(line))
    return is_unknown and not is_marked and len(line.split()) > _SHORT
