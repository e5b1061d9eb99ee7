"""A kit in; the further values that only its booklets fill in, or ask about with `if`, out."""

from math import ceil
from typing import Any

from dcw_print.games.field_hospital.effects import KINDS, If
from dcw_print.games.field_hospital.effects.closures import Closure
from dcw_print.games.field_hospital.effects.tracks import ChangeTrack
from dcw_print.games.field_hospital.facts import on_days
from dcw_print.games.field_hospital.in_play import (
    effects_in_play,
    items_in_play,
    moves,
    open_at_start,
)
from dcw_print.games.field_hospital.model.hospital import WARDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.pages.figures.calendar import phase_title
from dcw_print.games.field_hospital.pages.figures.worked_day import Examples
from dcw_print.games.field_hospital.pages.wording import diverted, shift_words
from dcw_print.model.base import keys_of
from dcw_print.model.fields import signed
from dcw_print.model.words import count, listed


def booklet_facts(kit: HospitalKit, examples: Examples) -> dict[str, Any]:
    tables, first = kit.tables, kit.turns[0]
    cards = [card for deck in kit.played_decks.values() for card in deck.cards]
    effects, on_the_mat = list(effects_in_play(kit)), items_in_play(kit)
    used = set(map(type, effects))
    closures = [v for effect in effects for v in vars(effect).values() if isinstance(v, Closure)]
    declare_days = [turn.day or 0 for turn in kit.turns if turn.does("declare")]
    quarters = {f.capability.id: f.capability for f in kit.facilities}.values()
    sleepers = [
        f"{c.holds} for each {c.name} piece there" for c in quarters if c.kind == "quarters"
    ]
    beds = sum(f.capability.holds for f in kit.facilities if f.capability.kind in WARDS)
    going = [move.phase.move_to for move in moves(kit)]
    return {
        "has": {
            "quarters": first.day is None,
            "start": bool(kit.start),
            "fixed_cards": bool(kit.fixed_cards),
            "set_up_page": bool(kit.start or kit.fixed_cards),
            "handover": bool(kit.handover),
            "everything_open": len(open_at_start(kit)) == len(kit.facilities),
            "first_move": first.receiving in going,
            "move": bool(going),
            "support": "support" in on_the_mat,
            "closures": "closures" in on_the_mat,
            "worked_day": examples.day is not None,
            "worked_mascal": examples.mascal is not None,
            "two_sites": len(kit.turns[-1].sites) > 1,
            "declare": bool(declare_days),
            "long_closures": any(closure.days > 1 for closure in closures),
            "questions": any(card.discuss for card in cards),
        },
        "effects": {
            next(iter(keys_of(kind))): kind in used
            for kind in KINDS
            if kind not in (If, ChangeTrack)
        },
        "first_turn": first.name,
        "first_phase": phase_title(kit, first.phase),
        "first_site": first.receiving,
        "readiness_limit": count(tables.readiness.limit, "row"),
        "travel_time": count(tables.movement.travel_days, "day"),
        "sleepers": listed(sleepers) or "no one",
        "support_shift": shift_words(tables.support.shift),
        "death_lap": kit.tracks.deaths.max + 1,
        "death_fatigue": signed(tables.fatigue.death_track_wraps),
        "fatigue_lap": kit.tracks.fatigue.max + 1,
        "declare_days": on_days(declare_days),
        "declare_patients": f"{ceil(beds * tables.mascal.declared.beds_filled)} of {beds}",
        "declare_times": count(kit.tracks.declared_mascals.max, "time"),
        "diverted": diverted(kit),
    }
