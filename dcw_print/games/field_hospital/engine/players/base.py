"""Every choice that the rules leave to a player. The engine checks each answer."""

from collections.abc import Sequence
from typing import Protocol

from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.site import Site, Unit
from dcw_print.games.field_hospital.model.tables import Load


class Player(Protocol):
    """A list in an answer has one number for each of the ORs, wards or rows asked about."""

    def spend(self, hospital: Hospital, tracks: Sequence[str]) -> str:
        """The track for one point."""

    def partner(self, hospital: Hospital, partners: Sequence[str]) -> str:
        """Whom to coordinate with."""

    def declare(self, hospital: Hospital) -> bool:
        """Whether to declare a MASCAL, when that is allowed."""

    def regroup(self, hospital: Hospital, site: Site, wards: list[Unit]) -> list[int]:
        """The patients to lie in each of these wards, at a site that is being left."""

    def load(
        self, hospital: Hospital, source: Site, target: Site, room: Load
    ) -> tuple[list[int], list[int]]:
        """The pieces, and the blocks, to send from each row of the tracker."""

    def schedule(self, hospital: Hospital, ors: list[Unit], hours: int) -> list[int]:
        """The hours for each OR, in twos."""

    def place(self, hospital: Hospital, wards: list[Unit], patients: int) -> list[int]:
        """The arrivals for each ward."""

    def lend_icu_beds(self, hospital: Hospital, waiting: int, most: int) -> int:
        """How many of the waiting ICW arrivals take ICU beds."""

    def book(self, hospital: Hospital, detachments: Sequence[str], deaths: int) -> str:
        """The detachment that counts deaths without a bed."""

    def evacuate(self, hospital: Hospital, site: Site, seats: int) -> list[int]:
        """The patients to leave from each of the site's wards."""

    def worsen(self, hospital: Hospital, wards: list[Unit], patients: int) -> list[int]:
        """The patients who worsen in each ward."""

    def shut(self, hospital: Hospital, units: list[Unit], many: int) -> list[int]:
        """1 for each OR or ward that takes nobody new, and 0 for the rest."""

    def close_beds(self, hospital: Hospital, wards: list[Unit], beds: int) -> list[int]:
        """The free beds to close in each ward."""
