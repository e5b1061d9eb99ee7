"""The hospital's own tracks and cube places: readiness, morale, fatigue, totals and reminders."""

from dcw_print.games.field_hospital.model.hospital import READINESS
from dcw_print.games.field_hospital.model.tables import band, shift_for
from dcw_print.games.field_hospital.pages.mat.calendar import MARGIN
from dcw_print.games.field_hospital.pages.mat.cells import (
    NAME,
    SMALL,
    TEXT,
    WIDTH,
    Bar,
    Mat,
    digits,
    named,
    place,
    shift_bar,
    strip,
    tone,
)
from dcw_print.games.field_hospital.pages.palette import LOOKS
from dcw_print.games.field_hospital.phrases import diverted
from dcw_print.model.words import bold, signed
from dcw_print.printing.layout.boxes import icon, row, stack, within
from dcw_print.printing.layout.frame import LEFT, Frame
from dcw_print.printing.layout.text import label, measure, paragraph
from dcw_print.printing.layout.theme import ALERT, CUBE_CELL, GOOD, GREY, TITLE, WASH, Style
from dcw_print.printing.layout.widgets import Cell

_OTHER_PLAYERS = 3


def readiness(mat: Mat) -> Frame:
    tracks, rows = [mat.kit.tracks[name] for name in READINESS], []
    alike = len({track.max for track in tracks}) == 1
    # Without quarters the shift is settled before play, and these tracks no longer move it.
    table = mat.kit.tables.readiness.rows if mat.facts["has"]["quarters"] else ()
    for track in tracks:
        shifts = [shift_for(table, n) for n in range(track.max + 1)]
        cells = [Cell(str(n), tone(-shift)) for n, shift in enumerate(shifts)]
        meanings = [
            shift_bar(mat.kit, n) for n in shifts if table and (track is tracks[-1] or not alike)
        ]
        body = strip(cells, (WIDTH - MARGIN, mat.size(CUBE_CELL, 37)), GREY, meanings)
        name = named(track.name, Frame(0, mat.size(CUBE_CELL, 37)), MARGIN, Style(TITLE, 17, GOOD))
        rows.append(row([name, body], align=0))
    return mat.section("readiness", [stack(rows, 2)])


def morale(mat: Mat) -> Frame:
    track, say = mat.kit.tracks.morale, mat.kit.say
    bands = [band(mat.kit.tables.fatigue.morale, n) for n in range(track.max + 1)]
    changes = [found.fatigue if found else 0 for found in bands]
    cells = [Cell(str(n), tone(change)) for n, change in enumerate(changes)]
    meanings = []
    for n in changes:
        words = say("mat.fatigue.change" if n else "mat.fatigue.no_change", change=signed(n))
        meanings.append(Bar((words, bold(signed(n))), tone(n) or WASH))
    body = strip(cells, (WIDTH, mat.cell), GREY, meanings)
    return mat.section("morale", [body], "sun")


def fatigue(mat: Mat) -> Frame:
    track = mat.kit.tracks.fatigue
    color, symbol = LOOKS["expectant"]
    cells = strip([Cell(str(n)) for n in range(track.max + 1)], (WIDTH - 46, mat.cell))
    death = stack([icon(symbol, 18, color), label(str(track.max + 1), NAME)], 3, 0.5)
    body = row([cells, within(death, 46, mat.cell)], align=1)
    return mat.section("fatigue", [body], "battery")


def total_deaths(mat: Mat) -> Frame:
    color, symbol = LOOKS["expectant"]
    return mat.section("total-deaths", [digits(mat, color)], symbol, large=True)


def overflow(mat: Mat) -> Frame:
    color, symbol = LOOKS["overflow"]
    return mat.section("overflow", [digits(mat, color)], symbol, color)


def coordination(mat: Mat) -> Frame:
    """A cell for each partner, in columns that share out the width by their longest words."""
    partners, side = mat.kit.partners, mat.size(CUBE_CELL, 36)
    style = NAME.sized(12)
    for across in (4, 3, 2):
        columns = [partners[n::across] for n in range(min(across, len(partners)))]
        needs = [max(_two_lines(partner.name, style) for partner in column) for column in columns]
        if (spare := WIDTH - sum(needs) * SMALL / 12 - len(columns) * (side + 8)) >= 0:
            break
    widths = [need * SMALL / 12 + spare / len(columns) for need in needs]
    if spare < 0:  # Even columns, so that only the name that is too long is at fault.
        widths = [WIDTH / len(columns) - side - 8] * len(columns)
    stacks = []
    for column, wide in zip(columns, widths, strict=True):
        names = (paragraph(p.name, style, wide, side, SMALL, leading=1.03) for p in column)
        stacks.append(stack((row([place("chain", side, GREY), n], 5) for n in names), mat.gap))
    return mat.section("coordination", [row(stacks, 3, 0)], "chain")


def _two_lines(name: str, style: Style) -> float:
    """The least width at which a name takes no more than two lines."""
    words = name.split(" ")
    halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words)))
    return min(max(measure(first, style), measure(rest, style)) for first, rest in halves) + 1


def today(mat: Mat) -> Frame:
    """Cells for what a card or another player has changed until the day ends."""
    side = mat.size(CUBE_CELL, 38)

    def reminder(cells: Frame, words: str, width: float) -> Frame:
        said = paragraph(words, TEXT, width - cells.width - 9, side + 6, SMALL, leading=1.03)
        return within(row([cells, said], 5), width, max(side, said.height), LEFT)

    parts, effects, say = [], mat.facts["effects"], mat.kit.say
    if mat.facts["has"]["no_evacuation"]:
        parts.append(reminder(place("aircraft", side, ALERT), say("mat.today.no_evacuation"), 108))
    if effects["evacuation"] or effects["extra_evacuation"]:
        parts.append(reminder(place("aircraft", side, GOOD), say("mat.today.evacuate"), 122))
    if mat.facts["has"]["diversion"]:
        cells = [Cell(str(n + 1)) for n in range(_OTHER_PLAYERS)]
        words = say("mat.today.diversion", casualties=diverted(mat.kit))
        parts.append(reminder(strip(cells, (len(cells) * side, side), ALERT), words, WIDTH - 230))
    return mat.section("today", [row(parts)], "clock") if parts else Frame(0, 0)
