"""One detachment on the mat: its ORs, wards, support sections and death track."""

from collections import Counter
from collections.abc import Sequence

from dcw_print.games.field_hospital.model.hospital import CLINICAL, Capability, Facility
from dcw_print.games.field_hospital.pages.mat.cells import (
    NAME,
    NOTE,
    NUMBER,
    SMALL,
    WIDTH,
    Mat,
    named,
    per_row,
    place,
    strip,
)
from dcw_print.games.field_hospital.pages.palette import LOOKS
from dcw_print.games.field_hospital.steps.fatigue import mark
from dcw_print.model.words import glyph, share, signed
from dcw_print.printing.layout.boxes import box, icon, row, stack, within
from dcw_print.printing.layout.frame import (
    BOTTOM_LEFT,
    BOTTOM_RIGHT,
    CENTER,
    LEFT,
    RIGHT,
    Frame,
    Paint,
)
from dcw_print.printing.layout.text import label, measure, paragraph
from dcw_print.printing.layout.theme import (
    ALERT,
    CUBE_CELL,
    GREY,
    LABEL,
    NARROW,
    PAPER,
    STORY,
    TITLE,
    WASH,
    Style,
    tint,
)
from dcw_print.printing.layout.widgets import Cell, Start, title_bar, track

_MARGIN = 84.0
_BETWEEN = 9.0
_RULE = WIDTH * 0.6


def detachment(mat: Mat, name: str) -> Frame:
    kit = mat.kit
    own = [facility for facility in kit.table.facilities if facility.detachment == name]
    clinical = [facility for facility in own if facility.kind in CLINICAL]
    sections = [facility for facility in own if facility.kind not in CLINICAL]
    shorts = Counter(facility.capability.short for facility in clinical)
    summary = " · ".join(kit.say("mat.detachment.holds", n=n, name=s) for s, n in shorts.items())
    summary = summary or (mat.words("sections", "hint") if sections else "")
    if measure(summary, NAME) > WIDTH / 3:
        summary = ""
    parts = [title_bar(kit.detachment_name(name), WIDTH, 26 if mat.spacious else 20, summary)]
    parts += [care_track(mat, facility) for facility in clinical]
    parts += [_sections(mat, sections)] if sections else []
    return stack([*parts, _death_track(mat, name)], mat.size(3.5, 9))


def care_track(mat: Mat, facility: Facility) -> Frame:
    """An OR's hours or a ward's beds, with each threshold marked in the cells that reach it."""
    kit, kind, rule = mat.kit, facility.capability, ""
    color, symbol = LOOKS[kind.kind]
    if kind.kind == "or":
        busy = kit.tables.fatigue.busy_ors.hours if kit.rules.fatigue.busy_ors else kind.holds + 1
        cells, about = _hours(mat, kind, busy), kit.say("mat.detachment.hours", name=kind.name)
        if busy <= kind.holds:
            tired, table = glyph(kit.tracks.fatigue.icon), mat.title("daily-fatigue")
            rule = kit.say("mat.detachment.busy", icon=tired, n=busy, table=table)
    else:
        crowded = facility.crowded_at if kind in kit.rules.crowded else kind.holds + 1
        cells = _beds(mat, facility, crowded)
        about = kit.say("mat.detachment.beds", name=kind.name, n=kind.holds)
        if crowded <= kind.holds:
            phrase = "crowded" if kit.rules.turns_with("dow") else "crowded_if_told"
            rule = kit.say(f"mat.detachment.{phrase}", icon=glyph("die"), n=crowded)
    start = kit.table.patients.get(facility.id, 0) if facility in kit.open_at_start else None
    cells = [cell._replace(starts=n == start) for n, cell in enumerate(cells, 1)]
    closable = "locks" in kit.rules.uses
    grid = _grid(mat, cells, WIDTH - (CUBE_CELL + 5) * closable, color, start == 0)
    body = Frame(WIDTH, grid.height).place(grid)
    if closable:
        body.align(place("lock", CUBE_CELL, ALERT, dash=2.5), RIGHT)
    return stack([_head(mat, facility.label, about, rule, symbol, color), body])


def _death_track(mat: Mat, name: str) -> Frame:
    deaths = mat.kit.tracks.deaths
    color, symbol = LOOKS["expectant"]
    cells, tiring = deaths.max + 1, mat.kit.tables.fatigue.death_track_wraps
    wraps = "mat.detachment.wraps_and_tires" if tiring else "mat.detachment.wraps"
    rule = mat.kit.say(wraps, n=cells, change=signed(tiring))
    whose = "mat.detachment.expectant" + "_and_told" * ("deaths" in mat.kit.rules.uses)
    about = mat.kit.say(whose) if name == mat.kit.headquarters else ""
    size = (WIDTH, mat.size(CUBE_CELL, 36))
    body = strip([Cell(str(n), WASH, None, n == 0) for n in range(cells)], size, color)
    return stack([_head(mat, deaths.name, about, rule, symbol, color), body])


def _head(mat: Mat, name: str, about: str, rule: str, symbol: str, color: str) -> Frame:
    """A track's name, its rule at the right, and between them what it is, if there is room."""
    size = mat.size(16, 19)
    head, baseline = Frame(WIDTH, size + mat.size(1, 3)), size * 0.82
    aside = label(rule, Style(NARROW, 12, GREY), _RULE, SMALL)
    if aside.faults:
        beneath = paragraph(rule, Style(NARROW, SMALL, GREY), WIDTH, align=1)
        return stack([_head(mat, name, about, "", symbol, color), beneath])
    left, end = size + 4, WIDTH - min(aside.width, _RULE) - 8
    title = label(name, Style(TITLE, size, color), end - left, SMALL)
    head.place(icon(symbol, size, color), 0, baseline + size * 0.14, BOTTOM_LEFT)
    head.place(title, left, baseline, BOTTOM_LEFT).place(aside, WIDTH, baseline, BOTTOM_RIGHT)
    left += title.width + 7
    gloss = label(about, Style(NARROW, 12, GREY), max(0, end - left), SMALL)
    return head if gloss.faults else head.place(gloss, left, baseline, BOTTOM_LEFT)


