"""A two-sided test sheet for plain paper: is the size right, and how far do both sides drift?"""

from dcw_print.model.stock import INCH, MM
from dcw_print.model.words import bold
from dcw_print.printing.layout.boxes import padded, stack
from dcw_print.printing.layout.frame import BOTTOM, CENTER, LEFT, TOP, Frame, Paint, Point
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import BODY, GREY, INK, LABEL, NARROW, PAPER, TITLE, Style
from dcw_print.printing.press.document import Job
from dcw_print.printing.press.pages import office_page
from dcw_print.printing.press.sheets import back_shift

_REACH = 8
"""Millimetres on each side of the scales' zero."""
_WIDTH = 430.0
_TEXT = Style(BODY, 9)
_NUMBER = Style(NARROW, 7)


def calibration_pages(job: Job, number: int) -> list[Frame]:
    """Both sides move with the job's offsets, so what they show is what is left to correct."""
    front = office_page(job, f"Calibration, front · page {number} of {number + 1}")
    back = office_page(job, f"Calibration, back · page {number + 1} of {number + 1}")
    middle = front.width / 2, front.height / 2
    x, y = middle[0] + job.options.offset[0], middle[1] + job.options.offset[1]
    _slot_corners(front, job)
    front.place(_card(_size_test()), x, y - 78, BOTTOM)
    front.place(_card(_drift_test(job)), x, y + 78, TOP)
    front.place(_scales(pointer=True), x, y, CENTER)
    x, y = (middle[n] + back_shift(job)[n] for n in (0, 1))
    back.place(_scales(pointer=False), x, y, CENTER)
    back.place(_card(_back_test(job)), x, y + 78, TOP)
    return [front, back]


def _card(content: Frame) -> Frame:
    return padded(content, 6, Paint(PAPER))


def _step(title: str, text: str) -> Frame:
    return stack([label(title, Style(TITLE, 12)), paragraph(text, _TEXT, _WIDTH, leading=1.3)], 4)


def _size_test() -> Frame:
    size = (
        "Hold a ruler to these. They are exactly 5 inches and 130 mm long. With no ruler, use a bank "
        "or ID card: its long side spans the two triangles. If they are short, the page was scaled: "
        f"choose {bold('Actual size')} and print again."
    )
    stock = (
        "Hold this sheet against a sheet of your stock, up to the light. The small corner marks "
        "should lie on the corners of its cards. A miss of up to 3 mm does no harm."
    )
    metric = _ruler(130, MM, 10, "mm")
    for x in (0, 85.6 * MM):
        metric.line((x - 3, -6), (x, -1), (x + 3, -6), (x - 3, -6), color=INK)
    blocks = [
        label("Calibration sheet", Style(TITLE, 22)),
        _step("1  Is the size right?", size),
        _ruler(40, INCH / 8, 8, "in", per_number=8),
        metric,
        _step("2  Does it match the stock?", stock),
    ]
    return stack(blocks, 13)


def _drift_test(job: Job) -> Frame:
    text = (
        "Fold this sheet in half both ways, edge to edge, and open it. The creases cross the two "
        f"scales above. The numbers at the creases, across and then down, are {bold('--offset X,Y')}: "
        "how far the fronts must move, in millimetres."
    )
    return _step("3  How far do the fronts drift?", text + _already(job.options.offset))


def _back_test(job: Job) -> Frame:
    text = (
        f"This side must be printed with the flip on the {bold(job.options.flip.replace('-', ' '))}. "
        "Hold it up to the light with this text upright and facing you. The two heavy lines of the "
        "front show through, and cross the scales above. The numbers there, across and then down, "
        f"are {bold('--back-offset X,Y')}. Numbers up to 3 need no correction. For larger ones, "
        "give both pairs to whoever builds the kit, or print on one side only."
    )
    return _step("4  How far do the backs miss?", text + _already(job.options.back_offset))


def _already(offset: Point) -> str:
    if offset == (0, 0):
        return ""
    return (
        f" This sheet already has {offset[0] / MM:g},{offset[1] / MM:g}: add your numbers to those."
    )


def _ruler(ticks: int, step: float, every: int, unit: str, per_number: int = 1) -> Frame:
    ruler = Frame(ticks * step, 20).line((0, 0), (ticks * step, 0), color=INK)
    for n in range(ticks + 1):
        length = 9 if n % every == 0 else 6 if n % (every // 2) == 0 else 3.5
        ruler.line((n * step, 0), (n * step, length), color=INK, width=0.4)
        if n % every == 0:
            ruler.place(label(str(n // per_number), _NUMBER), n * step, 12, TOP)
    return ruler.place(label(unit, Style(LABEL, 8)), ruler.width + 8, 5, LEFT)


def _scales(*, pointer: bool) -> Frame:
    """Scales across and down about one centre. The front's heavy lines reach the back's scales."""
    frame, half = Frame(140, 140), 70.0
    near = 34.0 if pointer else -58.0
    across, down = Frame(0, 0), Frame(0, 0)
    for n in range(-_REACH, _REACH + 1):
        at, length = n * MM, 9 if n % 4 == 0 else 6 if n % 2 == 0 else 4
        across.line((at, 0), (at, length), color=INK, width=0.4)
        down.line((0, at), (length, at), color=INK, width=0.4)
        if n % 4 == 0:
            number = label(str(n).replace("-", "−"), _NUMBER)
            across.place(number, at, 11, TOP)
            down.place(number, 11, at, LEFT)
    across.place(label("X", Style(LABEL, 9)), _REACH * MM + 7, 4, LEFT)
    down.place(label("Y", Style(LABEL, 9)), 4, _REACH * MM + 7, TOP)
    if not pointer:
        return frame.place(across, half, half + near).place(down, half + near, half)
    # Heavy lines on all four sides meet the back's scales whichever way the sheet was flipped.
    for sign in (-1, 1):
        frame.line((half, half + sign * 48), (half, half + sign * 68), color=INK, width=1.2)
        frame.line((half + sign * 48, half), (half + sign * 68, half), color=INK, width=1.2)
    return frame.place(across, half, half - 44).place(down, half + 26, half)


def _slot_corners(page: Frame, job: Job) -> None:
    (wide, high), (dx, dy) = job.stock.card, job.options.offset
    for left, top in job.stock.slots:
        for x, across in ((left + dx, 6), (left + dx + wide, -6)):
            for y, down in ((top + dy, 6), (top + dy + high, -6)):
                if min(x, y, page.width - x, page.height - y) > INCH / 4 + 1:
                    page.line((x + across, y), (x, y), (x, y + down), color=GREY, width=0.5)
