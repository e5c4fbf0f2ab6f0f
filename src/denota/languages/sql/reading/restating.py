"""Two things that SQL says with a subquery after FROM, restated as the simpler query that a person means.

The best rows of each group need a rank and a filter on it. A comparison with a group's average needs a
join to the averages. Anything more than exactly these shapes is left as it is, and read in full.
"""

from sqlglot import exp

WITHIN = "within"  # A clause of our own: the order and the limit hold for each value of these keys.

_RANKED_CLAUSES = {"expressions", "from_", "joins", "where", "group", "having"}


def restate(query: exp.Query) -> exp.Query:
    """The query itself, or a simpler copy."""
    if not any(node.alias for node in query.find_all(exp.Subquery)):
        return query
    holder = exp.Paren(this=query.copy())
    for select in reversed(list(holder.find_all(exp.Select))):
        for join in list(select.args.get("joins") or ()):
            _inline_group_total(select, join)
        if best := _best_of_each(select):
            select.replace(best)
    restated: exp.Query = holder.this.pop()
    return restated


def _clauses(node: exp.Expr) -> set[str]:
    return {name for name, value in node.args.items() if value}


def _best_of_each(outer: exp.Select) -> exp.Select | None:
    if _clauses(outer) - {"order"} != {"expressions", "from_", "where"}:
        return None
    inner, test = outer.args["from_"].this.this, outer.args["where"].this
    if not isinstance(inner, exp.Select) or _clauses(inner) - _RANKED_CLAUSES:
        return None
    if not isinstance(test, exp.LTE | exp.EQ) or not test.right.is_int:
        return None
    items = {item.alias_or_name: item.unalias() for item in inner.expressions}

    def origin(node: exp.Expr) -> exp.Expr | None:
        return items.get(node.name) if isinstance(node, exp.Column) else None

    window, shown = origin(test.left), [origin(item.unalias()) for item in outer.expressions]
    if not isinstance(window, exp.Window) or not isinstance(window.this, exp.Rank):
        return None
    keys, order = window.args.get("partition_by"), window.args.get("order")
    if not (keys and order and all(shown)) or (isinstance(test, exp.EQ) and test.right.name != "1"):
        return None
    sorting = outer.args["order"].expressions if outer.args.get("order") else []
    if any(key.args.get("desc") or origin(key.this) not in (*keys, window) for key in sorting):
        return None
    if any(item and item.find(exp.Window) for item in shown):
        return None
    best = inner.copy()
    best.set("expressions", [item.copy() for item in [i for i in shown if i not in keys] or shown if item])
    if (group := best.args.get("group")) and (rest := [key for key in group.expressions if key not in keys]):
        group.set("expressions", rest)
    best.set("order", order.copy())
    best.set(WITHIN, exp.Tuple(expressions=[key.copy() for key in keys]))
    return best.limit(test.right.copy(), copy=False)


def _inline_group_total(select: exp.Select, join: exp.Join) -> None:
    """`LEFT JOIN (SELECT key, AVG(x) ... GROUP BY key)` has one match at most, so it is a mere value."""
    groups, match, alias = join.this.this, join.args.get("on"), join.this.alias
    if join.side != "LEFT" or not isinstance(groups, exp.Select) or not isinstance(match, exp.EQ):
        return
    if _clauses(groups) != {"expressions", "from_", "group"} or len(groups.expressions) != 2:
        return
    (key, total), table = groups.expressions, groups.args["from_"].this
    if groups.args["group"].expressions != [key.unalias()] or not isinstance(table, exp.Table):
        return
    if not isinstance(total.unalias(), exp.Avg | exp.Sum | exp.Min | exp.Max) or select.is_star:
        return
    columns = [column for column in select.find_all(exp.Column) if column.find_ancestor(exp.Join) is not join]
    used = [column for column in columns if column.table == alias]
    is_keyed = isinstance(match.left, exp.Column) and (match.left.table, match.left.name) == (
        alias,
        key.alias,
    )
    if (
        not (is_keyed and used)
        or any(not c.table for c in columns)
        or any(c.name != total.alias for c in used)
    ):
        return
    own_key, own_total = key.unalias().copy(), total.unalias().copy()
    for column in (*own_key.find_all(exp.Column), *own_total.find_all(exp.Column)):
        column.set("table", exp.to_identifier(alias))
    peers = exp.select(own_total).from_(exp.alias_(table, alias, table=True)).where(own_key.eq(match.right))
    for column in used:
        column.replace(peers.subquery())
    join.pop()
