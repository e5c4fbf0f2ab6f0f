"""Follow-ups that keep only some rows. A new condition takes the place of one that it would contradict."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

from sqlglot import exp

from denota.answering.following.criteria import Criterion, read_criteria
from denota.answering.following.draft import Draft, FollowUpError, UnknownWordsError, under
from denota.answering.following.moves import Filter, Stance
from denota.answering.following.places import Place, own_words, stems
from denota.answering.following.replacing import (
    affirming,
    changes_in_kind,
    contradicted,
    only_year,
    rivals,
    swap_number,
)
from denota.answering.following.shaping import measure, shown_as
from denota.core.grammar import Node
from denota.languages.sql.binding import operands
from denota.languages.sql.reading.queries import aggregates
from denota.linking.numbers import find_numbers
from denota.linking.periods import Period, Recurring, in_year
from denota.linking.units import Unit, factor, unit_of_column
from denota.linking.words import STOP_WORDS, split_words
from denota.worlds.schema import ColumnKind

_OPERATORS = {"equals": exp.EQ, "above": exp.GT, "at_least": exp.GTE, "below": exp.LT, "at_most": exp.LTE}
_OF_TOTALS = stems("count number total sum average mean minimum maximum")


def keep(draft: Draft, move: Filter) -> None:
    """Raises `UnknownWordsError`, with the draft unchanged, unless every word is understood."""
    criteria, words = read_criteria(move.text, draft.catalog), split_words(move.text)
    number = find_numbers(move.text, words).get((0, len(words) - 1))
    if number is not None and not criteria[0].periods and _swaps(move):
        swap_number(draft, number)
        return
    if move.is_bare and any(
        one.names or one.trailing or not (one.periods or one.columns) for one in criteria
    ):
        raise UnknownWordsError(f"{move.text!r} is more than a value.")
    targets = [_target(draft, criterion, move.text) for criterion in criteria]
    earlier = draft.conditions()
    for criterion, target in zip(criteria, targets, strict=True):
        if isinstance(target, Place):
            _keep_rows(draft, criterion, target, move, earlier)
        else:
            _keep_groups(draft, criterion, target, move)


def keep_like(draft: Draft, other: exp.Query, place: Place) -> bool:
    """Keep the rows of a place's table that another query lists. False if it lists no such rows."""
    listed = draft.adopt(other)
    sources, where, group = draft.bindings().sources(listed), *map(listed.args.get, ("where", "group"))
    twins = [source for source in sources if source.table is place.table]
    if len(twins) != 1 or listed.args.get("limit") or listed.args.get("offset"):
        return False
    if not group and any(map(aggregates, listed.expressions)):
        return False
    draft.doubt_fixed_totals()
    if where and len(sources) == 1 and not group and not where.find(exp.Select):
        _add(draft, under(draft.reach(place.alias, place.path), where.this))
        return True
    keys = [column.name for column in place.table.columns if column.primary]
    if len(keys) != 1 or not (where or listed.args.get("having") or sources[1:]):
        return False
    own = exp.column(keys[0], twins[0].node.alias_or_name)
    if group and not all(draft.same(term, own) for term in group.expressions):
        return False
    listed.set("expressions", [own])
    listed.set("order", None)
    _add(draft, exp.column(keys[0], draft.reach(place.alias, place.path)).isin(query=listed))
    return True


def _target(draft: Draft, criterion: Criterion, text: str) -> Place | exp.Expr:
    """The column that a criterion is about, or the total of each group."""
    others = [*criterion.names, *criterion.trailing]
    if unknown := [word for word in others if word in STOP_WORDS or not word[0].isalnum()]:
        raise UnknownWordsError(f"Cannot use {unknown[0]!r} here.")
    if (
        len(criterion.spans) != 2
        if criterion.comparison == "between"
        else criterion.spans[1:] and criterion.comparison != "equals"
    ):
        raise UnknownWordsError("A range needs two ends, and a bound one.")
    said, tables = stems(*others), stems(*(source.node.name for source in draft.sources()))
    is_amount = criterion.is_number and not criterion.periods
    if is_amount and draft.core.args.get("group") and criterion.comparison != "equals":
        if draft.query is not draft.core and (criterion.trailing or said <= tables or said & _OF_TOTALS):
            raise FollowUpError("It counts or ranks the groups of another.")
        if not criterion.trailing and said <= tables:
            total = measure(draft, "amount over 100")
            if not criterion.unit or _is_alike(criterion.unit, _unit_of(total)):
                return total
        name = " ".join(criterion.trailing or criterion.names)
        totals = [item for item in shown_as(draft, name) if item.find(exp.AggFunc)]
        if totals and (said & _OF_TOTALS or totals[0].find(exp.Count)) and said - stems(name) <= tables:
            return totals[draft.choose([item.alias for item in totals], name)].unalias()
    fitting = [place for place in draft.places() if said <= place.words | tables]
    return draft.nearest(_suiting(draft, criterion, fitting, said), text)


