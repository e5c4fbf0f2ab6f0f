"""The leaves of programs. For each type that has any: what is one, and which a sentence says."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from denota.core.errors import ProgramError, did_you_mean
from denota.languages.functions.declarations import Held
from denota.languages.functions.programs import Value, Written
from denota.languages.functions.trie import NameTrie, stems
from denota.languages.functions.types import Type, class_of
from denota.linking.words import Word, fold, split_words

_MOST_COMPARED = 5_000  # Names, for a hint in an error.
_SOME_TEXTS = ("hello", "buy milk", "the blue one", "call back later", "see you on the other side")


class Sentence:
    def __init__(self, text: str, today: date) -> None:
        self.text, self.today = text, today
        self.words: Sequence[Word] = split_words(text)
        self.stems = stems(text)

    def between(self, first: int, last: int) -> str:
        return self.text[self.words[first].start : self.words[last].end]

    def places(self, start: int, end: int) -> tuple[int, ...]:
        """The words that some characters touch."""
        return tuple(at for at, word in enumerate(self.words) if word.start < end and start < word.end)


class Mention(NamedTuple):
    value: Value
    said: str  # As the encoder is to read it.
    words: tuple[int, ...]
    exact: bool = True
    note: str = ""  # What was assumed.


class Drawn(NamedTuple):
    written: Written
    said: str


class Vocabulary:
    listed: Sequence[Written] = ()  # Those that are actions in every sentence.
    pattern = ""  # A regular expression for the rest, as Python writes them.

    def __init__(self, of: Type) -> None:
        self.type = of
        self.family = str(of)  # Shared by the types that one class has in different worlds.

    def holds(self, written: Written) -> bool:
        raise NotImplementedError

    def could_hold(self, written: Written) -> bool:
        """Whether it is well-typed, whatever the world holds."""
        return self.holds(written)

    def meaning(self, written: Any) -> Any:
        """What a function is given."""
        return class_of(self.type.origin)(written)

    def find(self, sentence: Sentence) -> Iterable[Mention]:
        return ()

    def draw(self, random: Random, today: date) -> Drawn | None:
        """One at random, for synthesis."""
        raise NotImplementedError


class Constants(Vocabulary):
    def __init__(self, of: Type, meanings: Iterable[tuple[Written, Any]]) -> None:
        super().__init__(of)
        self._meanings = {Value(written): meaning for written, meaning in meanings}
        self.listed = [value.written for value in self._meanings]

    def holds(self, written: Written) -> bool:
        return Value(written) in self._meanings

    def meaning(self, written: Any) -> Any:
        return self._meanings[Value(written)]

    def draw(self, random: Random, today: date) -> Drawn | None:
        written = random.choice(self.listed)
        said = {"True": "yes", "False": "no", "None": "any"}.get(repr(written), str(written))
        return None if written is ... else Drawn(written, said.replace("_", " ").lower())


class Spans(Vocabulary):
    """Any text. A trained parser copies it from the sentence."""

    pattern = r"""'([^'\\\n]|\\[\\'n]){0,200}'|"[^"\\\n]{0,200}\""""

    def holds(self, written: Written) -> bool:
        return isinstance(written, str)

    def draw(self, random: Random, today: date) -> Drawn:
        text = random.choice(getattr(self.type.origin, "examples", ()) or _SOME_TEXTS)
        return Drawn(text, text)


class Names(Vocabulary):
    """What the world holds of one class. `keywords` are always on offer, and others when they are said."""

    def __init__(
        self, of: Type, held: Held, keywords: bool = False, meaning: Callable[[str], Any] | None = None
    ) -> None:
        super().__init__(of)
        self.family, self.keywords, self._meaning = of.origin.__name__, keywords, meaning or of.origin
        self.ways: Mapping[str, Sequence[str]] = (
            held if isinstance(held, Mapping) else {str(name): (str(name),) for name in held}
        )
        self.listed = list(self.ways) if keywords else ()
        self.kin = [self]  # With those of its subclasses, where a misspelt name is looked for.

    def spelling(self, written: Written) -> str | None:
        """The world's own, which may differ in case and accents."""
        if not isinstance(written, str):
            return None
        return written if written in self.ways else self._by_folded.get(fold(written))

    def holds(self, written: Written) -> bool:
        return self.spelling(written) is not None

    def could_hold(self, written: Written) -> bool:
        return isinstance(written, str)

    def meaning(self, written: Any) -> Any:
        if (name := self.spelling(written)) is None:
            hint = did_you_mean(
                written, islice((name for one in self.kin for name in one.ways), _MOST_COMPARED)
            )
            raise ProgramError(f"The world has no {self.type} named {written!r}.{hint}")
        return self._meaning(name)

    def find(self, sentence: Sentence) -> Iterator[Mention]:
        if not self.keywords:
            for found in self.trie.whole(sentence.stems):
                yield Mention(Value(found.name), _spoken(found.said), found.words)

    def find_partly(self, sentence: Sentence, taken: Container[int]) -> Iterator[Mention]:
        if not self.keywords:
            for found in self.trie.partial(sentence.stems, taken):
                yield Mention(Value(found.name), _spoken(found.said), found.words, exact=False)

    def draw(self, random: Random, today: date) -> Drawn | None:
        if not self._sayable:
            return None
        name = random.choice(self._sayable)
        return Drawn(name, _spoken(random.choice(self.ways[name])))

    @cached_property
    def trie(self) -> NameTrie:
        return NameTrie(self.ways)

    @cached_property
    def _sayable(self) -> list[str]:
        return [name for name, ways in self.ways.items() if ways]

    @cached_property
    def _by_folded(self) -> dict[str, str | None]:
        found: dict[str, str | None] = {}
        for name in self.ways:
            found[fold(name)] = None if fold(name) in found else name
        return found


def _spoken(name: str) -> str:
    return name.replace("_", " ")
