"""One spelling for the many ways to write the same query.

Case, quotes, aliases, parentheses and the order of operands, of inner joins and of the result's columns
do not change what a query means, so the canonical form settles each of them. It is text for comparing
and for reading in a report, and no engine runs it. Two columns are never merged for being keys to the
same table: a trip's origin is not its destination.
"""

from collections import Counter
from enum import Flag, auto
from typing import Any

from sqlglot import exp

from denota.languages.sql.binding import Bindings, Field, Output, Source, operands, without_parentheses
from denota.worlds.schema import Schema

_SYMBOLS: dict[type[exp.Expr], str] = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.GT: ">",
    exp.GTE: ">=",
    exp.Is: "IS",
    exp.Like: "LIKE",
    exp.Add: "+",
    exp.Sub: "-",
    exp.Mul: "*",
    exp.Div: "/",
    exp.Mod: "%",
    exp.DPipe: "||",
}
_MIRRORED = {"=": "=", "<>": "<>", "<": ">", "<=": ">=", ">": "<", ">=": "<=", "+": "+", "*": "*"}
_OPPOSITE = {"=": "<>", "<>": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_SELECT_PARTS = {"with_", "expressions", "from_", "joins", "where", "group", "having"}
_CLOSING_PARTS = {"order", "limit", "offset"}


class Mask(Flag):
    NOTHING = 0
    LITERALS = auto()
    NAMES = auto()
    TEMPLATE = LITERALS | NAMES


def canonical_form(query: exp.Query, schema: Schema, mask: Mask = Mask.NOTHING) -> str:
    """Text that is equal for two queries only if they mean the same, unless something is masked.

    >>> from denota.languages.sql.text import read_sql
    >>> from denota.worlds.schema import Column, Table
    >>> schema = Schema((Table("pet", (Column("pet", "name"), Column("pet", "age"))),))
    >>> query = read_sql("select P.Name as who from Pet P where 3 < age")
    >>> canonical_form(query, schema)
    'SELECT pet.name FROM pet WHERE pet.age > 3'
    >>> canonical_form(query, schema, Mask.TEMPLATE)
    'SELECT column FROM table WHERE column > value'
    """
    return join_clauses(canonical_clauses(query, Bindings(schema), mask))


def canonical_clauses(query: exp.Query, bindings: Bindings, mask: Mask = Mask.NOTHING) -> dict[str, str]:
    """The canonical form, by the keyword of each outer clause. ON holds the conditions of inner joins."""
    return _Writer(bindings, mask).clauses(query, outermost=True)


def join_clauses(clauses: dict[str, str]) -> str:
    return " ".join(f"{keyword} {text}".strip() for keyword, text in clauses.items())


class _Writer:
    def __init__(self, bindings: Bindings, mask: Mask) -> None:
        self.bindings = bindings
        self.hides_literals, self.hides_names = Mask.LITERALS in mask, Mask.NAMES in mask
        self.scopes: list[dict[Source, str]] = []  # The label of each source, innermost last.
        self.definitions: dict[int, str] = {}

    def clauses(self, query: exp.Expr, outermost: bool = False) -> dict[str, str]:
        query = without_parentheses(query)
        if not isinstance(query, exp.Query):
            return {"": self.write(query)}
        bodies = [(self._defined(cte), join_clauses(self.clauses(cte.this))) for cte in query.ctes]
        clauses = {"WITH": ", ".join(f"{name} AS ({body})" for name, body in bodies)}
        self.scopes.append(self._label(query) if isinstance(query, exp.Select) else {})
        if isinstance(query, exp.Select):
            clauses |= self._select(query, outermost)
            said = _SELECT_PARTS
        else:
            clauses[""] = self._combine(query)
            said = {"with_", "this", "expression", "distinct"}
        clauses |= self._closing(query)
        for part, value in query.args.items():
            if value and part not in said | _CLOSING_PARTS:
                clauses[part.upper()] = self.write(value)
        self.scopes.pop()
        return {keyword: text for keyword, text in clauses.items() if text}

    def _combine(self, query: exp.Query) -> str:
        sides = [without_parentheses(side) for side in (query.this, query.expression) if side]
        texts = [f"({join_clauses(self.clauses(side))})" for side in sides]
        if not isinstance(query, exp.Except) and all(isinstance(side, exp.Select) for side in sides):
            texts.sort()
        return f" {query.key.upper()}{'' if query.args.get('distinct') else ' ALL'} ".join(texts)

    def _select(self, select: exp.Select, outermost: bool) -> dict[str, str]:
        outputs = self.bindings.outputs(select)
        items = [self.write(item) for item in outputs or select.expressions]
        joins = select.args.get("joins") or []
        conditions = operands(select.args["where"].this) if select.args.get("where") else []
        links: list[exp.Expr] = []
        if outputs and all(map(_is_inner, joins)) and len(self.scopes[-1]) == len(joins) + 1:
            conditions += [condition for join in joins for condition in operands(join.args.get("on"))]
            equalities = (condition for condition in conditions if isinstance(condition, exp.EQ))
            links = [
                e for e in equalities if self.bindings.field(e.this) and self.bindings.field(e.expression)
            ]
            tables = ", ".join(sorted(map(self._source, self.scopes[-1])))
        else:
            first = [select.args["from_"].this] if select.args.get("from_") else []
            tables = " ".join(map(self.write, [*first, *joins]))
        having = select.args.get("having")
        return {
            "SELECT": ", ".join(sorted(items) if outermost and outputs else items),
            "FROM": tables,
            "ON": self._all(links),
            "WHERE": self._all([c for c in conditions if not any(c is link for link in links)]),
            "GROUP BY": self._grouping(select),
            "HAVING": self._all(operands(having.this)) if having else "",
        }

    def _grouping(self, select: exp.Select) -> str:
        if not (group := select.args.get("group")):
            return ""
        if any(value for part, value in group.args.items() if part != "expressions"):
            return self.write(group)  # WITH ROLLUP makes the order matter.
        return ", ".join(sorted(self._key(key, select) for key in group.expressions))

    def _closing(self, query: exp.Query) -> dict[str, str]:
        keys = []
        for key in query.args["order"].expressions if query.args.get("order") else ():
            descending, nulls_first = bool(key.args.get("desc")), bool(key.args.get("nulls_first"))
            nulls = "" if descending != nulls_first else " NULLS FIRST" if nulls_first else " NULLS LAST"
            keys.append(self._key(key.this, query) + (" DESC" if descending else "") + nulls)
        counts = {}
        for part in ("limit", "offset"):
            if clause := query.args.get(part):
                count = (
                    clause.expression
                    if clause.expression and not clause.args.get("limit_options")
                    else clause
                )
                # LIMIT 1 is how SQL says a superlative, so it belongs to the template.
                counts[part.upper()] = "1" if count.is_int and count.name == "1" else self.write(count)
        return {"ORDER BY": ", ".join(keys), **counts}

    def _key(self, node: exp.Expr, query: exp.Query) -> str:
        position = self.bindings.position(node, query)
        key = self.bindings.key(node, query) if isinstance(query, exp.Select) else node
        return f"#{position + 1}" if position is not None and key is node else self.write(key)

    def _label(self, select: exp.Select) -> dict[Source, str]:
        """Sources go by their tables' names. Repeats are numbered by their use, not by their place."""
        names = {source: self._table_name(source) for source in self.bindings.sources(select)}
        uses = Counter(names.values())
        if len(uses) == len(names):
            return names
        roles: dict[Source, list[list[str]]] = {source: [] for source in names}
        for column in select.find_all(exp.Column):
            if (field := self.bindings.field(column)) and field.source in roles and column.parent:
                beside = column.parent.iter_expressions() if isinstance(column.parent, exp.Predicate) else ()
                roles[field.source].append([field.name.lower(), *sorted(n.name.lower() for n in beside)])
        for source in sorted(names, key=lambda source: sorted(roles[source]), reverse=True):
            name = names[source]
            names[source] += f"#{uses[name]}"
            uses[name] -= 1
        return names

    def _table_name(self, source: Source) -> str:
        if source.definition:
            return self._defined(source.definition)
        if isinstance(source.node, exp.Table) and source.node.name:
            return source.table.name if source.table else source.node.name.lower()
        return "subquery"

    def _defined(self, cte: exp.CTE) -> str:
        return self.definitions.setdefault(id(cte), f"with#{len(self.definitions) + 1}")

    def _source(self, source: Source) -> str:
        node, label = source.node, self.scopes[-1][source]
        label = "table" if self.hides_names else label.lower()
        rest = {part: value for part, value in node.args.items() if value and part not in ("alias", "joins")}
        if isinstance(node, exp.Table) and list(rest) == ["this"] and node.name:
            return label
        return f"({', '.join(map(self.write, rest.values()))}) AS {label}"

    def _field(self, field: Field) -> str:
        if self.hides_names:
            return "column"
        name, source = field.name.lower(), field.source
        if field.column is None and name in (source.names or ()):
            name = f"#{(source.names or ()).index(name) + 1}"
        for depth, labels in enumerate(reversed(self.scopes)):
            if source in labels:
                return f"{'outer.' * depth}{labels[source].lower()}.{name}"
        return f"{source.alias}.{name}"

    def _all(self, conditions: list[exp.Expr]) -> str:
        texts = []
        for condition in conditions:
            if isinstance(condition, exp.Between) and not condition.args.get("symmetric"):
                texts.append(self._operation(">=", condition.this, condition.args["low"]))
                texts.append(self._operation("<=", condition.this, condition.args["high"]))
            else:
                texts.append(self._nested(condition, exp.Or))
        return " AND ".join(sorted(texts))

    def _operation(self, symbol: str, left: exp.Expr, right: exp.Expr) -> str:
        sides = [(not side.find(exp.Column, exp.Star), self._nested(side)) for side in (left, right)]
        # A constant goes on the right, and so does a subquery.
        first, second = ((constant, text.startswith("("), text) for constant, text in sides)
        if symbol in _MIRRORED and (second, _MIRRORED[symbol]) < (first, symbol):
            first, symbol, second = second, _MIRRORED[symbol], first
        return f"{first[-1]} {symbol} {second[-1]}"

    def _nested(self, node: exp.Expr, loose: Any = exp.Binary | exp.Predicate | exp.Not) -> str:
        meant: Output = without_parentheses(node)
        if isinstance(meant, exp.Column):
            meant = self.bindings.resolve(meant) or meant
            meant = meant if isinstance(meant, Field) else without_parentheses(meant)
        return f"({self.write(meant)})" if isinstance(meant, loose) else self.write(meant)

    def write(self, node: Any) -> str:
        if isinstance(node, Field):
            return self._field(node)
        if isinstance(node, list):
            return ", ".join(map(self.write, node))
        if not isinstance(node, exp.Expr):
            return str(node).upper()
        for source in self.scopes[-1] if self.scopes else ():
            if source.node is node:
                return " ".join([self._source(source), *map(self.write, node.args.get("joins") or ())])
        return self._expression(node)

    def _expression(self, node: exp.Expr) -> str:
        match node:
            case exp.Column() if found := self.bindings.resolve(node):
                return self.write(found)
            case exp.Column() | exp.Identifier():
                return "column" if self.hides_names else node.sql().replace('"', "").lower()
            case exp.Literal() | exp.Neg(this=exp.Literal()):
                return "value" if self.hides_literals else node.sql(comments=False)
            case exp.Null() | exp.Boolean() | exp.DataType() | exp.Var() | exp.Star():
                return node.sql(comments=False).upper()
            case exp.Alias() | exp.Paren():
                return self.write(node.this)
            case exp.Subquery(this=exp.Table() as joined):
                return f"({self.write(joined)})"
            case exp.Query():
                return f"({join_clauses(self.clauses(node))})"
            case exp.Join():
                kind = "" if node.kind in ("INNER", "OUTER", "CROSS") else node.kind
                words = [node.method, node.side, kind, "JOIN", self.write(node.this)]
                words += [f"ON {self._all(on)}"] if (on := operands(node.args.get("on"))) else []
                words += [f"USING ({self.write(using)})"] if (using := node.args.get("using")) else []
                return " ".join(filter(None, words))
            case exp.And() | exp.Between() if not node.args.get("symmetric"):
                return self._all(operands(node))
            case exp.Or():
                either = (self._nested(n, exp.And | exp.Between) for n in operands(node, exp.Or))
                return " OR ".join(sorted(either))
            case exp.Not():
                return self._negation(without_parentheses(node.this))
            case exp.In() if node.expressions or node.args.get("query"):
                members = node.args.get("query")
                listed = ", ".join(sorted(set(map(self.write, node.expressions))))
                return f"{self._nested(node.this)} IN {self.write(members) if members else f'({listed})'}"
            case exp.Count(this=exp.Star() | exp.Literal()):
                return "COUNT(*)"
            case exp.Count() if not node.expressions:
                return f"COUNT({self.write(node.this)})"
            case exp.Binary() if type(node) in _SYMBOLS:
                text = self._operation(_SYMBOLS[type(node)], node.this, node.expression)
                return f"NOT ({text})" if node.args.get("negate") else text
        return self._call(node)

    def _negation(self, node: exp.Expr) -> str:
        opposite = _OPPOSITE.get(_SYMBOLS.get(type(node), ""))
        if opposite and not isinstance(node.expression, exp.Any | exp.All):
            return self._operation(opposite, node.this, node.expression)
        return f"NOT ({self.write(node)})"

    def _call(self, node: exp.Expr) -> str:
        arguments = [
            self.write(value)
            if part in ("this", "expression", "expressions")
            else f"{part}: {self.write(value)}"
            for part in node.arg_types
            if (value := node.args.get(part)) and not (part == "this" and isinstance(node, exp.Anonymous))
        ]
        name = node.name if isinstance(node, exp.Anonymous) else node.key
        return f"{name.upper()}({', '.join(arguments)})"


def _is_inner(join: exp.Join) -> bool:
    return not (join.side or join.method or join.args.get("using")) and join.kind in ("", "INNER", "CROSS")
