"""A scenario's starting position and fixed-day cards, as tables to set the mat from."""

from dcw_print.games.field_hospital.in_play import items_in_play, starting_shift
from dcw_print.games.field_hospital.model.hospital import CLINICAL, READINESS, TRACKS, WARDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.start import Start
from dcw_print.games.field_hospital.phrases import care_names, counted, phrases_under, shift_words
from dcw_print.model.words import bold
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import Galley

_ITEM_OF = dict.fromkeys(READINESS, "readiness") | {"mascal_training": "mascal"}


def _start(kit: HospitalKit) -> Start:
    return kit.start or Start.model_construct()


def starting_tracks(kit: HospitalKit, galley: Galley) -> list[Piece]:
    start, say = _start(kit), phrases_under(kit, "booklets.start")
    on_the_mat = items_in_play(kit)
    shown = [name for name in TRACKS if _ITEM_OF.get(name, name) in on_the_mat]
    rows = [[kit.tracks[name].name, bold(start.tracks.get(name, 0))] for name in shown]
    if kit.turns[0].day:
        rows.append([say("readiness"), bold(shift_words(kit, starting_shift(kit)))])
    partners = kit.say.listed(bold(kit.partner_name(partner)) for partner in start.partners)
    said = say("partners" if partners else "no_partners", partners=partners)
    table = galley.table([[say("track"), say("cube_on")], *rows], (0, 0.5))
    return [*table, *galley.text(said)] if "coordination" in on_the_mat else table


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
        rows.append([care_names(kit)["overflow"], bold(counted(kit, waiting, "patient"))])
    return galley.table(rows) if len(rows) > 1 else galley.text(say("nothing_open"))


def fixed_cards(kit: HospitalKit, galley: Galley) -> list[Piece]:
    """Each is named by its mark, so that it can be found without being read."""
    rows = [
        [bold(day), kit.deck_name(deck), card.id]
        for day, (deck, card) in sorted(kit.fixed_cards.items())
    ]
    return (
        galley.wide.table(
            [[kit.say(f"booklets.start.{name}") for name in ("day", "deck", "marked")], *rows]
        )
        if rows
        else []
    )
