"""Situation and casualty cards, in play order: story, event, then the dice or points."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from dcw_print.diagnostics import Diagnostic
from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.mechanics.cards import HospitalCard
from dcw_print.games.field_hospital.model.calendar import Turn
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.pages.palette import LOOKS
from dcw_print.games.field_hospital.pages.rhythm import mascal_steps, phase_chips
from dcw_print.games.field_hospital.pages.rule_text import RADIUS, banner, rule_lines
from dcw_print.games.field_hospital.phrases import diversion_reminder, on_turns
from dcw_print.model.dice import Dice
from dcw_print.model.stock import Size
from dcw_print.model.template import Facts
from dcw_print.model.words import count, glyph
from dcw_print.printing.layout.boxes import box, icon, row, stack
from dcw_print.printing.layout.card import DeckLook, deck_look
from dcw_print.printing.layout.frame import (
    BOTTOM,
    BOTTOM_LEFT,
    CENTER,
    RIGHT,
    TOP,
    TOP_RIGHT,
    Frame,
    Paint,
)
from dcw_print.printing.layout.parts import Face, Pile
from dcw_print.printing.layout.picture import picture
from dcw_print.printing.layout.text import NO_FIT, SLACK, label, paragraph, sizes
from dcw_print.printing.layout.theme import (
    ALERT,
    GREY,
    HAIRLINE,
    INK,
    LABEL,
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
_RULE_SIZES = (9.0, 8.5, 8.0, 7.5, SMALLEST_ON_CARDS)
_GAP = 3.5
_BANNER_GAP, _LEAST_BANNER, _TALLEST_BANNER = 2.5, 17.0, 50.0
_FIELD_HEIGHT = 30.0
_FIELD_SHARES = {"or_hours": 54, "icu": 44, "icw": 64, "expectant": 55}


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
    words = label(
        kit.say("faces.day_back", n=day), Style(TITLE, 15, PAPER, 0.8), look.width - 20, 9
    )
    return look.back(kit, [box(words.width + 20, 18, Paint(look.color), 4).align(words)])


class _RuleBlock:
    """The part of a card that follows from its dice and effects, shared by cards that are alike."""

    def __init__(self, effects: Sequence[Effect], foot: Frame, deck: "_DeckLayout") -> None:
        self.effects, self.foot, self.deck = effects, foot, deck
        self.fitted = lru_cache(maxsize=None)(self._fitted)

    def _fitted(self, width: float, height: float) -> Frame | None:
        """The effects at the largest size that fits the room, or None."""
        kit, color = self.deck.kit, self.deck.look.color
        each = height / max(1, len(self.effects)) - _BANNER_GAP
        if self.effects and each >= _LEAST_BANNER and not any(e.parts for e in self.effects):
            paint = Paint(tint(color)) if self.deck.is_situation else Paint(stroke=HAIRLINE)
            room = width, min(each, _TALLEST_BANNER)
            large = stack((banner(e, kit, color, room, paint) for e in self.effects), _BANNER_GAP)
            if not large.faults:
                return _shared(large)
        for size in _RULE_SIZES:
            lines = rule_lines(self.effects, kit, color, width, size)
            if lines.height <= height + SLACK and not lines.faults:
                return _shared(lines)
        return None

    def smallest(self, width: float) -> Frame:
        return rule_lines(self.effects, self.deck.kit, self.deck.look.color, width, _RULE_SIZES[-1])


class _DeckLayout:
    def __init__(self, kit: HospitalKit, facts: Facts, name: str, look: DeckLook) -> None:
        self.kit, self.facts, self.look = kit, facts, look
        self.is_situation = kit.decks[name].kind == "situation"
        self.turns = kit.turns_drawing(name)
        self.first_alike = kit.decks[name].first_alike
        self._rules: dict[str, _RuleBlock] = {}

    def face(self, card: HospitalCard) -> Frame:
        look, is_mascal = self.look, card.is_mascal
        likeness = self.first_alike[card.id].id
        rules = self._rules.get(likeness)
        if rules is None or rules.foot.faults:
            rules = self._rules[likeness] = self._split(card)
        title = f"{glyph('warning')} {card.title}" if is_mascal else card.title
        tag = self.kit.say("faces.day", n=card.day, id=card.id) if card.day else card.id
        header = look.header(title, tag, span_of(card.title), ALERT if is_mascal else INK)
        top, bottom = header.height + 2.5, look.height - rules.foot.height
        width, frames = look.width, [(header, 0.0), (rules.foot, bottom)]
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
        return look.card(frames[0], (story, top), (event, bottom - event.height), *frames[1:])

    def _story_and_event(
        self, card: HospitalCard, rules: _RuleBlock, width: float, height: float
    ) -> tuple[Frame, Frame]:
        gap = 2.0 if rules.effects else 0.0
        for style in sizes(_STORY, SMALLEST_ON_CARDS):
            story = paragraph(card.text, style, width)
            room = height - story.height - gap
            if room >= -SLACK and not story.faults and (event := rules.fitted(width, room)):
                return story, event
        event = rules.smallest(width)
        room = height - event.height - gap
        if room < -SLACK:
            return Frame(0, 0), event.fault(_too_many_effects(card, -room))
        return paragraph(card.text, style, width, room), event

    def _split(self, card: HospitalCard) -> _RuleBlock:
        """Part the effects that the foot of the card shows from those that need words."""
        kit, look, effects = self.kit, self.look, card.effects
        if card.is_mascal:
            steps = mascal_steps(kit, self.facts, "drawn", look.width, 8)
            others = paragraph(diversion_reminder(kit), Style(NARROW, 8), look.width)
            foot = stack([steps, others], 1.5) if card.diverts and kit.rules.diverts else steps
            shown = [effect for effect in effects if effect.key == "mascal"]
        elif self.is_situation:
            shown = [effect for effect in effects if _points_of(effect, kit)]
            foot = _points(kit, self.turns, sum(_points_of(e, kit) for e in shown), look)
        else:
            shown = [effect for effect in effects if any(_added(effect, kit, f) for f in FIELDS)]
            foot = _dice(kit, card, look.width)
        return _RuleBlock([e for e in effects if e not in shown], _shared(foot), self)


def _points_of(effect: Effect, kit: HospitalKit) -> int:
    return effect.traits(kit).changes.get("points", (0, 0))[0]


def _added(effect: Effect, kit: HospitalKit, field: str) -> str:
    """The dice that an effect adds to one field of the card's casualties."""
    throws = (throw for throw in effect.traits(kit).throws if throw.purpose == f"extra/{field}")
    return "".join(f"+{throw.dice}" for throw in throws if throw.dice)


