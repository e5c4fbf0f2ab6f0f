"""The query in a reply that may also hold reasoning, prose and other code.

Cutting at the first semicolon would break `';'`, and would pass `SELECT 1; DROP TABLE t` as harmless. Taking
the longest start that parses would drop a condition with a slip in it. So statements are found by their
tokens, and text is only cut where prose begins.
"""

import re
from collections.abc import Iterator

from sqlglot import exp

from denota.core.errors import ProgramError
from denota.languages.sql.text import read_sql
from denota.parsers.prompted.task import ChangeError, code_blocks

_QUERY = r"(?:\(\s*)*(?:SELECT\b|WITH\s+(?:RECURSIVE\s+)?\S+?\s*(?:\([^()]*\)\s*)?AS\b)"
_CHANGE = (
    r"(?:DELETE\s+FROM|(?:INSERT|REPLACE|MERGE)\s+(?:OR\s+\w+\s+)?INTO|UPDATE\s+\S+\s+(?:(?:AS\s+)?\w+\s+)?SET"
    r"|(?:DROP|ALTER)\s+(?:TABLE|VIEW|INDEX|SCHEMA|DATABASE)|TRUNCATE\s+TABLE)\b"
)
_OPENS = r"(?:^|[:;`])[ \t]{0,80}"  # Where a statement can start.
_STARTS_A_QUERY = re.compile(rf"(?im:{_OPENS}(?={_QUERY}))|\s(?=SELECT\s)")
_STARTS_A_CHANGE = re.compile(rf"(?:{_OPENS}|[()]\s?){_CHANGE}", re.IGNORECASE | re.MULTILINE)
# An apostrophe inside a word is prose, and opens no string.
_QUOTED = re.compile(r"""(?<!\w)'(?:[^']|'')*'|"[^"\n]*"|--[^\n]*|/\*.*?\*/""", re.DOTALL)
_CLAUSES = (
    "select|from|where|and|or|not|group|order|having|limit|join|left|right|inner|on|union|intersect|except"
)
_ENDS = re.compile(rf";|`(?=[\s.,]|$)|\n(?=(?!(?i:{_CLAUSES})\b)[*#]{{0,3}} ?[A-Z][a-z]+(?:[:,']| [a-z]))")
_MOST_TRIES = 20


def find_query(reply: str, dialect: str) -> exp.Query:
    """Of several queries the last, which is where a model corrects itself.

    >>> find_query("Sure! Here it is: SELECT a FROM t WHERE b = 'x;y'; It finds a.", "sqlite").sql()
    "SELECT a FROM t WHERE b = 'x;y'"
    """
    blocks = code_blocks(reply)
    if any(_STARTS_A_CHANGE.search(_blanked(text)) for text in blocks or [reply]):
        raise ChangeError("The model wrote a change to the data. Denota only reads. Nothing was changed.")
    for block in reversed(blocks):
        if re.match(rf"(?i)\s*(?:sql\s+)?{_QUERY}", _blanked(block)):
            return read_sql(re.sub(r"(?i)^sql\s", "", block), dialect=dialect)
    problems = []
    for text, _ in zip(_stretches(reply), range(_MOST_TRIES), strict=False):
        try:
            return read_sql(text, dialect=dialect)
        except ProgramError as error:
            problems.append(error)
    raise problems[0] if problems else ProgramError("The reply holds no SELECT query.")


def _stretches(reply: str) -> Iterator[str]:
    """What may be the query, longest first. It never starts inside another, where it would be a subquery."""
    blanked = _blanked(reply)
    starts = [found.end() for found in _STARTS_A_QUERY.finditer(blanked)]
    # "Select the rows that..." is prose.
    start = next((at for at in starts if not re.match(r"Select (?:the|all|a)\b", blanked[at:])), None)
    if start is None:
        return
    ends = []
    for found in _ENDS.finditer(blanked, start):
        ends.append(found.start())
        if found[0] == ";":
            if re.match(rf"\s*(?:(?i:{_QUERY})|[A-Z]{{4,}}\s)", blanked[found.end() :]):
                raise ProgramError("Expected one query, but found several statements.")
            break
    else:
        ends.append(len(reply))
    is_inline = reply[start - 1 : start] == "`"
    yield from (reply[start:end] for end in reversed(ends) if is_inline or reply[end : end + 1] != "`")


def _blanked(text: str) -> str:
    """With spaces for strings, quoted names and comments, so that all else keeps its place."""
    return _QUOTED.sub(lambda found: ("_" if found[0][0] == '"' else " ") * len(found[0]), text)
