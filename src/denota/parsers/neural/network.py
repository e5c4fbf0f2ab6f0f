"""The whole network in PyTorch."""

import torch
from torch import Tensor, nn

from denota.parsers.neural.config import ModelConfig
from denota.parsers.neural.decoder import ActionDecoder
from denota.parsers.neural.encoder import MASKED, Encoder
from denota.parsers.neural.features import Inputs


class Network(nn.Module):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.config = config
        self.encoder = Encoder(config)
        self.decoder = ActionDecoder(config)
        self.usage = nn.Linear(config.width, 1)

    def forward(self, inputs: Inputs, actions: Tensor, roles: Tensor) -> tuple[Tensor, Tensor]:
        """Scores for each step given the true `actions` before it, and for each node's being used at all.

        From [batch, steps] to [batch, steps, actions] and [batch, nodes].
        """
        nodes = self.encoder(*inputs)
        as_inputs, *memory = self.decoder.remember(nodes)
        previous = nn.functional.pad(actions[:, :-1], (1, 0))
        given = torch.take_along_dim(as_inputs, previous[..., None], 1)
        padding = MASKED * (inputs.members.sum(-1) == 0)[:, None, None]
        scores, _ = self.decoder(given, roles, self.decoder.blank_state(len(nodes)), *memory, padding)
        return scores, self.usage(nodes)[..., 0]
