"""A kit in; the map of its department out, with a place for every counter."""

from collections.abc import Sequence

from dcw_print.games.emergency.model import ROLES, Room
from dcw_print.games.emergency.pages.look import (
    GAP,
    NAVY,
    ROLE_ICONS,
    SLOT,
    SMALL,
    Sheet,
    slot,
)
from dcw_print.model.fields import signed
from dcw_print.model.words import bold, glyph
from dcw_print.printing.layout.boxes import box, icon, row, stack, within
from dcw_print.printing.layout.frame import LEFT, RIGHT, TOP, Frame, Paint
from dcw_print.printing.layout.parts import Handout
from dcw_print.printing.layout.picture import picture
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import (
    ALERT,
    GOOD,
    GREY,
    INK,
    LABEL,
    NARROW,
    TITLE,
    Style,
    tint,
)
from dcw_print.printing.layout.widgets import on, pulse
from dcw_print.source.tree import span_of

_ACROSS = 3
_BAR = 22.0
_PAD = 6.0
_NOTE = Style(NARROW, 9.5)


def floor_map(sheet: Sheet) -> Handout:
    rooms = [_room(sheet, room) for room in sheet.kit.rooms]
    wings = [row(rooms[n : n + _ACROSS], GAP, 0) for n in range(0, len(rooms), _ACROSS)]
    blocks = [_banner(sheet), _triage(sheet), _back_rooms(sheet), *wings]
    pages = sheet.pages(blocks, sheet.kit.at("notes"))
    return Handout("map", "Map", "The rooms of the department", True, pages)


def _banner(sheet: Sheet) -> Frame:
    kit, unit = sheet.kit, sheet.kit.unit
    crest = picture(unit.crest, 52, 52) if unit.crest else Frame(0, 0)
    room = sheet.width - crest.width - 110
    title = paragraph(kit.title.upper(), Style(TITLE, 36), room, 38, 12, 0, 1, span_of(kit.title))
    under = paragraph(unit.name or kit.subtitle, Style(LABEL if unit.name else NARROW, 11), room)
    banner = Frame(sheet.width, max(54, title.height + under.height)).place(stack([title, under]))
    banner.place(pulse(92, 44, INK, 1.4), room + GAP, 4)
    return banner.align(crest, RIGHT)


def _walled(
    name: str, aside: Frame, color: str, width: float, inside: Sequence[Frame], height: float = 0
) -> Frame:
    """A room: its name on a solid bar, and its places on a pale floor."""
    floor = stack(inside, 4, 0.5)
    room = box(
        width, max(height, _BAR + floor.height + 2 * _PAD), Paint(tint(color, 0.07), color, 1.6)
    )
    bar = box(width, _BAR, Paint(color))
    title = label(name, Style(TITLE, 15, on(color)), width - aside.width - 3 * _PAD, 9)
    bar.place(title, _PAD, _BAR / 2, LEFT).place(aside, width - _PAD, _BAR / 2, RIGHT)
    return room.place(bar).place(floor, width / 2, _BAR + _PAD, TOP)


def _triage(sheet: Sheet) -> Frame:
    kit, inner = sheet.kit, sheet.width - 2 * _PAD
    bays = []
    for number in range(1, kit.arrivals.capacity + 1):
        helpers = [slot("Helper", "person", needed=False)] * (kit.arrest.helpers - 1)
        places = [slot(f"Patient {number}", "litter", ALERT), slot("Tends", "person", needed=False)]
        bay = stack([*places, *helpers], 2)
        bays.append(within(bay, inner / kit.arrivals.capacity, bay.height))
    inside = [sheet.note(kit.notes.triage, inner, _NOTE), row(bays)]
    return _walled("Triage", _aside("No fatigue", INK), INK, sheet.width, inside)


def _back_rooms(sheet: Sheet) -> Frame:
    kit = sheet.kit
    cots = [slot("Cot", "bed", GOOD)] * kit.rest.cots
    beds = stack((row(cots[n : n + 4], 3) for n in range(0, len(cots), 4)), 3)
    width = 4 * (SLOT + 3) + 2 * _PAD
    other = sheet.width - width - GAP
    resting = [sheet.note(kit.notes.rest, width - 2 * _PAD, _NOTE), beds]
    idle = [sheet.note(kit.notes.standby, other - 2 * _PAD, _NOTE), Frame(0, 2 * SLOT)]
    height = _BAR + 2 * _PAD + max(stack(inside, 4).height for inside in (resting, idle))
    rest = _walled("Rest", icon("battery", 15, on(GOOD), GOOD), GOOD, width, resting, height)
    standby = _walled("Standing by", _aside("Part of Triage", GREY), GREY, other, idle, height)
    return row([standby, rest], GAP, 0)


def _room(sheet: Sheet, room: Room) -> Frame:
    kit, width = sheet.kit, (sheet.width - (_ACROSS - 1) * GAP) / _ACROSS
    color, change = NAVY, signed(room.modifier)
    aside = _aside(f"{change} for all" if room.modifier else "", color)
    for specialty in (row for row in kit.specialties if row.id == room.specialty):
        color, words = specialty.color, Style(LABEL, 11, on(specialty.color))
        name = label(specialty.name, words, width * 0.36, 7)
        aside = row([icon(specialty.icon, 13, on(color), color), name, label(change, words)], 3)
    equipment = [slot("Equipment", "box", needed=False)] if kit.equipment else []
    columns = [[slot("Patient", "litter", color), *equipment]] + [
        [slot(role.capitalize(), ROLE_ICONS[role], color, needed=not n) for n in range(most)]
        for role in ROLES
        if (most := kit.team.most(role))
    ]
    rule = "Never needs cleaning"
    if room.cleaning:
        rule = f"{glyph('bucket')} {bold('Clean after use:')} closed next turn"
    inside = [
        row((stack(column, 3) for column in columns), 5, 0),
        paragraph(rule, SMALL, width, align=0.5),
    ]
    return _walled(room.name, aside, color, width, inside)


def _aside(text: str, ground: str) -> Frame:
    return label(text, Style(LABEL, 11, on(ground)))
