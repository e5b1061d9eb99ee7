"""What the cards of every game share: the header and the back. Also a plain card's face."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from dcw_print.diagnostics import Span
from dcw_print.model.kit import Card, Kit
from dcw_print.model.stock import Size
from dcw_print.printing.layout.boxes import limited, row, stack
from dcw_print.printing.layout.case import capitals
from dcw_print.printing.layout.fonts import width_of
from dcw_print.printing.layout.frame import BOTTOM_LEFT, BOTTOM_RIGHT, LEFT, TOP, TOP_RIGHT, Frame
from dcw_print.printing.layout.motifs import pulse, tents
from dcw_print.printing.layout.parts import CARD_INSET
from dcw_print.printing.layout.picture import picture
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import (
    BODY,
    GREY,
    INK,
    LABEL,
    NARROW,
    SMALLEST_ON_CARDS,
    TITLE,
    Style,
    tint,
)
from dcw_print.printing.layout.widgets import badge
from dcw_print.source.tree import span_of

_BADGE = 17.0
_GAP = 4.0
_LEADING = 1.25
_ID = Style(NARROW, SMALLEST_ON_CARDS, GREY)
_WIDEST_MARK = " · W"


@dataclass(frozen=True)
class DeckLook:
    """How one deck's cards look on one stock. `mark` tells one player's set from another's."""

    name: str
    color: str
    icon: str
    size: Size
    mark: str
    at: Span

    @property
    def width(self) -> float:
        return self.size[0] - 2 * CARD_INSET

    @property
    def height(self) -> float:
        return self.size[1] - 2 * CARD_INSET

    def card(self, *frames: tuple[Frame, float]) -> Frame:
        """A whole card from frames, each with its distance from the top of the safe area."""
        card = Frame(*self.size)
        for frame, top in frames:
            card.place(frame, CARD_INSET, CARD_INSET + top)
        return card

    def header(self, title: str, card_id: str, at: Span, color: str = INK) -> Frame:
        """The deck's badge and name, the title, and the card's id."""
        frame = Frame(self.width, _BADGE).place(self._badge_and_name)
        left, style = _BADGE + _GAP, Style(TITLE, 13, color)
        printed_id = label(card_id, _ID, self.width - left, at=at)
        frame.place(printed_id, self.width, _BADGE - 1.6, BOTTOM_RIGHT)
        room = self.width - left - max(self._name_room, printed_id.width) - _GAP
        heading = label(title, style, room, 10, at)
        if heading.faults and self.height > self.width * 0.8:
            heading = paragraph(title, style, self.width, 32, 9, leading=1.1, at=at)
            frame.height += _GAP + heading.height
            return frame.place(heading, 0, _BADGE + _GAP)
        if heading.faults:
            heading = paragraph(title, style.sized(9), room, _BADGE + 0.1, 8, leading=1.0, at=at)
            return frame.place(heading, left, _BADGE / 2 + 0.6, LEFT)
        return frame.place(heading, left, _BADGE / 2 + 4.5, BOTTOM_LEFT)

    def back(self, kit: Kit, extra: Sequence[Frame] = ()) -> Frame:
        """The same for every card of the deck, so that it gives none away."""
        size, pale = min(42.0, self.height * 0.34), tint(self.color, 0.6)
        emblem = badge(self.icon, size, self.color)
        if kit.unit.crest:
            emblem = row([picture(kit.unit.crest, size, size), emblem], 6)
        camp = tents(2, size * 0.62, pale)
        beat = pulse(camp.width, camp.height, pale)
        motif = row([beat, emblem, camp if kit.motif == "tents" else beat], 6)
        name = Style(TITLE, 20, self.color, 0.8)
        footer = Style(LABEL, 7.5, GREY, 1.0)
        lines = [
            motif if motif.width <= self.width else emblem,
            label(capitals(self.name), name, self.width, 9, self.at),
            *extra,
            self._centered(capitals(kit.on_backs) + self._marked, footer, span_of(kit.on_backs)),
        ]
        if kit.unit.name:
            lines.append(self._centered(kit.unit.name, _ID, span_of(kit.unit.name)))
        art = stack(lines, min(8.0, (self.height - sum(f.height for f in lines)) / len(lines)), 0.5)
        needed = stack(lines, 2)
        limited(needed, self.width, self.height, "the back", self.at, "shorten its names")
        return Frame(*self.size, shared=True).align(art).fault(*needed.faults)

    def _centered(self, text: str, style: Style, at: Span) -> Frame:
        return paragraph(text, style, self.width, 18, SMALLEST_ON_CARDS, 0.5, 1.1, at)

    @property
    def _marked(self) -> str:
        return f" · {self.mark}" if self.mark else ""

    @cached_property
    def _name_style(self) -> Style:
        return Style(LABEL, SMALLEST_ON_CARDS, self.color, 0.35)

    @cached_property
    def _name_room(self) -> float:
        """With room for any set's mark, so that what fits one player's cards fits everyone's."""
        return width_of(capitals(self.name) + _WIDEST_MARK, self._name_style)

    @cached_property
    def _badge_and_name(self) -> Frame:
        frame = Frame(self.width, _BADGE, shared=True).place(badge(self.icon, _BADGE, self.color))
        name = label(
            capitals(self.name) + self._marked, self._name_style, self.width * 0.6, at=self.at
        )
        return frame.place(name, self.width, 1.8, TOP_RIGHT)


def deck_look(kit: Kit, deck: str, size: Size, mark: str) -> DeckLook:
    look = kit.decks[deck]
    at = span_of(look.name, kit.at("decks", deck))
    return DeckLook(kit.deck_name(deck), look.color, look.icon, size, mark, at)


def plain_face(card: Card, look: DeckLook) -> Frame:
    """A title, text and perhaps a picture: beside the text on a wide card, above it on a tall."""
    header = look.header(card.title, card.id, span_of(card.title))
    top = header.height + 2 * _GAP
    body = Frame(look.width, look.height - top)
    wide, high, y = body.width, body.height, 0.0
    style = Style(BODY, 11 if wide > high else 13)
    if card.image and not card.text:
        body.align(picture(card.image, wide, high))
    elif card.image and wide > high:
        art = picture(card.image, wide * 0.38, high)
        body.align(art, TOP_RIGHT)
        wide -= art.width + 2 * _GAP
    elif card.image:
        # The picture takes what the text leaves, and a third of the room at the least.
        left = high - paragraph(card.text, style, wide, leading=_LEADING).height - 1.5 * _GAP
        art = picture(card.image, wide, max(left, high / 3))
        body.align(art, TOP)
        y = art.height + 1.5 * _GAP
    text = paragraph(card.text, style, wide, high - y, SMALLEST_ON_CARDS, leading=_LEADING)
    rule = Frame(look.width, 0).line((0, 0), (look.width, 0), color=look.color)
    return look.card((header, 0), (rule, top - _GAP), (body.place(text, 0, y), top))
