"""A two-sided test sheet for plain paper: is the size right, and how far does each side drift?"""

from dcw_print.model.stock import INCH, MM
from dcw_print.model.words import bold, true_minus
from dcw_print.printing.layout.boxes import box, padded, stack
from dcw_print.printing.layout.frame import BOTTOM, CENTER, LEFT, TOP, Frame, Paint, Point
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import BODY, GREY, INK, LABEL, NARROW, PAPER, TITLE, Style
from dcw_print.printing.press.document import Job
from dcw_print.printing.press.margin import EDGE
from dcw_print.printing.press.pages import office_page

_REACH = 10
"""Millimetres on each side of a scale's zero."""
_HARMLESS = 3
"""Millimetres of drift that the cards' blank border hides."""
_ID_CARD = 85.6 * MM
_WIDTH = 430.0
_NUMBER = Style(NARROW, 7.5)


def calibration_pages(job: Job, number: int, *, cards: bool) -> list[Frame]:
    """Each side moves with its offset, so what it shows is what is left to correct."""
    options = job.options
    front = office_page(job, f"Calibration, front · page {number} of {number + 1}")
    back = office_page(job, f"Calibration, back · page {number + 1} of {number + 1}")
    if cards:
        _slot_corners(front, job)
    arm = _HARMLESS * MM / 2
    cross = Frame(0, 0).line((-arm, 0), (arm, 0), (0, 0), (0, -arm), (0, arm), color=INK, width=1.4)
    ring = box(4 * arm, 4 * arm, Paint(None, INK, 0.8), 2 * arm)
    for page, offset, above, mark, below in (
        (front, options.offset, _size_test(cards), cross, _front_test(options.offset)),
        (back, options.back_offset, _match_test(job), ring, _back_test(options.back_offset)),
    ):
        x, y = page.width / 2 + offset[0], page.height / 2 + offset[1]
        page.place(padded(above, 6, Paint(PAPER)), x, y - 80, BOTTOM)
        page.place(padded(below, 6, Paint(PAPER)), x, y + 80, TOP)
        page.place(_scales().align(mark), x, y, CENTER)
    return [front, back]


def _step(title: str, text: str) -> Frame:
    words = paragraph(text, Style(BODY, 9.5), _WIDTH, leading=1.3)
    return stack([label(title, Style(TITLE, 13)), words], 5)


def _size_test(cards: bool) -> Frame:
    size = (
        "Hold a ruler to these: they are 5 inches and 130 mm long. With no ruler, use a bank or "
        "ID card, whose long side spans the two triangles. If they are short, the page was "
        f"scaled. Choose {bold('Actual size')} and print again."
    )
    stock = (
        "Hold this sheet against a sheet of your stock, up to the light. The small corner marks "
        f"should lie on the corners of its cards. A miss of up to {_HARMLESS} mm does no harm."
    )
    if not cards:
        stock = "This kit needs no perforated stock, so there is nothing to match."
    metric = _ruler(130, MM, 10, "mm")
    for x in (0, _ID_CARD):
        metric.line((x - 3, -6), (x, -1), (x + 3, -6), (x - 3, -6), color=INK)
    blocks = [
        label("Calibration sheet", Style(TITLE, 24)),
        _step("1  Is the size right?", size),
        _ruler(40, INCH / 8, 8, "in", per_number=8),
        metric,
        _step("2  Does it match the stock?", stock),
    ]
    return stack(blocks, 14)


def _front_test(offset: Point) -> Frame:
    text = (
        "Skip this unless step 2 or 4 fails. Fold this sheet in half both ways, edge to edge, and "
        "open it. One crease crosses each scale above. Read X and Y at the creases: they are the "
        "millimeters that the fronts must move right and down. Whoever builds the kit enters them "
        f"as {bold('--offset X,Y')}."
    )
    return _step("3  How far do the fronts drift?", text + _already(offset))


def _match_test(job: Job) -> Frame:
    text = (
        f"Print this side with the flip on the {bold(job.options.flip_edge)}, and "
        "hold the sheet up to the light. If the middle of the front's cross lies inside the ring "
        "below, the backs are close enough. Go ahead and print."
    )
    return _step("4  Do the backs meet the fronts?", text)


def _back_test(offset: Point) -> Frame:
    text = (
        "Skip this unless you did step 3. "
        "With this text upright, read X and Y where the same creases cross this side's scales. "
        f"They are the numbers for {bold('--back-offset X,Y')}. If any number on either side is "
        f"beyond {_HARMLESS}, give all four to whoever builds the kit, or print one side only."
    )
    return _step("5  How far do the backs drift?", text + _already(offset))


def _already(offset: Point) -> str:
    if offset == (0, 0):
        return ""
    return f" This side is already moved by {offset[0] / MM:g},{offset[1] / MM:g}: add yours."


def _ruler(ticks: int, step: float, every: int, unit: str, per_number: int = 1) -> Frame:
    ruler = Frame(ticks * step, 20).line((0, 0), (ticks * step, 0), color=INK)
    for n in range(ticks + 1):
        length = 9 if n % every == 0 else 6 if n % (every // 2) == 0 else 3.5
        ruler.line((n * step, 0), (n * step, length), color=INK, width=0.4)
        if n % every == 0:
            ruler.place(label(str(n // per_number), _NUMBER), n * step, 12, TOP)
    return ruler.place(label(unit, Style(LABEL, 8)), ruler.width + 8, 5, LEFT)


def _scales() -> Frame:
    """A scale across and a scale down, whose zeros are in line with the frame's centre."""
    across, down = Frame(0, 0), Frame(0, 0)
    for n in range(-_REACH, _REACH + 1):
        at, length = n * MM, 10 if n % 5 == 0 else 5
        across.line((at, 0), (at, length), color=INK, width=0.4)
        down.line((0, at), (length, at), color=INK, width=0.4)
        if n % 5 == 0:
            number = label(true_minus(n), _NUMBER)
            across.place(number, at, 12, TOP)
            down.place(number, 12, at, LEFT)
    across.place(label("X", Style(TITLE, 11)), _REACH * MM + 8, 5, LEFT)
    down.place(label("Y", Style(TITLE, 11)), 5, _REACH * MM + 8, TOP)
    return Frame(140, 140).place(across, 70, 14).place(down, 112, 70)


def _slot_corners(page: Frame, job: Job) -> None:
    (wide, high), (dx, dy) = job.stock.card, job.options.offset
    for left, top in job.stock.slots:
        for x, across in ((left + dx, 6), (left + dx + wide, -6)):
            for y, down in ((top + dy, 6), (top + dy + high, -6)):
                clear_of_scales = max(abs(x - page.width / 2), abs(y - page.height / 2)) > 66
                if clear_of_scales and min(x, y, page.width - x, page.height - y) > EDGE:
                    page.line((x + across, y), (x, y), (x, y + down), color=GREY, width=0.5)
