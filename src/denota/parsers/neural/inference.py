"""The network in the two halves that a search calls. These are what is exported to ONNX."""

from collections.abc import Sequence
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from denota.parsers.neural.network import Network


class Encode(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.encoder, self.decoder = network.encoder, network.decoder

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        """From one `Inputs` to a blank state, each action as an input, and the memory that `Step` takes."""
        as_inputs, *memory = self.decoder.remember(self.encoder(*inputs))
        return self.decoder.blank_state(1)[:, 0], as_inputs[0], *memory


class Step(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.decoder = network.decoder

    def forward(
        self, previous: Tensor, roles: Tensor, states: Tensor, *memory: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Scores [hypotheses, actions] and new states. All but the memory have a row for each hypothesis."""
        scores, states = self.decoder(
            previous[:, None], roles[:, None], states.transpose(0, 1).contiguous(), *memory
        )
        return scores[:, 0], states.transpose(0, 1)


class TorchRuntime:
    def __init__(self, network: Network) -> None:
        self._encode, self._step = Encode(network).eval(), Step(network).eval()

    def encode(self, *inputs: NDArray[Any]) -> Sequence[NDArray[Any]]:
        return _run(self._encode, inputs)

    def step(self, *inputs: NDArray[Any]) -> Sequence[NDArray[Any]]:
        return _run(self._step, inputs)


@torch.inference_mode()
def _run(module: nn.Module, inputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
    return [output.numpy() for output in module(*map(torch.from_numpy, inputs))]
