"""A question about a database as a job for a language model.

A model under the grammar writes for SQLite, and its query is ported like the bundled parser's. Any other
writes in the engine's own dialect, so that all of the engine's functions are open to it.
"""

from functools import cached_property
from typing import Any

from sqlglot import exp
from sqlglot.errors import SqlglotError

from denota.core.errors import LimitError, ProgramError
from denota.core.example import Example
from denota.languages.sql.expressions import literal
from denota.languages.sql.text import read_sql
from denota.languages.sql.values import UNKNOWN_VALUE
from denota.linking.catalog import Catalog
from denota.linking.periods import Period
from denota.linking.words import fold
from denota.metrics.sql.results import same_rows
from denota.parsers.prompted.sql.names import apply_glossary, bind_names, split_namespaces
from denota.parsers.prompted.sql.prompt import ENGINES, Speller, plain_example
from denota.parsers.prompted.sql.question import LinkedQuestion
from denota.parsers.prompted.sql.reply import find_query
from denota.parsers.prompted.sql.review import REPEATED_ROWS, Review
from denota.parsers.prompted.task import UNTRIED, WAY_OUT, Draft, Task, hint_lines, spoken_part
from denota.worlds.database import OWN_DIALECT, Limits
from denota.worlds.guard import single_query
from denota.worlds.schema import ColumnKind

TRIAL_SECONDS = 3.0  # A sample that runs longer is kept, and votes by its text.
TRIAL_ROWS = 1_000

_WEIGHTS = {False: 1.5, True: 2.5}  # Of a mild and a grave doubt. Few right queries raise either.
_NO_ROWS = "It gives no rows. Mend any wrong column or join, but keep every condition of the question."
_COUNT_ONCE = "If each should count once, take the total without that join, and filter with IN."


class SqlTask(Task):
    world: Catalog

    @cached_property
    def _question(self) -> LinkedQuestion:
        return LinkedQuestion(self.utterance, self.world)

    @property
    def _dialect(self) -> str:
        return "sqlite" if self.constrained else self.world.database.dialect

    def briefing(self, has_examples: bool) -> str:
        schema = self._question.graph.schema
        has_dates = any(column.kind is ColumnKind.DATE for table in schema.tables for column in table.columns)
        lines = [
            f"Answer each question with one {ENGINES[self._dialect]} query and nothing else. "
            "Select only what is asked for, and join only the tables that are needed.",
            "" if self.constrained else f"Only read, and never drop or change a condition. {WAY_OUT}",
            f"Today is {self.world.today}." if has_dates or not self.constrained else "",
            *Speller(self._dialect).definitions(schema, self.world.values if self.shows_values else None),
        ]
        return "\n".join(filter(None, lines))

    def request(self) -> str:
        """It repeats the likeliest tables, since a small model attends most to what it has just read."""
        spell, schema = Speller(self._dialect), self._question.graph.schema
        tables = "; ".join(spell.outline(table, schema) for table in self._question.likely_tables)
        stored = ", ".join(
            f"{spell.table(column.table, schema)}.{spell.name(column.name)} = {literal(cell)}"
            for column, cell in (self._question.stored_values() if self.shows_values else ())
        )
        values = self._question.values
        days = [
            f'"{values.text(*span)}" is {period}.'
            for span, period in values.periods.items()
            if isinstance(period, Period) and period.relative
        ]
        lines = [
            *hint_lines([self._hint(query) for query in self.guidance.hints]),
            f"Likely tables: {tables}" if tables else "",
            f"Stored values: {stored}" if stored else "",
            " ".join(days),
            f"Question: {self.utterance}",
        ]
        return "\n".join(filter(None, lines))

    def read_example(self, example: Example) -> exp.Query:
        try:
            return read_sql(example.program or "", dialect=self.world.database.dialect)
        except ProgramError:
            return read_sql(example.program or "")

    def show(self, example: Example) -> tuple[str, str]:
        query = self.read_example(example)
        if self.shares_world(query) and self._dialect != "sqlite":  # It may use what only this engine has.
            return f"Question: {example.utterance}", example.program or ""
        tables, text = plain_example(query)
        where = "Likely tables" if self.shares_world(query) else "Other tables"
        return f"{where}: {tables}\nQuestion: {example.utterance}", text

    def shares_world(self, program: exp.Query) -> bool:
        try:
            bind_names(program.copy(), self.world.schema)
        except ProgramError:
            return False
        return True

    def suitability(self, program: exp.Query) -> float:
        tables = {table.name.lower() for table in program.find_all(exp.Table)}
        return float(len(tables) == len(self._question.likely_tables))

    def grammar(self) -> Any:
        from denota.languages.sql.token_grammar import sql_grammar

        return sql_grammar(self._question.graph.schema)

    def draft(self, reply: str) -> Draft:
        try:
            query, review = self._checked(reply)
            text = self.world.database.write(query)
        except SqlglotError as error:
            raise ProgramError("Cannot make sense of the query. Write it more plainly.") from error
        single_query(text, self.world.database.dialect)
        rows = self._try(text)
        doubts = tuple(d._replace(weight=d.weight * _WEIGHTS[d.grave]) for d in dict.fromkeys(review.doubts))
        complaint = next((f"{d.message} {_COUNT_ONCE}" for d in doubts if d.kind == REPEATED_ROWS), "")
        # A value that is not stored explains an empty result, and a complaint would invite another value.
        if _is_empty(rows) and not any(doubt.kind == UNKNOWN_VALUE for doubt in doubts):
            complaint = _NO_ROWS
        return Draft(query, text, rows, tuple(dict.fromkeys(review.notes)), doubts, complaint)

    def agree(self, one: Draft, other: Draft) -> bool:
        if one.result is UNTRIED or other.result is UNTRIED or _is_empty(one.result):
            return one.text == other.text or self._form(one) == self._form(other)
        is_ordered = bool(one.program.args.get("order") or other.program.args.get("order"))
        return same_rows(one.result, other.result, is_ordered)

    def _form(self, draft: Draft) -> Any:
        from denota.languages.sql.canonical import canonical_form

        return canonical_form(draft.program, self.world.schema)

    def _checked(self, reply: str) -> tuple[exp.Query, Review]:
        query = find_query(spoken_part(reply), self._dialect)
        bind_names(query, self.world.schema)
        review = Review(query, self._question)
        apply_glossary(query, self.world)
        if not self.constrained:
            split_namespaces(query, self.world.schema)
            query.meta[OWN_DIALECT] = True
        return query, review

    def _try(self, text: str) -> Any:
        if self.guidance.seconds is None:
            return UNTRIED
        try:
            result = self.world.database.run(
                text, Limits(min(self.guidance.seconds, TRIAL_SECONDS), TRIAL_ROWS)
            )
        except LimitError:
            return UNTRIED
        except ProgramError as error:
            raise self.told(error) from None
        return UNTRIED if result.truncated else result.rows

    def _hint(self, query: exp.Query) -> str:
        query = query.copy()
        for value in () if self.shows_values else list(query.find_all(exp.Literal)):
            # The bundled parser writes a value as it is stored, which need not be as it was typed.
            if value.is_string and value.name.strip("%") not in self.utterance and "%Y" not in value.name:
                at = fold(self.utterance).find(fold(value.name))
                value.set("this", self.utterance[at:][: len(value.name)] if at >= 0 else "...")
        return query.sql("sqlite") if self.constrained else self.world.database.write(query)


def _is_empty(rows: Any) -> bool:
    return rows is not UNTRIED and (not rows or (len(rows) == 1 and not any(rows[0])))
