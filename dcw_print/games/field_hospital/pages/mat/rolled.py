"""The tables that are read with a die: died of wounds, MASCAL and movement."""

from collections.abc import Mapping, Sequence

from dcw_print.games.field_hospital.in_play import declare_days, moves, starting_shift
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.tables import ROWS, Clearing, shift_for
from dcw_print.games.field_hospital.pages.mat.cells import (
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
from dcw_print.games.field_hospital.pages.palette import LOOKS
from dcw_print.games.field_hospital.phrases import (
    care_names,
    field_names,
    on_days,
    sentence,
    shift_words,
)
from dcw_print.model.words import glyph, share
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
    table, side, names = mat.kit.tables.dow, 108.0, care_names(mat.kit)
    units = {column: "mat.dow.hours" if column == "or" else "mat.dow.patients" for column in names}
    groups = {column: mat.kit.say(units[column], n=table.one_roll_per[column]) for column in names}
    rows = {face: [deaths[column] for column in names] for face, deaths in table.rows.items()}
    left = _rolled(mat, names, groups, rows, WIDTH - side - _BETWEEN)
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
    phrase = "mat.dow.short_two_sites" if kit.has_two_sites else "mat.dow.short"
    words = kit.say(phrase, shift=shift_sign(kit, kit.tables.support.shift))
    return row([paragraph(words, TEXT, WIDTH - width - 8, leading=1.1, align=1), cells], 8)


def _shift(mat: Mat, width: float, height: float) -> Frame:
    """Where the readiness shift is kept, once it is known."""
    kit = mat.kit
    table, quarters = kit.tables.readiness, [turn for turn in kit.turns if turn.day is None]
    shifts, when = list(range(-table.limit, table.limit + 1)), ""
    if quarters:
        when = kit.say("mat.dow.set_after", n=quarters[-1].number)
    else:
        shifts, when = [starting_shift(kit)], kit.say("mat.dow.fixed")
    head = stack(
        [label(kit.say("mat.dow.readiness"), NAME), label(when, TEXT._replace(color=GREY))], 6
    )
    high, cells = max(CUBE_CELL, min(52, (height - 35) / len(shifts))), []
    for shift in shifts:
        symbol, color = ("up", ALERT) if shift < 0 else ("down", GOOD) if shift else ("dash", GREY)
        cell = box(38, high, Paint(None, GREY, 0.9)).align(icon(symbol, 17, color))
        way = "worse" if shift < 0 else "better" if shift else "none"
        words = kit.say(f"mat.shift.{way}", shift=shift_words(kit, shift))
        cells.append(row([cell, paragraph(words, TEXT, width - 43, leading=1.1)], 5))
    return stack([Frame(0, 0), head, Frame(0, 0), stack(cells)], 4)


def mascal(mat: Mat) -> Frame:
    drawn, track = mat.kit.tables.mascal.drawn, mat.kit.tracks.mascal_training
    rows = {face: [getattr(row, field) for field in FIELDS] for face, row in drawn.rows.items()}
    shifts = [shift_for(drawn.training, n) for n in range(track.max + 1)]
    cells = [Cell(str(n), tone(-shift)) for n, shift in enumerate(shifts)]
    training = strip(cells, (_SIDE, mat.cell), ALERT, [shift_bar(mat.kit, n) for n in shifts])
    name = paragraph(track.name, NAME.sized(14), _SIDE, 18, SMALL)
    side = stack(
        [name, training, Frame(0, 2), paragraph(_clearing(mat.kit, drawn), TEXT, _SIDE)], 3
    )
    body = row(
        [_rolled(mat, field_names(mat.kit), {}, rows, WIDTH - _SIDE - _BETWEEN), side], _BETWEEN, 0
    )
    return mat.section("mascal", [body], "warning", ALERT)


def declared_mascal(mat: Mat) -> Frame:
    kit = mat.kit
    declared, track = kit.tables.mascal.declared, kit.tracks.declared_mascals
    needs = declared.needs
    staff = blocks(needs.equipment, needs.personnel) if "support" in mat.used else ""
    words = kit.say(
        "mat.mascal.declare_staffed" if staff else "mat.mascal.declare",
        days=on_days(kit, declare_days(kit)),
        share=share(declared.beds_filled),
        section=kit.capability_name(needs.capability),
        staff=staff,
        cost=sentence(kit, declared.effects),
        clearing=_clearing(kit, declared),
    )
    cells = strip([Cell(str(n)) for n in range(track.max + 1)], (_SIDE, mat.cell), ALERT)
    body = row([paragraph(words, TEXT, WIDTH - _SIDE - _BETWEEN), cells], _BETWEEN)
    return mat.section("declared-mascal", [body], "warning", ALERT)


def _clearing(kit: HospitalKit, clearing: Clearing) -> str:
    steps = (kit.say(f"mat.mascal.steps.{do}", dice=clearing.evacuation) for do in clearing.repeat)
    phrase = "mat.mascal.clearing_tires" if "fatigue" in clearing.repeat else "mat.mascal.clearing"
    return kit.say(phrase, steps=kit.say.listed(steps, "comma"))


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
    own = kit.say("mat.movement.own_trucks_on", days=on_days(kit, first_days)) if first_days else ""
    first = label(own, style, trucks - 10, size * 0.85)
    first = label(kit.say("mat.movement.own_trucks"), style) if first.faults else first
    head = [Frame(name, high), within(first, trucks, high)]
    later = kit.say("mat.movement.other_days" if own else "mat.movement.roll")
    head.append(within(label(later, style, roll, size * 0.85), roll, high))
    head += [within(die_face(number, high - 4.5), face, high) for number in ROWS]
    lines = [box(width, high, Paint(tint(move_color(kit), 0.13)), RADIUS).place(row(head))]
    for field, symbol in (("equipment", "box"), ("personnel", "person")):
        figure, unit = style.sized(size * 1.22), kit.say(f"mat.movement.{field}")
        title = label(f" {glyph(symbol)} {unit}", style)
        load = label(str(getattr(table.own_trucks, field)) if own else "", figure)
        cells = [within(title, name, high, LEFT), within(load, trucks, high), Frame(roll, high)]
        for number in ROWS:
            value = str(getattr(table.rows[number], field)) if number in table.rows else ""
            cells.append(within(label(value, figure, face - 2, size * 0.85), face, high))
        lines.append(row(cells).line((0, high), (width, high)))
    return stack(lines).line((name + trucks, 0), (name + trucks, 3 * high))
