"""The random player: any legal choice, but always with the trucks as full as they can be."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.site import Site, Unit
from dcw_print.games.field_hospital.model.tables import Load
from dcw_print.play.chance import Chance


class Haphazard:
    """Chooses with luck of its own, so that its whims leave the game's dice alone."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def _scatter(self, total: int, limits: list[int]) -> list[int]:
        """Deal one at a time, each to any place that still has room."""
        shares = [0] * len(limits)
        places = [n for n, limit in enumerate(limits) if limit]
        for _ in range(min(total, sum(limits))):
            n = self.chance.pick(places)
            shares[n] += 1
            if shares[n] == limits[n]:
                places.remove(n)
        return shares

    def spend(self, hospital: Hospital, tracks: Sequence[str]) -> str:
        return self.chance.pick(tracks)

    def partner(self, hospital: Hospital, partners: Sequence[str]) -> str:
        return self.chance.pick(partners)

    def declare(self, hospital: Hospital) -> bool:
        return self.chance.die(2) == 1

    def regroup(self, hospital: Hospital, site: Site, wards: list[Unit]) -> list[int]:
        loads = [ward.load for ward in wards]
        if self.chance.die(2) == 1:
            return loads
        return self._scatter(sum(loads), [ward.load + ward.free for ward in wards])

    def load(
        self, hospital: Hospital, source: Site, target: Site, room: Load
    ) -> tuple[list[int], list[int]]:
        return (
            self._scatter(room.equipment, [0 if u.load else u.equipment for u in source.units]),
            self._scatter(room.personnel, [0 if u.load else u.personnel for u in source.units]),
        )

    def schedule(self, hospital: Hospital, ors: list[Unit], hours: int) -> list[int]:
        return [2 * pairs for pairs in self._scatter(hours // 2, [room.free // 2 for room in ors])]

    def place(self, hospital: Hospital, wards: list[Unit], patients: int) -> list[int]:
        return self._scatter(patients, [ward.free for ward in wards])

    def lend_icu_beds(self, hospital: Hospital, waiting: int, most: int) -> int:
        return self.chance.die(most + 1) - 1

    def book(self, hospital: Hospital, detachments: Sequence[str], deaths: int) -> str:
        return self.chance.pick(detachments)

    def evacuate(self, hospital: Hospital, site: Site, seats: int) -> list[int]:
        return self.worsen(hospital, site.wards, seats)

    def worsen(self, hospital: Hospital, wards: list[Unit], patients: int) -> list[int]:
        return self._scatter(patients, [ward.load for ward in wards])

    def shut(self, hospital: Hospital, units: list[Unit], many: int) -> list[int]:
        return self._scatter(many, [1] * len(units))

    def close_beds(self, hospital: Hospital, wards: list[Unit], beds: int) -> list[int]:
        return self.place(hospital, wards, beds)
