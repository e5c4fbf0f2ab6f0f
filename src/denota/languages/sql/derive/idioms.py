"""The usual ways to write shares, conditional totals and dates in SQL, each recognized as one production."""

from typing import Any

from sqlglot import exp

_DATE_PARTS = {
    "%Y": "year",
    "%Y-%m": "month",
    "%m": "month_of_year",
    "%Y-%W": "week",
    "%w": "weekday",
    "%H": "hour",
    "%Y-%m-%d": "day",
}
_DURATIONS = {
    (exp.Mul, 24): "hours_between",
    (exp.Mul, 1440): "minutes_between",
    (exp.Div, 365.25): "years_between",
    (exp.Div, 365): "years_between",
}


def bare(node: Any) -> Any:
    """Without names, brackets and what only guards a division."""
    node = node.unalias().unnest() if not isinstance(node.unalias(), exp.Subquery) else node.unalias()
    if isinstance(node, exp.Cast | exp.Nullif):
        return bare(node.this)
    rest = times(node, 1)
    return node if rest is None else bare(rest)


def constant(node: Any) -> float | None:
    return float(node.to_py()) if node.is_number else None


def times(node: Any, number: float) -> Any:
    """The other factor, if this is a product with that number."""
    if isinstance(node, exp.Mul):
        for one, other in ((node.left, node.right), (node.right, node.left)):
            if constant(one) == number:
                return other
    return None


def quotient(node: Any) -> tuple[Any, Any, bool] | None:
    """The two sides of a division, and whether it is made a percentage."""
    outer = times(node, 100)
    node = node if outer is None else bare(outer)
    if not isinstance(node, exp.Div):
        return None
    top, bottom = bare(node.left), bare(node.right)
    inner = times(top, 100)
    return top if inner is None else bare(inner), bottom, inner is not None or outer is not None


def conditional(node: Any) -> tuple[Any, Any] | None:
    """For a total of `CASE WHEN c THEN x END`: the plain total of x, and c."""
    if not isinstance(node, exp.AggFunc) or not (case := node.find(exp.Case)) or len(case.args["ifs"]) > 1:
        return None
    (branch,), otherwise = case.args["ifs"], case.args.get("default")
    adds_nothing = otherwise is None or (isinstance(node, exp.Sum) and constant(otherwise) == 0)
    if case.this or not adds_nothing or not (case.parent is node or isinstance(case.parent, exp.Distinct)):
        return None
    if constant(branch.args["true"]) == 1 and isinstance(node, exp.Sum | exp.Count):
        return exp.Count(this=exp.Star()), branch.this
    total = node.copy()
    total.find(exp.Case).replace(branch.args["true"].copy())  # type: ignore[union-attr]
    return total, branch.this


def is_total_of_groups(whole: Any, total: Any, select: exp.Select) -> bool:
    """Whether `whole` adds up `total` over all the groups, by a window or by a subquery."""
    if isinstance(whole, exp.Window):
        return not whole.args.get("partition_by") and whole.this == exp.Sum(this=total.copy())
    if not isinstance(whole, exp.Subquery) or not select.args.get("group"):
        return False
    inner = whole.unnest()
    same_rows = all(inner.args.get(part) == select.args.get(part) for part in ("from_", "where"))
    return same_rows and inner.expressions == [total] and not select.args.get("having")


def date_part(node: Any) -> tuple[str, exp.Column] | None:
    if (
        isinstance(node, exp.Div)
        and constant(node.right) == 3
        and isinstance(top := bare(node.left), exp.Add)
    ):
        inner = date_part(bare(top.left))
        return (
            ("quarter", inner[1])
            if inner and inner[0] == "month_of_year" and constant(top.right) == 2
            else None
        )
    if isinstance(node, exp.Date) and isinstance(node.this, exp.Column) and not node.args.get("zone"):
        return "day", node.this
    if isinstance(node, exp.TimeToStr) and isinstance(column := node.this.this, exp.Column):
        return (part, column) if (part := _DATE_PARTS.get(node.text("format"))) else None
    return None


def duration(node: Any) -> tuple[str, Any, Any] | None:
    """The production for a difference of two Julian days, with the earlier moment and the later one."""
    name = "days_between"
    if isinstance(node, exp.Mul | exp.Div) and (key := (type(node), constant(node.right))) in _DURATIONS:
        name, node = _DURATIONS[key], bare(node.left)
    sides = (node.right, node.left) if isinstance(node, exp.Sub) else ()
    if not sides or not all(isinstance(s, exp.Anonymous) and s.name.upper() == "JULIANDAY" for s in sides):
        return None
    earlier, later = (m.this if isinstance(m := side.expressions[0], exp.Date) else m for side in sides)
    return name, earlier, later
