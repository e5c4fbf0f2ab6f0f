"""What a language model may write: a context-free grammar of text, and a scope for what that cannot say.

A mask can only forbid the next token, and in SQL a name comes before the FROM that decides whether it was
right. So a scope looks back over what has been written, and answers a fault with a revision: the texts
from which the model may go on.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from denota.core.errors import DenotaError


class Revision(NamedTuple):
    """The output must start with one of `texts`, and the model chooses which. With none, it has failed."""

    reason: str
    texts: Sequence[str] = ()


TextScope = Callable[[str, bool], Revision | None]  # Given the text so far, and whether that is all of it.


@dataclass(frozen=True)
class TextGrammar:
    lark: str  # In llguidance's variant of Lark.
    scope: TextScope | None = None
    trim: Callable[[str], str] = str  # From all that was written to the program in it.
    read: Callable[[str], Any] | None = None  # For a text in another dialect than its language reads.


def regex_grammar(pattern: str) -> TextGrammar:
    r"""The texts that match as a whole. `\d` means the ASCII digits."""
    from llguidance import regex_to_lark

    return TextGrammar(f"start: /{regex_to_lark(pattern)}/" if pattern else 'start: ""')


def written_grammar(text: str) -> TextGrammar:
    """A grammar in Lark, or in llama.cpp's GBNF."""
    from llguidance.gbnf_to_lark import any_to_lark

    try:
        return TextGrammar(any_to_lark(text))
    except Exception as error:  # The converter raises no narrower kind.
        raise DenotaError(f"The grammar is neither Lark nor GBNF: {error}") from error


def json_grammar(schema: object) -> TextGrammar:
    """JSON that fits a JSON Schema, on one line, with at most one space after each comma and colon."""
    if not isinstance(schema, dict):
        raise DenotaError('A JSON Schema must be an object, such as {"type": "array"}.')
    spacing = {"whitespace_flexible": False, "item_separator": ", ?", "key_separator": ": ?"}
    return TextGrammar(f"start: %json {json.dumps(schema | {'x-guidance': spacing})}")


def quoted(text: str) -> str:
    """`text` as a string of Lark."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f")
