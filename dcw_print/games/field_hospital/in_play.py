"""What a game of a kit can meet: its effects, moves and steps, and the parts of the mat.

The checks and the pages both ask here, so that what is never played is never printed or required.
"""

from typing import NamedTuple

from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.model.calendar import Phase, Step, Turn
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.games.field_hospital.model.hospital import READINESS, Facility
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.placemat import ITEMS


class Move(NamedTuple):
    phase: Phase
    facilities: list[Facility]


def effects_in_play(kit: HospitalKit) -> list[Effect]:
    return kit.rules.effects


def brings_mascal(card: HospitalCard) -> bool:
    return card.may_bring_mascal


def diverts(card: HospitalCard) -> bool:
    return card.diverts


def moves(kit: HospitalKit) -> list[Move]:
    return [Move(m.phase, m.facilities) for m in kit.moves] if kit.rules.does("move") else []


def has_loads(kit: HospitalKit, phase: Phase) -> bool:
    return any(turn.phase is phase for turn in kit.rules.turns_with("move"))


def declare_days(kit: HospitalKit) -> list[int]:
    return [turn.day for turn in kit.rules.turns_with("declare") if turn.day]


def live_steps(kit: HospitalKit, phase: Phase) -> list[tuple[Step, list[Turn]]]:
    return [(step.listed, step.turns) for step in kit.rules.steps_in(phase)]


def starting_shift(kit: HospitalKit) -> int:
    return kit.readiness_shift(kit.starting_cells)


def items_in_play(kit: HospitalKit) -> list[str]:
    """The names of all that the mat has a use for, as `Shown.name` gives them."""
    rules = kit.rules
    tracks = rules.changed | rules.read | set(kit.start.tracks if kit.start else ())
    used = {
        "readiness": not tracks.isdisjoint(READINESS),
        "support": not kit.is_settled(len(kit.turns)) or "short of living space" in rules.read,
        "coordination": any(f"coordinated with {p.id}" in tracks for p in kit.partners),
        "mascal": "drawn" in rules.mascals or "mascal_training" in tracks,
        "declared-mascal": "declared" in rules.mascals,
        "movement": rules.does("move"),
        "closures": "closures" in rules.uses,
        "cubes": bool(kit.cubes),
    }
    return [
        *(item for item in ITEMS if used.get(item, True)),
        *(f"detachment {detachment.id}" for detachment in kit.detachments),
        *(f"deck {deck}" for deck in kit.played_decks),
    ]
