"""One random derivation of a synchronous grammar.

A world may lack what a rule needs: a table has no date, or a column no adjective. Such a rule, or such a
wording of it, fails, and another is tried. So a grammar need not know the world to fit it.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from denota.core.errors import ProgramError
from denota.core.lexicon import PLAIN, Entry, Lexicon
from denota.data.synthesis.rules import START, Pattern, Rule, Slot, Style, SynchronousGrammar

MAX_DEPTH = 30
MAX_STEPS = 2_000  # Rules tried for one example.
MAX_CHARACTERS = 20_000  # Of a phrase or a program.
_TRIES_OF_A_QUESTION = 6  # With one, kinds of question that suit few tables would be crowded out.

_Item = TypeVar("_Item")


class Piece(NamedTuple):
    subject: Hashable
    words: Mapping[str, str]
    code: Mapping[str, str]
    reason: str | None = None


class Derivation(NamedTuple):
    phrase: str
    code: str | None
    reason: str | None
    rules: Sequence[Rule]  # The outermost is last.
    entries: Sequence[Entry]


class Deriver:
    def __init__(self, grammar: SynchronousGrammar, lexicon: Lexicon, random: Random) -> None:
        grammar.check(lexicon)
        self._grammar, self._lexicon, self._random = grammar, lexicon, random
        self._offered: dict[tuple[Hashable, ...], Sequence[Entry]] = {}
        self._rules: list[Rule] = []
        self._entries: list[Entry] = []
        self._style, self._steps = Style.FULL, 0

    def derive(self, style: Style) -> Derivation | None:
        self._rules, self._entries, self._style, self._steps = [], [], style, 0
        piece = self._draw(START, (), 0)
        if not piece or PLAIN not in piece.words or not (piece.reason or PLAIN in piece.code):
            return None
        code = None if piece.reason else piece.code[PLAIN]
        return Derivation(piece.words[PLAIN], code, piece.reason, self._rules, self._entries)

    def _draw(self, symbol: str, arguments: Sequence[Piece], depth: int) -> Piece | None:
        if symbol not in self._grammar.rules:
            return self._draw_entry(symbol, arguments)
        rules = list(self._grammar.rules[symbol])
        rule_count, entry_count = len(self._rules), len(self._entries)
        while rules and depth < MAX_DEPTH and self._steps < MAX_STEPS:
            rule = rules.pop(self._random.choices(range(len(rules)), [each.weight for each in rules])[0])
            for _ in range(1 if depth else _TRIES_OF_A_QUESTION):
                self._steps += 1
                if piece := self._apply(rule, arguments, depth + 1):
                    self._rules.append(rule)
                    return piece
                del self._rules[rule_count:], self._entries[entry_count:]
        return None

    def _draw_entry(self, name: str, arguments: Sequence[Piece]) -> Piece | None:
        key = (name, *(argument.subject for argument in arguments))
        if key not in self._offered:
            symbol = self._lexicon.symbol(name)
            self._offered[key] = symbol.entries(*key[1:]) if symbol else ()
        for entry in self._from_anywhere(self._offered[key]):
            if not any(_clash(entry, drawn) for drawn in self._entries):
                self._entries.append(entry)
                words = {form: self._random.choice(ways) for form, ways in entry.words.items() if ways}
                return Piece(entry.subject, words, entry.code)
        return None

    def _apply(self, rule: Rule, arguments: Sequence[Piece], depth: int) -> Piece | None:
        if not rule.phrases[self._style] and any(rule.phrases.values()):
            return None
        parts = dict(zip(rule.parameters, arguments, strict=True))
        for part in rule.parts:
            if not (piece := self._draw(part.symbol, [parts[name] for name in part.arguments], depth)):
                return None
            parts[part.name] = piece
        base = parts[rule.same] if rule.same else Piece(None, {}, {})
        words, code = dict(base.words), dict(base.code)
        for form, pattern in rule.code.items():
            if (text := _write(pattern, parts)) is None:
                return None
            code[form] = text
        for form, patterns in rule.phrases[self._style].items():
            if (text := self._say_one(patterns, parts, depth)) is not None:
                words[form] = text
            elif form == PLAIN:
                return None
            else:
                words.pop(form, None)
        if any(len(text) > MAX_CHARACTERS for text in (*words.values(), *code.values())):
            raise ProgramError(f"{rule.place}: the rule wrote more than {MAX_CHARACTERS:,} characters.")
        reason = self._say(rule.reason, parts, depth) if rule.reason else base.reason
        return Piece(base.subject, words, code, reason)

    def _say_one(self, patterns: Sequence[Pattern], parts: Mapping[str, Piece], depth: int) -> str | None:
        for pattern in self._from_anywhere(patterns):
            if (text := self._say(pattern, parts, depth)) is not None:
                return text
        return None

    def _say(self, pattern: Pattern, parts: Mapping[str, Piece], depth: int) -> str | None:
        texts = []
        for item in pattern:
            if isinstance(item, str):
                text: str | None = item
            elif isinstance(item, Slot):
                piece = parts.get(item.part) or self._draw(item.part, (), depth)
                text = piece.words.get(item.form) if piece else None
            else:
                text = self._say_one(item.options, parts, depth)
            if text is None:
                return None
            texts.append(text)
        return "".join(texts)

    def _from_anywhere(self, items: Sequence[_Item]) -> Iterator[_Item]:
        """The items in a random order. Mostly the first will do, so the rest are shuffled only on demand."""
        if len(items) < 2:
            yield from items
            return
        first = self._random.randrange(len(items))
        yield items[first]
        others = [*items[:first], *items[first + 1 :]]
        while others:
            yield others.pop(self._random.randrange(len(others)))


def _write(pattern: Pattern, parts: Mapping[str, Piece]) -> str | None:
    try:
        return "".join(parts[x.part].code[x.form] if isinstance(x, Slot) else str(x) for x in pattern)
    except KeyError:
        return None


def _clash(entry: Entry, drawn: Entry) -> bool:
    if entry.subject is not None and entry.subject == drawn.subject:
        return True
    return any(drawn.fields.get(name, value) != value for name, value in entry.fields.items())
