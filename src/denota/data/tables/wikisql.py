"""WikiSQL (Zhong et al., 2017): one column, perhaps an aggregate, and conditions.

Its queries were drawn at random and then put into words, so many carry an aggregate that the question does
not ask for: "How many wins did Baylor have?" is labelled as a count of rows. Such examples are dropped.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sqlglot import exp

from denota.core.example import Example
from denota.data.readers import read_records
from denota.data.tables.sheet import Sheet, amount, column_names, identifier, literal, read_cells

_AGGREGATES = ("", "MAX", "MIN", "COUNT", "SUM", "AVG")
_COMPARISONS = (exp.EQ, exp.GT, exp.LT)
_WORDS = {
    "MAX": r"max|maximum|most|highest|largest|greatest|biggest|latest",
    "MIN": r"min|minimum|least|lowest|smallest|fewest|earliest",
    "COUNT": r"how many|number of|count",
    "SUM": r"sum|total",
    "AVG": r"average|mean",
}


def convert_wikisql(questions: Path, tables: Path) -> Iterator[tuple[Sheet, list[Example]]]:
    """Each table, with those of its examples that are sound. Each question must have an `answer`."""
    by_table = defaultdict(list)
    for record in read_records(questions):
        by_table[record["table_id"]].append(record)
    for table in read_records(tables):
        cells = map(read_cells, zip(*table["rows"], strict=True))
        sheet = Sheet(f"wikisql_{table['id']}", dict(zip(column_names(table["header"]), cells, strict=True)))
        examples = []
        for record in by_table[table["id"]]:
            query = _query(record["question"].lower(), record["sql"], sheet)
            if query and sheet.gives(query, record["answer"]):
                examples.append(Example(record["question"].strip(), query, world=sheet.world))
        yield sheet, examples


def _query(question: str, label: Any, sheet: Sheet) -> str | None:
    names = list(sheet.columns)
    numeric = [any(isinstance(cell, float) for cell in cells) for cells in sheet.columns.values()]
    mentions = [names[label["sel"]]]
    query = exp.select().from_(sheet.name)
    for position, operator, written in label["conds"]:
        text = str(written).lower()
        value = amount(text) if numeric[position] else text
        if value is None or (operator and not numeric[position]):
            return None
        column = exp.column(identifier(names[position]))
        query = query.where(_COMPARISONS[operator](this=column, expression=literal(value)))
        mentions += [names[position], text]
    aggregate = _AGGREGATES[label["agg"]]
    if not _is_asked_for(aggregate, question, mentions, numeric[label["sel"]]):
        return None
    selected: exp.Expr = exp.column(identifier(mentions[0]))
    if aggregate == "COUNT":
        distinct = re.search(r"\b(different|distinct|unique)\b", question)
        selected = exp.Distinct(expressions=[selected]) if distinct else exp.Star()
    return query.select(exp.func(aggregate, selected) if aggregate else selected).sql("sqlite")


def _is_asked_for(aggregate: str, question: str, mentions: Sequence[str], numeric: bool) -> bool:
    """Words that name a column or a value, as in "highest position", ask for no aggregate."""
    for mention in mentions:
        question = re.sub(rf"(?<!\w){re.escape(mention)}(?!\w)", " ", question)
    asked = {name for name, words in _WORDS.items() if re.search(rf"\b({words})\b", question)}
    if aggregate == "COUNT":  # "How many" of a numeric column asks for its value.
        return "COUNT" in asked and not numeric and asked <= {"COUNT", "SUM"}
    if aggregate:
        return aggregate in asked and numeric
    return not asked - {"COUNT"} if numeric else "COUNT" not in asked
