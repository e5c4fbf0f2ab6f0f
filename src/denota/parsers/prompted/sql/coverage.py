"""The words of a question that a model's query leaves out.

Asked which dogs live in Cork, of a table with no places, a model tends to list all dogs. Unlike the bundled
parser it may also compute: `March` becomes `'03'` and `10%` becomes `0.1`, and such words count as used.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from sqlglot import exp

from denota.core.example import Doubt
from denota.languages.sql.binding import Bindings
from denota.languages.sql.coverage import likely_names
from denota.linking.numbers import Number
from denota.linking.words import split_words, stem
from denota.parsers.prompted.sql.question import NAMINGS, LinkedQuestion
from denota.worlds.schema import ColumnKind

_GENERAL_WORDS = {stem(word) for word in ("name", "number", "count", "total")}
_NOT_USED = "The query does not use {!r}."
_RANKING = (exp.Order, exp.Max, exp.Min, exp.Greatest, exp.Least, exp.All, exp.ArgMax, exp.ArgMin)
_DENYING = (exp.Not, exp.NEQ, exp.Except, exp.Null, exp.Boolean, exp.LT, exp.LTE, exp.GTE, exp.Having)
_SPREADS = (exp.Stddev, exp.StddevPop, exp.StddevSamp, exp.Variance, exp.VariancePop)
_COMPARING = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
# Words that call for one of some operators, unless they are part of a name or a value.
_CUES: dict[str, tuple[type[exp.Expr], ...]] = {
    r"average|mean": (exp.Avg, exp.Div),
    r"(?<!at )(?:most|least)|(?:high|low|larg|small|bigg|old|young|long|short|few|cheap)est": _RANKING,
    r"median|percentile|quartile": (exp.Median, exp.Quantile, exp.Order, exp.Anonymous),
    r"deviation|variance": (*_SPREADS, exp.Mul, exp.Pow, exp.Sub, exp.Anonymous),
    r"maximum|minimum": (*_RANKING, exp.LTE, exp.GTE),
    r"sorted|(?:a|de)scending|alphabetical(?:ly)?": (exp.Order,),
    r"not(?! only)|never|without|no|except|(?<=n['’])t": _DENYING,
    r"(?:more|greater|higher|less|fewer|lower) than|at (?:least(?! one| 1\b)|most)": _COMPARING,
}
_ASKS_FOR_A_FIGURE = re.compile(r"(?i)\b(?:how|num|total|amount|sum|freq|times|per\b|each|by\b)|count")
_SLIGHT = 0.2  # A column too many decides between equals, but the rows still hold the answer.


def find_unused_words(
    query: exp.Query, bindings: Bindings, question: LinkedQuestion, explained: set[int]
) -> Iterator[Doubt]:
    words = question.words
    used = explained | _named(query, bindings, question) | _spelled(query, words)
    spoken_for = set(used)
    if not used:
        message = "Nothing in the question names a table, a column or a value that the query uses."
        yield Doubt("off topic", message, grave=True)
    held, missing = _held_numbers(query), set[int]()
    for (first, last), number in question.values.number_spans.items():
        if not held.isdisjoint((abs(number), number / 100)):
            used.update(range(first, last + 1))
        elif number > 2 or words[first][-1].isdigit():  # "One" and "first" often stand for no number.
            missing.update(range(first, last + 1))
    # A period can be computed in many ways. A lone year is a number, and was checked as one.
    spans = question.values.periods.keys() - question.values.number_spans.keys()
    periods = {at for first, last in spans for at in range(first, last + 1)}
    used |= periods if _is_about_time(query, bindings, held, question.values.today.year) else set()
    naming, stored = question.linked(*NAMINGS), question.linked("whole cell")
    names = likely_names(question.values) - naming
    terms = {number for number, column in question.graph.columns.items() if column.definition}
    columns = question.linked("whole name", targets=question.graph.columns)
    for kind, places, message, grave in (
        ("unused period", periods, _NOT_USED, True),
        ("unused number", missing, _NOT_USED, True),
        ("unused name", names & (stored | question.linked("part cell")), _NOT_USED, True),
        ("unknown name", names, "Found nothing in the database about {!r}.", True),
        ("unused term", question.linked("whole name", targets=terms), _NOT_USED, True),
        ("unused value", stored - naming, _NOT_USED, False),
        ("unused column", {at for at in columns if stem(words[at]) not in _GENERAL_WORDS}, _NOT_USED, False),
    ):
        for _, run in groupby(enumerate(sorted(places - used)), lambda pair: pair[1] - pair[0]):
            found = [at for _, at in run]
            yield Doubt(kind, message.format(question.values.text(found[0], found[-1])), grave)
        used |= places
    yield from _unmet_cues(query, question, spoken_for)
    yield from _check_outputs(query, bindings, question)
    yield from _unasked_numbers(query, bindings, question)


def _unmet_cues(query: exp.Query, question: LinkedQuestion, spoken_for: set[int]) -> Iterator[Doubt]:
    is_negated = any(node.args.get("negate") for node in query.find_all(exp.Predicate))
    for cue, operators in _CUES.items():
        for found in re.finditer(rf"(?i)\b(?:{cue})\b", question.text):
            words = enumerate(question.values.words)
            places = {at for at, word in words if found.start() <= word.start < found.end()}
            is_met = query.find(*operators) or (is_negated and operators is _DENYING)
            if not is_met and places.isdisjoint(spoken_for):
                yield Doubt("unmet cue", _NOT_USED.format("not" if found[0] == "t" else found[0]))


def _check_outputs(query: exp.Query, bindings: Bindings, question: LinkedQuestion) -> Iterator[Doubt]:
    stored = [field.column for field in map(bindings.field, query.selects) if field and field.column]
    is_text = [c.kind is ColumnKind.TEXT and not question.catalog.values.holds_numbers(c) for c in stored]
    if re.match(r"(?i)how many\b", question.text) and sum(is_text) == len(query.selects) > 0:
        yield Doubt("unmet cue", "The question asks how many, and the query gives no number.")
    for item in query.selects if len(query.selects) > 1 else ():
        field = bindings.field(item)
        if field and field.column:
            is_asked = bool(question.linked(*NAMINGS, targets={question.number(field.column)}))
        else:
            is_asked = not isinstance(item.unalias(), exp.Count) or bool(
                _ASKS_FOR_A_FIGURE.search(question.text)
            )
        if not is_asked:
            yield Doubt("unasked output", f"The question may not ask for {item.unalias()}.", weight=_SLIGHT)


def _unasked_numbers(query: exp.Query, bindings: Bindings, question: LinkedQuestion) -> Iterator[Doubt]:
    """Models copy conditions from their examples. 0 and 1 stand for no and yes, and a period has its own."""
    said = {abs(number) for number in question.values.number_spans.values()}
    known = {0, 1, *said, *(number / 100 for number in said)}
    is_timed = question.values.periods.keys() - question.values.number_spans.keys()
    for value in () if is_timed else query.find_all(exp.Literal):
        is_tested = isinstance(test := value.parent, exp.Predicate) and bindings.field(test.this)
        if is_tested and value.is_number and float(value.name) not in known:
            yield Doubt("unasked value", f"The question does not mention {value.name}.")


def _named(query: exp.Query, bindings: Bindings, question: LinkedQuestion) -> set[int]:
    """A key speaks for what it refers to: counting a course's students needs no join to `students`."""
    fields = (bindings.field(column) for column in query.find_all(exp.Column))
    schema = question.catalog.schema
    tables = {t.name: t for node in query.find_all(exp.Table) if (t := schema.table(node.name))}
    keys = (key for key in schema.foreign_keys if key.table in tables)
    links = (tables[key.table].column(name) for key in keys for name in key.columns)
    items = [*(field.column for field in fields if field), *tables.values(), *links]
    return question.linked(*NAMINGS, targets={question.number(item) for item in items if item})


def _spelled(query: exp.Query, words: list[str]) -> set[int]:
    texts = (value.name for value in query.find_all(exp.Literal) if value.is_string)
    stems = {stem(word.text) for text in texts for word in split_words(text) if word.text[0].isalnum()}
    return {at for at, word in enumerate(words) if stem(word) in stems}


def _held_numbers(query: exp.Query) -> set[Number]:
    found = (re.findall(r"\d{1,18}(?:\.\d+)?", value.name) for value in query.find_all(exp.Literal))
    return {float(digits) for each in found for digits in each}


def _is_about_time(query: exp.Query, bindings: Bindings, held: set[Number], year: int) -> bool:
    """Whether it tests a date, or holds what may be a month or a recent year."""
    tested = (column for column in query.find_all(exp.Column) if column.find_ancestor(exp.Predicate))
    if any((f := bindings.field(c)) and f.column and f.column.kind is ColumnKind.DATE for c in tested):
        return True
    return any(1 < number <= 12 or abs(number - year) <= 50 for number in held)
