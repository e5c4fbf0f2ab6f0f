"""The description of a model folder, which is its `model.json`."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from denota.core.errors import SourceError
from denota.core.packing import PACK_FILE, REGISTERED

FORMAT_VERSION = 1
CONFIG_FILE = "model.json"
TOKENIZER_FILE = "tokenizer.json"
WEIGHTS_FILE = "weights.safetensors"
ENCODER_FILE = "encoder.onnx"
DECODER_FILE = "decoder.onnx"


@dataclass
class ModelConfig:
    language: str  # A registered name, or the path of the folder's own `language.json`.
    encoder: dict[str, Any]  # As Transformers describes it.
    opening_piece: int
    separator_piece: int
    unknown_piece: int
    # All that the network knows of its language. They go by name, so that a grammar can grow.
    productions: list[str]
    roles: list[str]
    traits: list[str]
    links: list[str]
    width: int = 256
    heads: int = 8
    layers: int = 3
    dropout: float = 0.15
    exported: dict[str, list[Any]] = field(default_factory=dict)  # Where each weight is in the ONNX files.
    calibration: dict[str, float] = field(default_factory=dict)

    def save(self, folder: Path) -> None:
        text = json.dumps(
            {"format": FORMAT_VERSION, **asdict(self), "language": Path(self.language).name}, indent=1
        )
        (folder / CONFIG_FILE).write_text(text + "\n", encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            stored = json.loads((folder / CONFIG_FILE).read_bytes())
            if (version := stored.pop("format")) != FORMAT_VERSION:
                raise SourceError(f"The model in {folder} has format {version}. Upgrade Denota to open it.")
            if stored["language"] == PACK_FILE:
                stored["language"] = str(folder / PACK_FILE)
            elif not REGISTERED.fullmatch(stored["language"]):
                raise ValueError("Any other name could be that of a file to run.")
            return cls(**stored)
        except OSError as error:
            raise SourceError(f"{folder} is not a model folder: cannot read its {CONFIG_FILE}.") from error
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise SourceError(f"{folder / CONFIG_FILE} is damaged.") from error
