"""The end of a day: fatigue, deaths in crowded wards and overflow, and evacuation."""

from collections.abc import Iterator, Sequence

from dcw_print.games.field_hospital.engine.hospital import Hospital, dice_shown, in_groups
from dcw_print.games.field_hospital.engine.site import Site, Unit
from dcw_print.games.field_hospital.model.hospital import WARDS
from dcw_print.games.field_hospital.model.tables import WardFatigue
from dcw_print.model.dice import Dice
from dcw_print.model.words import count, signed
from dcw_print.play.choices import shared_out


def tire(hospital: Hospital, *, with_ors: bool = True) -> None:
    """Add up the fatigue table over both sites, and move the track once."""
    rows = [row for row in _fatigue_rows(hospital, with_ors) if row[1]]
    if hospital.logging:
        shown = ", ".join(f"{why} {signed(change)}" for why, change in rows)
        hospital.say(f"Daily fatigue: {shown or 'no row applies'}.")
    hospital.change("fatigue", sum([change for _, change in rows]))


def is_long_surgery(hospital: Hospital) -> bool:
    row = hospital.rules.tables.fatigue.long_surgery
    hours = sorted([room.load for site in hospital.sites for room in site.ors])
    return sum(hours[-row.ors :]) > row.over_hours


def _fatigue_rows(hospital: Hospital, with_ors: bool) -> Iterator[tuple[str, int]]:
    rules, table = hospital.rules, hospital.rules.tables.fatigue
    ors, icus, icws, overflow = [], [], [], 0
    for site in hospital.sites:
        ors += site.ors
        icus += site.icus
        icws += site.icws
        overflow += site.overflow
    if with_ors:
        busy = len([room for room in ors if room.load >= table.busy_ors.hours])
        yield "busy ORs", rules.busy_ors[busy].fatigue
        if hospital.long_surgery_yesterday and is_long_surgery(hospital):
            yield "long surgery", table.long_surgery.fatigue
    yield from _ward_rows(icus, table.icu, "quiet ICUs", "busy ICUs")
    yield from _ward_rows(icws, table.icw, "quiet ICWs", "busy ICWs")
    full = len([ward for ward in icus + icws if ward.load == ward.size > 0])
    yield "full wards", full * table.full_ward
    yield "overflow", overflow // table.overflow.each * table.overflow.fatigue
    yield "morale", rules.morale[hospital.tracks["morale"]].fatigue


def _ward_rows(
    wards: list[Unit], table: WardFatigue, quiet: str, busy: str
) -> Iterator[tuple[str, int]]:
    if len([ward for ward in wards if ward.load < ward.marks[0]]) >= table.under.wards:
        yield quiet, table.under.fatigue
    for mark in range(len(table.at_least), 0, -1):
        row = table.at_least[mark - 1]
        if len([ward for ward in wards if ward.load >= ward.marks[mark]]) >= row.wards:
            yield busy, row.fatigue
            return


def roll_end_of_day(hospital: Hospital, site: Site) -> None:
    hospital.roll_for_crowded_wards(site)
    if site.overflow:
        groups = in_groups(site.overflow, hospital.rules.group["overflow"])
        deaths = hospital.roll_dow(site, "overflow", groups, f"{site.overflow} in overflow")
        site.overflow -= deaths
        hospital.book_by_choice(deaths, "overflow", "icw")


def evacuate(hospital: Hospital, site: Site, rolls: Sequence[Dice]) -> None:
    """Fill every seat that the dice give: overflow first, then whom the player picks."""
    in_beds = site.in_beds
    if not (in_beds or site.overflow) or not any(rolls):
        return
    seats, shown = 0, []
    for dice in rolls:
        faces = hospital.chance.each(dice)
        seats += sum(faces) + dice.plus
        if hospital.logging and dice:
            shown.append(dice_shown(dice, faces, sum(faces) + dice.plus))
    from_overflow = min(seats, site.overflow)
    from_beds = min(seats - from_overflow, in_beds)
    site.overflow -= from_overflow
    if from_beds:
        leaving = before = [ward.load for ward in site.wards]
        if from_beds < in_beds:
            chosen = hospital.player.evacuate(hospital, site, from_beds)
            leaving = shared_out(chosen, from_beds, before)
        for ward, patients in zip(site.wards, leaving, strict=True):
            ward.load -= patients
    hospital.evacuated += from_overflow + from_beds
    if hospital.logging:
        left = f"Still here: {_census(site)}." if site.patients else "The site is empty."
        rolled, leave = ", plus ".join(shown), count(from_overflow + from_beds, "patient")
        hospital.say(f"Evacuation{hospital.at(site)}: {rolled}. Take off {leave}. {left}")


def _census(site: Site) -> str:
    """Who lies where, ward by ward in the order of the mat."""
    parts = [f"{kind.upper()} {site.loads(kind)}" for kind in WARDS if site.open[kind]]
    return "; ".join(parts + [f"overflow {site.overflow}"] * (site.overflow > 0))
