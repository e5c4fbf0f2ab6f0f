"""What an adapter learns from and is checked on: the user's examples, synthesized ones, and refusals."""

import copy
import hashlib
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import repeat, takewhile
from random import Random
from typing import NamedTuple, cast

from sqlglot import exp

from denota.answering.question import clean_question
from denota.core.errors import DenotaError, LimitError, ProgramError, RefusalError
from denota.core.example import Example
from denota.data import synthesis
from denota.languages.sql.adapting.lexicon import LOOSE_RULES, AdaptingLanguage
from denota.languages.sql.adapting.terms import (
    CatalogWithTerms,
    Term,
    add_terms,
    learn_terms,
    name_terms,
    spell_out,
)
from denota.languages.sql.grammar import SqlGrammar
from denota.languages.sql.text import read_sql
from denota.linking.catalog import Catalog
from denota.linking.words import split_words, stem
from denota.metrics.sql.results import same_rows
from denota.parsers.neural.features import MAX_WORDS
from denota.parsers.neural.parser import NeuralParser
from denota.training.adapting.settings import AdapterSettings
from denota.worlds.database import Limits

MOST_GIVEN = 5_000
CHECKING_LIMITS = Limits(seconds=2, rows=10_000)

_ONE_IN, _MOST_HELD_GIVEN, _MOST_HELD_SYNTHESIZED = 8, 50, 100  # What is held back.
_SYNTHESIZED_WEIGHT = 0.25  # How often an epoch has each.
_FEW, _MOST_REPEATS = 100, 3  # An epoch repeats fewer given examples than this.
_SHARE_SPOILED = 0.25
_WIDE_BEAM = 12


class Drill(NamedTuple):
    grammar: SqlGrammar
    actions: Sequence[int]
    weight: float


@dataclass
class Material:
    """A held-back example's program is in the source's dialect. It has none if it is to be declined."""

    drills: list[Drill] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)
    held_given: list[Example] = field(default_factory=list)
    held_synthesized: list[Example] = field(default_factory=list)
    given: int = 0  # How many were learned from.
    synthesized: int = 0
    skipped: list[tuple[str, str]] = field(default_factory=list)  # Questions, with why.


class _Given(NamedTuple):
    example: Example
    query: exp.Query
    grammar: SqlGrammar
    actions: Sequence[int] | None


def gather(
    given: Sequence[Example],
    catalog: Catalog,
    model: NeuralParser,
    settings: AdapterSettings,
    deadline: float,
) -> Material:
    """Synthesis stops at `deadline`, a time of the monotonic clock."""
    if len(given) > MOST_GIVEN:
        raise LimitError(f"There are {len(given):,} examples; adapting takes at most {MOST_GIVEN:,}.")
    material, random = Material(), Random(settings.seed)
    learning, held = _hold_back(list(_read(given, catalog, material)))
    material.terms = learn_terms(((g.grammar, g.query, bool(g.actions)) for g in learning), catalog.schema)
    world = CatalogWithTerms(catalog, material.terms)
    weight = min(_MOST_REPEATS, max(1, _FEW / max(len(learning), 1)))
    for one in learning:
        try:
            material.drills.append(Drill(*_say(one, world, model, material.terms), weight))
        except (ProgramError, LimitError) as error:
            material.skipped.append((one.example.utterance, str(error).splitlines()[0]))
    material.given = len(material.drills)
    if material.skipped and not any(map(_fits, given, repeat(catalog))):
        question, problem = material.skipped[0]
        raise DenotaError(f"None of the examples runs on this source. For {question[:80]!r}: {problem}")

    absent = _add_synthesized(material, given, catalog, settings, deadline)
    for drill in material.drills[: material.given]:
        if random.random() < _SHARE_SPOILED and (
            spoiled := _spoil(drill.grammar, drill.actions, absent, random)
        ):
            material.drills.append(Drill(*_refuse(spoiled, world), weight))
    for example in (one for one in given if not one.answerable):
        with suppress(ProgramError, LimitError):
            material.drills.append(Drill(*_refuse(example, world), weight))
    spoiled_held = (_spoil(one.grammar, one.actions, absent, random) for one in held[::2] if one.actions)
    material.held_given = [*(one.example for one in held), *filter(None, spoiled_held)]
    return material


def on_its_day(catalog: Catalog, example: Example) -> Catalog:
    try:
        day = example.fields.get("today")
        return catalog.on(date.fromisoformat(str(day))) if day else catalog
    except ValueError:
        raise DenotaError(f'{example.utterance!r}: "today" must be a date like 2024-03-31.') from None


def _read(examples: Sequence[Example], catalog: Catalog, material: Material) -> Iterator[_Given]:
    """Of two with one question, the later counts."""
    for example in {_wording(one): one for one in examples if one.answerable}.values():
        try:
            example = replace(example, utterance=clean_question(example.utterance))
            query = read_sql(example.program or "", catalog.schema, catalog.database.dialect)
            grammar = _grammar(example, catalog)
        except DenotaError as error:
            material.skipped.append((example.utterance, str(error).splitlines()[0]))
            continue
        try:
            actions = _derive(grammar, query)
        except ProgramError:
            actions = None
        yield _Given(example, query, grammar, actions)


def _fits(example: Example, catalog: Catalog) -> bool:
    try:
        catalog.database.run(example.program or "", replace(CHECKING_LIMITS, rows=1))
    except ProgramError:
        return False
    except LimitError:
        pass
    return True


