"""What a kit's files take to print: each one's paper, and its sheets for one player."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from dcw_print.model.stock import INCH
from dcw_print.model.words import capitalized, count
from dcw_print.printing.layout.parts import PANEL, Board, Counters, Part, Pile
from dcw_print.printing.press.document import Document, Job
from dcw_print.printing.press.sheets import Slot, fill_sheets

Files = Sequence[tuple[Part, Sequence[Document]]]


class Entry(NamedTuple):
    """One file. An `alternative` can be printed in place of the entry before it."""

    name: str
    what: str
    paper: str
    sheets: int
    each_player: bool
    alternative: bool = False


def one_set(piles: Sequence[Pile], job: Job) -> list[list[Slot]]:
    """The sheets of one player's cards. A part-used sheet shifts only the first player's."""
    start = job.options.start_at if job.options.players == 1 else 1
    return fill_sheets([piles], replace(job, options=replace(job.options, start_at=start)))


def entries(sheets: Sequence[Sequence[Slot]], files: Files, job: Job) -> Iterator[Entry]:
    if sheets:
        stock = capitalized(job.stock.name)
        what = f"{count(sum(map(len, sheets)), 'card')}, with backs"
        yield Entry("cards-duplex", what, f"{stock}, two-sided", len(sheets), True)
        yield Entry(
            "cards", "The same, fronts only", f"{stock}, one-sided", len(sheets), True, True
        )
    for part, documents in files:
        yield from _part_entries(part, documents, job.paper.capitalize())


def on_plain_paper(sheets: Sequence[Sequence[Slot]]) -> list[int]:
    """The sheets whose paper may differ from the rest, because no deck goes on beyond them."""
    spread: dict[str, set[int]] = {}
    for number, sheet in enumerate(sheets, 1):
        for slot in sheet:
            if not slot.pile.reference:
                spread.setdefault(slot.pile.id, set()).add(number)
    shared = {number for numbers in spread.values() if len(numbers) > 1 for number in numbers}
    return [number for number in range(1, len(sheets) + 1) if number not in shared]


def _part_entries(part: Part, documents: Sequence[Document], paper: str) -> Iterator[Entry]:
    # What each player has lies on the table, where a second side would be hidden.
    ways = [(part.advice, f"Plain {paper}" + (", one-sided" if part.each_player else ""))]
    if isinstance(part, Board):
        size = f"{PANEL[0] * part.columns / INCH:g} × {PANEL[1] * part.rows / INCH:g} in"
        ways.append(("The same, whole", f"Plotter, {size}"))
        documents = documents[::-1]
    elif isinstance(part, Counters):
        sides = "two-sided" if documents[0].flip else "one-sided"
        folded = ("The same, to fold and glue", f"{paper} card, one-sided")
        ways = [(part.advice, f"{paper} card, {sides}"), folded]
    for n, (document, way) in enumerate(zip(documents, ways, strict=False)):
        sheets = len(document.pages) // (2 if document.flip else 1)
        yield Entry(document.name, *way, sheets, part.each_player, alternative=n > 0)
