"""The first of two locks on a database: only a single query gets as far as the engine.

Searching the text for DROP would refuse a filter on 'drop off', and parsing it would refuse valid SQL
that the parser does not know. So the guard reads tokens, where a string is never a keyword. What it
passes on is rebuilt from those tokens, so the engine cannot find code in what was taken for a comment.

The second lock is the engine's own, and each engine's module sets it.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from sqlglot import Dialect
from sqlglot.errors import TokenError
from sqlglot.tokenizer_core import Token, TokenType

from denota.core.errors import LimitError, ProgramError

Test = Callable[[str], bool]

MAX_QUERY_LENGTH = 1_000_000

_OPENING_WORDS = {"SELECT", "WITH", "VALUES", "FROM", "TABLE", "PIVOT", "UNPIVOT"}

# What can write or lock from inside a statement that opens as a query. INSERT, REPLACE and MERGE need INTO.
_WRITING_WORDS = {"INTO", "UPDATE", "DELETE", "OUTFILE", "DUMPFILE", ":="}
_LOCKING_PAIRS = {("FOR", "SHARE"), ("KEY", "SHARE"), ("LOCK", "IN")}

# Functions that reach files, the network, locks or settings, or that run SQL given as a string.
_UNSAFE_FUNCTIONS = {
    "sqlite": "load_extension|readfile|writefile|edit|fts3_tokenizer",
    "duckdb": r"read_\w+|\w+_scan|parquet_\w+|sniff_csv|glob|getenv|query|json_execute_serialized_sql"
    r"|nextval|setseed|(force_)?checkpoint|(enable|disable)_\w+|truncate_duckdb_logs|write_log|sleep_ms",
    "postgres": r"pg_(read|ls|stat_file|file|sleep|advisory|try_advisory|terminate|cancel|notify)\w*"
    r"|lo_\w+|dblink\w*|set_config|nextval|setval|query_to_xml\w*|crosstab\d?|connectby|xpath_table",
    "mysql": r"load_file|sleep|benchmark|get_lock|release_\w*locks?|sys_(exec|eval)|nextval|setval"
    r"|last_insert_id|(master|source)_\w+_wait",
}


def single_query(text: str, dialect: str, is_unsafe: Test = lambda name: False) -> str:
    """`text` without comments or a final semicolon, if it is one query that only reads.

    `is_unsafe` picks out more functions to refuse, given a name in lower case.
    """
    text = text.removeprefix("\ufeff")  # Text from a file saved on Windows.
    tokens = _read_tokens(text, dialect)
    spellings = [text[token.start : token.end + 1] for token in tokens]  # Strings keep their quotes.
    words = [spelling.upper() for spelling in spellings]
    _check_statement(words)
    _check_functions(tokens, words, dialect, is_unsafe)
    if dialect == "postgres" and re.search(r'(?i)\bU&"', text):
        raise ProgramError('A name written as U&"..." is not allowed. Write it in plain letters.')
    gaps = (text[left.end + 1 : right.start] for left, right in pairwise(tokens))
    blanks = ["", *(" " if gap.strip(" \t\r\n") else gap for gap in gaps)]
    return "".join(blank + spelling for blank, spelling in zip(blanks, spellings, strict=True))


def _read_tokens(text: str, dialect: str) -> list[Token]:
    if len(text) > MAX_QUERY_LENGTH:
        raise LimitError(f"A query may have at most {MAX_QUERY_LENGTH:,} characters.")
    if re.search("[\0\ud800-\udfff]", text):
        raise ProgramError("The query holds a null character or bytes that are not valid text.")
    try:
        tokens = _dialect(dialect).tokenize(text)
    except TokenError as error:
        raise ProgramError("The query has a quote or a comment that is never closed.") from error
    while tokens and tokens[-1].token_type is TokenType.SEMICOLON:
        tokens.pop()
    # A hint is a comment that can lift the time limit.
    return [token for token in tokens if token.token_type is not TokenType.HINT]


@lru_cache
def _dialect(name: str) -> Dialect:
    return Dialect.get_or_raise(name)


def _check_statement(words: Sequence[str]) -> None:
    first = next((word for word in words if word != "("), None)
    if first is None:
        raise ProgramError("The query is empty.")
    if first not in _OPENING_WORDS:
        raise ProgramError(f"Only a query (SELECT) is allowed, and this starts with {first[:40]!r}.")
    if ";" in words:
        raise ProgramError("Only one statement is allowed, and this has several.")
    for before, word in pairwise(words):
        if word in _WRITING_WORDS:
            raise ProgramError(f"{word} is not allowed: a query may only read. If it is a name, quote it.")
        if (before, word) in _LOCKING_PAIRS:
            raise ProgramError("Locking rows is not allowed: a query may only read.")


def _check_functions(tokens: Sequence[Token], words: Sequence[str], dialect: str, is_unsafe: Test) -> None:
    for token, before, after in zip(tokens, ["", *words], [*words[1:], ""], strict=False):
        name = token.text.lower()
        if after == "(":
            unsafe = bool(re.fullmatch(_UNSAFE_FUNCTIONS[dialect], name)) or is_unsafe(name)
        else:  # PostgreSQL also reads `x.f` as `f(x)`.
            unsafe = dialect == "postgres" and before == "." and is_unsafe(name)
        if unsafe:
            raise ProgramError(f"The function {name} is not allowed: it can do more than read tables.")
