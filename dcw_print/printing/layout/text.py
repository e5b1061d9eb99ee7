"""Text in, a frame out. Text may shrink to a stated size; past that it is a fault, never clipped.

Strings may carry the emphasis and inline icons of `model.words`.
"""

import re
from collections.abc import Iterator

from dcw_print.diagnostics import Check, Diagnostic, Span, a_card
from dcw_print.model.words import BOLD, END_BOLD, END_ICON, ICON, plain
from dcw_print.printing.layout.fonts import width_of
from dcw_print.printing.layout.frame import Frame, Glyphs, Icon, Item
from dcw_print.printing.layout.theme import CAP_HEIGHT, Style
from dcw_print.source.tree import span_of

NO_FIT = Check(
    "no-fit",
    "Something does not fit its place even at the smallest size that is legible there. Nothing "
    "is ever clipped, overprinted or shrunk further.",
    bad=a_card("text: " + "W" * 48),
    good=a_card("text: " + "W" * 12),
)

LEADING = 1.2
SLACK = 0.01
"""Rounding that does not count as overflow."""

_MARKS = re.compile(f"([{BOLD}{END_BOLD}]|{ICON}[^{END_ICON}]*{END_ICON})")


def label(
    text: str,
    style: Style,
    room: float | None = None,
    smallest: float | None = None,
    at: Span | None = None,
) -> Frame:
    """One line, no wider than `room`. The frame runs from the capitals' top to the baseline."""
    items, width = _line(text, style, 0, style.size * CAP_HEIGHT)
    if room is None or width <= max(0, room) + SLACK:
        return Frame(width, style.size * CAP_HEIGHT, items)
    if smallest and style.size > smallest:
        size = max(smallest, min(style.size - 0.25, int(style.size * room / width * 4) / 4))
        return label(text, style.sized(size), room, smallest, at)
    fault = too_long(text, 1 - room / width, style, at)
    return Frame(width, style.size * CAP_HEIGHT, items, (fault,))


def paragraph(
    text: str,
    style: Style,
    width: float,
    height: float | None = None,
    smallest: float | None = None,
    align: float = 0,
    leading: float = LEADING,
    at: Span | None = None,
) -> Frame:
    """Lines broken at spaces. `align` is 0 for left, 0.5 for centred and 1 for right."""
    for tried in sizes(style, smallest):
        lines = wrap(text, tried, width)
        frame = set_lines(lines, tried, width, align, leading, at or span_of(text))
        if not frame.faults and (height is None or frame.height <= height + SLACK):
            return frame
    if frame.faults or height is None:
        return frame
    kept = lines[: max(0, int((height + SLACK) / (tried.size * leading)))]
    excess = 1 - len(plain(" ".join(kept))) / max(1, len(plain(text)))
    return frame.fault(too_long(text, excess, tried, at))


def wrap(text: str, style: Style, width: float) -> list[str]:
    """The lines of a paragraph, each whole in its emphasis. One long word may overrun."""
    if not text:
        return []
    if "\n" not in text and measure(text, style) <= width:
        return [text]
    lines: list[str] = []
    is_bold = False
    for typed_line in text.split("\n"):
        line, used = None, 0.0
        for word in typed_line.split(" "):
            opening = BOLD if is_bold else ""
            wide, space = measure(opening + word, style), measure(opening + " ", style)
            if line is not None and used + space + wide + 2 * style.tracking <= width:
                line, used = f"{line} {word}", used + space + wide + 2 * style.tracking
            else:
                lines += [] if line is None else [line]
                line, used = opening + word, wide
            if not word.isprintable() and (BOLD in word or END_BOLD in word):
                is_bold = word.rfind(BOLD) > word.rfind(END_BOLD)
        lines.append(line or "")
    return lines


def set_lines(
    lines: list[str], style: Style, width: float, align: float, leading: float, at: Span
) -> Frame:
    """Lines that are already broken, one beneath another."""
    step = style.size * leading
    frame = Frame(width, step * len(lines))
    baseline = (step + style.size * CAP_HEIGHT) / 2
    for line in lines:
        items, wide = _line(line, style, 0, baseline)
        if align:
            items, _ = _line(line, style, (width - wide) * align, baseline)
        if wide > width + SLACK and not frame.faults:
            message = f"`{plain(line)[:40]}` is too wide for its place at {style.size:g} pt"
            frame.fault(NO_FIT.at(at, message, "shorten it, or break it with a space"))
        frame.items += items
        baseline += step
    return frame


def measure(text: str, style: Style) -> float:
    return width_of(text, style) if text.isprintable() else _line(text, style, 0, 0)[1]


def sizes(style: Style, smallest: float | None) -> Iterator[Style]:
    """The style, then the same by half points down to the smallest."""
    yield style
    while smallest and style.size > smallest:
        yield (style := style.sized(max(smallest, style.size - 0.5)))


def too_long(text: str, excess: float, style: Style, at: Span | None) -> Diagnostic:
    """The fault for text of which a share, `excess`, has no room."""
    length = len(plain(text))
    cut = min(length, int(length * excess) + 1)
    shown = plain(text).replace("\n", " ")
    shown = shown if length <= 30 else shown[:27] + "..."
    message = f"`{shown}` does not fit at the smallest size, {style.size:g} pt"
    return NO_FIT.at(at or span_of(text), message, f"cut about {cut} of its {length} characters")


def _line(text: str, style: Style, x: float, baseline: float) -> tuple[list[Item], float]:
    """A line's items from x, and its width."""
    if text.isprintable():
        return [Glyphs(x, baseline, text, style)] if text else [], width_of(text, style)
    items: list[Item] = []
    start, current = x, style
    for piece in _MARKS.split(text.replace("\n", " ")):
        if piece in (BOLD, END_BOLD):
            current = style.bolder() if piece == BOLD else style
        elif piece.startswith(ICON):
            size = style.size * 0.95
            top = baseline - (size + style.size * CAP_HEIGHT) / 2
            items.append(Icon(x, top, size, piece[1:-1], current.color))
            x += size
        elif piece:
            items.append(Glyphs(x, baseline, piece, current))
            x += width_of(piece, current)
    return items, x - start
