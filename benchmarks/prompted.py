"""What do constraints, examples and voting each add to a small language model?

    python benchmarks/prompted.py --model gguf:SmolLM2-1.7B-Instruct-BF16.gguf [--only voting] [--train]

It asks every tenth Spider dev question, with no help from the bundled model. Each setting adds to the last:

    plain        the prompt without examples; the likeliest reply is run as it is
    constraints  under the grammar, with the checks and repair
    examples     with two from Spider's training split
    voting       among up to eight samples

Replies are kept on disk under their prompts, so a stopped run resumes and settings share their draws. Give a
new --cache after a change to the decoder. Without a model, it measures the parts that need none.
"""

import argparse
import hashlib
import json
import os
import sys
import time
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

from sqlglot import exp

from denota.answering.session import Session
from denota.core.errors import DenotaError
from denota.core.files import cache_folder
from denota.core.protocols import Guidance, load_language
from denota.data.readers import read_examples
from denota.data.sampling import abstract_template, program_tree
from denota.data.worlds import Worlds
from denota.decoding.generation import Settings
from denota.languages.sql.text import read_sql
from denota.metrics.item import Outcome
from denota.metrics.sql import score_sql
from denota.parsers.lm.loading import load_language_model
from denota.parsers.prompted.chat import Reply
from denota.parsers.prompted.local import LOCAL_SAMPLES, LOCAL_SHOTS, LocalChat
from denota.parsers.prompted.parser import PromptedParser
from denota.parsers.prompted.sql.question import LinkedQuestion
from denota.parsers.prompted.sql.reply import find_query

SPIDER = Path(os.environ.get("DENOTA_DATA", "../shared/data")) / "spider"
SETTINGS = ("plain", "constraints", "examples", "voting")
RULES = "spider-distinct"
SQL = load_language("sql")


class CachedChat(LocalChat):
    def __init__(self, name, folder):
        self.model, self.folder = cache(lambda: load_language_model(name)), folder
        super().__init__(name, self.model)

    def replies(self, messages, draws, grammar):
        draw = super().replies
        found = self._cached([messages, list(draws)], lambda: draw(messages, draws, grammar))
        return [Reply(*fields) for fields in found]

    def free_reply(self, messages):
        settings = Settings(max_tokens=120)
        return self._cached([messages], lambda: self.model().generate(messages, None, settings)[0].text)

    def _cached(self, key, make):
        path = self.folder / f"{hashlib.sha256(json.dumps([self.name, key]).encode()).hexdigest()}.json"
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            (draft := path.with_suffix(".new")).write_text(json.dumps(make()))
            draft.replace(path)
        return json.loads(path.read_text())


def choose_questions(options):
    """The questions, with each database's together so that its schema is read once, and the examples."""
    training = read_examples(SPIDER / "train_spider.json.gz")
    if options.train:
        present = sorted({e.world for e in training if (SPIDER / "database" / e.world).is_dir()})
        held_out = set(present[::10])
        questions = [example for example in training if example.world in held_out]
        training = [example for example in training if example.world not in held_out]
    else:
        questions = read_examples(SPIDER / "dev.json.gz")
    return sorted(questions[:: options.every], key=lambda e: e.world)[: options.first], training


def ask(setting, parser, question, catalog):
    """The query, and whether it is given as sure."""
    if setting != "plain":
        answer = Session(catalog, parser).ask(question)
        return answer.program or "", answer.status == "answered"
    reply = parser.chat.free_reply(parser.messages(parser.task(question, catalog, Guidance())))
    return find_query(reply, "sqlite").sql("sqlite"), False


