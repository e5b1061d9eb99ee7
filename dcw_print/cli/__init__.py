"""The command line. Commands import what they need when they run, so that `--help` is quick."""

import atexit
import gc
import io
import os
import sys
from typing import NoReturn

import typer

from dcw_print import __version__
from dcw_print.cli import authoring, kit, reference, simulate
from dcw_print.cli.console import fail, show_diagnostics
from dcw_print.diagnostics import Refused, UsageError
from dcw_print.interrupts import watching

app = typer.Typer(
    help="Check, play and print a game kit from YAML.\n\n"
    "Start with `dcw-print build`, then open build/*/start-here.pdf.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (kit.build, kit.check, kit.verify, kit.play, simulate.simulate):
    app.command()(command)
app.add_typer(authoring.commands)
app.add_typer(reference.commands)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"dcw-print {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, help="Show the version."
    ),
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    """Exit with 0 if fine, 1 for faulty content, 2 for a wrong command, 3 if the system fails."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a redirected stream a code page that lacks most of a kit's letters.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    # A kit is millions of small objects that live to the end. Looking for cycles among them as
    # often as Python would, and once more at exit, adds a third to a large build's time.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    with watching() as ctrl_c:
        try:
            _run(arguments)
        except BaseException as end:
            # A library may turn Ctrl-C into an error of its own. Typer turns it into status 130.
            status = end.code if isinstance(end, SystemExit) else None
            if status == 130 or (ctrl_c and status != 0):
                fail("interrupted", 130)
            raise


def _run(arguments: list[str] | None) -> NoReturn:
    """Typer ends by raising `SystemExit`, so the last lines are reached only without memory."""
    try:
        try:
            app(arguments, prog_name="dcw-print")
        except Refused as refusal:
            show_diagnostics(refusal.diagnostics)
            sys.exit(1)
        finally:
            sys.stdout.flush()
    except UsageError as error:
        fail(str(error), 2)
    except MemoryError:
        pass  # Until this block ends, the traceback holds on to all that filled the memory.
    except BrokenPipeError:
        # Whoever was reading has gone. Python would complain of that once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(3)
    except OSError as error:
        where = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        is_document = where.lower().endswith((".pdf: ", ".xlsx: ", ".csv: "))
        in_use = "; if it is open in another program, close it" if is_document else ""
        advice = in_use if isinstance(error, PermissionError) else ""
        fail(f"{where}{error.strerror or error}{advice}", 3)
    gc.collect()
    fail("out of memory; close other programs, or use smaller pictures or fewer cards", 3)
