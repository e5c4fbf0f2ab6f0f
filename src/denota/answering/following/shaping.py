"""Follow-ups that split, sort, cut, count or list the rows."""

from sqlglot import exp

from denota.answering.following.draft import Draft, FollowUpError, under
from denota.answering.following.moves import Cut, Sort, Split, read_moves
from denota.answering.following.places import Place, stems
from denota.core.grammar import Node
from denota.languages.sql.reading.queries import aggregates
from denota.worlds.schema import ColumnKind

_DATE_PARTS = {
    frozenset(stems(said)): part
    for said, part in {
        **{part: part for part in ("year", "quarter", "month", "week", "day", "weekday", "hour")},
        "day of the week": "weekday",
        "month of the year": "month_of_year",
    }.items()
}
_TOTALS: dict[type, str] = {
    exp.Count: "count number",
    exp.Sum: "total sum",
    exp.Avg: "average mean",
    exp.Min: "minimum lowest",
    exp.Max: "maximum highest",
}


def split(draft: Draft, move: Split) -> None:
    """Give a summary for each value of something. A list is sorted by it instead."""
    query, is_summary = draft.query, draft.is_summary
    if query is not draft.core:
        raise FollowUpError("It counts or ranks the rows of another.")
    if query.args.get("limit"):
        raise FollowUpError("It keeps only its first rows, so it cannot be split.")
    place, part = _find_key(draft, move.name)
    if place.repeats:
        table = next(hop.table.name for hop in place.path if hop.to_many)
        draft.doubt(f"A row now counts once for each row of {table} that it is joined to.")
    draft.doubt_fixed_totals()
    alias = draft.bring_in(place)
    key = _expression(draft, place, alias, part)
    old = (
        [draft.spelled_out(term) for term in query.args["group"].expressions]
        if query.args.get("group")
        else []
    )
    # "By year" after "by month" is another grain of the same thing.
    kept = [] if move.instead else [term for term in old if draft.fields(term) != {(alias, place.column)}]
    order = _order(draft)
    if len(kept) < len(old):
        tables = {table for term in kept for table, _ in draft.fields(term)}

        def stays(node: exp.Expr) -> bool:
            fields = draft.fields(node)
            is_kept = (alias, place.column) not in fields and {table for table, _ in fields} <= tables
            return aggregates(node) or bool(node.find(exp.Window)) or is_kept

        order = [(term, descending) for term, descending in order if stays(term)]
        query.set("expressions", list(filter(stays, query.expressions)))
    items = list(query.expressions)
    if not any(draft.same(item, key) for item in items):
        at = next((at for at, item in enumerate(items) if item.find(exp.AggFunc)), len(items)) * is_summary
        items.insert(at, _headed(draft, key, place, part))
    query.set("expressions", items)
    if not is_summary:
        _set_order(draft, [(key, False), *(pair for pair in order if not draft.same(pair[0], key))])
        return
    keys = [*kept, *_identity(draft, place, alias, move.name), key]
    query.set("group", exp.Group(expressions=[term.copy() for term in keys]))
    _set_order(draft, order or [(term, False) for term in (*kept, key) if part])


def sort(draft: Draft, move: Sort) -> None:
    order = _order(draft)
    if draft.query.args.get("limit"):
        raise FollowUpError("It keeps only its first rows, and another order would change them.")
    if move.direction == "reverse" and not move.name:
        if not order:
            raise FollowUpError("Its rows are in no order.")
        _set_order(draft, [(term, not descending) for term, descending in order])
        return
    if move.name:
        key = _sort_key(draft, move.name)
    elif move.direction in ("new", "old"):
        key = _date_key(draft)
    elif order and (move.direction.endswith("scending") or _is_measure(draft, order[0][0])):
        key = order[0][0]
    else:
        key = measure(draft, "sort by price")
    descending = move.direction not in ("ascending", "up", "old") if move.direction else aggregates(key)
    _set_order(draft, [(key, descending)])


