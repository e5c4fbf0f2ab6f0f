"""The rows that FROM and WHERE leave, as what follows a noun: "whose age is 3 and with an order"."""

from abc import abstractmethod
from functools import cached_property

from sqlglot import exp

from denota.languages.sql.binding import Source
from denota.languages.sql.reading.conditions import ConditionReader
from denota.languages.sql.reading.layout import Part
from denota.languages.sql.reading.wording import as_sql, enclosed

_TABLE_NAME_PARTS = {"this", "alias", "db", "catalog", "joins"}


class RowReader(ConditionReader):
    @abstractmethod
    def derived_table(self, query: exp.Query) -> str: ...

    @cached_property
    def restrictions(self) -> str:
        """All that is said of the subject's rows, from a space on, or nothing."""
        if self.subject is None:
            return ""
        phrase = self._describe(self.subject)
        if self.layout.afterwards:
            with self.speaking(None, possessive=False):
                phrase += f", {self.qualifier(self.layout.afterwards)}"
        return phrase

    def spoken(self, part: Part) -> Part:
        """A table that only links two others, like `student_course`, is passed over for the one beyond."""
        beyond = [other for other in self.layout.parts.values() if other.parent is part]
        if len(beyond) == 1 and beyond[0].owner is part and part.link and not part.side:
            unused = part.source not in self._mentioned and not self.layout.role(part.link)
            if unused and beyond[0].noun.one in part.noun.one:
                return beyond[0]
        return part

    @cached_property
    def _mentioned(self) -> set[Source]:
        layout, select = self.layout, self.layout.select
        shown = self.bindings.outputs(select) or select.expressions
        clauses = filter(None, map(select.args.get, ("group", "having", "order")))
        conditions = (condition for part in layout.parts.values() for condition in part.conditions)
        return set(layout.sources_in(*shown, *clauses, *conditions, *layout.afterwards))

    def _describe(self, head: Part) -> str:
        spoken = self.spoken(head)
        joined = self._joined(head, spoken)
        clauses = []
        if head.link and head.parent and not head.is_referred_to and (role := self.layout.role(head.link)):
            clauses.append(f"whose {role} is that {head.parent.noun.one}")
        if head.conditions:
            with self.speaking(spoken, possessive=True):
                clause = self.qualifier(head.conditions)
            either = len(head.conditions) == 1 and isinstance(head.conditions[0], exp.Or)
            clauses.append(f"({clause})" if either and (clauses or joined) else clause)
        clauses += map(self._introduce, joined)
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
        noun, details = self.spoken(part).noun, self._describe(part)
        matches = enclosed((noun.many if part.repeats_parent else noun.indefinite) + details)
        if part.absent or (part.source.join and part.source.join.kind == "ANTI"):
            return f"with {enclosed(f'no {noun.one}{details}')}"
        if part.side == "LEFT":
            return f"with or without {matches}"
        if part.side:
            unmatched = noun.many if part.side == "RIGHT" else "rows on either side"
            return f"with {matches} (keeping {unmatched} that have no match)"
        if part.link is None:
            return f"paired with {enclosed(f'every {noun.one}{details}')}"
        return f"with {enclosed(noun.indefinite + details)}"

    def _origin(self, source: Source) -> str:
        node = source.node
        if source.query and not source.definition:
            return f" of ({self.derived_table(source.query)})"
        stored = isinstance(node, exp.Table) and isinstance(node.this, exp.Identifier)
        plain = not any(value for part, value in node.args.items() if part not in _TABLE_NAME_PARTS)
        return "" if stored and plain else f" of {as_sql(node)}"
