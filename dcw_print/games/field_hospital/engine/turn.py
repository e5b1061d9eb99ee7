"""One turn for everyone at the table: each step in the content's order, player by player."""

from collections.abc import Callable, Iterable, Sequence

from dcw_print.games.field_hospital.engine import evening, mascal, movement
from dcw_print.games.field_hospital.engine.admission import admit_today
from dcw_print.games.field_hospital.engine.hospital import Hospital, dice_shown
from dcw_print.games.field_hospital.engine.site import Site
from dcw_print.games.field_hospital.model.calendar import Step
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.games.field_hospital.model.hospital import SPENDABLE
from dcw_print.model.dice import Dice
from dcw_print.model.words import count
from dcw_print.play.choices import one_among
from dcw_print.play.engine import Unplayable

Draw = Callable[[Hospital], HospitalCard]
"""Hands a player the next card. The decks lie outside the hospital, out of its player's sight."""

PLAY_FIXED = "Play today's fixed card,"
REPLACED_BY_MASCAL = frozenset({"draw", "admit", "fatigue", "dow", "evacuate"})


def play_steps(table: Sequence[Hospital], steps: Iterable[Step], draw: Draw) -> None:
    for step in steps:
        do = step.do
        for hospital in table:
            today = hospital.today
            if step.until_established and hospital.receiving.established:
                continue
            if today.mascal and do in REPLACED_BY_MASCAL:
                if not today.cleared:
                    mascal.play_mascal(hospital)
                if do in ("dow", "evacuate"):
                    _STEPS[do](hospital)
            elif do == "draw":
                _play_card(hospital, draw(hospital))
            elif do == "admit":
                _admit(hospital, sum(bool(other.today.mascal) for other in table))
            else:
                _STEPS[do](hospital)
            count_patients(hospital, step)
    for hospital in table:
        _finish(hospital)


def count_patients(hospital: Hospital, step: Step | None = None) -> None:
    """Everyone who arrived is in a bed, in overflow, about to be readmitted, evacuated or dead."""
    counted = hospital.evacuated + hospital.died + hospital.today.worsened
    for site in hospital.sites:
        counted += site.overflow
        for ward in site.wards:
            counted += ward.load
    if counted != hospital.arrived:
        reason = f"{hospital.arrived} patients have arrived, but {counted} can be accounted for"
        hint = "this is a fault in dcw-print: please report it, with this kit"
        raise Unplayable(reason, hint, (step or hospital.turn.phase).at())


def _finish(hospital: Hospital) -> None:
    today = hospital.today
    if today.mascal and not today.cleared:
        mascal.play_mascal(hospital)
        count_patients(hospital)
    if today.worsened or today.casualties:
        reason = f"casualties are still waiting at the end of {hospital.turn.name}"
        hint = "put an `admit` step after `draw`, on the same turns"
        raise Unplayable(reason, hint, hospital.turn.phase.at("steps"))
    hospital.long_surgery_yesterday = evening.is_long_surgery(hospital)


def _play_card(hospital: Hospital, card: HospitalCard) -> None:
    today = hospital.today
    if hospital.logging:
        how = PLAY_FIXED if card.day else "Draw"
        hospital.say(f"{how} “{card.title}” ({card.id}).")
    place = len(today.casualties)
    for effect in card.effects:
        effect.happen(hospital)
    if card.casualties and not today.mascal:
        today.casualties.insert(place, ("Casualties", card.casualties))


def _admit(hospital: Hospital, others_in_mascal: int) -> None:
    diversion, diverted = hospital.rules.tables.mascal.diversion, 0
    for _ in range(others_in_mascal):
        faces = hospital.chance.each(diversion.dice)
        rolled = sum(faces) + diversion.dice.plus
        diverted += rolled
        if hospital.logging:
            shown = dice_shown(diversion.dice, faces, rolled)
            hospital.say(f"Diverted from another hospital: {diversion.ward.upper()} {shown}.")
    admit_today(hospital, {diversion.ward: diverted})


def _spend(hospital: Hospital) -> None:
    today, ends = hospital.today, hospital.rules.ends
    if hospital.logging and today.points > 0:
        hospital.say(f"Spend {count(today.points, 'point')}.")
    while today.points > 0:
        if options := [track for track in SPENDABLE if hospital.tracks[track] < ends[track]]:
            hospital.change(one_among(hospital.player.spend(hospital, options), options), 1)
        today.points -= 1


def _declare(hospital: Hospital) -> None:
    if mascal.may_declare(hospital) and hospital.player.declare(hospital):
        mascal.declare(hospital)


def _support(hospital: Hospital) -> None:
    if hospital.short_of_living_space:
        if hospital.logging:
            hospital.say("Short of living space.")
        for effect in hospital.rules.tables.support.no_living_space:
            effect.happen(hospital)


def _outside_mascal(hospital: Hospital) -> list[Site]:
    if hospital.today.mascal:
        return [site for site in hospital.sites if site is not hospital.receiving]
    return hospital.sites


def _dow(hospital: Hospital) -> None:
    for site in _outside_mascal(hospital):
        evening.roll_end_of_day(hospital, site)


def _evacuate(hospital: Hospital) -> None:
    today = hospital.today
    for site in _outside_mascal(hospital):
        rolls = [hospital.turn.evacuation.get(site.name, _NO_SEATS)]
        if site is hospital.receiving:
            rolls = [rolls[0] if today.evacuation is None else today.evacuation, *today.extra_seats]
        evening.evacuate(hospital, site, rolls)


_NO_SEATS = Dice()
_STEPS: dict[str, Callable[[Hospital], None]] = {
    "spend": _spend,
    "arrivals": movement.arrive,
    "declare": _declare,
    "move": movement.move,
    "support": _support,
    "fatigue": evening.tire,
    "dow": _dow,
    "evacuate": _evacuate,
}
