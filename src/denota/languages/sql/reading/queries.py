"""Whole queries as phrases: a list of rows, a summary of them, or a summary for each group."""

import re
from collections.abc import Sequence
from functools import cached_property

from sqlglot import exp

from denota.languages.sql.binding import (
    Bindings,
    Field,
    Output,
    Source,
    is_star,
    operands,
    without_parentheses,
)
from denota.languages.sql.reading.formulas import Formulas
from denota.languages.sql.reading.functions import called
from denota.languages.sql.reading.layout import Layout, Match, Part, find_links, primary_key
from denota.languages.sql.reading.restating import WITHIN
from denota.languages.sql.reading.rows import RowReader
from denota.languages.sql.reading.values import ValueReader
from denota.languages.sql.reading.wording import (
    ROW,
    as_sql,
    bare,
    enclosed,
    is_open,
    is_plural,
    listing,
    listing_of_parts,
    ordinal,
    plural,
    words,
)
from denota.linking.units import read_unit
from denota.worlds.schema import ColumnKind

_ROW_CLAUSES = {"expressions", "from_", "joins", "where", "distinct"}
_WORDED_CLAUSES = _ROW_CLAUSES | {"with_", "group", "having", "qualify", "order", "limit", "offset", WITHIN}
_SET_WORDS = {"union": "together with", "intersect": "if it is also", "except": "unless it is"}
_PLAIN_SUMMARIES = exp.Sum | exp.Avg | exp.Median | exp.Min | exp.Max


def read_query(
    query: exp.Expr, bindings: Bindings, outer: ValueReader | None = None, determiner: str = "each"
) -> str:
    """A phrase for a query's result. `determiner` goes before the noun of its rows: "each", "some", "any"."""
    query = without_parentheses(query)
    if isinstance(query, exp.Select):
        phrase = SelectReader(Layout(query, bindings), outer).read(determiner)
    elif isinstance(query, exp.SetOperation | exp.Subquery):
        phrase = _read_combination(query, bindings, outer, determiner)
    else:
        return f"the result of {as_sql(query)}"
    for cte in query.ctes:
        phrase += f'; "{words(cte.alias)}" holds {enclosed(read_query(cte.this, bindings, outer))}'
        if names := cte.alias_column_names:
            phrase += f", as {listing(list(map(words, names)))}"
    return phrase


def _read_combination(
    query: exp.Query, bindings: Bindings, outer: ValueReader | None, determiner: str
) -> str:
    phrase = read_query(query.this, bindings, outer, determiner)
    if isinstance(query, exp.SetOperation):
        other = {"intersect": "some", "except": "any"}.get(query.key, determiner)
        second = read_query(query.expression, bindings, outer, other)
        phrase += f", {_SET_WORDS[query.key]} {enclosed(second) if ',' in second else second}"
        if determiner == "each":
            phrase += ", without repeats" if query.args.get("distinct") else ", with repeats"
    if order := query.args.get("order"):
        keys = []
        for key in order.expressions:
            position = bindings.position(key.this, query)
            name = words(key.this.name) if isinstance(key.this, exp.Column) else None
            name = name or (as_sql(key.this) if position is None else f"column {position + 1}")
            keys.append(f"{name} from {'highest' if key.args.get('desc') else 'lowest'}")
        phrase += f", all sorted by {', then by '.join(keys)}"
    return phrase + read_limit(query)


def read_limit(query: exp.Query) -> str:
    def count(clause: exp.Expr) -> str:
        number, options = clause.expression or clause.args.get("count"), clause.args.get("limit_options")
        qualified = options and (options.args.get("percent") or options.args.get("with_ties"))
        return number.name if isinstance(number, exp.Literal) and not qualified else as_sql(clause)

    limit, offset = query.args.get("limit"), query.args.get("offset")
    if offset:
        taken = f" and taking the next {count(limit)}" if limit else ""
        return f", skipping the first {count(offset)}{taken}"
    if not limit:
        return ""
    return ", first one only" if count(limit) == "1" else f", first {count(limit)}"


