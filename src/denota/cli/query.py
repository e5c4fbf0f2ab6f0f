"""`denota query`: run SQL that the user wrote, under the same locks as SQL that a parser wrote."""

from typing import Annotated

from typer import Argument

from denota.cli.options import ResultOptions, SourceOptions, with_option_groups
from denota.cli.output import print_result


@with_option_groups
def command(
    source: SourceOptions,
    sql: Annotated[str, Argument(metavar="SQL", help="One query, in the dialect of the source's engine.")],
    results: ResultOptions,
) -> None:
    """Run one read-only SQL query. Any other statement is refused."""
    limits = results.limits
    with source.open() as database:
        print_result(database.run(sql, limits), results.format)
