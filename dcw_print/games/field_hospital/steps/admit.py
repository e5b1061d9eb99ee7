"""Admitting: each casualty goes to a bed, to overflow, or to a death track."""

from itertools import accumulate, pairwise
from math import ceil
from typing import ClassVar

from dcw_print.games.field_hospital.model.casualties import FIELDS, Casualties
from dcw_print.games.field_hospital.model.tables import D6
from dcw_print.games.field_hospital.state import events
from dcw_print.games.field_hospital.state.decisions import (
    BookDeaths,
    LendBeds,
    PlacePatients,
    ScheduleHours,
)
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.state.traits import Throw, Traits, booking
from dcw_print.games.field_hospital.steps.base import Procedure, in_groups


class Admit(Procedure):
    """Roll the card's casualties and any that are diverted here, and place them."""

    key = "admit"
    comes_after: ClassVar = {"draw": "the card brings the casualties"}
    needs = ("draw",)
    may_stop = False
    gives_way = True

    def traits(self) -> Traits:
        return Traits(
            changes=booking(self.kit),
            throws=[Throw("dow", D6, self.kit.tables.dow.at("rows"))],
            asks=[ScheduleHours, PlacePatients, LendBeds, BookDeaths],
        )

    def happen(self, hospital: Hospital) -> None:
        diversion, arrivals = self.kit.tables.mascal.diversion, dict.fromkeys(FIELDS, 0)
        for _ in range(hospital.today.others_in_mascal):
            rolled = hospital.roll("diverted", diversion.dice)
            hospital.emit(events.CasualtiesRolled("diverted", {diversion.ward: rolled}))
            arrivals[diversion.ward] += rolled.total
        if hospital.today.casualties:
            _roll(hospital, "card", hospital.today.casualties, arrivals)
        admit(hospital, arrivals)

    def end_turn(self, hospital: Hospital) -> None:
        if hospital.today.extra_casualties or hospital.today.worsened:
            admit(hospital, {})


def in_twos(rolled: events.Rolled) -> int:
    """OR hours: each die, and the number added to them, rounds up to even."""
    return sum([hours + hours % 2 for hours in (*rolled.faces, rolled.dice.plus)])


def _roll(
    hospital: Hospital, source: str, casualties: Casualties, arrivals: dict[str, int]
) -> None:
    rolls = {}
    for field in FIELDS:
        if dice := casualties[field]:
            rolled = rolls[field] = hospital.roll(f"{source}/{field}", dice)
            if field == "or_hours":
                rolled.total = in_twos(rolled)
            arrivals[field] += rolled.total
    hospital.emit(events.CasualtiesRolled(source, rolls))


def admit(hospital: Hospital, casualties: dict[str, int]) -> None:
    """Place these, with all that today's effects have added. Survivors of a wait go down a kind."""
    site, today = hospital.receiving, hospital.today
    arrivals = dict.fromkeys(FIELDS, 0) | casualties
    for extra in today.extra_casualties:
        _roll(hospital, "extra", extra, arrivals)
    hours, icu, icw, expectant = arrivals.values()
    hospital.arrived += icu + icw + expectant
    hospital.left += expectant
    icu, today.worsened, today.extra_casualties = icu + today.worsened, 0, ()
    hospital.book(expectant, "expectant", hospital.kit.headquarters)
    icu += _operate(hospital, hours + hours % 2)
    icw += _wait(hospital, "icu", _place(hospital, "icu", "icu", icu), "icw")
    left = _place(hospital, "icw", "icw", icw)
    if left and (most := min(left, sum(site.free(site.camp.open["icu"])))):
        lent = hospital.ask(LendBeds(range(most + 1)))
        left += _place(hospital, "icw", "icu", lent) - lent
    site.overflow += _wait(hospital, "icw", left, "overflow")


def book_by_choice(hospital: Hospital, deaths: int, cause: str, kind: str) -> None:
    """Count those who died without a bed, on a detachment that has this kind of care."""
    if deaths:
        holders = dict.fromkeys(found.detachment for found in hospital.kit.facilities_of(kind))
        hospital.book(deaths, cause, hospital.ask(BookDeaths(list(holders))))


def _place(hospital: Hospital, arrivals: str, kind: str, number: int) -> int:
    """Fill the free beds or hours of a kind, and return what finds no room."""
    if not number:
        return 0
    site = hospital.receiving
    free = site.free(among := site.camp.open[kind])
    if fit := min(number, sum(free)):
        decision = ScheduleHours if kind == "or" else PlacePatients
        site.add(among, hospital.ask(decision(site, among, fit, free)))
        hospital.emit(events.Placed(arrivals, kind, fit))
    return number - fit


def _operate(hospital: Hospital, hours: int) -> int:
    """Fill the ORs, and return the casualties who live through missing surgery.

    Each casualty is in the group of hours in which their own hours begin.
    """
    if not (hours := _place(hospital, "or", "or", hours)):
        return 0
    table = hospital.kit.tables.dow
    so_far = accumulate(in_groups(hours, table.one_roll_per["or"]), initial=0)
    counted = [ceil(total / table.hours_per_casualty) for total in so_far]
    hospital.arrived += counted[-1]
    hospital.emit(events.SurgeryMissed(hours, counted[-1]))
    return _survivors(hospital, "or", [b - a for a, b in pairwise(counted)], "icu")


def _wait(hospital: Hospital, kind: str, arrivals: int, then: str) -> int:
    groups = in_groups(arrivals, hospital.kit.tables.dow.one_roll_per[kind])
    return _survivors(hospital, kind, groups, then) if groups else 0


def _survivors(hospital: Hospital, kind: str, groups: list[int], then: str) -> int:
    deaths = hospital.roll_dow(hospital.receiving, kind, groups)
    book_by_choice(hospital, deaths, "no_surgery" if kind == "or" else "no_bed", kind)
    if survivors := sum(groups) - deaths:
        hospital.emit(events.FellBack(survivors, then))
    return survivors
