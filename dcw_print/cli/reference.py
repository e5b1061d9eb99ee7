"""Commands for authors."""

import typer

commands = typer.Typer()
