"""The careful player's rules of thumb, over the mat, the calendar and the printed cards."""

from collections.abc import Callable, Sequence
from math import fsum
from typing import Any

from dcw_print.games.field_hospital.effects.base import favour
from dcw_print.games.field_hospital.engine.players.outlook import Outlook
from dcw_print.games.field_hospital.engine.players.packing import Packing
from dcw_print.games.field_hospital.model.hospital import SPENDABLE, WARDS, Facility
from dcw_print.games.field_hospital.rules import Rules
from dcw_print.games.field_hospital.state import decisions
from dcw_print.games.field_hospital.state.decisions import Decision, Share
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.steps.fatigue import mark

DAYS_PER_CHANCE = 4
"""Its guess at how often the wards are full enough to declare a MASCAL."""
EMPTY, RESTFUL, UNCROWDED, NOT_FULL, FULL = range(5)
"""A ward's levels. Above the middle three it tires the staff, rolls for DOW, and is full."""


class Careful:
    """It remembers nothing between choices, so one can sit in every seat of every game."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.kit = rules, rules.kit
        self.outlook = Outlook(rules)
        self.packing = Packing(rules.kit, self.outlook)
        self.levels = [self._levels(facility) for facility in rules.kit.facilities]
        self._ways: dict[type, Callable[[Hospital, Any], Any]] = {
            decisions.SpendPoint: self._spend,
            decisions.GainPartner: self._partner,
            decisions.DeclareMascal: self._declare,
            decisions.ChooseOption: lambda _, decision: self.ranked(decision)[0],
            decisions.BookDeaths: self._book,
            decisions.ScheduleHours: self._place,
            decisions.PlacePatients: self._place,
            decisions.LendBeds: lambda _, decision: decision.options[-1],
            decisions.Regroup: self._regroup,
            decisions.PickWorsened: self._empty,
            decisions.PickEvacuees: self._empty,
            decisions.ShutWhole: self._shut,
            decisions.ShutBeds: self._shut_beds,
            decisions.LoadTrucks: self.packing.load,
        }

    def __call__(self, hospital: Hospital, decision: Decision[Any]) -> Any:
        return self._ways[type(decision)](hospital, decision)

    def ranked(self, decision: decisions.ChooseOption) -> list[int]:
        """The options, from the one that looks best at a glance."""
        return sorted(decision.options, key=lambda n: -favour(self.kit, decision.effect.parts[n]))

    def _spend(self, hospital: Hospital, decision: decisions.SpendPoint) -> str:
        points = decision.left + sum(turn.points for turn in self.kit.turns[hospital.clock + 1 :])
        goal = self.outlook.goal(tuple(hospital.tracks[track] for track in SPENDABLE), points)
        return max(decision.options, key=lambda track: goal[track] - hospital.tracks[track])

    def _partner(self, hospital: Hospital, decision: decisions.GainPartner) -> str:
        return max(decision.options, key=self.outlook.partners(hospital.clock).__getitem__)

    def _declare(self, hospital: Hospital, _: decisions.DeclareMascal) -> bool:
        """Declare, unless heavier days are coming that will need every declaration left."""
        today, *later = (
            fsum(means.values()) for means in self.outlook.casualties[hospital.clock :]
        )
        left = self.kit.tracks.declared_mascals.max - hospital.tracks["declared_mascals"]
        return sum(day > 2 * today for day in later) < left * DAYS_PER_CHANCE

    def _book(self, hospital: Hospital, decision: decisions.BookDeaths) -> str:
        return min(decision.options, key=hospital.death_tracks.__getitem__)

    def _regroup(self, hospital: Hospital, share: Share) -> list[int]:
        staying = self.packing.staying(hospital, share.site, share.among)
        room = [n * (ward in staying) for ward, n in zip(share.among, share.limits, strict=True)]
        return self._fill(share.among, [0] * len(room), room, share.total)

    def _place(self, _: Hospital, share: Share) -> list[int]:
        return self._fill(share.among, share.site.loads(share.among), share.limits, share.total)

    def _fill(
        self, among: Sequence[Facility], loads: list[int], room: list[int], total: int
    ) -> list[int]:
        """Raise all one level at a time, the fullest first, and crowd as few as possible."""
        shares = [0] * len(among)
        order = sorted(range(len(among)), key=loads.__getitem__, reverse=True)
        for level in (RESTFUL, UNCROWDED, NOT_FULL, FULL):
            for n in order:
                more = min(self.levels[among[n].row][level] - loads[n], room[n]) - shares[n]
                # One full ward costs less than a second that is crowded.
                if level == NOT_FULL and total == more + 1:
                    more = room[n] - shares[n]
                if more >= total:
                    shares[n] += total
                    return shares
                if more > 0:
                    shares[n] += more
                    total -= more
        return shares

    def _empty(self, _: Hospital, share: Share) -> list[int]:
        """Bring wards down a level at a time, the nearest first; then empty the ICUs first."""
        loads, total, shares = share.limits, share.total, [0] * len(share.among)
        levels = [self.levels[ward.row] for ward in share.among]
        for level in (NOT_FULL, UNCROWDED, RESTFUL, EMPTY):
            over = [(loads[n] - shares[n] - at[level], n) for n, at in enumerate(levels)]
            for more, n in over if level == EMPTY else sorted(over):
                if more > 0:
                    shares[n] += min(more, total)
                    if (total := total - more) <= 0:
                        return shares
        return shares

    def _shut(self, _: Hospital, share: Share) -> list[int]:
        free = share.site.free(share.among)
        fullest = sorted(range(len(free)), key=free.__getitem__)[: share.total]
        return [int(n in fullest) for n in range(len(free))]

    def _shut_beds(self, _: Hospital, share: Share) -> list[int]:
        """Close the beds that would have been filled last."""
        free, loads = share.limits, share.site.loads(share.among)
        kept = self._fill(share.among, loads, free, sum(free) - share.total)
        return [beds - used for beds, used in zip(free, kept, strict=True)]

    def _levels(self, facility: Facility) -> tuple[int, ...]:
        size = facility.size
        if facility.kind not in WARDS:
            restful = (self.kit.tables.fatigue.busy_ors.hours - 1) // 2 * 2
            return 0, min(restful, size), size, size, size
        under, at_least = self.rules.fatigue.wards(facility.kind)
        rolls = min(facility.crowded_at, size)
        tires = min([rolls, *(mark(line, facility) for line in (under, *at_least) if line)])
        return tuple(max(0, level) for level in (0, tires - 1, rolls - 1, size - 1, size))
