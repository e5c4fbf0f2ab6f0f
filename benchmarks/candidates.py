"""Does decoding slow down as the world grows? One parser, in worlds of a thousand and a million names.

    python benchmarks/candidates.py MODEL [--sizes 1000 1000000] [--sentences 200]

MODEL is a parser for examples/home, as docs/own-language.md trains it. The worlds gain appliances with
invented names of two or three words. The same sentences, about names that every world holds, are parsed in
each, by turns. Times are of the processor, from the sentence to its best program, with linking and search.
"""

import argparse
import gc
import time
from itertools import islice, product
from pathlib import Path
from random import Random
from statistics import mean

from denota import load_parser
from denota.core.errors import RefusalError
from denota.worlds.fact_files import read_fact_file
from denota.worlds.facts import Facts

HOME = Path(__file__).parent.parent / "examples" / "home" / "home.tsv"
FORMS = {
    "turn on the {}": "turn_on(['{}'])",
    "is the {} still running?": "is_on('{}')",
    "switch off the {} at 9 pm": "turn_off(['{}'], at='21:00')",
}


def invented_names(count: int, random: Random) -> list[str]:
    syllables = [a + b for a, b in product("bdfgklmnprtvz", "aiou")]
    words = ["".join(random.choices(syllables, k=3)) for _ in range(50_000)]
    names: dict[str, None] = {}
    while len(names) < count:
        names[" ".join(random.choices(words, k=random.choice((2, 3))))] = None
    return list(names)


def open_world(parser, names: list[str]):
    """The time includes the first sentence, which builds the trie."""
    started = time.process_time()
    facts = read_fact_file(HOME)
    added = Facts.of({"appliance": [(name,) for name in (*facts.members("appliance"), *names)]})
    world = parser.open_world(Facts({**facts.relations, **added.relations}))
    list(parser.parses("turn on the kettle", world))
    return world, time.process_time() - started


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("model")
    options.add_argument("--sizes", type=int, nargs="+", default=[1_000, 1_000_000])
    options.add_argument("--sentences", type=int, default=200)
    given = options.parse_args()
    parser, random = load_parser(given.model), Random(0)
    names = invented_names(max(given.sizes), random)
    asked = list(islice(product(names[: min(given.sizes)], FORMS), given.sentences))
    opened = {size: open_world(parser, names[:size]) for size in given.sizes}
    gc.collect()
    seconds, right = ({size: [] for size in opened} for _ in range(2))
    for name, form in asked:
        for size in random.sample(list(opened), len(opened)):
            started = time.process_time()
            try:
                best = parser.language.write(next(parser.parses(form.format(name), opened[size][0])).program)
            except RefusalError:
                best = None
            seconds[size].append(time.process_time() - started)
            right[size].append(best == FORMS[form].format(name))
    print(f"{'names':>10}  {'to open':>8}  {'a sentence':>10}  {'ratio':>5}  {'right':>6}")
    for size, (_, opening) in opened.items():
        each, ratio = mean(seconds[size]), mean(seconds[size]) / mean(seconds[min(opened)])
        share = mean(right[size])
        print(f"{size:>10,}  {opening:>6.1f} s  {1000 * each:>7.1f} ms  {ratio:>5.2f}  {share:>6.1%}")


if __name__ == "__main__":
    main()
