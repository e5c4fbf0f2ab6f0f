"""Rewrites SQUALL and WikiSQL as examples in our form, with one SQLite file for each table."""

import argparse
import sys
from pathlib import Path

from denota.core.errors import DenotaError
from denota.data.readers import write_examples
from denota.data.tables.squall import convert_squall
from denota.data.tables.wikisql import convert_wikisql

EVALUATION_FOLD = 0


def convert(data: Path, out: Path) -> None:
    wikisql = data / "wikisql"
    sets = {
        "squall": convert_squall(data / "squall", without_folds={EVALUATION_FOLD}),
        "wikisql": convert_wikisql(wikisql / "dev_subset.jsonl.gz", wikisql / "dev_subset.tables.jsonl.gz"),
    }
    out.mkdir(parents=True, exist_ok=True)
    for name, converted in sets.items():
        tables = [(sheet, examples) for sheet, examples in converted if examples]
        for sheet, _ in tables:
            sheet.save(out)
        kept = [example for _, examples in tables for example in examples]
        write_examples(kept, out / f"{name}.jsonl")
        print(f"{name}: {len(kept):,} examples on {len(tables):,} tables")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds squall and wikisql")
    parser.add_argument("--out", type=Path, required=True, help="the folder to write to")
    try:
        convert(**vars(parser.parse_args()))
    except DenotaError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
