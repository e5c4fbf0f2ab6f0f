"""An adapter as one file: a NumPy archive of its patches, with a manifest in JSON. Nothing is pickled.

The file is written beside its place and then renamed, so a reader sees the old adapter or the new one, whole.
"""

import json
import os
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from denota.core.errors import SourceError
from denota.languages.sql.adapting.terms import Term
from denota.parsers.neural.onnx_runtime import Patch
from denota.worlds.schema import Schema

FORMAT = 1


@dataclass(frozen=True)
class Adapter:
    model: str  # The digest of the graphs that it patches.
    columns: Sequence[str]  # Those that it was made for, as `list_columns` gives them.
    patches: Sequence[Patch]
    terms: Sequence[Term] = ()
    calibration: dict[str, float] = field(default_factory=dict)  # Weights that replace the model's own.
    report: dict[str, Any] = field(default_factory=dict)


class UnreadableAdapterError(SourceError):
    """Its message ends the sentence "The adapter is set aside:"."""


def list_columns(schema: Schema) -> list[str]:
    return sorted(f"{c.table}.{c.name} ({c.kind})" for table in schema.tables for c in table.columns)


def write_adapter(adapter: Adapter, path: Path) -> None:
    manifest = {"format": FORMAT, **vars(adapter), "patches": [patch[:2] for patch in adapter.patches]}
    arrays: dict[str, Any] = {"manifest": np.frombuffer(json.dumps(manifest).encode(), np.uint8)}
    for at, patch in enumerate(adapter.patches):
        arrays |= {f"down{at}": patch.down, f"up{at}": patch.up}
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            (draft := Path(scratch) / path.name).touch(mode=0o600)
            with draft.open("wb") as file:
                np.savez(file, **arrays)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise SourceError(f"Cannot write the adapter to {path}: {error.strerror}.") from error


def read_adapter(path: Path) -> Adapter:
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            manifest = json.loads(arrays["manifest"].tobytes())
            if (version := manifest.pop("format")) == FORMAT:
                places = enumerate(manifest["patches"])
                patches = [
                    Patch(f, offset, arrays[f"down{at}"], arrays[f"up{at}"]) for at, (f, offset) in places
                ]
                terms = [Term(*term) for term in manifest["terms"]]
                return Adapter(**manifest | {"patches": patches, "terms": terms})
    except Exception as error:  # A damaged archive fails in many ways, which share no narrower base.
        raise UnreadableAdapterError(f"{path} is damaged or cannot be read") from error
    raise UnreadableAdapterError(f"it has format {version}, and this release reads format {FORMAT}")
