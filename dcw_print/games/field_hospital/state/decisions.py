"""Every choice that the rules leave to a player. Each knows its legal answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import gt
from typing import Any, ClassVar, Generic, TypeVar

from dcw_print.games.field_hospital.model.hospital import Facility
from dcw_print.games.field_hospital.model.tables import Load
from dcw_print.games.field_hospital.state.site import Site
from dcw_print.play.chance import Chance

A = TypeVar("A")

KINDS: set[str] = set()
"""Of every decision below."""


class Decision(Generic[A]):
    __slots__ = ()
    kind: ClassVar[str]
    """What `simulate --decisions` and a team's roles call it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        KINDS.update([cls.kind] if hasattr(cls, "kind") else [])

    def allows(self, answer: A) -> bool:
        raise NotImplementedError

    def at_random(self, chance: Chance) -> A:
        raise NotImplementedError

    def forced(self) -> A | None:
        """The answer, if there is plainly no other."""
        return None


@dataclass(slots=True)
class Pick(Decision[A]):
    options: Sequence[A]

    def allows(self, answer: A) -> bool:
        return answer in self.options

    def at_random(self, chance: Chance) -> A:
        return chance.pick(self.options)

    def forced(self) -> A | None:
        return self.options[0] if len(self.options) == 1 else None


@dataclass(slots=True)
class Share(Decision[list[int]]):
    """A total to share out among ORs or wards, each up to its limit."""

    site: Site
    among: Sequence[Facility]
    total: int
    limits: list[int]

    def allows(self, answer: list[int]) -> bool:
        return sum(answer) == self.total and _within(answer, self.limits)

    def at_random(self, chance: Chance) -> list[int]:
        return _scatter(self.total, self.limits, chance)

    def forced(self) -> list[int] | None:
        if not self.total:
            return [0] * len(self.limits)
        return self.limits if self.total == sum(self.limits) else None


@dataclass(slots=True)
class SpendPoint(Pick[str]):
    """The track for one point, of so many that are left this quarter."""

    kind = "points"
    left: int


class GainPartner(Pick[str]):
    kind = "partners"


class DeclareMascal(Pick[bool]):
    kind = "declaring"


@dataclass(slots=True)
class ChooseOption(Pick[int]):
    """Which of an effect's options to take."""

    kind = "choose"
    effect: Any


class BookDeaths(Pick[str]):
    """The detachment that counts deaths without a bed."""

    kind = "booking"


class ScheduleHours(Share):
    """Hours for each OR, in twos."""

    kind = "surgery"

    def allows(self, answer: list[int]) -> bool:
        return super().allows(answer) and not any(hours % 2 for hours in answer)

    def at_random(self, chance: Chance) -> list[int]:
        pairs = _scatter(self.total // 2, [hours // 2 for hours in self.limits], chance)
        return [2 * n for n in pairs]


class PlacePatients(Share):
    kind = "beds"


class LendBeds(Pick[int]):
    """How many of the waiting ICW arrivals take ICU beds."""

    kind = "beds"


class Regroup(Share):
    """The patients to lie in each ward of a site that is being left."""

    kind = "beds"

    def at_random(self, chance: Chance) -> list[int]:
        return self.site.loads(self.among) if chance.die(2) == 1 else super().at_random(chance)


class PickWorsened(Share):
    kind = "beds"


class PickEvacuees(Share):
    kind = "evacuation"


class ShutWhole(Share):
    """1 for each OR or ward that takes nobody new."""

    kind = "closures"


class ShutBeds(Share):
    kind = "closures"


@dataclass(slots=True)
class LoadTrucks(Decision[tuple[list[int], list[int]]]):
    """The pieces and the blocks to send from each row of the tracker, of those that may leave."""

    kind = "loads"
    site: Site
    room: Load
    equipment: list[int]
    personnel: list[int]

    def allows(self, answer: tuple[list[int], list[int]]) -> bool:
        equipment, personnel = answer
        fits = sum(equipment) <= self.room.equipment and sum(personnel) <= self.room.personnel
        return fits and _within(equipment, self.equipment) and _within(personnel, self.personnel)

    def at_random(self, chance: Chance) -> tuple[list[int], list[int]]:
        """Always with the trucks as full as they can be."""
        equipment = _scatter(self.room.equipment, self.equipment, chance)
        return equipment, _scatter(self.room.personnel, self.personnel, chance)


def _within(shares: list[int], limits: list[int]) -> bool:
    return len(shares) == len(limits) and min(shares) >= 0 and not any(map(gt, shares, limits))


def _scatter(total: int, limits: list[int], chance: Chance) -> list[int]:
    """Deal one at a time, each to any place that still has room."""
    shares = [0] * len(limits)
    places = [n for n, limit in enumerate(limits) if limit]
    for _ in range(min(total, sum(limits))):
        n = chance.pick(places)
        shares[n] += 1
        if shares[n] == limits[n]:
            places.remove(n)
    return shares
