"""A kit in; its game, staff and patient displays out.

A marker hides its cell, so whatever a cell means is also printed above it.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from dcw_print.diagnostics import Span
from dcw_print.games.emergency.model import MOST_PLAYERS, NEVER, EmergencyKit, Member
from dcw_print.games.emergency.pages.look import (
    CELL,
    GAP,
    NAVY,
    ROLE_ICONS,
    SLOT,
    SMALL,
    Sheet,
    dice,
    shade,
    slot,
)
from dcw_print.games.emergency.pages.tables import grade_rows, point_rows
from dcw_print.model.fields import signed
from dcw_print.model.words import bold, glyph
from dcw_print.printing.layout.boxes import box, icon, limited, row, stack, within
from dcw_print.printing.layout.frame import BOTTOM, LEFT, Frame, Paint
from dcw_print.printing.layout.parts import Bookmark, Handout
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import (
    ALERT,
    GOOD,
    GREY,
    INK,
    LABEL,
    NARROW,
    SMALLEST_ON_CARDS,
    TITLE,
    WASH,
    Style,
    tint,
)
from dcw_print.printing.layout.widgets import Cell, heading, table, track

_NUMBER = Style(LABEL, 13)
_WIDEST = 46.0
_TITLE = 15


def displays(sheet: Sheet) -> Handout:
    pages: list[Frame] = []
    marks = []
    for name, blocks in (("Game", _game), ("Staff", _staff), ("Patient", _patients)):
        marks.append(Bookmark(f"{name} display", len(pages)))
        pages += sheet.pages([sheet.head(marks[-1].title), *blocks(sheet)], sheet.kit.at("notes"))
    return Handout("displays", "Displays", "Game, staff and patient tracks", True, pages, marks)


class _PatientTables:
    """The three patient tables as tracks: each a head, and a row of cells that can be repeated."""

    def __init__(self, kit: EmergencyKit, room: float, high: float) -> None:
        columns = len(kit.specialties) + len(kit.severities) + len(kit.stages)
        self.wide, self.high = min(_WIDEST, max(CELL, room / columns)), high
        self.specialty = self._track(
            "Specialty",
            [[dice(r.roll, room=self.wide), self._name(r.name, r.color)] for r in kit.specialties],
            [(icon(r.icon, 16, r.color, tint(r.color)), tint(r.color)) for r in kit.specialties],
        )
        heads = [
            [dice(r.roll, room=self.wide), self._name(r.name), *self._lines(*lines)]
            for r in kit.severities
            if (
                lines := (
                    f"Need {bold(r.need)}",
                    f"{glyph('battery')} {signed(r.fatigue)}",
                    f"{glyph('star')} {r.points}",
                )
            )
        ]
        needs = [(label(str(r.need), _NUMBER), None) for r in kit.severities]
        self.severity = self._track("Severity", heads, needs)
        heads, cells = [], []
        for r in kit.conditions:
            lines = ("Tend to", "hold") if r.tending_holds else ("Always", "worsens")
            change = [f"Roll {bold(signed(r.modifier))}"] if r.modifier else [" "]
            heads.append(
                [dice(r.roll, room=self.wide), self._name(r.name), *self._lines(*lines, *change)]
            )
            fill = None if r.tending_holds else tint(ALERT, 0.12)
            cells.append((self._name(r.name, GREY), fill))
        arrest = kit.arrest
        lines = self._lines("Revive", "or die", f"Need {bold(arrest.need)}")
        heads.append([dice(arrest.roll, room=self.wide), self._name(arrest.name, ALERT), *lines])
        cells.append((icon("heart", 16, ALERT, tint(ALERT, 0.26)), tint(ALERT, 0.26)))
        self.condition = self._track("Condition", heads, cells)

    def _name(self, name: str, color: str = INK) -> Frame:
        name_line = label(name, Style(LABEL, 9, color), self.wide - 2, SMALLEST_ON_CARDS)
        return within(name_line, self.wide, 8, BOTTOM)

    def _lines(self, *lines: str) -> list[Frame]:
        return [within(label(text, SMALL.sized(8)), self.wide, 6, BOTTOM) for text in lines]

    def _track(
        self,
        title: str,
        heads: Sequence[Sequence[Frame]],
        cells: Sequence[tuple[Frame, str | None]],
    ) -> tuple[Frame, Frame]:
        columns = row((stack(head, 3.5, 0.5) for head in heads), 0, 0)
        top = label(title, Style(TITLE, 11), columns.width, SMALLEST_ON_CARDS)
        places = row(
            box(self.wide, self.high, Paint(fill, GREY, 0.9)).align(sign) for sign, fill in cells
        )
        return stack([top, columns], 6), places


def _patients(sheet: Sheet) -> list[Frame]:
    kit = sheet.kit
    tables = _PatientTables(kit, sheet.width - SLOT - 3 * GAP, SLOT)
    heads, cells = zip(tables.specialty, tables.severity, tables.condition, strict=True)
    rows = [
        row([slot(f"Patient {n + 1}", "litter", ALERT), *cells], GAP)
        for n in range(kit.arrivals.capacity)
    ]
    grid = stack([row([Frame(SLOT, 0), *heads], GAP, 0), *rows], 7)
    longest = max(("specialties", "severities", "conditions"), key=lambda k: len(getattr(kit, k)))
    hint = "use fewer specialties, severities or conditions"
    key = f"{glyph('battery')} fatigue for each person in the team     {glyph('star')} points for a success"
    return [
        sheet.note(kit.notes.patients),
        _fitted(sheet, grid, "the patient display", kit.at(longest), hint),
        label(key, SMALL),
    ]


def _staff(sheet: Sheet) -> list[Frame]:
    kit, worst = sheet.kit, min(sheet.kit.tiredness)
    name_room, skill_room = 78, min(34, 150 / len(kit.specialties))
    left = name_room + skill_room * len(kit.specialties) + GAP
    wide = min(_WIDEST, max(CELL, (sheet.width - left) / len(kit.tiredness)))
    cells = [Cell(str(n), shade(change, worst)) for n, change in enumerate(kit.tiredness)]
    spaces = replace(track(cells, (wide, CELL + 1), _NUMBER), shared=True)
    bands = row(
        _bar(
            signed(change) if change else "No modifier", wide * len(list(run)), shade(change, worst)
        )
        for change, run in groupby(kit.tiredness)
    )
    skills = [
        within(
            stack(
                [
                    icon(r.icon, 11, r.color),
                    label(r.name, Style(LABEL, 8, r.color), skill_room + 8, 7),
                ],
                3,
                0.5,
            ),
            skill_room,
            20,
            BOTTOM,
        )
        for r in kit.specialties
    ]

    def line(member: Member) -> Frame:
        name = label(member.name, Style(LABEL, 12), name_room - 18, 7, member.at("mark"))
        who = within(row([icon(ROLE_ICONS[member.role], 13), name], 4), name_room, CELL, LEFT)
        values = [
            within(
                label(str(member.skills.get(r.id, 0)), Style(TITLE, 13, r.color)), skill_room, CELL
            )
            for r in kit.specialties
        ]
        whole = row([who, *values, Frame(GAP, 0), spaces])
        return whole.line((0, whole.height), (left - GAP, whole.height))

    blocks = [sheet.note(kit.notes.staff)]
    for shift, title in enumerate(("First shift", "Second shift"), 1):
        head = row(
            [
                within(label(title, Style(TITLE, _TITLE)), name_room, 20, (0, 1)),
                *skills,
                Frame(GAP, 0),
                bands,
            ],
            0,
            1,
        )
        lines = [line(member) for member in kit.staff if member.shift == shift]
        for n in range(0, len(lines), 16):
            hint = "give the fatigue track fewer spaces"
            grid = stack([head, stack(lines[n : n + 16])], 3)
            blocks.append(_fitted(sheet, grid, "the staff display", kit.at("fatigue"), hint))
    return blocks


def _game(sheet: Sheet) -> list[Frame]:
    return [_radio(sheet), _turns(sheet), _score(sheet), _last(sheet)]


def _radio(sheet: Sheet) -> Frame:
    kit = sheet.kit
    tables = _PatientTables(kit, sheet.width - SLOT - 3 * GAP, CELL + 3)
    heads, cells = zip(tables.specialty, tables.severity, strict=True)
    report = stack([row(heads, GAP, 0), row(cells, GAP)], 5)
    parts, room = [report], sheet.width - report.width - 2 * GAP
    due = _numbers(range(MOST_PLAYERS + 1))
    if kit.reroutes:
        title = label("Ambulances due: several players only", Style(TITLE, 11))
        parts.append(stack([title, sheet.note(kit.notes.reroute, max(room, 180), SMALL), due], 5))
    body = row(parts, 2 * GAP, 1) if room >= 180 else stack(parts, GAP)
    return _section(sheet, "Radio report", "radio", [sheet.note(kit.notes.radio), body])


def _turns(sheet: Sheet) -> Frame:
    day, across = sheet.kit.day, int(sheet.width / CELL)
    wide = min(_WIDEST, sheet.width / min(across, day.last_turn))
    columns = []
    for turn in range(1, day.last_turn + 1):
        roll = day.ends_on(turn)
        signs = [label(bold("Relief"), SMALL)] if turn == day.second_shift else []
        if roll != NEVER:
            signs += [label("Ends on", SMALL.sized(8)), dice(roll, 9, wide - 1)]
        elif turn == day.last_turn:
            signs.append(label(bold("Ends"), SMALL))
        fill = tint(NAVY, 0.14) if turn >= day.second_shift else None
        cell = track([Cell(str(turn), fill)], (wide, CELL + 3), _NUMBER)
        columns.append(stack([cell, *signs], 3, 0.5))
    rows = [row(columns[n : n + across], 0, 0) for n in range(0, len(columns), across)]
    return _section(sheet, "Turn", "clock", [*rows, sheet.note(sheet.kit.notes.shifts)])


def _score(sheet: Sheet) -> Frame:
    kit, sides = sheet.kit, []
    for name, color in (("Gained", GOOD), ("Lost", ALERT)):
        digits = stack([_numbers(range(0, 100, 10), tint(color)), _numbers(range(10))])
        sides.append(row([within(label(name, Style(TITLE, 12, color)), 42, CELL, LEFT), digits]))
    tracks = stack(sides, 6)
    room = sheet.width - tracks.width - GAP
    costs = table(point_rows(kit), [room * 0.6, room * 0.4], Style(NARROW, 8.5))
    return _section(
        sheet, "Score", "star", [sheet.note(kit.notes.score), row([tracks, costs], GAP, 0)]
    )


def _last(sheet: Sheet) -> Frame:
    kit, width = sheet.kit, 10 * CELL + SLOT + 4
    lines = [
        heading("Equipment", width, _TITLE, symbol="box"),
        sheet.note(kit.notes.equipment, width),
    ]
    for piece in kit.equipment:
        home = box(SLOT, SLOT, Paint(None, GREY, 0.9))
        name = label(piece.name, SMALL.sized(8), SLOT - 2, 7)
        home.align(stack([icon(piece.icon, 14, tint(GREY, 0.6)), name], 5, 0.5))
        lines.append(row([home, _numbers(range(piece.uses, -1, -1))], 4))
    pairs = len(kit.equipment) == 2 and sum(line.width for line in lines[2:]) + GAP <= width
    left = (
        stack([*lines[:2], row(lines[2:], GAP)] if pairs else lines, 5)
        if kit.equipment
        else Frame(width, 0)
    )
    room = sheet.width - width - GAP
    grades = table(
        grade_rows(kit), [room * 0.56, room * 0.44], Style(NARROW, 8.5), pad=2, at=kit.at("grades")
    )
    target = paragraph(f"Alone, you win with {bold(kit.target)} or more.", SMALL, room)
    return row([left, stack([grades, target], 3)], GAP, 0)


def _numbers(values: range, fill: str | None = None) -> Frame:
    return track([Cell(str(value), fill) for value in values], (CELL, CELL), _NUMBER)


def _bar(text: str, width: float, fill: str | None) -> Frame:
    words = label(text, Style(LABEL, 10))
    words = words if words.width < width - 4 else label("0", Style(LABEL, 10))
    return within(box(width - 2, 15, Paint(fill or WASH), 2.5).align(words), width, 15)


def _section(sheet: Sheet, title: str, symbol: str, body: Sequence[Frame]) -> Frame:
    return stack([heading(title, sheet.width, _TITLE, symbol=symbol), *body], 4)


def _fitted(sheet: Sheet, frame: Frame, what: str, at: Span, hint: str) -> Frame:
    return limited(frame, sheet.width, sheet.height, what, at, hint)