def _suiting(draft: Draft, criterion: Criterion, places: list[Place], said: set[str]) -> list[Place]:
    named = [place for place in places if (said & own_words(place.column)) - own_words(place.table)]
    if not criterion.spans:
        return [place for place in named if _is_flag(draft, place)]
    is_yearly = all(isinstance(period, Period) and period.year for period in criterion.periods)
    dated = [
        place._replace(cost=place.cost + 0.1 * (place.column.kind is not ColumnKind.DATE))
        for place in (named or places) * bool(criterion.periods)
        if place.column.kind is ColumnKind.DATE or (is_yearly and "year" in own_words(place.column))
    ]
    holding = [place for place in places if (place.table.name, place.column.name) in criterion.columns]
    if dated or (holding and criterion.comparison == "equals" and not criterion.is_number):
        return dated or holding
    if not criterion.is_number:
        return []
    if named:
        return [place for place in named if place.column.kind is not ColumnKind.DATE]
    if measured := [one for one in places if _is_alike(criterion.unit, unit_of_column(one.column.name))]:
        return measured
    if criterion.comparison == "equals" or criterion.periods or criterion.trailing:
        return holding * (criterion.comparison == "equals")  # "More than 5 orders" is about no column.
    return [place for place in places if not place.path and draft.is_amount(place.column)]


def _is_flag(draft: Draft, place: Place) -> bool:
    graph, values = draft.values(place.table, "")
    return bool(values.flags(graph.numbers[place.table.name, place.column.name]))


def _swaps(move: Filter) -> bool:
    return move.stance is Stance.SWAP or (move.is_bare and move.stance is Stance.PLAIN)


def _is_alike(one: Unit | None, other: Unit | None) -> bool:
    return bool(one and other and one.quantity == other.quantity)


def _unit_of(total: exp.Expr) -> Unit | None:
    is_plain = isinstance(total, exp.Sum | exp.Avg | exp.Min | exp.Max) and isinstance(total.this, exp.Column)
    return unit_of_column(total.this.name) if is_plain else None


def _keep_groups(draft: Draft, criterion: Criterion, total: exp.Expr, move: Filter) -> None:
    if total.find(exp.Window):
        raise UnknownWordsError("A share of the overall total cannot be filtered.")
    numbers, scale = find_numbers(move.text, split_words(move.text)), factor(criterion.unit, _unit_of(total))
    if criterion.unit and not _is_alike(criterion.unit, _unit_of(total)):
        draft.doubt("Cannot tell whether the totals are in that unit.")
    low, *high = sorted(float(numbers[span] * scale) if scale else numbers[span] for span in criterion.spans)
    if high:
        test: exp.Expr = total.between(low, high[0])
    else:
        test = _OPERATORS[criterion.comparison](this=total.copy(), expression=exp.convert(low))
    old = operands(having.this) if (having := draft.query.args.get("having")) else []
    on_it: list[exp.Expr] = [
        one
        for one in old
        if isinstance(one, exp.Predicate) and draft.same(draft.spelled_out(one.this), total)
    ]
    dropped = [] if criterion.denied else contradicted(draft, criterion, move.stance, test, on_it)
    kept = [one for one in old if one not in dropped]
    draft.query.set("having", exp.Having(this=exp.and_(*kept, exp.not_(test) if criterion.denied else test)))


def _keep_rows(
    draft: Draft, criterion: Criterion, place: Place, move: Filter, earlier: list[exp.Expr]
) -> None:
    current = [one for one in draft.conditions() if one in earlier and not one.find(exp.Select)]
    on_it = [one for one in current if not place.path and draft.fields(one) == {(place.alias, place.column)}]
    test = _write(draft, criterion, place, move.text, only_year(on_it))
    # One bound more does no harm to the other conditions on the rows.
    harmless = on_it if criterion.comparison == "equals" else current
    if elsewhere := list(_tests_elsewhere(draft, place, harmless)):
        if _swaps(move) and not criterion.denied and _swap(elsewhere + on_it, test):
            return
        draft.doubt(f"The query also tests {place.column.name} in another part, which was left as it is.")
    else:
        draft.doubt_fixed_totals()
    if criterion.denied:
        opposite = _write(draft, replace(criterion, denied=False), place, move.text, only_year(on_it))
        dropped = (
            on_it if move.stance is Stance.SWAP else affirming(draft, under(place.alias, opposite), on_it)
        )
        if criterion.spans and not place.repeats and draft.has_gaps(place):
            draft.notes.append(f"Rows with no {place.column.name} are left out as well.")
    else:
        dropped = contradicted(draft, criterion, move.stance, test, on_it)
        if _swaps(move) and not on_it and not place.path and criterion.columns and not criterion.periods:
            dropped = rivals(draft, place, current)
    if _swaps(move) and criterion.periods and changes_in_kind(test, dropped):
        draft.doubt("The period was taken whole, though the one before was of another kind.")
    kept = [one for one in draft.conditions() if one not in dropped]
    draft.core.set("where", exp.Where(this=exp.and_(*kept)) if kept else None)
    test = _through(draft, place, test, criterion.denied)
    if move.stance is Stance.ADD and criterion.comparison == "equals":
        if (
            len(dropped) == 1
            and isinstance(dropped[0], exp.NEQ)
            and draft.same(exp.EQ(**dropped[0].copy().args), test)
        ):
            return  # What was left out is let in again.
        if not dropped:
            draft.doubt(f"Nothing was left out by {place.column.name}, so this keeps only those rows.")
        test = exp.or_(exp.and_(*dropped), test) if dropped else test
    elif dropped:
        draft.notes.append("This takes the place of an earlier condition.")
    _add(draft, test)


