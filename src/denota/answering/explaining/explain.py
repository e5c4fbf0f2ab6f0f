"""From an answer to its explanation. Nothing here is written by a model, so none of it can be made up."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from sqlglot import exp

from denota.answering.answer import Answer, Basis
from denota.answering.explaining.explanation import Explanation, Level, Phrase, Step
from denota.answering.explaining.influence import MOST_PHRASES, Influence
from denota.answering.explaining.links import find_phrases, link_words
from denota.answering.question import clean_question
from denota.core.errors import DenotaError, LimitError, ProgramError
from denota.languages.sql.grammar import SqlGrammar
from denota.languages.sql.reading.steps import split_steps
from denota.parsers.neural.parser import NeuralParser
from denota.worlds.database import Limits, Result

SHOWN_ROWS = 3
COUNTED_ROWS = 1_000
STEP_SECONDS = 1.0

_UNWEIGHED = "No trained parser chose this query, so there are no weights of words to show."


def explain(answer: Answer, level: str) -> Explanation:
    if level not in tuple(Level):
        raise DenotaError(f"The level of explanation must be low, medium or high, not {level!r}.")
    low = Explanation(Level(level), answer.question, answer.status, answer.reading, answer.confidence)
    if answer.program is None:
        return replace(low, notes=answer.notes)
    if level == Level.LOW:
        return low
    if (basis := answer.basis) is None:
        raise DenotaError(
            "This answer has been parted from its session, and can be explained only at level low."
        )
    question = clean_question(answer.question)
    grammar, parser = SqlGrammar(question, basis.catalog), basis.parser
    links, is_weighed = link_words(grammar, basis.parse.program), isinstance(parser, NeuralParser)
    runs = find_phrases(grammar, links, MOST_PHRASES if is_weighed else len(question))
    influence = None
    if isinstance(parser, NeuralParser) and runs:
        if basis.catalog.schema is not basis.schema and basis.catalog.schema != basis.schema:
            raise DenotaError("The schema has changed since this answer was given. Ask again.")
        try:
            influence = Influence(parser, grammar, basis.parse.actions, runs)
        except (ProgramError, IndexError) as error:
            raise DenotaError("The data has changed since this answer was given. Ask again.") from error
    words = list(_phrases(grammar, runs, links, influence))
    steps = list(_steps(answer, basis, words, influence)) if level == Level.HIGH else []
    return replace(low, question=question, words=words, steps=steps, notes=[] if is_weighed else [_UNWEIGHED])


def _phrases(
    grammar: SqlGrammar, runs: list[list[int]], links: dict[int, str], influence: Influence | None
) -> Iterator[Phrase]:
    words = grammar.values.words
    for at, run in enumerate(runs):
        link = " and ".join(dict.fromkeys(links[word] for word in run if word in links)) or None
        text, start, end = grammar.values.text(run[0], run[-1]), words[run[0]].start, words[run[-1]].end
        if influence:
            yield Phrase(text, start, end, influence.weights[at], link or influence.effect(at))
        elif link:
            yield Phrase(text, start, end, None, link)


def _steps(answer: Answer, basis: Basis, words: list[Phrase], influence: Influence | None) -> Iterator[Step]:
    steps = split_steps(basis.parse.program, basis.schema)
    for part in steps:
        step = Step(part.text)
        if influence:
            behind = [words[at].text for at in influence.phrases_behind(part.clause)]
            step = Step(part.text, influence.chance(part.clause), behind)
        result = answer.result if part is steps[-1] else part.query and _run(part.query, basis)
        if result and basis.was_run:
            columns, rows = [name.strip() for name in result.columns], result.rows[:SHOWN_ROWS]
            step = replace(
                step, columns=columns, rows=rows, row_count=len(result.rows), truncated=result.truncated
            )
        yield step


def _run(query: exp.Query, basis: Basis) -> Result | None:
    """A part can take far longer than the whole, and then goes without rows."""
    query.meta.update(basis.parse.program.meta)
    with suppress(LimitError, ProgramError):
        if basis.was_run:
            return basis.catalog.database.run(
                query.limit(COUNTED_ROWS + 1), Limits(STEP_SECONDS, COUNTED_ROWS)
            )
    return None
