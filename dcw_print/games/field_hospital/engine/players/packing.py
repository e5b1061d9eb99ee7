"""How the careful player moves: what goes first, and what stays behind for now."""

from functools import cache
from math import ceil
from typing import NamedTuple

from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.players.outlook import Outlook
from dcw_print.games.field_hospital.engine.rules import HOME, Rules
from dcw_print.games.field_hospital.engine.site import Site, Unit
from dcw_print.games.field_hospital.model.hospital import CLINICAL
from dcw_print.games.field_hospital.model.tables import Load

MARGIN = 1.5
"""A site that still receives keeps room for this many average days."""


class Goal(NamedTuple):
    """Have this much of one row of the tracker sent."""

    row: int
    equipment: int
    personnel: int


class Packing:
    """A packing list: each OR or ward in the order of need, followed by its support."""

    def __init__(self, rules: Rules, outlook: Outlook) -> None:
        self.rules, self.outlook = rules, outlook
        self.sizes = [plan.full for plan in rules.plans]
        self.order = self._order()
        self._with_support = cache(self._support)
        goals = [
            goal
            for many in range(1, len(self.order) + 1)
            for goal in self._support(tuple(self.order[:many]))
        ]
        goals += [Goal(row, *size) for row, size in enumerate(self.sizes)]
        self.piece_goals = list(dict.fromkeys((goal.row, goal.equipment) for goal in goals))
        self.block_goals = list(dict.fromkeys((goal.row, goal.personnel) for goal in goals))

    def _order(self) -> list[int]:
        """Next comes the kind that covers the least of its casualties so far."""
        plans = self.rules.plans
        fields = dict(zip(CLINICAL, ("or_hours", "icu", "icw"), strict=True))
        demand = {
            kind: sum(means[field] for means in self.outlook.casualties) + 1
            for kind, field in fields.items()
        }
        covered, ranked = dict.fromkeys(CLINICAL, 0), []
        for row, plan in sorted(enumerate(plans), key=lambda item: -item[1].size):
            if plan.kind in CLINICAL:
                share = covered[plan.kind] / demand[plan.kind]
                ranked.append((share, CLINICAL.index(plan.kind), row))
                covered[plan.kind] += plan.size if plan.kind == "or" else plan.dow_from - 1
        return [row for *_, row in sorted(ranked)]

    def _support(self, rows: tuple[int, ...]) -> list[Goal]:
        """These ORs and wards, and then the sections that they need."""
        rules, goals = self.rules, []
        ors = sum(rules.plans[row].kind == "or" for row in rows)
        needs = rules.needs(ors, len(rows) - ors)
        for section, (equipment, personnel) in zip(rules.sections, needs, strict=True):
            for row in section.rows:
                goal = Goal(row, *map(min, self.sizes[row], (equipment, personnel)))
                equipment, personnel = equipment - goal.equipment, personnel - goal.personnel
                goals.append(goal)
        return [Goal(row, *self.sizes[row]) for row in rows] + goals

    def staying(self, hospital: Hospital, site: Site, units: list[Unit]) -> list[Unit]:
        """Of these ORs or wards of one kind, the few that a site being left still needs."""
        if not units:
            return []
        kind = units[0].kind
        wanted: float = sum([unit.load for unit in units])
        if site is hospital.receiving:
            field = "or_hours" if kind == "or" else kind
            wanted += MARGIN * self.outlook.casualties[hospital.clock][field]
        staying = []
        for unit in sorted(units, key=lambda unit: -self.order.index(unit.row)):
            if wanted > 0:
                staying.append(unit)
                wanted -= min(unit.dow_from - 1, unit.load + unit.free)
        return staying

    def load(self, hospital: Hospital, source: Site, room: Load) -> tuple[list[int], list[int]]:
        units = source.units
        spare_pieces = [0 if unit.load else unit.equipment for unit in units]
        spare_blocks = [0 if unit.load else unit.personnel for unit in units]
        if source.name != HOME:
            kept = {ward.row for ward in source.wards if ward.load}
            for of_kind in source.open.values():
                kept.update(unit.row for unit in self.staying(hospital, source, of_kind))
            for row, pieces, blocks in self._with_support(tuple(sorted(kept))):
                spare_pieces[row] = max(0, spare_pieces[row] - pieces)
                spare_blocks[row] = max(0, spare_blocks[row] - blocks)
        personnel = [0] * len(units)
        gone = [unit.blocks - unit.personnel for unit in units]
        _pack(personnel, self.block_goals, gone, spare_blocks, room.personnel)
        equipment = self._quarters(source, sum(personnel), spare_pieces, room.equipment)
        gone = [unit.pieces - unit.equipment for unit in units]
        _pack(equipment, self.piece_goals, gone, spare_pieces, room.equipment)
        return equipment, personnel

    def _quarters(self, source: Site, leaving: int, spare: list[int], room: int) -> list[int]:
        """Quarters travel with their sleepers. Those that the source needs leave `spare`."""
        units, each = source.units, self.rules.tables.support.people_per_block
        staying = sum([unit.personnel for unit in units]) - leaving
        here = 0 if source.name == HOME else staying * each
        there = (sum([unit.blocks for unit in units]) - staying) * each
        sent = [0] * len(units)
        for row, unit in enumerate(units):
            if unit.kind == "quarters" and unit.size:
                kept = max(0, min(ceil(here / unit.size), unit.equipment))
                here -= kept * unit.size
                spare[row] -= kept
                there -= (unit.pieces - unit.equipment) * unit.size
                sent[row] = max(0, min(ceil(there / unit.size), spare[row], room - sum(sent)))
                there -= sent[row] * unit.size
        return sent


def _pack(
    load: list[int], goals: list[tuple[int, int]], gone: list[int], spare: list[int], room: int
) -> None:
    """Add to a load down the packing list, until there is no more room."""
    room -= sum(load)
    for row, goal in goals:
        if not room:
            return
        if (more := min(goal - gone[row], spare[row]) - load[row]) > 0:
            more = min(more, room)
            load[row] += more
            room -= more
