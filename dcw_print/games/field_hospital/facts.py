"""A kit in; the values that its rule text can fill in out."""

from collections.abc import Iterable, Sequence
from typing import Any

from dcw_print.games.field_hospital.effects import If
from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.features import brings_mascal, features, has_loads
from dcw_print.games.field_hospital.model.calendar import Phase, Turn
from dcw_print.games.field_hospital.model.hospital import WARDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.model.facts import facts_of
from dcw_print.model.template import Facts
from dcw_print.model.words import bold, count, listed, runs

_AS_WRITTEN = ("title", "death_limit", "capabilities", "tracks", "partners", "tables", "handover")


def kit_facts(kit: HospitalKit) -> dict[str, Any]:
    """The content under its own keys, and what follows from it."""
    needs = kit.tables.mascal.declared.needs
    section = kit.capability_name(needs.capability)
    wards = [kind for kind in kit.capabilities if kind.kind in WARDS and kind.dow_from]
    days = [turn.day for turn in kit.turns if turn.day] or [0]
    used = features(kit)
    return {key: facts_of(getattr(kit, key)) for key in _AS_WRITTEN} | {
        **used,
        "site": "receiving site" if used["has"]["two_sites"] else "site",
        "headquarters": kit.detachment_name(kit.headquarters),
        "first_day": days[0],
        "last_day": days[-1],
        "crowded": listed((f"{ward.short} with {ward.dow_from}+" for ward in wards), "or"),
        "no_living_space": sentence(kit.tables.support.no_living_space, kit),
        "declare_cost": sentence(kit.tables.mascal.declared.effects, kit),
        "declare_needs": (
            f"{count(needs.equipment, 'piece')} and {count(needs.personnel, 'block')} of {section}"
        ),
    }


def phase_facts(kit: HospitalKit, phase: Phase) -> Facts:
    """What a step's words can name as `phase`."""
    turns = kit.turns_in(phase)
    return {
        "name": phase.name,
        "numeral": kit.numeral(phase),
        "deck": kit.deck_name(phase.deck),
        "points": phase.points,
        "first_day": turns[0].day or 0,
        "last_day": turns[-1].day or 0,
        "moves": bool(phase.move_to) and turns[0].number == 1,
        "loads": has_loads(kit, phase),
        "mascal": any(
            brings_mascal(card) and card.day in (None, *(turn.day for turn in turns))
            for card in kit.decks[phase.deck].distinct
        ),
        "receiving": _receiving(turns),
        "evacuation": _evacuation([turn for turn in turns if turn.does("evacuate")]),
    }


def sentence(effects: Iterable[Effect], kit: HospitalKit) -> str:
    """Effects as running text."""
    return ", ".join(_clause(effect, kit) for effect in effects) or "No effect"


def on_days(days: Sequence[int]) -> str:
    return f"{'day' if len(days) == 1 else 'days'} {runs(days)}"


def _clause(effect: Effect, kit: HospitalKit) -> str:
    if not isinstance(effect, If):
        return effect.words(kit).text
    (yes, no), question = effect.condition.answers(kit), effect.condition.question(kit)
    return (
        f"({question} {yes}: {sentence(effect.then, kit)}. {no}: {sentence(effect.otherwise, kit)})"
    )


def _receiving(turns: Sequence[Turn]) -> str:
    first, last = turns[0].receiving, turns[-1].receiving
    if first == last:
        return f"{first} site"
    return f"{first} site; {last} from day {next(t.day for t in turns if t.receiving == last)}"


def _evacuation(turns: Sequence[Turn]) -> str:
    """Each site's dice, with their days unless they hold throughout."""
    sentences = []
    for site in turns[-1].sites if turns else ():
        days_by_dice: dict[str, list[int]] = {}
        for turn in turns:
            if dice := turn.evacuation.get(site):
                days_by_dice.setdefault(str(dice), []).append(turn.day or 0)
        rolls = ", ".join(
            bold(dice) + ("" if len(days) == len(turns) else f" on {on_days(days)}")
            for dice, days in days_by_dice.items()
        )
        if rolls:
            sentences.append(
                f"{site.capitalize() + ':' if len(turns[-1].sites) > 1 else 'Roll'} {rolls}."
            )
    grounded = [turn.day or 0 for turn in turns if not any(turn.evacuation.values())]
    if sentences and grounded:
        sentences.insert(0, f"None on {on_days(grounded)}.")
    return " ".join(sentences) or "Only if a card says so."
