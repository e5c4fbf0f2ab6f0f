"""How much of Spider can the grammar say? Each gold query goes to actions and back, and both are run.

The grammar copies values from the question, and some gold queries hold values that their question lacks.
So there is a second figure, for which those queries' own values are written after the question.
"""

import os
import sys
from collections import Counter
from pathlib import Path

from sqlglot import exp

from denota.core.errors import DenotaError, ProgramError
from denota.data.readers import read_examples
from denota.data.worlds import Worlds
from denota.languages.sql.language import SqlLanguage
from denota.metrics.item import Outcome
from denota.metrics.sql import score_sql

SPIDER = Path(os.environ.get("DENOTA_DATA", "../shared/data")) / "spider"
SQL = SqlLanguage()


def round_trip(question, gold, world):
    grammar = SQL.grammar(question, world)
    try:
        actions = grammar.to_actions(SQL.read(gold, world))
        list(grammar.walk(actions))
    except ProgramError as error:
        return "value not in the question" if "not in the question" in str(error) else "outside the grammar"
    parse = grammar.from_actions(actions)
    text = SQL.write(parse.program, world)
    item = score_sql(gold, text, world.database, "source")
    if item.outcome is Outcome.BAD_GOLD or item.score:
        return "same" if item.score else None
    if "NULLIF" in text:
        return "differs: numbers stored as text are compared as numbers"
    return "differs: a stated spelling, or each row counted once" if parse.notes else "differs otherwise"


for name in sys.argv[1:] or ["train_spider", "dev"]:
    worlds, plain, helped = Worlds(SQL, SPIDER / "database"), Counter(), Counter()
    for example in read_examples(SPIDER / f"{name}.json.gz"):
        try:
            world = worlds.of(example)
            world.database.run(example.program)
        except DenotaError:
            continue
        outcome = round_trip(example.utterance, example.program, world)
        plain[outcome] += 1
        if outcome == "value not in the question":
            values = (
                literal.name.strip("%") for literal in SQL.read(example.program, world).find_all(exp.Literal)
            )
            outcome = round_trip(f"{example.utterance} {' ; '.join(values)} ;", example.program, world)
        helped[outcome] += 1
    for title, counts in (("as asked", plain), ("with missing values supplied", helped)):
        del counts[None]
        print(f"{name}, {title}: {counts['same'] / counts.total():.2%} of {counts.total():,}")
        for outcome, count in counts.most_common()[1:]:
            print(f"  {count:4} {outcome}")