def _hours(mat: Mat, room: Capability, busy: int) -> list[Cell]:
    color, cells = LOOKS["or"].color, []
    for hours in range(2, room.holds + 1, 2):
        fill = color if hours + 2 > room.holds else tint(color, 0.2) if hours >= busy else None
        word = mat.kit.say("mat.detachment.max") if fill == color else ""
        cells.append(_cell(hours, word, mat.kit.tracks.fatigue.icon * (hours >= busy), fill, color))
    return cells


def _beds(mat: Mat, ward: Facility, crowded: int) -> list[Cell]:
    lines, color = mat.kit.rules.fatigue.wards(ward.kind), LOOKS[ward.kind].color
    loads = sorted(filter(None, (lines.under, *lines.at_least)), key=lambda line: line.share)
    marks = {mark(line, ward): share(line.share) for line in loads if line.share}
    marks[ward.size], cells = mat.kit.say("mat.detachment.full"), []
    for beds in range(1, ward.size + 1):
        passed = min(3, sum(beds >= at for at in marks))
        fill = color if beds == ward.size else tint(color, 0.115 * passed) if passed else None
        cells.append(_cell(beds, marks.get(beds, ""), "die" * (beds >= crowded), fill, color))
    return cells


def _cell(value: int, word: str, symbol: str, fill: str | None, color: str) -> Cell:
    ink = PAPER if fill == color else color
    style = Style(LABEL, SMALL if len(word) > 1 else 14, ink)
    signs = [label(word, style, CUBE_CELL - 9 * bool(symbol))] if word else []
    signs += [icon(symbol, 9 if len(word) > 1 else 12, ink, fill or PAPER)] if symbol else []
    # Even an empty sign keeps the number at the top of its cell, in line with its neighbours.
    return Cell(str(value), fill, row(signs, 0.8))


def _grid(mat: Mat, cells: Sequence[Cell], width: float, color: str, is_open: bool) -> Frame:
    """The cells in as many rows as they need, after one for 0 that is as tall as all of them."""
    high, word = mat.size(CUBE_CELL, 44), mat.kit.say("mat.detachment.open")
    across = per_row(len(cells), width - CUBE_CELL) if cells else 0
    size = (width / (across + 1), high)
    rest = track(cells, size, NUMBER, color, across) if cells else Frame(0, high)
    zero = box(size[0], rest.height, Paint(None, color, 0.9))
    zero.place(label("0", NUMBER), size[0] / 2, high * 0.3, CENTER)
    zero.place(label(word, Style(LABEL, SMALL, color)), size[0] / 2, high * 0.74, CENTER)
    if is_open:
        zero.align(Start(0, 0))
    return row([zero, rest]).place(box(width, rest.height, Paint(None, color, 1.6)))


def _sections(mat: Mat, sections: Sequence[Facility]) -> Frame:
    """Two tracks for each section: side by side, or one above the other if they are long."""
    kinds, room = [facility.capability for facility in sections], WIDTH - _MARGIN
    pieces, people = max(k.equipment for k in kinds) + 1, max(k.personnel for k in kinds) + 1
    wide, high = min(44, (room - _BETWEEN) / (pieces + people)), mat.size(CUBE_CELL, 37)
    block, say = mat.kit.tables.support.people_per_block, mat.kit.say
    heads = [
        label(say("mat.detachment.pieces", icon=glyph("box")), Style(NARROW, 13)),
        label(say("mat.detachment.blocks", icon=glyph("person"), n=block), Style(NARROW, 13)),
    ]
    second = max(pieces * wide, heads[0].width) + _BETWEEN
    beside = wide >= CUBE_CELL and second + heads[1].width <= room
    if not beside:
        second = heads[0].width + _BETWEEN
    rows = [Frame(WIDTH, 13).place(heads[0], _MARGIN, 1).place(heads[1], _MARGIN + second, 1)]
    for facility in sections:
        kind, is_there = facility.capability, facility in mat.kit.open_at_start
        if beside:
            staff = _counter(kind.personnel, wide, high, is_there)
            if not kind.personnel:
                staff = label(say("mat.detachment.no_staff"), NOTE._replace(font=STORY))
            first = within(_counter(kind.equipment, wide, high, is_there), second, high, LEFT)
            body = row([first, staff])
        else:
            ends = (("box", kind.equipment), ("person", kind.personnel))
            lines = (
                row([icon(s, 14), _counter(n, CUBE_CELL, high, is_there)], 4) for s, n in ends if n
            )
            body = stack(lines, 2)
        rows.append(named(facility.name, body, _MARGIN))
    return stack([*rows, mat.note(mat.words("sections", "note"))], mat.gap)


def _counter(full: int, wide: float, high: float, is_there: bool) -> Frame:
    cells = [Cell(str(n), starts=full > 0 and n == full * is_there) for n in range(full + 1)]
    cells[-1] = cells[-1]._replace(fill=tint(GREY, 0.2))
    return track(cells, (wide, high), NUMBER, GREY, int((WIDTH - _MARGIN - 18) / wide))
