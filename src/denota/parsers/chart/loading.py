"""Grammars from files and strings. The text tells which kind it is."""

import re
from pathlib import Path

from denota.core.files import read_text
from denota.parsers.chart.ccg.reading import read_lexicon
from denota.parsers.chart.chart import ChartGrammar
from denota.parsers.chart.phrase.reading import read_rules
from denota.parsers.chart.scanner import Scanner

_LEXICON_LINE = re.compile(r"""^[^\S\n]*(?::-|[^#'"<\[{\n]*(?:=>|::))""", re.MULTILINE)
_RULE_LINE = re.compile(r"""^(?>[^#{\n]*?->)[^\n'"#]*['"]""", re.MULTILINE)


def load_grammar(path: str | Path, start: str | None = None) -> ChartGrammar:
    """The grammar in a file: NLTK's .cfg, .pcfg or .fcfg, or a CCG lexicon.

    `start` replaces the category that a whole sentence must have.
    """
    return read_grammar(read_text(Path(path).expanduser()), start, str(path))


def read_grammar(text: str, start: str | None = None, file: str | None = None) -> ChartGrammar:
    """The grammar that `text` spells. `file` names it in messages."""
    lexicon, rule = _LEXICON_LINE.search(text), _RULE_LINE.search(text)
    read = read_lexicon if lexicon and (":-" in lexicon[0] or not rule) else read_rules
    return read(Scanner(text, file), Scanner(start, None) if start else None)
