"""The words of a sentence, and the names that a world gives some of them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from denota.core.errors import LimitError, NotationError
from denota.core.term import Const, Term, Var
from denota.languages.logic import operators as op
from denota.languages.logic.notation import read
from denota.parsers.chart.vocabulary import plain
from denota.worlds.facts import Entity, Facts

MAX_WORDS = 40
MAX_NAME_WORDS = 6
NUMBER, NAME = "number", "name"  # The sorts of a numeral, and of a name of which no more is known.

_SIGNS = "+*/<>=$€£&@"  # Each is a word by itself. Other marks are dropped.
_LETTER = rf"""[^-\s\0-\x1f.,;:?!"'`()\[\]{{}}#%\\|^~“”‘«»–—…¿¡。，？！{_SIGNS}]"""
_WORD = re.compile(rf"{op.NUMBER.pattern}(?!-?{_LETTER})|{_LETTER}+(?:-{_LETTER}+)*|[{_SIGNS}]")
_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(?:,\d{3})+(?!,?\d)")


def split_words(sentence: str) -> tuple[str, ...]:
    """In lower case and without punctuation."""
    text = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), plain(sentence).lower())
    if len(words := _WORD.findall(text)) > MAX_WORDS:
        raise LimitError(f"The sentence has more than {MAX_WORDS} words.")
    return tuple(words)


def spans(words: Sequence[str]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each run of words that is short enough for a name, with its position."""
    for start in range(len(words)):
        for end in range(start + 1, min(start + MAX_NAME_WORDS, len(words)) + 1):
            yield start, tuple(words[start:end])


def constant(text: str) -> Const:
    """`text` as a name in logic: as it is if the notation reads it so, and otherwise in quotes."""
    try:
        if read(text) == Const(text) and Const(text) not in op.LOGICAL:
            return Const(text)
    except NotationError:
        pass
    return Const(quoted(text))


def quoted(text: str) -> str:
    return f"'{text}'" if '"' in text else f'"{text}"'


def names_in(world: Facts, phrase: Sequence[str]) -> list[Const]:
    """The world's things that `phrase` names. Rows of one name are told apart by their tables."""
    found = world.named(joined := "_".join(phrase))
    if len(found) > 1 and len(tables := {v.table for v in found if isinstance(v, Entity)}) > 1:
        return [constant(f"{table}:{joined}") for table in sorted(tables)]
    if not found or joined in world.names:
        return [constant(joined)] if found else []
    own = constant(str(found[0]))
    return [own if op.literal(own) is None else constant(joined)]


def tag_of(name: str) -> str | None:
    """The `s` of `texas:s`."""
    return name.rpartition(":")[2] if re.fullmatch(r"[^\"']+:\w+", name) else None


@lru_cache(maxsize=10_000)
def sort_of(name: Term, world: Facts | None) -> str:
    """What kind of thing a name stands for: as the world has it, or else its tag, as in `texas:s`."""
    assert isinstance(name, Const | Var)
    if op.NUMBER.fullmatch(name.name):
        return NUMBER
    if world is None or not (found := world.named(name.name.strip("\"'"))):
        return tag_of(name.name) or NAME
    if isinstance(found[0], Entity):
        return found[0].table
    properties = ((label, facts) for (label, places), facts in world.relations.items() if places == 1)
    return next((label for label, facts in properties if facts.matching((0,), (found[0],))), NAME)
