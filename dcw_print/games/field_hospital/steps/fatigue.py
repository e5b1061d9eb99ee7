"""Daily fatigue: the lines of its table that this hospital can meet, and their sum."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import dropwhile
from math import ceil
from typing import ClassVar, NamedTuple

from dcw_print.games.field_hospital.mechanics.kit import Mechanics
from dcw_print.games.field_hospital.model.hospital import WARDS, Facility
from dcw_print.games.field_hospital.model.tables import (
    FatigueBand,
    LongSurgery,
    OverflowFatigue,
    WardLoad,
    band,
)
from dcw_print.games.field_hospital.state.events import Tired
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.state.traits import Traits
from dcw_print.games.field_hospital.steps.base import Procedure


class WardLines(NamedTuple):
    under: WardLoad | None = None
    at_least: Sequence[WardLoad] = ()
    """The last that holds counts, so a 0 is kept if it can replace another."""


class FatigueLines(NamedTuple):
    """The fatigue table, less every line that can never change the sum."""

    busy_ors: Sequence[FatigueBand] = ()
    long_surgery: LongSurgery | None = None
    icu: WardLines = WardLines()
    icw: WardLines = WardLines()
    full_ward: int = 0
    overflow: OverflowFatigue | None = None
    morale: Sequence[FatigueBand] = ()

    def wards(self, kind: str) -> WardLines:
        return self.icu if kind == "icu" else self.icw


def mark(line: WardLoad, ward: Facility) -> int:
    """The patients at which a ward reaches a line's share."""
    return ceil(line.share * ward.size)


def _lines(kit: Mechanics) -> FatigueLines:
    table = kit.tables.fatigue
    days = sorted((room.size for room in kit.facilities_of("or")), reverse=True)
    busy, long = sum(hours >= table.busy_ors.hours for hours in days), table.long_surgery
    return FatigueLines(
        _bands(table.busy_ors.rows, busy),
        long if long.fatigue and sum(days[: long.ors]) > long.over_hours else None,
        _ward_lines(kit, "icu"),
        _ward_lines(kit, "icw"),
        table.full_ward,
        table.overflow if table.overflow.fatigue else None,
        _bands(table.morale, kit.tracks.morale.max),
    )


def _bands(rows: Sequence[FatigueBand], highest: int) -> list[FatigueBand]:
    met = [row for row in rows if row.when.low <= highest]
    return met if any(row.fatigue for row in met) else []


def _ward_lines(kit: Mechanics, kind: str) -> WardLines:
    table, wards = getattr(kit.tables.fatigue, kind), len(kit.facilities_of(kind))
    under, rows = table.under, [row for row in table.at_least if row.wards <= wards]
    met = (
        row
        for n, row in enumerate(rows, 1)
        if not any(later.wards <= row.wards and later.share <= row.share for later in rows[n:])
    )
    return WardLines(
        under if under.fatigue and under.share and under.wards <= wards else None,
        list(dropwhile(lambda row: not row.fatigue, met)),
    )


class Fatigue(Procedure):
    """Add up the table over both sites, and move the track once."""

    key = "fatigue"
    comes_after: ClassVar = {"admit": "today's surgery tires the staff"}
    gives_way = True

    @cached_property
    def lines(self) -> FatigueLines:
        return _lines(self.kit)

    @cached_property
    def _ward_tests(self) -> list[tuple[str, bool, list[tuple[int, int, list[int]]]]]:
        """For each kind, its quiet line and then its busy ones, each with every row's mark."""
        return [
            (kind, quiet, [(row.wards, row.fatigue, self._marks(row)) for row in rows if row])
            for kind in WARDS
            for under, at_least in [self.lines.wards(kind)]
            for quiet, rows in ((True, [under]), (False, at_least[::-1]))
        ]

    def _marks(self, line: WardLoad) -> list[int]:
        return [mark(line, facility) for facility in self.kit.facilities]

    def traits(self) -> Traits:
        end = self.kit.tracks.fatigue.max
        return Traits(changes={"fatigue": (-end, end)}, reads=["morale"] * bool(self.lines.morale))

    def happen(self, hospital: Hospital, *, with_ors: bool = True, rests: bool = True) -> None:
        met = self._met(hospital, with_ors)
        lines = [line for line in met if line[1] > 0 or (line[1] and rests)]
        hospital.emit(Tired(lines))
        hospital.change("fatigue", sum([change for _, change in lines]))

    def end_turn(self, hospital: Hospital) -> None:
        hospital.long_surgery_yesterday = self._is_long(_hours(hospital))

    def _is_long(self, hours: list[int]) -> bool:
        line = self.lines.long_surgery
        return line is not None and sum(sorted(hours)[-line.ors :]) > line.over_hours

    def _met(self, hospital: Hospital, with_ors: bool) -> Iterator[tuple[str, int]]:
        lines, sites = self.lines, hospital.sites
        if with_ors:
            hours, busy = _hours(hospital), self.kit.tables.fatigue.busy_ors.hours
            if row := band(lines.busy_ors, len([n for n in hours if n >= busy])):
                yield "busy_ors", row.fatigue
            if lines.long_surgery and hospital.long_surgery_yesterday and self._is_long(hours):
                yield "long_surgery", lines.long_surgery.fatigue
        wards = {k: [(w, s.load[w.row]) for s in sites for w in s.camp.open[k]] for k in WARDS}
        for kind, quiet, rows in self._ward_tests:
            for many, change, marks in rows:
                if len([1 for w, load in wards[kind] if (load < marks[w.row]) is quiet]) >= many:
                    yield f"{'quiet' if quiet else 'busy'}_{kind}s", change
                    break
        full = len([1 for of_kind in wards.values() for w, load in of_kind if load == w.size])
        yield "full_wards", full * lines.full_ward
        if lines.overflow:
            groups = sum([site.overflow for site in sites]) // lines.overflow.each
            yield "overflow", groups * lines.overflow.fatigue
        if row := band(lines.morale, hospital.tracks["morale"]):
            yield "morale", row.fatigue


def _hours(hospital: Hospital) -> list[int]:
    return [site.load[room.row] for site in hospital.sites for room in site.camp.open["or"]]
