"""The tables that are read with a die: died of wounds, MASCAL and movement."""

from collections.abc import Mapping, Sequence

from dcw_print.games.field_hospital.in_play import declare_days, moves, starting_shift
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.tables import ROWS, Clearing, shift_for
from dcw_print.games.field_hospital.pages.mat.furniture import (
    NAME,
    RADIUS,
    SMALL,
    TEXT,
    WIDTH,
    Mat,
    blocks,
    shift_bar,
    shift_sign,
    strip,
    tone,
)
from dcw_print.games.field_hospital.pages.palette import CARE_NAMES, LOOKS
from dcw_print.games.field_hospital.wording import on_days, sentence, shift_words
from dcw_print.model.words import bold, count, glyph, share
from dcw_print.printing.layout.boxes import box, icon, row, stack, within
from dcw_print.printing.layout.frame import LEFT, Frame, Paint
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import (
    ALERT,
    CUBE_CELL,
    GOOD,
    GREY,
    INK,
    LABEL,
    NARROW,
    TITLE,
    Style,
    tint,
)
from dcw_print.printing.layout.widgets import Cell, die_face

_DIE = 30.0
_SIDE = 172.0
_BETWEEN = 14.0


def dow(mat: Mat) -> Frame:
    table, side = mat.kit.tables.dow, 108.0
    groups = {
        column: "per " + count(table.one_roll_per[column], "hour" if column == "or" else "patient")
        for column in CARE_NAMES
    }
    rows = {face: [deaths[column] for column in CARE_NAMES] for face, deaths in table.rows.items()}
    left = _rolled(mat, CARE_NAMES, groups, rows, WIDTH - side - _BETWEEN)
    body = row([left, _shift(mat, side, left.height)], _BETWEEN, 0)
    return mat.section("dow", [body, _short_sections(mat)], large=True)


def _short_sections(mat: Mat) -> Frame:
    """Where the Support step's count is kept, beside the table that it shifts."""
    kit = mat.kit
    sections = {f.capability.id for f in kit.facilities if f.capability.needs}
    if "support" not in mat.used or not sections:
        return Frame(0, 0)
    width = min(len(sections) * (CUBE_CELL + 4), WIDTH / 2)
    cells = strip([Cell(str(n + 1)) for n in range(len(sections))], (width, CUBE_CELL))
    words = f"{bold('Short sections:')} {shift_sign(kit.tables.support.shift)} for each.\n"
    which = " of that site's color" if kit.has_two_sites else ""
    words += f"Mark how many with a cube{which}."
    return row([paragraph(words, TEXT, WIDTH - width - 8, leading=1.1, align=1), cells], 8)


def _shift(mat: Mat, width: float, height: float) -> Frame:
    """Where the readiness shift is kept, once it is known."""
    kit = mat.kit
    table, quarters = kit.tables.readiness, [turn for turn in kit.turns if turn.day is None]
    shifts, when = list(range(-table.limit, table.limit + 1)), ""
    if quarters:
        when = f"Set it after Q{quarters[-1].number}"
    else:
        shifts, when = [starting_shift(kit)], "Fixed for this game"
    head = stack([label("Readiness shift", NAME), label(when, TEXT._replace(color=GREY))], 6)
    high, cells = max(CUBE_CELL, min(52, (height - 35) / len(shifts))), []
    for shift in shifts:
        symbol, color = ("up", ALERT) if shift < 0 else ("down", GOOD) if shift else ("dash", GREY)
        cell = box(38, high, Paint(None, GREY, 0.9)).align(icon(symbol, 17, color))
        words = bold(shift_words(shift).capitalize())
        words += "\nworse" if shift < 0 else "\nbetter" if shift else ""
        cells.append(row([cell, paragraph(words, TEXT, width - 43, leading=1.1)], 5))
    return stack([Frame(0, 0), head, Frame(0, 0), stack(cells)], 4)


def mascal(mat: Mat) -> Frame:
    drawn, track = mat.kit.tables.mascal.drawn, mat.kit.tracks.mascal_training
    rows = {face: [getattr(row, field) for field in FIELDS] for face, row in drawn.rows.items()}
    shifts = [shift_for(drawn.training, n) for n in range(track.max + 1)]
    cells = [Cell(str(n), tone(-shift)) for n, shift in enumerate(shifts)]
    training = strip(cells, (_SIDE, mat.cell), ALERT, [*map(shift_bar, shifts)])
    name = paragraph(track.name, NAME.sized(14), _SIDE, 18, SMALL)
    side = stack([name, training, Frame(0, 2), paragraph(_clearing(drawn), TEXT, _SIDE)], 3)
    body = row([_rolled(mat, FIELDS, {}, rows, WIDTH - _SIDE - _BETWEEN), side], _BETWEEN, 0)
    return mat.section("mascal", [body], "warning", ALERT)


