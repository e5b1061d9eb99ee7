"""Situation and casualty cards, in play order: story, event, then the dice or points."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from dcw_print.diagnostics import Diagnostic
from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.mechanics.cards import HospitalCard
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.pages.card_foot import (
    added_dice,
    dice_fields,
    points_of,
    points_to_spend,
)
from dcw_print.games.field_hospital.pages.rhythm import defers_rules, mascal_steps, phase_chips
from dcw_print.games.field_hospital.pages.rule_text import BANNER_GAP, banners, rule_lines
from dcw_print.games.field_hospital.phrases import diversion_reminder
from dcw_print.model.stock import Size
from dcw_print.model.template import Facts
from dcw_print.model.words import count, glyph
from dcw_print.printing.layout.boxes import box, stack
from dcw_print.printing.layout.card import DeckLook, deck_look
from dcw_print.printing.layout.frame import TOP, TOP_RIGHT, Frame, Paint
from dcw_print.printing.layout.parts import Face, Pile
from dcw_print.printing.layout.picture import picture
from dcw_print.printing.layout.text import NO_FIT, SLACK, label, paragraph, sizes
from dcw_print.printing.layout.theme import (
    ALERT,
    GREY,
    HAIRLINE,
    INK,
    NARROW,
    PAPER,
    SMALLEST_ON_CARDS,
    STORY,
    TITLE,
    Style,
    tint,
)
from dcw_print.source.tree import span_of

_STORY = Style(STORY, 8, GREY)
_DAY = Style(TITLE, 15, PAPER, 0.8)
_RULE_SIZES = (9.0, 8.5, 8.0, 7.5, SMALLEST_ON_CARDS)
_STEP_SIZES = (8.0, SMALLEST_ON_CARDS, None)
"""For a MASCAL's steps. Without room for them, the card sends players to its rhythm card."""
_GAP = 3.5
_TALLEST_BANNER = 50.0


def playing_piles(kit: HospitalKit, facts: Facts, size: Size, mark: str) -> list[Pile]:
    piles = []
    for name, deck in kit.decks.items():
        if phases := {turn.phase.id for turn in kit.turns_drawing(name)}:
            look = deck_look(kit, name, size, mark)
            layout = _DeckLayout(kit, facts, name, look)
            faces = [
                Face(c.id, c.title, layout.face(c), c.copies, _dated_back(kit, c.day, look))
                for c in deck.cards
            ]
            back = look.back(kit, [phase_chips(kit, phases, look)])
            piles.append(Pile(name, look.name, faces, back))
    return piles


def _dated_back(kit: HospitalKit, day: int | None, look: DeckLook) -> Frame | None:
    """A fixed card shows its day, so that it can be set aside unread."""
    if not day:
        return None
    words = label(kit.say("faces.day_back", n=day), _DAY, look.width - 20, 9)
    return look.back(kit, [box(words.width + 20, 18, Paint(look.color), 4).align(words)])


class _Rules(NamedTuple):
    """The part of a card that follows from its dice and effects. Cards that are alike share it."""

    foot: Frame
    worded: Sequence[Effect]
    """The effects that the foot does not show."""
    fitted: Callable[[float, float], Frame | None]


