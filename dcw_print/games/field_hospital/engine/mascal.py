"""Mass casualty events: when one may be declared, and how either kind clears the site."""

from dcw_print.games.field_hospital.engine.admission import admit_today
from dcw_print.games.field_hospital.engine.evening import evacuate, roll_end_of_day, tire
from dcw_print.games.field_hospital.engine.hospital import Hospital, roll_and_row, shifted
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.model.tables import ROWS, Clearing
from dcw_print.play.engine import Unplayable

ROUND = "MASCAL round"
MOST_REPEATS = 500
"""The step cap. All else in a turn is bounded by the size of the content."""


def may_declare(hospital: Hospital) -> bool:
    rules, site = hospital.rules, hospital.receiving
    declared = rules.tables.mascal.declared
    share = declared.beds_filled
    return (
        hospital.tracks["declared_mascals"] < rules.ends["declared_mascals"]
        and site.in_beds * share.denominator
        >= sum([ward.size for ward in site.wards]) * share.numerator
        and site.patients > 0
        and site.has(rules.declaring_rows, declared.needs.equipment, declared.needs.personnel)
        and hospital.turn.day not in rules.kit.fixed_cards
        and not hospital.today.mascal
    )


def declare(hospital: Hospital) -> None:
    hospital.today.mascal = "declared"
    if hospital.logging:
        hospital.say("Declare a MASCAL.")
    hospital.change("declared_mascals", 1)
    for effect in hospital.rules.tables.mascal.declared.effects:
        effect.happen(hospital)


def play_mascal(hospital: Hospital) -> None:
    """Admit whoever today's MASCAL brings, and repeat its steps until the site is empty."""
    mascal, drawn = hospital.rules.tables.mascal, hospital.today.mascal == "drawn"
    hospital.today.cleared = True
    admit_today(hospital, _roll_row(hospital) if drawn else {})
    _clear(hospital, mascal.drawn if drawn else mascal.declared)


def _roll_row(hospital: Hospital) -> dict[str, int]:
    rules, face = hospital.rules, hospital.casualty_chance.die(len(ROWS))
    row = shifted(face, rules.mascal_shift[hospital.tracks["mascal_training"]].shift)
    arrivals = {field: getattr(rules.mascal[row], field) for field in FIELDS}
    if hospital.logging:
        shown = "; ".join(f"{name} {arrivals[field]}" for field, name in FIELDS.items())
        hospital.say(f"MASCAL roll {roll_and_row(face, row)}: {shown}.")
    return arrivals


def _clear(hospital: Hospital, clearing: Clearing) -> None:
    site, with_ors = hospital.receiving, True
    for repeat in range(1, MOST_REPEATS + 1):
        if hospital.logging:
            hospital.say(f"{ROUND} {repeat}.")
        for step in clearing.repeat:
            if step == "dow":
                roll_end_of_day(hospital, site)
            elif step == "evacuate":
                evacuate(hospital, site, [clearing.evacuation])
            else:
                tire(hospital, with_ors=with_ors)
                with_ors = False
        if not site.patients:
            return
    reason = f"the MASCAL has not emptied the site after {MOST_REPEATS} repeats"
    if "evacuate" not in clearing.repeat:
        hint = "add `evacuate` to the steps that it repeats"
        raise Unplayable(reason, hint, clearing.at("repeat"))
    raise Unplayable(reason, "give its `evacuation` more dice", clearing.at("evacuation"))
