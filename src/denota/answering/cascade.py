"""A fast parser answers what it is sure of, and a slow or costly one gets the rest.

The second is the stronger, so its word stands, even if that is to decline. But if it cannot be reached or
writes nothing that runs, the first one's guess is still worth showing, as the guess that it is.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlglot import exp

from denota.answering.answer import Alternative, Answer, Status
from denota.core.errors import DenotaError

MOST_HINTS = 3


def pass_on(
    first: Answer, candidates: Sequence[exp.Query], name: str, ask: Callable[[Sequence[exp.Query]], Answer]
) -> Answer:
    """The answer to give, where `ask` puts the question to the model called `name`, with hints."""
    if first.status is Status.ANSWERED:
        return first
    try:
        second = ask(candidates[:MOST_HINTS])
    except DenotaError as error:
        return replace(first, notes=[*first.notes, f"The fallback {name} did not help. {error}"])
    alternatives = second.alternatives
    if first.program and first.reading and second.program and first.rows != second.rows:
        alternatives = [*alternatives[:2], Alternative(first.program, first.reading, first.confidence)]
    return replace(second, notes=[f"Passed on to {name}.", *second.notes], alternatives=alternatives)
