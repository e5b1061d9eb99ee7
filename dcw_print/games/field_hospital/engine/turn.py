"""Setting up, and one turn for everyone at the table: each step in order, player by player."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.rules import Rules, Scheduled
from dcw_print.games.field_hospital.state import events
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.state.site import Camp
from dcw_print.play.engine import Unplayable


def set_up(hospital: Hospital) -> None:
    """Lay out the starting position."""
    kit, site = hospital.kit, hospital.receiving
    waiting = [found for found in kit.facilities if found not in kit.open_at_start]
    hospital.places[kit.waiting_place].camp = Camp.of(kit, waiting)
    site.camp = Camp.of(kit, kit.open_at_start)
    if kit.start:
        hospital.partners.update(kit.start.partners)
        site.load = [kit.start.patients.get(facility.id, 0) for facility in kit.facilities]
        site.overflow = kit.start.patients.get("overflow", 0)
        hospital.arrived = site.patients


def begin_turn(rules: Rules, hospital: Hospital, clock: int) -> None:
    """Do what comes before a turn's first step."""
    hospital.begin(clock)
    turn, phase = hospital.turn, hospital.turn.phase
    for reset in rules.resets_on(turn):
        if reset in hospital.tracks:
            hospital.change(reset, -hospital.tracks[reset])
        elif hospital.partners:
            hospital.partners.clear()
            hospital.emit(events.PartnersLost())
    if hospital.readiness is None and turn.day:
        hospital.readiness = rules.kit.readiness_shift(hospital.tracks)
        hospital.emit(events.ReadinessSet(hospital.readiness))
    if phase.deck not in hospital.piles or turn.reshuffles:
        cards = range(len(rules.kit.decks[phase.deck].pile))
        hospital.piles[phase.deck] = hospital.luck.shuffled(f"deck/{phase.deck}/{phase.id}", cards)


def play_steps(rules: Rules, table: Sequence[Hospital], first: int = 0) -> None:
    """Play today from one of its steps to its end."""
    for n, step in enumerate(rules.schedule[table[0].clock][first:], first):
        for hospital in table:
            hospital.today.step = n
            if len(table) > 1:
                hospital.today.others_in_mascal = sum(bool(h.today.mascal) for h in table)
            play_step(rules, hospital, step)
    for hospital in table:
        end_turn(rules, hospital)


def play_step(rules: Rules, hospital: Hospital, step: Scheduled) -> None:
    listed, procedure, standing = step
    if listed.until_established and hospital.receiving.camp.established:
        return
    hospital.do_next(standing)
    if hospital.today.mascal and procedure.gives_way:
        _clear(rules, hospital)
        procedure.after_mascal(hospital)
    else:
        procedure.happen(hospital)
    hospital.work()


def _clear(rules: Rules, hospital: Hospital) -> None:
    if hospital.today.mascal and not hospital.today.cleared:
        rules.mascals[hospital.today.mascal].happen(hospital)


def end_turn(rules: Rules, hospital: Hospital) -> None:
    _clear(rules, hospital)
    for procedure in rules.procedures.values():
        procedure.end_turn(hospital)
    counted = hospital.left + sum([site.patients for site in hospital.sites])
    if counted != hospital.arrived:
        reason = f"{hospital.arrived} patients have arrived, but {counted} can be accounted for"
        hint = "this is a fault in dcw-print: please report it, with this kit"
        raise Unplayable(reason, hint, hospital.turn.phase.at())


def hand_over(hospital: Hospital) -> None:
    """After the last turn."""
    if handover := hospital.kit.handover:
        patients = sum(site.patients for site in hospital.sites)
        hospital.count_deaths(deaths := patients // handover.patients_per_death, "handover")
        hospital.emit(events.HandedOver(patients, deaths))
