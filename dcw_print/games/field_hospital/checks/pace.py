"""Checks that a move ends, and that a MASCAL ends in time for a class."""

from collections.abc import Iterator
from math import ceil
from statistics import fmean

from dcw_print.diagnostics import Check, Diagnostic
from dcw_print.games.field_hospital.checks.shared import TURNS
from dcw_print.games.field_hospital.effects.base import BASE_KIT
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.steps.mascal import Mascal
from dcw_print.play.proof import UNRESOLVABLE
from dcw_print.source.blame import blamed

_ROUNDS = 20
_DRAWN = "tables:\n  mascal:\n    drawn:\n      "
SLOW_MASCAL = Check(
    "slow-mascal",
    "A MASCAL repeats its steps until the site is empty. With so few seats, a full hospital "
    f"takes more than {_ROUNDS} rounds, and the class would spend its time on one day.",
    bad=_DRAWN + "evacuation: 1d6",
    good=_DRAWN + "evacuation: 3d20",
    severity="warning",
    base=BASE_KIT,
    relies_on=("holds", "has", "evacuation"),
)
_TRUCKS = "tables:\n  movement:\n    own_trucks: {personnel: 0}\n    rows:\n"
_ROWS = "\n".join(f"      {n}: {{{{personnel: {{0}}}}}}" for n in range(1, 7))
STALLED_MOVE = Check(
    "stalled-move",
    "Even with the best roll on every day, the trucks cannot bring one OR or ward before the "
    "game ends, so the site would never treat anyone.",
    bad=_TRUCKS + _ROWS.format(0),
    good=_TRUCKS + _ROWS.format(4),
    severity="warning",
    base=BASE_KIT,
    relies_on=(*TURNS, "rows", "own_trucks"),
)


def pace_faults(kit: HospitalKit) -> Iterator[Diagnostic]:
    for mascal in kit.rules.mascals.values():
        yield from _rounds(mascal, kit)
    table = kit.tables.movement
    for move in kit.moves:
        days = len(kit.turns) - max(0, move.begins)
        for part in ("equipment", "personnel"):
            best = max((getattr(row, part) for row in table.rows.values()), default=0)
            room = getattr(table.own_trucks, part) * (move.begins >= 0) + best * days
            cargo = (f.capability for f in move.facilities if f.size and f.kind != "quarters")
            if room < min((getattr(kind, part) for kind in cargo), default=0):
                message = f"the trucks have no room for the {part} of any OR or ward"
                yield STALLED_MOVE.at(table.at("rows"), message, f"give the rows more `{part}`")


def _rounds(mascal: Mascal, kit: HospitalKit) -> Iterator[Diagnostic]:
    table, patients = mascal.table, float(kit.beds)
    if mascal.kind == "drawn" and (rows := kit.rules.mascal_arrivals):
        patients += fmean(row.icu + row.icw for row in rows)
    if "evacuate" in table.repeat and table.evacuation:
        if (rounds := ceil(patients / table.evacuation.mean)) > _ROUNDS:
            message = f"a {mascal.kind} MASCAL can take about {rounds} rounds to empty the site"
            fault = SLOW_MASCAL.at(table.at("evacuation"), message, "give it more dice")
            yield blamed(fault, kit.at("capabilities"), kit.at("detachments"), label="its seats")
    elif "dow" not in table.repeat or any(
        w.crowded_at > 1 for w in kit.facilities_of("icu", "icw")
    ):
        key = "evacuation" if "evacuate" in table.repeat else "repeat"
        hint = "give it some dice" if key == "evacuation" else "add `evacuate` to these steps"
        message = f"a {mascal.kind} MASCAL never empties the site, as nobody is evacuated"
        yield UNRESOLVABLE.at(table.at(key), message, hint)
