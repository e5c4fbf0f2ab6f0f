"""Whole queries as phrases: a list of rows, a summary of them, or a summary for each group."""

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
from denota.languages.sql.reading.conditions import ConditionReader
from denota.languages.sql.reading.layout import Condition, Layout, Match, Part, find_links, primary_key
from denota.languages.sql.reading.values import ValueReader
from denota.languages.sql.reading.wording import ROW, as_sql, bare, enclosed, listing, words
from denota.worlds.schema import ColumnKind

_ROW_CLAUSES = {"expressions", "from_", "joins", "where"}
_WORDED_CLAUSES = _ROW_CLAUSES | {
    "with_",
    "distinct",
    "group",
    "having",
    "qualify",
    "order",
    "limit",
    "offset",
}
_SET_WORDS: dict[type, str] = {
    exp.Union: "together with",
    exp.Intersect: "if it is also",
    exp.Except: "unless it is",
}
_OUTER_JOINS = {
    "LEFT": "if any",
    "RIGHT": "keeping {} without a match too",
    "FULL": "keeping what has no match on either side",
}
_PLAIN_SUMMARIES = exp.Sum | exp.Avg | exp.Median | exp.Min | exp.Max


def read_query(
    query: exp.Expr, bindings: Bindings, outer: ValueReader | None = None, determiner: str = "each"
) -> str:
    """A phrase for a query's result. `determiner` goes before the noun of its rows: "each", "some", "any"."""
    query = without_parentheses(query)
    if isinstance(query, exp.Select):
        phrase = SelectReader(query, bindings, outer).read(determiner)
    elif isinstance(query, exp.SetOperation | exp.Subquery):
        phrase = _read_combination(query, bindings, outer, determiner)
    else:
        return f"the result of {as_sql(query)}"
    for cte in query.ctes:
        body = enclosed(read_query(cte.this, bindings, outer))
        phrase += f'; "{words(cte.alias)}" holds {body}'
        phrase += (
            f", as {listing(list(map(words, cte.alias_column_names)))}" if cte.alias_column_names else ""
        )
    return phrase


def _read_combination(
    query: exp.Query, bindings: Bindings, outer: ValueReader | None, determiner: str
) -> str:
    phrase = read_query(query.this, bindings, outer, determiner)
    if isinstance(query, exp.SetOperation):
        other = {exp.Union: determiner, exp.Intersect: "some"}.get(type(query), "any")
        second = read_query(query.expression, bindings, outer, other)
        phrase += f", {_SET_WORDS[type(query)]} {enclosed(second) if ',' in second else second}"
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
    return phrase + _read_limit(query)


def _read_limit(query: exp.Query) -> str:
    def count(clause: exp.Expr) -> str:
        number = clause.expression or clause.args.get("count")
        options = clause.args.get("limit_options")
        plain = isinstance(number, exp.Literal) and not (options and options.sql().strip(" ROWSNLY"))
        return number.name if number and plain else as_sql(clause)

    limit, offset = query.args.get("limit"), query.args.get("offset")
    if offset:
        return f", skipping the first {count(offset)}" + (
            f" and taking the next {count(limit)}" if limit else ""
        )
    return f", first {'one only' if count(limit) == '1' else count(limit)}" if limit else ""


