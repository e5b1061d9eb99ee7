"""Piles of cards into the slots of a stock: fronts alone, or each sheet followed by its backs."""

from collections.abc import Sequence
from typing import NamedTuple

from dcw_print.diagnostics import UsageError
from dcw_print.model.stock import MM, Size, Stock
from dcw_print.model.words import bold
from dcw_print.printing.layout.boxes import turned
from dcw_print.printing.layout.frame import Frame, Point
from dcw_print.printing.layout.parts import CARD_INSET, Bookmark, Pile
from dcw_print.printing.press.document import Document, Flip, Job
from dcw_print.printing.press.margin import EDGE, Margin


class Slot(NamedTuple):
    """One card on a sheet, with its top left on the front page."""

    at: Point
    front: Frame
    back: Frame
    pile: Pile


def fill_sheets(sets: Sequence[Sequence[Pile]], job: Job) -> list[list[Slot]]:
    """Each player's cards in turn. Every set starts a new sheet, so that it can print alone."""
    places = job.stock.slots
    sheets: list[list[Slot]] = []
    if job.options.start_at > len(places):
        raise UsageError(
            f"--start-at {job.options.start_at}: {job.stock.name} has {len(places)} slots"
        )
    for number, piles in enumerate(sets):
        cards = [(f, pile) for pile in piles for f in pile.faces for _ in range(f.copies)]
        for n, (face, pile) in enumerate(cards, 0 if number else job.options.start_at - 1):
            if not sheets or n % len(places) == 0:
                sheets.append([])
            sheets[-1].append(
                Slot(places[n % len(places)], face.frame, face.back or pile.back, pile)
            )
    return sheets


def behind(at: Point, size: Size, page: Size, flip: Flip) -> Point:
    """The top left of the back of something, on the other side of its sheet."""
    if flip == "long-edge":
        return page[0] - at[0] - size[0], at[1]
    return at[0], page[1] - at[1] - size[1]


def card_file(sheets: Sequence[Sequence[Slot]], job: Job, *, duplex: bool) -> Document:
    stock, flip = job.stock, job.options.flip
    shift = job.options.back_offset
    backs = [behind(slot, stock.card, stock.page, flip) for slot in stock.slots]
    _check_reach(stock.slots, stock, job.options.offset, "--offset")
    if duplex:
        _check_reach(backs, stock, shift, "--back-offset")
    how = f"Two-sided, flip on the {bold(job.options.flip_edge)}" if duplex else "One-sided"
    front_margin = Margin(job, stock.slots, job.options.offset, how, cut_lines=not stock.perforated)
    back_margin = Margin(job, backs, shift, how, cut_lines=False)
    pages: list[Frame] = []
    bookmarks: dict[str, Bookmark] = {}
    for number, sheet in enumerate(sheets, 1):
        name = f"Sheet {number} of {len(sheets)}"
        front = front_margin.page(f"{name} · fronts")
        for (x, y), card, _, pile in sheet:
            front.place(card, x + job.options.offset[0], y + job.options.offset[1])
            if pile.id not in bookmarks:
                bookmarks[pile.id] = Bookmark(pile.name, len(pages))
        pages.append(front)
        if duplex:
            pages.append(back_margin.page(f"{name} · backs"))
            for at, _, back, _ in sheet:
                x, y = behind(at, stock.card, stock.page, flip)
                art = back if flip == "long-edge" else turned(back, 180)
                pages[-1].place(art, x + shift[0], y + shift[1])
    title = f"{job.kit.title}: Cards" + (" with backs" if duplex else "")
    stem = "cards-duplex" if duplex else "cards"
    return Document(stem, title, pages, list(bookmarks.values()), flip if duplex else None)


def _check_reach(slots: Sequence[Point], stock: Stock, shift: Point, option: str) -> None:
    """Refuse a shift that takes any card's artwork to where a printer cannot reach."""
    for axis, ways in enumerate((("left", "right"), ("up", "down"))):
        near = slots[0][axis], slots[-1][axis]
        rooms = min(near), stock.page[axis] - max(near) - stock.card[axis]
        room = rooms[shift[axis] > 0] + CARD_INSET - EDGE
        if abs(shift[axis]) > room:
            way = ways[shift[axis] > 0]
            raise UsageError(
                f"{option} would push ink off the printable page: on {stock.name}, "
                f"cards can move at most {room / MM:.1f} mm {way}"
            )
