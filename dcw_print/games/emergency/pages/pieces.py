"""A kit in; its counters and markers out, each with two sides."""

from dcw_print.games.emergency.model.department import ROLES, Equipment, Member
from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.games.emergency.pages.look import COUNTER, MARKER, ROLE_ICONS, TEAL
from dcw_print.model.words import bold, roman, signed
from dcw_print.printing.layout.boxes import icon, row, stack, within
from dcw_print.printing.layout.frame import CENTER, LEFT, RIGHT, TOP, Frame
from dcw_print.printing.layout.parts import Counter, CounterGroup, Counters, Side
from dcw_print.printing.layout.text import label
from dcw_print.printing.layout.theme import (
    ALERT,
    GOOD,
    GREY,
    INK,
    LABEL,
    NAVY,
    PAPER,
    SMALLEST_ON_CARDS,
    TITLE,
    WASH,
    Style,
    tint,
)
from dcw_print.printing.layout.widgets import ink_on

_INSET = 4.0
"""Artwork stays this far inside the cut."""
_ROOM = COUNTER - 2 * _INSET
_GROUNDS = {"doctor": NAVY, "nurse": tint(TEAL, 0.22)}
_MARKERS = {
    "fatigue": ("battery", NAVY, "For the staff display."),
    "patient": ("litter", ALERT, "For the patient display and the radio report."),
    "cleaning": ("bucket", tint("#9E5E00", 0.3), "For rooms."),
    "score": ("star", GOOD, "Backs say +100."),
    "tally": ("clock", GREY, "Turn, ambulances, uses."),
}


def counters(kit: EmergencyKit) -> Counters:
    groups = [
        CounterGroup(
            f"{bold(role.capitalize() + 's.')} The back means off duty.",
            [staff_counter(kit, member) for member in kit.staff if member.role == role],
        )
        for role in ROLES
    ]
    patients = [patient_counter(kit, n + 1) for n in range(kit.arrivals.capacity)]
    first = _side("flag", "First", "player")
    for_several = [
        Counter(_side("truck", "Reroute"), _side("truck", "Reroute", "used", GREY), kit.reroutes),
        Counter(first, first),
    ]
    groups += [
        CounterGroup(f"{bold('Patients.')} The back means {kit.arrest.name}.", patients),
        CounterGroup(bold("Equipment"), [equipment_counter(piece) for piece in kit.equipment]),
        CounterGroup(bold("For several players"), for_several),
    ]
    for kind, (symbol, ground, use) in _MARKERS.items():
        front = Side(within(icon(symbol, 17, ink_on(ground), ground), MARKER, MARKER), ground)
        hundred = within(label("+100", Style(TITLE, 9, ink_on(ground))), MARKER, MARKER)
        back = Side(hundred, ground) if kind == "score" else front
        marker = Counter(front, back, getattr(kit.markers, kind))
        groups.append(CounterGroup(f"{bold(kind.capitalize() + ' markers.')} {use}", [marker]))
    return Counters("counters", "Counters", "Counters and markers to cut out", True, groups)


def staff_counter(kit: EmergencyKit, member: Member) -> Counter:
    ground = _GROUNDS[member.role]
    ink, column = ink_on(ground), _ROOM / len(kit.specialties)
    art = Frame(COUNTER, COUNTER)
    art.place(icon(ROLE_ICONS[member.role], 11, ink, ground), _INSET, 11, LEFT)
    art.place(label(roman(member.shift), Style(LABEL, 7, ink)), COUNTER - _INSET - 1, 11, RIGHT)
    mark = label(member.mark, Style(TITLE, 16, ink), 16, SMALLEST_ON_CARDS)
    art.place(mark, COUNTER / 2 + 2, 11, CENTER)
    for n, specialty in enumerate(kit.specialties):
        sign = icon(specialty.icon, min(7.5, column - 0.5), ink, ground)
        skill = label(str(member.skill(specialty.id)), Style(TITLE, 10, ink))
        art.place(stack([sign, skill], 2.5, 0.5), _INSET + column * (n + 0.5), 21.5, TOP)
    away = ("Gone", "home") if member.shift == 1 else ("Due on", f"turn {kit.day.second_shift}")
    name = row([icon(ROLE_ICONS[member.role], 9, GREY, WASH), _tag(member.mark, GREY, 11, 20)], 2)
    back = stack([name, *(_tag(line, GREY) for line in away)], 3, 0.5)
    return Counter(Side(art, ground), Side(within(back, COUNTER, COUNTER), WASH))


def patient_counter(kit: EmergencyKit, number: int) -> Counter:
    def side(symbol: str, word: str, ground: str, color: str) -> Side:
        top = row([icon(symbol, 13, color, ground), label(str(number), Style(TITLE, 19, color))], 2)
        return Side(within(stack([top, _tag(word, color)], 4, 0.5), COUNTER, COUNTER), ground)

    front = side("litter", "Patient", tint(ALERT, 0.14), INK)
    return Counter(front, side("heart", kit.arrest.name, ALERT, PAPER))


def equipment_counter(piece: Equipment) -> Counter:
    top = row([icon(piece.icon, 14, INK, WASH), _tag(signed(piece.modifier), INK, 15, 19)], 2)
    front = within(stack([top, _tag(piece.name, INK)], 4, 0.5), COUNTER, COUNTER)
    return Counter(Side(front, WASH), _side(piece.icon, piece.name, "used up", GREY))


def _side(symbol: str, first: str, second: str = "", color: str = INK) -> Side:
    lines = [
        icon(symbol, 13, color, WASH),
        *(_tag(text, color) for text in (first, second) if text),
    ]
    return Side(within(stack(lines, 3, 0.5), COUNTER, COUNTER), WASH)


def _tag(text: str, color: str, size: float = 8, room: float = _ROOM) -> Frame:
    return label(text, Style(LABEL, size, color), room, SMALLEST_ON_CARDS)
