"""How long does a question take, beside a small language model under llama.cpp?

    python benchmarks/ask.py [--gguf SmolLM2-1.7B-Instruct-Q4_K_M.gguf] [--every 10]

Both answer the same Spider dev questions, end to end: parse, run and fetch. The language model is given the
schema, decodes greedily, and keeps the schema's prefix cached between questions. It needs llama-cpp-python.
"""

import argparse
import os
import re
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import denota
from denota.data.readers import read_examples
from denota.metrics.item import Outcome
from denota.metrics.sql import score_sql

SPIDER = Path(os.environ.get("DENOTA_DATA", "../shared/data")) / "spider"
SHOP = Path(__file__).parent.parent / "examples" / "shop.sqlite"
# A forked child starts with its parent's peak memory, so a small process does the measuring.
MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def path_of(world):
    return SPIDER / "database" / world / f"{world}.sqlite"


def ask_denota(example, session):
    return session.ask(example.utterance).program or ""


def ask_llama(gguf):
    from llama_cpp import Llama

    model = Llama(str(gguf), n_ctx=4096, n_threads=os.cpu_count(), verbose=False)

    def ask(example, session):
        with closing(
            sqlite3.connect(f"{path_of(example.world).resolve().as_uri()}?mode=ro", uri=True)
        ) as file:
            schema = " ".join(
                sql for (sql,) in file.execute("SELECT sql FROM sqlite_master WHERE type = 'table'")
            )
        prompt = (
            " ".join(schema.split())
            + f"\n\nWrite one SQLite query, and nothing else, for: {example.utterance}"
        )
        reply = model.create_chat_completion(
            [{"role": "user", "content": prompt}], temperature=0, max_tokens=150
        )
        found = re.search(r"SELECT.*?(?=;|```|$)", reply["choices"][0]["message"]["content"], re.S | re.I)
        with suppress(denota.DenotaError):
            session.query(found[0] if found else "")
        return found[0] if found else ""

    return ask


def measure(name, ask, examples, sessions):
    ask(examples[-1], sessions[examples[-1].world])
    seconds, items = [], []
    for example in examples:
        session = sessions[example.world]
        started = time.perf_counter()
        sql = ask(example, session)
        seconds.append(time.perf_counter() - started)
        items.append(score_sql(example.program, sql, session.database, "spider-distinct"))
    right = statistics.mean(item.score for item in items)
    run = statistics.mean(item.outcome is not Outcome.ILL_FORMED for item in items)
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(
        f"{name}, {len(examples):,} questions: median {1000 * median:,.1f} ms, "
        f"95th percentile {1000 * slow:,.1f} ms, "
        f"{right:.1%} right, {run:.1%} run",
        flush=True,
    )
    return median


def measure_cold(model):
    command = [sys.executable, "-m", "denota", "ask", SHOP, "top 5 customers by spend", "--model", model]
    runs = [subprocess.check_output([sys.executable, "-c", MEASURE, *command]).split() for _ in range(7)]
    seconds, megabytes = (statistics.median(map(float, column)) for column in zip(*runs, strict=True))
    print(f"A whole command: {seconds:.2f} s, {megabytes:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--gguf", type=Path)
    parser.add_argument("--every", type=int, default=10, help="which questions the language model gets")
    parser.add_argument("--model", default="builtin")
    options = parser.parse_args()
    examples = read_examples(SPIDER / "dev.json.gz")
    worlds = {example.world for example in examples}
    sessions = {world: denota.connect(path_of(world), model=options.model) for world in worlds}
    measure_cold(options.model)
    measure("Denota", ask_denota, examples, sessions)
    if options.gguf:
        ours = measure("Denota", ask_denota, examples[:: options.every], sessions)
        theirs = measure("llama.cpp", ask_llama(options.gguf), examples[:: options.every], sessions)
        print(f"Ratio: {theirs / ours:.0f}x")


if __name__ == "__main__":
    main()
