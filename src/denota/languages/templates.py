"""From any `Grammar` to the text that a language model may write.

Types are rules, and a production's template is one alternative of each type that it fits: that much is
context-free. The grammar's scope works on actions, so a finished text is parsed back into them and walked.
At the first action that is out of scope, the model is sent back to choose among those that are in it.

A template names each child once, as `{0}`. A span is two `WORD` children, of which it names the first. A
candidate is written as its grammar's `name` for it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from string import Formatter
from typing import Any, NamedTuple

from denota.core.errors import DenotaError
from denota.core.grammar import WORD, Grammar, Production
from denota.core.protocols import GrammarLanguage, Language, TextLanguage
from denota.core.text_grammar import Revision, TextGrammar, quoted

LONGEST_SPAN = 12  # In words.

_SPAN = "span of words"
_MOST_READINGS = 32  # Of one stretch of text, where the templates are ambiguous.


def text_grammar(language: Language[Any], utterance: str, world: Any) -> TextGrammar:
    """What a language model may write for an utterance: the language's own choice, or else its templates."""
    if isinstance(language, TextLanguage):
        return language.text_grammar(utterance, world)
    if isinstance(language, GrammarLanguage):
        return template_grammar(language.grammar(utterance, world))
    raise DenotaError(f"The language {language.name!r} has no grammar to hold a language model to.")


def template_grammar(grammar: Grammar[Any]) -> TextGrammar:
    templates = _Templates(grammar)
    return TextGrammar(templates.lark(), templates.review)


class _Hole(NamedTuple):
    child: int
    type: str


class _Form(NamedTuple):
    """One way to write a type, and the actions that it stands for."""

    actions: tuple[int, ...]
    parts: tuple[str | _Hole, ...]

    @property
    def holes(self) -> list[_Hole]:
        return [part for part in self.parts if isinstance(part, _Hole)]


class _Step(NamedTuple):
    action: int
    start: int  # Of the text of its whole subtree.
    end: int
    type: str


_Reading = tuple[_Step, ...]


class _Templates:
    def __init__(self, grammar: Grammar[Any]) -> None:
        self._grammar = grammar
        forms = list(_forms(grammar))
        self._forms: dict[str, list[_Form]] = {}
        while True:  # A form is of use only if all its holes can be filled.
            usable = defaultdict(list)
            for type_name, form in forms:
                if all(hole.type in self._forms for hole in form.holes):
                    usable[type_name].append(form)
            if usable == self._forms:
                break
            self._forms = dict(usable)
        if grammar.root not in self._forms:
            raise DenotaError(f"The grammar has no way to write a {grammar.root}.")

    def lark(self) -> str:
        rules = {type_name: f"type_{number}" for number, type_name in enumerate(self._forms)}
        # llguidance reads the longest lexeme and never goes back, so "new york" as one would hide "new and".
        abutting = any(_abuts(form) for forms in self._forms.values() for form in forms)
        lexeme = re.compile("." if abutting else r"\w+|.", re.DOTALL)

        def written(part: str | _Hole) -> list[str]:
            return [rules[part.type]] if isinstance(part, _Hole) else list(map(quoted, lexeme.findall(part)))

        lines = [f"start: {rules[self._grammar.root]}"]
        for type_name, forms in self._forms.items():
            bodies = (" ".join(one for part in form.parts for one in written(part)) or '""' for form in forms)
            lines.append(f"{rules[type_name]}: {' | '.join(dict.fromkeys(bodies))}")
        return "\n".join(lines)

    def review(self, text: str, finished: bool) -> Revision | None:
        if not finished:
            return None
        try:
            readings = _Chart(self._forms, text).readings(self._grammar.root, 0, len(text))
        except RecursionError:
            return Revision("The program is nested too deeply.")
        faults = []
        for reading in readings:
            if not (fault := self._first_fault(reading)):
                return None
            faults.append(fault)
        if not faults:
            return Revision("The templates cannot read the program.")
        step, allowed = max(faults, key=lambda fault: fault[0].start)
        before, after, texts = text[: step.start], text[step.end :], []
        for form in self._forms[step.type]:
            if form.actions[0] in allowed and form.parts and isinstance(form.parts[0], str):
                texts.append(before + form.parts[0] + ("" if form.holes else after))
        texts = [one for one in dict.fromkeys(texts) if one != text]
        return Revision(f"{text[step.start : step.end]} was out of scope.", texts)

    def _first_fault(self, reading: _Reading) -> tuple[_Step, set[int]] | None:
        state = self._grammar.start()
        for step in reading:
            if step.action not in (allowed := self._grammar.allowed(state)):
                return step, set(allowed)
            state = self._grammar.advance(state, step.action)
        return None


