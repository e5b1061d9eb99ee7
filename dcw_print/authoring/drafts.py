"""Checks for unfinished work: of a kit's content or cards alone, or of text not yet saved."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from dcw_print import pipeline
from dcw_print.diagnostics import Diagnostic, Refused, has_errors, in_order
from dcw_print.model.kit import kit_faults
from dcw_print.printing.layout.misfits import by_cause
from dcw_print.printing.layout.parts import Pile
from dcw_print.printing.press.document import Job, Options
from dcw_print.printing.press.stocks import choose_stock
from dcw_print.source.load import Source


def sound(kit: str | Path | Source) -> pipeline.Read:
    """A kit whose model lacks nothing. Its cards may still not fit."""
    read = pipeline.read(kit)
    refuse_errors(read.diagnostics)
    return read


def lay_out_cards(read: pipeline.Read, options: Options) -> tuple[Job, list[Pile]]:
    """One set of a sound kit's cards. Raises `Refused` if they break a rule or do not fit."""
    game = read.game
    refuse_errors(kit_faults(read.kit))
    broken = list(game.check())
    job = Job(read.kit, choose_stock(read.kit, options.stock, options.paper), options)
    piles = game.piles(job.stock.card, "")
    if not has_errors(broken):
        piles += game.reference_piles(job.stock.card, "")
    frames = [frame for pile in piles for frame in (pile.back, *(f.frame for f in pile.faces))]
    misfits = by_cause([fault for frame in frames for fault in frame.faults], read.reading.source)
    refuse_errors([*broken, *misfits])
    return job, piles


@contextmanager
def trial_file(data: bytes, folder: Path) -> Iterator[Path]:
    """A file in the folder until the block ends, so that paths in it lead where they will."""
    folder.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(".yaml", ".dcw-print-", folder)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
        yield Path(name)
    finally:
        Path(name).unlink()


def refuse_errors(found: Iterable[Diagnostic]) -> None:
    if errors := [fault for fault in found if fault.is_error]:
        raise Refused(*in_order(errors))
