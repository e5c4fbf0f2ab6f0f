"""Derive, execute, and keep what gives an answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from denota.core.errors import DenotaError, LimitError, ProgramError
from denota.core.example import Example
from denota.core.lexicon import HasLexicon, Lexicon, Outcome
from denota.core.protocols import Language
from denota.data.synthesis.derivation import Derivation, Deriver
from denota.data.synthesis.facts import FactsLexicon
from denota.data.synthesis.rules import Style, SynchronousGrammar, load_synchronous_grammar
from denota.data.synthesis.typist import add_typo, tidy, type_out

SHARE_WITH_TYPO = 0.1
PATIENCE = 300  # After this many draws in a row without a new example, the grammar has no more to say.


@dataclass
class Tally:
    """What became of the derivations."""

    kept: int = 0
    repeated: int = 0
    empty: int = 0
    failed: int = 0
    first_failure: str | None = None


def grammar_for(language: Language[Any], path: Path | None = None) -> SynchronousGrammar:
    """The grammar at `path`, or else the language's own."""
    if path is None:
        if not isinstance(language, HasLexicon):
            raise DenotaError(
                f"The language {language.name!r} has no synchronous grammar. Name one with --grammar."
            )
        path = language.synchronous_grammar
    return load_synchronous_grammar(path)


def synthesize(
    grammar: SynchronousGrammar,
    language: Language[Any],
    world: Any,
    count: int,
    *,
    seed: int = 0,
    styles: Sequence[Style] = tuple(Style),
    typos: float = SHARE_WITH_TYPO,
    name: str | None = None,
    tally: Tally | None = None,
) -> Iterator[Example]:
    """`count` examples with distinct questions, or as many as there are. `name` becomes their `world`."""
    if not 0 <= typos <= 1:
        raise DenotaError(f"The share of questions with a typo must be from 0 to 1, not {typos}.")
    lexicon = language.lexicon(world) if isinstance(language, HasLexicon) else FactsLexicon(language, world)
    random, tally = Random(f"{seed} {name}"), tally or Tally()
    deriver = Deriver(grammar, lexicon, random)
    asked: set[str] = set()
    kept = fruitless = 0
    while kept < count and fruitless < PATIENCE:
        fruitless += 1
        style = random.choice(styles)
        if not (derivation := deriver.derive(style)) or not (phrase := tidy(derivation.phrase)):
            continue
        if (key := phrase.lower().rstrip("?.")) in asked:
            tally.repeated += 1
            continue
        asked.add(key)
        outcome = None if derivation.code is None else _checked(derivation, lexicon, tally)
        if derivation.code is not None and outcome is None:
            continue
        clean = utterance = type_out(phrase, style, random)
        if random.random() < typos:
            utterance = add_typo(clean, _exact_words(derivation), random)
        fields = _fields(derivation, outcome) | {"style": str(style), "typo": utterance != clean}
        kept, fruitless = kept + 1, 0
        tally.kept += 1
        yield Example(utterance, outcome.program if outcome else None, world=name, fields=fields)


def _checked(derivation: Derivation, lexicon: Lexicon, tally: Tally) -> Outcome | None:
    try:
        outcome = lexicon.run(derivation.code or "")
    except (ProgramError, LimitError) as error:
        tally.failed += 1
        tally.first_failure = (
            tally.first_failure or f"{derivation.rules[-1].place}: {derivation.code}: {error}"
        )
        return None
    if _is_nothing(outcome.answer):
        tally.empty += 1
        return None
    return outcome


def _is_nothing(answer: Any) -> bool:
    """No rows, or only nulls and zeros, as when conditions contradict each other. "No" is an answer."""
    if isinstance(answer, list | tuple | set | frozenset):
        return all(map(_is_nothing, answer))
    return answer is None or (answer == 0 and answer is not False)


def _exact_words(derivation: Derivation) -> set[str]:
    texts = (
        text for entry in derivation.entries if entry.exact for ways in entry.words.values() for text in ways
    )
    return set(re.findall(r"\w+", " ".join(texts).lower()))


def _fields(derivation: Derivation, outcome: Outcome | None) -> dict[str, Any]:
    constructions = {name for rule in derivation.rules for name in rule.constructions}
    constructions.update(outcome.constructions if outcome else ())
    fields: dict[str, Any] = {"answerable": outcome is not None}
    if derivation.reason:
        fields["reason"] = tidy(derivation.reason)
    fields.update(pair for entry in derivation.entries for pair in entry.fields.items())
    return fields | {"constructions": sorted(constructions)}
