"""Effects on the staff: tracks, points to spend, and coordination."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from dcw_print.diagnostics import Diagnostic
from dcw_print.games.field_hospital.effects.base import Effect, Words
from dcw_print.model.fields import Signed
from dcw_print.model.references import ref
from dcw_print.model.words import bold, count, signed
from dcw_print.play.choices import one_among

if TYPE_CHECKING:
    from dcw_print.games.field_hospital.engine.hospital import Hospital
    from dcw_print.games.field_hospital.model.kit import HospitalKit

TRACK_ICONS = {
    "training": "flag",
    "equipping": "box",
    "manning": "person",
    "morale": "sun",
    "fatigue": "battery",
    "mascal_training": "warning",
}


def track_change(name: str, by: int) -> str:
    """`Fatigue +1`, which no line may break."""
    return f"{name}\N{NO-BREAK SPACE}{signed(by)}"


class ChangeTrack(Effect):
    """Move one track's cube."""

    decks = ("casualty", "situation")

    training: Signed | None = Field(None, description="Change training, such as `+1`.")
    equipping: Signed | None = Field(None, description="Change equipping, such as `+1`.")
    manning: Signed | None = Field(None, description="Change manning, such as `-1`.")
    morale: Signed | None = Field(None, description="Change morale, such as `+1`.")
    fatigue: Signed | None = Field(None, description="Change fatigue, such as `+1`.")
    mascal_training: Signed | None = Field(None, description="Change MASCAL training.")

    @property
    def key(self) -> str:
        (track,) = self.model_fields_set
        return track

    @property
    def by(self) -> int:
        change: int = getattr(self, self.key)
        return change

    def words(self, kit: HospitalKit) -> Words:
        note = f"Move its cube {count(abs(self.by), 'cell')} {'right' if self.by > 0 else 'left'}."
        text = bold(track_change(kit.tracks[self.key].name, self.by))
        return Words(TRACK_ICONS[self.key], text, note)

    def happen(self, hospital: Hospital) -> None:
        hospital.change(self.key, self.by)

    def favour(self) -> int:
        return 1 if (self.by > 0) != (self.key == "fatigue") else -1

    def own_faults(self, kit: HospitalKit) -> Iterator[Diagnostic]:
        if self.by == 0:
            yield self._misplaced("a change of 0 does nothing", "delete it, or give +1 or -1")


class Points(Effect):
    """More or fewer points to spend this quarter."""

    decks = ("situation",)

    points: Signed = Field(description="Change this quarter's points, such as `+1`.")

    def words(self, kit: HospitalKit) -> Words:
        many = abs(self.points)
        points = count(many, "more point") if self.points > 0 else f"{count(many, 'point')} fewer"
        return Words("flag", bold(points) + " to spend")

    def happen(self, hospital: Hospital) -> None:
        hospital.today.points += self.points
        if hospital.logging:
            hospital.say(f"Points to spend {signed(self.points)}.")

    def favour(self) -> int:
        return 1 if self.points > 0 else -1


class Coordinate(Effect):
    """Gain a coordination partner."""

    decks = ("casualty", "situation")

    coordinate: Annotated[str, ref("partners", "partner", "any")] = Field(
        description="A partner's id, or `any` for the player's choice."
    )

    def words(self, kit: HospitalKit) -> Words:
        if self.coordinate == "any":
            note = "Put a cube on any one, under Coordination."
            return Words("chain", bold("Gain one partner"), note)
        text = f"Gain {bold(kit.partner_name(self.coordinate))}"
        return Words("chain", text, "Put a cube on it, under Coordination.")

    def happen(self, hospital: Hospital) -> None:
        kit = hospital.rules.kit
        lacking = [partner.id for partner in kit.partners if partner.id not in hospital.partners]
        if options := [partner for partner in lacking if self.coordinate in ("any", partner)]:
            partner = one_among(hospital.player.partner(hospital, options), options)
            hospital.partners.add(partner)
            if hospital.logging:
                hospital.say(f"Coordinate with {kit.partner_name(partner)}.")

    def favour(self) -> int:
        return 1
