"""An exported network, run without PyTorch."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import onnxruntime
from numpy.typing import NDArray

from denota.core.errors import SourceError
from denota.parsers.neural.config import DECODER_FILE, ENCODER_FILE

_MOST_THREADS = 4  # The matrices are too small for more to help.


class OnnxRuntime:
    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self.encode = _load(folder / ENCODER_FILE, threads=min(cores, _MOST_THREADS))
        self.step = _load(folder / DECODER_FILE, threads=1)


def _load(path: Path, threads: int) -> Callable[..., Sequence[NDArray[Any]]]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.add_session_config_entry("session.force_spinning_stop", "1")  # Leave the cores idle between runs.
    try:
        session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    except Exception as error:  # Its own errors share no narrower base.
        raise SourceError(f"{path} is missing or damaged.") from error
    names = [entry.name for entry in session.get_inputs()]
    return lambda *inputs: session.run(None, dict(zip(names, inputs, strict=True)))
