"""A training run's state in one safetensors file, so that a stopped run goes on where it was."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import nn
from torch.optim import Optimizer

from denota.core.errors import SourceError

CHECKPOINT_FILE = "checkpoint.safetensors"
_FORMAT = "1"


@dataclass
class Progress:
    fingerprint: str  # Of the examples and settings.
    epoch: int = 0
    batch: int = 0  # The next one of that epoch.
    seconds: float = 0.0


def save_checkpoint(path: Path, network: nn.Module, optimizer: Optimizer, progress: Progress) -> None:
    tensors = {f"network/{name}": tensor for name, tensor in network.state_dict().items()}
    for number, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{number}/{name}": tensor for name, tensor in state.items()}
    draft = path.with_suffix(".part")
    metadata = {"version": _FORMAT, "progress": json.dumps(asdict(progress))}
    save_file({name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}, draft, metadata)
    draft.replace(path)


def read_progress(path: Path) -> Progress:
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
    except (SafetensorError, OSError) as error:
        raise SourceError(f"{path} is damaged. Delete it to train afresh.") from error
    if metadata.get("version") != _FORMAT:
        raise SourceError(f"{path} is from another release of Denota. Delete it to train afresh.")
    return Progress(**json.loads(metadata["progress"]))


def load_checkpoint(path: Path, network: nn.Module, optimizer: Optimizer) -> None:
    weights, states = {}, dict[int, dict[str, Any]]()
    for key, tensor in load_file(path).items():
        match key.split("/"):
            case ["network", name]:
                weights[name] = tensor
            case ["optimizer", number, name]:
                states.setdefault(int(number), {})[name] = tensor
    network.load_state_dict(weights)
    optimizer.load_state_dict({**optimizer.state_dict(), "state": states})