def measure_model(options, questions, training, worlds):
    chat = CachedChat(options.model, options.cache)
    bare = PromptedParser(chat, SQL, samples=1)
    shown, voting = (
        PromptedParser(chat, SQL, training, samples=n, shots=options.shots) for n in (1, LOCAL_SAMPLES)
    )
    parsers = dict(zip(SETTINGS, (bare, bare, shown, voting), strict=True))
    tallies = defaultdict(Counter)
    for number, example in enumerate(questions, 1):
        catalog = worlds.of(example)
        for setting in (each for each in SETTINGS if each in (options.only or SETTINGS)):
            started = time.process_time()
            try:
                sql, sure = ask(setting, parsers[setting], example.utterance, catalog)
            except DenotaError as error:
                if setting != "plain":
                    print(error, file=sys.stderr)
                sql, sure = "", False
            item = score_sql(example.program, sql, catalog.database, RULES)
            runs, seconds = item.outcome is not Outcome.ILL_FORMED, time.process_time() - started
            tallies[setting].update(
                run=runs, right=item.score, sure=sure, sure_and_right=sure * item.score, seconds=seconds
            )
            if options.show:
                print(f"{setting:12}{'right' if item.score else 'wrong'} {example.utterance}\n    {sql}")
        so_far = ", ".join(f"{name} {tally['right']:.0f}" for name, tally in tallies.items())
        print(f"{number} of {len(questions)}. Right: {so_far}", file=sys.stderr, flush=True)
    for setting, tally in tallies.items():
        run, right, sure = (tally[name] / len(questions) for name in ("run", "right", "sure"))
        answered = (
            f", {sure:.1%} answered, of which {tally['sure_and_right'] / tally['sure']:.1%} right"
            if sure
            else ""
        )
        print(f"{setting:12}{run:.1%} run, {right:.1%} right{answered}; {tally['seconds']:.0f} s of CPU")


def measure_parts(options, questions, training, worlds):
    parser, tally = PromptedParser(LocalChat("none", list), SQL, training), Counter()
    for example in questions:
        catalog, gold = worlds.of(example), read_sql(example.program)
        task = parser.task(example.utterance, catalog, Guidance())
        likely = {table.name.lower() for table in LinkedQuestion(example.utterance, catalog).likely_tables}
        shown = [read_sql(each.program) for each in parser.examples.choose(task, options.shots)]
        template, *templates = (abstract_template(program_tree(query)) for query in (gold, *shown))
        tally["The likely tables include all that are needed"] += likely >= {
            table.name.lower() for table in gold.find_all(exp.Table)
        }
        tally["An example has the gold query's template"] += template in templates
        try:
            draft = task.draft(example.program)
        except DenotaError:
            continue
        item = score_sql(example.program, draft.text, catalog.database, RULES)
        tally["The gold query, as a reply, keeps its rows"] += item.score
        if options.show and draft.doubts:
            print(
                example.utterance, example.program, *(doubt.message for doubt in draft.doubts), sep="\n    "
            )
        tally["The gold query, as a reply, raises no doubt"] += not draft.doubts
    for name, count in tally.items():
        print(f"{name}: {count / len(questions):.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model", help="gguf:PATH or hf:NAME")
    parser.add_argument("--only", choices=SETTINGS, action="append", help="run this setting; may be repeated")
    parser.add_argument(
        "--train", action="store_true", help="ask of training databases, held out of the examples"
    )
    parser.add_argument("--shots", type=int, default=LOCAL_SHOTS, help="how many examples are shown")
    parser.add_argument("--every", type=int, default=10)
    parser.add_argument("--first", type=int, help="stop after this many questions")
    parser.add_argument("--show", action="store_true", help="print each query")
    parser.add_argument("--cache", type=Path, default=cache_folder() / "replies")
    options = parser.parse_args()
    questions, training = choose_questions(options)
    worlds = Worlds(SQL, SPIDER / "database")
    print(
        f"{len(questions)} questions from Spider's {'training' if options.train else 'dev'} split", flush=True
    )
    if options.model:
        measure_model(options, questions, training, worlds)
    else:
        measure_parts(options, questions, training, worlds)


if __name__ == "__main__":
    main()