def cut(draft: Draft, move: Cut) -> None:
    query, order = draft.query, _order(draft)
    if draft.is_summary and not query.args.get("group"):
        raise FollowUpError("It is a single row. Split it first, as with 'by month'.")
    if query is not draft.core and query.find(exp.Window):
        raise FollowUpError("It already ranks the rows of each group.")
    turned = _turned_by(draft.questions[1:])
    if turned == "last" or (turned and move.end in ("top", "bottom")):
        order = [(term, not descending) for term, descending in order]
    is_ranked = bool(order) and (bool(query.args.get("limit")) or _is_measure(draft, order[0][0]))
    if move.name or (move.end not in ("first", "last") and not is_ranked):
        key = _sort_key(draft, move.name) if move.name else measure(draft, f"{move.end} {move.rows} by price")
        if isinstance(key, exp.Column) and move.end not in ("first", "last") and not _has_size(draft, key):
            raise FollowUpError(f"{move.name!r} is no amount, so there is no {move.end} by it.")
        order = [(key, move.end in ("top", "highest", "last"))]
    elif move.end in ("highest", "lowest"):
        order = [(order[0][0], move.end == "highest")]
    elif move.end == "bottom":
        is_from_the_lowest = not order[0][1] and bool(query.args.get("limit"))  # As for "the cheapest".
        order = [(order[0][0], is_from_the_lowest)]
        if is_from_the_lowest:
            draft.doubt("The rows were ranked from the lowest, so the bottom was taken to be the highest.")
    elif move.end == "last":
        order = [(term, not descending) for term, descending in order] or [(_date_key(draft), True)]
    elif not order:
        draft.notes.append("The rows are in no set order.")
    _set_order(draft, order)
    query.set("offset", None)
    query.limit(move.rows, copy=False)


def count(draft: Draft) -> None:
    query, counted = draft.query, exp.alias_(exp.Count(this=exp.Star()), "count")
    if draft.is_summary and not query.args.get("group"):
        if not isinstance(query.expressions[0].unalias(), exp.Count):
            raise FollowUpError("It is a single row.")
    elif any(map(query.args.get, ("group", "distinct", "limit", "qualify"))) or query.find(exp.Alias):
        draft.query = exp.select(counted).from_(query.subquery("results"))
    else:
        query.set("expressions", [counted])
        query.set("order", None)


def show(draft: Draft) -> None:
    """List what was counted or added up. A list stays as it is."""
    query = draft.query
    if not draft.is_summary or query.args.get("group"):
        return
    total, *others = (item.unalias() for item in query.expressions)
    is_plain = isinstance(total, exp.Count | exp.Sum | exp.Avg) and not total.find(exp.Predicate)
    if others or not is_plain or (query is not draft.core and query.args.get("where")):
        raise FollowUpError("It does not rest on one set of rows.")
    if query is not draft.core:
        draft.query = query.args["from_"].this.this.pop()
    elif isinstance(total.this, exp.Distinct):
        query.set("expressions", total.this.expressions)
        query.set("distinct", exp.Distinct())
    else:
        if isinstance(total.this, exp.Column) and isinstance(total, exp.Count):
            query.where(exp.not_(total.this.is_(exp.null())), copy=False)
        subject = draft.sources()[0]
        columns = subject.table.columns if subject.table else ()
        alias = subject.node.alias_or_name
        query.set("expressions", [exp.column(one.name, alias) for one in columns if not one.definition])


def measure(draft: Draft, example: str) -> exp.Expr:
    """The amount that the rows show."""
    items = [item for item in draft.query.expressions if _is_measure(draft, item.unalias())]
    if not items:
        raise FollowUpError(f"Its rows show no amount. Name one, as in {example!r}.")
    chosen = draft.choose([item.alias_or_name or item.sql() for item in items], "the amount")
    return items[chosen].unalias()  # type: ignore[no-any-return]


def shown_as(draft: Draft, name: str) -> list[exp.Expr]:
    """The columns of the result that these words could mean."""
    words, found = stems(name), []
    for item in draft.query.expressions:
        columns = [column for _, column in draft.fields(item) if column]
        names = [text for column in columns for text in (column.name, *column.synonyms)]
        names += [_TOTALS.get(type(total), "") for total in item.find_all(exp.AggFunc)]
        tables = stems(*(column.table for column in columns))
        if item.find(exp.Count) and not columns:
            tables = stems(*(source.node.name for source in draft.sources()[:1]))
        own = stems(item.alias, *names)
        if words and words <= own | tables and (words & own or item.find(exp.Count)):
            found.append(item)
    return found


def _turned_by(lines: list[str]) -> str:
    """The word of an earlier follow-up, such as "bottom", that turned the order round, if it still holds."""
    turned = ""
    for end in (move.end for line in lines for move in read_moves(line) or () if isinstance(move, Cut)):
        if end != "first" or turned == "last":
            turned = end if end in ("bottom", "lowest", "last") else ""
    return turned


def _is_measure(draft: Draft, node: exp.Expr) -> bool:
    if draft.is_summary:
        return bool(node.find(exp.AggFunc))
    columns = [column for _, column in draft.fields(node) if column]
    return (
        bool(columns)
        and not node.is_star
        and (isinstance(node, exp.Binary) or all(map(draft.is_amount, columns)))
    )


