"""A kit in; the values that its rule text can fill in out."""

from typing import Any

from dcw_print.games.emergency.model.department import ROLES
from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.games.emergency.model.rolls import NEVER
from dcw_print.model.facts import facts_of
from dcw_print.model.fields import Range
from dcw_print.model.words import count, listed, signed

_AS_WRITTEN = ("title", "target", "day", "rooms", "rest", "equipment", "team", "costs", "reroutes")
_TABLES = ("specialties", "severities", "conditions")


def kit_facts(kit: EmergencyKit) -> dict[str, Any]:
    """The content under its own keys, and what follows from it. A roll of `none` is empty."""
    arrest, arrivals, team = kit.arrest, kit.arrivals, kit.team
    endings = (f"after turn {end.turn} on a roll of {end.roll}" for end in kit.day.may_end)
    return {key: facts_of(getattr(kit, key)) for key in (*_AS_WRITTEN, *_TABLES)} | {
        "arrivals": facts_of(arrivals) | {"unannounced": _roll(arrivals.unannounced)},
        "arrest": facts_of(arrest) | {role: signed(arrest.help_of(role)) for role in ROLES},
        "points": {cost: count(points, "point") for cost, points in kit.costs},
        "always_fails": _roll(kit.always_fails),
        "held": listed((row.name for row in kit.conditions if row.tending_holds), "or"),
        "last_condition": kit.conditions[-1].name,
        "cleaning": any(room.cleaning for room in kit.rooms),
        "largest_team": f"{count(team.doctors, 'doctor')} and {count(team.nurses, 'nurse')}",
        "waiting": count(arrivals.at_start, "patient"),
        "cots": count(kit.rest.cots, "cot"),
        "reroute_counters": count(kit.reroutes, "reroute counter"),
        "endings": listed(endings, "or"),
    }


def _roll(faces: Range) -> str:
    return "" if faces == NEVER else str(faces)
