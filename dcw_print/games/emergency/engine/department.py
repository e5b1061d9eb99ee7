"""One player's department: a turn's patients and orders in; its new state and score out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dcw_print.games.emergency.model.department import ROLES, Equipment, Member, Room
from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.games.emergency.model.patients import Severity, Specialty
from dcw_print.games.emergency.model.rolls import SIDES
from dcw_print.model.words import listed, signed
from dcw_print.play.chance import Chance
from dcw_print.play.choices import IllegalChoice
from dcw_print.play.engine import Event

CAUSES = ("operations", "failures", "deaths", "turned_away", "overtime")
DEATHS = ("unattended", "resuscitation_failed")


class Injury(NamedTuple):
    """What the radio tells of a patient."""

    specialty: Specialty
    severity: Severity

    def __str__(self) -> str:
        return f"{self.specialty.name}, {self.severity.name}"


@dataclass(eq=False)
class Patient:
    """`stage` is the space on the condition track, from 0."""

    number: int
    injury: Injury
    stage: int


@dataclass(eq=False)
class Worker:
    member: Member
    fatigue: int = 0


class Operation(NamedTuple):
    patient: Patient
    room: Room
    team: Sequence[Worker]
    equipment: Equipment | None = None


@dataclass
class Orders:
    """Where everyone goes for a turn. Those not named stand by in Triage."""

    operations: list[Operation] = field(default_factory=list)
    bedside: dict[Patient, list[Worker]] = field(default_factory=dict)
    resting: list[Worker] = field(default_factory=list)


class Department:
    """All that one player can see: their map and their displays."""

    def __init__(self, kit: EmergencyKit, name: str = "", log: list[Event] | None = None) -> None:
        self.kit, self.name, self.log = kit, name, log
        self.turn = 1
        self.staff = [Worker(member) for member in kit.staff if member.shift == 1]
        self.patients: list[Patient] = []
        self.radio: Injury | None = None
        self.ambulances = 1
        self.reroutes = kit.reroutes
        self.uses = {piece.id: piece.uses for piece in kit.equipment}
        self.open_rooms = list(kit.rooms)
        self.points = dict.fromkeys(CAUSES, 0)
        self.deaths = dict.fromkeys(DEATHS, 0)

    @property
    def score(self) -> int:
        return sum(self.points.values())

    @property
    def equipment(self) -> list[Equipment]:
        return [piece for piece in self.kit.equipment if self.uses[piece.id]]

    def in_arrest(self, patient: Patient) -> bool:
        return patient.stage == len(self.kit.conditions)

    def say(self, text: str) -> None:
        if self.log is not None:
            self.log.append(Event(2, f"{self.name}: {text}" if self.name else text))

    def admit(self, injury: Injury, stage: int) -> None:
        free = set(range(1, self.kit.arrivals.capacity + 1)) - {p.number for p in self.patients}
        if not free:
            self._score("turned_away", -self.kit.costs.turned_away, f"Full; {injury} turned away")
            return
        self.patients.append(Patient(min(free), injury, stage))
        self.say(f"Patient {min(free)} is admitted: {injury}, {self.kit.stages[stage].name}.")

    def change_shifts(self, staying: Sequence[Worker]) -> None:
        _require(_drawn_from(staying, self.staff), "only the first shift can stay, each once")
        self.staff = [*staying, *(Worker(m) for m in self.kit.staff if m.shift == 2)]
        cost = self.kit.costs.overtime * len(staying)
        self._score("overtime", -cost, f"The second shift arrives. Staying on: {_names(staying)}")

    def carry_out(self, orders: Orders, chance: Chance) -> None:
        """The steps from fatigue to cleaning."""
        self._check(orders)
        operated = [operation.patient for operation in orders.operations]
        waiting = [patient for patient in self.patients if patient not in operated]
        self._tire(orders)
        for operation in orders.operations:
            self._operate(operation, chance.die(SIDES))
        for patient in waiting:
            self._wait(patient, orders.bedside.get(patient, []), chance)
        used = {operation.room.id for operation in orders.operations if operation.room.cleaning}
        self.open_rooms = [room for room in self.kit.rooms if room.id not in used]

    def _check(self, orders: Orders) -> None:
        kit, operations = self.kit, orders.operations
        groups = [*(o.team for o in operations), *orders.bedside.values(), orders.resting]
        patients = [*(o.patient for o in operations), *orders.bedside]
        rooms = [o.room.id for o in operations]
        pieces = [o.equipment.id for o in operations if o.equipment]
        _require(_drawn_from([w for g in groups for w in g], self.staff), "one place a person")
        _require(_drawn_from(patients, self.patients), "one place a patient")
        _require(_drawn_from(rooms, [r.id for r in self.open_rooms]), "one operation an open room")
        _require(_drawn_from(pieces, [e.id for e in self.equipment]), "one use a piece a turn")
        _require(len(orders.resting) <= kit.rest.cots, "one person a cot")
        _require(all(len(g) <= kit.arrest.helpers for g in orders.bedside.values()), "a full bay")
        for patient, _, team, _ in operations:
            roles = Counter(worker.member.role for worker in team)
            _require(all(1 <= roles[r] <= kit.team.most(r) for r in ROLES), "a doctor and a nurse")
            _require(not self.in_arrest(patient), "no operation on a patient in arrest")

    def _tire(self, orders: Orders) -> None:
        end = len(self.kit.tiredness) - 1
        for patient, _, team, _ in orders.operations:
            for worker in team:
                worker.fatigue = min(end, worker.fatigue + patient.injury.severity.fatigue)
        for worker in orders.resting:
            worker.fatigue = max(0, worker.fatigue - self.kit.rest.recovers)
        if self.log is not None:
            levels = ", ".join(f"{w.member.name} at {w.fatigue}" for w in self.staff if w.fatigue)
            self.say(f"Resting: {_names(orders.resting)}.")
            self.say(f"Fatigue: {levels or 'none'}.")

    def _operate(self, operation: Operation, roll: int) -> None:
        kit, (patient, room, team, piece) = self.kit, operation
        (specialty, severity), condition = patient.injury, kit.conditions[patient.stage]
        parts = [(w.member.name, w.member.skill(specialty.id) + kit.tired(w.fatigue)) for w in team]
        others = [("the room", room.adds(specialty.id)), (condition.name, condition.modifier)]
        parts += [(name, value) for name, value in others if value]
        if piece:
            parts.append((piece.name, piece.modifier))
            self.uses[piece.id] -= 1
        if self._attempt(f"Patient {patient.number} in {room.name}", roll, parts, severity.need):
            self.patients.remove(patient)
            self._score("operations", severity.points, "Success")
        else:
            self._score("failures", -kit.costs.failure, "Failure")
            self._worsen(patient)

    def _wait(self, patient: Patient, helpers: Sequence[Worker], chance: Chance) -> None:
        kit, who = self.kit, f"patient {patient.number}"
        if not self.in_arrest(patient):
            if helpers and kit.conditions[patient.stage].tending_holds:
                self.say(f"Tending {who}: {_names(helpers)}.")
            else:
                self._worsen(patient)
            return
        parts = [
            (w.member.name, kit.arrest.help_of(w.member.role) + kit.tired(w.fatigue))
            for w in helpers
        ]
        what = f"Resuscitation of {who}"
        if helpers and self._attempt(what, chance.die(SIDES), parts, kit.arrest.need):
            patient.stage -= 1
            self.say(f"Patient {patient.number} is back to {kit.stages[patient.stage].name}.")
        else:
            self.patients.remove(patient)
            self.deaths["resuscitation_failed" if helpers else "unattended"] += 1
            self._score("deaths", -kit.costs.death, f"Patient {patient.number} dies")

    def _attempt(self, what: str, roll: int, parts: Sequence[tuple[str, int]], need: int) -> bool:
        bonus = sum(value for _, value in parts)
        if self.log is not None:
            added = ", ".join(f"{name} ({signed(value)})" for name, value in parts)
            doomed = f", but a {roll} always fails" if self.kit.always_fails.covers(roll) else ""
            self.say(f"{what}: die {roll}, {added}. Total {roll + bonus} against {need}{doomed}.")
        return self.kit.succeeds(roll, bonus, need)

    def _worsen(self, patient: Patient) -> None:
        patient.stage += 1
        self.say(f"Patient {patient.number} worsens to {self.kit.stages[patient.stage].name}.")

    def _score(self, cause: str, points: int, what: str) -> None:
        self.points[cause] += points
        if self.log is not None:
            self.say(f"{what} ({signed(points)}; score {self.score}).")


def _names(workers: Sequence[Worker]) -> str:
    return listed(worker.member.name for worker in workers) or "no one"


def _drawn_from(chosen: Sequence[object], options: Sequence[object]) -> bool:
    return len(set(chosen).intersection(options)) == len(chosen)


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise IllegalChoice(f"these orders break a rule: {rule}")
