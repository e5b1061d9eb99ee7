"""A kit in; the moves that it makes, and the parts of the placemat that its rules use, out."""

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
from dcw_print.games.field_hospital.model.calendar import Phase
from dcw_print.games.field_hospital.model.hospital import READINESS, Facility
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.placemat import ITEMS


class Move(NamedTuple):
    """The phase that a move begins in, and all that is not yet where it goes."""

    phase: Phase
    facilities: list[Facility]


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


def declare_days(kit: HospitalKit) -> list[int]:
    """The days on which a MASCAL may be declared. A fixed card's day is not one."""
    days = (turn.day for turn in kit.turns if turn.does("declare"))
    return [day for day in days if day and day not in kit.fixed_cards]


def effects_in_play(kit: HospitalKit) -> Iterator[Effect]:
    for deck in kit.played_decks.values():
        for card in deck.distinct:
            yield from every_effect(card.effects)
    yield from every_effect(kit.tables.support.no_living_space)
    yield from every_effect(kit.tables.mascal.declared.effects)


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
        "cubes": bool(kit.supplies.cubes),
    }
    return [
        *(item for item in ITEMS if used.get(item, True)),
        *(f"detachment {detachment.id}" for detachment in kit.detachments),
        *(f"deck {deck}" for deck in kit.played_decks),
    ]
