"""Draws and writes the pictures that `export` gives to other tools."""

from itertools import groupby
from pathlib import Path

from dcw_print import seal, writing
from dcw_print.authoring.picture_files import deck_sheets, pieces
from dcw_print.authoring.pictures import pngs
from dcw_print.cli.console import progress, say, say_each
from dcw_print.diagnostics import UsageError
from dcw_print.model.words import count
from dcw_print.pipeline import Checked


def export_pictures(checked: Checked, folder: Path, to: str, *, bleed: bool, force: bool) -> None:
    drawings = pieces(checked, bleed=bleed) if to == "png" else [*deck_sheets(checked.piles)]
    if not drawings:
        raise UsageError(f"{checked.job.kit.title} has no cards; for its pieces, use --to png")
    paths, drawn = [folder / drawing.name for drawing in drawings], []
    writing.refuse_to_replace(paths, ours=seal.unchanged(paths, "card"), force=force)
    with progress("Drawing", len(drawings)) as advance:
        for dpi, alike in groupby(drawings, lambda drawing: drawing.dpi):
            for png in pngs([drawing.frame for drawing in alike], checked.job, dpi):
                drawn.append(seal.sealed(png, "card"))
                advance(1)
    files = dict(zip(paths, drawn, strict=True))
    say_each(writing.write(files, ours=seal.unchanged(paths, "card"), force=force))
    say(f"Wrote {count(len(files), 'picture')} in {folder}.")
    if bleed:
        say("Each has 1/8 inch on every side to trim off.")
    if to == "tabletop":
        say("Each sheet's name gives its columns, rows and cards. No tabletop has been tried.")
