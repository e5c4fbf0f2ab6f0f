"""Aggregates in places where SQL has none, and the revisions that keep what they were meant to say."""

from collections.abc import Iterator

from denota.core.text_grammar import Revision
from denota.languages.sql.tokens.outline import Call, Select
from denota.languages.sql.tokens.words import spell


def grouping_faults(text: str, select: Select) -> Iterator[Revision]:
    for place, call in enumerate(select.calls):
        function = text[call.start : call.opened - 1].strip()
        if call.clause == "WHERE" and call.leads and not all(item.is_aggregate for item in select.items):
            before, rest = text[: call.leads].rstrip(), text[call.start :]
            texts = [f"{before} GROUP BY {key} HAVING {rest}" for key in _keys(text, select)]
            yield Revision(f"{function} was tested in WHERE, not in HAVING.", texts)
        elif call.clause in ("WHERE", "ON"):
            subquery = f"{text[: call.start]}(SELECT {text[call.start : call.opened]}"
            yield Revision(f"{function} needed a subquery.", [subquery])
        elif call.clause == "ORDER" and select.first:
            places = range(1, len(select.first.outputs()) + 1)
            texts = [f"{text[: call.start]}{place}" for place in places]
            yield Revision(f"A set operation cannot be ordered by {function}.", texts)
        elif call.clause == "GROUP":
            texts = [text[: call.start] + key for key in _keys(text, select)]
            yield Revision(f"{function} cannot be grouped by.", texts)
        elif call.end and any(_is_inside(later, call) for later in select.calls[place + 1 :]):
            inner = text[: call.start] + text[call.opened : call.end - 1].strip() + text[call.end :]
            yield Revision(f"{function} was taken of another aggregate.", [inner])
    plain = [call.clause for call in select.calls if call.end]
    if "GROUP" not in select.clauses and "SELECT" not in plain and not select.first:
        at = select.clauses.get("HAVING") or ("ORDER" in plain and select.clauses["ORDER"])
        if at:
            texts = [f"{text[:at]} GROUP BY {key}{text[at:]}" for key in _keys(text, select)]
            yield Revision("An aggregate had no GROUP BY.", texts)


def _is_inside(call: Call, outer: Call) -> bool:
    return outer.end is not None and call.start < outer.end


def _keys(text: str, select: Select) -> list[str]:
    """What the rows could be grouped by: the selected columns, or else any one column of the first source."""
    columns = [item.column for item in select.items if item.column]
    if columns and all(column.name != "*" for column in columns):
        return [", ".join(text[column.start : column.end] for column in columns)]
    return [
        (f"{spell(source.alias)}." if source.alias else "") + spell(column)
        for source in select.sources[:1]
        for column in source.columns.values()
    ]
