"""The productions of SQL, in the order in which a question suggests them.

FROM comes last, when the tables are known from the columns that were picked, and there are no aliases:
`other` marks a column of a table's second copy. Templates are in SQLite's dialect.
"""

from denota.core.grammar import LACKING, OFF_TOPIC, WORD, Production

SELECTS = ("select", "select_distinct")
SET_OPERATIONS = ("union", "intersect", "except")
AGGREGATES = ("count_rows", "count", "count_distinct", "sum", "average", "minimum", "maximum")
CONDITIONALS = ("only", "percent_where", "fraction_where")
ARITHMETIC = ("add", "subtract", "multiply", "divide", "percent", "change")
DATE_PARTS = ("year", "quarter", "month", "month_of_year", "week", "day", "weekday", "hour")
DURATIONS = ("minutes_between", "hours_between", "days_between", "years_between")
PATTERNS = {"contains": "%{}%", "lacks": "%{}%", "starts_with": "{}%", "ends_with": "%{}"}
CONSTANTS = {"zero": 0, "one": 1, "two": 2}
FACTORS = {"unity": 1, "twelve": 12, "hundred": 100}  # Arithmetic may use these though they are not said.

COLUMN_TYPES = ("column", "expression", "value")
TABLE_TYPES = ("table",)


def _rule(name: str, types: str, children: str = "", template: str = "") -> Production:
    return Production(name, tuple(types.split()), tuple(children.split()), template)


_SPAN = f"{WORD} {WORD}"
_ELAPSED = "JULIANDAY({1}) - JULIANDAY({0})"
_TOTAL = "expression total"

PRODUCTIONS = (
    _rule("select", "query", "expression items clauses source", "SELECT"),
    _rule("select_distinct", "query", "expression items clauses source", "SELECT DISTINCT"),
    _rule("union", "query", "query query", "{0} UNION {1}"),
    _rule("intersect", "query", "query query", "{0} INTERSECT {1}"),
    _rule("except", "query", "query query", "{0} EXCEPT {1}"),
    _rule("count_results", "query", "query", "SELECT COUNT(*) FROM ({0}) AS results"),
    _rule("subtract_results", "query", "query query", "SELECT ({0}) - ({1}) AS difference"),
    _rule(LACKING, "query expression column table", WORD),
    _rule(OFF_TOPIC, "query"),
    # What is selected.
    _rule("item", "items", "expression items", "{0}"),
    _rule("end_items", "items"),
    _rule("all_columns", "expression", "table", "*"),
    _rule("other", "expression value", "column", "{0}"),
    _rule("count_rows", _TOTAL, "table", "COUNT(*)"),
    _rule("count", _TOTAL, "expression", "COUNT({0})"),
    _rule("count_distinct", _TOTAL, "expression", "COUNT(DISTINCT {0})"),
    _rule("sum", _TOTAL, "expression", "SUM({0})"),
    _rule("average", _TOTAL, "expression", "AVG({0})"),
    _rule("minimum", _TOTAL, "expression", "MIN({0})"),
    _rule("maximum", _TOTAL, "expression", "MAX({0})"),
    # A total over only the rows that meet a condition, and its share of the whole.
    _rule("only", "expression", "total condition", "{0}"),
    _rule("percent_where", "expression", "total condition", "100.0 * {0} / {1}"),
    _rule("fraction_where", "expression", "total condition", "CAST({0} AS REAL) / {1}"),
    _rule("percent_of_total", "expression", "total", "100.0 * {0} / SUM({0}) OVER ()"),
    # Arithmetic.
    _rule("add", "expression", "expression expression", "{0} + {1}"),
    _rule("subtract", "expression", "expression expression", "{0} - {1}"),
    _rule("multiply", "expression", "expression expression", "{0} * {1}"),
    _rule("divide", "expression", "expression expression", "CAST({0} AS REAL) / {1}"),
    _rule("percent", "expression", "expression expression", "100.0 * {0} / {1}"),
    _rule("change", "expression", "expression expression", "100.0 * ({1} - {0}) / {0}"),
    _rule("number", "expression digits", _SPAN),
    *(_rule(name, "expression", "", str(number)) for name, number in FACTORS.items()),
    _rule("absolute", "expression", "expression", "ABS({0})"),
    _rule("length", "expression", "column", "LENGTH({0})"),
    _rule("rounded", "expression", "expression digits", "ROUND({0}, {1})"),
    _rule("converted", "expression", "expression unit"),
    _rule("unit", "unit", _SPAN),
    # Dates.
    _rule("year", "expression", "column", "CAST(STRFTIME('%Y', {0}) AS INTEGER)"),
    _rule("quarter", "expression", "column", "(CAST(STRFTIME('%m', {0}) AS INTEGER) + 2) / 3"),
    _rule("month", "expression", "column", "STRFTIME('%Y-%m', {0})"),
    _rule("month_of_year", "expression", "column", "CAST(STRFTIME('%m', {0}) AS INTEGER)"),
    _rule("week", "expression", "column", "STRFTIME('%Y-%W', {0})"),
    _rule("day", "expression", "column", "DATE({0})"),
    _rule("weekday", "expression", "column", "CAST(STRFTIME('%w', {0}) AS INTEGER)"),
    _rule("hour", "expression", "column", "CAST(STRFTIME('%H', {0}) AS INTEGER)"),
    _rule("minutes_between", "expression", "column column", f"({_ELAPSED}) * 1440"),
    _rule("hours_between", "expression", "column column", f"({_ELAPSED}) * 24"),
    _rule("days_between", "expression", "column column", _ELAPSED),
    _rule("years_between", "expression", "column column", f"({_ELAPSED}) / 365.25"),
    _rule("today", "column value"),
    # Clauses, each of which may repeat.
    _rule("where", "clauses", "condition clauses", "{0}"),
    _rule("group", "clauses", "expression clauses", "{0}"),
    _rule("having", "clauses", "condition clauses", "{0}"),
    _rule("order", "clauses", "expression direction clauses", "{0} {1}"),
    _rule("within", "clauses", "expression clauses", "{0}"),  # The limit holds for each of its values.
    _rule("limit_one", "clauses", "", "1"),
    _rule("limit", "clauses", _SPAN),
    _rule("nth", "clauses", _SPAN),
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
    _rule("result", "value expression", "query", "({0})"),
    _rule("group_average", "value", "column"),  # Of the rows that share this column's value.
    _rule("yes", "value"),
    _rule("no", "value"),
    *(_rule(name, "value digits", "", str(number)) for name, number in CONSTANTS.items()),
    # Tables that no column names, joins that follow no key, then one key for each join that is left.
    _rule("also", "source", "table source"),
    _rule("match", "source", "column column source"),
    _rule("follow", "source", "column source"),
    _rule("end_source", "source"),
)

NAMES = tuple(production.name for production in PRODUCTIONS)
TEMPLATES = {production.name: production.template for production in PRODUCTIONS}
