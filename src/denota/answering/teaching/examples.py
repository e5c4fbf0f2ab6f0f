"""The examples that were taught for one source: adding, listing, moving and finding them."""

from __future__ import annotations

import heapq
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from denota.answering.question import clean_question
from denota.answering.screening import is_order_to_write
from denota.answering.teaching.store import MOST_EXAMPLES, Record, Store
from denota.core.errors import DenotaError, LimitError, ProgramError, SourceError
from denota.core.example import Example
from denota.languages.sql.reading import describe_query
from denota.languages.sql.text import read_sql
from denota.linking.catalog import Catalog
from denota.linking.words import split_words
from denota.worlds.database import Limits
from denota.worlds.schema import Schema

if TYPE_CHECKING:  # Most sources have no examples, and asking them should import nothing more.
    from sqlglot import exp

    from denota.answering.teaching.fitting import Template
    from denota.answering.teaching.phrasing import Phrasing

MAX_PROGRAM_LENGTH = 20_000
EXPORT_FORMAT = 1

_MOST_CANDIDATES = 12  # Examples that are fitted to one question.
_MOST_SHOWN = 4  # To a prompted parser.


@dataclass(frozen=True)
class TaughtExample:
    id: int | None  # None for one that was not imported.
    question: str
    program: str
    problem: str | None = None  # Why it cannot be used, such as a column that is gone.

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


class _Entry(NamedTuple):
    record: Record
    anchors: frozenset[str]
    terms: str


