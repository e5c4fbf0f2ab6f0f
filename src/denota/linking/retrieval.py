"""The part of a large schema that one question needs.

Each word of the question is evidence for the tables whose names, columns or cells hold it, and a rare word
counts for more. Tables are taken greedily, each for the evidence that it adds to those already taken. But
a link table may be called `ab_x` and match nothing, so each one comes with the path of keys that joins it
to the rest. What room is left goes to neighbours, in case the question used a word that the schema does not.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from denota.linking.values import Mention, MentionKind
from denota.linking.words import STOP_WORDS, split_name, split_words, stem
from denota.worlds.schema import Column, ForeignKey, Schema, Table

MOST_TABLES = 16
MOST_COLUMNS = 70

_MOST_MATCHED_TABLES = 10
_MOST_JOINS = 4  # On the path from a table to those already taken.
_MOST_CANDIDATES = (
    30  # For one word. If more tables have it, it only counts for those that other words found.
)
_LABELS = frozenset(map(stem, ("name", "title", "description", "label")))

# What a word is worth, by where it is found.
_TABLE_NAME, _COLUMN_NAME, _KEY_NAME, _DESCRIPTION = 1.0, 0.6, 0.3, 0.25
_MENTION = {MentionKind.WHOLE: 0.8, MentionKind.PART: 0.25, MentionKind.NUMBER: 0.1}
_JOINED_BONUS = 1.5
_LEAST_SHARE = 0.08  # Of the best table's evidence, that another must add. More tables distract the parser.
_REPEAT_SHARE = 0.15  # Of evidence that a table already taken explains as well.

Evidence = dict[str, float]  # By the stem of a question's word.


def fits(schema: Schema) -> bool:
    return len(schema.tables) <= MOST_TABLES and sum(len(t.columns) for t in schema.tables) <= MOST_COLUMNS


class Retriever:
    def __init__(self, schema: Schema) -> None:
        self._tables = {table.name: table for table in schema.tables}
        self._order = {name: at for at, name in enumerate(self._tables)}
        self._keys: dict[str, dict[str, list[ForeignKey]]] = {name: {} for name in self._tables}
        self._key_order = {key: at for at, key in enumerate(schema.foreign_keys)}
        for key in schema.foreign_keys:
            for one, other in {(key.table, key.target), (key.target, key.table)}:
                self._keys[one].setdefault(other, []).append(key)
        self._hubs = sorted(self._tables, key=lambda name: -len(self._keys[name]))[:MOST_TABLES]

        self._word_weights: dict[tuple[object, ...], Evidence] = {}
        referring = {(key.table, name) for key in schema.foreign_keys for name in key.columns}
        self._postings: dict[str, dict[str, float]] = defaultdict(dict)  # By word, then by table.
        for table in schema.tables:
            self._post(table.name, self._words(table, _TABLE_NAME))
            for column in table.columns:
                is_key = (table.name, column.name) in referring
                self._post(table.name, self._words(column, _KEY_NAME if is_key else _COLUMN_NAME))
        self._leaders = {
            word: heapq.nlargest(_MOST_CANDIDATES, tables, key=tables.__getitem__)
            for word, tables in self._postings.items()
        }

    def retrieve(self, question: str, mentions: Sequence[Mention]) -> Schema:
        texts = [word.text for word in split_words(question)]
        stems = [stem(text) for text in texts]
        asked = [word for text in texts for word in _content_stems(text)]
        asked += [stem(left + right) for left, right in pairwise(texts)]  # For a name such as `zipcode`.
        words = [word for word in dict.fromkeys(asked) if word in self._postings]
        matched = self._matched_tables(self._evidence(words, stems, mentions))
        return self._fill(matched, words, mentions)

    def _words(self, item: Table | Column, worth: float) -> Evidence:
        """A word is worth more as a whole name than as one word of a long one."""
        known = (item.name, item.synonyms, item.description, worth)
        if (weights := self._word_weights.get(known)) is None:
            weights = dict.fromkeys(
                _content_stems(item.description) if item.description else (), _DESCRIPTION * worth
            )
            for name in (item.name, *item.synonyms):
                stems = _content_stems(name)
                for word in stems:
                    weights[word] = max(weights.get(word, 0), worth / math.sqrt(len(stems)))
                if len(stems) > 1:
                    weights["".join(stems)] = worth
            self._word_weights[known] = weights
        return weights

    def _post(self, table: str, weights: Evidence) -> None:
        for word, weight in weights.items():
            if weight > self._postings[word].get(table, 0):
                self._postings[word][table] = weight

    def _rarity(self, table_count: int) -> float:
        return math.log(1 + len(self._tables) / table_count)

    def _evidence(
        self, words: Sequence[str], stems: Sequence[str], mentions: Sequence[Mention]
    ) -> dict[str, Evidence]:
        """For each table that the question may be about, what each word says for it."""
        holders = defaultdict(set)
        for mention in mentions:
            holders[mention.start, mention.end, mention.kind].add(mention.table)
        evidence: dict[str, Evidence] = defaultdict(dict)
        for (start, end, kind), tables in holders.items():
            worth = _MENTION[kind] * self._rarity(len(tables))
            for table in sorted(tables)[:_MOST_CANDIDATES]:
                for word in stems[start:end]:
                    evidence[table][word] = max(evidence[table].get(word, 0), worth / math.sqrt(end - start))
        candidates = {*evidence, *(table for word in words for table in self._leaders[word])}
        for word in words:
            posting = self._postings[word]
            rarity = self._rarity(len(posting))
            for table in posting.keys() & candidates:
                evidence[table][word] = max(evidence[table].get(word, 0), posting[table] * rarity)
        return evidence

    def _matched_tables(self, evidence: dict[str, Evidence]) -> list[str]:
        """The tables with evidence, best first, each followed by those that join it to the ones before."""
        totals = {table: sum(words.values()) for table, words in evidence.items()}
        waiting = sorted(totals, key=lambda table: (-totals[table], self._order[table]))[
            : 2 * _MOST_CANDIDATES
        ]
        taken: list[str] = []
        explained: Evidence = {}
        near: set[str] = set()

        def gain(table: str) -> float:
            added = sum(max(0, worth - explained.get(word, 0)) for word, worth in evidence[table].items())
            return (added + _REPEAT_SHARE * totals[table]) * (_JOINED_BONUS if table in near else 1)

        least = _LEAST_SHARE * max(totals.values(), default=0)
        while len(taken) < _MOST_MATCHED_TABLES:
            gains = {table: worth for table in waiting if (worth := gain(table)) >= least}
            if not gains:
                break
            best = max(gains, key=gains.__getitem__)
            path = self._path(best, taken) or [best]
            taken += path
            waiting = [table for table in waiting if table not in path]
            for word, worth in evidence[best].items():
                explained[word] = max(explained.get(word, 0), worth)
            joined = {
                other for table in path for other in (table, *islice(self._keys[table], _MOST_CANDIDATES))
            }
            near.update(
                table
                for table in waiting
                if not joined.isdisjoint(islice(self._keys[table], _MOST_CANDIDATES))
            )
        return taken

    def _path(self, start: str, taken: Sequence[str]) -> list[str] | None:
        """The tables from `start` up to a taken one. A hub that everything refers to is a last resort."""
        queue, seen = [(0.0, [start])], {start}
        while queue and taken and len(seen) < 10 * _MOST_CANDIDATES:
            cost, path = heapq.heappop(queue)
            neighbours = self._keys[path[-1]]
            if any(table in neighbours for table in taken):
                return path
            for table in islice(neighbours, 2 * _MOST_CANDIDATES) if len(path) < _MOST_JOINS else ():
                if table not in seen:
                    seen.add(table)
                    heapq.heappush(queue, (cost + 2 + math.log(len(self._keys[table])), [*path, table]))
        return None

    def _neighbours(self, matched: Sequence[str]) -> list[str]:
        """Other tables, first those that link two matched ones or that the best ones refer to."""
        scores: dict[str, float] = defaultdict(float)
        for rank, table in enumerate(matched):
            for other, keys in islice(self._keys[table].items(), 2 * _MOST_CANDIDATES):
                scores[other] += (1.5 if keys[0].table == table else 1) / (1 + rank)
        ranked = sorted(scores, key=lambda table: -scores[table])
        for table in ranked[:4]:  # As from a track to its album, and on to the artist.
            joins = islice(self._keys[table].items(), _MOST_CANDIDATES)
            ranked += [other for other, keys in joins if keys[0].table == table]
        if not matched or len(self._tables) <= 2 * MOST_TABLES:  # Among hundreds, any other is just noise.
            ranked += self._hubs
        return [table for table in dict.fromkeys(ranked) if table not in matched]

    def _fill(self, matched: Sequence[str], words: Sequence[str], mentions: Sequence[Mention]) -> Schema:
        """Spend the columns in rounds: those named and those that join, then more from the best tables."""
        mentioned: dict[tuple[str, str], float] = defaultdict(float)
        for mention in mentions:
            mentioned[mention.table, mention.column] += _MENTION[mention.kind]
        asked, part = set(words), _Part(self._keys)
        ranked: dict[str, list[str]] = {}

        def take(table: str, count: int) -> None:
            if table not in ranked:
                ranked[table] = self._rank_columns(self._tables[table], asked, mentioned)
            part.add(table, ranked[table][:count])

        neighbours = self._neighbours(matched)[: MOST_TABLES - len(matched)]
        rounds = [
            (matched[:3], 6),
            (matched, 3),
            (matched[:2], 12),
            (neighbours[:3], 2),
            (matched[:4], 10),
            (neighbours, 2),
        ]
        for tables, count in rounds:
            for table in tables:
                if part.room:
                    take(table, count)
        for table, columns in ranked.items():
            if table in part.columns:
                part.add(table, columns)
        return self._schema_of(part)

    def _rank_columns(
        self, table: Table, asked: set[str], mentioned: dict[tuple[str, str], float]
    ) -> list[str]:
        scores = {}
        for at, column in enumerate(table.columns):
            weights = self._words(column, _COLUMN_NAME)
            score = mentioned.get((table.name, column.name), 0) + 1 / (100 + at)
            if not asked.isdisjoint(weights):
                score += sum(weights[word] for word in asked.intersection(weights))
            scores[column.name] = score + (0.1 * column.primary if _LABELS.isdisjoint(weights) else 0.2)
        return sorted(scores, key=scores.__getitem__, reverse=True)

    def _schema_of(self, part: "_Part") -> Schema:
        tables = []
        for name in sorted(part.columns, key=self._order.__getitem__):
            table = self._tables[name]
            tables.append(
                replace(table, columns=tuple(c for c in table.columns if c.name in part.columns[name]))
            )
        return Schema(tuple(tables), tuple(sorted(part.keys, key=self._key_order.__getitem__)))


class _Part:
    """Tables and columns within the limits. A table comes in only with its keys to those already in."""

    def __init__(self, keys: dict[str, dict[str, list[ForeignKey]]]) -> None:
        self._all_keys = keys
        self.columns: dict[str, set[str]] = {}
        self.keys: list[ForeignKey] = []
        self.room = MOST_COLUMNS

    def add(self, table: str, columns: Iterable[str]) -> None:
        if table in self.columns or self._admit(table):
            self._put(
                islice(((table, name) for name in columns if name not in self.columns[table]), self.room)
            )

    def _admit(self, table: str) -> bool:
        joins = self._all_keys[table]
        keys = [key for other in (*self.columns, table) if other in joins for key in joins[other]]
        needed = {(key.table, name) for key in keys for name in key.columns}
        needed |= {(key.target, name) for key in keys for name in key.target_columns}
        needed = {(owner, name) for owner, name in needed if name not in self.columns.get(owner, ())}
        if self.columns and len(needed) >= self.room:
            return False
        self.columns[table] = set()
        if len(needed) < self.room:
            self.keys += keys
            self._put(needed)
        return True

    def _put(self, places: Iterable[tuple[str, str]]) -> None:
        for table, name in places:
            self.columns[table].add(name)
            self.room -= 1


def _content_stems(text: str) -> list[str]:
    return [stem(word) for word in split_name(text) if word not in STOP_WORDS]
