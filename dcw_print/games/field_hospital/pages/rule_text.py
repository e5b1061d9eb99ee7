"""A card's effects, set as lines and as rows of answers."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.effects import If
from dcw_print.games.field_hospital.effects.base import Effect, favour
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.printing.layout.boxes import box, icon, stack
from dcw_print.printing.layout.frame import CENTER, LEFT, Frame, Paint
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import BODY, GREY, HAIRLINE, INK, LABEL, NARROW, PAPER, Style
from dcw_print.printing.layout.widgets import ink_on

RADIUS = 2.5
_TAB = 28.0


def banner(
    effect: Effect, kit: HospitalKit, color: str, size: tuple[float, float], paint: Paint
) -> Frame:
    """A plain effect, large, with its note if that fits. It has a fault if it needs more room."""
    (width, height), words = size, effect.words(kit)
    symbol = min(22.0, height - 6)
    left, room = symbol + 14, width - symbol - 19
    lines = [label(words.text, Style(NARROW, min(15, height * 0.6)), room, 10, effect.at())]
    note = paragraph(words.note, Style(BODY, 8.5), room, height - 19, 7.5, at=effect.at())
    if words.note and not note.faults:
        lines.append(note)
    text = stack(lines, 3.5)
    frame = box(width, height, paint, RADIUS)
    frame.place(icon(words.icon, symbol, color, paint.fill or PAPER), 7, height / 2, LEFT)
    return frame.place(text, left, height / 2 + (len(lines) - 1), LEFT)


def rule_lines(
    effects: Sequence[Effect], kit: HospitalKit, color: str, width: float, size: float
) -> Frame:
    """Any effects, in order, in type of one size."""
    lines = (
        _question(effect, kit, color, width, size)
        if isinstance(effect, If)
        else _line(*effect.words(kit)[:2], Style(BODY, size), width, effect)
        for effect in effects
    )
    return stack(lines, (size - 6.5) * 0.6)


def _line(symbol: str, text: str, style: Style, width: float, effect: Effect) -> Frame:
    left = style.size + 4
    words = paragraph(text, style, width - left, at=effect.at())
    if words.height > style.size * 1.5:
        words = paragraph(text, style._replace(font=NARROW), width - left, at=effect.at())
    frame = Frame(width, words.height).place(words, left, 0)
    color = HAIRLINE if style.color == GREY else INK
    return frame.place(icon(symbol, style.size + 0.5, color), 0, style.size * 0.6, LEFT)


def _question(effect: If, kit: HospitalKit, color: str, width: float, size: float) -> Frame:
    """One question and two rows: the better answer on top, with a solid tab."""
    asked = paragraph(effect.condition.question(kit), Style(BODY, size), width, at=effect.at())
    yes, no = effect.condition.answers(kit)
    branches = [(yes, effect.then), (no, effect.otherwise)]
    branches.sort(key=lambda branch: -favour(kit, branch[1]))
    rows = []
    for n, (answer, effects) in enumerate(branches):
        room = max(width - _TAB - 7, size * 2)
        lines = rule_lines(effects, kit, color, room, size)
        if not effects:
            lines = _line(
                "dash", kit.say("wording.no_effect"), Style(BODY, size, GREY), room, effect
            )
        height, fill = lines.height + (size - 6) * 1.8, None if n else color
        tab = box(_TAB, height, Paint(fill, color, 0.8), RADIUS)
        style = Style(LABEL, 8, ink_on(fill) if fill else color)
        tab.align(label(answer, style, _TAB - 2, 7, effect.at()), CENTER)
        outline = box(width, height, Paint(stroke=HAIRLINE), RADIUS).place(tab)
        rows.append(outline.place(lines, _TAB + 4, height / 2, LEFT))
    return stack([asked, *rows], 1.6)
