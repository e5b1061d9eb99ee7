"""One player's department, and the rules by which a turn's orders change it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dcw_print.games.emergency.engine.events import Adds, Attempt, Event, Injury, Points
from dcw_print.games.emergency.model.department import ROLES, Equipment, Member, Room
from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.games.emergency.model.rolls import SIDES
from dcw_print.play.chance import Chance
from dcw_print.play.choices import IllegalChoice

CAUSES = ("operations", "failures", "deaths", "turned_away", "overtime")
DEATHS = ("unattended", "resuscitation_failed")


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

    def __init__(self, kit: EmergencyKit, record: list[Event], player: int = 1) -> None:
        self.kit, self._record, self.player = kit, record, player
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

    def note(self, event: Event) -> None:
        self._record.append(event._replace(player=self.player))

    def admit(self, injury: Injury, stage: int) -> None:
        free = set(range(1, self.kit.arrivals.capacity + 1)) - {p.number for p in self.patients}
        if not free:
            points = self._score("turned_away", -self.kit.costs.turned_away)
            self.note(Event("turned_away", injury=injury, points=points))
            return
        self.patients.append(Patient(min(free), injury, stage))
        condition = self.kit.stages[stage]
        self.note(Event("admitted", patient=min(free), injury=injury, condition=condition))

    def change_shifts(self, staying: Sequence[Worker]) -> None:
        _require(_drawn_from(staying, self.staff), "only the first shift can stay, each once")
        self.staff = [*staying, *(Worker(m) for m in self.kit.staff if m.shift == 2)]
        points = self._score("overtime", -self.kit.costs.overtime * len(staying))
        self.note(Event("shifts_changed", staff=_members(staying), points=points))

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
        self.note(Event("rested", staff=_members(orders.resting)))
        self.note(Event("tired", levels=[(w.member, w.fatigue) for w in self.staff if w.fatigue]))

    def _operate(self, operation: Operation, roll: int) -> None:
        kit, (patient, room, team, piece) = self.kit, operation
        (specialty, severity), condition = patient.injury, kit.conditions[patient.stage]
        adds: Adds = [(w.member, kit.skill(w.member, specialty, w.fatigue)) for w in team]
        others: Adds = [(room, room.adds(specialty.id)), (condition, condition.modifier)]
        adds += [(what, value) for what, value in others if value]
        if piece:
            adds.append((piece, piece.modifier))
            self.uses[piece.id] -= 1
        attempt = Attempt(roll, adds, severity.need)
        self.note(Event("operated", patient=patient.number, room=room, attempt=attempt))
        if kit.succeeds(roll, attempt.bonus, attempt.need):
            self.patients.remove(patient)
            self.note(Event("succeeded", points=self._score("operations", severity.points)))
        else:
            self.note(Event("failed", points=self._score("failures", -kit.costs.failure)))
            self._move(patient, +1)

    def _wait(self, patient: Patient, helpers: Sequence[Worker], chance: Chance) -> None:
        kit = self.kit
        if not self.in_arrest(patient):
            if helpers and kit.conditions[patient.stage].tending_holds:
                self.note(Event("tended", patient=patient.number, staff=_members(helpers)))
            else:
                self._move(patient, +1)
        elif helpers and self._revives(patient, helpers, chance.die(SIDES)):
            self._move(patient, -1)
        else:
            self.patients.remove(patient)
            self.deaths["resuscitation_failed" if helpers else "unattended"] += 1
            points = self._score("deaths", -kit.costs.death)
            self.note(Event("died", patient=patient.number, points=points))

    def _revives(self, patient: Patient, helpers: Sequence[Worker], roll: int) -> bool:
        adds: Adds = [(w.member, self.kit.help(w.member, w.fatigue)) for w in helpers]
        attempt = Attempt(roll, adds, self.kit.arrest.need)
        self.note(Event("resuscitated", patient=patient.number, attempt=attempt))
        return self.kit.succeeds(roll, attempt.bonus, attempt.need)

    def _move(self, patient: Patient, spaces: int) -> None:
        patient.stage += spaces
        event = Event("worsened" if spaces > 0 else "revived", patient=patient.number)
        self.note(event._replace(condition=self.kit.stages[patient.stage]))

    def _score(self, cause: str, points: int) -> Points:
        self.points[cause] += points
        return Points(points, self.score)


def _members(workers: Sequence[Worker]) -> list[Member]:
    return [worker.member for worker in workers]


def _drawn_from(chosen: Sequence[object], options: Sequence[object]) -> bool:
    return len(set(chosen).intersection(options)) == len(chosen)


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise IllegalChoice(f"these orders break a rule: {rule}")
