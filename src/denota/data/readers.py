"""Files of examples: our JSON Lines, and the forms in which benchmarks come."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from denota.core.errors import SourceError
from denota.core.example import Example
from denota.core.files import read_text
from denota.data import programs, spf
from denota.data.text2sql import is_query_record, sentence_records

# Our key first, then those of Spider, Spider-Syn and BIRD.
_KEYS = {
    "utterance": ("utterance", "question", "SpiderSynQuestion"),
    "program": ("program", "query", "SQL"),
    "answer": ("answer",),
    "world": ("world", "db_id"),
}


def read_examples(path: str | Path) -> list[Example]:
    """The examples in a file of JSON Lines, a JSON list or tab-separated pairs, or in one of SPF's."""
    examples: list[Example] = []
    records = spf.spf_records if Path(path).suffix.lower() in spf.SUFFIXES else _records
    records = programs.tabbed_records if programs.is_tabbed(Path(path)) else records
    for place, record in records(Path(path)):
        place = f"{path}, {place}"
        ours = sentence_records(record, place) if is_query_record(record) else [record]
        examples += (_example(one, place) for one in ours)
    if not examples:
        raise SourceError(f"{path} holds no examples.")
    return examples


def write_examples(examples: Iterable[Example], path: Path) -> None:
    path.write_text("".join(f"{_as_line(example)}\n" for example in examples), "utf-8")


def _as_line(example: Example) -> str:
    known = {name: value for name in _KEYS if (value := getattr(example, name)) is not None}
    return json.dumps(known | dict(example.fields), ensure_ascii=False)


def read_records(path: Path) -> list[Any]:
    """The objects in a file of JSON Lines or a JSON list, for benchmarks with a form of their own."""
    return [record for _, record in _records(path)]


def _records(path: Path) -> Iterator[tuple[str, Any]]:
    text = read_text(path)
    if text.lstrip().startswith("["):
        yield from ((f"item {number}", record) for number, record in enumerate(_decode(text, path, 1), 1))
    else:
        lines = enumerate(text.split("\n"), 1)
        yield from ((f"line {number}", _decode(line, path, number)) for number, line in lines if line.strip())


def _decode(text: str, path: Path, first_line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise SourceError(f"{path}, line {first_line + error.lineno - 1}: not JSON ({error.msg}).") from error
    except RecursionError:
        raise SourceError(f"{path}, line {first_line}: the JSON is nested too deeply.") from None


def _example(record: Any, place: str) -> Example:
    if not isinstance(record, dict):
        raise SourceError(f'{place}: expected an object such as {{"utterance": ..., "program": ...}}.')
    fields = dict(record)
    found = {
        name: next((fields.pop(key) for key in keys if key in fields), None) for name, keys in _KEYS.items()
    }
    if not isinstance(found["utterance"], str) or not found["utterance"].strip():
        raise SourceError(f'{place}: "utterance" is missing or empty.')
    if found["program"] is None and found["answer"] is None and fields.get("answerable") is not False:
        raise SourceError(f'{place}: there is no "program" and no "answer".')
    if isinstance(found["program"], list):
        found["program"] = programs.kopl_text(found["program"], place)
    for name in ("program", "world"):
        if not isinstance(found[name], str | None):
            raise SourceError(f'{place}: "{name}" must be text.')
    return Example(**found, fields=fields)  # type: ignore[arg-type]
