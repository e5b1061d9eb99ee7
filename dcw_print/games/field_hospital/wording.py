"""Rules in; the phrases that the cards, the mat, the booklets and the checks word alike out."""

from collections.abc import Iterable, Sequence

from dcw_print.games.field_hospital.effects import If
from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.model.calendar import Phase
from dcw_print.games.field_hospital.model.hospital import Group, Need
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.model.words import bold, count, runs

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
    return ways + (" if higher" if len(needs.for_each) > 1 else "")


def diverted(kit: HospitalKit) -> str:
    """What one hospital's MASCAL sends to each of the others."""
    diversion = kit.tables.mascal.diversion
    return f"{diversion.dice} {diversion.ward.upper()}"


def diversion_reminder(kit: HospitalKit) -> str:
    return f"Other players not in MASCAL each admit {bold(diverted(kit))} more."


def on_days(days: Sequence[int]) -> str:
    return f"{'day' if len(days) == 1 else 'days'} {runs(days)}"


def sentence(effects: Iterable[Effect], kit: HospitalKit) -> str:
    """Effects as running text."""
    return ", ".join(_clause(effect, kit) for effect in effects) or "No effect"


def _clause(effect: Effect, kit: HospitalKit) -> str:
    if not isinstance(effect, If):
        return effect.words(kit).text
    (yes, no), question = effect.condition.answers(kit), effect.condition.question(kit)
    then, otherwise = sentence(effect.then, kit), sentence(effect.otherwise, kit)
    return f"({question} {yes}: {then}. {no}: {otherwise})"


def _group(group: Group) -> str:
    one, many = _COUNTED[group.of]
    if group.size == 1:
        return one
    return f"{bold(group.size)} {many} (round {'up' if group.started else 'down'})"