class SelectReader(ConditionReader):
    def __init__(
        self,
        select: exp.Select,
        bindings: Bindings,
        outer: ValueReader | None,
        layout: Layout | None = None,
        tie: tuple[Source, list[Match]] | None = None,
    ) -> None:
        """`tie` names the subject, and the matches that tie it to the enclosing query."""
        self.select, self.bindings, self.outer = select, bindings, outer
        self.layout = layout = layout or Layout(select, bindings)
        group = select.args.get("group")
        self.keys = [self.meaning(bindings.key(key, select)) for key in group.expressions] if group else []
        self.summarizes = bool(group or select.args.get("having")) or any(
            map(_aggregates, select.expressions)
        )
        self.subject, self.counted = None, ROW
        if layout.sources:
            subject, understood = tie or (self._choose_subject(), [])
            layout.arrange(subject, understood)
            self.subject = layout.parts[subject]
            if not any(part.repeats_parent for part in layout.parts.values()):
                self.counted = self.subject.noun
        self.speaker = self.subject

    def read(self, determiner: str) -> str:
        select = self.select
        if self.keys:
            phrase, ranked = self._read_groups(determiner)
        elif self.summarizes:
            phrase, ranked = self._read_summary(), False
        else:
            phrase, ranked = self._read_list(determiner)
        if qualify := select.args.get("qualify"):
            phrase += f", keeping rows where {self.statement(qualify.this)}"
        if distinct := select.args.get("distinct"):
            on = distinct.args.get("on")
            phrase += f", one for each {listing([bare(self.value(n)) for n in on.expressions])}" if on else ""
            phrase += ", without repeats" if not on and not ranked and self._shows_repeats(determiner) else ""
        if not ranked:
            phrase += f", sorted by {self.sorting(self._order)}" if self._order else ""
            phrase += _read_limit(select)
        others = [value for clause, value in select.args.items() if clause not in _WORDED_CLAUSES]
        if group := select.args.get("group"):
            others += [group] if any(v for name, v in group.args.items() if name != "expressions") else []
        for value in others:
            nodes = value if isinstance(value, list) else [value]
            phrase += "".join(f", with {as_sql(node)}" for node in nodes if isinstance(node, exp.Expr))
        return phrase

    def subquery(self, query: exp.Expr, determiner: str = "the") -> str:
        return enclosed(read_query(query, self.bindings, self, determiner))

    def derived_name(self, field: Field) -> str | None:
        origin, query = self.bindings.origin(field), field.source.query
        renamed = (
            field.source.node.alias_column_names
            or (field.source.definition or field.source.node).alias_column_names
        )
        if not isinstance(query, exp.Select) or not isinstance(origin, exp.Alias) or renamed:
            return None
        if not _is_self_explaining(origin.this):
            return None
        return bare(SelectReader(query, self.bindings, None).value(origin))

    def related_rows(self, node: exp.In | exp.Exists) -> tuple[str, bool] | None:
        query = node.this if isinstance(node, exp.Exists) else node.args.get("query")
        select = query and without_parentheses(query)
        if not isinstance(select, exp.Select) or any(map(_aggregates, select.expressions)):
            return None
        if any(value for clause, value in select.args.items() if clause not in _ROW_CLAUSES | {"distinct"}):
            return None
        layout = Layout(select, self.bindings)
        links = layout.links
        if isinstance(node, exp.In):
            left, right = self.bindings.field(node.this), self.bindings.field(select.expressions[0])
            links = find_links([Match(left, right, node)], self.bindings) if left and right else []
        for link in links if self.speaker and not layout.has_outer_join else ():
            for near, far in ((link.target, link.holder), (link.holder, link.target)):
                if (
                    self.speaker
                    and near is self.speaker.source
                    and far.select is select
                    and not layout.role(link)
                ):
                    return SelectReader(
                        select, self.bindings, self, layout, (far, link.matches)
                    )._some_row(), True
        if isinstance(node, exp.In) or not layout.sources:
            return None
        return SelectReader(select, self.bindings, self, layout)._some_row(), False

    def _some_row(self) -> str:
        assert self.subject
        return enclosed(self.subject.noun.indefinite + self._restrictions)

    def _choose_subject(self) -> Source:
        """A count or a sum is over the rows of the finest table. A list is of the finest table that it shows."""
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
    def _order(self) -> list[tuple[Output, exp.Expr]]:
        order = self.select.args.get("order")
        return [(self.bindings.key(key.this, self.select), key) for key in order.expressions] if order else []

    def _superlative(self) -> str | None:
        """One sort key and `LIMIT 1`, as "with the highest age"."""
        args = self.select.args
        if len(self._order) != 1 or _read_limit(self.select) != ", first one only" or args.get("qualify"):
            return None
        key, ordered = self._order[0]
        meant, highest = self.meaning(key), bool(ordered.args.get("desc"))
        if self.kind(key) is ColumnKind.TEXT or highest == bool(ordered.args.get("nulls_first")):
            return None
        phrase = self.value(key)
        if not phrase.startswith("the ") or (args.get("distinct") and args["distinct"].args.get("on")):
            return None
        if isinstance(meant, exp.Count):
            return f"with the {'most' if highest else 'fewest'} {phrase.removeprefix('the number of ')}"
        return f"with the {self.extreme(key, highest)} {bare(phrase)}"

    def _read_list(self, determiner: str) -> tuple[str, bool]:
        items = self._items(self.select.expressions)
        if self.subject is None:
            conditions = [condition for condition, _ in self.layout.conditions]
            return items + "".join(f", if {self.statement(condition)}" for condition in conditions), False
        noun, restrictions = self.subject.noun.one, self._restrictions
        of = (
            "of"
            if all(is_star(item) or self.bindings.field(item) for item in self.select.expressions)
            else "for"
        )
        if superlative := self._superlative():
            among = f", among {self.subject.noun.many}{restrictions}" if restrictions else ""
            return f"{items} {of} the {noun} {superlative}{among}", True
        phrase = f"{items} {of} {determiner} {noun}{restrictions}"
        repeats = [
            self._spoken(p).noun.one for p in self.layout.parts.values() if p.repeats_parent and not p.absent
        ]
        if repeats and self._shows_repeats(determiner) and not self.select.args.get("distinct"):
            phrase += f", once per {listing(repeats)}"
        return phrase, False

    def _shows_repeats(self, determiner: str) -> bool:
        """Repeats make no difference to IN or to a set operation that drops them."""
        parent = self.select.parent
        return determiner == "each" and not (
            isinstance(parent, exp.SetOperation) and parent.args.get("distinct")
        )

    def _read_summary(self) -> str:
        phrase = self._summary(self.select.expressions, self._restrictions)
        having = self.select.args.get("having")
        return f"{phrase}, if {self.statement(having.this)}" if having else phrase

    def _summary(self, items: list[exp.Expr], restrictions: str) -> str:
        if self.subject is None:
            return self._items(items)
        rows = self.subject.noun.many + restrictions
        meanings = [self.meaning(item) for item in items]
        counts = [
            isinstance(m, exp.Count) and self.value(m) == f"the number of {self.subject.noun.many}"
            for m in meanings
        ]
        plain = (
            c or (isinstance(m, _PLAIN_SUMMARIES) and self.bindings.field(m.this))
            for m, c in zip(meanings, counts, strict=True)
        )
        if all(plain) and self.counted is self.subject.noun and (self.counted is not ROW or all(counts)):
            names = [
                "number" if count else bare(self.value(m)) for m, count in zip(meanings, counts, strict=True)
            ]
            return f"the {listing(names)} of {rows}"
        phrase = self._items(items)
        return phrase if rows in phrase else f"{phrase}{',' if restrictions else ''} among {rows}"

    def _read_groups(self, determiner: str) -> tuple[str, bool]:
        entities = [self._identified(key) for key in self.keys]
        entity = entities[0] if len(entities) == 1 else None
        label = listing(
            [e.noun.one if e else bare(self.value(k)) for e, k in zip(entities, self.keys, strict=True)]
        )
        items: list[exp.Expr] = self.select.expressions
        keys_shown = [item for item in items if self.meaning(item) in self.keys and not any(entities)]
        rest = [item for item in items if not any(item is key for key in keys_shown)]
        restrictions, rows = self._restrictions, self.subject.noun.many if self.subject else "rows"
        self.speaker = entity or self.subject
        having, superlative = self._having(), self._superlative()
        group = f"{determiner} {label}{having}"
        if superlative:
            group = f"the {label} {superlative}" + (f", of those{having}" if having else "")
        if rest and all(map(_aggregates, rest)) and not superlative and not having:
            return f"{self._summary(rest, restrictions)}{',' if restrictions else ''} for {group}", False
        if not rest and len(keys_shown) >= len(self.keys):
            phrase = group
        else:
            of = "of" if entity and not any(map(_aggregates, items)) else "for"
            phrase = f"{self._items(rest or items)} {of} {group}"
        counted = (
            f"{having} {superlative}".endswith(rows) or f" {self.counted.one}" in f"{having} {superlative}"
        )
        if restrictions:
            phrase += f", among {rows}{restrictions}"
        elif not (counted or rows in phrase or entity is self.subject):
            phrase += f"{',' if having or superlative else ''} among {rows}"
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
        clauses = [
            f"with {amount}"
            if (amount := self.amount(c))
            else f"where {self.statement(c)}"
            if len(conditions) == 1 or not isinstance(c, exp.Or)
            else f"where ({self.statement(c)})"
            for c in conditions
        ]
        return f" {' and '.join(clauses)}" if clauses else ""

    def _items(self, items: list[exp.Expr]) -> str:
        phrases, simple = [], True
        for item in items:
            if is_star(item):
                phrases.append(self._all_columns(item))
                continue
            meant = self.meaning(item)
            phrase = self.value(meant)
            if isinstance(meant, exp.Case | exp.If):
                phrase = f"the {words(item.alias) if item.alias else 'value'} ({phrase})"
            elif item.alias and self.select.parent_select and not _is_self_explaining(item.this):
                phrase += f" (called {words(item.alias)})"
            simple &= isinstance(meant, Field)
            phrases.append(bare(phrase) if simple and phrases and phrases[0].startswith("the ") else phrase)
        return listing(phrases)

    def _all_columns(self, item: exp.Expr) -> str:
        owner = item.text("table").lower()
        parts = [part for source, part in self.layout.parts.items() if not owner or source.alias == owner]
        star = item.this if owner else item
        adjusted = f" as in {as_sql(star)}" if any(star.args.values()) else ""
        named = "" if parts == [self.subject] else f"{listing([part.noun.one for part in parts])} "
        return f"all {named.lstrip()}columns{adjusted}"

    @cached_property
    def _restrictions(self) -> str:
        """All that is said of the subject's rows, from a space on: " whose age is 3 and with an order"."""
        if self.subject is None:
            return ""
        phrase = self._describe(self.subject)
        with self.speaking(None, possessive=False):
            afterwards = self.qualifier(self.layout.afterwards) if self.layout.afterwards else ""
        return f"{phrase}, {afterwards}" if afterwards else phrase

    @cached_property
    def _mentioned(self) -> set[Source]:
        clauses = (self.select.args.get(clause) for clause in ("group", "having", "order"))
        conditions = [
            c for part in self.layout.parts.values() for c in part.conditions
        ] + self.layout.afterwards
        shown = self.bindings.outputs(self.select) or self.select.expressions
        return set(self.layout.sources_in(*shown, *filter(None, clauses), *conditions))

    def _spoken(self, part: Part) -> Part:
        """A table that only links two others, like `student_course`, is passed over for the one beyond it."""
        beyond = [other for other in self.layout.parts.values() if other.parent is part]
        if len(beyond) == 1 and beyond[0].owner is part and part.link and not part.side:
            unused = part.source not in self._mentioned and not self.layout.role(part.link)
            if unused and beyond[0].noun.one in part.noun.one:
                return beyond[0]
        return part

    def _describe(self, head: Part) -> str:
        spoken = self._spoken(head) if head is not self.subject else head
        clauses = []
        if head.link and head.parent and not head.is_referred_to and (role := self.layout.role(head.link)):
            clauses.append(f"whose {role} is that {head.parent.noun.one}")
        if head.conditions:
            with self.speaking(spoken, possessive=True):
                clause = self.qualifier(head.conditions)
            alone = len(head.conditions) == 1 and isinstance(head.conditions[0], exp.Or)
            clauses.append(f"({clause})" if alone and (clauses or self._joined(head, spoken)) else clause)
        clauses += [self._introduce(part) for part in self._joined(head, spoken)]
        return self._origin(head.source) + (f" {' and '.join(clauses)}" if clauses else "")

    def _joined(self, head: Part, spoken: Part) -> list[Part]:
        """The tables that must be named after a head, since nothing else in the sentence brings them in."""
        children = self.layout.children(head)
        said = {part.parent for part in children} | {spoken}
        # The keys of a table that links others are hardly ever empty, so following them drops no rows.
        links_others = sum(link.holder is head.source for link in self.layout.links) > 1
        return [
            part
            for part in children
            if part.owner is None or not (links_others or part in said or part.source in self._mentioned)
        ]

    def _introduce(self, part: Part) -> str:
        if part.owner:
            return f"with {part.noun.indefinite}"
        noun, details = self._spoken(part).noun, self._describe(part)
        if part.absent or (part.source.join and part.source.join.kind == "ANTI"):
            return f"with {enclosed(f'no {noun.one}{details}')}"
        if part.side:
            return f"with {enclosed(noun.many + details)} ({_OUTER_JOINS[part.side].format(noun.many)})"
        if part.link is None:
            return f"paired with {enclosed(f'every {noun.one}{details}')}"
        return f"with {enclosed(noun.indefinite + details)}"

    def _origin(self, source: Source) -> str:
        if source.query and not source.definition:
            return f" of ({read_query(source.query, self.bindings, self.outer)})"
        node = source.node
        extras = [
            v
            for part, v in node.args.items()
            if v and part not in ("this", "alias", "db", "catalog", "joins")
        ]
        stored = isinstance(node, exp.Table) and isinstance(node.this, exp.Identifier)
        return "" if stored and not extras else f" of {as_sql(node)}"


def _aggregates(item: exp.Expr) -> bool:
    """Whether an expression sums up its own query's rows, outside any window or subquery."""
    nodes = item.walk(prune=lambda node: isinstance(node, exp.Window | exp.Query))
    return any(
        isinstance(n, exp.AggFunc) or (isinstance(n, exp.Anonymous) and n.name.lower() == "total")
        for n in nodes
    )


def _is_self_explaining(node: exp.Expr) -> bool:
    """Whether an expression is short enough to be repeated wherever its alias is used."""
    inner = node.this if isinstance(node, exp.Count | _PLAIN_SUMMARIES) else node
    return isinstance(inner, exp.Column | exp.Star)
