"""Effects on patients: who arrives, who worsens, who dies and who leaves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from dcw_print.games.field_hospital.effects.base import Effect, Words
from dcw_print.games.field_hospital.model.casualties import FIELDS, Casualties
from dcw_print.model.dice import Dice, Roll, parse_dice
from dcw_print.model.fields import TEXT_OR_NUMBER, Positive, matching, parsed
from dcw_print.model.words import bold, count, listed
from dcw_print.play.choices import shared_out

if TYPE_CHECKING:
    from dcw_print.games.field_hospital.engine.hospital import Hospital
    from dcw_print.games.field_hospital.model.kit import HospitalKit


def _yes(value: str) -> bool:
    return bool(matching("yes|true", value, "`yes`", "write yes, or delete the line"))


def _seats(value: str) -> Dice:
    return Dice() if value == "none" else parse_dice(value)


def _at_which_site(kit: HospitalKit) -> str:
    return " Receiving site only." if kit.has_two_sites else ""


Yes = Annotated[bool, parsed(_yes, {"enum": [True, "yes"]}, bool)]


class ExtraCasualties(Effect):
    """More casualties, admitted with the card's own."""

    extra_casualties: Casualties = Field(description="Dice to add, such as `{icw: 2d6}`.")

    def words(self, kit: HospitalKit) -> Words:
        extra = self.extra_casualties
        added = listed(f"{extra[field]} {name}" for field, name in FIELDS.items() if extra[field])
        return Words("litter", bold(f"Add {added or 0}") + " to the casualties")

    def happen(self, hospital: Hospital) -> None:
        hospital.today.casualties.append(("Extra casualties", self.extra_casualties))


class Worsen(Effect):
    """ICW patients leave their beds and are admitted as ICU arrivals."""

    worsen: Positive = Field(description="How many ICW patients worsen.")

    def words(self, kit: HospitalKit) -> Words:
        patients = count(self.worsen, "ICW patient worsens", "ICW patients worsen")
        return Words("heart", bold(patients), "Take them off the ward; add to the ICU arrivals.")

    def happen(self, hospital: Hospital) -> None:
        wards = hospital.receiving.icws
        loads = [ward.load for ward in wards]
        patients = min(self.worsen, sum(loads))
        leaving = shared_out(hospital.player.worsen(hospital, wards, patients), patients, loads)
        for ward, taken in zip(wards, leaving, strict=True):
            ward.load -= taken
            if taken and hospital.logging:
                hospital.say(f"{count(taken, 'patient worsens', 'patients worsen')} in {ward}.")
        hospital.today.worsened += patients


class RollDow(Effect):
    """One extra end-of-day roll for each ward at its threshold, but not for overflow."""

    roll_dow: Yes = Field(description="`yes`: crowded wards roll for DOW at once.")

    def words(self, kit: HospitalKit) -> Words:
        return Words("die", bold("Roll DOW") + " now for crowded wards", "Overflow does not roll.")

    def happen(self, hospital: Hospital) -> None:
        hospital.roll_for_crowded_wards(hospital.receiving)


class ReplaceEvacuation(Effect):
    """Other dice for today's evacuation from the receiving site."""

    evacuation: Annotated[Dice, parsed(_seats, TEXT_OR_NUMBER)] = Field(
        description="Dice in place of the day's, or `none`."
    )

    def words(self, kit: HospitalKit) -> Words:
        if not self.evacuation:
            note = _at_which_site(kit).strip() or "No one leaves tonight."
            return Words("aircraft", bold("No evacuation") + " today", note)
        text = bold(f"Evacuate {self.evacuation}") + " today instead"
        return Words("aircraft", text, "Roll it at the day's end." + _at_which_site(kit))

    def happen(self, hospital: Hospital) -> None:
        hospital.today.evacuation = self.evacuation
        if hospital.logging:
            hospital.say(f"Today's evacuation is {self.evacuation or 'canceled'}.")

    def favour(self) -> int:
        return 1 if self.evacuation else -1


class ExtraEvacuation(Effect):
    """More seats in today's evacuation from the receiving site."""

    extra_evacuation: Roll = Field(description="Seats to add to the day's.")

    def words(self, kit: HospitalKit) -> Words:
        text = bold(f"Evacuate {self.extra_evacuation} more") + " today"
        return Words("aircraft", text, "Add them to tonight's roll." + _at_which_site(kit))

    def happen(self, hospital: Hospital) -> None:
        hospital.today.extra_seats.append(self.extra_evacuation)
        if hospital.logging:
            hospital.say(f"Today's evacuation takes {self.extra_evacuation} more.")

    def favour(self) -> int:
        return 1


class DrawnMascal(Effect):
    """A mass casualty event, which takes the place of the rest of the day."""

    mascal: Yes = Field(description="`yes`: roll on the MASCAL table, then clear the site.")

    def words(self, kit: HospitalKit) -> Words:
        text = bold("MASCAL") + " in place of these dice"
        return Words("warning", text, "Follow its rhythm card.")

    def happen(self, hospital: Hospital) -> None:
        hospital.today.mascal = hospital.today.mascal or "drawn"
