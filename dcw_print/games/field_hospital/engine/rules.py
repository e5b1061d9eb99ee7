"""A kit in; its tables and calendar out, in the form that is quickest to play from."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import ceil
from typing import NamedTuple, TypeVar

from dcw_print.diagnostics import Span
from dcw_print.games.field_hospital.model.calendar import SITES, Turn
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.games.field_hospital.model.hospital import (
    CLINICAL,
    READINESS,
    TRACKS,
    Capability,
    Facility,
)
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.tables import B, band
from dcw_print.play.engine import Unplayable

HOME = "home"
"""Where blocks wait before the first move."""

T = TypeVar("T")


class Table(dict[int, T]):
    """Rows by number. Asking for one that the content lacks blames the table."""

    def __init__(self, rows: Mapping[int, T], name: str, span: Span) -> None:
        super().__init__(rows)
        self.name, self.span = name, span

    def __missing__(self, number: int) -> T:
        raise Unplayable(f"the {self.name} table has no row for {number}", "add one", self.span)


def _banded(bands: Iterable[B], highest: int, name: str, span: Span) -> Table[B]:
    rows = {value: row for value in range(highest + 1) if (row := band(bands, value))}
    return Table(rows, name, span)


class Plan(NamedTuple):
    """What never changes about one OR, ward or section."""

    facility: Facility
    name: str
    kind: str
    size: int
    dow_from: int
    """Beyond its size, for a ward that never rolls."""
    marks: tuple[int, ...]
    """The patients at which a ward reaches the share in each of its fatigue rows."""
    full: tuple[int, int]
    """All its pieces and blocks."""


class Route(NamedTuple):
    """One move. `begins` counts among the turns played, and is negative if it began before."""

    source: str
    target: str
    begins: int


class Section(NamedTuple):
    """A kind of support section, and the rows of the tracker that make it up."""

    capability: Capability
    rows: tuple[int, ...]


class Rules:
    """All that follows from the kit alone. Games share one, and never change it."""

    def __init__(self, kit: HospitalKit) -> None:
        self.kit, self.tables, self.turns = kit, kit.tables, kit.turns
        self.ends = {name: kit.tracks[name].max for name in (*TRACKS, "declared_mascals", "deaths")}
        self.plans = tuple(map(self._plan, kit.facilities))
        self.sections = [
            Section(capability, rows)
            for capability in kit.capabilities
            if capability.needs and (rows := self.rows_of(capability.id))
        ]
        self.declaring_rows = self.rows_of(kit.tables.mascal.declared.needs.capability)
        self.books = {kind: self._detachments_with(kind) for kind in CLINICAL}
        self.routes = _routes(kit)
        self.draws = [_draws(turn, kit) for turn in kit.turns]
        self.piles = {name: _pile(name, kit) for name in kit.played_decks}
        self._needs: dict[tuple[int, int], list[tuple[int, int]]] = {}
        self._read_tables()

    def _read_tables(self) -> None:
        tables, ends = self.tables, self.ends
        fatigue, drawn = tables.fatigue, tables.mascal.drawn
        self.movement = Table(tables.movement.rows, "movement", tables.movement.at("rows"))
        self.mascal = Table(drawn.rows, "MASCAL", drawn.at("rows"))
        columns = (*CLINICAL, "overflow")
        dow = {n: {column: row[column] for column in columns} for n, row in tables.dow.rows.items()}
        self.dow = Table(dow, "DOW", tables.dow.at("rows"))
        self.group = {column: tables.dow.one_roll_per[column] for column in columns}
        highest = max(ends[track] for track in READINESS)
        self.readiness = _banded(
            tables.readiness.rows, highest, "readiness", tables.at("readiness")
        )
        self.mascal_shift = _banded(
            drawn.training, ends["mascal_training"], "MASCAL training", drawn.at("training")
        )
        self.morale = _banded(fatigue.morale, ends["morale"], "morale", fatigue.at("morale"))
        ors = len(self.kit.facilities_of("or"))
        self.busy_ors = _banded(fatigue.busy_ors.rows, ors, "busy OR", fatigue.at("busy_ors"))

    def readiness_of(self, tracks: Mapping[str, int]) -> int:
        shift = sum(self.readiness[tracks[track]].shift for track in READINESS)
        return self.tables.readiness.limited(shift)

    def rows_of(self, capability: str) -> tuple[int, ...]:
        return tuple(n for n, f in enumerate(self.kit.facilities) if f.capability.id == capability)

    def needs(self, ors: int, wards: int) -> list[tuple[int, int]]:
        """The pieces and blocks that each of `sections` needs when this much is open."""
        if (ors, wards) not in self._needs:
            counts = {"ors": ors, "wards": wards, "clinical": ors + wards}
            self._needs[ors, wards] = [_need(section, counts) for section in self.sections]
        return self._needs[ors, wards]

    def _plan(self, facility: Facility) -> Plan:
        capability = facility.capability
        kind, size, name = capability.kind, capability.holds, facility.label
        shares: list[Fraction] = []
        if kind in CLINICAL:
            name = f"{self.kit.detachment_name(facility.detachment)} {name}"
        if kind == "or":
            size -= size % 2
        elif kind in CLINICAL:
            rows = getattr(self.tables.fatigue, kind)
            shares = [row.share for row in (rows.under, *rows.at_least)]
        marks = tuple(ceil(share * size) for share in shares)
        full = (capability.equipment, capability.personnel)
        return Plan(facility, name, kind, size, capability.dow_from or size + 1, marks, full)

    def _detachments_with(self, kind: str) -> list[str]:
        holders = dict.fromkeys(found.detachment for found in self.kit.facilities_of(kind))
        return list(holders) or [self.kit.headquarters]


def _need(section: Section, counts: Mapping[str, int]) -> tuple[int, int]:
    capability, many = section.capability, len(section.rows)
    assert capability.needs
    groups = max(group.among(counts[group.of]) for group in capability.needs.for_each)
    return (
        min(groups * capability.needs.equipment, many * capability.equipment),
        min(groups * capability.needs.personnel, many * capability.personnel),
    )


def _routes(kit: HospitalKit) -> list[Route]:
    """Each move fetches from where the one before it went."""
    routes: list[Route] = []
    source, place = HOME, SITES[0]
    begins = len(kit.turns) - sum(phase.length for phase in kit.phases)
    for phase in kit.phases:
        if phase.move_to:
            if phase.move_to != place:
                source, place = place, phase.move_to
            routes.append(Route(source, place, begins))
        begins += phase.length
    return routes


def _pile(deck: str, kit: HospitalKit) -> list[HospitalCard]:
    return [card for card in kit.decks[deck].cards if not card.day for _ in range(card.copies)]


def _draws(turn: Turn, kit: HospitalKit) -> int:
    """How many cards a turn takes from its deck, if no MASCAL is declared."""
    draws = sum(step.do == "draw" for step in turn.steps)
    return draws - 1 if draws and turn.day in kit.fixed_cards else draws
