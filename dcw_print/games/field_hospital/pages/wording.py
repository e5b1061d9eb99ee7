"""Rules in; the phrases that the mat, the cards and the booklets must all word alike out."""

from dcw_print.games.field_hospital.model.calendar import Phase
from dcw_print.games.field_hospital.model.hospital import Group, Need
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.model.words import bold, count

_COUNTED = {
    "clinical": ("OR or ward", "ORs and wards"),
    "ors": ("OR", "ORs"),
    "wards": ("ward", "wards"),
}


def phase_title(kit: HospitalKit, phase: Phase) -> str:
    return f"Phase {kit.numeral(phase)}: {phase.name}"


def shift_words(shift: int) -> str:
    return f"{count(abs(shift), 'row')} {'down' if shift > 0 else 'up'}" if shift else "no shift"


def served(needs: Need) -> str:
    """The groups of open ORs and wards by which a support section's need grows."""
    ways = ", or ".join(map(_group, needs.for_each))
    return ways + (" if more" if len(needs.for_each) > 1 else "")


def diverted(kit: HospitalKit) -> str:
    """What one hospital's MASCAL sends to each of the others."""
    diversion = kit.tables.mascal.diversion
    return f"{diversion.dice} {diversion.ward.upper()}"


def diversion_reminder(kit: HospitalKit) -> str:
    return f"Other players not in MASCAL each admit {bold(diverted(kit))} more."


def _group(group: Group) -> str:
    one, many = _COUNTED[group.of]
    if group.size == 1:
        return one
    return f"{bold(group.size)} {many} (round {'up' if group.started else 'down'})"
