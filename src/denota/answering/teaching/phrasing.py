"""When two wordings are the same question.

One word can turn a question into another: "not", "least", "before", or just the order of two names. So
nothing here measures likeness. A question is reduced to terms by rewrites that never change its meaning,
and two questions are the same only if their terms are, in order.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from denota.linking.words import fold, split_name
from denota.worlds.schema import Column, Schema, Table

Terms = tuple[str, ...]

_SILENT = frozenset("?!,;:\"'`“”‘’")
_VERBS = ("show", "list", "give", "tell", "find", "get", "display")
_COURTESY = r"(?:please|(?:can|could|would) you|i (?:want|need|would like|d like)(?: to (?:know|see))?)"
_FRONTED = ("in", "for", "during", "since", "among", "before", "after")
_SAME = {
    "": r"the|a(?= )|an|our|my|is|are|was|were|there|(?:do )?we have|do|does|did|please|that",
    "count": r"how many|(?:total )?number of|count of",
    "total": r"sum of|total of|sum",
    "average": r"(?:average|mean) of|mean|avg",
    "atleast": r"at least|no (?:less|fewer) than|> =",
    "atmost": r"at most|no more than|< =",
    "over": r"more than|greater than|above|exceeding|>",
    "under": r"less than|fewer than|below|<",
    "highest": r"maximum|max",
    "lowest": r"minimum|min",
    "largest": r"biggest",
    "per": r"for each|for every|in each|by each",
    "in": r"during",
}
_REWRITE = re.compile("|".join(rf"(?<!\S)({pattern})(?!\S)" for pattern in _SAME.values()))
_LOOSE = frozenset(
    {"in", "of", "for", "from", "at", "by", "per", "with", "on", "to", "all", "we", "s"}
    | {"have", "has", "had", "who", "whose", "which", "what", "each"}
)
_POINTING = {
    "to": "to",
    "per": "per",
    "by": "per",
    "each": "per",
    "not": "not",
    "no": "not",
    "without": "not",
}


class Phrasing:
    def __init__(self, schema: Schema) -> None:
        columns = [column for table in schema.tables for column in table.columns]
        items: list[Table | Column] = [*schema.tables, *columns]
        names = {_plain(split_name(item.name)) for item in items}
        # In "list price of tea", the first word is no verb if a column has it.
        verbs = "|".join({*_VERBS} - {word for name in names for word in name.split()}) or "(?!)"
        self._opening = re.compile(
            rf"^(?:{_COURTESY} )*(?:(?:{'|'.join(_VERBS)}) (?:me |us |(?=the |all ))|(?:{verbs}) )?"
            r"(?:(?:what|which) (?:s |is |are )?|who (?:are|were) )?(?:an? list of )?(?:all (?:of )?)?"
        )
        pairs = {
            (_plain(split_name(s)), _plain(split_name(item.name))) for item in items for s in item.synonyms
        }
        uses = Counter(synonym for synonym, _ in pairs)
        self._names = {
            synonym: name for synonym, name in pairs if uses[synonym] == 1 and synonym not in names
        }
        longest_first = sorted([*self._names, *names], key=len, reverse=True) if self._names else ["\n"]
        self._named = re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, longest_first))})(?!\S)")

    def terms(self, words: Sequence[str]) -> Terms:
        """
        >>> Phrasing(Schema(())).terms("In Cork , how many shops are there ?".split())
        ('count', 'shop', 'in', 'cork')
        """
        # Among small letters, A is a grade or a plan, and IS or MY a code.
        is_mixed = not "".join(words).isupper()
        codes = {w for w in words if is_mixed and w.isupper() and re.fullmatch(_SAME[""], fold(w))} | {"A"}
        said = [f"“{fold(w)}”" if w in codes and (at or w != "A") else fold(w) for at, w in enumerate(words)]
        while said and said[-1] in (*_SILENT, "."):
            said.pop()
        said[-1:] = ["“a”"] if said[-1:] == ["a"] else said[-1:]
        if said.count(",") == 1 and said[0] in _FRONTED:
            said = said[said.index(",") :] + said[: said.index(",")]
        text = " ".join(word for word in said if word not in _SILENT or word == "!")
        text = _REWRITE.sub(
            lambda found: list(_SAME)[(found.lastindex or 0) - 1], self._opening.sub("", text)
        )
        return tuple(
            self._named.sub(lambda name: self._names.get(name[0], name[0]), _plain(text.split())).split()
        )


def topics(terms: Sequence[str]) -> Counter[str]:
    """What is left without order and small words. Questions that share these are only likely the same."""
    return Counter(term for term in terms if term not in _LOOSE)


def roles(terms: Sequence[str]) -> set[tuple[str, str]]:
    """What the small words point at that cannot move: "orders per customer" is not "customers per order"."""
    return {(_POINTING[term], after) for term, after in pairwise(terms) if term in _POINTING}


def _plain(words: Sequence[str]) -> str:
    return " ".join(
        re.sub(r"(?<=[a-z]{2})ies$", "y", w) if w.endswith("ies") else _singular(w) for w in words
    )


def _singular(word: str) -> str:
    return word[:-1] if re.fullmatch(r"[a-z]{2,}[^su\W\d]s", word) else word
