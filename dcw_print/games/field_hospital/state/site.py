"""One place on the mat: the blocks that have reached it, and the patients who lie there."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from dcw_print.games.field_hospital.model.hospital import CLINICAL, Capability, Facility
from dcw_print.games.field_hospital.model.setting import Setting


class Camp:
    """The pieces and blocks at a site, by row of the tracker. A change makes a new camp."""

    def __init__(self, kit: Setting, equipment: Sequence[int], personnel: Sequence[int]) -> None:
        self.kit, self.equipment, self.personnel = kit, equipment, personnel
        self.open: dict[str, list[Facility]] = {kind: [] for kind in CLINICAL}
        self.established, sleepers = True, 0
        for facility, pieces, blocks in zip(kit.facilities, equipment, personnel, strict=True):
            if facility.kind == "quarters":
                sleepers += facility.size * pieces
            if pieces < facility.capability.equipment or blocks < facility.capability.personnel:
                self.established = False
            elif facility.kind in CLINICAL:
                self.open[facility.kind].append(facility)
        self.wards = self.open["icu"] + self.open["icw"]
        self.is_empty = not (any(equipment) or any(personnel))
        self.short_of_living_space = sum(personnel) * kit.tables.support.people_per_block > sleepers

    @classmethod
    def of(cls, kit: Setting, whole: Sequence[Facility]) -> "Camp":
        """With all of these facilities, and nothing else."""
        sizes = [(f.capability, f in whole) for f in kit.facilities]
        equipment = [kind.equipment * here for kind, here in sizes]
        return cls(kit, equipment, [kind.personnel * here for kind, here in sizes])

    def changed(self, equipment: Iterable[int], personnel: Iterable[int], sign: int) -> "Camp":
        return Camp(
            self.kit,
            [here + sign * n for here, n in zip(self.equipment, equipment, strict=True)],
            [here + sign * n for here, n in zip(self.personnel, personnel, strict=True)],
        )

    @cached_property
    def short_sections(self) -> list[Capability]:
        """The support sections that shift this site's DOW rolls."""
        counts = len(self.open["or"]), len(self.wards)
        sections = () if self.established else self.kit.sections
        return [s.capability for s in sections if not self.has(s.facilities, *s.need(*counts))]

    def has(self, facilities: Iterable[Facility], equipment: int, personnel: int) -> bool:
        """Whether these rows of the tracker, taken together, have that much here."""
        for facility in facilities:
            equipment -= self.equipment[facility.row]
            personnel -= self.personnel[facility.row]
        return equipment <= 0 and personnel <= 0


class Site:
    """`load` is each row's patients, or an OR's hours. `closed` is shared by every site."""

    __slots__ = ("camp", "closed", "load", "name", "overflow")

    def __init__(
        self, name: str, camp: Camp, closed: list[int], load: list[int], overflow: int = 0
    ) -> None:
        self.name, self.camp, self.closed = name, camp, closed
        self.load, self.overflow = load, overflow

    def loads(self, facilities: Iterable[Facility]) -> list[int]:
        load = self.load
        return [load[facility.row] for facility in facilities]

    def free(self, facilities: Iterable[Facility]) -> list[int]:
        load, closed = self.load, self.closed
        return [n if (n := f.size - load[f.row] - closed[f.row]) > 0 else 0 for f in facilities]

    def add(self, facilities: Iterable[Facility], shares: Iterable[int], sign: int = 1) -> None:
        for facility, share in zip(facilities, shares, strict=True):
            self.load[facility.row] += sign * share

    def held(self, kind: str) -> int:
        return sum(self.loads(self.camp.open[kind]))

    @property
    def in_beds(self) -> int:
        return sum(self.loads(self.camp.wards))

    @property
    def patients(self) -> int:
        return self.in_beds + self.overflow
