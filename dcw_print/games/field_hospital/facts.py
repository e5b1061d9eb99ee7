"""A kit in; the values that its rule text can fill in out."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from dcw_print.games.field_hospital.effects import KINDS, If
from dcw_print.games.field_hospital.effects.closures import CloseOr, Closure, StaffIll
from dcw_print.games.field_hospital.effects.conditions import Comparison
from dcw_print.games.field_hospital.effects.patients import DrawnMascal, ReplaceEvacuation
from dcw_print.games.field_hospital.effects.tracks import ChangeTrack, track_change
from dcw_print.games.field_hospital.in_play import (
    brings_mascal,
    declare_days,
    diverts,
    effects_in_play,
    has_loads,
    items_in_play,
    moves,
    starting_shift,
)
from dcw_print.games.field_hospital.model.calendar import Phase, Turn
from dcw_print.games.field_hospital.model.hospital import READINESS, WARDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.wording import (
    diverted,
    on_days,
    phase_title,
    sentence,
    shift_words,
)
from dcw_print.model.base import first_key
from dcw_print.model.facts import facts_of
from dcw_print.model.template import Facts
from dcw_print.model.words import bold, count, listed

_AS_WRITTEN = ("title", "death_limit", "capabilities", "tracks", "partners", "tables", "handover")


def kit_facts(kit: HospitalKit) -> dict[str, Any]:
    """The content under its own keys, and what follows from it."""
    needs = kit.tables.mascal.declared.needs
    section = kit.capability_name(needs.capability)
    wards = [kind for kind in kit.capabilities if kind.kind in WARDS and kind.dow_from]
    days = [turn.day for turn in kit.turns if turn.day] or [0]
    return {key: facts_of(getattr(kit, key)) for key in _AS_WRITTEN} | {
        "has": _features(kit),
        "effects": _effects_used(kit),
        "site": "receiving site" if kit.has_two_sites else "site",
        "headquarters": kit.detachment_name(kit.headquarters),
        "reminder": next((cubes.name for cubes in kit.cubes if cubes.id == "red"), "spare"),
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


def booklet_facts(kit: HospitalKit) -> dict[str, Any]:
    """The further values that only the booklets can name."""
    tables, first = kit.tables, kit.turns[0]
    quarters = [kind for kind in kit.held_capabilities if kind.kind == "quarters"]
    sleepers = (f"{kind.holds} for each {kind.name} piece there" for kind in quarters)
    most = kit.tracks.declared_mascals.max
    return {
        "first_turn": first.name,
        "first_phase": phase_title(kit, first.phase),
        "first_site": first.receiving,
        "readiness_limit": count(tables.readiness.limit, "row"),
        "starting_shift": shift_words(starting_shift(kit)),
        "travel_time": count(tables.movement.travel_days, "day"),
        "sleepers": listed(sleepers) or "no one",
        "support_shift": shift_words(tables.support.shift),
        "death_lap": kit.tracks.deaths.max + 1,
        "death_fatigue": track_change(kit.tracks.fatigue.name, tables.fatigue.death_track_wraps),
        "fatigue_lap": kit.tracks.fatigue.max + 1,
        "declare_days": on_days(declare_days(kit)),
        "declare_patients": f"{ceil(kit.beds * tables.mascal.declared.beds_filled)} of {kit.beds}",
        "declare_times": {1: "once", 2: "at most twice"}.get(most, f"up to {most} times"),
        "diverted": diverted(kit),
    }


def _features(kit: HospitalKit) -> dict[str, bool]:
    """The rules that the kit has a use for, so that rule text can leave out the others."""
    effects, on_the_mat = list(effects_in_play(kit)), items_in_play(kit)
    used, declare = set(map(type, effects)), bool(declare_days(kit))
    asked = [effect.condition for effect in effects if isinstance(effect, If)]
    closures = [v for effect in effects for v in vars(effect).values() if isinstance(v, Closure)]
    going = [move.phase.move_to for move in moves(kit)]
    return {
        "quarters": any(turn.day is None for turn in kit.turns),
        "start": bool(kit.start),
        "fixed_cards": bool(kit.fixed_cards),
        "set_up_page": bool(kit.start or kit.fixed_cards),
        "handover": bool(kit.handover),
        "everything_open": kit.starts_established,
        "first_move": any(turn.receiving in going for turn in kit.turns[:1]),
        "move": bool(going),
        "two_sites": kit.has_two_sites,
        "support": "support" in on_the_mat,
        "partners": "coordination" in on_the_mat,
        "closures": "closures" in on_the_mat,
        "long_closures": any(closure.days > 1 for closure in closures),
        "locks": bool(used & {CloseOr, StaffIll}),
        "no_evacuation": any(type(e) is ReplaceEvacuation and not e.evacuation for e in effects),
        "reshuffle": any(phase.reshuffle for phase in kit.played_phases),
        "readiness_cards": any(isinstance(q, Comparison) and q.track in READINESS for q in asked),
        "declare": declare,
        "mascal": declare or DrawnMascal in used,
        "diversion": declare or (DrawnMascal in used and any(map(diverts, kit.distinct_cards))),
        "questions": any(c.discuss for deck in kit.played_decks.values() for c in deck.cards),
    }


def _effects_used(kit: HospitalKit) -> dict[str, bool]:
    used = set(map(type, effects_in_play(kit)))
    kinds = (kind for kind in KINDS if kind not in (If, ChangeTrack))
    return {first_key(kind): kind in used for kind in kinds}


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
            lead = f"{site.capitalize()}:" if len(turns[-1].sites) > 1 else "Roll"
            sentences.append(f"{lead} {rolls}.")
    grounded = [turn.day or 0 for turn in turns if not any(turn.evacuation.values())]
    if sentences and grounded:
        sentences.insert(0, f"None on {on_days(grounded)}.")
    return " ".join(sentences) or "Only if a card says so."