def declared_mascal(mat: Mat) -> Frame:
    kit = mat.kit
    declared, track = kit.tables.mascal.declared, kit.tracks.declared_mascals
    needs = declared.needs
    section = kit.capability_name(needs.capability)
    staffed = blocks(needs.equipment, needs.personnel) if "support" in mat.used else ""
    days = declare_days(kit)
    words = (
        f"On {on_days(days)}. You need patients in {bold(share(declared.beds_filled))} of open beds"
        + (f", and {section} at {staffed}" if staffed else "")
        + f". Pay {sentence(declared.effects, kit)}. Draw no card. {_clearing(declared)}"
    )
    cells = strip([Cell(str(n)) for n in range(track.max + 1)], (_SIDE, mat.cell), ALERT)
    body = row([paragraph(words, TEXT, WIDTH - _SIDE - _BETWEEN), cells], _BETWEEN)
    return mat.section("declared-mascal", [body], "warning", ALERT, title=track.name)


def _clearing(clearing: Clearing) -> str:
    steps = {"dow": "roll DOW", "fatigue": "adjust fatigue"}
    steps["evacuate"] = f"evacuate\N{NO-BREAK SPACE}{clearing.evacuation}"
    listed = ", ".join(bold(steps[step]) for step in clearing.repeat)
    return f"Then repeat until the site is empty: {listed}. ORs add fatigue only once."


def _rolled(
    mat: Mat,
    names: Mapping[str, str],
    beneath: Mapping[str, str],
    rows: Mapping[int, Sequence[int]],
    width: float,
) -> Frame:
    """A column for each kind of casualty, and a row for each face of the die."""
    wide, high = (width - _DIE) / len(names), mat.size(18, 23)
    heads = [Frame(_DIE, 0)]
    for column, name in names.items():
        color, symbol = LOOKS[column]
        lines = [label(f"{glyph(symbol)} {name}", Style(TITLE, 15 if beneath else 12, color))]
        lines += [label(beneath[column], TEXT, wide - 4, SMALL)] if beneath else []
        head = box(wide - 2, high + 15 * bool(beneath), Paint(tint(color, 0.13)), RADIUS)
        heads.append(within(head.align(stack(lines, 6, 0.5)), wide, head.height))
    table = [row(heads)]
    for face in ROWS:
        cells = [within(die_face(face, high - 4.5), _DIE, high)]
        for value in rows.get(face, ()):
            style = Style(LABEL, 16) if value else Style(NARROW, 16, GREY)
            cells.append(within(label(str(value), style), wide, high))
        table.append(row(cells).line((0, high), (width, high)))
    return stack(table)


def movement(mat: Mat) -> Frame:
    color = move_color(mat.kit)
    table = movement_table(mat.kit, WIDTH, mat.size(18, 22), 13)
    return mat.section("movement", [table], "truck", color)


def move_color(kit: HospitalKit) -> str:
    """The color of the deck that is drawn during the first move."""
    return next((kit.decks[move.phase.deck].color for move in moves(kit)), INK)


def movement_table(kit: HospitalKit, width: float, high: float, size: float) -> Frame:
    """What can leave in a day: on the unit's own trucks, and then by the die."""
    table, style = kit.tables.movement, Style(LABEL, size)
    first_days = [t.day for t in kit.turns if t.day and t.phase.move_to and t.number == 1]
    trucks, roll = width * 0.28, width * 0.19
    name = width * 0.17
    face = (width - name - trucks - roll) / len(ROWS)
    own = f"Own trucks, {on_days(first_days)}" if first_days else ""
    first = label(own, style, trucks - 10, size * 0.85)
    first = label("Own trucks", style) if first.faults else first
    head = [Frame(name, high), within(first, trucks, high)]
    head.append(within(label("Other days, 1d6" if own else "Roll 1d6", style), roll, high))
    head += [within(die_face(number, high - 4.5), face, high) for number in ROWS]
    lines = [box(width, high, Paint(tint(move_color(kit), 0.13)), RADIUS).place(row(head))]
    for field, symbol, unit in (("equipment", "box", "Pieces"), ("personnel", "person", "Blocks")):
        figure = style.sized(size * 1.22)
        title = label(f" {glyph(symbol)} {unit}", style)
        load = label(str(getattr(table.own_trucks, field)) if own else "", figure)
        cells = [within(title, name, high, LEFT), within(load, trucks, high), Frame(roll, high)]
        for number in ROWS:
            value = str(getattr(table.rows[number], field)) if number in table.rows else ""
            cells.append(within(label(value, figure, face - 2, size * 0.85), face, high))
        lines.append(row(cells).line((0, high), (width, high)))
    return stack(lines).line((name + trucks, 0), (name + trucks, 3 * high))
