"""The SQL that a language model may write about one schema.

The productions put FROM last and have no aliases, which suits a network trained on them. A pretrained model
has its own habits and gets worse when it is turned from them, so this grammar takes SQLite's SELECT as
people write it. The mask settles syntax, functions and the names of tables. Any other name may be an alias
that is declared later, so those are left to the scope.

llguidance reads the longest lexeme and never goes back. So white space is no lexeme of its own: it belongs
to the keyword or sign beside it, which also bounds it.
"""

import re
from collections.abc import Iterable
from functools import partial

from denota.core.errors import SourceError
from denota.core.text_grammar import TextGrammar, quoted
from denota.languages.sql.text import read_sql
from denota.languages.sql.tokens.scope import SqlScope
from denota.languages.sql.tokens.words import (
    AGGREGATES,
    ARITHMETIC,
    COMPARISONS,
    FUNCTIONS,
    RESERVED,
    SET_OPERATIONS,
    WINDOW_FUNCTIONS,
    bare_query,
    spell,
)
from denota.worlds.schema import Schema

# `@` marks the rules that exist twice: after WITH, a table may also be one that the query has named.
_RULES = """
query@: select@ (SET_OPERATION select@)* ordering@? limit?
single@: select_one@ (SET_OPERATION select_one@)* ordering@? limit?
select@: SELECT DISTINCT? item@ (COMMA item@)* clauses@
select_one@: SELECT DISTINCT? expression@ (AS name)? clauses@
item@: expression@ (AS name)? | "*" | name "." "*"
clauses@: (FROM source@ joined@* (WHERE expression@)? (GROUP_BY expressions@)? (HAVING expression@)?)?
source@: (table@ | OPEN query@ CLOSE) (AS name | ALIAS)?
joined@: COMMA source@ | JOIN source@ (ON expression@ | USING name (COMMA name)* CLOSE)?
ordering@: ORDER_BY terms@
terms@: expression@ DIRECTION? NULLS? (COMMA expression@ DIRECTION? NULLS?)*
expressions@: expression@ more@*
expression@: test@ ((AND | OR) test@)*
test@: NOT? (sum@ predicate@? | EXISTS query@ CLOSE)
predicate@: COMPARISON sum@ | BETWEEN sum@ AND sum@ | LIKE sum@ (ESCAPE STRING)? | IS_NULL
    | IN (single@ | expressions@) CLOSE
sum@: "-"? operand@ (ARITHMETIC "-"? operand@ | MINUS operand@)*
operand@: name ("." name)? | (NUMBER | STRING | CONSTANT) | OPEN (expression@ | single@) CLOSE
    | aggregate@ CLOSE window@? | ranking@ CLOSE window@ | function@ CLOSE
    | CASE (FIRST_WHEN | expression@ WHEN) branch@ (WHEN branch@)* (ELSE expression@)? END
aggregate@: AGGREGATE CALL DISTINCT? expression@ | COUNT CALL "*" | GROUP_CONCAT CALL expression@ more@
ranking@: WINDOW_0 CALL | WINDOW_1 CALL expression@ | WINDOW_2 CALL expression@ more@
function@: FUNCTION_1 CALL expression@ | FUNCTION_2 CALL expression@ more@
    | FUNCTION_3 CALL expression@ more@{2} | FUNCTION_4 CALL expression@ more@{3,}
    | CAST CALL expression@ AS TYPE
more@: COMMA expression@
branch@: expression@ THEN expression@
window@: EVERYTHING | OVER (PARTITION_BY expressions@ ordering@? | FIRST_ORDER_BY terms@) FRAME? CLOSE
"""

_SHARED = r"""
start: OPENING? (query | WITH named (COMMA named)* WITH_SPACE query_w) ENDING?
named: name (CALL name (COMMA name)* CLOSE)? AS_OPEN query_w CLOSE
table: TABLE
table_w: TABLE | name
name: NAME | QUOTED_NAME
limit: LIMIT WHOLE (OFFSET WHOLE)?

S: /  ?| ?\n\n?[ \t]{0,24}/
WITH_SPACE: S
OPENING: /[ \n]|\n?```(sql|sqlite)?\n/
ENDING: S | S? (";" | "```")
ALIAS: " " NAME
QUOTED_NAME: /"([^"\x00-\x1f]|""){1,200}"/ | /`[^`\x00-\x1f]{1,200}`/
STRING: /'([^'\x00-\x1f]|'')*'/
WHOLE: /[0-9]{1,18}/
NUMBER: WHOLE /(\.[0-9]{1,18})?/
COMMA: /( )?,/ S?
OPEN: "(" S?
CALL: " "? "(" S?
CLOSE: S? ")"
MINUS: S? "-" S?
"""

