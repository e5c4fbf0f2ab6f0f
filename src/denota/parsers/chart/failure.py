"""Why a sentence has no parse: an unknown word, or else the largest pieces and what keeps them apart."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from denota.core.errors import DenotaError, did_you_mean
from denota.parsers.chart.forest import Node

_SHOWN = 3  # Categories for one piece.
_UNKNOWN_SHOWN = 10


class NoParseError(DenotaError):
    """The grammar does not derive the sentence. The message says why."""


@dataclass(frozen=True)
class Clash:
    """A rule that would have covered the words from `start` to `end`, but for a feature."""

    start: int
    end: int
    problem: str


@dataclass
class Attempt:
    """What a grammar makes of a sentence when it builds all it can, whether or not that leads to a parse."""

    goal: str
    constituents: list[Node]
    clashes: list[Clash]
    hints: list[str] = field(default_factory=list)


def quote(words: Sequence[str], start: int, end: int) -> str:
    return f"'{' '.join(words[start:end])}'"


def explain_unknown(unknown: Iterable[str], known: Collection[str]) -> str:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    lines, known = [], sorted(known)
    for word in list(dict.fromkeys(unknown))[:_UNKNOWN_SHOWN]:
        # A slip of the fingers is an edit or two, and exchanging two letters counts as one.
        edits = 1 if len(word) < 5 else 2
        near = process.extract(
            word, known, scorer=OSA.distance, processor=str.casefold, score_cutoff=edits, limit=3
        )
        hint = (
            f" Did you mean {' or '.join(repr(each[0]) for each in near)}?"
            if near
            else did_you_mean(word, known)
        )
        lines.append(f"The grammar has no word {word[:60]!r}.{hint}")
    return "\n".join(lines)


def explain(words: Sequence[str], attempt: Attempt) -> str:
    categories: dict[tuple[int, int], list[str]] = defaultdict(list)
    for node in attempt.constituents:
        categories[node.start, node.end].append(str(node.category))
    pieces = _fewest_pieces(len(words), categories)
    lines = [f"The sentence does not parse as {attempt.goal}. The largest pieces are:"]
    for piece in pieces:
        names = list(dict.fromkeys(reversed(categories[piece])))  # The last built is the most complete.
        listed = ", ".join(names[:_SHOWN]) + (", ..." if len(names) > _SHOWN else "")
        lines.append(f"  {quote(words, *piece)}: {listed or 'no phrase by itself'}")

    # A clash inside a piece did no harm: the piece was built all the same.
    harmful = [
        clash
        for clash in attempt.clashes
        if (clash.start, clash.end) in pieces
        or not any(start <= clash.start and clash.end <= end for start, end in pieces)
    ]
    if harmful:
        lines.append(max(harmful, key=lambda clash: clash.end - clash.start).problem)
    elif len(pieces) == 1:
        lines.append(f"No rule makes {attempt.goal} of it.")
    else:
        lines.append("No rule joins " + ("them." if len(pieces) == 2 else "any two neighbours."))
    return "\n".join(lines + attempt.hints)


def _fewest_pieces(length: int, spans: Collection[tuple[int, int]]) -> list[tuple[int, int]]:
    """The shortest row of spans that covers the sentence. A bare word fills a gap."""
    cuts = [[0]]
    for end in range(1, length + 1):
        starts = [start for start in range(end) if start == end - 1 or (start, end) in spans]
        cuts.append([*min((cuts[start] for start in reversed(starts)), key=len), end])
    return list(pairwise(cuts[-1]))
