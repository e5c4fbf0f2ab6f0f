import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from denota.core.errors import SourceError
from denota.parsers.models import BUILTIN_FOLDER, load_parser


def test_the_bundled_model_is_at_most_40_megabytes():
    assert sum(path.stat().st_size for path in BUILTIN_FOLDER.iterdir()) <= 40_000_000


def test_the_bundled_weights_load_back_into_pytorch(shop):
    pytest.importorskip("torch")
    from denota.parsers.neural.inference import TorchRuntime
    from denota.parsers.neural.weights import load_network

    exported, restored = load_parser(), load_parser(BUILTIN_FOLDER)
    restored.runtime = TorchRuntime(load_network(BUILTIN_FOLDER))
    world = exported.open_world(shop)
    for question in ("How many orders are pending?", "names of the customers in Cork", "the dearest product"):
        one, other = (next(parser.parses(question, world)) for parser in (exported, restored))
        assert one.program == other.program
        inputs = exported.featurizer.inputs(
            exported.featurizer.nodes(exported.language.grammar(question, world))
        )
        ours, theirs = (
            each.runtime.encode(*(array[None] for array in inputs))[1] for each in (exported, restored)
        )
        assert np.linalg.norm(ours - theirs) < 0.1 * np.linalg.norm(theirs)  # ONNX also rounds activations.


def test_a_model_from_a_later_release_is_refused_by_name(tmp_path):
    config = json.loads((BUILTIN_FOLDER / "model.json").read_text())
    (tmp_path / "model.json").write_text(json.dumps(config | {"format": 99}))
    with pytest.raises(SourceError, match="format 99"):
        load_parser(tmp_path)


def test_a_damaged_model_is_a_clear_error(tmp_path):
    for name in ("model.json", "tokenizer.json"):
        shutil.copy(BUILTIN_FOLDER / name, tmp_path)
    (tmp_path / "encoder.onnx").write_bytes(b"not a graph")
    with pytest.raises(SourceError, match=r"encoder\.onnx is missing or damaged"):
        load_parser(tmp_path).runtime.encode()


def test_the_runtime_is_told_not_to_report_before_it_is_imported():
    script = (
        "import os, sys, denota; print(os.environ['ORT_DISABLE_TELEMETRY'], 'onnxruntime' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], env={}, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["1", "False"]
