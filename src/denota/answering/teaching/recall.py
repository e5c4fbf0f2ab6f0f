"""Which speaks first, a taught example or the parser.

The same question, with any values, is answered from the example. One that is merely close might be another
question, so the example is then offered, and never given as a sure answer.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from denota.answering.answer import Alternative, Answer, Status
from denota.answering.question import clean_question
from denota.answering.teaching.fitting import Closeness, Fit
from denota.answering.teaching.slots import Question
from denota.answering.teaching.store import Record
from denota.core.errors import DenotaError, ProgramError
from denota.core.example import Doubt
from denota.core.protocols import VotingParser
from denota.languages.sql.reading import describe_query

if TYPE_CHECKING:
    from denota.answering.session import Session

# Set, not fitted: there is no sample of people's corrections to fit them on.
_CONFIDENCE = {
    Closeness.SAME: 1.0,
    Closeness.OTHER_VALUES: 0.95,
    Closeness.SAME_TOPICS: 0.7,
    Closeness.ONE_WORD_OFF: 0.3,
}


def recall(
    session: Session, question: str, records: Sequence[Record], sql_only: bool, parse: Callable[[], Answer]
) -> Answer:
    """The answer in the light of these examples, where `parse` gives the parser's own."""
    session.catalog.refresh()
    asked = Question(clean_question(question), session.catalog.today)
    fits, broken = [], []
    for record in records:
        try:
            if fit := session.taught.template(record).fit(asked):
                fits.append((fit, record))
        except ProgramError as error:
            if set(record.anchors.split()) <= set(session.taught.terms(asked.text)):
                broken.append(
                    f"Taught example {record.id} no longer fits the data, and was not used. {error}"
                )
    fits.sort(key=lambda pair: -pair[0].closeness)
    if fits and fits[0][0].closeness >= Closeness.OTHER_VALUES:
        return _from_examples(session, question, fits, sql_only)
    answer = _beside_example(session, parse(), *fits[0], sql_only) if fits else parse()
    return answer.doubted(*broken) if broken else answer


def _from_examples(
    session: Session, question: str, fits: Sequence[tuple[Fit, Record]], sql_only: bool
) -> Answer:
    (fit, record), *others = fits
    is_same = fit.closeness is Closeness.SAME
    note = (
        f"From taught example {record.id}{'.' if is_same else f', with other values: {record.question!r}.'}"
    )
    answer = _answer(session, question, fit, note, sql_only)
    offers = [_offer(session, other) for other, _ in others if other.closeness is fit.closeness]
    if rivals := [offer for offer in dict.fromkeys(offers) if offer.program != answer.program]:
        return replace(
            answer.doubted("Other taught examples fit as well, and differ."), alternatives=rivals[:3]
        )
    if not is_same and not sql_only and not any(any(row) for row in answer.rows):
        return answer.doubted(
            "It finds nothing. The example may hold more that is true only of its own values."
        )
    return answer


def _beside_example(session: Session, answer: Answer, fit: Fit, record: Record, sql_only: bool) -> Answer:
    offer, note = _offer(session, fit), f"This is close to taught example {record.id}: {record.question!r}."
    if answer.program == offer.program or isinstance(session.parser, VotingParser):
        return answer  # A prompted parser was shown the example.
    repeats = _repeats_its_mistake(session, answer, fit)
    if fit.closeness is Closeness.SAME_TOPICS and (repeats or answer.status is not Status.ANSWERED):
        guess = replace(fit.parse, doubts=(*fit.parse.doubts, Doubt("reworded", "Its words differ.", True)))
        taught = _answer(session, answer.question, fit._replace(parse=guess), note, sql_only)
        own = [Alternative(answer.program, answer.reading or "", answer.confidence)] if answer.program else []
        return replace(taught, alternatives=own)
    if answer.status is Status.ANSWERED and not repeats:
        return answer
    return replace(answer.doubted(note), alternatives=[offer, *answer.alternatives[:2]])


def _repeats_its_mistake(session: Session, answer: Answer, fit: Fit) -> bool:
    """Whether the parser reads the new question just as it reads the one that had to be taught."""
    with suppress(DenotaError):
        return answer.program in [
            reading.text for reading in session.readings(fit.question, sql_only=True)[:1]
        ]
    return False


def _answer(session: Session, question: str, fit: Fit, note: str, sql_only: bool) -> Answer:
    parse = replace(fit.parse, notes=(note, *fit.parse.notes))
    return session.answer_from(question, parse, _CONFIDENCE[fit.closeness], sql_only)


def _offer(session: Session, fit: Fit) -> Alternative:
    query = fit.parse.program
    confidence = min(_CONFIDENCE[fit.closeness], _CONFIDENCE[Closeness.SAME_TOPICS])
    return Alternative(session.database.write(query), describe_query(query, session.schema), confidence)