def _hold_back(given: list[_Given]) -> tuple[list[_Given], list[_Given]]:
    """By a hash of the question, so that the same ones are held back when more are added."""
    given = sorted(given, key=lambda one: hashlib.sha256(ascii(_wording(one.example)).encode()).digest())
    count = min(len(given) // _ONE_IN, _MOST_HELD_GIVEN)
    return given[count:], given[:count]


def _say(
    given: _Given, world: Catalog, model: NeuralParser, terms: Sequence[Term]
) -> tuple[SqlGrammar, Sequence[int]]:
    """The actions of an example's query, or else those of a reading that gives the same rows."""
    question = given.example.utterance
    said = [term for term in terms if term.is_said(question)]
    if given.actions and not said:
        return given.grammar, given.actions
    grammar = _grammar(given.example, world)
    try:
        return grammar, _derive(grammar, name_terms(given.query, said, world.schema))
    except ProgramError:
        wanted = world.database.run(given.example.program or "", CHECKING_LIMITS)
        # Many a wrong query gives nothing, or a small number.
        is_telling = any(cell not in (None, 0, 1, 2) for row in wanted.rows for cell in row)
        with suppress(RefusalError, ProgramError, LimitError):
            for parse in model.parses(question, on_its_day(world, given.example), _WIDE_BEAM):
                if is_telling and not wanted.truncated and not any(doubt.grave for doubt in parse.doubts):
                    rows = world.database.run(parse.program, CHECKING_LIMITS).rows
                    if same_rows(wanted.rows, rows, bool(given.query.args.get("order"))):
                        return grammar, parse.actions
        raise


def _derive(grammar: SqlGrammar, query: exp.Query) -> list[int]:
    actions = grammar.to_actions(cast(exp.Query, query.transform(_plainer)))
    list(grammar.walk(actions))
    return actions


def _plainer(node: exp.Expr) -> exp.Expr:
    if isinstance(node, exp.Count) and isinstance(node.this, exp.Literal):
        return exp.Count(this=exp.Star())
    if isinstance(node, exp.Min | exp.Max) and isinstance(node.this, exp.Distinct):
        return type(node)(this=node.this.expressions[0])
    return node


def _add_synthesized(
    material: Material, given: Sequence[Example], catalog: Catalog, settings: AdapterSettings, deadline: float
) -> list[str]:
    """Returns words for things that the source lacks."""
    source = copy.copy(catalog)
    source.schema = add_terms(catalog.schema, material.terms)
    language, world = AdaptingLanguage(deadline), CatalogWithTerms(catalog, material.terms)
    usual, loose = (synthesis.grammar_for(language, path).rules for path in (None, LOOSE_RULES))
    rules = {symbol: [*usual.get(symbol, ()), *loose.get(symbol, ())] for symbol in [*usual, *loose]}
    count = settings.synthesized + min(settings.synthesized // (_ONE_IN - 1), _MOST_HELD_SYNTHESIZED)
    made = synthesis.synthesize(
        synthesis.SynchronousGrammar(rules), language, source, count, seed=settings.seed
    )
    asked = {_wording(one) for one in given}
    # What the user asks about is there, even if no column is named for it.
    known = {stem(word.text) for one in given if one.answerable for word in split_words(one.utterance)}
    absent = []
    for number, example in enumerate(takewhile(lambda _: time.monotonic() < deadline, made)):
        missing = str(example.fields.get("missing", ""))
        if _wording(example) in asked or not known.isdisjoint(map(stem, missing.split())):
            continue
        absent += [missing] if missing else []
        query = read_sql(example.program) if example.program else None
        if number % _ONE_IN == 0 and len(material.held_synthesized) < _MOST_HELD_SYNTHESIZED:
            program = catalog.database.write(spell_out(query, source.schema)) if query else None
            material.held_synthesized.append(replace(example, program=program))
            continue
        with suppress(ProgramError, LimitError):
            if query:
                grammar = _grammar(example, world)
                material.drills.append(Drill(grammar, _derive(grammar, query), _SYNTHESIZED_WEIGHT))
            else:
                material.drills.append(Drill(*_refuse(example, world), _SYNTHESIZED_WEIGHT))
            material.synthesized += 1
    return absent


def _spoil(
    grammar: SqlGrammar, actions: Sequence[int], absent: Sequence[str], random: Random
) -> Example | None:
    """The question, with something that the source lacks in place of a name that its query uses.

    A parser that learns to answer whatever is put in its user's words must also learn to decline in them.
    """
    first_word = len(grammar.candidates)
    picked = {action - grammar.first_candidate for action in actions}
    picked |= {grammar.graph.table_of[node] for node in picked if 0 <= node < first_word}
    naming: dict[int, set[int]] = defaultdict(set)
    for kind, word, node in grammar.links:
        if kind == "whole name" and node in picked:
            naming[node].add(word - first_word)
    runs = [sorted(words) for words in naming.values() if max(words) - min(words) < len(words)]
    if not runs or not absent:
        return None
    run, missing, question = random.choice(runs), random.choice(absent), grammar.values.question
    before, after = (
        question[: grammar.values.words[run[0]].start],
        question[grammar.values.words[run[-1]].end :],
    )
    return Example(before + missing + after, fields={"answerable": False, "missing": missing})


def _refuse(example: Example, world: Catalog) -> tuple[SqlGrammar, Sequence[int]]:
    grammar = _grammar(example, world)
    actions = grammar.refuse(str(example.fields.get("missing", "")))
    list(grammar.walk(actions))
    return grammar, actions


def _grammar(example: Example, world: Catalog) -> SqlGrammar:
    if len(split_words(example.utterance)) > MAX_WORDS:
        raise LimitError(f"It has more than {MAX_WORDS} words.")
    return SqlGrammar(example.utterance, on_its_day(world, example))


def _wording(example: Example) -> tuple[str, ...]:
    return tuple(word.text.lower() for word in split_words(example.utterance) if word.text not in "?.!")
