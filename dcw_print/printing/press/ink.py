"""A page with less ink: no tints, and outlines where there were solid fills."""

from dcw_print.printing.layout.frame import Box, Frame, Glyphs, Icon, Item, Paint, Path, Placed
from dcw_print.printing.layout.theme import HAIRLINE, INK, PAPER, darkness, tint

_LARGE_TYPE = 18
_PALE = 0.45


class InkSaver:
    """Remembers the shared frames that it has redrawn, so that they stay shared."""

    def __init__(self) -> None:
        self._shared: dict[Frame, Frame] = {}

    def lighten(self, frame: Frame) -> Frame:
        if frame in self._shared:
            return self._shared[frame]
        items = [self._item(item) for item in frame.items]
        light = Frame(frame.width, frame.height, items, frame.faults, frame.shared)
        if frame.shared:
            self._shared[frame] = light
        return light

    def _item(self, item: Item) -> Item:
        if isinstance(item, Placed):
            return item._replace(frame=self.lighten(item.frame))
        if isinstance(item, Glyphs):
            color = _on_white(item.style.color)
            color = tint(color, 0.7) if item.style.size >= _LARGE_TYPE else color
            return item._replace(style=item.style._replace(color=color))
        if isinstance(item, Icon):
            return item._replace(color=_on_white(item.color), ground=PAPER)
        if isinstance(item, Box) or (isinstance(item, Path) and _is_tint(item.paint.fill)):
            return item._replace(paint=_outlined(item.paint))
        return item


def _on_white(color: str) -> str:
    return INK if darkness(color) < 0.2 else color


def _is_tint(fill: str | None) -> bool:
    return fill is not None and darkness(fill) < _PALE


def _outlined(paint: Paint) -> Paint:
    if paint.fill in (None, PAPER):
        return paint
    if not paint.line:
        return Paint()
    if not _is_tint(paint.fill):
        # A heavier line keeps what was solid apart from what was always outlined.
        return Paint(PAPER, paint.fill, 1.1)
    return paint._replace(fill=None) if paint.stroke else Paint(None, HAIRLINE, 0.4)
