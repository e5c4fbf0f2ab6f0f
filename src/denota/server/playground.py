"""Draws derivations under a grammar that someone has just typed.

A few lines of grammar can take minutes and gigabytes, and a thread cannot be stopped. So each request runs
this module in a process of its own, which reads one JSON object and writes another.
"""

import json
import math
import sys
from collections.abc import Mapping
from itertools import islice
from typing import Any

from denota.core.errors import DenotaError, LimitError
from denota.core.term import Term
from denota.languages.logic.notation import write
from denota.parsers.chart import Reading, read_grammar
from denota.parsers.chart.ccg.grammar import CombinatoryGrammar

MAX_GRAMMAR_LENGTH = 200_000
MOST_READINGS = 20
SECONDS = 10.0


async def draw_apart(request: Mapping[str, Any]) -> dict[str, Any]:
    """`draw`, in a process that is ended when its time is up."""
    import anyio

    command = [sys.executable, "-P", "-m", __name__]  # -P: import nothing from the working folder.
    try:
        with anyio.fail_after(SECONDS):
            finished = await anyio.run_process(command, input=json.dumps(request).encode(), stderr=None)
    except TimeoutError:
        raise LimitError(
            f"Parsing was stopped after {SECONDS:g} s. `denota parse` has no such limit."
        ) from None
    reply: dict[str, Any] = json.loads(finished.stdout)
    if "error" in reply:
        raise DenotaError(reply["error"])
    return reply


def draw(
    grammar: str, sentence: str, start: str | None, underspecified: bool, left_to_right: bool, top: int
) -> dict[str, Any]:
    rules = read_grammar(grammar.removeprefix("\ufeff").replace("\r\n", "\n"), start)
    if left_to_right:
        if not isinstance(rules, CombinatoryGrammar):
            raise DenotaError("Left to right is for CCG, and this grammar is not a lexicon.")
        rules = rules.configured(left_to_right=True)
    chart = rules.parse(sentence)
    readings = list(islice(chart.readings(scoped=not underspecified), top + 1))
    return {
        "readings": [_drawn(reading) for reading in readings[:top]],
        "more": len(readings) > top,
        "derivations": chart.count(),
        "reason": chart.explain(),
    }


def _drawn(reading: Reading) -> dict[str, Any]:
    meaning, derivation = reading.meaning, reading.derivation
    return {
        "meaning": write(meaning, "unicode") if isinstance(meaning, Term) else meaning,
        "score": reading.score if math.isfinite(reading.score) else None,
        "svg": derivation.svg(),
        "latex": derivation.latex(),
    }


if __name__ == "__main__":
    try:
        print(json.dumps(draw(**json.load(sys.stdin))))
    except DenotaError as error:
        print(json.dumps({"error": str(error)}))