class SelectReader(RowReader):
    def __init__(
        self, layout: Layout, outer: ValueReader | None, tie: tuple[Source, list[Match]] | None = None
    ) -> None:
        """`tie` names the subject, and the matches that tie it to the enclosing query."""
        self.layout, self.select, self.bindings, self.outer = layout, layout.select, layout.bindings, outer
        group = self.select.args.get("group")
        terms = group.expressions if group else []
        self.keys = [self.meaning(self.bindings.key(term, self.select)) for term in terms]
        self.subject, self.counted = None, ROW
        if layout.sources:
            subject, understood = tie or (self._choose_subject(), [])
            layout.arrange(subject, understood)
            self.subject = layout.parts[subject]
            if not any(p.repeats_parent or p.side in ("RIGHT", "FULL") for p in layout.parts.values()):
                self.counted = self.subject.noun
        self.speaker = self.subject

    def read(self, determiner: str) -> str:
        clauses, items = self.select.args, self.select.expressions
        ranked = False  # Whether ORDER BY and LIMIT have been said as a superlative.
        if counted := self._count_of_results():
            return counted
        if self.keys:
            phrase, ranked = self._read_groups(determiner)
        elif clauses.get("having") or any(map(aggregates, items)):
            phrase = self._summary(items, self.restrictions)
            phrase += f", if {self.statement(clauses['having'].this)}" if clauses.get("having") else ""
        else:
            phrase, ranked = self._read_list(determiner)
        if qualify := clauses.get("qualify"):
            phrase += f", keeping rows where {self.statement(qualify.this)}"
        if (distinct := clauses.get("distinct")) and (on := distinct.args.get("on")):
            phrase += f", one for each {listing([bare(self.value(node)) for node in on.expressions])}"
        elif distinct and not ranked and self._shows_repeats(determiner):
            phrase += ", without repeats"
        if not ranked:
            phrase += f", sorted by {self.sorting(self.order)}" if self.order else ""
            phrase += read_limit(self.select)
        if within := clauses.get(WITHIN):
            phrase = f"for each {self.key_names(within.expressions)}, {phrase}, ties included"
        unworded = [node for node in self.select.iter_expressions() if node.arg_key not in _WORDED_CLAUSES]
        if (group := clauses.get("group")) and any(v for k, v in group.args.items() if k != "expressions"):
            unworded.append(group)
        return phrase + "".join(f", with {as_sql(node)}" for node in unworded)

    def subquery(self, query: exp.Expr, determiner: str = "the") -> str:
        return enclosed(read_query(query, self.bindings, self, determiner))

    def derived_table(self, query: exp.Query) -> str:
        return read_query(query, self.bindings, self.outer)

    def derived_name(self, field: Field) -> str | None:
        origin, source = self.bindings.origin(field), field.source
        renamed = any(node.alias_column_names for node in (source.node, source.definition) if node)
        if renamed or not isinstance(source.query, exp.Select) or not isinstance(origin, exp.Alias):
            return None
        if not _is_self_explaining(origin.this):
            return None
        return bare(SelectReader(Layout(source.query, self.bindings), None).value(origin))

    def related_rows(self, node: exp.In | exp.Exists) -> tuple[str, bool] | None:
        query = node.this if isinstance(node, exp.Exists) else node.args.get("query")
        select = query and without_parentheses(query)
        if not isinstance(select, exp.Select) or any(map(aggregates, select.expressions)):
            return None
        if any(value for clause, value in select.args.items() if clause not in _ROW_CLAUSES):
            return None
        layout = Layout(select, self.bindings)
        links = layout.links
        if isinstance(node, exp.In):
            left, right = self.bindings.field(node.this), self.bindings.field(select.expressions[0])
            links = find_links([Match(left, right, node)], self.bindings) if left and right else []
        here = self.speaker.source if self.speaker and not layout.has_outer_join else None
        ties = (
            (far, link.matches)
            for link in links
            for near, far in ((link.target, link.holder), (link.holder, link.target))
            if near is here and far.select is select and not layout.role(link)
        )
        tie = next(ties, None)
        if tie is None and isinstance(node, exp.In):
            return None
        if isinstance(node, exp.In):  # That the key is not missing goes without saying: it has to match.
            guard = exp.not_(select.expressions[0].is_(exp.null()))
            layout.conditions = [(test, place) for test, place in layout.conditions if test != guard]
        inner = SelectReader(layout, self, tie)
        return (
            (enclosed(inner.subject.noun.indefinite + inner.restrictions), bool(tie))
            if inner.subject
            else None
        )

    def key_names(self, keys: Sequence[Output]) -> str:
        """What tells groups apart. A table's key goes by the noun for its rows."""
        entities = [self._identified(self.meaning(key)) for key in keys]
        names = (e.noun.one if e else bare(self.value(key)) for e, key in zip(entities, keys, strict=True))
        return listing_of_parts(list(dict.fromkeys(names)))

    def _count_of_results(self) -> str | None:
        """`SELECT COUNT(*) FROM (...)` and no more."""
        clauses = {name for name, value in self.select.args.items() if value}
        if clauses != {"expressions", "from_"} or len(self.select.expressions) != 1:
            return None
        total, source = self.select.expressions[0].unalias(), self.layout.sources[0]
        if (
            not (isinstance(total, exp.Count) and isinstance(total.this, exp.Star) and source.query)
            or source.definition
        ):
            return None
        listed = self.derived_table(source.query)
        found = re.fullmatch(r"each ((?:(?!and )\w+ )*?\w+)((?: with | where | whose |, among ).*)", listed)
        if found and source.query.args.get("group") and not source.query.args.get("limit"):
            return f"the number of {plural(found[1])}{found[2]}"
        return f"the number of rows in this list: {listed}"

    def _choose_subject(self) -> Source:
        """A count or a sum is over the finest table. A list is of the finest table that it shows."""
        layout, select = self.layout, self.select
        if len(layout.sources) == 1 or layout.has_outer_join:
            return layout.sources[0]
        shown = layout.sources_in(*(self.bindings.outputs(select) or select.expressions))
        counts_rows = any(
            not isinstance(node, exp.Min | exp.Max) and not isinstance(node.this, exp.Distinct)
            for node in select.find_all(exp.AggFunc)
            if node.parent_select is select
        )
        return layout.finest(layout.sources if counts_rows or self.keys or not shown else shown)[0]

    @cached_property
    def order(self) -> list[tuple[Output, exp.Expr]]:
        order = self.select.args.get("order")
        return [(self.bindings.key(key.this, self.select), key) for key in order.expressions] if order else []

    def _place(self) -> tuple[int, int] | None:
        """How many rows are taken, and from which place, if a superlative can say so."""
        limit, offset = (self.select.args.get(clause) for clause in ("limit", "offset"))
        counts = [clause.text("expression") if clause else "0" for clause in (limit, offset)]
        if not all(count.isdecimal() and len(count) < 20 for count in counts) or "`" in read_limit(
            self.select
        ):
            return None
        taken, skipped = map(int, counts)
        return (taken, skipped + 1) if taken == 1 or (taken and self.select.args.get(WITHIN)) else None

    def _best(self, one: str, many: str) -> str | None:
        """A sort key and a limit, as "the customer with the second highest age"."""
        args, place = self.select.args, self._place()
        if not self.order or not place or args.get("qualify"):
            return None
        (key, ordered), *others = self.order
        highest = bool(ordered.args.get("desc"))
        if self.kind(key) is ColumnKind.TEXT or (highest and ordered.args.get("nulls_first")):
            return None
        phrase, meant = self.value(key), self.meaning(key)
        if not phrase.startswith("the ") or (args.get("distinct") and place != (1, 1)):
            return None
        if args.get("distinct") and args["distinct"].args.get("on"):
            return None
        are_things = (
            self.kind(key) is ColumnKind.NUMBER and is_plural(phrase) and not read_unit(phrase.split()[-1])
        )
        is_span = re.match(r"the number of (minute|hour|day|week|year)s from ", phrase)
        if isinstance(meant, exp.Count) or are_things or is_span:
            extreme = f"{'most' if highest else 'fewest'} {bare(phrase.removeprefix('the number of '))}"
        elif isinstance(meant, exp.Length):
            extreme = f"{'longest' if highest else 'shortest'} {bare(self.operand(meant.this))}"
        else:
            extreme = f"{self.extreme(key, highest)} {bare(phrase)}"
        taken, first = place
        ties = f" (on a tie, by {self.sorting(others)})" if others else ""
        rank = f"{ordinal(first)} " if first > 1 else ""
        return f"the {one if taken == 1 else f'{taken} {many}'} with the {rank}{extreme}{ties}"

    def _read_list(self, determiner: str) -> tuple[str, bool]:
        items = self.items(self.select.expressions)
        if self.subject is None:
            return items + "".join(f", if {self.statement(c)}" for c, _ in self.layout.conditions), False
        noun, restrictions = self.subject.noun, self.restrictions
        stored = all(is_star(item) or self.bindings.field(item) for item in self.select.expressions)
        items += " of" if stored else " for"
        if superlative := self._best(*noun):
            among = f", among {noun.many}{restrictions}" if restrictions else ""
            return f"{items} {superlative}{among}", True
        phrase = f"{items} {determiner} {noun.one}{restrictions}"
        repeats = [self.spoken(p).noun.one for p in self.layout.parts.values() if p.repeats_parent and p.link]
        if repeats and self._shows_repeats(determiner) and not self.select.args.get("distinct"):
            phrase += f", once per {listing(repeats)}"
        return phrase, False

    def _shows_repeats(self, determiner: str) -> bool:
        """Repeats make no difference to IN or to a set operation that drops them."""
        parent = self.select.parent
        dropped = isinstance(parent, exp.SetOperation) and parent.args.get("distinct")
        return determiner == "each" and not dropped

    def _summary(self, items: list[exp.Expr], restrictions: str) -> str:
        if self.subject is None:
            return self.items(items)
        noun = self.subject.noun
        meanings = [self.meaning(item) for item in items]
        names = [self._summary_name(meant) for meant in meanings] if self.counted is noun else [""]
        if all(names):
            return f"the {listing(names)} of {noun.many}{restrictions}{self._recounted(meanings)}"
        phrase = self.items(items)
        if restrictions:
            return f"{phrase}, among {noun.many}{restrictions}"
        return phrase if noun.many in phrase else f"{phrase} among {noun.many}"

    def _summary_name(self, node: Output) -> str:
        """A name that reads well before "of customers", such as "number" or "average age", or nothing."""
        if (restated := Formulas(self).restated(node)) and (name := self._summary_name(restated[0])):
            return f"{name} ({restated[1]})" if name != "number" else ""
        if isinstance(node, exp.Count):
            return "number" if self.value(node) == f"the number of {self.counted.many}" else ""
        plain = isinstance(node, _PLAIN_SUMMARIES) and isinstance(self.meaning(node.this), Field)
        return bare(self.value(node)) if plain and self.counted is not ROW else ""

    def _recounted(self, totals: list[Output]) -> str:
        """A sum over a join counts a row once for each match, which is rarely what a reader would assume."""
        summed = self.layout.sources_in(*(node for node in totals if isinstance(node, exp.Sum | exp.Avg)))
        others = [self.layout.parts[s].noun.one for s in summed if self.layout.parts[s] is not self.subject]
        return f" (counting each {listing(others)} once per {self.counted.one})" if others else ""

    def _read_groups(self, determiner: str) -> tuple[str, bool]:
        entities = [self._identified(key) for key in self.keys]
        entity = entities[0] if len(entities) == 1 else None
        label, restrictions = self.key_names(self.keys), self.restrictions
        self.speaker = entity or self.subject
        having, superlative = self._having(), self._best(label, plural(label))
        if superlative:
            group = superlative + (f", of those{having}" if having else "")
        elif entity and entity is self.subject:
            group = f"{determiner} {label}{restrictions}{' and' if restrictions and having else ''}{having}"
            restrictions = ""
        else:
            group = f"{determiner} {label}{having}"

        items: list[exp.Expr] = self.select.expressions
        others = [item for item in items if any(entities) or self.meaning(item) not in self.keys]
        summed, plain = ([i for i in others if aggregates(i) is wanted] for wanted in (True, False))
        if summed:
            # A filter on rows comes last if the choice of groups depends on it too.
            inline, restrictions = ("", restrictions) if having or superlative else (restrictions, "")
            summary = (
                self.items(summed) if entity is self.subject and not inline else self._summary(summed, inline)
            )
            summary = f"{self.items(plain)}{',' if plain[1:] else ''} and {summary}" if plain else summary
            phrase = f"{summary}{',' if inline or is_open(summary) else ''} for {group}"
            if superlative and len(others) < len(items):
                whom = "it" if superlative.startswith(f"the {label} ") else "each"
                phrase = f"{group}, and {summary} for {whom}"
        elif others or len(items) < len(self.keys):
            phrase = f"{self.items(items)} {'of' if entity else 'for'} {group}"
        else:
            phrase = group
        rows = self.subject.noun if self.subject else ROW
        if restrictions:
            phrase += f", among {rows.many}{restrictions}"
        elif not (summed or rows.many in phrase or rows.one in having or entity is self.subject):
            lead = ", among" if having or superlative else " with" if entity else " among"
            phrase += f"{lead} {rows.many}"
        return phrase, bool(superlative)

    def _identified(self, key: Output) -> Part | None:
        """The table with one row for each value of a grouping key."""
        if not isinstance(key, Field) or key.source not in self.layout.parts:
            return None
        for link in self.layout.links:
            held = link.holder is key.source and link.key.columns == (key.name,)
            if held and not self.layout.has_outer_join:
                return self.layout.parts.get(link.target)
        return self.layout.parts[key.source] if primary_key(key.source) == (key.name,) else None

    def _having(self) -> str:
        having = self.select.args.get("having")
        conditions = operands(having.this) if having else []
        clauses = []
        for condition in conditions:
            if amount := self.amount(condition):
                clauses.append(f"with {amount}")
            elif isinstance(condition, exp.Or) and conditions[1:]:
                clauses.append(f"where ({self.statement(condition)})")
            else:
                clauses.append(f"where {self.statement(condition)}")
        return f" {' and '.join(clauses)}" if clauses else ""

    def items(self, items: list[exp.Expr]) -> str:
        phrases: list[str] = []
        stored = True  # So far. A list of stored columns needs its "the" only once.
        for item in items:
            meant = self.meaning(item)
            phrase = self._all_columns(item) if is_star(item) else self.value(meant)
            if isinstance(meant, exp.Case | exp.If):
                phrase = f"the {words(item.alias) if item.alias else 'value'} ({phrase})"
            elif item.alias and self.select.parent_select and not _is_self_explaining(item.this):
                phrase += f" (called {words(item.alias)})" * (bare(phrase) != words(item.alias))
            if (
                self.speaker
                and isinstance(meant, Field)
                and any(p.endswith(f" {bare(phrase)}") for p in phrases)
            ):
                is_own = self.part_of(meant) is self.speaker  # "The category name and name" says too little.
                phrase = f"the {self.speaker.noun.one} {bare(phrase)}" if is_own else phrase
            stored &= isinstance(meant, Field)
            phrases.append(bare(phrase) if stored and phrases else phrase)
        return listing(phrases)

    def _all_columns(self, item: exp.Expr) -> str:
        owner = item.text("table").lower()
        parts = [part for source, part in self.layout.parts.items() if not owner or source.alias == owner]
        star = item.this if owner else item
        adjusted = f" as in {as_sql(star)}" if any(star.args.values()) else ""
        named = "" if parts == [self.subject] else f"{listing([part.noun.one for part in parts])} "
        return f"all {named.lstrip()}columns{adjusted}"


def aggregates(item: exp.Expr) -> bool:
    """Whether an expression sums up its own query's rows, outside any window or subquery."""
    nodes = item.walk(prune=lambda node: isinstance(node, exp.Window | exp.Query))
    return any(isinstance(node, exp.AggFunc) or called(node) == "total" for node in nodes)


def _is_self_explaining(node: exp.Expr) -> bool:
    """Whether an expression is short enough to be repeated wherever its alias is used."""
    inner = node.this if isinstance(node, exp.Count | _PLAIN_SUMMARIES) else node
    return isinstance(inner, exp.Column | exp.Star)