class _Chart:
    def __init__(self, forms: dict[str, list[_Form]], text: str) -> None:
        self._forms, self._text = forms, text
        self._cells: dict[tuple[str, int, int], list[_Reading]] = {}

    def readings(self, type_name: str, start: int, end: int) -> list[_Reading]:
        key = (type_name, start, end)
        if key not in self._cells:
            self._cells[key] = []  # A template that is just its child comes back here.
            found = (
                (
                    *(_Step(action, start, end, type_name) for action in form.actions),
                    *(step for child in sorted(children) for step in children[child]),
                )
                for form in self._forms[type_name]
                for children in self._fillings(form.parts, start, end)
            )
            self._cells[key] = list(islice(found, _MOST_READINGS))
        return self._cells[key]

    def _fillings(self, parts: Sequence[str | _Hole], start: int, end: int) -> Iterator[dict[int, _Reading]]:
        if not parts:
            if start == end:
                yield {}
        elif isinstance(parts[0], str):
            if self._text.startswith(parts[0], start, end):
                yield from self._fillings(parts[1:], start + len(parts[0]), end)
        elif not isinstance(parts[-1], str) or self._text.endswith(parts[-1], start, end):
            for split in range(start, end + 1) if parts[1:] else [end]:
                for rest in self._fillings(parts[1:], split, end):
                    for reading in self.readings(parts[0].type, start, split):
                        yield {parts[0].child: reading} | rest


def _forms(grammar: Grammar[Any]) -> Iterator[tuple[str, _Form]]:
    for action, production in enumerate(grammar.productions):
        yield from ((one, _Form((action,), _parts(production))) for one in production.types)
    for action, candidate in enumerate(grammar.candidates, grammar.first_candidate):
        yield from ((one, _Form((action,), (grammar.name(action),))) for one in candidate.types)
    for first in range(grammar.first_word, grammar.size):
        yield WORD, _Form((first,), (grammar.name(first),))
        for last in range(first, min(first + LONGEST_SPAN, grammar.size)):
            yield _SPAN, _Form((first, last), (" ".join(map(grammar.name, range(first, last + 1))),))


def _parts(production: Production) -> tuple[str | _Hole, ...]:
    children = production.children
    try:
        pieces = [
            (text, None if name is None else int(name))
            for text, name, *_ in Formatter().parse(production.template)
        ]
    except ValueError as error:
        raise DenotaError(f"The template of {production.name} is ill-formed: {error}.") from error
    named = [child for _, child in pieces if child is not None]
    spans = [
        child for child in named if children[child : child + 2] == (WORD, WORD) and child + 1 not in named
    ]
    if sorted(named + [child + 1 for child in spans]) != list(range(len(children))):
        raise DenotaError(f"The template of {production.name} must name each of its children once.")
    parts: list[str | _Hole] = []
    for text, child in pieces:
        if text:  # A doubled brace splits a literal in two.
            parts.append(f"{parts.pop()}{text}" if parts and isinstance(parts[-1], str) else text)
        if child is not None:
            parts.append(_Hole(child, _SPAN if child in spans else children[child]))
    return tuple(parts)


def _abuts(form: _Form) -> bool:
    """Whether a word may run on across the edge of a hole."""
    return any(
        re.fullmatch(
            r"\w\w",
            (left[-1] if isinstance(left, str) else "a") + (right[0] if isinstance(right, str) else "a"),
        )
        for left, right in pairwise(form.parts)
    )
