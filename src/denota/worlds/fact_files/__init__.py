"""Worlds of facts from the files in which knowledge bases come."""

from collections.abc import Callable
from pathlib import Path

from denota.core.errors import SourceError
from denota.worlds.fact_files.knowledge import read_knowledge_base
from denota.worlds.fact_files.prolog import read_prolog
from denota.worlds.fact_files.triples import read_rdf, read_tsv
from denota.worlds.facts import Facts

_READERS: dict[str, Callable[[Path], Facts]] = {
    ".tsv": read_tsv,
    ".nt": read_rdf,
    ".ttl": read_rdf,
    ".pl": read_prolog,
    ".json": read_knowledge_base,
}


def read_fact_file(path: Path) -> Facts:
    """The name tells the format. The file may be gzipped."""
    if reader := _READERS.get(Path(path.name.removesuffix(".gz")).suffix.lower()):
        return reader(path)
    if path.is_dir():
        raise SourceError(f"{path} is a folder. Name one file of facts in it.")
    raise SourceError(f"Cannot tell the format of {path}. A file of facts ends in {', '.join(_READERS)}.")