def _write(draft: Draft, criterion: Criterion, place: Place, text: str, year: int | None) -> exp.Expr:
    """The condition on its own table. Beyond a step to many rows, it is denied only from outside."""
    graph, values = draft.values(place.table, text)
    number, denied = (
        graph.numbers[place.table.name, place.column.name],
        criterion.denied and not place.repeats,
    )
    for span, period in zip(criterion.spans, criterion.periods, strict=False):
        if year and isinstance(period, Recurring):  # "March", in a query that is about 2024.
            values.periods[span] = in_year(period, year) or period
    copies = [Node("copy", span) for span in criterion.spans] or [Node("no" if denied else "yes")]
    if criterion.comparison == "equals":
        denied = denied and bool(criterion.spans)
        tests = (Node("test", (number, Node("differs" if denied else "equals", (copy,)))) for copy in copies)
        test, denied = reduce(lambda *pair: Node("both" if denied else "either", pair), tests), False
    else:
        test = Node("test", (number, Node(criterion.comparison, tuple(copies))))
    condition: exp.Expr = draft.write(graph, values, number, test).args["where"].this
    return exp.not_(condition) if denied else condition


def _through(draft: Draft, place: Place, test: exp.Expr, denied: bool) -> exp.Expr:
    """A join to many rows would repeat the query's own, so that part of the path goes into a subquery."""
    at = next((at for at, hop in enumerate(place.path) if hop.to_many), len(place.path))
    alias = draft.reach(place.alias, place.path[:at])
    if not place.repeats:
        return under(alias, test)
    hop = place.path[at]
    key, table = exp.column(hop.theirs[0], hop.table.name), exp.Table(this=exp.to_identifier(hop.table.name))
    inner = exp.select(key).from_(
        exp.alias_(table, hop.table.name, table=True) if hop.table.namespace else table
    )
    inner.where(under(draft.reach(hop.table.name, place.path[at + 1 :], inner), test), copy=False)
    if not denied:
        return exp.column(hop.own[0], alias).isin(query=inner)
    if not ((column := hop.table.column(hop.theirs[0])) and column.primary):
        inner.where(exp.not_(key.is_(exp.null())), copy=False)  # One NULL would empty the NOT IN.
    return exp.not_(exp.column(hop.own[0], alias).isin(query=inner))


def _add(draft: Draft, condition: exp.Expr) -> None:
    parts = [*draft.conditions(), *operands(condition)]
    draft.core.set("where", exp.Where(this=exp.and_(*dict.fromkeys(parts))))


def _tests_elsewhere(draft: Draft, place: Place, besides: list[exp.Expr]) -> Iterator[exp.Expr]:
    """As in a share, where the value picks the part and a filter would cut the whole down to it."""
    bindings, plain = draft.bindings(), {id(node) for one in besides for node in one.walk()}
    for test in draft.query.find_all(exp.Predicate):
        if id(test) not in plain and test.find(exp.Literal) and not test.find(exp.Select, exp.AggFunc):
            fields = filter(None, map(bindings.field, test.find_all(exp.Column)))
            # Under another alias in the same SELECT it is another thing: the origin beside the destination.
            if any(
                f.column == place.column
                and (f.source.select is not draft.core or f.source.alias == place.alias.lower())
                for f in fields
            ):
                yield test


def _swap(tests: list[exp.Expr], new: exp.Expr) -> bool:
    """Put one value for another everywhere, if these all test for the same one."""
    if not all(isinstance(test, exp.EQ) and test.expression.is_string for test in (*tests, new)):
        return False
    if len({test.expression.name for test in tests}) > 1:
        return False
    for test in tests:
        test.set("expression", new.expression.copy())
    return True
