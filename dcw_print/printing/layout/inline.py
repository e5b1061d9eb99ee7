"""One line of text as items, with the emphasis and inline icons that its string carries."""

import re

from dcw_print.model.words import BOLD, END_BOLD, END_ICON, ICON
from dcw_print.printing.layout.characters import NEW_LINE, visible
from dcw_print.printing.layout.fonts import runs_of, width_of
from dcw_print.printing.layout.frame import Glyphs, Icon, Item
from dcw_print.printing.layout.theme import CAP_HEIGHT, Style

ITALIC, END_ITALIC = "\x06", "\x07"
MARK = re.compile(f"([{BOLD}{END_BOLD}{ITALIC}{END_ITALIC}]|{ICON}[^{END_ICON}]*{END_ICON})")
_PAIRS = ((BOLD, END_BOLD), (ITALIC, END_ITALIC))


def measure(text: str, style: Style) -> float:
    return width_of(text, style) if text.isprintable() else set_line(text, style, 0, 0)[1]


def still_open(text: str) -> str:
    """The marks of the emphasis that holds at the end of a text."""
    return "".join(start for start, end in _PAIRS if text.rfind(start) > text.rfind(end))


def set_line(text: str, style: Style, x: float, baseline: float) -> tuple[list[Item], float]:
    """A line's items from x, and its width."""
    if text.isascii() and text.isprintable():
        return [Glyphs(x, baseline, text, style)] if text else [], width_of(text, style)
    items: list[Item] = []
    start, current, emphasis = x, style, ""
    for n, piece in enumerate(MARK.split(visible(NEW_LINE.sub(" ", text)))):
        if n % 2 and piece.startswith(ICON):
            size = style.size * 0.95
            top = baseline - (size + style.size * CAP_HEIGHT) / 2
            items.append(Icon(x, top, size, piece[1:-1], current.color))
            x += size
        elif n % 2:
            emphasis = still_open(emphasis + piece)
            current = style.bolder() if BOLD in emphasis else style
            current = current.slanted() if ITALIC in emphasis else current
        elif piece:
            items.append(Glyphs(x, baseline, piece, current, runs_of(piece, current.font)))
            x += width_of(piece, current)
    return items, x - start