class TaughtExamples:
    """`session.taught`. What any process teaches shows at the next question."""

    def __init__(self, catalog: Catalog, limits: Limits) -> None:
        self._catalog, self._limits, self._store = catalog, limits, Store(catalog.database)
        self._loaded: tuple[object, list[_Entry]] = None, []
        self._phrasing: tuple[Schema, Phrasing] | None = None

    @property
    def path(self) -> Path | None:
        """The file that holds them. A DataFrame's have none, and last as long as the session."""
        return self._store.path

    def add(self, question: str, sql: str, portable: str = "") -> TaughtExample:
        """Check and store an example, in place of any with the same question."""
        self._catalog.refresh()
        (record,) = self._store.add([self._checked(question, sql, self._catalog.today, portable)])
        return TaughtExample(record.id, record.question, record.program)

    def examples(self) -> list[TaughtExample]:
        self._catalog.refresh()
        return [TaughtExample(*record[:3], self.problem(record)) for record in self._store.records()]

    def reading(self, example: TaughtExample) -> str:
        return describe_query(self.template(self._record(example.id)).runnable(), self._catalog.schema)

    def runnable(self, question: str, sql: str) -> exp.Query:
        """A user's query, checked against the schema and with the glossary applied."""
        self._catalog.refresh()
        return self._template(question, sql, self._catalog.today).runnable()

    def remove(self, number: int) -> TaughtExample:
        record = self._record(number)
        self._store.remove(number)
        return TaughtExample(*record[:3])

    def export_to(self, path: str | Path) -> int:
        """Write them to a new file of JSON Lines, which `denota train` reads too. Returns how many."""
        from denota.data.readers import write_examples

        if not (records := self._store.records()):
            raise DenotaError("Nothing has been taught for this source.")
        path = Path(path).expanduser()
        try:
            path.touch(exist_ok=False)
            write_examples(map(_as_example, records), path)
        except OSError as error:
            raise SourceError(f"Cannot write {path}: {error.strerror}.") from error
        return len(records)

    def import_from(self, path: str | Path) -> list[TaughtExample]:
        """Add those of a file's examples that pass the check. The others come back with their problems."""
        from denota.data.readers import read_examples

        if len(examples := read_examples(Path(path).expanduser())) > MOST_EXAMPLES:
            raise LimitError(f"{path} holds {len(examples):,} examples; the limit is {MOST_EXAMPLES:,}.")
        if any(str(one.fields.get("format") or EXPORT_FORMAT) != str(EXPORT_FORMAT) for one in examples):
            raise SourceError(f"{path} is not of format {EXPORT_FORMAT}. Upgrade Denota to read it.")
        return self._add_checked(examples)

    def moved_from(self, path: str | Path) -> list[TaughtExample]:
        """Import those that were taught while the source lay at another path. They stay there too."""
        if not (records := Store(Path(path)).records()):
            raise DenotaError(f"Nothing was taught for {Path(path).expanduser().resolve()}.")
        return self._add_checked(list(map(_as_example, records)))

    def _add_checked(self, examples: list[Example]) -> list[TaughtExample]:
        self._catalog.refresh()
        records, refused = [], []
        for example in examples:
            try:
                day = _read_day(example.fields.get("today")) or self._catalog.today
                portable = str(example.fields.get("portable") or "")
                records.append(self._checked(example.utterance, example.program or "", day, portable))
            except DenotaError as error:
                refused.append(TaughtExample(None, example.utterance, example.program or "", str(error)))
        added = self._store.add(list({record.wording: record for record in records}.values()))
        return [*(TaughtExample(*record[:3]) for record in added), *refused]

    def holds(self, question: str) -> bool:
        entries = self._entries()
        wording = " ".join(self.terms(question)) if entries else ""
        return any(entry.terms == wording for entry in entries)

    def candidates(self, question: str) -> list[Record]:
        """Those that lack at most one of their fixed terms in the question, the closest first."""
        if not (entries := self._entries()):
            return []
        terms = self.terms(question)
        from denota.answering.teaching.phrasing import topics

        said, wording = set(topics(terms)), " ".join(terms)
        near = (entry for entry in entries if len(entry.anchors - said) <= 1)

        def closeness(entry: _Entry) -> tuple[bool, int, int]:
            return entry.terms == wording, -len(entry.anchors ^ said), entry.record.id

        return [entry.record for entry in heapq.nlargest(_MOST_CANDIDATES, near, closeness)]

    def for_prompt(self, question: str) -> list[Example]:
        """Sound examples that share words with the question."""
        entries = self._entries()
        said = set(self.terms(question)) if entries else set()
        related = (entry for entry in entries if entry.anchors & said)
        best = heapq.nlargest(_MOST_SHOWN, related, lambda e: len(e.anchors & said) / len(e.anchors | said))
        return [Example(record.question, record.program) for record, *_ in best if not self.problem(record)]

    def template(self, record: Record) -> Template:
        """Raises `ProgramError` if the schema has changed under it."""
        template = self._template(
            record.question, record.program, date.fromisoformat(record.day), record.portable
        )
        template.check_against(record.names)
        return template

    def problem(self, record: Record) -> str | None:
        try:
            self.template(record)
        except ProgramError as error:
            return str(error)
        return None

    def terms(self, question: str) -> tuple[str, ...]:
        return self._current_phrasing().terms([word.text for word in split_words(question)])

    def _record(self, number: int | None) -> Record:
        if not (record := next((e.record for e in self._entries() if e.record.id == number), None)):
            raise DenotaError(
                f"There is no taught example {number}. See them with: denota teach SOURCE --list"
            )
        return record

    def _checked(self, question: str, sql: str, day: date, portable: str) -> Record:
        from denota.answering.teaching.phrasing import topics

        question, sql, database = clean_question(question), sql.strip(), self._catalog.database
        if len(sql) > MAX_PROGRAM_LENGTH:
            raise LimitError(f"A taught query may have at most {MAX_PROGRAM_LENGTH:,} characters.")
        if sql.encode(errors="replace").decode() != sql:
            raise ProgramError("The query holds bytes that are not text.")
        if is_order_to_write(question):
            raise DenotaError("This question reads as an order to change data, which is always declined.")
        if portable and database.write(read_sql(portable)) != sql:  # The query has been edited since.
            portable = ""
        template = self._template(question, sql, day, portable)
        if not template.wording:
            raise DenotaError(f"{question!r} has no word by which to know it again.")
        database.run(template.runnable(), Limits(self._limits.seconds, rows=1))
        anchors = " ".join(topics(template.anchors))
        wording = "\n".join([" ".join(template.wording), *sorted(template.cells)])
        return Record(0, question, sql, str(day), wording, anchors, template.names, portable)

    def _template(self, question: str, sql: str, day: date, portable: str = "") -> Template:
        from denota.answering.teaching.fitting import Template

        return Template(
            question, portable or sql, day, self._catalog, self._current_phrasing(), bool(portable)
        )

    def _current_phrasing(self) -> Phrasing:
        from denota.answering.teaching.phrasing import Phrasing

        known, schema = self._phrasing, self._catalog.schema
        if known is None or known[0] is not schema:
            known = self._phrasing = schema, Phrasing(schema)
        return known[1]

    def _entries(self) -> list[_Entry]:
        loaded, revision = self._loaded, self._store.revision()
        if revision != loaded[0]:
            entries = [
                _Entry(record, frozenset(record.anchors.split()), record.wording.partition("\n")[0])
                for record in self._store.records()
            ]
            loaded = self._loaded = revision, entries
        return loaded[1]


def _as_example(record: Record) -> Example:
    portable = {"portable": record.portable} if record.portable else {}
    return Example(
        record.question, record.program, fields={"today": record.day, "format": EXPORT_FORMAT, **portable}
    )


def _read_day(text: object) -> date | None:
    with suppress(ValueError):
        day = None if text is None else date.fromisoformat(str(text))
        if day is None or 1900 <= day.year <= 2999:
            return day
    raise DenotaError(f'"today" must be a date like 2024-03-31, not {text!r}.')
