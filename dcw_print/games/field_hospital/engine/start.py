"""An empty mat in; the starting position on it, and what opens each turn, out."""

from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.movement import begin_move
from dcw_print.games.field_hospital.engine.rules import HOME
from dcw_print.games.field_hospital.model.start import Start
from dcw_print.games.field_hospital.wording import shift_words
from dcw_print.model.words import count
from dcw_print.play.engine import Unplayable


def set_up(hospital: Hospital) -> None:
    """Lay out the starting position. What is not open waits where its move would fetch it."""
    rules, site, start = hospital.rules, hospital.receiving, hospital.rules.kit.start
    begun = [route for route in rules.routes if route.begins < 0]
    for route in begun:
        begin_move(hospital, route)
    source = next((route.source for route in reversed(begun) if route.target == site.name), HOME)
    opened = rules.kit.open_at_start
    for here, waiting in zip(site.units, hospital.places[source].units, strict=True):
        (here if here.facility in opened else waiting).fill()
    for place in hospital.places.values():
        place.survey()
    if start:
        _set_cubes(hospital, start)


def begin_turn(hospital: Hospital, clock: int) -> None:
    """Do what comes before a turn's first step."""
    hospital.begin(clock)
    rules, turn = hospital.rules, hospital.turn
    if turn.number == 1:
        for route in rules.routes:
            if route.begins == clock:
                begin_move(hospital, route)
        if clock:  # A starting position stands as it is written.
            _reset(hospital)
    if hospital.readiness is None and turn.day is not None:
        shift = hospital.readiness = rules.readiness_of(hospital.tracks)
        if hospital.logging:
            said = f"Readiness shifts every DOW roll {shift_words(shift)}."
            hospital.say(said if shift else "No readiness shift.")


def _set_cubes(hospital: Hospital, start: Start) -> None:
    site = hospital.receiving
    hospital.partners.update(start.partners)
    for track, value in start.tracks.items():
        if value > (end := hospital.rules.ends[track]):
            reason = f"the {track} track has no cell {value}"
            raise Unplayable(reason, f"start it at {end} or less", start.at("tracks", track))
        hospital.tracks[track] = value
    wards = {ward.facility.id: ward for ward in site.wards}
    for name, patients in start.patients.items():
        if name == "overflow":
            site.overflow = patients
        elif name in wards and patients <= wards[name].size:
            wards[name].load = patients
        else:
            reason = f"`{name}` is not an open ward with {count(patients, 'bed')}"
            raise Unplayable(reason, "open it, or give it fewer", start.at("patients", name))
    hospital.arrived = site.patients


def _reset(hospital: Hospital) -> None:
    resets = hospital.turn.phase.resets
    if "coordination" in resets and hospital.partners:
        hospital.partners.clear()
        if hospital.logging:
            hospital.say("Coordination starts again, with no partners.")
    if "mascal_training" in resets:
        hospital.change("mascal_training", -hospital.tracks["mascal_training"])
