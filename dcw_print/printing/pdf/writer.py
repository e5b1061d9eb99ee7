"""A document's frames in, the bytes of a PDF out. The same frames give the same bytes."""

import hashlib
import io
import re
from collections.abc import Callable
from functools import cache, lru_cache
from math import cos, radians, sin
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from dcw_print.model.icons import ICONS
from dcw_print.printing.layout.fonts import font
from dcw_print.printing.layout.frame import (
    Box,
    Frame,
    Glyphs,
    Icon,
    Link,
    Paint,
    Path,
    Picture,
    Placed,
)
from dcw_print.printing.layout.theme import BODY, Style, channels
from dcw_print.printing.press.document import Document

rl_config.useA85 = 0

_DUPLEX = {None: "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_ARC = 0.4477
"""How far from its corner a quarter circle's control points lie, as a share of the radius."""
_OVERHANG = 24


def write_pdf(
    document: Document, language: str, progress: Callable[[int], None] | None = None
) -> bytes:
    file = io.BytesIO()
    font(BODY)
    # Without an initial font of ours, ReportLab names an unembedded Helvetica on every page.
    canvas = Canvas(
        file,
        invariant=True,
        pdfVersion=(1, 7),
        initialFontName=BODY,  # type: ignore[arg-type]
        lang=language,
        pageCompression=1,
    )
    _describe(canvas, document)
    painter = _Painter(canvas)
    for number, page in enumerate(document.pages):
        canvas.setPageSize((page.width, page.height))
        canvas.bookmarkPage(f"page{number}")
        for n, bookmark in enumerate(document.bookmarks):
            if bookmark.page == number:
                # Entries that share a destination would share a title too.
                canvas.bookmarkPage(f"mark{n}")
                canvas.addOutlineEntry(bookmark.title, f"mark{n}", bookmark.level)
        canvas.transform(1, 0, 0, -1, 0, page.height)
        painter.paint(page)
        canvas.showPage()
        if progress:
            progress(1)
    painter.define_forms()
    canvas.save()
    return file.getvalue()


def _describe(canvas: Canvas, document: Document) -> None:
    canvas.setTitle(document.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("dcw-print")
    # Even when invariant, ReportLab puts SOURCE_DATE_EPOCH into a file's dates and identifier.
    canvas._doc.signature = hashlib.md5(usedforsecurity=False)  # type: ignore[attr-defined]
    canvas.setDateFormatter(lambda *_: "D:20000101000000Z")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[document.flip])
    canvas.setViewerPreference("DisplayDocTitle", "true")


class _Painter:
    """Turns items into page operators. The canvas's own calls cost several times as much."""

    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas
        self.code: list[str] = []
        self.forms: dict[Frame, str] = {}
        self.undefined: list[Frame] = []
        self.readers: dict[int, ImageReader] = {}

    def paint(self, frame: Frame) -> None:
        self.code.append("1 J 1 j")
        self._items(frame, 0, 0)
        self._flush()

    def define_forms(self) -> None:
        while self.undefined:
            frame = self.undefined.pop()
            edges = (-_OVERHANG, -_OVERHANG, frame.width + _OVERHANG, frame.height + _OVERHANG)
            self.canvas.beginForm(self.forms[frame], *edges)
            self.paint(frame)
            self.canvas.endForm()

    def _flush(self) -> None:
        self.canvas.addLiteral("\n".join(self.code))
        self.code.clear()

    def _items(self, frame: Frame, x: float, y: float) -> None:
        for item in frame.items:
            if type(item) is Placed:
                self._placed(item, x + item.x, y + item.y)
            elif type(item) is Glyphs:
                self._glyphs(item, x + item.x, y + item.y)
            elif type(item) is Box:
                self.code.append(_painted(_outline(item, x + item.x, y + item.y), item.paint))
            elif type(item) is Path:
                steps = [f"{x + across:.2f} {y + down:.2f}" for across, down in item.points]
                path = f"{steps[0]} m {' l '.join(steps[1:])} l" + (" h" if item.paint.fill else "")
                self.code.append(_painted(path, item.paint))
            elif type(item) is Icon:
                matrix = "{0:.4f} 0 0 {0:.4f} {1:.2f} {2:.2f}".format(
                    item.size / 24, x + item.x, y + item.y
                )
                self.code.append(f"q {matrix} cm {_icon(item.name, item.color, item.ground)} Q")
            elif type(item) is Picture:
                self._picture(item, x + item.x, y + item.y)
            elif type(item) is Link:
                area = (x + item.x, y + item.y, x + item.x + item.width, y + item.y + item.height)
                self.canvas.linkRect("", f"page{item.page}", area, relative=1)

    def _placed(self, item: Placed, x: float, y: float) -> None:
        frame = item.frame
        if item.scale != 1 or item.turn:
            a, b = (round(f(radians(item.turn))) * item.scale for f in (cos, sin))
            self.code.append(f"q {a:.5f} {b:.5f} {-b:.5f} {a:.5f} {x:.2f} {y:.2f} cm")
            self._placed(Placed(0, 0, frame), 0, 0)
            self.code.append("Q")
        elif frame.shared:
            if frame not in self.forms:
                self.forms[frame] = f"f{len(self.forms)}"
                self.undefined.append(frame)
            self.code.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm")
            self._flush()
            self.canvas.doForm(self.forms[frame])
            self.code.append("Q")
        else:
            self._items(frame, x, y)

    def _glyphs(self, item: Glyphs, x: float, y: float) -> None:
        face, document = font(item.style.font), self.canvas._doc
        shown = ""
        # The fonts are loaded so that their first subset holds ASCII under its own codes.
        pieces = (
            [(0, item.text.encode())]
            if item.text.isascii()
            else face.splitString(item.text, document)
        )
        for subset, codes in pieces:
            name = face.getSubsetInternalName(subset, document)
            shown += f"{name} {item.style.size:g} Tf <{codes.hex()}>Tj "
        self.code.append(f"BT {_pen(item.style)} 1 0 0 -1 {x:.2f} {y:.2f} Tm {shown}ET")

    def _picture(self, item: Picture, x: float, y: float) -> None:
        if id(item.image) not in self.readers:
            self.readers[id(item.image)] = ImageReader(item.image)
        self.code.append(f"q 1 0 0 -1 {x:.2f} {y + item.height:.2f} cm")
        self._flush()
        self.canvas.drawImage(self.readers[id(item.image)], 0, 0, item.width, item.height, "auto")
        self.code.append("Q")


@cache
def _rgb(color: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in channels(color))


@lru_cache(maxsize=1024)
def _pen(style: Style) -> str:
    return f"{_rgb(style.color)} rg {style.tracking:g} Tc"


def _painted(path: str, paint: Paint) -> str:
    fill = f"{_rgb(paint.fill)} rg " if paint.fill else ""
    if not paint.stroke:
        return f"{fill}{path} f" if fill else ""
    dash = f"{paint.dash:g}" if paint.dash else ""
    pen = f"{_rgb(paint.stroke)} RG {paint.line:.2f} w [{dash}] 0 d"
    return f"{fill}{pen} {path} {'B' if fill else 'S'}"


def _outline(box: Box, left: float, top: float) -> str:
    if not box.radius:
        return f"{left:.2f} {top:.2f} {box.width:.2f} {box.height:.2f} re"
    right, bottom, r, c = left + box.width, top + box.height, box.radius, box.radius * _ARC
    corner = "%.2f %.2f l %.2f %.2f %.2f %.2f %.2f %.2f c "
    return ("%.2f %.2f m " + corner * 4 + "h") % (
        *(left + r, top),
        *(right - r, top, right - c, top, right, top + c, right, top + r),
        *(right, bottom - r, right, bottom - c, right - c, bottom, right - r, bottom),
        *(left + r, bottom, left + c, bottom, left, bottom - c, left, bottom - r),
        *(left, top + r, left, top + c, left + c, top, left + r, top),
    )


@lru_cache(maxsize=1024)
def _icon(name: str, color: str, ground: str) -> str:
    shapes = []
    for shape in ICONS[name]:
        ink = ground if "knockout" in shape else color
        if "fill" in shape:
            shapes.append(_painted(_from_svg(shape["fill"]), Paint(ink)))
        else:
            paint = Paint(stroke=ink, line=float(shape["width"]))
            shapes.append(_painted(_from_svg(shape["stroke"]), paint))
    return " ".join(shapes)


@cache
def _from_svg(path: str) -> str:
    operators = []
    for command, arguments in re.findall("([MLCZ])([^MLCZ]*)", path):
        numbers, each = arguments.split(), 6 if command == "C" else 2
        groups = [numbers[n : n + each] for n in range(0, len(numbers), each)]
        operators += [f"{' '.join(group)} {command.lower()}" for group in groups] or ["h"]
    return " ".join(operators)
