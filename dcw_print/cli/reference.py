"""The commands that describe the format itself: explain and schema."""

import json
from typing import Annotated

import typer

from dcw_print.cli.console import say
from dcw_print.cli.options import KitArgument
from dcw_print.diagnostics import UsageError, closest
from dcw_print.games import DEFAULT_KIT

commands = typer.Typer()


@commands.command()
def explain(
    code: Annotated[
        str | None, typer.Argument(metavar="[CODE]", help="As in error[CODE]. Without one, all.")
    ] = None,
) -> None:
    """Say why a check matters, with a bad and a good example."""
    from dcw_print.authoring import catalogue

    lines = catalogue.listing()
    if code is not None:
        # People paste the code as a diagnostic shows it.
        name = code.lower().rpartition("[")[2].strip("]: ").replace("_", "-")
        if name not in catalogue.checks():
            match = closest(name, catalogue.checks())
            hint = f"did you mean {match}?" if match else "`dcw-print explain` lists them"
            raise UsageError(f"no check is called {code}; {hint}")
        lines = catalogue.explanation(catalogue.checks()[name])
    for line in lines:
        say(line)


@commands.command()
def schema(kit: KitArgument = DEFAULT_KIT) -> None:
    """Print a JSON Schema for the kit's game, for completion in editors."""
    from dcw_print.authoring.schema import json_schema
    from dcw_print.games.game import game_of
    from dcw_print.source.load import find, load

    print(json.dumps(json_schema(game_of(load(find(kit)).tree)), indent=1))
