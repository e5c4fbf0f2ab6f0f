"""Grammars from files and strings. The text tells which kind it is."""

import re
from pathlib import Path

from denota.core.files import read_text
from denota.parsers.chart.ccg.reading import read_lexicon
from denota.parsers.chart.chart import ChartGrammar
from denota.parsers.chart.phrase.reading import read_rules
from denota.parsers.chart.scanner import Scanner

_LEXICON_LINE = re.compile(r"""^[^\S\n]*(?::-|[^#'"<\[{\n]*(?:=>|::))""", re.MULTILINE)
_RULE_LINE = re.compile(r"""^[^#{\n]*->[^\n'"#]*['"]""", re.MULTILINE)


def load_grammar(path: str | Path) -> ChartGrammar:
    """The grammar in a file: NLTK's .cfg, .pcfg or .fcfg, or a CCG lexicon."""
    return read_grammar(read_text(path), str(path))


def read_grammar(text: str, file: str | None = None) -> ChartGrammar:
    """The grammar that `text` spells. `file` names it in messages."""
    scanner = Scanner(text, file)
    lexicon, rule = _LEXICON_LINE.search(text), _RULE_LINE.search(text)
    is_lexicon = lexicon and (":-" in lexicon[0] or not rule)
    return read_lexicon(scanner) if is_lexicon else read_rules(scanner)
