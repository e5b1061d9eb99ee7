"""The end of a day: deaths in crowded wards and overflow, and evacuation."""

from collections.abc import Sequence
from typing import ClassVar

from dcw_print.games.field_hospital.model.tables import D6
from dcw_print.games.field_hospital.state.decisions import BookDeaths, PickEvacuees
from dcw_print.games.field_hospital.state.events import Evacuated
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.state.site import Site
from dcw_print.games.field_hospital.state.traits import Throw, Traits, booking
from dcw_print.games.field_hospital.steps.admit import book_by_choice
from dcw_print.games.field_hospital.steps.base import Procedure, in_groups
from dcw_print.model.dice import Dice


class _AtEachSite(Procedure):
    """A MASCAL takes its place only at the receiving site."""

    gives_way = True

    def at(self, hospital: Hospital, site: Site) -> None:
        raise NotImplementedError

    def happen(self, hospital: Hospital) -> None:
        for site in hospital.sites:
            self.at(hospital, site)

    def after_mascal(self, hospital: Hospital) -> None:
        for site in hospital.sites:
            if site is not hospital.receiving:
                self.at(hospital, site)


class Dow(_AtEachSite):
    """Roll for each crowded ward, and for the overflow."""

    key = "dow"

    def traits(self) -> Traits:
        throw = Throw("dow", D6, self.kit.tables.dow.at("rows"))
        return Traits(changes=booking(self.kit), throws=[throw], asks=[BookDeaths])

    def at(self, hospital: Hospital, site: Site) -> None:
        hospital.roll_for_crowded_wards(site)
        if site.overflow:
            groups = in_groups(site.overflow, self.kit.tables.dow.one_roll_per.overflow)
            deaths = hospital.roll_dow(site, "overflow", groups)
            site.overflow -= deaths
            book_by_choice(hospital, deaths, "overflow", "icw")


class Evacuate(_AtEachSite):
    """Roll the calendar's seats, as today's effects have changed them."""

    key = "evacuate"
    comes_after: ClassVar = {"draw": "a card can change the evacuation"}

    def traits(self) -> Traits:
        throws = {
            Throw(f"evacuation/{site}", line.dice, line.at("dice")): None
            for turn in self.kit.turns
            for line in turn.phase.evacuation
            if (site := turn.site_of(line)) and turn.evacuation.get(site) == line.dice
        }
        return Traits(throws=list(throws), asks=[PickEvacuees])

    def at(self, hospital: Hospital, site: Site) -> None:
        usual = [(f"evacuation/{site.name}", hospital.turn.evacuation.get(site.name, Dice()))]
        evacuate(hospital, site, _changed(hospital, usual) if site is hospital.receiving else usual)

    def end_turn(self, hospital: Hospital) -> None:
        today = hospital.today
        if (today.evacuation or today.extra_seats) and not today.mascal:
            evacuate(hospital, hospital.receiving, _changed(hospital, []))


def _changed(hospital: Hospital, seats: list[tuple[str, Dice]]) -> list[tuple[str, Dice]]:
    """The seats after today's effects, which are used up. A cancellation holds all day."""
    today = hospital.today
    if today.evacuation is not None:
        if not today.evacuation:
            return []
        seats = [("evacuation/instead", today.evacuation)]
    seats += [("evacuation/extra", dice) for dice in today.extra_seats]
    today.evacuation, today.extra_seats = None, ()
    return seats


def evacuate(hospital: Hospital, site: Site, seats: Sequence[tuple[str, Dice]]) -> None:
    """Fill every seat that the dice give: overflow first, then whom the player picks."""
    loads = site.loads(wards := site.camp.wards)
    if not (any(loads) or site.overflow):
        return
    if rolls := [hospital.roll(purpose, dice) for purpose, dice in seats if dice]:
        leaving = min(sum([rolled.total for rolled in rolls]), sum(loads) + site.overflow)
        from_beds = max(0, leaving - site.overflow)
        site.overflow -= leaving - from_beds
        site.add(wards, hospital.ask(PickEvacuees(site, wards, from_beds, loads)), -1)
        hospital.left += leaving
        hospital.emit(Evacuated(site, rolls, leaving))
