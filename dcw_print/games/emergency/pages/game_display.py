"""The sections of the game display: radio, turn, score, equipment and grades."""

from collections.abc import Sequence

from dcw_print.games.emergency.model.kit import MOST_PLAYERS
from dcw_print.games.emergency.model.rolls import NEVER
from dcw_print.games.emergency.pages.columns import patient_columns
from dcw_print.games.emergency.pages.look import CELL, GAP, NUMBER, SMALL, WIDEST, Sheet, dice, slot
from dcw_print.games.emergency.pages.tables import grade_rows, point_rows
from dcw_print.printing.layout.boxes import row, rows_of, stack, within
from dcw_print.printing.layout.frame import LEFT, Frame
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import ALERT, GOOD, NARROW, NAVY, TITLE, Style, tint
from dcw_print.printing.layout.widgets import Cell, heading, table, track

_LEFT = 10 * CELL + 50
"""The width of the score and equipment tracks, which leave the rest of a page to tables."""
_REROUTES = 190.0
_TABLE = Style(NARROW, 9)


def game_display(sheet: Sheet) -> list[Frame]:
    last = row([_equipment(sheet), _grades(sheet)], GAP, 0)
    return [_radio(sheet), _turns(sheet), _score(sheet), last]


def _radio(sheet: Sheet) -> Frame:
    kit = sheet.kit
    heads, cells = zip(*patient_columns(sheet, CELL + 3)[:2], strict=True)
    parts = [stack([row(heads, GAP, 0), row(cells, GAP)], 6)]
    room = sheet.width - parts[0].width - 2 * GAP
    if kit.reroutes:
        title = label(kit.say("emergency.displays.ambulances"), Style(TITLE, 10.5))
        note = sheet.note(kit.notes.reroute, room if room >= _REROUTES else 0, _TABLE)
        parts.append(stack([title, note, _numbers(range(MOST_PLAYERS + 1))], 6))
    body = row(parts, 2 * GAP, 1) if room >= _REROUTES else stack(parts, GAP)
    return _section(sheet, "emergency.displays.radio", "radio", [sheet.note(kit.notes.radio), body])


def _turns(sheet: Sheet) -> Frame:
    day, across = sheet.kit.day, int(sheet.width / CELL)
    wide = min(WIDEST, sheet.width / min(across, day.last_turn))
    columns = []

    def sign(key: str) -> Frame:
        return label(sheet.say(key), SMALL, wide, 7)

    for turn in range(1, day.last_turn + 1):
        signs = [sign("emergency.displays.relief")] if turn == day.second_shift else []
        if (roll := day.ends_on(turn)) != NEVER:
            signs += [sign("emergency.displays.ends_on"), dice(roll, 9, wide - 1)]
        elif turn == day.last_turn:
            signs.append(sign("emergency.displays.ends"))
        fill = tint(NAVY, 0.14) if turn >= day.second_shift else None
        cell = track([Cell(str(turn), fill)], (wide, CELL + 3), NUMBER)
        columns.append(stack([cell, *signs], 3, 0.5))
    body = [*rows_of(columns, across, 0, 0), sheet.note(sheet.kit.notes.shifts)]
    return _section(sheet, "emergency.displays.turn", "clock", body)


def _score(sheet: Sheet) -> Frame:
    kit, sides, room = sheet.kit, [], sheet.width - _LEFT - GAP
    for name, color in (("emergency.displays.gained", GOOD), ("emergency.displays.lost", ALERT)):
        digits = stack([_numbers(range(0, 100, 10), tint(color)), _numbers(range(10))])
        title = label(kit.say(name), Style(TITLE, 12, color), _LEFT - digits.width - 2, 7)
        sides.append(row([within(title, _LEFT - digits.width, CELL, LEFT), digits]))
    costs = table(point_rows(kit), [room * 0.6, room * 0.4], _TABLE.sized(8.5))
    body = [sheet.note(kit.notes.score), row([stack(sides, 6), costs], GAP, 0)]
    return _section(sheet, "emergency.score", "star", body)


def _equipment(sheet: Sheet) -> Frame:
    kit = sheet.kit
    tracks = [
        row([slot(piece.name, piece.icon), _numbers(range(piece.uses, -1, -1))], 4)
        for piece in kit.equipment
    ]
    across = 2 if all(2 * one.width + GAP <= _LEFT for one in tracks) else 1
    body = [sheet.note(kit.notes.equipment, _LEFT), *rows_of(tracks, across, GAP)]
    return _section(sheet, "emergency.equipment", "box", body, _LEFT) if tracks else Frame(_LEFT, 0)


def _grades(sheet: Sheet) -> Frame:
    kit, room = sheet.kit, sheet.width - _LEFT - GAP
    grades = table(grade_rows(kit), [room * 0.5] * 2, _TABLE, at=kit.at("grades"))
    target = paragraph(kit.say("emergency.displays.target", target=kit.target), _TABLE, room)
    return _section(sheet, "emergency.displays.grades", "flag", [target, grades], room)


def _numbers(values: range, fill: str | None = None) -> Frame:
    return track([Cell(str(value), fill) for value in values], (CELL, CELL), NUMBER)


def _section(sheet: Sheet, key: str, symbol: str, body: Sequence[Frame], width: float = 0) -> Frame:
    title = heading(sheet.say(key), width or sheet.width, 15, symbol=symbol)
    return stack([title, stack(body, 6)], 2)
