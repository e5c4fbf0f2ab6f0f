"""`denota generate`: every decoding strategy, on a local language model."""

import json
import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from denota.cli.options import JsonOption, with_option_groups
from denota.cli.output import print_json, print_lines, print_note
from denota.core.errors import DenotaError, NotationError
from denota.core.files import read_text
from denota.core.protocols import load_language
from denota.core.text_grammar import TextGrammar, json_grammar, regex_grammar, written_grammar
from denota.decoding.drafts import Status
from denota.decoding.generation import Check, Completion, Settings
from denota.languages.templates import text_grammar
from denota.parsers.lm.loading import load_language_model
from denota.parsers.lm.model import Prompt

_PROBLEMS = {
    Status.CUT: "was cut off after {tokens} tokens. Allow more with --max-tokens.",
    Status.FAILED: "found no way to meet its constraints.",
    Status.REJECTED: "did not pass the check. Allow more draws with --tries.",
}


def _option(metavar: str, meaning: str) -> Any:
    return Option(metavar=metavar, help=meaning)


@dataclass(frozen=True)
class StrategyOptions:
    samples: Annotated[int, Option("--samples", "-n", metavar="N", help="How many outputs.")] = 1
    temperature: Annotated[
        float | None, _option("T", "0 is greedy.  [default: 1 with a cut or several samples, else 0]")
    ] = None
    top_k: Annotated[int | None, _option("K", "Draw from the K likeliest tokens.")] = None
    top_p: Annotated[float, _option("P", "Draw from the fewest tokens whose mass reaches P.")] = 1.0
    epsilon: Annotated[float, _option("E", "Draw from the tokens that have a chance of E or more.")] = 0.0
    beams: Annotated[int | None, _option("N", "Search with a beam of this width.")] = None
    plausibility: Annotated[
        float, _option("A", "With --amateur: keep tokens at least A times as likely as the best.")
    ] = Settings.plausibility
    ban: Annotated[list[str] | None, _option("WORD", "Never write this word. May be repeated.")] = None
    bias: Annotated[list[str] | None, _option("WORD=N", "Add N to a word's logit. May be repeated.")] = None
    min_tokens: Annotated[int, _option("N", "Do not end before this many tokens.")] = 0
    max_tokens: Annotated[int, _option("N", "Cut an output off here.")] = Settings.max_tokens
    tries: Annotated[int, _option("N", "Draws for each output, under a grammar or a check.")] = Settings.tries
    seed: Annotated[int, _option("N", "The same seed draws the same outputs.")] = 0

    def settings(self) -> Settings:
        given = {name: value for name, value in vars(self).items() if name not in ("ban", "bias")}
        return Settings(**given, bans=self.ban or (), biases=dict(map(_read_bias, self.bias or ())))


