"""What the text of two queries says about a prediction: how close it is, and which part is wrong."""

from dataclasses import dataclass

from sqlglot import exp

from denota.languages.sql.binding import Bindings
from denota.languages.sql.canonical import Mask, canonical_clauses
from denota.worlds.schema import Schema

_CONSTRUCTIONS: dict[str, tuple[type, ...]] = {
    "join": (exp.Join,),
    "filter": (exp.Where,),
    "aggregate": (exp.AggFunc,),
    "grouping": (exp.Group,),
    "having": (exp.Having,),
    "order": (exp.Order,),
    "limit": (exp.Limit, exp.Fetch),
    "distinct": (exp.Distinct,),
    "set operation": (exp.SetOperation,),
    "negation": (exp.Not, exp.NEQ, exp.Except),
    "disjunction": (exp.Or,),
    "pattern": (exp.Like, exp.ILike, exp.Glob, exp.RegexpLike),
    "arithmetic": (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod),
    "case": (exp.Case, exp.If),
    "window": (exp.Window,),
    "with": (exp.CTE,),
}

# In the order that SQL evaluates them, since a fault in one clause often changes those after it.
_CAUSES = {
    "WITH": "subquery",
    "": "set operation",
    "FROM": "tables",
    "ON": "join condition",
    "WHERE": "filter",
    "GROUP BY": "grouping",
    "HAVING": "filter on groups",
    "SELECT": "selected columns",
    "DISTINCT": "distinct",
    "ORDER BY": "order",
    "LIMIT": "limit",
    "OFFSET": "limit",
}


@dataclass(frozen=True)
class Form:
    """A query's canonical clauses: whole, without literals, and without names either."""

    whole: dict[str, str]
    columns: dict[str, str]
    template: dict[str, str]

    @classmethod
    def of(cls, query: exp.Query, schema: Schema) -> "Form":
        bindings = Bindings(schema)
        return cls(
            *(canonical_clauses(query, bindings, m) for m in (Mask.NOTHING, Mask.LITERALS, Mask.TEMPLATE))
        )

    def measures(self, predicted: "Form") -> dict[str, float]:
        measures = {
            "logical form": self.whole == predicted.whole,
            "template": self.template == predicted.template,
        }
        if measures["template"]:
            measures["column"] = self.columns == predicted.columns
        return {name: float(right) for name, right in measures.items()}

    def cause(self, predicted: "Form") -> str:
        """The first clause that differs, or "value" if only literals do."""
        if self.columns == predicted.columns and self.whole.get("LIMIT") == predicted.whole.get("LIMIT"):
            return "value"
        clauses = (clause for clause in _CAUSES if self.whole.get(clause) != predicted.whole.get(clause))
        return _CAUSES.get(next(clauses, "other"), "other")


def find_constructions(query: exp.Query) -> frozenset[str]:
    nodes = list(query.walk())
    kinds = {type(node) for node in nodes}
    found = {name for name, marks in _CONSTRUCTIONS.items() if any(issubclass(kind, marks) for kind in kinds)}
    for node in nodes:
        if isinstance(node, exp.Select) and node.parent_select:
            found.add("subquery")
        elif isinstance(node, exp.Join) and node.side:
            found.add("outer join")
        elif node.args.get("negate"):
            found.add("negation")
    return frozenset(found)


def measure_size(query: exp.Query) -> int:
    """The number of clauses, operators, columns, tables and values."""
    spelling = exp.Identifier | exp.Alias | exp.TableAlias | exp.Paren | exp.Subquery
    return sum(not isinstance(node, spelling) for node in query.walk())
