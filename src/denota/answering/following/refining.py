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
from denota.answering.following.moves import Cut, Filter, Move, Sort, Split, Stance, read_moves
from denota.answering.following.places import is_called, stems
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


def follow_up(session: Session, question: str, context: Context, sql_only: bool) -> Answer | None:
    """None if the question is no follow-up."""
    line = clean_question(question)
    if (moves := read_moves(line)) is None:
        return None
    session.catalog.refresh()
    try:
        draft, confidence = _apply(session, context, moves, 0)
    except (FollowUpError, ProgramError) as error:
        if _may_stand_alone(moves, line, isinstance(error, UnknownWordsError)):
            return None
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
        else:
            shaping.count(draft)
    return draft, confidence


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
    is_marked = (
        not isinstance(first, Filter | Split) or getattr(first, "stance", Stance.PLAIN) is not Stance.PLAIN
    )
    return is_unknown and not (is_marked or _POINTS_BACK.search(line)) and len(line.split()) > _SHORT