def _shared(frame: Frame) -> Frame:
    frame.shared = bool(frame.items)
    return frame


def _too_many_effects(card: HospitalCard, excess: float) -> Diagnostic:
    lines = count(int(excess / (SMALLEST_ON_CARDS * 1.2)) + 1, "line")
    message = f"this card's rules do not fit at the smallest size, {SMALLEST_ON_CARDS:g} pt"
    return NO_FIT.at(card.at("effects"), message, f"cut about {lines}: a condition takes three")


def _dice(kit: HospitalKit, card: HospitalCard, width: float) -> Frame:
    """The four fields, always in the same places. On a narrow card they stand two by two."""
    names = list(FIELDS)
    lines = []
    for fields in [names] if width > 190 else [names[:2], names[2:]]:
        unit = (width - _GAP * (len(fields) - 1)) / sum(_FIELD_SHARES[name] for name in fields)
        boxes = (_field(kit, name, card, _FIELD_SHARES[name] * unit) for name in fields)
        lines.append(row(boxes, _GAP))
    return stack(lines, _GAP)


def _field(kit: HospitalKit, name: str, card: HospitalCard, width: float) -> Frame:
    color, symbol = LOOKS[name]
    dice = card.casualties[name] if card.casualties else Dice()
    more = "".join(_added(effect, kit, name) for effect in card.effects)
    fill = tint(color) if dice or more else None
    frame = box(width, _FIELD_HEIGHT, Paint(fill, None if fill else HAIRLINE), RADIUS)
    caption = label(kit.care_name(name), Style(LABEL, 7.5, color), width - 13, SMALLEST_ON_CARDS)
    head = row([icon(symbol, 8.5, color, fill or PAPER), caption], 2.5)
    frame.place(head, width / 2, 7.5, CENTER)
    at = card.at("effects")
    surge = label(more, Style(TITLE, 10.5, ALERT), width * 0.5, SMALLEST_ON_CARDS, at)
    style = Style(TITLE, 15) if dice else Style(NARROW, 15, GREY)
    rolled = label(str(dice), style, width - 4 - surge.width, 8, card.at("casualties", name))
    return frame.place(row([rolled, surge], 0.5, 1), width / 2, _FIELD_HEIGHT - 4.5, BOTTOM)


def _points(kit: HospitalKit, turns: Sequence[Turn], more: int, look: DeckLook) -> Frame:
    """The quarter's points, a box for each. Those that the card adds are solid."""
    if not more and not any(turn.points for turn in turns):
        return Frame(0, 0)
    head = label(kit.say("faces.spend"), Style(LABEL, 7, look.color, 0.35))
    if len({turn.points for turn in turns}) > 1:
        words = kit.say.listed(_points_by_turn(kit, turns, more), "comma")
        return stack([head, paragraph(words, Style(NARROW, 10), look.width)], 3)
    usual = turns[0].points
    total, frame = max(0, usual + more), Frame(look.width, 23).place(head, 0, 7, BOTTOM_LEFT)
    points = label(kit.say("faces.points", n=total), Style(TITLE, 13))
    frame.place(points, 0, 21, BOTTOM_LEFT)
    wide = min(36.0, (look.width - points.width - 8) / max(1, total) - _GAP)
    boxes = []
    for n in range(total if wide >= 24 else 0):
        fill = look.color if n >= usual else None
        style = Style(LABEL, 8, PAPER) if fill else Style(NARROW, 8, look.color)
        place = box(wide, 22, Paint(fill, look.color, 0.8), RADIUS)
        boxes.append(
            place.align(label(kit.say("faces.bonus" if fill else "faces.any"), style, wide - 2, 7))
        )
    return frame.align(row(boxes, _GAP), RIGHT)


def _points_by_turn(kit: HospitalKit, turns: Sequence[Turn], more: int) -> Iterator[str]:
    """For a deck that is drawn in quarters with different points."""
    for (phase, points), same in groupby(turns, lambda turn: (turn.phase, turn.points)):
        some, numeral = list(same), kit.numeral(phase)
        phrase = "in_phase" if some == kit.turns_in(phase) else "in_quarters"
        total = kit.say("faces.points", n=max(0, points + more))
        yield kit.say(f"faces.{phrase}", points=total, phase=numeral, quarters=on_turns(kit, some))
