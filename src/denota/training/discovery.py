"""Learning from answers alone: search for programs that give them, raise their marginal likelihood, repeat.

The likelihood is raised by EM. A search gives each example its right programs with their shares of the
probability, and each epoch imitates one that is drawn by those shares. Its expected gradient is that of
the marginal likelihood, at the cost of one program.

Many a wrong program gives the right answer. So the search has a prior: a program should use the names that
its sentence says, and the functions whose names it says. An empty answer, which most wrong programs give,
teaches nothing.
"""

import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from denota.core.errors import DenotaError, LimitError, ProgramError
from denota.core.grammar import State
from denota.core.term import Term
from denota.decoding.search import Hypothesis, beam_search
from denota.languages.functions import Functions
from denota.languages.functions.grammar import FunctionGrammar
from denota.languages.functions.world import World
from denota.metrics.denotation import answer_key
from denota.parsers.neural.features import Featurizer
from denota.parsers.neural.inference import Encode, Step
from denota.parsers.neural.network import Network
from denota.parsers.neural.numbering import START, Numbering
from denota.training.checkpoint import Progress
from denota.training.items import Item
from denota.training.lessons import Batch, Lesson, make_lesson
from denota.training.objectives import Imitation
from denota.training.settings import Settings

MOST_SEARCHED = 2_000  # Examples in one round.

_EPOCHS_A_ROUND = 2
_FIRST_PASSES = 15  # Over the given programs, in each epoch before the first search.
_MOST_KEPT = 5
_MARGIN = 14.0
_MOST_ACTIONS = 60
_HINT_BONUS, _NAME_BONUS = 2.0, 2.0  # On the logit of an action that a word suggests and none has used yet.
_HINT_COST, _NAME_COST = 1.5, 5.0  # On a whole program, for each such word.
_SHARE_REVISITED = 0.3  # Of the examples whose best program is right already.


@dataclass
class _Quest:
    item: Item
    grammar: FunctionGrammar
    lessons: list[Lesson] = field(default_factory=list)
    shares: Sequence[float] = ()
    solved: bool = False  # Whether the best program of the last search was right.


