"""Files of many graphs, cut into items without reading any of them.

A parser's output is often broken, and a reader that counted brackets would let one unclosed graph swallow
the rest of the file. So items are told apart by layout alone, and a broken one stays one item.
"""

import re
from itertools import groupby, pairwise

from denota.core.example import Example
from denota.languages.graphs.sbn import CONCEPT

_METADATA = re.compile(r"(?<=[#\s])::(\S+)")
_OPEN_ENDED = re.compile(r"(?:[(/]|\s:[^\s()\"]+)$")
_CONTINUES = (":", ")", "/")
_DOCUMENT = re.compile(r"p\d+/d\d+")


def split_penman(text: str) -> list[Example]:
    """Graphs with blank lines or comments between them, or one a line. `# ::key value` gives a field."""
    written_lines = text.removesuffix("\n").split("\n")
    lines = [line.strip() for line in written_lines]
    if _has_one_a_line(written_lines):
        return [Example("", line) for line in lines if not line.startswith("#")]
    items: list[tuple[dict[str, str], list[str]]] = [({}, [])]
    after_gap = True
    for line, written in zip(lines, written_lines, strict=True):
        fields, body = items[-1]
        if _is_graph_line(line):
            if body and _starts_graph(line, body[-1].rstrip(), after_gap):
                items.append(({}, []))
            items[-1][1].append(written)
        elif found := _read_metadata(line):
            # A second sentence with no graph in between means that the parser gave none for the first.
            if body or fields.keys() & found.keys() & {"id", "snt"}:
                items.append(({}, []))
            items[-1][0].update(found)
        after_gap = not _is_graph_line(line)
    return [
        Example(fields.get("snt", ""), "\n".join(body), fields=fields)
        for fields, body in items
        if body or fields.keys() & {"id", "snt"}
    ]


def _has_one_a_line(written_lines: list[str]) -> bool:
    """Whether graphs mostly follow each other with no gap. If so, an empty line is a missing graph."""
    lines = [line.strip() for line in written_lines]
    if any(line.startswith(_CONTINUES) or _read_metadata(line) for line in lines):
        return False
    for previous, line in pairwise(written_lines):
        if line[:1].isspace() and line.strip() and _OPEN_ENDED.search(previous.rstrip()[-200:]):
            return False
    runs = [len(list(run)) for is_graph, run in groupby(lines, _is_graph_line) if is_graph]
    return sum(runs) - len(runs) >= max(len(runs) - 1, 1)


def _is_graph_line(line: str) -> bool:
    return bool(line) and not line.startswith("#")


def _starts_graph(line: str, previous: str, after_gap: bool) -> bool:
    if after_gap:
        return not line.startswith(_CONTINUES)
    return line.startswith("(") and not _OPEN_ENDED.search(previous[-200:])


def _read_metadata(comment: str) -> dict[str, str]:
    parts = _METADATA.split(comment)[1:] if comment.startswith("#") else []
    return {key: value.strip() for key, value in zip(parts[::2], parts[1::2], strict=True)}


def split_sbn(text: str) -> list[Example]:
    """Structures one a line, perhaps after a sentence and a tab, or in either layout of the Meaning Bank.

    Its splits have blocks of a document's id, its text and its structure. Its documents have a concept on
    each line, with `%` comments.
    """
    lines = text.removesuffix("\n").split("\n")
    blocks = [list(run) for filled, run in groupby(lines, lambda line: bool(line.strip())) if filled]
    if blocks and _DOCUMENT.fullmatch(blocks[0][0].strip()):
        return [_read_document(block) for block in blocks]
    if all(len(CONCEPT.findall(line.partition("%")[0])) <= 1 for line in lines) and any(
        len(block) > 1 and ("%" in block[-1] or re.search(r"\s[+-]\d", " ".join(block))) for block in blocks
    ):
        return [Example("", "\n".join(block)) for block in blocks if CONCEPT.search(" ".join(block))]
    return [_read_line(line) for line in lines if not line.lstrip().startswith("%")]


def _read_document(block: list[str]) -> Example:
    identifier, sentence, *structure = [line.strip() for line in block] + [""] * (2 - len(block))
    return Example(sentence, "\n".join(structure), fields={"id": identifier})


def _read_line(line: str) -> Example:
    sentence, tab, structure = line.strip().partition("\t")
    has_sentence = tab and not CONCEPT.search(sentence) and CONCEPT.search(structure)
    return Example(sentence, structure) if has_sentence else Example("", line.strip())
