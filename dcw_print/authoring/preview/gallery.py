"""Cards and pages in, each under a name; its PNG out when that is first asked for.

A name changes only when its picture does, so nothing unchanged is drawn or fetched twice.
"""

from collections.abc import Callable, Collection
from threading import Lock

from dcw_print.authoring.pictures import pngs
from dcw_print.printing.layout.frame import Frame
from dcw_print.printing.press.document import Job

_FINEST_DPI = 200
_MOST_PIXELS = 2200
"""Along a picture's longer side."""


class Gallery:
    def __init__(self) -> None:
        self._painters: dict[str, Callable[[], bytes]] = {}
        self._drawn: dict[str, bytes] = {}
        self._pdfium = Lock()

    def hang(self, name: str, frame: Frame, job: Job, pages: int = 1) -> None:
        """`pages` is the length of the frame's document, to any page of which it may link."""

        def paint() -> bytes:
            dpi = min(_FINEST_DPI, _MOST_PIXELS * 72 / max(frame.width, frame.height))
            return next(pngs([frame, *[Frame(1, 1)] * (pages - 1)], job, dpi, effort=1))

        self._painters[name] = paint

    def keep(self, names: Collection[str]) -> None:
        self._painters = {name: paint for name, paint in self._painters.items() if name in names}
        self._drawn = {name: png for name, png in self._drawn.copy().items() if name in names}

    def png(self, name: str) -> bytes | None:
        if png := self._drawn.get(name):
            return png
        with self._pdfium:
            if not (png := self._drawn.get(name)) and (paint := self._painters.get(name)):
                png = self._drawn[name] = paint()
        return png
