"""The careful player: rules of thumb over the mat, the calendar and the printed cards."""

from collections.abc import Iterable, Iterator, Sequence

from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.players.outlook import Outlook
from dcw_print.games.field_hospital.engine.players.packing import Packing
from dcw_print.games.field_hospital.engine.rules import Plan, Rules
from dcw_print.games.field_hospital.engine.site import Site, Unit
from dcw_print.games.field_hospital.model.hospital import SPENDABLE
from dcw_print.games.field_hospital.model.tables import Load

DAYS_PER_CHANCE = 4
"""Its guess at how often the wards are full enough to declare a MASCAL."""


class Careful:
    """It remembers nothing between choices, so one can sit in every seat of every game."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.outlook = Outlook(rules)
        self.packing = Packing(rules, self.outlook)
        busy = rules.tables.fatigue.busy_ors.hours
        self.levels = [_levels(plan, busy) for plan in rules.plans]

    def spend(self, hospital: Hospital, tracks: Sequence[str]) -> str:
        later = self.rules.turns[hospital.clock + 1 :]
        points = hospital.today.points + sum(t.phase.points for t in later if t.day is None)
        goal = self.outlook.goal(tuple(hospital.tracks[track] for track in SPENDABLE), points)
        return max(tracks, key=lambda track: goal[track] - hospital.tracks[track])

    def partner(self, hospital: Hospital, partners: Sequence[str]) -> str:
        return max(partners, key=self.outlook.partners(hospital.clock).__getitem__)

    def declare(self, hospital: Hospital) -> bool:
        """Declare, unless heavier days are coming that will need every declaration left."""
        today, *later = (sum(means.values()) for means in self.outlook.casualties[hospital.clock :])
        left = self.rules.ends["declared_mascals"] - hospital.tracks["declared_mascals"]
        return sum(day > 2 * today for day in later) < left * DAYS_PER_CHANCE

    def regroup(self, hospital: Hospital, site: Site, wards: list[Unit]) -> list[int]:
        staying = self.packing.staying(hospital, site, wards)
        room = [ward.load + ward.free if ward in staying else 0 for ward in wards]
        return self._fill(wards, [0] * len(wards), room, sum([ward.load for ward in wards]))

    def load(
        self, hospital: Hospital, source: Site, target: Site, room: Load
    ) -> tuple[list[int], list[int]]:
        return self.packing.load(hospital, source, room)

    def place(self, hospital: Hospital, wards: list[Unit], patients: int) -> list[int]:
        loads = [ward.load for ward in wards]
        return self._fill(wards, loads, [ward.free for ward in wards], patients)

    def schedule(self, hospital: Hospital, ors: list[Unit], hours: int) -> list[int]:
        return self.place(hospital, ors, hours)

    def _fill(self, units: list[Unit], loads: list[int], room: list[int], total: int) -> list[int]:
        """Bring all up to one level before any passes it, the fullest first."""
        shares = [0] * len(units)
        order = sorted(range(len(units)), key=loads.__getitem__, reverse=True)
        wanted = (
            (min(self.levels[units[n].row][level] - loads[n], room[n]) - shares[n], n)
            for level in range(4)
            for n in order
        )
        return _hand_out(total, wanted, shares)

    def lend_icu_beds(self, hospital: Hospital, waiting: int, most: int) -> int:
        return most

    def book(self, hospital: Hospital, detachments: Sequence[str], deaths: int) -> str:
        return min(detachments, key=hospital.death_tracks.__getitem__)

    def evacuate(self, hospital: Hospital, site: Site, seats: int) -> list[int]:
        return self.worsen(hospital, site.wards, seats)

    def worsen(self, hospital: Hospital, wards: list[Unit], patients: int) -> list[int]:
        """Bring wards under their DOW thresholds, then under tiring; then empty ICUs first."""
        shares = [0] * len(wards)

        def wanted() -> Iterator[tuple[int, int]]:
            for level in (1, 0):
                yield from sorted(
                    (ward.load - shares[n] - self.levels[ward.row][level], n)
                    for n, ward in enumerate(wards)
                )
            yield from ((ward.load - shares[n], n) for n, ward in enumerate(wards))

        return _hand_out(patients, wanted(), shares)

    def shut(self, hospital: Hospital, units: list[Unit], many: int) -> list[int]:
        least = sorted(units, key=lambda unit: unit.free)[:many]
        return [int(unit in least) for unit in units]

    def close_beds(self, hospital: Hospital, wards: list[Unit], beds: int) -> list[int]:
        """Close the beds that would have been filled last."""
        free = [ward.free for ward in wards]
        kept = self.place(hospital, wards, sum(free) - beds)
        return [beds - used for beds, used in zip(free, kept, strict=True)]


def _levels(plan: Plan, busy: int) -> tuple[int, ...]:
    """The loads just short of tiring the staff, of a DOW roll and of full; then full."""
    size = plan.size
    if plan.kind == "or":
        return min((busy - 1) // 2 * 2, size), size, size, size
    rolls = min(plan.dow_from, size)
    tires = min(min(plan.marks, default=0), rolls)
    return tuple(max(0, level) for level in (tires - 1, rolls - 1, size - 1, size))


def _hand_out(total: int, wanted: Iterable[tuple[int, int]], shares: list[int]) -> list[int]:
    """Meet each (amount, place) in turn until the total is gone. Later ones may read `shares`."""
    for amount, n in wanted:
        if amount >= total:
            shares[n] += total
            break
        if amount > 0:
            shares[n] += amount
            total -= amount
    return shares
