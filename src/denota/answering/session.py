"""Ask one source many questions: parse, rank, run, and say how sure the answer is."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from sqlglot import exp

from denota.answering.adapting.finding import SourceAdapter
from denota.answering.adapting.parser import AdaptedParser
from denota.answering.answer import SURE_ENOUGH, Alternative, Answer, Basis, Context, Status
from denota.answering.cascade import pass_on
from denota.answering.confidence import NONE
from denota.answering.config import ModelChoice
from denota.answering.question import clean_question
from denota.answering.ranking import Reading, cuts_a_tie, rank, try_readings, write_readings
from denota.answering.screening import ONLY_ENGLISH, ONLY_READS, is_foreign, is_order_to_write
from denota.answering.teaching.examples import TaughtExample, TaughtExamples
from denota.core.errors import DenotaError, LimitError, NoProgramError, ProgramError, RefusalError
from denota.core.example import Doubt, Example, Parse
from denota.core.protocols import Guidance, Parser, VotingParser
from denota.languages.sql.binding import Bindings, Field
from denota.languages.sql.reading import describe_query
from denota.linking.catalog import Catalog
from denota.parsers.models import BUILTIN_FOLDER
from denota.parsers.neural.parser import BEAM_WIDTH, NeuralParser
from denota.worlds.database import DEFAULT_LIMITS, Limits, Result
from denota.worlds.schema import Schema
from denota.worlds.sources import open_database

if TYPE_CHECKING:
    from denota.answering.adapting.adapt import Adaptation

_MOST_ALTERNATIVES = 3
_WORTH_MENTIONING = 0.03


class Session:
    """What `denota.connect` returns. Several threads may ask at once."""

    def __init__(
        self,
        catalog: Catalog,
        parser: Parser[exp.Query],
        limits: Limits = DEFAULT_LIMITS,
        fallback: Parser[exp.Query] | None = None,
        adapter: bool = True,
    ) -> None:
        for each in (parser, fallback or parser):
            if each.language.name != "sql":
                raise DenotaError(
                    f"This model writes {each.language.name}, not SQL. Use it with `denota parse`."
                )
        self.fallback = fallback
        self.catalog, self.database, self.limits = catalog, catalog.database, limits
        self.adapter = SourceAdapter(catalog, parser, adapter)
        self.taught = TaughtExamples(catalog, limits)
        self._sizes: tuple[Schema, dict[str, int]] = catalog.schema, {}

    @property
    def schema(self) -> Schema:
        return self.catalog.schema

    @property
    def parser(self) -> Parser[exp.Query]:
        """The model, with its adapter for this source if it has one that fits."""
        return self.adapter.parser

    def ask(self, question: str, sql_only: bool = False, after: Answer | Context | None = None) -> Answer:
        """Answer a question. With `sql_only`, no query is run and the answer has no rows.

        A follow-up such as "only 2023" refines the query of `after`. Any other question stands alone.
        """
        started = time.perf_counter()
        context = after.context if isinstance(after, Answer) else after
        answer = self._answer(question, sql_only, context)
        notes = [*answer.notes, *self.adapter.notes]
        return replace(answer, notes=notes, seconds=time.perf_counter() - started)

    def adapt(self, examples: Sequence[Example] | str | Path = (), **settings: Any) -> "Adaptation":
        """Train an adapter for this source, and use it from now on if it does better. This takes minutes.

        It learns from what was taught, and from `examples`. `settings` are those of `AdapterSettings`.
        """
        from denota.answering.adapting.adapt import adapt

        return adapt(self, examples, **settings)

    def teach(self, question: str, sql: str) -> TaughtExample:
        """From now on, answer this question with this query, also with other values or wording."""
        portable = ""
        if self.database.dialect != "sqlite" and isinstance(self.parser, NeuralParser):
            # One of the parser's own readings is plainer, and easier to refit, before it is ported.
            with suppress(DenotaError):
                same = (
                    one.parse.program for one in self.readings(question, sql_only=True) if one.text == sql
                )
                portable = next((query.sql("sqlite", identify=True) for query in same), "")
        return self.taught.add(question, sql, portable)

    def answer_by(self, question: str, sql: str, sql_only: bool = False) -> Answer:
        """The answer that the user's own query gives. It can be explained and refined, and is not stored."""
        return self.answer_from(question, Parse(self.taught.runnable(question, sql), 0.0), 1.0, sql_only)

    def answer_from(
        self, question: str, parse: Parse[exp.Query], confidence: float, sql_only: bool
    ) -> Answer:
        """The answer that a query gives which no parser chose."""
        reading = Reading(parse, self.database.write(parse.program), confidence=confidence)
        result = Result((), []) if sql_only else self.query(reading.text)
        return self._describe(question, reading, result, [], sql_only)

    def query(self, sql: str) -> Result:
        """Run one read-only query, written in the engine's own dialect."""
        return self.database.run(sql, self.limits)

    def readings(self, question: str, sql_only: bool = False) -> list[Reading]:
        """The parser's readings, with the results of those that were tried."""
        return self._readings(self.parser, question, sql_only)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _answer(self, question: str, sql_only: bool, context: Context | None) -> Answer:
        cleaned = clean_question(question)
        if is_order_to_write(cleaned):
            return Answer(question, Status.DECLINED, notes=[ONLY_READS])
        if context and not self.taught.holds(cleaned):
            from denota.answering.following.refining import follow_up

            if answer := follow_up(self, question, context, sql_only):
                return answer
        if examples := self.taught.candidates(cleaned):
            from denota.answering.teaching.recall import recall

            return recall(self, question, examples, sql_only, lambda: self._parsed_answer(question, sql_only))
        return self._parsed_answer(question, sql_only)

    def _parsed_answer(self, question: str, sql_only: bool) -> Answer:
        try:
            answer, candidates = self._answer_with(self.parser, question, sql_only)
        except (ProgramError, LimitError) as error:
            if isinstance(error, LimitError) and self.fallback is None:
                raise
            answer, candidates = Answer(question, Status.DECLINED, notes=[str(error)]), []
        if (fallback := self.fallback) is None:
            return answer
        name = fallback.name if isinstance(fallback, VotingParser) else "the second model"
        return pass_on(
            answer, candidates, name, lambda hints: self._answer_with(fallback, question, sql_only, hints)[0]
        )

    def _answer_with(
        self, parser: Parser[exp.Query], question: str, sql_only: bool, hints: Sequence[exp.Query] = ()
    ) -> tuple[Answer, list[exp.Query]]:
        """With the parser's programs, best first."""
        try:
            ranked = rank(self._readings(parser, question, sql_only, hints), _weights(parser))
        except RefusalError as refusal:
            return Answer(question, Status.DECLINED, notes=[str(refusal)]), []
        if not ranked:
            raise NoProgramError("Found no query for this question.")
        # If this fails, the next reading would run, but would answer another question.
        result = Result((), []) if sql_only else ranked[0].result or self.query(ranked[0].text)
        answer = self._describe(question, ranked[0], result, ranked[1:], sql_only, parser)
        return answer, [reading.parse.program for reading in ranked]

    def _readings(
        self, parser: Parser[exp.Query], question: str, sql_only: bool, hints: Sequence[exp.Query] = ()
    ) -> list[Reading]:
        self.catalog.refresh()
        if not self.schema.tables:
            raise DenotaError(f"{self.database.name} has no tables.")
        if isinstance(parser, VotingParser):  # It has tried its programs, and pooled those that agree.
            guidance = Guidance(
                hints, None if sql_only else self.limits.seconds, self.taught.for_prompt(question)
            )
            parses = parser.guided_parses(clean_question(question), self.catalog, guidance)
            return write_readings(parses, self.database)
        if (
            isinstance(parser, NeuralParser)
            and parser.folder == BUILTIN_FOLDER
            and is_foreign(question, self.catalog)
        ):
            raise RefusalError(ONLY_ENGLISH)
        readings = write_readings(
            parser.parses(clean_question(question), self.catalog, BEAM_WIDTH), self.database
        )
        if sql_only:
            return readings
        return try_readings(readings, self.database, _weights(parser), self.limits, self._count_rows)

    def _describe(
        self,
        question: str,
        best: Reading,
        result: Result,
        rest: list[Reading],
        sql_only: bool,
        parser: Parser[exp.Query] | None = None,
    ) -> Answer:
        twice = list(self._double_counts(best.parse.program))
        doubts = [*best.parse.doubts, *twice]
        sure = best.confidence >= SURE_ENOUGH and not any(doubt.grave for doubt in doubts)
        stated = twice if sure else doubts
        notes = list(dict.fromkeys([*best.parse.notes, *(doubt.message for doubt in stated)]))
        if result.truncated:
            notes.append(f"The result is cut after row {len(result.rows):,}. Get more with --max-rows.")
        elif not result.rows and not sql_only:
            notes.append("No rows matched.")
        elif not sql_only and self._cuts_a_tie(best.parse.program):
            notes.append("Another row ties with the last one shown, and was left out.")
        alternatives = [
            Alternative(
                other.text, describe_query(other.parse.program, self.schema), round(other.confidence, 3)
            )
            for other in rest[:_MOST_ALTERNATIVES]
            if other.confidence >= _WORTH_MENTIONING
        ]
        seen = parser.sees(self.catalog) if isinstance(parser, AdaptedParser) else self.catalog
        return Answer(
            question,
            Status.ANSWERED if sure else Status.UNSURE,
            best.text,
            describe_query(best.parse.program, self.schema),
            list(result.columns),
            result.rows,
            result.truncated,
            round(best.confidence if sure else min(best.confidence, SURE_ENOUGH - 0.01), 3),
            notes,
            alternatives,
            basis=Basis(best.parse, parser, seen, self.schema, not sql_only),
        )

    def _cuts_a_tie(self, query: exp.Query) -> bool:
        """The check repeats the sort keys, so an alias or a position must give way to what it stands for."""
        if not (query.args.get("order") and query.args.get("limit")):
            return False
        query, bindings = query.copy(), Bindings(self.schema)
        for ordered in query.args["order"].expressions:
            key = bindings.key(ordered.this, query)
            key = bindings.resolve(key) or key if isinstance(key, exp.Column) else key
            plain = exp.column(key.name, key.source.node.alias_or_name) if isinstance(key, Field) else key
            ordered.set("this", plain.unalias().copy())
        return cuts_a_tie(query, self.database, self._count_rows)

    def _double_counts(self, query: exp.Query) -> Iterator[Doubt]:
        """A total over a table that holds its own subtotals. A filter may well have left those out."""
        for table in query.find_all(exp.Table) if self.database.tables_with_sums else ():
            if table.name in self.database.tables_with_sums and query.find(exp.Sum, exp.Avg, exp.Count):
                message = (
                    f"Some rows of {table.name} equal a sum of other rows, so this may count them twice. "
                    "`denota describe` names them."
                )
                yield Doubt("sums among rows", message, grave=not query.find(exp.Where))

    def _count_rows(self, table: str) -> int:
        if self._sizes[0] is not self.schema:
            self._sizes = self.schema, {}
        sizes = self._sizes[1]
        if table not in sizes:
            # A name from WITH is no table, and has no rows of its own.
            sizes[table] = self.database.row_estimate(table) if self.schema.table(table) else 0
        return sizes[table]


def connect(
    source: Any,
    *,
    model: str | Path | None = None,
    fallback: str | Path | None = None,
    base_url: str | None = None,
    examples: str | Path | None = None,
    samples: int | None = None,
    values: bool | None = None,
    model_timeout: float | None = None,
    adapter: bool = True,
    glossary: str | Path | None = None,
    today: date | None = None,
    timeout: float = DEFAULT_LIMITS.seconds,
    max_rows: int = DEFAULT_LIMITS.rows,
    **options: Any,
) -> Session:
    """Open a file, folder, database URL or DataFrame, read-only. `options` say how to read table files."""
    limits = Limits(timeout, max_rows)
    choice = ModelChoice(model, fallback, base_url, examples, samples, values, model_timeout)
    database = open_database(source, **options)
    try:
        first, second = choice.cascade()
        return Session(Catalog(database, glossary, today), first, limits, second, adapter)
    except BaseException:
        database.close()
        raise


def _weights(parser: Parser[Any]) -> Mapping[str, float]:
    if isinstance(parser, NeuralParser):
        return parser.config.calibration
    return {NONE: 0.0} if isinstance(parser, VotingParser) else {}
