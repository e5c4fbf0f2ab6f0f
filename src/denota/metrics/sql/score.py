"""The score of one predicted query against the gold one."""

from dataclasses import dataclass, replace
from itertools import accumulate, chain

from sqlglot import exp, tokenize
from sqlglot.tokenizer_core import TokenType

from denota.core.errors import LimitError, ProgramError
from denota.languages.sql.canonical import join_clauses
from denota.languages.sql.text import read_sql
from denota.metrics.item import ItemScore, Outcome
from denota.metrics.sql.benchmarks import bird_match, spider_match, spider_text, wtq_match
from denota.metrics.sql.forms import Form, find_constructions, measure_size
from denota.metrics.sql.luck import Finding, compare_on_generated_rows, is_ordered
from denota.metrics.sql.modes import Mode
from denota.metrics.sql.results import Row, same_rows
from denota.metrics.sql.ties import Ties
from denota.worlds.database import Database, Limits

SCORING_LIMITS = Limits(seconds=60, rows=1_000_000)
_SURPLUS_ROWS = 1000  # A prediction with this many rows too many is wrong, and is not read to its end.


@dataclass(frozen=True)
class _Query:
    text: str  # As it is run.
    tree: exp.Query | None = None  # An engine may run what sqlglot cannot read.
    form: Form | None = None


def score_sql(
    gold: str,
    predicted: str,
    database: Database,
    mode: Mode | str = Mode.DEFAULT,
    limits: Limits = SCORING_LIMITS,
) -> ItemScore:
    """Execution accuracy, with the accuracies of form as further measures.

    Both queries are in the database's own dialect. A query that fails is recorded in the result.
    """
    mode = Mode(mode)
    wanted = _read(gold, database, mode)
    item = ItemScore(0.0, gold, predicted)
    if wanted.tree and wanted.form:
        item = replace(
            item,
            size=measure_size(wanted.tree),
            constructions=find_constructions(wanted.tree),
            template=join_clauses(wanted.form.template),
        )
    try:
        gold_rows = _run_whole(wanted.text, database, limits)
    except (ProgramError, LimitError) as error:
        return replace(item, outcome=Outcome.BAD_GOLD, message=str(error))
    given = wanted if predicted == gold else _read(predicted, database, mode)
    try:
        rows = (
            gold_rows if given is wanted else _run_prediction(given, len(gold_rows), database, mode, limits)
        )
        right = _agree(wanted, gold_rows, rows, database, mode, limits)
    except LimitError as error:
        return replace(item, outcome=Outcome.ILL_FORMED, cause="over a limit", message=str(error))
    except ProgramError as error:
        fault = "does not run" if given.tree else "syntax"
        return replace(item, outcome=Outcome.ILL_FORMED, cause=fault, message=str(error))

    measures = wanted.form.measures(given.form) if wanted.form and given.form else {}
    message: str | None = None if right else _contrast(gold_rows, rows)
    if mode is Mode.DEFAULT:
        measures["execution on the source"] = float(right)
        if right and given is not wanted and not measures.get("logical form"):
            finding = _check_luck(wanted, given, database)
            right, message = not finding.differ, finding.message
    cause = None if right else wanted.form.cause(given.form) if wanted.form and given.form else "other"
    return replace(item, score=float(right), cause=cause, message=message, measures=measures)


def _read(text: str, database: Database, mode: Mode) -> _Query:
    spider = mode in (Mode.SPIDER, Mode.SPIDER_DISTINCT)
    mended = spider_text(text, keep_distinct=True) if spider else text
    runnable = spider_text(text, keep_distinct=False) if mode is Mode.SPIDER else mended
    try:
        tree = read_sql(mended, database.schema, database.dialect)
        return _Query(runnable, tree, Form.of(tree, database.schema))
    except (ProgramError, RecursionError):
        return _Query(runnable)


def _run_whole(text: str, database: Database, limits: Limits) -> list[Row]:
    result = database.run(text, limits)
    if result.truncated:
        raise LimitError(f"The query gives more than {limits.rows:,} rows, which is the limit for scoring.")
    return result.rows


def _run_prediction(query: _Query, wanted: int, database: Database, mode: Mode, limits: Limits) -> list[Row]:
    if mode in (Mode.BIRD, Mode.WTQ):  # These compare sets, so any number of rows may be right.
        return _run_whole(query.text, database, limits)
    return database.run(query.text, replace(limits, rows=wanted + _SURPLUS_ROWS)).rows


def _agree(
    gold: _Query, gold_rows: list[Row], rows: list[Row], database: Database, mode: Mode, limits: Limits
) -> bool:
    match mode:
        case Mode.SPIDER | Mode.SPIDER_DISTINCT:
            return spider_match(gold.text, gold_rows, rows)
        case Mode.BIRD:
            return bird_match(gold_rows, rows)
        case Mode.WTQ:
            return wtq_match(list(chain(*gold_rows)), chain(*rows))
    if gold.tree is None:
        return same_rows(gold_rows, rows, _has_outer_order(gold.text, database.dialect))
    return same_rows(gold_rows, rows, is_ordered(gold.tree)) or Ties(gold.tree, database.schema).allow(
        gold_rows, rows, lambda query: database.run(query.sql(database.dialect), limits).rows
    )


def _has_outer_order(text: str, dialect: str) -> bool:
    kinds = [token.token_type for token in tokenize(text, dialect)]
    depths = accumulate((kind is TokenType.L_PAREN) - (kind is TokenType.R_PAREN) for kind in kinds)
    return (TokenType.ORDER_BY, 0) in zip(kinds, depths, strict=True)


def _check_luck(gold: _Query, predicted: _Query, database: Database) -> Finding:
    if gold.tree is None or predicted.tree is None:
        return Finding(False, "Not checked on generated rows: sqlglot cannot read one of the queries.")
    return compare_on_generated_rows(gold.tree, predicted.tree, (gold.text, predicted.text), database)


def _contrast(gold_rows: list[Row], rows: list[Row]) -> str:
    def summarize(result: list[Row]) -> str:
        if len(result) >= len(gold_rows) + _SURPLUS_ROWS:
            return f"{len(result):,} rows or more"
        shown = ", ".join(map(str, result[:3]))
        if len(result) > 3 or len(shown) > 200:
            shown = f"{shown[:200]}, ..."
        return f"{len(result):,} row{'' if len(result) == 1 else 's'}: {shown}" if result else "no rows"

    return f"The gold gives {summarize(gold_rows)}. The prediction gives {summarize(rows)}."
