"""How long does an explanation add to an answer, and do its weights point at the words that matter?

    python benchmarks/explain.py [--every 5] [--removal]

It asks Spider dev questions. With --removal, each phrase is then cut from the question, which is parsed anew.
"""

import argparse
import os
import statistics
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import denota
from denota.data.readers import read_examples

SPIDER = Path(os.environ.get("DENOTA_DATA", "../shared/data")) / "spider"


def report_times(answers, level):
    answers[-1].explain(level)
    waited, worked = [], []
    for answer in answers:
        started = time.perf_counter(), time.process_time()
        answer.explain(level)
        waited.append(1000 * (time.perf_counter() - started[0]))
        worked.append(1000 * (time.process_time() - started[1]))
    print(
        f"{level}, {len(answers):,} answers: median {statistics.median(waited):.0f} ms, "
        f"95th percentile {statistics.quantiles(waited, n=20)[-1]:.0f} ms, slowest {max(waited):.0f} ms; "
        f"processor time: median {statistics.median(worked):.0f} ms, most {max(worked):.0f} ms",
        flush=True,
    )


def report_removal(asked):
    top, others, last = [], [], []
    for session, answer in asked:
        explanation = answer.explain()
        question, words = explanation.question, sorted(explanation.words, key=lambda word: -word.weight)
        if len(words) > 1:
            whole = session.ask(question, sql_only=True).program
            shorter = (question[: word.start] + question[word.end :] for word in words)
            changed = [session.ask(text, sql_only=True).program != whole for text in shorter]
            top.append(changed[0])
            others += changed[1:]
            last.append(changed[-1])
    print(
        f"The query changes without the top phrase in {statistics.mean(top):.0%} of {len(top):,} questions, "
        f"without another in {statistics.mean(others):.0%}, "
        f"and without the last in {statistics.mean(last):.0%}."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--every", type=int, default=5, help="Take every Nth question.")
    parser.add_argument("--removal", action="store_true")
    options = parser.parse_args()
    with ExitStack() as opened:

        @cache
        def connect(world):
            return opened.enter_context(denota.connect(SPIDER / "database" / world / f"{world}.sqlite"))

        examples = read_examples(SPIDER / "dev.json.gz")[:: options.every]
        asked = [(connect(one.world), connect(one.world).ask(one.utterance)) for one in examples]
        asked = [(session, answer) for session, answer in asked if answer.program]
        for level in ("medium", "high"):
            report_times([answer for _, answer in asked], level)
        if options.removal:
            report_removal(asked)


if __name__ == "__main__":
    main()
