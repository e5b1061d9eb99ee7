"""Piles of cards into the slots of a stock: fronts alone, or each sheet followed by its backs."""

from collections.abc import Sequence
from typing import NamedTuple

from dcw_print.diagnostics import UsageError
from dcw_print.model.stock import MM, Size, Stock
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
    player: int


def fill_sheets(sets: Sequence[Sequence[Pile]], job: Job) -> list[list[Slot]]:
    """Each player's cards in turn. Every set starts a new sheet, so that it can print alone."""
    places = job.stock.slots
    sheets: list[list[Slot]] = []
    if job.options.start_at > len(places):
        raise UsageError(
            f"--start-at {job.options.start_at}: {job.stock.name} has {len(places)} slots"
        )
    for player, piles in enumerate(sets):
        cards = [(f, pile) for pile in piles for f in pile.faces for _ in range(f.copies)]
        for n, (face, pile) in enumerate(cards, 0 if player else job.options.start_at - 1):
            if not sheets or n % len(places) == 0:
                sheets.append([])
            at = places[n % len(places)]
            sheets[-1].append(Slot(at, face.frame, face.back or pile.back, pile, player))
    return sheets


def behind(at: Point, size: Size, page: Size, flip: Flip) -> Point:
    """The top left of the back of something, on the other side of its sheet."""
    if flip == "long-edge":
        return page[0] - at[0] - size[0], at[1]
    return at[0], page[1] - at[1] - size[1]


def card_file(sheets: Sequence[Sequence[Slot]], job: Job, *, duplex: bool) -> Document:
    stock, flip, say = job.stock, job.options.flip, job.say
    shift = job.options.back_offset
    backs = [behind(slot, stock.card, stock.page, flip) for slot in stock.slots]
    _check_reach(stock.slots, stock, job.options.offset, "--offset")
    if duplex:
        _check_reach(backs, stock, shift, "--back-offset")
    sides = "press.cards.two_sided" if duplex else "press.cards.one_sided"
    how = say(sides, stock=job.stock_name, edge=job.flip_edge)
    front_margin = Margin(job, stock.slots, job.options.offset, how, cut_lines=not stock.perforated)
    back_margin = Margin(job, backs, shift, how, cut_lines=False)
    pages: list[Frame] = []
    bookmarks: dict[str, Bookmark] = {}
    for number, sheet in enumerate(sheets, 1):
        front = front_margin.page(say("press.cards.fronts", sheet=number, sheets=len(sheets)))
        for (x, y), card, _, pile, _ in sheet:
            front.place(card, x + job.options.offset[0], y + job.options.offset[1])
            if pile.id not in bookmarks:
                bookmarks[pile.id] = Bookmark(pile.name, len(pages))
        pages.append(front)
        if duplex:
            pages.append(
                back_margin.page(say("press.cards.backs", sheet=number, sheets=len(sheets)))
            )
            for at, _, back, *_ in sheet:
                x, y = behind(at, stock.card, stock.page, flip)
                art = back if flip == "long-edge" else turned(back, 180)
                pages[-1].place(art, x + shift[0], y + shift[1])
    title = job.title_of(say("press.cards.title_duplex" if duplex else "press.cards.title"))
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
