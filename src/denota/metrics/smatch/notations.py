"""The notations that can be scored as graphs."""

import re
import unicodedata
from enum import StrEnum
from pathlib import Path

from denota.core.errors import DenotaError
from denota.core.example import Example
from denota.core.files import read_text
from denota.languages.graphs.amr import read_amr
from denota.languages.graphs.corpora import split_penman, split_sbn
from denota.languages.graphs.sbn import read_sbn
from denota.metrics.pairing import pair_items, split_lines
from denota.metrics.smatch.triples import Triples

_AMR_NODE = re.compile(r"\(\s*\w+\s*/")
_SBN_CONCEPT = re.compile(r"\w\.[nvar]\.\d\d\b")
_COMMENT = re.compile(r"^#.*", re.MULTILINE)


class Notation(StrEnum):
    AMR = "amr"
    SBN = "sbn"
    LOGIC = "logic"

    @classmethod
    def _missing_(cls, value: object) -> None:
        raise DenotaError(f"{value!r} cannot be scored as a graph. Choose from {', '.join(cls)}.")


def recognize(text: str) -> Notation:
    """The notation of a graph or of a file of them: only AMR has `(x /`, and only SBN has `.n.01`."""
    text = _COMMENT.sub("", text)
    if _AMR_NODE.search(text):
        return Notation.AMR
    return Notation.SBN if _SBN_CONCEPT.search(text) else Notation.LOGIC


def split_items(text: str, notation: Notation) -> list[Example]:
    return {Notation.AMR: split_penman, Notation.SBN: split_sbn, Notation.LOGIC: split_lines}[notation](text)


def read_pairs(
    gold_file: str | Path, predicted_file: str | Path, notation: str | None = None
) -> tuple[Notation, list[tuple[Example, str]]]:
    """The notation, which defaults to that of the gold file, and each gold item with its prediction."""
    texts = read_text(gold_file), read_text(predicted_file)
    notation = recognize(texts[0]) if notation is None else Notation(notation)
    gold, predicted = (split_items(text, notation) for text in texts)
    pairs = pair_items(gold, predicted, gold_file, predicted_file)
    return notation, [(wanted, given.program or "") for wanted, given in pairs]


def read_triples(text: str, notation: Notation) -> Triples:
    if notation is not Notation.LOGIC:
        text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
        return Triples.of(read_amr(text) if notation is Notation.AMR else read_sbn(text))
    from denota.languages.graphs.formulas import formula_graph
    from denota.languages.logic.notation import read

    return Triples.of(formula_graph(read(text)), verbatim=True)