@dataclass(frozen=True)
class ConstraintOptions:
    regex: Annotated[str | None, _option("PATTERN", "Write only what matches this as a whole.")] = None
    grammar: Annotated[Path | None, _option("FILE", "Write only what this Lark or GBNF grammar derives.")] = (
        None
    )
    json_schema: Annotated[str | None, _option("FILE|JSON", "Write only JSON that fits this schema.")] = None
    language: Annotated[str | None, _option("NAME", "Write only programs of a language, such as sql.")] = None
    world: Annotated[str | None, _option("SOURCE", "The database or facts that the programs are about.")] = (
        None
    )
    require: Annotated[str | None, _option("PATTERN", "Draw again unless this is found in the output.")] = (
        None
    )
    execute: Annotated[bool, Option("--execute", help="Draw again unless the program runs in --world.")] = (
        False
    )

    def open(self, prompt: str) -> tuple[TextGrammar | None, Check | None]:
        names = ("regex", "grammar", "json_schema", "language")
        if len(given := [f"--{one.replace('_', '-')}" for one in names if vars(self)[one] is not None]) > 1:
            raise DenotaError(f"Choose one constraint, not {' and '.join(given)}.")
        if (self.world and not self.language) or (
            not self.world and (self.execute or self.language == "sql")
        ):
            raise DenotaError("Name both a --language and its --world.")
        checks: list[Check] = [] if self.require is None else [_compile(self.require).search]
        if self.language is None:
            return self._written(), next(iter(checks), None)
        language = load_language(self.language)
        world = language.open_world(self.world) if self.world else None
        grammar = text_grammar(language, prompt, world)

        def runs(text: str) -> bool:
            language.execute(grammar.read(text) if grammar.read else language.read(text, world), world)
            return True

        checks += [runs] if self.execute else []
        return grammar, lambda text: all(check(text) for check in checks)

    def _written(self) -> TextGrammar | None:
        if self.json_schema is not None:
            file = None if self.json_schema.lstrip().startswith("{") else self.json_schema
            text = self.json_schema if file is None else read_text(file)
            try:
                return json_grammar(json.loads(text))
            except json.JSONDecodeError as error:
                raise NotationError(f"The schema is not JSON: {error.msg}.", text, error.pos, file) from error
            except RecursionError:
                raise DenotaError("The schema is nested too deeply.") from None
        if self.grammar:
            return written_grammar(read_text(self.grammar))
        return None if self.regex is None else regex_grammar(self.regex)


@with_option_groups
def command(
    prompt: Annotated[str, Argument(metavar="PROMPT", help="A message to reply to, or a text to continue.")],
    model: Annotated[str, Option("--model", metavar="MODEL", help="hf:NAME, hf:FOLDER or gguf:FILE.")],
    constraint: ConstraintOptions,
    strategy: StrategyOptions,
    amateur: Annotated[str | None, _option("MODEL", "Decode by contrast with this weaker model.")] = None,
    system: Annotated[str | None, _option("TEXT", "A system message.")] = None,
    raw: Annotated[bool, Option("--raw", help="Continue the text, even if the model can chat.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Write with a local language model, by any strategy and under any constraint.

    Under a constraint or a check, an output that is not complete is not printed, and the exit status is 1.
    """
    if not prompt.strip():
        raise DenotaError("The prompt is empty.")
    if raw and system:
        raise DenotaError("--raw continues one text, so it takes no --system.")
    settings = strategy.settings()
    grammar, check = constraint.open(prompt)
    expert = load_language_model(model)
    chat = [{"role": role, "content": text} for role, text in (("system", system), ("user", prompt)) if text]
    asked: Prompt = chat if system or (expert.can_chat and not raw) else prompt
    found = expert.generate(
        asked, grammar, settings, check, load_language_model(amateur) if amateur else None
    )
    strict = bool(grammar or check)
    for number, completion in enumerate(found, 1):
        if as_json:
            score = completion.log_probability
            print_json(completion._asdict() | {"log_probability": score if math.isfinite(score) else None})
        else:
            _print(completion, f"Output {number}" if len(found) > 1 else "The output", strict)
    if any(not one.complete and (strict or one.status is not Status.CUT) for one in found):
        raise Exit(1)


def _print(completion: Completion, name: str, strict: bool) -> None:
    if completion.complete or (completion.status is Status.CUT and not strict):
        print_lines(completion.text.expandtabs(4).split("\n"))
    for reason in completion.revisions:
        print_note(f"Revised: {reason}")
    if not completion.complete:
        print_note(f"{name} {_PROBLEMS[completion.status].format(tokens=len(completion.tokens))}")


def _read_bias(text: str) -> tuple[str, float]:
    word, _, number = text.rpartition("=")
    try:
        return word, float(number)
    except ValueError:
        raise DenotaError(f"Write a bias as WORD=NUMBER, such as cat=-2.5, not {text!r}.") from None


def _compile(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern)
    except re.error as error:
        raise NotationError(
            f"--require is no regular expression: {error.msg}.", pattern, error.pos or 0
        ) from error
