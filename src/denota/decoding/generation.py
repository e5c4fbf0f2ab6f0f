"""From a step model and settings to finished texts: the strategies put together, and rejection sampling.

A mask renormalises at each step, which distorts the model's distribution over whole texts. Rejection does
not, and it can use any check, such as running a program, but it costs 1/P(pass) draws for each output.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from denota.core.errors import DenotaError, LimitError, ProgramError
from denota.core.text_grammar import TextGrammar
from denota.decoding.drafts import Draft, Status, TextConstraint
from denota.decoding.sampling import GREEDY, Sampler, sample
from denota.decoding.search import Hypothesis, StepModel, beam_search
from denota.decoding.steering import Biased
from denota.decoding.vocabulary import Tokens, Vocabulary, Word

WIDEST_BATCH = 32
MOST_SAMPLES = 100_000
REDRAW_TEMPERATURE = 0.7  # After a greedy output has failed, since it would come out the same again.
_CHOICES_A_TOKEN = 4  # Going back takes choices that leave no token behind.

Check = Callable[[str], object]


@dataclass(frozen=True)
class Settings:
    samples: int = 1
    temperature: float | None = None  # 1 if there is a cut or more than one sample, and else 0.
    top_k: int | None = None
    top_p: float = 1.0
    epsilon: float = 0.0
    first_greedy: bool = False  # Whether the first sample is the greedy output.
    beams: int | None = None  # Search with this width, and return the best `samples`.
    plausibility: float = 0.1  # For contrastive decoding.
    bans: Sequence[str] = ()
    biases: Mapping[str, float] = field(default_factory=dict)
    min_tokens: int = 0
    max_tokens: int = 256
    tries: int = 5  # Draws for each sample, under a grammar or a check.
    seed: int = 0

    def __post_init__(self) -> None:
        for name, value, least, most in (
            ("number of samples", self.samples, 1, self.beams or MOST_SAMPLES),
            ("number of beams", 1 if self.beams is None else self.beams, 1, WIDEST_BATCH),
            ("number of tries", self.tries, 1, MOST_SAMPLES),
            ("most tokens", self.max_tokens, 1, 10**6),
            ("fewest tokens", self.min_tokens, 0, self.max_tokens),
            ("seed", self.seed, 0, 2**64),
        ):
            if not least <= value <= most:
                raise DenotaError(f"The {name} must be from {least} to {most:,}, not {value}.")
        if not 0 < self.plausibility <= 1:
            raise DenotaError(f"The plausibility must be above 0 and at most 1, not {self.plausibility}.")
        if not all(abs(bias) <= 1e6 for bias in self.biases.values()):
            raise DenotaError("A bias must be a number within a million of 0. To forbid a word, ban it.")
        if replace(self.sampler, temperature=self.temperature or 0) != GREEDY and self.beams:
            raise DenotaError(
                "Beam search draws nothing, so it takes no temperature, top-k, top-p or epsilon."
            )

    @property
    def sampler(self) -> Sampler:
        ancestral = Sampler(1.0, self.top_k, self.top_p, self.epsilon)
        if self.temperature is not None:
            return replace(ancestral, temperature=self.temperature)
        return GREEDY if self.samples == 1 and ancestral == Sampler() else ancestral


class Completion(NamedTuple):
    """Only a complete text is a program: one cut at `age > 1` would run, though `> 15` was coming."""

    text: str
    log_probability: float  # Of every choice that was made, among the tokens that were allowed.
    tokens: Tokens
    status: Status
    revisions: tuple[str, ...] = ()  # Why the scope sent the model back, each time that it did.

    @property
    def complete(self) -> bool:
        return self.status is Status.COMPLETE


def generate(
    model: StepModel,
    vocabulary: Vocabulary,
    settings: Settings,
    grammar: TextGrammar | None = None,
    check: Check | None = None,
    spaced: bool = False,
) -> list[Completion]:
    """A completion for each sample: its first draw that is complete and passes, or else its last.

    `check` sees only complete texts. It rejects one by returning something false, or by raising
    `ProgramError` or `LimitError`.
    """
    bans = [Word(word, vocabulary) for word in settings.bans]
    constraint = TextConstraint(vocabulary, grammar, bans, settings.min_tokens, settings.max_tokens, spaced)
    if settings.biases:
        model = Biased(model, [(Word(word, vocabulary), bias) for word, bias in settings.biases.items()])
    max_actions = _CHOICES_A_TOKEN * settings.max_tokens + 1

    def judge(found: Hypothesis[Draft]) -> Completion:
        draft = found.state
        text, status = constraint.text(draft), draft.status
        if status is Status.COMPLETE:
            text = grammar.trim(text) if grammar else text
            status = Status.REJECTED if check and not _passes(check, text) else status
        return Completion(text, found.score, draft.tokens, status, draft.revisions)

    if settings.beams:
        best = [
            judge(found) for found in beam_search(model, constraint, settings.beams, math.inf, max_actions)
        ]
        best.sort(key=lambda one: bool(grammar or check) and not one.complete)
        return best[: settings.samples] or [Completion("", -math.inf, (), Status.FAILED)]

    latest: dict[int, Completion] = {}
    wanted = list(range(settings.samples))
    for attempt in range(settings.tries if grammar or check else 1):
        for first in range(0, len(wanted), WIDEST_BATCH):
            places = wanted[first : first + WIDEST_BATCH]
            draws = [_draw(settings, place, attempt) for place in places]
            latest.update(zip(places, map(judge, sample(model, constraint, draws, max_actions)), strict=True))
        if not (wanted := [place for place in wanted if not latest[place].complete]):
            break
    return list(latest.values())


def _draw(settings: Settings, place: int, attempt: int) -> tuple[Sampler, np.random.Generator]:
    """Each draw has its own random numbers, so that asking for more samples changes none of the first."""
    sampler = GREEDY if settings.first_greedy and place == attempt == 0 else settings.sampler
    if attempt and sampler.temperature == 0:
        sampler = replace(sampler, temperature=REDRAW_TEMPERATURE)
    return sampler, np.random.default_rng([settings.seed, place, attempt])


def _passes(check: Check, text: str) -> bool:
    try:
        return bool(check(text))
    except (ProgramError, LimitError):
        return False
