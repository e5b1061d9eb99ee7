"""A scenario's starting position and fixed-day cards, as tables to set the mat from."""

from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.model.hospital import CLINICAL, WARDS
from dcw_print.games.field_hospital.model.start import Start
from dcw_print.games.field_hospital.model.tracks import TALLIES
from dcw_print.games.field_hospital.phrases import counted, phrases_under, shift_words
from dcw_print.model.template import Facts
from dcw_print.model.words import bold
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import Galley


def _start(kit: HospitalKit) -> Start:
    return kit.start or Start.model_construct()


def starting_tracks(kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    start, say = _start(kit), phrases_under(kit, "booklets.start")
    in_play = kit.rules.changed | kit.rules.read
    cells = ((name, cell) for name, cell in kit.starting_cells.items() if name not in TALLIES)
    rows = [[kit.tracks[name].name, bold(cell)] for name, cell in cells if name in in_play]
    if kit.turns[0].day:
        rows.append(
            [say("readiness"), bold(shift_words(kit, kit.readiness_shift(kit.starting_cells)))]
        )
    partners = kit.say.listed(bold(kit.partner_name(partner)) for partner in start.partners)
    said = say("partners" if partners else "no_partners", partners=partners)
    table = galley.table([[say("track"), say("cube_on")], *rows], (0, 0.5))
    return [*table, *galley.text(said)] if facts["has"]["partners"] else table


def starting_hospital(kit: HospitalKit, galley: Galley) -> list[Piece]:
    start, say = _start(kit), phrases_under(kit, "booklets.start")
    rows = [[say("open"), say("cube_on")]]
    for facility in kit.open_at_start:
        kind = facility.capability
        if kind.kind in CLINICAL:
            name = f"{kit.detachment_name(facility.detachment)} {facility.label}"
            load = start.patients.get(facility.id, 0)
            cell = counted(kit, load, "patient" if kind.kind in WARDS else "hour")
            rows.append([name, bold(cell) if load else cell])
        else:
            has = (
                f"{counted(kit, kind.equipment, 'piece')}, {counted(kit, kind.personnel, 'block')}"
            )
            rows.append([facility.name, has])
    if waiting := start.patients.get("overflow"):
        rows.append([kit.care_name("overflow"), bold(counted(kit, waiting, "patient"))])
    return galley.table(rows) if len(rows) > 1 else galley.text(say("nothing_open"))


def fixed_cards(kit: HospitalKit, galley: Galley) -> list[Piece]:
    """Only what their backs show, so that nothing is given away."""
    head = [kit.say("booklets.start.day"), kit.say("booklets.start.deck")]
    rows = [[bold(day), kit.deck_name(deck)] for day, (deck, _) in sorted(kit.fixed_cards.items())]
    return galley.table([head, *rows]) if rows else []
