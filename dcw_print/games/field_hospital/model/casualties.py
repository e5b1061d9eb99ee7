"""The four numbers that a day's casualties come as."""

from pydantic import Field

from dcw_print.model.base import Model
from dcw_print.model.dice import Dice, Roll

FIELDS = ("or_hours", "icu", "icw", "expectant")


class Casualties(Model):
    """Dice for each kind of casualty. One that is left out is 0."""

    or_hours: Roll = Field(Dice(), description="Hours of surgery; each die rounds up to even.")
    icu: Roll = Field(Dice(), description="Arrivals for intensive care.")
    icw: Roll = Field(Dice(), description="Arrivals for intermediate care.")
    expectant: Roll = Field(Dice(), description="Casualties who cannot be saved.")

    def __getitem__(self, field: str) -> Dice:
        dice: Dice = getattr(self, field)
        return dice
