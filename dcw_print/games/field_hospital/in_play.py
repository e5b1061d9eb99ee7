"""What a game of a kit can meet: its effects, moves and steps, and the parts of the mat.

The checks and the pages both ask here, so that what is never played is never printed or required.
"""

from collections.abc import Iterator
from typing import NamedTuple

from dcw_print.games.field_hospital.effects import If, every_effect
from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.effects.closures import CloseBeds, CloseOr, StaffIll
from dcw_print.games.field_hospital.effects.conditions import (
    Comparison,
    Coordinated,
    ShortOfLivingSpace,
)
from dcw_print.games.field_hospital.effects.patients import DrawnMascal
from dcw_print.games.field_hospital.effects.tracks import ChangeTrack, Coordinate
from dcw_print.games.field_hospital.model.calendar import Phase, Step, Turn
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.games.field_hospital.model.hospital import READINESS, Facility
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.placemat import ITEMS
from dcw_print.games.field_hospital.model.tables import shift_for


class Move(NamedTuple):
    """The phase that a move begins in, and all that is not yet where it goes."""

    phase: Phase
    facilities: list[Facility]


def table_effects(kit: HospitalKit) -> dict[str, tuple[Effect, ...]]:
    """The effects that stand in the tables, by the step that brings them about."""
    tables = kit.tables
    return {"support": tables.support.no_living_space, "declare": tables.mascal.declared.effects}


def effects_in_play(kit: HospitalKit) -> Iterator[Effect]:
    """Every effect of the tables and of the decks that are drawn."""
    for effects in table_effects(kit).values():
        yield from every_effect(effects)
    for card in kit.distinct_cards:
        yield from every_effect(card.effects)


def brings_mascal(card: HospitalCard) -> bool:
    return any(isinstance(effect, DrawnMascal) for effect in every_effect(card.effects))


def diverts(card: HospitalCard) -> bool:
    """Whether it can put one hospital in MASCAL and not the rest. All play a fixed card at once."""
    return brings_mascal(card) and not (card.day and card.is_mascal)


def moves(kit: HospitalKit) -> list[Move]:
    """Each move that has blocks to send while the game is on."""
    if not any(turn.does("move") for turn in kit.turns):
        return []
    first, played = kit.turns[0], {phase.id for phase in kit.played_phases}
    moving = [phase for phase in kit.phases if phase.move_to]
    under_way = [phase for phase in moving if phase.id not in played][-1:]
    found, there = [], kit.open_at_start
    for phase in (*under_way, *(phase for phase in moving if phase.id in played)):
        if phase.move_to != first.receiving:
            there = []
        if left := [facility for facility in kit.facilities if facility not in there]:
            found.append(Move(phase, left))
    return found


def has_loads(kit: HospitalKit, phase: Phase) -> bool:
    """Whether a move with something to send has begun, in this phase or before it."""
    order = [listed.id for listed in kit.phases]
    return any(order.index(move.phase.id) <= order.index(phase.id) for move in moves(kit))


def declare_days(kit: HospitalKit) -> list[int]:
    """The days on which a MASCAL may be declared. A fixed card's day is not one."""
    days = (turn.day for turn in kit.turns if turn.does("declare"))
    return [day for day in days if day and day not in kit.fixed_cards]


def live_steps(kit: HospitalKit, phase: Phase) -> list[tuple[Step, list[Turn]]]:
    """A phase's steps, each with the turns on which it can do something, if there are any."""
    moving = has_loads(kit, phase)
    settled = not moving and kit.starts_established
    found = []
    for step in phase.steps:
        turns = [turn for turn in kit.turns_in(phase) if step in turn.steps]
        if step.do == "declare":
            turns = [turn for turn in turns if turn.day not in kit.fixed_cards]
        is_idle = (step.do == "move" and not moving) or (step.until_established and settled)
        if turns and not is_idle:
            found.append((step, turns))
    return found


def starting_shift(kit: HospitalKit) -> int:
    """The readiness shift of a game that has no quarters in which to earn one."""
    table, tracks = kit.tables.readiness, kit.start.tracks if kit.start else {}
    return table.limited(sum(shift_for(table.rows, tracks.get(name, 0)) for name in READINESS))


def items_in_play(kit: HospitalKit) -> list[str]:
    """The names of all that the mat has a use for, as `Shown.name` gives them."""
    effects = list(effects_in_play(kit))
    questions = [effect.condition for effect in effects if isinstance(effect, If)]
    kinds = {type(thing) for thing in (*effects, *questions)}
    tracks = {effect.key for effect in effects if isinstance(effect, ChangeTrack)}
    tracks |= {question.track for question in questions if isinstance(question, Comparison)}
    tracks |= set(kit.start.tracks if kit.start else ())
    steps = [step for turn in kit.turns for step in turn.steps]
    does = {step.do for step in steps}
    moving = bool(moves(kit))
    unsettled = moving or not kit.starts_established
    counts_sleepers = any(step.do == "support" and not step.until_established for step in steps)
    used = {
        "readiness": "spend" in does or not tracks.isdisjoint(READINESS),
        "support": unsettled or counts_sleepers or ShortOfLivingSpace in kinds,
        "coordination": bool(kit.partners) and bool(kinds & {Coordinate, Coordinated}),
        "mascal": DrawnMascal in kinds or "mascal_training" in tracks,
        "declared-mascal": bool(declare_days(kit)),
        "movement": moving,
        "closures": bool(kinds & {CloseOr, CloseBeds, StaffIll}),
        "cubes": bool(kit.cubes),
    }
    return [
        *(item for item in ITEMS if used.get(item, True)),
        *(f"detachment {detachment.id}" for detachment in kit.detachments),
        *(f"deck {deck}" for deck in kit.played_decks),
    ]
