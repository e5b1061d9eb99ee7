"""A kit in; all that its tracks and partners could be as each card is drawn out.

The sets may hold values that no game reaches, but never lack one that a game does.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from dcw_print.games.field_hospital.effects import every_effect
from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.effects.conditions import (
    Condition,
    Coordinated,
    ShortOfLivingSpace,
)
from dcw_print.games.field_hospital.effects.tracks import ChangeTrack, Coordinate, Points
from dcw_print.games.field_hospital.in_play import table_effects
from dcw_print.games.field_hospital.model.calendar import Turn
from dcw_print.games.field_hospital.model.hospital import SPENDABLE, TRACKS
from dcw_print.games.field_hospital.model.kit import HospitalKit

Values = frozenset[int]
Reach = Mapping[str | Condition, Values]
"""The cells that each track can be on, and 1, 0 or both for each other condition."""

NO, YES, EITHER = frozenset({0}), frozenset({1}), frozenset({0, 1})


def anything(kit: HospitalKit) -> Reach:
    """Every cell of every track, and both answers to every other question."""
    reach: dict[str | Condition, Values] = {ShortOfLivingSpace(): EITHER}
    reach.update({track: frozenset(range(kit.tracks[track].max + 1)) for track in TRACKS})
    return reach | {Coordinated(partner.id): EITHER for partner in kit.partners}


def joined(first: Reach, *others: Reach) -> Reach:
    """What holds after any one of several ways."""
    others = tuple(other for other in others if other is not first)
    if not others:
        return first
    return {what: cells.union(*(other[what] for other in others)) for what, cells in first.items()}


def after(effect: Effect, reach: Reach, kit: HospitalKit) -> Reach:
    """What holds after an effect that asks nothing."""
    if isinstance(effect, ChangeTrack):
        track = effect.key
        cells = _moved(reach[track], effect.by, kit.tracks[track].max, wraps=track == "fatigue")
        return {**reach, track: cells}
    if isinstance(effect, Coordinate) and effect.coordinate != "any":
        return {**reach, Coordinated(effect.coordinate): YES}
    if isinstance(effect, Coordinate):
        partners = (asked for asked in reach if isinstance(asked, Coordinated))
        return {**reach, **{partner: reach[partner] | YES for partner in partners}}
    if effect.key == "roll_dow":  # Deaths can wrap a track, which tires the staff.
        return {**reach, "fatigue": anything(kit)["fatigue"]}
    return reach


@lru_cache(maxsize=1024)
def _moved(cells: Values, by: int, end: int, *, wraps: bool) -> Values:
    moved = (max(0, cell + by) for cell in cells)
    return frozenset(cell % (end + 1) if wraps else min(cell, end) for cell in moved)


class _Sway:
    """The most that any one of several lists of effects can do."""

    def __init__(self, lists: Iterable[Iterable[Effect]]) -> None:
        self.most: dict[tuple[str, bool], int] = {}
        """By track or `points`, and whether it is a gain."""
        self.partners: set[str] = set()
        for effects in lists:
            sums: dict[tuple[str, bool], int] = {}
            for effect in every_effect(effects):
                if isinstance(effect, Coordinate):
                    self.partners.add(effect.coordinate)
                elif isinstance(effect, ChangeTrack | Points):
                    by = effect.points if isinstance(effect, Points) else effect.by
                    way = (effect.key, by > 0)
                    sums[way] = sums.get(way, 0) + abs(by)
                    self.most[way] = max(self.most.get(way, 0), sums[way])

    def apply(self, reach: dict[str | Condition, Values], kit: HospitalKit) -> None:
        for track in TRACKS:
            loss, gain = (self.most.get((track, way), 0) for way in (False, True))
            _widen(reach, track, loss, gain, kit)
        for partner in kit.partners:
            if not self.partners.isdisjoint(("any", partner.id)):
                reach[Coordinated(partner.id)] |= YES


def reach_at_draws(kit: HospitalKit) -> dict[Turn, Reach]:
    start, full = kit.start, anything(kit)
    reach = dict.fromkeys(full, NO)
    if start:
        reach.update({track: frozenset({cell}) for track, cell in start.tracks.items()})
        reach.update({Coordinated(partner): YES for partner in start.partners})
    tables = {step: _Sway([effects]) for step, effects in table_effects(kit).items()}
    decks = {n: _Sway(c.effects for c in deck.distinct) for n, deck in kit.played_decks.items()}
    draws: dict[Turn, Reach] = {}
    for turn in kit.turns:
        phase, points = turn.phase, turn.phase.points
        if turn.number == 1 and "mascal_training" in phase.resets:
            reach["mascal_training"] = NO
        if turn.number == 1 and "coordination" in phase.resets:
            reach.update({Coordinated(partner.id): NO for partner in kit.partners})
        if turn.day or (start and start.open):
            reach["fatigue"], reach[ShortOfLivingSpace()] = full["fatigue"], EITHER
        for step in turn.steps:
            if step.do == "draw":
                draws[turn] = dict(reach)
                decks[phase.deck].apply(reach, kit)
                points += decks[phase.deck].most.get(("points", True), 0)
            elif step.do in tables:
                tables[step.do].apply(reach, kit)
            for track in SPENDABLE if step.do == "spend" else ():
                _widen(reach, track, 0, points, kit)
    return draws


def _widen(
    reach: dict[str | Condition, Values], track: str, loss: int, gain: int, kit: HospitalKit
) -> None:
    low, high, end = min(reach[track]) - loss, max(reach[track]) + gain, kit.tracks[track].max
    wraps = track == "fatigue" and high > end
    reach[track] = frozenset(range(0 if wraps else max(0, min(low, end)), min(high, end) + 1))
