"""The sets of rules by which a query's result is judged."""

from enum import StrEnum

from denota.core.errors import DenotaError


class Mode(StrEnum):
    DEFAULT = "default"
    SOURCE = "source"  # The default rules on the source's own rows alone.
    SPIDER = "spider"
    SPIDER_DISTINCT = "spider-distinct"
    BIRD = "bird"
    WTQ = "wtq"

    @classmethod
    def _missing_(cls, value: object) -> None:
        raise DenotaError(f"There is no mode {value!r}. Choose from {', '.join(cls)}.")
