"""A model with its adapter in place."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from denota.answering.adapting.store import Adapter
from denota.core.example import Parse
from denota.languages.sql.adapting.terms import CatalogWithTerms
from denota.linking.catalog import Catalog
from denota.parsers.neural.onnx_runtime import OnnxRuntime
from denota.parsers.neural.parser import BEAM_WIDTH, NeuralParser


class AdaptedParser(NeuralParser):
    def __init__(self, model: NeuralParser, adapter: Adapter) -> None:
        vars(self).update(vars(model))
        self.adapter, self.runtime = adapter, OnnxRuntime(model.folder, adapter.patches)
        self.config = replace(model.config, calibration=model.config.calibration | adapter.calibration)

    def parses(self, utterance: str, world: Any, top: int = BEAM_WIDTH) -> Iterator[Parse[Any]]:
        return super().parses(utterance, self.sees(world), top)

    def sees(self, catalog: Catalog) -> Catalog:
        """The catalog whose grammar its actions are in."""
        return CatalogWithTerms(catalog, self.adapter.terms) if self.adapter.terms else catalog