class Discovery(Imitation):
    def __init__(
        self,
        lessons: Sequence[Lesson],
        held_out: Sequence[Lesson],
        answered: Sequence[tuple[Item, FunctionGrammar]],
        language: Functions,
        network: Network,
        featurizer: Featurizer,
        settings: Settings,
        progress: Progress,
    ) -> None:
        super().__init__(lessons, held_out, featurizer, settings.batch_size)
        self._given, self._language, self._network = lessons, language, network
        self._settings, self._progress, self._numbering = settings, progress, Numbering(network.config)
        self._quests = [_Quest(*pair) for pair in answered]
        self._answer = lru_cache(maxsize=1 << 16)(self._execute)
        self._deadline = time.monotonic() + 60 * settings.minutes - progress.seconds
        self._searched = False

    def epoch(self, random: np.random.Generator) -> list[Callable[[], Batch]]:
        epoch, given = self._progress.epoch, list(self._given)
        if given and epoch < min(_EPOCHS_A_ROUND, self._settings.epochs - 1):
            self._lessons = given * min(_FIRST_PASSES, 1 + len(self._quests) // len(given))
            return super().epoch(random)
        if epoch % _EPOCHS_A_ROUND == 0 or not self._searched:
            self._search_round(random)
        drawn = [
            one.lessons[random.choice(len(one.lessons), p=one.shares)] for one in self._quests if one.lessons
        ]
        self._lessons = given * (2 if len(given) < len(drawn) / 4 else 1) + drawn
        if not self._lessons:
            raise DenotaError(
                "The search found no program for any answer. Give a few examples their programs."
            )
        return super().epoch(random)

    def validate(self, network: nn.Module) -> dict[str, float]:
        found = {
            "found": float(np.mean([bool(one.lessons) for one in self._quests])),
            "ranked first": float(np.mean([one.solved for one in self._quests])),
        }
        return (found if self._searched else {}) | super().validate(network)

    def _search_round(self, random: np.random.Generator) -> None:
        if not self._searched:
            print(f"Searching for programs that give {len(self._quests):,} answers.", file=sys.stderr)
        due = [one for one in self._quests if not one.solved or random.random() < _SHARE_REVISITED]
        self._network.eval()
        for at in random.permutation(len(due))[:MOST_SEARCHED]:
            if self._searched and time.monotonic() > self._deadline:
                break
            self._search(due[at])
            self._searched |= bool(self._given or due[at].lessons)
        self._searched = True

    def _search(self, quest: _Quest) -> None:
        grammar, (example, world, weight, _) = quest.grammar, quest.item
        with torch.inference_mode():
            steps = _GuidedSteps(self._network, self._featurizer, self._numbering, grammar)
            found = beam_search(steps, grammar, self._settings.beam, _MARGIN, _MOST_ACTIONS)
        found = [one for one in found if not grammar.refusal(one.actions)]
        wanted, right = answer_key(example.answer), []
        for one in found:
            parse = grammar.from_actions(one.actions)
            if self._answer(parse.program, world) == wanted:
                unused = _HINT_COST * sum(hint.isdisjoint(one.actions) for hint in steps.hints)
                unused += _NAME_COST * sum(doubt.kind == "unused" for doubt in parse.doubts)
                right.append((one.score - unused, one.actions))
        quest.solved = bool(right) and right[0][1] == found[0].actions
        if right := sorted(right, reverse=True)[:_MOST_KEPT]:  # Else the programs found before are kept.
            shares = np.exp(np.array([score for score, _ in right]) - right[0][0])
            quest.shares = (shares / shares.sum()).tolist()
            quest.lessons = [
                make_lesson(grammar, one, weight, self._featurizer, self._numbering) for _, one in right
            ]

    def _execute(self, program: Term, world: World) -> object:
        try:
            return answer_key(self._language.execute(program, world))
        except (ProgramError, LimitError):
            return None


class _GuidedSteps:
    """The network in training as a step model, with the search's prior added to its scores."""

    def __init__(
        self, network: Network, featurizer: Featurizer, numbering: Numbering, grammar: FunctionGrammar
    ) -> None:
        self._device, self._step, self._numbering = (
            next(network.parameters()).device,
            Step(network),
            numbering,
        )
        inputs = featurizer.inputs(featurizer.nodes(grammar))
        self._blank, self._as_inputs, *self._memory = Encode(network)(
            *(self._tensor(one[None]) for one in inputs)
        )
        self._numbers, self._barred, self.hints = (
            numbering.actions(grammar),
            grammar.refusing(),
            grammar.hints(),
        )
        names = [{at} for at, offer in enumerate(grammar.offers, grammar.first_candidate) if offer.exact]
        self._bonuses = [(hint, _HINT_BONUS) for hint in self.hints] + [(name, _NAME_BONUS) for name in names]

    def step(self, beam: Sequence[Hypothesis[State]]) -> tuple[NDArray[np.float32], Sequence[Any]]:
        previous = [START if one.memory is None else self._numbers[one.actions[one.seen]] for one in beam]
        roles = [self._numbering.role(one.state.slots[-1]) for one in beam]
        states = torch.stack([self._blank if one.memory is None else one.memory for one in beam])
        scores, states = self._step(
            self._as_inputs[self._tensor(previous)], self._tensor(roles), states, *self._memory
        )
        logits = scores.cpu().numpy()[:, self._numbers]
        logits[:, self._barred] -= 2 * _MARGIN
        for actions, bonus in self._bonuses:
            logits[np.ix_([actions.isdisjoint(one.actions) for one in beam], list(actions))] += bonus
        return logits, states.unbind()

    def _tensor(self, values: Any) -> torch.Tensor:
        return torch.as_tensor(np.asarray(values), device=self._device)
