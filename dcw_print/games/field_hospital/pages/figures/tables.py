"""The hospital's make-up and the game's tables, set for reading in a booklet."""

from collections.abc import Iterable, Iterator

from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.tables import ShiftBand, WardFatigue
from dcw_print.games.field_hospital.pages.mat.cells import blocks
from dcw_print.games.field_hospital.pages.palette import CARE_NAMES, LOOKS
from dcw_print.games.field_hospital.wording import served, shift_words
from dcw_print.model.words import bold, count, glyph, share, signed
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import Galley, together

_HOLDS = {"or": "hours a day", "icu": "beds", "icw": "beds", "quarters": "sleepers a piece"}


def detachments(kit: HospitalKit, galley: Galley) -> list[Piece]:
    short = {kind.id: kind.short for kind in kit.capabilities}
    rows = [["Detachment", "Capabilities"]]
    for detachment in kit.detachments:
        has = (
            f"{many}\N{NO-BREAK SPACE}{short[name]}"
            for name, many in detachment.has.items()
            if many
        )
        rows.append([bold(detachment.name), ", ".join(has)])
    return galley.table(rows)


def capabilities(kit: HospitalKit, galley: Galley) -> list[Piece]:
    rows, every = [["Capability", "Holds", "Pieces", "Blocks"]], kit.facilities
    for kind in kit.held_capabilities:
        name = bold(kind.short) + (f" {kind.name}" if kind.name != kind.short else "")
        holds = f"{kind.holds} {_HOLDS[kind.kind]}" if kind.kind in _HOLDS else ""
        rows.append([name, holds, str(kind.equipment), str(kind.personnel)])
    pieces = sum(found.capability.equipment for found in every)
    people = sum(found.capability.personnel for found in every)
    totals = (f"All {len(every)} together", count(kit.beds, "bed"), pieces, people)
    rows.append([bold(total) for total in totals])
    return together(galley.table(rows, (0, 0, 0.5, 0.5)))


def readiness(kit: HospitalKit, galley: Galley) -> list[Piece]:
    return _shifts("Each track at", kit.tables.readiness.rows, galley)


def mascal_training(kit: HospitalKit, galley: Galley) -> list[Piece]:
    return _shifts(kit.tracks.mascal_training.name, kit.tables.mascal.drawn.training, galley)


def movement(kit: HospitalKit, galley: Galley) -> list[Piece]:
    table = kit.tables.movement
    loads = [("First day", table.own_trucks), *sorted(table.rows.items())]
    rows = [
        ["Movement, 1d6", *(str(roll) for roll, _ in loads)],
        [f"{glyph('box')} Pieces", *(str(load.equipment) for _, load in loads)],
        [f"{glyph('person')} Blocks", *(str(load.personnel) for _, load in loads)],
    ]
    return galley.table(rows, (0, *[0.5] * len(loads)))


def support(kit: HospitalKit, galley: Galley) -> list[Piece]:
    rows = [["Section", "Needs", "For each (open at the site)"]]
    for kind in kit.held_capabilities:
        if need := kind.needs:
            rows.append([bold(kind.name), blocks(need.equipment, need.personnel), served(need)])
    return galley.table(rows)


def dow(kit: HospitalKit, galley: Galley) -> list[Piece]:
    table = kit.tables.dow
    rows = [["DOW row", *(f"{glyph(LOOKS[key].icon)} {name}" for key, name in CARE_NAMES.items())]]
    rows += [
        [bold(number), *(str(row[key]) for key in CARE_NAMES)]
        for number, row in sorted(table.rows.items())
    ]
    sizes = [f"{table.one_roll_per[key]}{' hours' * (key == 'or')}" for key in CARE_NAMES]
    return together(galley.table([*rows, ["Group size", *sizes]], (0, *[0.5] * len(CARE_NAMES))))


def mascal(kit: HospitalKit, galley: Galley) -> list[Piece]:
    rows = [["MASCAL row", *FIELDS.values()]]
    rows += [
        [bold(number), *(str(getattr(row, field)) for field in FIELDS)]
        for number, row in sorted(kit.tables.mascal.drawn.rows.items())
    ]
    return galley.table(rows, (0, *[0.5] * len(FIELDS)))


def fatigue(kit: HospitalKit, galley: Galley) -> list[Piece]:
    table = kit.tables.fatigue
    busy, long = [row for row in table.busy_ors.rows if row.fatigue], table.long_surgery
    rooms = " / ".join(str(row.when) for row in busy)
    busiest = f"over {long.over_hours} hours in the busiest {count(long.ors, 'OR')}"
    morale = " / ".join(str(row.when) for row in table.morale)
    lines = [
        (f"Busy: {rooms} ORs at {table.busy_ors.hours}+ hours", [row.fatigue for row in busy]),
        (f"Long surgery: {busiest}, two days running", [long.fatigue]),
        *_ward_lines("ICU", table.icu),
        *_ward_lines("ICW", table.icw),
        ("Each full ward", [table.full_ward]),
        (f"Each full {table.overflow.each} in Overflow", [table.overflow.fatigue]),
        (f"{kit.tracks.morale.name} {morale}", [row.fatigue for row in table.morale]),
    ]
    rows = [[when, bold(" / ".join(map(signed, by)))] for when, by in lines if any(by)]
    return together(galley.table([["Daily fatigue", "Change"], *rows], (0, 1)))


def _ward_lines(ward: str, table: WardFatigue) -> Iterator[tuple[str, list[int]]]:
    quiet = table.under
    yield f"Quiet: {quiet.wards}+ {ward}s under {share(quiet.share)} full", [quiet.fatigue]
    for n, row in enumerate(table.at_least):
        instead = "or instead, " if n else "Busy: "
        yield f"{instead}{row.wards}+ {ward}s at least {share(row.share)} full", [row.fatigue]


def _shifts(name: str, bands: Iterable[ShiftBand], galley: Galley) -> list[Piece]:
    rows = [(name, "Shift"), *((str(band.when), bold(shift_words(band.shift))) for band in bands)]
    return galley.table(list(zip(*rows, strict=True)) if len(rows) <= 4 else rows)
