"""The file of a synchronous grammar.

A rule draws some parts, then says how they make a phrase and how they make a program:

    question *2 [count]: s = state
        full  How many states (border|are next to) {s}?
        terse {s} neighbours count
        means count(\\x.borders(x,{s}))

`{s}` is the part's words in a phrase and its code in a program, which keeps the two in step.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TypeAlias

from denota.core.errors import NotationError, SourceError, did_you_mean
from denota.core.files import read_text
from denota.core.lexicon import PLAIN, Lexicon

START = "question"
SUFFIX = ".scfg"
MAX_NESTING = 20  # Of brackets in one phrase.

_NAME = r"[^\W\d]\w*"
_NAMES = rf"\s*(?:{_NAME}\s*(?:,\s*{_NAME}\s*)*)?"
_HEAD = re.compile(
    rf"({_NAME})(?:\(({_NAMES})\))?\s*(?:\*\s*(\d{{1,9}}(?:\.\d+)?)\s*)?(?:\[([^\]]*)\]\s*)?:\s*"
)
_PART = re.compile(rf"(?:({_NAME})\s*=\s*)?({_NAME})(?:\(({_NAMES})\))?\s*(?:,\s*|$)")
_LINE = re.compile(rf"\s+({_NAME})(?:\.({_NAME}))?(?:\s+|$)")
_SLOT = rf"\{{(?P<part>{_NAME})(?:\.(?P<form>{_NAME}))?\}}"
_IN_CODE = re.compile(rf"\\(?P<escaped>[{{}}])|{_SLOT}")
_IN_PHRASE = re.compile(rf"\\(?P<escaped>.)|{_SLOT}|[(|){{}}]")
_KEYWORDS = ("say", "full", "terse", "means", "same", "declines")


class Style(StrEnum):
    FULL = "full"
    TERSE = "terse"


class Slot(NamedTuple):
    part: str
    form: str


class Choice(NamedTuple):
    options: tuple["Pattern", ...]


Pattern: TypeAlias = tuple[str | Slot | Choice, ...]


class Part(NamedTuple):
    name: str
    symbol: str
    arguments: tuple[str, ...]


@dataclass
class Rule:
    place: str  # File and line.
    symbol: str
    parameters: tuple[str, ...]
    weight: float
    constructions: tuple[str, ...]
    parts: list[Part]
    phrases: dict[Style, dict[str, list[Pattern]]] = field(default_factory=lambda: {s: {} for s in Style})
    code: dict[str, Pattern] = field(default_factory=dict)
    same: str | None = None  # The part whose subject and other forms this rule passes on.
    reason: Pattern | None = None  # Why the question has no program.

    @property
    def names(self) -> list[str]:
        return [*self.parameters, *(part.name for part in self.parts)]

    def slots(self) -> Iterator[Slot]:
        spoken = (each for forms in self.phrases.values() for lines in forms.values() for each in lines)
        for pattern in (*spoken, *self.code.values(), self.reason or ()):
            yield from _slots(pattern)


@dataclass(frozen=True)
class SynchronousGrammar:
    rules: Mapping[str, Sequence[Rule]]

    def check(self, lexicon: Lexicon) -> None:
        """Refuse a symbol or form that neither the rules nor the world has: its rule would never apply."""
        every = [rule for rules in self.rules.values() for rule in rules]
        forms = {PLAIN, *lexicon.forms}
        for rule in every:
            forms.update(rule.code, *rule.phrases.values())
        for rule in every:
            slots = list(rule.slots())
            for slot in slots:
                if slot.form not in forms:
                    hint = did_you_mean(slot.form, forms)
                    raise SourceError(f"{rule.place}: nothing has the form {slot.form!r}.{hint}")
            unnamed = (Part(slot.part, slot.part, ()) for slot in slots if slot.part not in rule.names)
            for part in (*rule.parts, *unnamed):
                self._check_part(rule, part, lexicon)

    def _check_part(self, rule: Rule, part: Part, lexicon: Lexicon) -> None:
        if part.symbol in self.rules:
            arities = [len(self.rules[part.symbol][0].parameters)]
        elif symbol := lexicon.symbol(part.symbol):
            arities = sorted(symbol.arities)
        else:
            hint = did_you_mean(part.symbol, [*self.rules, *rule.names])
            raise SourceError(f"{rule.place}: neither a rule nor the world defines {part.symbol!r}.{hint}")
        if len(part.arguments) not in arities:
            wanted = " or ".join(map(str, arities))
            raise SourceError(
                f"{rule.place}: {part.symbol} takes {wanted} argument(s), not {len(part.arguments)}."
            )


def load_synchronous_grammar(path: str | Path) -> SynchronousGrammar:
    """The rules of a file, or of all `.scfg` files in a folder."""
    files = sorted(Path(path).glob(f"*{SUFFIX}")) if Path(path).is_dir() else [Path(path)]
    rules: dict[str, list[Rule]] = defaultdict(list)
    for rule in (rule for file in files for rule in _Reader(read_text(file), str(file)).rules()):
        rules[rule.symbol].append(rule)
        if len(rule.parameters) != len((first := rules[rule.symbol][0]).parameters):
            raise SourceError(
                f"{rule.place}: {rule.symbol} has another number of parameters at {first.place}."
            )
    if START not in rules or rules[START][0].parameters:
        raise SourceError(f'{path} has no rule that starts with "{START}:".')
    for rule in rules[START]:
        spoken = any(PLAIN in forms for forms in rule.phrases.values())
        if not (rule.same or (spoken and (PLAIN in rule.code or rule.reason))):
            raise SourceError(f'{rule.place}: a {START} needs a phrase, and a "means" or "declines" line.')
    return SynchronousGrammar(dict(rules))


def _slots(pattern: Pattern) -> Iterator[Slot]:
    for item in pattern:
        if isinstance(item, Slot):
            yield item
        elif isinstance(item, Choice):
            yield from (slot for option in item.options for slot in _slots(option))


def _listed(text: str | None) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, (text or "").split(","))))


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self._text, self._file = text, file
        self._line, self._start = "", 0

    def rules(self) -> list[Rule]:
        """file := (head line*)*, where a line is indented and a comment fills a line."""
        rules: list[Rule] = []
        for number, line in enumerate(self._text.split("\n"), 1):
            self._line = line.rstrip()
            if self._line and not self._line.lstrip().startswith("#"):
                if not line[0].isspace():
                    rules.append(self._head(f"{self._file}:{number}"))
                elif rules:
                    self._add_line(rules[-1])
                else:
                    raise self._error("A rule's first line must not be indented.", 0)
            self._start += len(line) + 1
        return rules

    def _head(self, place: str) -> Rule:
        """head := symbol ["(" names ")"] ["*" weight] ["[" constructions "]"] ":" part, ..."""
        if not (head := _HEAD.match(self._line)):
            raise self._error('Expected a rule such as "question: s = state". Indent the lines under it.', 0)
        rule = Rule(place, head[1], _listed(head[2]), float(head[3] or 1), _listed(head[4]), [])
        if not rule.weight:
            raise self._error("A weight must be above 0.", head.start(3))
        at = head.end()
        while at < len(self._line):
            if not (found := _PART.match(self._line, at)):
                raise self._error('Expected a part such as "v = value(c)".', at)
            part = Part(found[1] or found[2], found[2], _listed(found[3]))
            if part.name in rule.names:
                raise self._error(f"The rule already has a part named {part.name!r}.", at)
            for argument in part.arguments:
                self._require(rule, argument, found.start(3))
            rule.parts.append(part)
            at = found.end()
        return rule

    def _add_line(self, rule: Rule) -> None:
        """line := keyword ["." form] text"""
        line = _LINE.match(self._line)
        if not line or line[1] not in _KEYWORDS:
            indent = len(self._line) - len(self._line.lstrip())
            raise self._error(f"Expected one of: {', '.join(_KEYWORDS)}.", indent)
        keyword, form, at = line[1], line[2] or PLAIN, line.end()
        if keyword == "same":
            rule.same = self._require(rule, self._line[at:], at)
        elif keyword == "declines":
            rule.reason = self._phrase(at)
        elif keyword == "means":
            if form in rule.code:
                raise self._error("A rule has one meaning. Start a new rule for another.", line.start(1))
            rule.code[form] = self._code(rule, at)
        else:
            phrase = self._phrase(at)
            for style in Style if keyword == "say" else [Style(keyword)]:
                rule.phrases[style].setdefault(form, []).append(phrase)

    def _phrase(self, at: int) -> Pattern:
        """phrase := (text | "{" part ["." form] "}" | "(" phrase ("|" phrase)* ")")*"""
        groups: list[list[list[str | Slot | Choice]]] = [[[]]]  # Open brackets, each with its options.
        for mark in _IN_PHRASE.finditer(self._line, at):
            groups[-1][-1].append(self._line[at : mark.start()])
            at = mark.end()
            if mark["escaped"] or mark["part"]:
                groups[-1][-1].append(mark["escaped"] or Slot(mark["part"], mark["form"] or PLAIN))
            elif mark[0] == "(":
                if len(groups) > MAX_NESTING:
                    raise self._error(f"Brackets are nested more than {MAX_NESTING} deep.", mark.start())
                groups.append([[]])
            elif mark[0] == "|":
                groups[-1].append([])
            elif mark[0] == ")" and len(groups) > 1:
                options = groups.pop()
                groups[-1][-1].append(Choice(tuple(map(tuple, options))))
            else:
                raise self._error(
                    f"Unexpected {mark[0]}. For the mark itself, write \\{mark[0]}.", mark.start()
                )
        if len(groups) > 1:
            raise self._error("A bracket is not closed.", len(self._line))
        groups[0][-1].append(self._line[at:])
        return (Choice(tuple(map(tuple, groups[0]))),)

    def _code(self, rule: Rule, at: int) -> Pattern:
        """code := (text | "{" part ["." form] "}")*"""
        items: list[str | Slot] = []
        for mark in _IN_CODE.finditer(self._line, at):
            items.append(self._line[at : mark.start()])
            items.append(
                mark["escaped"]
                or Slot(self._require(rule, mark["part"], mark.start()), mark["form"] or PLAIN)
            )
            at = mark.end()
        return (*items, self._line[at:])

    def _require(self, rule: Rule, name: str, at: int) -> str:
        if name not in rule.names:
            raise self._error(
                f"The rule has drawn no part named {name!r}.{did_you_mean(name, rule.names)}", at
            )
        return name

    def _error(self, problem: str, at: int) -> NotationError:
        return NotationError(problem, self._text, self._start + at, self._file)
