"""Denota turns a sentence into a program, runs it and shows its work.

Each name is imported on first use, so that no command pays for the libraries of another.
"""

import importlib
import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from denota.answering.answer import Answer
    from denota.answering.session import Session, connect
    from denota.core.errors import DenotaError
    from denota.parsers.chart import load_grammar, read_grammar
    from denota.parsers.models import load_parser

# ONNX Runtime starts to report to its makers as it is imported, before any call could stop it.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

_HOMES = {
    "Answer": "answering.answer",
    "DenotaError": "core.errors",
    "Session": "answering.session",
    "connect": "answering.session",
    "load_grammar": "parsers.chart",
    "load_parser": "parsers.models",
    "read_grammar": "parsers.chart",
}
__all__ = ["Answer", "DenotaError", "Session", "connect", "load_grammar", "load_parser", "read_grammar"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'denota' has no attribute {name!r}")
    return getattr(importlib.import_module(f"denota.{_HOMES[name]}"), name)