# A word in capitals is a keyword, one in small letters is another lexeme, and `_` is white space.
_KEYWORDS = {
    "SELECT": "SELECT _",
    "DISTINCT": "DISTINCT _?",
    "WITH": "WITH _ (RECURSIVE _)?",
    "AS_OPEN": '_ AS _? "(" _?',
    "JOIN": "_ ((INNER | CROSS | (LEFT | RIGHT | FULL) (_ OUTER)?) _)? JOIN _",
    "USING": '_ USING _? "(" _?',
    "GROUP_BY": "_ GROUP _ BY _",
    "ORDER_BY": "_ ORDER _ BY _",
    "FIRST_ORDER_BY": "ORDER _ BY _",
    "PARTITION_BY": "PARTITION _ BY _",
    "DIRECTION": "_ (ASC | DESC)",
    "NULLS": "_ NULLS _ (FIRST | LAST)",
    "NOT": "NOT _?",
    "EXISTS": 'EXISTS _? "(" _?',
    "BETWEEN": "_ (NOT _)? BETWEEN _",
    "LIKE": "_ (NOT _)? LIKE _",
    "IN": '_ (NOT _)? IN _? "(" _?',
    "IS_NULL": "_ IS _ (NOT _)? NULL",
    "CONSTANT": "NULL | TRUE | FALSE | CURRENT_DATE | CURRENT_TIMESTAMP",
    "COUNT": "COUNT",
    "GROUP_CONCAT": "GROUP_CONCAT",
    "CAST": "CAST",
    "TYPE": "INT | INTEGER | REAL | FLOAT | DOUBLE | NUMERIC | DECIMAL | TEXT | VARCHAR",
    "CASE": "CASE _",
    "FIRST_WHEN": "WHEN _",
    "END": "_ END",
    "BOUND": "(UNBOUNDED | whole) _ (PRECEDING | FOLLOWING) | CURRENT _ ROW",
    "FRAME": "_ (ROWS | RANGE) _ (bound | BETWEEN _ bound _ AND _ bound)",
    "OVER": '_ OVER _? "(" _?',
    "EVERYTHING": '_ OVER _? "()"',
    "SET_OPERATION": f"_ ({' | '.join(SET_OPERATIONS)} | UNION _ ALL) _",
    "AGGREGATE": " | ".join(AGGREGATES),
    "COMPARISON": f"_? ({' | '.join(map(quoted, COMPARISONS))}) _?",
    "ARITHMETIC": f"_? ({' | '.join(quoted(sign) for sign in ARITHMETIC if sign != '-')}) _?",
} | {
    word: f"_ {word} _"
    for word in "AS FROM ON WHERE HAVING LIMIT OFFSET AND OR ESCAPE WHEN THEN ELSE".split()  # noqa: SIM905
}


def sql_grammar(schema: Schema) -> TextGrammar:
    """One query in SQLite's dialect, in which every name is in scope. A code fence or `;` is trimmed off."""
    if not schema.tables:
        raise SourceError("The source has no tables to write a query about.")
    keywords = _KEYWORDS | {
        f"{kind}_{size}": " | ".join(name for name, sizes in functions.items() if size in sizes)
        for kind, functions in (("FUNCTION", FUNCTIONS), ("WINDOW", WINDOW_FUNCTIONS))
        for size in set().union(*functions.values())
    }
    names = [name for table in schema.tables for name in (table.name, *(one.name for one in table.columns))]
    letters = "".join(
        sorted({letter for letter in "".join(names) if letter.isalpha() and not letter.isascii()})
    )
    tables = dict.fromkeys(
        quoted(one) for table in schema.tables for one in _spellings(table.name, table.namespace)
    )
    lines = [
        _SHARED,
        _RULES.replace("@", ""),
        _RULES.replace("@", "_w"),
        *(f"{name}: {_lexeme(pattern)}" for name, pattern in keywords.items()),
        f"NAME: /[A-Za-z_{letters}][A-Za-z0-9_{letters}]*/ & ~/(?i-u:{'|'.join(sorted(RESERVED))})/",
        f"TABLE: {' | '.join(tables)}",
    ]
    return TextGrammar("\n".join(lines), SqlScope(schema), bare_query, partial(read_sql, schema=schema))


def _lexeme(pattern: str) -> str:
    """Keywords match in any case of ASCII. In Unicode's, `ſelect` would be one."""
    return re.sub(
        r"\w+",
        lambda word: f"/(?i-u:{word[0]})/" if word[0].isupper() else word[0].upper().replace("_", "S"),
        pattern,
    )


def _spellings(table: str, namespace: str) -> Iterable[str]:
    """A few cases only, so that the rest of a name is forced once no other table starts like it."""
    cases = (table, table.lower(), table.upper(), table.capitalize()) if table.isascii() else (table,)
    yield from map(spell, cases)
    yield '"{}"'.format(table.replace('"', '""'))
    if "`" not in table:
        yield f"`{table}`"
    if namespace:
        yield f"{spell(namespace)}.{spell(table.removeprefix(namespace + '.'))}"