def _has_size(draft: Draft, key: exp.Column) -> bool:
    """The words "top 3 by country" ask for the best of each country, and not for the end of the alphabet."""
    columns = (table.column(key.name) for source in draft.sources() if (table := source.table))
    texts = [column for column in columns if column and column.kind is ColumnKind.TEXT]
    return not texts or any(map(draft.is_amount, texts))


def _find_key(draft: Draft, name: str) -> tuple[Place, str]:
    """A column, and the part of it that is meant if it holds dates."""
    words, named = stems(name), draft.named(name)
    said = max((said for said in _DATE_PARTS if said <= words), key=len, default=None)
    if said and not any(said <= stems(place.column.name) and not place.repeats for place in named):
        dates = (place for place in draft.places() if place.column.kind is ColumnKind.DATE)
        return draft.nearest((place for place in dates if words - said <= place.words), name), _DATE_PARTS[
            said
        ]
    return draft.nearest(named, name), ""


def _expression(draft: Draft, place: Place, alias: str, part: str = "") -> exp.Expr:
    graph, values = draft.values(place.table, "")
    number = graph.numbers[place.table.name, place.column.name]
    item = draft.write(graph, values, Node(part, (number,)) if part else number).expressions[0]
    return under(alias, item.unalias())


def _headed(draft: Draft, key: exp.Expr, place: Place, part: str) -> exp.Expr:
    heading = part or place.column.name
    if any(item.alias_or_name.lower() == heading.lower() for item in draft.query.expressions):
        heading = f"{place.table.name}_{heading}"
    return key.copy() if heading == key.name else exp.alias_(key, heading)


def _identity(draft: Draft, place: Place, alias: str, name: str) -> list[exp.Expr]:
    """Two customers with one name are still two."""
    if stems(name) != stems(place.table.name) or draft.catalog.values.is_unique(place.column):
        return []
    return [exp.column(c.name, alias) for c in place.table.columns if c.primary and c is not place.column]


def _sort_key(draft: Draft, name: str) -> exp.Expr:
    if items := shown_as(draft, name):
        return items[draft.choose([item.alias_or_name or item.sql() for item in items], name)].unalias()
    return _shown(draft, draft.nearest(draft.named(name), name), name)


def _date_key(draft: Draft) -> exp.Expr:
    for item in draft.query.expressions:
        if any(column and column.kind is ColumnKind.DATE for _, column in draft.fields(item)):
            return item.unalias()  # type: ignore[no-any-return]
    dates = (place for place in draft.places() if place.column.kind is ColumnKind.DATE)
    return _shown(draft, draft.nearest(dates, "a date"), "a date")


def _shown(draft: Draft, place: Place, said: str) -> exp.Expr:
    """A column to sort by, added to those that are shown."""
    query = draft.query
    if query is not draft.core or place.repeats:
        raise FollowUpError(f"Its rows have no single value for {said!r}.")
    key = _expression(draft, place, draft.bring_in(place))
    is_shown = any(draft.same(item, key) or (item.is_star and not place.path) for item in query.expressions)
    if not is_shown:
        if draft.is_summary or query.args.get("distinct"):
            raise FollowUpError(f"Its rows have no single value for {said!r}.")
        query.append("expressions", _headed(draft, key, place, ""))
    return key


def _order(draft: Draft) -> list[tuple[exp.Expr, bool]]:
    keys = order.expressions if (order := draft.query.args.get("order")) else []
    return [(draft.spelled_out(key.this), bool(key.args.get("desc"))) for key in keys]


def _set_order(draft: Draft, order: list[tuple[exp.Expr, bool]]) -> None:
    """Missing values come last, or they would be the lowest."""
    keys = [exp.Ordered(this=_by_size(draft, term), desc=desc, nulls_first=False) for term, desc in order]
    draft.query.set("order", exp.Order(expressions=keys) if keys else None)


def _by_size(draft: Draft, term: exp.Expr) -> exp.Expr:
    """Numbers that are stored as text would be sorted by their first digits."""
    for source in draft.sources() if isinstance(term, exp.Column) and draft.query is draft.core else ():
        column = source.table and source.table.column(term.name)
        if (
            column
            and term.text("table").lower() in ("", source.alias)
            and draft.catalog.values.holds_numbers(column)
        ):
            return exp.cast(exp.Nullif(this=term.copy(), expression=exp.convert("")), "double")
    return term.copy()