class _DeckLayout:
    def __init__(self, kit: HospitalKit, facts: Facts, name: str, look: DeckLook) -> None:
        self.kit, self.facts, self.look = kit, facts, look
        self.deck, self.turns = kit.decks[name], kit.turns_drawing(name)
        self._rules: dict[str, _Rules] = {}
        self._feet: dict[object, Frame] = {}
        self._fitter = cache(lambda effects: cache(partial(self._fitted, effects)))

    def face(self, card: HospitalCard) -> Frame:
        likeness = self.deck.first_alike[card.id].id
        rules = self._rules.get(likeness)
        if rules is None or rules.foot.faults:
            rules = self._rules[likeness] = self._split(card, _STEP_SIZES[0])
        face = self._face(card, rules)
        for size in _STEP_SIZES[1:] if face.faults and card.is_mascal else ():
            face = self._face(card, self._split(card, size)) if face.faults else face
        return face

    def _face(self, card: HospitalCard, rules: _Rules) -> Frame:
        look, is_mascal = self.look, card.is_mascal
        title = f"{glyph('warning')} {card.title}" if is_mascal else card.title
        tag = self.kit.say("faces.day", n=card.day, id=card.id) if card.day else card.id
        header = look.header(title, tag, span_of(card.title), ALERT if is_mascal else INK)
        top, bottom = header.height + 2.5, look.height - rules.foot.height
        width, frames = look.width, [(rules.foot, bottom)]
        bottom -= _GAP if rules.foot.height else 0
        if card.image and look.height > look.width:
            art = picture(card.image, width, (bottom - top) * 0.4)
            frames.append((Frame(width, art.height).align(art, TOP), top + 2))
            top += art.height + 2 + _GAP
        elif card.image:
            art = picture(card.image, width * 0.24, max(1, bottom - top - 2))
            frames.append((Frame(width, art.height).align(art, TOP_RIGHT), top + 2))
            width -= art.width + _GAP + 1
        story, event = self._story_and_event(card, rules, width, bottom - top)
        return look.card((header, 0), (story, top), (event, bottom - event.height), *frames)

    def _story_and_event(
        self, card: HospitalCard, rules: _Rules, width: float, height: float
    ) -> tuple[Frame, Frame]:
        gap = 2.0 if rules.worded else 0.0
        for style in sizes(_STORY, SMALLEST_ON_CARDS):
            story = paragraph(card.text, style, width)
            room = height - story.height - gap
            if room >= -SLACK and not story.faults and (event := rules.fitted(width, room)):
                return story, event
        event = rule_lines(rules.worded, self.kit, self.look.color, width, _RULE_SIZES[-1])
        room = height - event.height - gap
        if room < -SLACK:
            return Frame(0, 0), event.fault(_too_many_effects(card, -room))
        return paragraph(card.text, style, width, room), event

    def _fitted(self, effects: Sequence[Effect], width: float, height: float) -> Frame | None:
        """The effects at the largest size that fits the room, or None."""
        kit, color = self.kit, self.look.color
        each = min(height / max(1, len(effects)) - BANNER_GAP, _TALLEST_BANNER)
        paint = Paint(tint(color)) if self.deck.kind == "situation" else Paint(stroke=HAIRLINE)
        if large := banners(effects, kit, color, (width, each), paint):
            return _shared(large)
        for size in _RULE_SIZES:
            lines = rule_lines(effects, kit, color, width, size)
            if lines.height <= height + SLACK and not lines.faults:
                return _shared(lines)
        return None

    def _split(self, card: HospitalCard, step_size: float | None) -> _Rules:
        """Part the effects that the foot of the card shows from those that need words."""
        kit, look, effects = self.kit, self.look, card.effects
        if card.is_mascal:
            shown = [effect for effect in effects if effect.key == "mascal"]
            foot = self._mascal_foot(card, step_size)
        elif self.deck.kind == "situation":
            shown = [effect for effect in effects if points_of(effect, kit)]
            foot = points_to_spend(kit, self.turns, sum(points_of(e, kit) for e in shown), look)
        else:
            shown = [e for e in effects if any(added_dice(e, kit, field) for field in FIELDS)]
            alike = self._feet.get(key := (card.casualties, *shown))
            foot = alike if alike and not alike.faults else dice_fields(kit, card, look.width)
            self._feet[key] = foot
        worded = tuple(effect for effect in effects if effect not in shown)
        return _Rules(_shared(foot), worded, self._fitter(worded))

    def _mascal_foot(self, card: HospitalCard, size: float | None) -> Frame:
        kit, width = self.kit, self.look.width
        if size:
            parts = [mascal_steps(kit, self.facts, "drawn", width, size)]
        else:
            parts = [paragraph(kit.say("faces.mascal"), Style(NARROW, 9), width)]
        if size and defers_rules(kit, "drawn"):
            parts.append(paragraph(kit.say("rhythm.mascal.standing"), Style(NARROW, size), width))
        if card.diverts and kit.rules.diverts:
            parts.append(paragraph(diversion_reminder(kit), Style(NARROW, 8), width))
        return stack(parts, 1.5)


def _shared(frame: Frame) -> Frame:
    frame.shared = bool(frame.items)
    return frame


def _too_many_effects(card: HospitalCard, excess: float) -> Diagnostic:
    lines = count(int(excess / (SMALLEST_ON_CARDS * 1.2)) + 1, "line")
    message = f"this card's rules do not fit at the smallest size, {SMALLEST_ON_CARDS:g} pt"
    return NO_FIT.at(card.at("effects"), message, f"cut about {lines}: a condition takes three")
