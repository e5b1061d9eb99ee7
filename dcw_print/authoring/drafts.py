"""The first part of a check, for work that needs a kit's content or cards and not its pages."""

from collections.abc import Iterable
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


def refuse_errors(found: Iterable[Diagnostic]) -> None:
    if errors := [fault for fault in found if fault.is_error]:
        raise Refused(*in_order(errors))
