"""One turn's card and numbers, as a slide shows them and as the guide gives them to read out."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.classroom.deal import Deal
from dcw_print.games.field_hospital.classroom.numbers import (
    IN_NUMBERS,
    Group,
    Number,
    card_dice,
    groups,
    trucks,
)
from dcw_print.games.field_hospital.effects import Effect
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.pages.rule_text import RADIUS, banners, rule_lines
from dcw_print.model.words import glyph
from dcw_print.printing.layout.boxes import box, flowed, icon, row, stack
from dcw_print.printing.layout.frame import BOTTOM, CENTER, Frame, Paint
from dcw_print.printing.layout.picture import picture
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import (
    ALERT,
    GREY,
    HAIRLINE,
    LABEL,
    NARROW,
    STORY,
    TITLE,
    Style,
    tint,
)

_GAP = 4.0
_BOX = (36.0, 31.0)
_BANNERS = {1: 30.0, 2: 20.0}
_IMAGE = 56.0


def event(deal: Deal, clock: int, width: float) -> Frame:
    """The card's story, and what it does."""
    kit, card, style = deal.kit, deal.cards[clock], Style(STORY, 9, GREY)
    if card is None:
        return paragraph(kit.say("class.turn.nothing"), style, width)
    art = [picture(card.image, _IMAGE, _IMAGE)] if card.image else []
    room, deck = width - sum(it.width + _GAP for it in art), kit.turns[clock].phase.deck
    effects = [effect for effect in card.effects if effect.key not in IN_NUMBERS]
    parts = paragraph(card.text, style, room), _effects(kit, effects, kit.decks[deck].color, room)
    return row([stack((part for part in parts if part.height), _GAP), *art], _GAP, 0)


def numbers(deal: Deal, clock: int, width: float) -> Frame:
    """Its groups of boxes grow to use the width."""
    tight = {_group(group, width, 0): group for group in groups(deal, clock)}
    lines = _said("die", list(card_dice(deal, clock)), width)
    for line in flowed(tight, width, 2 * _GAP):
        boxes = sum(len(tight[frame].numbers) for frame in line)
        spare = min(30, (width - row(line, 2 * _GAP).width) / boxes)
        lines.append(row((_group(tight[frame], width, spare) for frame in line), 2 * _GAP, 1))
    return stack([*lines, *_said("truck", list(trucks(deal, clock)), width)], _GAP)


def _said(symbol: str, sentences: Sequence[str], width: float) -> list[Frame]:
    said = " ".join([glyph(symbol), *sentences])
    return [paragraph(said, Style(NARROW, 10), width)] if sentences else []


def _effects(kit: HospitalKit, effects: Sequence[Effect], color: str, width: float) -> Frame:
    size = width, _BANNERS.get(len(effects), 0)
    large = banners(effects, kit, color, size, Paint(stroke=HAIRLINE))
    return large or rule_lines(effects, kit, color, width, 9.5)


def _group(group: Group, width: float, spare: float) -> Frame:
    boxes = [_box(number, width, spare) for number in group.numbers]
    lines = stack((row(line, 2.5) for line in flowed(boxes, width, 2.5)), 2.5)
    style = Style(LABEL, 8.5, ALERT if group.is_alert else GREY)
    if (heading := label(group.heading, style)).width > width:
        heading = paragraph(group.heading, style, width)
    return stack([heading, lines], 3)


def _box(number: Number, width: float, spare: float) -> Frame:
    fill = tint(number.color)
    caption = label(number.caption, Style(LABEL, 8.5, number.color), width - 20, 6)
    head = row([icon(number.icon, 8.5, number.color, fill), caption], 2)
    value = label(str(number.value), Style(TITLE, 20))
    frame = box(max(_BOX[0], head.width + 6, value.width + 6) + spare, _BOX[1], Paint(fill), RADIUS)
    frame.place(head, frame.width / 2, 7, CENTER)
    return frame.place(value, frame.width / 2, frame.height - 3.5, BOTTOM)
