"""All that synthesis has learned about one database."""

from collections import Counter
from collections.abc import Iterator

from denota.core.errors import LimitError, ProgramError
from denota.languages.sql.synthesis.joins import Joins
from denota.languages.sql.synthesis.profiles import Field, Profile, profile_table
from denota.languages.sql.synthesis.vocabulary import Thesaurus
from denota.linking.catalog import Catalog
from denota.linking.words import split_words


class Survey:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog, self.thesaurus = catalog, Thesaurus(catalog.schema)
        self.profiles = {profile.table.name: profile for profile in _read_profiles(catalog)}
        self.joins = Joins(self.profiles, catalog.schema.foreign_keys, catalog.database)
        profiles = self.profiles.values()
        self._heads = Counter(field.words[-1] for profile in profiles for field in profile.fields)
        self._heads.update(profile.noun.one for profile in profiles if profile.noun)

    def is_unrivalled(self, field: Field) -> bool:
        """Whether a question may name this column without naming its table."""
        return self._heads[field.words[-1]] == 1

    def is_only_in(self, text: str, *fields: Field) -> bool:
        """Whether a value says by itself which column it is of. A key's copy of it is the same value."""
        own = {(field.column.table, field.column.name) for field in fields}
        own |= {(key.table, name) for key in self.catalog.schema.foreign_keys for name in key.columns}
        length = len(split_words(text))
        whole = (
            m for m in self.catalog.values.mentions(text) if m.kind == "whole" and m.end - m.start == length
        )
        return all((mention.table, mention.column) in own for mention in whole)


def _read_profiles(catalog: Catalog) -> Iterator[Profile]:
    for table in catalog.schema.tables:
        try:
            if not table.is_view and (profile := profile_table(table, catalog)):
                yield profile
        except (ProgramError, LimitError):
            continue  # Such as a table that the user may not read.
