"""The proof's cases: every patient that the tables can give, in every room."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from dcw_print.games.emergency.engine.careful import Careful
from dcw_print.games.emergency.engine.department import Department, Operation, Orders
from dcw_print.games.emergency.engine.events import Injury
from dcw_print.games.emergency.model.department import ROLES, Room
from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.play.chance import Chance
from dcw_print.play.engine import Subject, Trial, Unplayable

TRIAGE = "Triage"

Branch = tuple[int, str]
"""A space of the condition track, and the place in which the patient spends the turn."""


def subjects(kit: EmergencyKit) -> Iterator[Subject]:
    """One for each specialty and severity. Its branches are each condition in each place."""
    places = [TRIAGE, *(room.id for room in kit.rooms)]
    branches = [*product(range(len(kit.conditions)), places), (len(kit.conditions), TRIAGE)]
    for specialty, severity in product(kit.specialties, kit.severities):
        yield Subject(
            deck=specialty.id,
            id=severity.id,
            span=severity.at(),
            copies=1,
            likeness=(specialty.id, severity.id),
            branches=lambda: branches,
            trials=partial(_trials, kit, Injury(specialty, severity)),
        )


def _trials(kit: EmergencyKit, injury: Injury) -> Iterator[Trial]:
    patient = f"{injury.specialty.name}, {injury.severity.name}"
    for (stage, row), spent in product(enumerate(kit.stages), (False, True)):
        state = f"{patient}, {row.name}, with {'spent' if spent else 'fresh'} staff"
        run = partial(_run, kit, injury, stage, spent)
        yield Trial(f"{state}, in {TRIAGE}", partial(run, None))
        for room in kit.rooms if stage < len(kit.conditions) else ():
            yield Trial(f"{state}, in {room.name}", partial(run, room))
    yield Trial(f"a department full of {patient}", partial(_crowd, kit, injury))


def _run(
    kit: EmergencyKit, injury: Injury, stage: int, spent: bool, room: Room | None, chance: Chance
) -> list[Branch]:
    """The largest team and equipment when fresh; the smallest team, or no one, when spent."""
    department = Department(kit, [])
    department.admit(injury, stage)
    patient, staff = department.patients[0], department.staff
    for worker in staff:
        worker.fatigue = len(kit.tiredness) - 1 if spent else 0
    if room is None:
        orders = Orders(bedside={patient: [] if spent else staff[: kit.arrest.helpers]})
    else:
        by_role = {role: [w for w in staff if w.member.role == role] for role in ROLES}
        team = [w for role in ROLES for w in by_role[role][: 1 if spent else kit.team.most(role)]]
        piece = None if spent else next(iter(kit.equipment), None)
        orders = Orders([Operation(patient, room, team, piece)])
    department.carry_out(orders, chance)
    _audit(department)
    return [(stage, room.id if room else TRIAGE)]


def _crowd(kit: EmergencyKit, injury: Injury, chance: Chance) -> list[Branch]:
    department = Department(kit, [])
    for n in range(kit.arrivals.capacity + 1):
        department.admit(injury, n % len(kit.stages))
    department.carry_out(Careful(kit).orders(department), chance)
    _audit(department)
    return []


def _audit(department: Department) -> None:
    """Every marker must still have a space on the printed displays."""
    kit, patients = department.kit, department.patients
    if not (
        len(patients) <= kit.arrivals.capacity
        and all(0 <= patient.stage < len(kit.stages) for patient in patients)
        and all(0 <= worker.fatigue < len(kit.tiredness) for worker in department.staff)
        and all(uses >= 0 for uses in department.uses.values())
    ):
        raise Unplayable("a marker has left its track", "this is a fault in the program: report it")
