"""What the words of a question stand for in its query. This needs no model, so it holds for any parser."""

from collections.abc import Iterator

from sqlglot import exp

from denota.languages.sql.binding import Bindings
from denota.languages.sql.grammar import SqlGrammar
from denota.linking.periods import Period
from denota.linking.words import fold
from denota.worlds.schema import Column

_NAMING = ("near name", "part of name", "whole name")  # The surer kind comes later, and prevails.
_FILLERS = frozenset(
    {"a", "an", "the", "of", "is", "are", "was", "were", "be", "do", "does", "did", "there", "that", "s"}
    | {"what", "which", "me", "us", "we", "our", "please", "have", "has", "their", "its", "in", "to", "with"}
    | {"show", "list", "give", "tell", "find", "return"}
)
_PAIRS = ("how many", "how much", "at least", "at most", "more than", "less than", "fewer than", "for each")


def link_words(grammar: SqlGrammar, query: exp.Query) -> dict[int, str]:
    """For each word that the query accounts for, by its index, what it was taken for."""
    graph, bindings, first_word = grammar.graph, Bindings(grammar.graph.schema), len(grammar.candidates)
    used = {
        graph.numbers.get((table.name, None))
        for node in query.find_all(exp.Table)
        if (table := graph.schema.table(node.name))
    }
    for field in filter(None, map(bindings.field, query.find_all(exp.Column))):
        used.add(graph.numbers.get((field.column.table, field.column.name)) if field.column else None)
    text = query.sql("sqlite").replace('"', "")
    used |= {
        n
        for n, column in graph.columns.items()
        if column.definition and graph.table_of[n] in used and _spells_out(column, text)
    }
    hints = [link for link in grammar.links if link.source >= first_word and link.target in used]
    named = sorted(
        (h for h in hints if h.kind in _NAMING),
        key=lambda h: (_NAMING.index(h.kind), h.target in graph.tables),
    )
    links = {hint.source - first_word: say_name(grammar, hint.target) for hint in named}
    for first, last, link in _values(grammar, query, bindings):
        links |= dict.fromkeys(range(first, last + 1), link)
    return links


def say_name(grammar: SqlGrammar, number: int) -> str:
    if number in grammar.graph.tables:
        return f"the table {grammar.graph.tables[number].name}"
    column = grammar.graph.columns[number]
    return f"the {'term' if column.definition else 'column'} {column.table}.{column.name}"


def find_phrases(grammar: SqlGrammar, links: dict[int, str], most: int) -> list[list[int]]:
    """The words that may matter, in at most `most` runs. Words with one link go together."""
    words = [word.lower() for word in grammar.words]
    phrases: list[list[int]] = []
    for at, word in enumerate(words):
        if at not in links and (
            word in _FILLERS or not (word.isalnum() or word[0].isdigit() or word in "<>=%")
        ):
            continue
        follows = bool(phrases) and phrases[-1][-1] == at - 1
        if follows and (links.get(at, 0) == links.get(at - 1) or f"{words[at - 1]} {word}" in _PAIRS):
            phrases[-1].append(at)
        else:
            phrases.append([at])

    def cost(at: int) -> tuple[int, int]:
        both = phrases[at] + phrases[at + 1]
        return len({links[word] for word in both if word in links}), both[-1] - both[0]

    while len(phrases) > most:
        at = min(range(len(phrases) - 1), key=cost)
        phrases[at : at + 2] = [phrases[at] + phrases[at + 1]]
    return phrases


def _spells_out(term: Column, text: str) -> bool:
    return (term.definition or "").replace('"', "") in text.replace(f"{term.table}.", "")


def _values(grammar: SqlGrammar, query: exp.Query, bindings: Bindings) -> Iterator[tuple[int, int, str]]:
    values, literals = grammar.values, list(query.find_all(exp.Literal))
    for literal in literals:
        test = literal.parent
        field = bindings.field(test.this) if isinstance(test, exp.Predicate) else None
        column = field and field.column
        place = f" for {column.table}.{column.name}" if column else ""
        if not literal.is_string:
            role = (
                "the number of rows to keep"
                if isinstance(test, exp.Limit)
                else f"the number {literal.name}{place}"
            )
            yield from (
                (*span, role) for span, number in values.number_spans.items() if str(number) == literal.name
            )
        elif column and (wanted := fold(literal.name.strip("%"))):
            length = len(wanted.split())
            for first in range(len(values.words)):
                for last in range(first, min(first + 2 * length + 1, len(values.words))):
                    if fold(values.text(first, last)) in (wanted, f"{wanted}s"):
                        yield first, last, f"the value {literal.name.strip('%')!r}{place}"
    texts = {literal.name[:10] for literal in literals}
    for span, period in values.periods.items():
        if isinstance(period, Period) and texts & {str(period.start), str(period.end)}:
            yield *span, f"the days {period}" if " " in str(period) else f"the day {period}"
