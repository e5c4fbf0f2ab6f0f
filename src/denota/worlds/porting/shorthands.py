"""SQLite's shorthands, written out in SQLite's own plainer SQL so that later steps need not know them."""

from sqlglot import exp

from denota.worlds.porting.expressions import branches


def expand_shorthands(tree: exp.Expr) -> None:
    for call in list(tree.find_all(exp.Anonymous)):
        if call.name.upper() == "TOTAL" and len(call.expressions) == 1:
            _expand_total(call)
    for filtered in list(tree.find_all(exp.Filter)):
        _expand_filter(filtered)
    for collated in list(tree.find_all(exp.Collate)):
        if collated.expression.name.upper() == "NOCASE":
            _expand_nocase(collated)


def _expand_total(call: exp.Anonymous) -> None:
    """TOTAL(x) is COALESCE(SUM(x), 0.0)."""
    whole: exp.Expr = call.replace(exp.Sum(this=call.expressions[0]))
    while isinstance(whole.parent, exp.Filter | exp.Window) and whole.arg_key == "this":
        whole = whole.parent
    whole.replace(exp.Coalesce(this=whole.copy(), expressions=[exp.Literal.number("0.0")]))


def _expand_filter(filtered: exp.Filter) -> None:
    """SUM(x) FILTER (WHERE p) is SUM(CASE WHEN p THEN x END)."""
    aggregate = filtered.this
    value = aggregate.this.expressions[0] if isinstance(aggregate.this, exp.Distinct) else aggregate.this
    kept = exp.Literal.number(1) if isinstance(value, exp.Star) else value.copy()
    value.replace(exp.case().when(filtered.expression.this, kept))
    filtered.replace(aggregate)


def _expand_nocase(collated: exp.Collate) -> None:
    """x = y COLLATE NOCASE is LOWER(x) = LOWER(y)."""
    value = collated.replace(collated.this)
    sides = list(value.parent.iter_expressions()) if isinstance(value.parent, exp.Predicate) else [value]
    for side in sides:
        text = branches(side)[0].selects[0].unalias() if side.arg_key == "query" else side
        text.replace(exp.Lower(this=text.copy()))
