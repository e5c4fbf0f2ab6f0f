"""What a token mask costs, and constrained SQL beside Transformers' `generate` with an llguidance processor.

Both write SQL greedily with SmolLM2-135M-Instruct in single precision, under the same grammar, for a few
questions on each of a few Spider databases. A prompt holds the schema and three other questions with
their queries. Only ours also keeps names in scope. Needs the `hf` extra.
Name a GGUF file of the same model as an argument to time llama.cpp too.
"""

import gzip
import json
import os
import statistics
import sys
import time
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
import transformers
from llguidance import LLMatcher
from llguidance.hf import from_tokenizer
from llguidance.numpy import allocate_token_bitmask, apply_token_bitmask_inplace, fill_next_token_bitmask

from denota.core.errors import DenotaError
from denota.decoding.drafts import TextConstraint
from denota.decoding.generation import Settings
from denota.languages.sql.token_grammar import sql_grammar
from denota.parsers.lm.loading import load_language_model
from denota.worlds.sources import open_database

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SPIDER = Path(os.environ.get("DENOTA_DATA", "../shared/data")) / "spider"
DATABASES, QUESTIONS_EACH, MAX_TOKENS = 3, 5, 64


@cache
def world(name):
    database = open_database(SPIDER / "database" / name / f"{name}.sqlite")
    return database, sql_grammar(database.schema)


def chat(example, shown):
    tables = (
        f"CREATE TABLE {table.name} ({', '.join(f'{c.name} {c.declared_type}' for c in table.columns)});"
        for table in world(example["db_id"])[0].schema.tables
    )
    return [
        {"role": "system", "content": "\n".join(["Answer with one SQLite query.", *tables])},
        *(
            {"role": role, "content": " ".join(one[key].split())}
            for one in shown
            for role, key in (("user", "question"), ("assistant", "query"))
        ),
        {"role": "user", "content": example["question"]},
    ]


def time_masks(vocabulary, examples):
    """All that the constraint does between two steps of the model, along the gold queries."""
    seconds, turned = [], 0
    for example in examples:
        constraint = TextConstraint(vocabulary, world(example["db_id"])[1])
        draft = constraint.start()
        for token in (*vocabulary.tokenizer.tokenize_str(example["query"]), vocabulary.ends[0]):
            if draft.revisions or token not in draft.allowed:
                break
            start = time.perf_counter()
            draft = constraint.advance(draft, token)
            seconds.append(time.perf_counter() - start)
        turned += bool(draft.revisions) or draft.status != "complete"
    median, high = np.percentile(seconds, [50, 95]) * 1000
    print(f"Mask and scope, a token: median {median:.3f} ms, 95th percentile {high:.3f} ms")
    print(f"Gold queries let through unchanged: {len(examples) - turned} of {len(examples)}")


def ours(model):
    def write(example, shown):
        [found] = model.generate(
            chat(example, shown), world(example["db_id"])[1], Settings(max_tokens=MAX_TOKENS, tries=1)
        )
        return found.text if found.complete else None, len(found.tokens)

    return write


def peer():
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    network = transformers.AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    vocabulary = from_tokenizer(tokenizer)
    bits = allocate_token_bitmask(1, vocabulary.vocab_size)
    compiled = cache(lambda lark: LLMatcher(vocabulary, lark))

    def write(example, shown):
        grammar = world(example["db_id"])[1]
        (matcher := compiled(grammar.lark)).reset()
        given = tokenizer.apply_chat_template(
            chat(example, shown), add_generation_prompt=True, return_tensors="pt"
        )
        length = given["input_ids"].shape[1]

        def processor(tokens, scores):
            if tokens.shape[1] > length:
                matcher.consume_token(int(tokens[0, -1]))
            fill_next_token_bitmask(matcher, bits)
            apply_token_bitmask_inplace(scores.numpy(), bits)
            return scores

        reply = network.generate(**given, logits_processor=[processor], max_new_tokens=MAX_TOKENS)[0, length:]
        ended = reply[-1] == tokenizer.eos_token_id
        text = grammar.trim(tokenizer.decode(reply, skip_special_tokens=True))
        return text if ended else None, len(reply) - int(ended)

    return write


def runs(example, text):
    database, grammar = world(example["db_id"])
    try:
        return text is not None and bool(database.run(text) and grammar.read(text))
    except DenotaError:
        return False


def main():
    examples = json.loads(gzip.decompress((SPIDER / "dev.json.gz").read_bytes()))
    model = load_language_model(f"hf:{MODEL}")
    time_masks(model.vocabulary, examples[::5])
    groups = [list(group) for _, group in groupby(examples, key=lambda one: one["db_id"])]
    asked = [(one, group[2::12][:3]) for group in groups[:DATABASES] for one in group[::6][:QUESTIONS_EACH]]
    writers = {"Transformers with llguidance": peer(), "Denota, hf:": ours(model)}
    if sys.argv[1:]:
        writers["Denota, gguf:"] = ours(load_language_model(f"gguf:{sys.argv[1]}"))
    theirs = None
    for name, write in writers.items():
        write(examples[-1], [])  # To warm up, on another database.
        seconds, tokens, running = [], 0, 0
        for example, shown in asked:
            start = time.perf_counter()
            text, length = write(example, shown)
            seconds.append(time.perf_counter() - start)
            tokens, running = tokens + length, running + runs(example, text)
        mean = statistics.mean(seconds)
        theirs = theirs or mean
        print(f"{name:<29} {mean:.2f} s a query, {theirs / mean:.1f}x; ", end="")
        print(f"{tokens} tokens, {running} of {len(asked)} run")


if __name__ == "__main__":
    main()
