"""The productions of SQL, in the order in which a question suggests them.

FROM comes last, when the tables are known from the columns that were picked, and there are no aliases:
`other` marks a column of a table's second copy. Templates are in SQLite's dialect.
"""

from denota.core.grammar import WORD, Production

SELECTS = ("select", "select_distinct")
SET_OPERATIONS = ("union", "intersect", "except")
AGGREGATES = ("count_rows", "count", "count_distinct", "sum", "average", "minimum", "maximum")
ARITHMETIC = ("add", "subtract", "multiply", "divide")
PATTERNS = {"contains": "%{}%", "lacks": "%{}%", "starts_with": "{}%", "ends_with": "%{}"}
CONSTANTS = {"zero": 0, "one": 1, "two": 2}

COLUMN_TYPES = ("column", "expression", "value")
TABLE_TYPES = ("table",)


def _rule(name: str, types: str, children: str = "", template: str = "") -> Production:
    return Production(name, tuple(types.split()), tuple(children.split()), template)


_SPAN = f"{WORD} {WORD}"

PRODUCTIONS = (
    _rule("select", "query", "expression items clauses source", "SELECT"),
    _rule("select_distinct", "query", "expression items clauses source", "SELECT DISTINCT"),
    _rule("union", "query", "query query", "{0} UNION {1}"),
    _rule("intersect", "query", "query query", "{0} INTERSECT {1}"),
    _rule("except", "query", "query query", "{0} EXCEPT {1}"),
    _rule("count_results", "query", "query", "SELECT COUNT(*) FROM ({0}) AS results"),
    # What is selected.
    _rule("item", "items", "expression items", "{0}"),
    _rule("end_items", "items"),
    _rule("all_columns", "expression", "table", "*"),
    _rule("other", "expression value", "column", "{0}"),
    _rule("count_rows", "expression", "table", "COUNT(*)"),
    _rule("count", "expression", "expression", "COUNT({0})"),
    _rule("count_distinct", "expression", "expression", "COUNT(DISTINCT {0})"),
    _rule("sum", "expression", "expression", "SUM({0})"),
    _rule("average", "expression", "expression", "AVG({0})"),
    _rule("minimum", "expression", "expression", "MIN({0})"),
    _rule("maximum", "expression", "expression", "MAX({0})"),
    _rule("add", "expression", "expression expression", "{0} + {1}"),
    _rule("subtract", "expression", "expression expression", "{0} - {1}"),
    _rule("multiply", "expression", "expression expression", "{0} * {1}"),
    _rule("divide", "expression", "expression expression", "CAST({0} AS REAL) / {1}"),
    _rule("year", "expression", "column", "CAST(STRFTIME('%Y', {0}) AS INTEGER)"),
    # Clauses, each of which may repeat.
    _rule("where", "clauses", "condition clauses", "{0}"),
    _rule("group", "clauses", "expression clauses", "{0}"),
    _rule("having", "clauses", "condition clauses", "{0}"),
    _rule("order", "clauses", "expression direction clauses", "{0} {1}"),
    _rule("limit_one", "clauses", "", "1"),
    _rule("limit", "clauses", _SPAN),
    _rule("end_clauses", "clauses"),
    _rule("ascending", "direction", "", "ASC"),
    _rule("descending", "direction", "", "DESC"),
    # Conditions.
    _rule("test", "condition", "expression predicate", "{0} {1}"),
    _rule("either", "condition", "condition condition", "{0} OR {1}"),
    _rule("both", "condition", "condition condition", "{0} AND {1}"),
    _rule("equals", "predicate", "value", "= {0}"),
    _rule("differs", "predicate", "value", "<> {0}"),
    _rule("below", "predicate", "value", "< {0}"),
    _rule("at_most", "predicate", "value", "<= {0}"),
    _rule("above", "predicate", "value", "> {0}"),
    _rule("at_least", "predicate", "value", ">= {0}"),
    _rule("between", "predicate", "value value", "BETWEEN {0} AND {1}"),
    _rule("contains", "predicate", _SPAN, "LIKE {0}"),
    _rule("lacks", "predicate", _SPAN, "NOT LIKE {0}"),
    _rule("starts_with", "predicate", _SPAN, "LIKE {0}"),
    _rule("ends_with", "predicate", _SPAN, "LIKE {0}"),
    _rule("among", "predicate", "query", "IN ({0})"),
    _rule("not_among", "predicate", "query", "NOT IN ({0})"),
    _rule("missing", "predicate", "", "IS NULL"),
    _rule("present", "predicate", "", "IS NOT NULL"),
    # Values. `yes` and `no` stand for whatever a column stores for them.
    _rule("copy", "value", _SPAN),
    _rule("result", "value", "query", "({0})"),
    _rule("yes", "value"),
    _rule("no", "value"),
    *(_rule(name, "value", "", str(number)) for name, number in CONSTANTS.items()),
    # Tables that no column names, joins that follow no key, then one key for each join that is left.
    _rule("also", "source", "table source"),
    _rule("match", "source", "column column source"),
    _rule("follow", "source", "column source"),
    _rule("end_source", "source"),
)

NAMES = tuple(production.name for production in PRODUCTIONS)
TEMPLATES = {production.name: production.template for production in PRODUCTIONS}
