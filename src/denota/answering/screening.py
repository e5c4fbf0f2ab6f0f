"""Questions that are turned away before they are parsed, since any query for them would mislead."""

import re
import unicodedata

from denota.linking.catalog import Catalog
from denota.linking.words import STOP_WORDS, fold, split_name, split_words

# The grammar can only read. Answering an order to write with some SELECT would look as if it had been done.
_ORDER_TO_WRITE = re.compile(
    r"\W*(?:(?:please|can you|could you|go ahead and|i want to|i need to|let's)\W+)*"
    r"(?!create an? (?:list|report|summary|ranking|breakdown)\b|add (?:all|the)\b(?!.*\b(?:in)?to\b))"
    r"(?:(?:delete|remove|erase|purge|truncate|insert|rename|alter|modify|get rid of)\b"
    r"|(?:drop|clear|wipe|update|change|set|add|create)\s+(?:out|the|all|an?|every|old|new|table|column)\b"
    r"|update\s+\S+\s+set\b"
    r"|(?:raise|increase|reduce|decrease|lower)\s+(?:the|all|every)\b.*\b(?:by|to) \W?\d)",
    re.IGNORECASE,
)
# Of Spanish, Portuguese, French, Italian, German, Dutch, Polish, Swedish and Turkish, without their accents.
_FOREIGN_ASKING = """cuantos cuantas cuanto cual cuales quien quienes donde muestra muestrame quantos quantas
qual quais mostre combien quel quelle quels quelles affiche montre quanti quante quale quali mostra wie
wieviele welche welcher welches zeige hoeveel welke ile jaki jaka jakie ktory pokaz hur vilka vilken kac
hangi"""
_FOREIGN_JOINING = """el la los las le les de del des du dos das di della dei der die den und y et e o en em
dans por par pour para con com avec mit von nach pro van het een que che es est sont ist sind gibt hay mas
plus"""
_ASKING, _JOINING = frozenset(_FOREIGN_ASKING.split()), frozenset(_FOREIGN_JOINING.split())

ONLY_READS = "Denota only reads. Nothing was changed."
ONLY_ENGLISH = (
    "This model reads only English. For other languages, name a language model with --model or --fallback."
)


def is_order_to_write(question: str) -> bool:
    return bool(_ORDER_TO_WRITE.match(question))


def is_foreign(question: str, catalog: Catalog) -> bool:
    """Whether it is not in English. Names and values from the database may be in any language."""
    words = [fold(word.text) for word in split_words(question)]
    if not any(word in _ASKING or word in _JOINING or not _is_latin(word) for word in words):
        return False
    stored = {at for mention in catalog.values.mentions(question) for at in range(mention.start, mention.end)}
    tables = catalog.schema.tables
    names = [table.name for table in tables] + [column.name for table in tables for column in table.columns]
    named = {fold(word) for name in names for word in split_name(name)}
    own = [word for at, word in enumerate(words) if word.isalpha() and at not in stored and word not in named]
    foreign = sum(2 * (word in _ASKING or not _is_latin(word)) + (word in _JOINING) for word in own)
    return foreign >= 2 + 2 * sum(len(word) > 2 and word in STOP_WORDS for word in own)


def _is_latin(word: str) -> bool:
    return word.isascii() or not word[0].isalpha() or unicodedata.name(word[0], "").startswith("LATIN")
