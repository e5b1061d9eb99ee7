"""Rules in the words that the cards, the mat and the booklets share."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce

from dcw_print.games.field_hospital.effects import If
from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.model.calendar import Phase, Turn
from dcw_print.games.field_hospital.model.hospital import CLINICAL, WARDS, Need
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.setting import Setting


def phrases_under(kit: HospitalKit, group: str) -> Callable[..., str]:
    """`kit.say`, for the phrases of one group."""
    return lambda name, **slots: kit.say(f"{group}.{name}", **slots)


def counted(kit: HospitalKit, number: int, noun: str) -> str:
    return kit.say(f"booklets.count.{noun}", n=number)


def phase_title(kit: Setting, phase: Phase) -> str:
    return kit.say("wording.phase", numeral=kit.numeral(phase), name=phase.name)


def shift_words(kit: Setting, shift: int) -> str:
    way = "down" if shift > 0 else "up" if shift else "none"
    return kit.say(f"wording.shift.{way}", n=abs(shift))


def care_names(kit: HospitalKit) -> dict[str, str]:
    """Where a casualty goes, in the order of falling back. They are the DOW table's columns."""
    wards = {kind: kit.say.names[kind] for kind in CLINICAL}
    return wards | {"overflow": kit.say("wording.care.overflow")}


def field_names(kit: HospitalKit) -> dict[str, str]:
    """The four fields of a card's casualties."""
    hours, expectant = kit.say("wording.care.or_hours"), kit.say("wording.care.expectant")
    wards = {kind: kit.say.names[kind] for kind in WARDS}
    return {"or_hours": hours, **wards, "expectant": expectant}


def served(kit: HospitalKit, needs: Need) -> str:
    """The groups of open ORs and wards by which a support section's need grows."""
    ways = []
    for group in needs.for_each:
        way = "each" if group.size == 1 else "started" if group.started else "full"
        ways.append(kit.say(f"wording.served.{way}.{group.of}", size=group.size))
    return reduce(lambda a, b: kit.say("wording.served.higher", first=a, second=b), ways)


def diverted(kit: HospitalKit) -> str:
    """What one hospital's MASCAL sends to each of the others."""
    diversion = kit.tables.mascal.diversion
    return kit.say("wording.diverted", dice=diversion.dice, ward=kit.say.names[diversion.ward])


def diversion_reminder(kit: HospitalKit) -> str:
    return kit.say("wording.diversion", diverted=diverted(kit))


def on_days(kit: HospitalKit, days: Sequence[int]) -> str:
    return kit.say("wording.days", n=len(days), days=kit.say.runs(days))


def on_turns(kit: HospitalKit, turns: Sequence[Turn]) -> str:
    """Some days, or some quarters of one phase."""
    key = "wording.days" if turns[0].day else "wording.quarters"
    return kit.say(key, n=len(turns), days=kit.say.runs(t.day or t.number for t in turns))


def sentence(kit: HospitalKit, effects: Iterable[Effect]) -> str:
    """Effects as running text."""
    return ", ".join(_clause(kit, effect) for effect in effects) or kit.say("wording.no_effect")


def _clause(kit: HospitalKit, effect: Effect) -> str:
    if not isinstance(effect, If):
        return effect.words(kit).text
    (yes, no), question = effect.condition.answers(kit), effect.condition.question(kit)
    ways = {"then": sentence(kit, effect.then), "otherwise": sentence(kit, effect.otherwise)}
    return kit.say("wording.question", question=question, yes=yes, no=no, **ways)
