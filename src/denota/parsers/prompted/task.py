"""One utterance as a job for a language model, in any language: what to ask, and what to make of a reply.

This much works for every `Language`, from examples alone. One with a method `instructions(world)` needs none.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from denota.core.errors import DenotaError, LimitError, ProgramError, RefusalError
from denota.core.example import Doubt, Example
from denota.core.protocols import Guidance, Language

WAY_OUT = "If it cannot be done with what is listed, reply CANNOT: and the reason."
UNTRIED: Any = object()  # The result of a program that was not run, or not to its end.

_THOUGHTS = re.compile(r"\A.*</think>", re.DOTALL)
_FENCED = re.compile(r"```(?:[\w+-]*[ \t]*\n)?(.*?)(?:```|\Z)", re.DOTALL)
_REFUSAL = re.compile(r"[\s*`-]*(?:sql[\s-]+)?CANNOT\b[\s*:]*(.*)")


@dataclass(frozen=True)
class Draft:
    """A program that a model wrote, and that passed the checks."""

    program: Any
    text: str
    result: Any = UNTRIED
    notes: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    complaint: str = ""  # A likely mistake, as it is put to the model.


class ChangeError(RefusalError):
    """A reply would change the world. Any other program would look as if the change had been made."""


@dataclass
class Task:
    language: Language[Any]
    utterance: str
    world: Any
    guidance: Guidance
    constrained: bool  # Whether the model is held to the grammar.
    shows_values: bool

    def briefing(self, has_examples: bool) -> str:
        """What comes first. It seldom differs between utterances, so a model can keep it cached."""
        instructions = getattr(self.language, "instructions", None)
        if not (instructions or has_examples):
            raise DenotaError(f"A model needs examples of {self.language.name}. Give them with --examples.")
        lines = [
            f"Translate each sentence into {self.language.name}. Reply with the program and nothing else.",
            instructions(self.world) if instructions else "",
            "" if self.constrained else WAY_OUT,
        ]
        return "\n".join(filter(None, lines))

    def request(self) -> str:
        hints = [self.language.write(program, self.world) for program in self.guidance.hints]
        return "\n".join([*hint_lines(hints), self.utterance])

    def read_example(self, example: Example) -> Any:
        return self.language.read(example.program or "", self.world)

    def show(self, example: Example) -> tuple[str, str]:
        """An example as a request and its reply."""
        return example.utterance, example.program or ""

    def shares_world(self, program: Any) -> bool:
        """Whether an example's program is about this world, so that its names mean the same here."""
        return True

    def suitability(self, program: Any) -> float:
        """From 0 to 1: how well an example's program fits what is known of the one that is wanted."""
        return 0.0

    def grammar(self) -> Any:
        from denota.languages.templates import text_grammar

        return text_grammar(self.language, self.utterance, self.world)

    def draft(self, reply: str) -> Draft:
        """Raises `ProgramError` with what to tell the model, or `RefusalError`."""
        program = self._read(spoken_part(reply))
        text = self.language.write(program, self.world)
        if self.world is None or self.guidance.seconds is None:
            return Draft(program, text)
        try:
            return Draft(program, text, self.language.execute(program, self.world))
        except LimitError:
            return Draft(program, text)
        except ProgramError as error:
            raise self.told(error) from None

    def told(self, error: ProgramError) -> ProgramError:
        """A failure to run, as the model may hear it. Its own message can quote the world's values."""
        return error if self.shows_values else ProgramError("It failed when it was run.")

    def agree(self, one: Draft, other: Draft) -> bool:
        """Different programs are all too likely to share a truth value or an empty list."""
        is_telling = one.result is not UNTRIED and one.result and not isinstance(one.result, bool)
        return one.text == other.text or bool(is_telling and one.result == other.result)

    def _read(self, reply: str) -> Any:
        text = (code_blocks(reply) or [reply])[-1].strip().strip("`")
        try:
            return self.language.read(text, self.world)
        except ProgramError:
            # Under a heading such as "The program is:", but never a part of what may be one program.
            heading, *rest = text.split(":\n", 1)
            if not rest or "\n" in heading:
                raise
            return self.language.read(rest[0].strip().strip("`"), self.world)


def spoken_part(reply: str) -> str:
    """A reply without the reasoning before it. Raises `RefusalError` if it takes the way out."""
    reply = _THOUGHTS.sub("", reply).strip()
    if refusal := _REFUSAL.match(reply):
        raise RefusalError(
            f"The model found no answer: {refusal[1].strip('` ')[:300] or 'it gave no reason.'}"
        )
    return reply


def code_blocks(reply: str) -> list[str]:
    return [block.strip() for block in _FENCED.findall(reply) if block.strip()]


def hint_lines(programs: Sequence[str]) -> list[str]:
    return ["A weaker parser's guesses, which may all be wrong:", *programs] if programs else []
