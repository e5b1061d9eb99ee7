"""Counters onto sheets with bleed and cut guides: one-sided, for duplex, or to fold and glue."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dcw_print.diagnostics import UsageError
from dcw_print.model.stock import MM, PAPERS
from dcw_print.model.words import bold
from dcw_print.printing.layout.boxes import turned
from dcw_print.printing.layout.frame import BOTTOM_LEFT, Box, Frame, Paint, Path, Point
from dcw_print.printing.layout.parts import PAGE_FOOT, PAGE_MARGIN, Counter, Counters, Side
from dcw_print.printing.layout.text import label
from dcw_print.printing.layout.theme import BODY, GREY, HAIRLINE, PAPER, TITLE, Style
from dcw_print.printing.press.document import Document, Flip, Job
from dcw_print.printing.press.margin import EDGE
from dcw_print.printing.press.pages import office_page
from dcw_print.printing.press.sheets import back_shift, behind

BLEED = 1.5 * MM
_TICK = 5.0
_BORDER = BLEED + _TICK
_CAPTION = 16.0
_TOP = PAGE_MARGIN + 34


class Block(NamedTuple):
    """Rows of counters of one size, from the top left of the first, under a caption."""

    at: Point
    caption: str
    counters: Sequence[Counter]
    columns: int
    size: float
    pitch: float

    def places(self) -> Iterator[tuple[Point, Counter]]:
        for n, counter in enumerate(self.counters):
            down, across = divmod(n, self.columns)
            yield (self.at[0] + across * self.pitch, self.at[1] + down * self.pitch), counter


def counter_files(part: Counters, job: Job) -> list[Document]:
    width, title = PAPERS[job.paper][0], f"{job.kit.title}: {part.title}"
    sheets = arrange(part, job, width - 2 * PAGE_MARGIN)
    if not any(counter.back for group in part.groups for counter in group.counters):
        how = "Print on card, or glue to card. Cut along the lines."
        pages = [_front(sheet, part, job, how, f"sheet {n}") for n, sheet in enumerate(sheets, 1)]
        return [Document(part.name, title, pages)]
    how = f"Print two-sided on card: flip on the {bold(job.options.flip.replace('-', ' '))}. Cut from this side."
    duplex = []
    for n, sheet in enumerate(sheets, 1):
        duplex.append(_front(sheet, part, job, how, f"sheet {n} · fronts"))
        backs = office_page(job, f"{part.title} · sheet {n} · backs")
        duplex.append(_backs(backs, sheet, job.options.flip, _checked(back_shift(job))))
    how = "Print one-sided. Fold on the dashed line, print outward. Glue, then cut."
    folded = []
    for n, sheet in enumerate(arrange(part, job, width / 2 - PAGE_MARGIN - 6), 1):
        page = _front(sheet, part, job, how, f"sheet {n}", shift=(0, 0))
        fold = ((width / 2, _TOP), (width / 2, page.height - PAGE_FOOT))
        folded.append(_backs(page.add(Path(fold, Paint(None, GREY, 0.6, 4))), sheet, "long-edge"))
    return [
        Document(part.name, title, duplex, flip=job.options.flip),
        Document(f"{part.name}-fold", f"{title} to fold", folded),
    ]


def arrange(part: Counters, job: Job, width: float) -> list[list[Block]]:
    """Each sheet's blocks. Counters touch where that shows no seam, so that one cut serves two."""
    sheets: list[list[Block]] = [[]]
    y, end = _TOP, PAPERS[job.paper][1] - _TOP
    for caption, kinds in part.groups:
        counters = [counter for counter in kinds for _ in range(counter.copies)]
        size = counters[0].front.art.width if counters else 1
        grounds = {(c.front.ground, c.back.ground if c.back else PAPER) for c in counters}
        pitch = size if len(grounds) == 1 else size + 2 * BLEED
        columns = max(1, int((width - 2 * _BORDER + pitch - size) / pitch))
        while counters:
            rows = int((end - y - _CAPTION - 2 * _BORDER + pitch - size) / pitch)
            if rows < 1 and sheets[-1]:
                sheets.append([])
                y = _TOP
                continue
            taken, counters = counters[: max(1, rows) * columns], counters[max(1, rows) * columns :]
            at = (PAGE_MARGIN + _BORDER, y + _CAPTION + _BORDER)
            sheets[-1].append(Block(at, caption, taken, columns, size, pitch))
            y = at[1] + (-(-len(taken) // columns) - 1) * pitch + size + _BORDER
    return sheets


def _checked(shift: Point) -> Point:
    if max(map(abs, shift)) > (room := PAGE_MARGIN - EDGE):
        message = "the offsets would push ink off the printable page: counters can move at most"
        raise UsageError(f"{message} {room / MM:.1f} mm")
    return shift


def _front(
    sheet: Sequence[Block],
    part: Counters,
    job: Job,
    how: str,
    name: str,
    shift: Point | None = None,
) -> Frame:
    page = office_page(job, f"{part.title} · {name}")
    room = page.width - 2 * PAGE_MARGIN
    page.place(
        label(part.title, Style(TITLE, 18), room), PAGE_MARGIN, PAGE_MARGIN + 14, BOTTOM_LEFT
    )
    page.place(label(how, Style(BODY, 9, GREY), room), PAGE_MARGIN, PAGE_MARGIN + 28, BOTTOM_LEFT)
    has_backs = any(counter.back for block in sheet for counter in block.counters)
    moved = Frame(page.width, page.height)
    for block in sheet:
        caption = label(block.caption, Style(BODY, 9), block.columns * block.pitch + _BORDER, 7)
        moved.place(caption, PAGE_MARGIN, block.at[1] - _BORDER - 3, BOTTOM_LEFT)
        _paint(moved, [(at, counter.front) for at, counter in block.places()], turn=False)
        _guides(moved, block)
    return page.place(moved, *(shift or (_checked(job.options.offset) if has_backs else (0, 0))))


def _backs(page: Frame, sheet: Sequence[Block], flip: Flip, shift: Point = (0, 0)) -> Frame:
    moved = Frame(page.width, page.height)
    for block in sheet:
        size, paper = (block.size, block.size), (page.width, page.height)
        sides = [(behind(at, size, paper, flip), c.back) for at, c in block.places() if c.back]
        _paint(moved, sides, turn=flip == "short-edge")
    return page.place(moved, *shift)


def _paint(page: Frame, sides: Sequence[tuple[Point, Side]], *, turn: bool) -> None:
    for (x, y), (art, ground) in sides:
        if ground != PAPER:
            bled = art.width + 2 * BLEED
            page.add(Box(x - BLEED, y - BLEED, bled, bled, Paint(ground, line=0)))
    for (x, y), (art, _) in sides:
        page.place(turned(art, 180) if turn else art, x, y)


def _guides(page: Frame, block: Block) -> None:
    """Ticks outside the bleed, and a faint outline that survives the first cut."""
    places = [at for at, _ in block.places()]
    xs, ys = (
        sorted({round(at[n] + end, 2) for at in places for end in (0, block.size)}) for n in (0, 1)
    )
    for x in xs:
        page.line((x, ys[0] - _BORDER), (x, ys[0] - BLEED), color=GREY, width=0.4)
        page.line((x, ys[-1] + BLEED), (x, ys[-1] + _BORDER), color=GREY, width=0.4)
    for y in ys:
        page.line((xs[0] - _BORDER, y), (xs[0] - BLEED, y), color=GREY, width=0.4)
        page.line((xs[-1] + BLEED, y), (xs[-1] + _BORDER, y), color=GREY, width=0.4)
    for x, y in places:
        page.add(Box(x, y, block.size, block.size, Paint(None, HAIRLINE, 0.25)))
