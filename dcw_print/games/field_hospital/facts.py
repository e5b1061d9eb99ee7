"""The values that a kit's rule text can fill in."""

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
from dcw_print.games.field_hospital.model.calendar import STEPS, Phase, Turn
from dcw_print.games.field_hospital.model.hospital import READINESS, WARDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.phrases import (
    counted,
    diverted,
    on_days,
    on_turns,
    phase_title,
    phrases_under,
    sentence,
    shift_words,
)
from dcw_print.games.field_hospital.timetable import allowed_rounds, duration, timetable
from dcw_print.model.base import first_key
from dcw_print.model.facts import facts_of
from dcw_print.model.template import Facts

_AS_WRITTEN = (
    "title",
    "death_limit",
    "capabilities",
    "tracks",
    "partners",
    "tables",
    "handover",
    "language",
)


def kit_facts(kit: HospitalKit) -> dict[str, Any]:
    """The content under its own keys, the names that every phrase has, and what follows."""
    say, needs = kit.say, kit.tables.mascal.declared.needs
    wards = [kind for kind in kit.held_capabilities if kind.kind in WARDS and kind.dow_from]
    crowded = (say("booklets.value.crowded", ward=w.short, patients=w.dow_from) for w in wards)
    days = [turn.day for turn in kit.turns if turn.day] or [0]
    red = (cubes.name for cubes in kit.cubes if cubes.id == "red")
    session = timetable(kit, allowed_rounds(kit))
    return {
        **say.names,
        **{key: facts_of(getattr(kit, key)) for key in _AS_WRITTEN},
        "has": _features(kit),
        "effects": _effects_used(kit),
        "steps": {name: any(turn.does(name) for turn in kit.turns) for name in STEPS},
        "site": say(
            "booklets.value.receiving_site" if kit.has_two_sites else "booklets.value.site"
        ),
        "headquarters": kit.detachment_name(kit.headquarters),
        "reminder": next(red, say("booklets.value.spare_cube")),
        "session_time": duration(kit, sum(slot.minutes for slot in session)),
        "first_day": days[0],
        "last_day": days[-1],
        "crowded": say.either(crowded) or say("booklets.value.crowded_ward"),
        "no_living_space": sentence(kit, kit.tables.support.no_living_space),
        "declare_cost": sentence(kit, kit.tables.mascal.declared.effects),
        "declare_needs": say(
            "booklets.value.declare_needs",
            pieces=counted(kit, needs.equipment, "piece"),
            blocks=counted(kit, needs.personnel, "block"),
            section=kit.capability_name(needs.capability),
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
        "receiving": _receiving(kit, turns),
        "evacuation": _evacuation(kit, [turn for turn in turns if turn.does("evacuate")]),
    }


def booklet_facts(kit: HospitalKit) -> dict[str, Any]:
    """The further values that only the booklets can name."""
    say, tables, first = kit.say, kit.tables, kit.turns[0]
    sleepers = (
        say("booklets.value.sleepers", sleepers=kind.holds, name=kind.name)
        for kind in kit.held_capabilities
        if kind.kind == "quarters"
    )
    filled = ceil(kit.beds * tables.mascal.declared.beds_filled)
    return {
        "first_turn": on_turns(kit, [first]),
        "first_phase": phase_title(kit, first.phase),
        "first_site": first.receiving,
        "readiness_limit": counted(kit, tables.readiness.limit, "row"),
        "starting_shift": shift_words(kit, starting_shift(kit)),
        "travel_time": counted(kit, tables.movement.travel_days, "day"),
        "sleepers": say.listed(sleepers) or say("booklets.value.no_sleepers"),
        "support_shift": shift_words(kit, tables.support.shift),
        "death_lap": kit.tracks.deaths.max + 1,
        "death_fatigue": track_change(kit.tracks.fatigue.name, tables.fatigue.death_track_wraps),
        "fatigue_lap": kit.tracks.fatigue.max + 1,
        "declare_days": on_days(kit, declare_days(kit)),
        "declare_patients": say("booklets.value.declare_patients", patients=filled, beds=kit.beds),
        "declare_times": say("booklets.value.declare_times", n=kit.tracks.declared_mascals.max),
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
        "crowding": any(ward.capability.dow_from for ward in kit.facilities_of(*WARDS)),
        "relocation": "forward" in going,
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
        "readiness_cards": any(isinstance(q, Comparison) and q.subject in READINESS for q in asked),
        "declare": declare,
        "mascal": declare or DrawnMascal in used,
        "diversion": declare or (DrawnMascal in used and any(map(diverts, kit.distinct_cards))),
        "questions": any(c.discuss for deck in kit.played_decks.values() for c in deck.cards),
    }


def _effects_used(kit: HospitalKit) -> dict[str, bool]:
    used = set(map(type, effects_in_play(kit)))
    kinds = (kind for kind in KINDS if kind not in (If, ChangeTrack))
    return {first_key(kind): kind in used for kind in kinds}


def _receiving(kit: HospitalKit, turns: Sequence[Turn]) -> str:
    first, last = (kit.say(f"booklets.value.receiving.{turns[n].receiving}") for n in (0, -1))
    if first == last:
        return first
    day = next(turn.day for turn in turns if turn.receiving == turns[-1].receiving)
    return kit.say("booklets.value.receiving.changes", first=first, second=last, day=day)


def _evacuation(kit: HospitalKit, turns: Sequence[Turn]) -> str:
    """Each site's dice, with their days unless they hold throughout."""
    say, sentences = phrases_under(kit, "booklets.value.evacuation"), []
    sites = turns[-1].sites if turns else ()
    for site in sites:
        by_dice: dict[str, list[Turn]] = {}
        for turn in turns:
            if dice := turn.evacuation.get(site):
                by_dice.setdefault(str(dice), []).append(turn)
        rolls = ", ".join(
            say("always" if its == turns else "on_days", dice=dice, days=on_turns(kit, its))
            for dice, its in by_dice.items()
        )
        if rolls:
            sentences.append(say(site if len(sites) > 1 else "roll", dice=rolls))
    grounded = [turn for turn in turns if not any(turn.evacuation.values())]
    if sentences and grounded:
        sentences.insert(0, say("none", days=on_turns(kit, grounded)))
    return " ".join(sentences) or say("by_card")
