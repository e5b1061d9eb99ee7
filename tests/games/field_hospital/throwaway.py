"""The command line, with one more effect: one class, and one phrase."""

import sys

from pydantic import Field

from dcw_print.cli import main
from dcw_print.games.field_hospital.effects.base import Effect, Noted, Words
from dcw_print.games.field_hospital.state.traits import Traits
from dcw_print.model.fields import Positive
from dcw_print.model.phrasebook import bundled_phrases


class Blackout(Effect):
    """Every open OR closes for some days."""

    blackout: Positive = Field(description="How many days.")

    def words(self, kit):
        return Words("lock", kit.say("effects.blackout", n=self.blackout))

    def happen(self, hospital):
        hospital.emit(Noted(self))
        for room in hospital.receiving.camp.open["or"]:
            hospital.close(room, room.size, self.blackout)

    def traits(self, kit):
        return Traits(
            uses=["closures", "locks"], cubes=len(kit.facilities_of("or")) * self.blackout
        )

    def faults(self, kit):
        if self.blackout > 9:
            yield self._misplaced("no blackout lasts so long", "give 9 or fewer")


bundled_phrases("en", "effects")["effects.blackout"] = {"other": "All {ors} go dark for {n} days"}
main(sys.argv[1:])
