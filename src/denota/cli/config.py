"""`denota config`: remember which models to ask, or show what is remembered."""

from typing import Annotated

from typer import Option

from denota.answering.config import config_path, read_config, remember
from denota.cli.models import FallbackOption, LanguageModelOptions, ModelOption
from denota.cli.options import JsonOption, with_option_groups
from denota.cli.output import print_json, print_lines, print_note
from denota.core.errors import DenotaError, SourceError


@with_option_groups
def command(
    model: ModelOption = None,
    fallback: FallbackOption = None,
    *,
    prompting: LanguageModelOptions,
    clear: Annotated[bool, Option("--clear", help="Forget everything.")] = False,
    json: JsonOption = False,
) -> None:
    """Remember the given options for `denota ask`, and show all that are remembered."""
    choice, path = prompting.choice(model, fallback), config_path()
    if clear and choice.given:
        raise DenotaError("Give --clear alone.")
    if clear:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise SourceError(f"Cannot delete {path}: {error.strerror}.") from error
    elif choice.given:
        remember(choice)
    remembered = read_config().given
    if json:
        print_json({"file": str(path), **remembered})
        return
    print_lines(
        f"{name} = {str(value).lower() if isinstance(value, bool) else value}"
        for name, value in remembered.items()
    )
    print_note(f"Remembered in {path}." if remembered else "Nothing is remembered.")
