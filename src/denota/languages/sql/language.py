"""SQL as a language: its programs are sqlglot trees, and its world is the catalog of a database."""

from pathlib import Path
from typing import Any

from sqlglot import exp

from denota.core.lexicon import Lexicon
from denota.core.text_grammar import TextGrammar
from denota.languages.sql.grammar import SqlGrammar
from denota.languages.sql.text import read_sql
from denota.linking.catalog import Catalog
from denota.worlds.database import Row
from denota.worlds.sources import open_database


class SqlLanguage:
    name = "sql"
    synchronous_grammar = Path(__file__).parent / "synthesis" / "grammar"

    def open_world(self, source: Any) -> Catalog:
        return Catalog(open_database(source))

    def read(self, text: str, world: Catalog | None) -> exp.Query:
        return read_sql(text, world.schema, world.database.dialect) if world else read_sql(text)

    def write(self, program: exp.Query, world: Catalog) -> str:
        return world.database.write(program)

    def execute(self, program: exp.Query, world: Catalog) -> list[Row]:
        return world.database.run(program).rows

    def grammar(self, utterance: str, world: Catalog) -> SqlGrammar:
        return SqlGrammar(utterance, world)

    def text_grammar(self, utterance: str, world: Catalog) -> TextGrammar:
        from denota.languages.sql.token_grammar import sql_grammar

        return sql_grammar(world.schema)

    def lexicon(self, world: Catalog) -> Lexicon:
        from denota.languages.sql.synthesis.lexicon import SqlLexicon

        return SqlLexicon(world)
