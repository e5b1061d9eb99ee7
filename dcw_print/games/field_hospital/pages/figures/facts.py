"""A kit in; the further values that only its booklets fill in out."""

from math import ceil
from typing import Any

from dcw_print.games.field_hospital.effects.tracks import track_change
from dcw_print.games.field_hospital.engine.rules import starting_shift
from dcw_print.games.field_hospital.facts import on_days
from dcw_print.games.field_hospital.in_play import declare_days
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.pages.wording import diverted, phase_title, shift_words
from dcw_print.model.words import count, listed


def booklet_facts(kit: HospitalKit) -> dict[str, Any]:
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
