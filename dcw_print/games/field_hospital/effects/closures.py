"""Effects that take ORs or beds out of use at the receiving site."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import compress
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from dcw_print.diagnostics import Diagnostic
from dcw_print.games.field_hospital.effects.base import Effect, Words
from dcw_print.games.field_hospital.model.hospital import DetachmentId, Facility, Ward
from dcw_print.model.base import Model
from dcw_print.model.fields import Flag, Positive, whole
from dcw_print.model.words import bold, count, listed
from dcw_print.play.choices import shared_out

if TYPE_CHECKING:
    from dcw_print.games.field_hospital.engine.hospital import Hospital
    from dcw_print.games.field_hospital.engine.site import Unit
    from dcw_print.games.field_hospital.model.kit import HospitalKit


class Closure(Model):
    detachment: DetachmentId | None = Field(None, description="Only in this detachment.")
    days: Annotated[int, whole(1, 9)] = Field(1, description="How long; 1 reopens next morning.")

    def among(self, kit: HospitalKit, kind: str) -> list[Facility]:
        """The ORs or wards that it can fall on."""
        return [f for f in kit.facilities_of(kind) if self.detachment in (None, f.detachment)]

    def open_now(self, hospital: Hospital, kind: str) -> list[Unit]:
        """Those of them that are open at the receiving site and not wholly closed."""
        return [
            unit
            for unit in hospital.receiving.open[kind]
            if self.detachment in (None, unit.facility.detachment) and unit.closed < unit.size
        ]

    def shut(self, hospital: Hospital, kind: str, many: int) -> None:
        """Have the player pick whole ORs or wards, which then take nobody new."""
        units = self.open_now(hospital, kind)
        many = min(many, len(units))
        picked = shared_out(hospital.player.shut(hospital, units, many), many, [1] * len(units))
        for unit in compress(units, picked):
            hospital.close(unit, unit.size, self.days)

    def where_and_when(self, kit: HospitalKit) -> str:
        where = f" in {kit.detachment_name(self.detachment)}" if self.detachment else ""
        return where + (" today" if self.days == 1 else " for " + bold(f"{self.days} days"))

    def lacking(self, kit: HospitalKit, kind: str) -> tuple[str, str]:
        """The message and hint for when there is nothing that it can fall on."""
        holders = dict.fromkeys(f.detachment for f in kit.facilities_of(kind))
        who = f"`{self.detachment}`" if self.detachment else "the hospital"
        hint = f"name {listed(holders, 'or')}" if holders else "close something that it has"
        return f"{who} has no {kind.upper()}", hint


class Rooms(Closure):
    shorthand = "rooms"

    rooms: Positive = Field(description="How many ORs.")


class Beds(Closure):
    ward: Ward = Field(description="The kind of ward.")
    beds: Positive = Field(description="How many free beds.")
    each: Flag = Field(False, description="`yes` for that many in each ward, not in all.")


class Staff(Closure):
    shorthand = "ward"

    ward: Ward = Field(description="The kind of ward whose staff fall ill.")


class CloseOr(Effect):
    """Close operating rooms of the player's choice."""

    close_or: Rooms = Field(description="How many ORs close, or `{rooms, detachment, days}`.")

    def words(self, kit: HospitalKit) -> Words:
        text = bold(f"Close {count(self.close_or.rooms, 'OR')}") + self.close_or.where_and_when(kit)
        return Words("scalpel", text, "You choose which.")

    def happen(self, hospital: Hospital) -> None:
        self.close_or.shut(hospital, "or", self.close_or.rooms)

    def own_faults(self, kit: HospitalKit) -> Iterator[Diagnostic]:
        rooms = self.close_or.among(kit, "or")
        if not rooms:
            yield self._misplaced(*self.close_or.lacking(kit, "or"))
        elif self.close_or.rooms > len(rooms):
            message = f"this closes {self.close_or.rooms} ORs out of {len(rooms)}"
            yield self._misplaced(message, f"close at most {len(rooms)}")


class CloseBeds(Effect):
    """Close free beds of the player's choice. Patients stay where they are."""

    close_beds: Beds = Field(description="`{ward, beds}`, with `detachment`, `each` or `days`.")

    def words(self, kit: HospitalKit) -> Words:
        closing, ward = self.close_beds, self.close_beds.ward.upper()
        beds = count(closing.beds, f"{ward} bed")
        if closing.each:
            beds = f"{count(closing.beds, 'bed')} in each {ward}"
        text = bold(f"Close {beds}") + closing.where_and_when(kit)
        return Words("heart" if closing.ward == "icu" else "bed", text, "Only free beds close.")

    def happen(self, hospital: Hospital) -> None:
        closing = self.close_beds
        wards = closing.open_now(hospital, closing.ward)
        free = [ward.free for ward in wards]
        if closing.each:
            closed = [min(closing.beds, beds) for beds in free]
        else:
            beds = min(closing.beds, sum(free))
            closed = shared_out(hospital.player.close_beds(hospital, wards, beds), beds, free)
        for ward, beds in zip(wards, closed, strict=True):
            if beds:
                hospital.close(ward, beds, closing.days)

    def own_faults(self, kit: HospitalKit) -> Iterator[Diagnostic]:
        closing = self.close_beds
        sizes = [ward.capability.holds for ward in closing.among(kit, closing.ward)]
        if not sizes:
            yield self._misplaced(*closing.lacking(kit, closing.ward))
        elif closing.beds > (most := max(sizes) if closing.each else sum(sizes)):
            message = f"this closes {closing.beds} beds out of {most}"
            yield self._misplaced(message, f"close at most {most}")


class StaffIll(Effect):
    """One ward of the player's choice takes no new patients. Those in it stay."""

    staff_ill: Staff = Field(description="The kind of ward, or `{ward, detachment, days}`.")

    def words(self, kit: HospitalKit) -> Words:
        ill = self.staff_ill
        text = bold(f"Staff ill: 1 {ill.ward.upper()} admits no one") + ill.where_and_when(kit)
        return Words("person", text, "You choose which. Its patients stay.")

    def happen(self, hospital: Hospital) -> None:
        self.staff_ill.shut(hospital, self.staff_ill.ward, 1)

    def own_faults(self, kit: HospitalKit) -> Iterator[Diagnostic]:
        if not self.staff_ill.among(kit, self.staff_ill.ward):
            yield self._misplaced(*self.staff_ill.lacking(kit, self.staff_ill.ward))
