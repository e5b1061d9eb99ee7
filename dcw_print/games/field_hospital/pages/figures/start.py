"""A scenario's starting position and fixed-day cards, as tables to set the mat from."""

from dcw_print.games.field_hospital.in_play import items_in_play, starting_shift
from dcw_print.games.field_hospital.model.hospital import CLINICAL, READINESS, TRACKS, WARDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.start import Start
from dcw_print.games.field_hospital.wording import shift_words
from dcw_print.model.words import bold, count
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import Galley

_ITEM_OF = dict.fromkeys(READINESS, "readiness") | {"mascal_training": "mascal"}


def _start(kit: HospitalKit) -> Start:
    return kit.start or Start.model_construct()


def starting_tracks(kit: HospitalKit, galley: Galley) -> list[Piece]:
    start = _start(kit)
    on_the_mat = items_in_play(kit)
    shown = [name for name in TRACKS if _ITEM_OF.get(name, name) in on_the_mat]
    rows = [[kit.tracks[name].name, bold(start.tracks.get(name, 0))] for name in shown]
    if kit.turns[0].day:
        rows.append(["Readiness shift", bold(shift_words(starting_shift(kit)))])
    partners = ", ".join(bold(kit.partner_name(partner)) for partner in start.partners)
    said = f"Put a cube on these partners: {partners}." if partners else "You have no partners yet."
    table = galley.table([["Track", "Cube on"], *rows], (0, 0.5))
    return [*table, *galley.text(said)] if "coordination" in on_the_mat else table


def starting_hospital(kit: HospitalKit, galley: Galley) -> list[Piece]:
    start = _start(kit)
    rows = [["Open at the start", "Cube on"]]
    for facility in kit.open_at_start:
        kind = facility.capability
        if kind.kind in CLINICAL:
            name = f"{kit.detachment_name(facility.detachment)} {facility.label}"
            load = start.patients.get(facility.id, 0)
            cell = count(load, "patient" if kind.kind in WARDS else "hour")
            rows.append([name, bold(cell) if load else cell])
        else:
            has = f"{count(kind.equipment, 'piece')}, {count(kind.personnel, 'block')}"
            rows.append([facility.name, has])
    if waiting := start.patients.get("overflow"):
        rows.append(["Overflow", bold(count(waiting, "patient"))])
    return galley.table(rows) if len(rows) > 1 else galley.text("Nothing is open yet.")


def fixed_cards(kit: HospitalKit, galley: Galley) -> list[Piece]:
    """Each is named by its mark, so that it can be found without being read."""
    rows = [
        [bold(day), kit.deck_name(deck), card.id]
        for day, (deck, card) in sorted(kit.fixed_cards.items())
    ]
    return galley.wide.table([["Day", "Deck", "Marked, at the top right"], *rows]) if rows else []
