"""What the trainer minimizes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

import numpy as np
import torch
from accelerate.utils import send_to_device
from torch import Tensor, nn

from denota.parsers.neural.encoder import MASKED
from denota.parsers.neural.features import Featurizer
from denota.parsers.neural.numbering import START
from denota.training.lessons import Batch, Lesson, collate, vary

_SMOOTHING = 0.04
_USAGE_WEIGHT = 0.3


class Objective(Protocol):
    def epoch(self, random: np.random.Generator) -> Sequence[Callable[[], Any]]:
        """The batches of one epoch, each made when it is called for."""

    def loss(self, network: nn.Module, batch: Any) -> Tensor: ...

    def validate(self, network: nn.Module) -> dict[str, float]:
        """Figures on held-out examples, if there are any."""


class Imitation:
    """Take the gold action among those allowed, and tell which nodes the program uses."""

    def __init__(
        self, lessons: Sequence[Lesson], held_out: Sequence[Lesson], featurizer: Featurizer, batch_size: int
    ) -> None:
        self._lessons, self._held_out, self._featurizer, self._batch_size = (
            lessons,
            held_out,
            featurizer,
            batch_size,
        )

    def epoch(self, random: np.random.Generator) -> list[Callable[[], Batch]]:
        drawn = [lesson for lesson in self._lessons if random.random() < lesson.weight] or self._lessons
        varied = sorted(
            (vary(lesson, random) for lesson in drawn), key=lambda one: one.length + 3 * random.random()
        )
        batches = self._split(varied)
        return [
            partial(collate, batches[at], self._featurizer, random) for at in random.permutation(len(batches))
        ]

    def loss(self, network: nn.Module, batch: Batch) -> Tensor:
        chances, usage = self._score(network, batch)
        gold = chances.take_along_dim(batch.actions[..., None], -1)[..., 0]
        rivals = (chances * batch.allowed).sum(-1) / batch.allowed.sum(-1).clamp(min=1)
        choosing = -(torch.lerp(gold, rivals, _SMOOTHING) * (batch.actions != START)).sum()
        real = batch.inputs.members.sum(-1) > 0
        using = nn.functional.binary_cross_entropy_with_logits(
            usage[real], batch.used[real].float(), reduction="sum"
        )
        return (choosing + _USAGE_WEIGHT * using) / self._batch_size

    def validate(self, network: nn.Module) -> dict[str, float]:
        device, exact = next(network.parameters()).device, 0
        for lessons in self._split(sorted(self._held_out, key=lambda one: one.length)):
            batch = send_to_device(collate(lessons, self._featurizer), device)
            best = self._score(network, batch)[0].argmax(-1)
            exact += int(((best == batch.actions) | (batch.actions == START)).all(-1).sum())
        return {"held-out exact": exact / len(self._held_out)} if self._held_out else {}

    def _score(self, network: nn.Module, batch: Batch) -> tuple[Tensor, Tensor]:
        scores, usage = network(batch.inputs, batch.actions, batch.roles)
        return scores.float().masked_fill(~batch.allowed, MASKED).log_softmax(-1), usage.float()

    def _split(self, lessons: Sequence[Lesson]) -> list[Sequence[Lesson]]:
        return [
            lessons[start : start + self._batch_size] for start in range(0, len(lessons), self._batch_size)
        ]
