"""A careful player.

It takes patients in order of urgency. For each, it weighs the odds of a few likely teams against
what they would cost in fatigue, rooms and equipment. The weights are its taste, not rules.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from dcw_print.games.emergency.engine.department import (
    Department,
    Operation,
    Orders,
    Patient,
    Worker,
)
from dcw_print.games.emergency.model.department import ROLES, Equipment, Room
from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.games.emergency.model.rolls import FACES, SIDES

FATIGUE_PRICE = 0.25
"""In points, for a space of fatigue on someone with turns of work ahead."""
HORIZON = 3
"""Fatigue and equipment lose their price over this many last turns."""
EQUIPMENT_PRICE = 0.3
ROOM_PRICE = 0.3
"""For closing the room that suits the radioed patient."""
LATER = 0.15
"""The share of a patient's points that can still be had after waiting."""
RISK = 0.5
"""The chance of losing a patient who enters arrest. It falls so for each space before that."""
OVERTIME_WORTH = 0.6
"""In points, for each turn of one more fresh person. Each further one of a role is worth half."""
BUSY = 3
"""With this many patients in hand, a reroute is worth spending."""


class Careful:
    def __init__(self, kit: EmergencyKit, *, rests: bool = True) -> None:
        self.kit, self.rests = kit, rests
        self._odds = [
            sum(kit.succeeds(roll, 0, gap) for roll in FACES) / SIDES for gap in range(SIDES + 2)
        ]

    def reroute(self, own: Department, others: Sequence[Department]) -> Department | None:
        busy = len(own.patients) + own.ambulances > BUSY
        return max(others, key=lambda other: len(other.patients)) if busy else None

    def keep(self, own: Department) -> list[Worker]:
        kept = []
        for role in ROLES:
            worth = OVERTIME_WORTH * (self.kit.day.last_turn - own.turn)
            for worker in sorted(own.staff, key=lambda w: w.fatigue):
                fresh = 1 - worker.fatigue / len(self.kit.tiredness) / 2
                if worker.member.role == role and worth * fresh > self.kit.costs.overtime:
                    kept.append(worker)
                    worth /= 2
        return kept

    def orders(self, own: Department) -> Orders:
        kit, orders = self.kit, Orders()
        waiting = []
        free = sorted(own.staff, key=lambda worker: worker.fatigue)
        rooms, pieces = list(own.open_rooms), own.equipment
        for patient in sorted(own.patients, key=lambda p: self._urgency(own, p), reverse=True):
            if own.in_arrest(patient):
                team = orders.bedside[patient] = self._helpers(free)
            elif options := list(self._options(own, patient, free, rooms, pieces)):
                _, operation = max(options, key=lambda option: option[0])
                orders.operations.append(operation)
                team = list(operation.team)
                rooms = [room for room in rooms if room is not operation.room]
                pieces = [piece for piece in pieces if piece is not operation.equipment]
            else:
                waiting.append(patient)
                continue
            free = [worker for worker in free if worker not in team]
        for patient in waiting:
            if free and kit.conditions[patient.stage].tending_holds:
                slack = len(kit.conditions) - patient.stage > 2
                if not (slack and self.rests and free[0].fatigue and len(free) <= kit.rest.cots):
                    orders.bedside[patient] = [free.pop(0)]
        if self.rests:
            orders.resting = [worker for worker in free[::-1] if worker.fatigue][: kit.rest.cots]
        return orders

    def _urgency(self, own: Department, patient: Patient) -> tuple[int, int]:
        """Those who cannot wait come first, and then those who are worth the most."""
        return max(0, patient.stage - len(self.kit.conditions) + 2), patient.injury.severity.points

    def _helpers(self, free: Sequence[Worker]) -> list[Worker]:
        adds = {w: self.kit.help(w.member, w.fatigue) for w in free}
        ranked = sorted(free, key=lambda worker: -adds[worker])[: self.kit.arrest.helpers]
        return ranked[:1] + [worker for worker in ranked[1:] if adds[worker] > 0]

    def _options(
        self,
        own: Department,
        patient: Patient,
        free: Sequence[Worker],
        rooms: Sequence[Room],
        pieces: Sequence[Equipment],
    ) -> Iterator[tuple[float, Operation]]:
        """Each likely operation that beats waiting, and by how many points."""
        kit, (specialty, severity) = self.kit, patient.injury
        peril = RISK ** (len(kit.conditions) - patient.stage)
        stake = severity.points * (1 - LATER * (1 - peril)) + peril * kit.costs.death
        stake += kit.costs.failure
        ahead = min(1, (kit.day.last_turn - own.turn) / HORIZON)
        price = FATIGUE_PRICE * severity.fatigue * ahead
        if own.turn < kit.day.second_shift:
            price *= min(1, (kit.day.second_shift - own.turn) / HORIZON)
        adds = {w: kit.skill(w.member, specialty, w.fatigue + severity.fatigue) for w in free}
        ranked = sorted(free, key=lambda worker: -adds[worker])
        doctors, nurses = ([w for w in ranked if w.member.role == role] for role in ROLES)
        gap = severity.need - kit.conditions[patient.stage].modifier
        coming = own.radio.specialty.id if own.radio and own.ambulances else ""
        places = [(room, room.adds(specialty.id), self._closing(room, coming)) for room in rooms]
        suited = max(places, key=lambda place: (place[1], -place[2]), default=None)
        cheap = max(places, key=lambda place: (-place[2], place[1]), default=None)
        if suited is None or cheap is None:
            return
        for d, n in product(range(1, kit.team.doctors + 1), range(1, kit.team.nurses + 1)):
            if d > len(doctors) or n > len(nurses):
                continue
            team = doctors[:d] + nurses[:n]
            short = gap - sum(adds[worker] for worker in team)
            for (room, bonus, closing), piece in product((suited, cheap), (None, *pieces)):
                help_ = piece.modifier if piece else 0
                odds = self._odds[max(0, min(SIDES + 1, short - bonus - help_))]
                spent = price * len(team) + closing + EQUIPMENT_PRICE * abs(help_) * ahead
                if (gain := odds * stake - kit.costs.failure - spent) > 0:
                    yield gain, Operation(patient, room, team, piece)

    def _closing(self, room: Room, coming: str) -> float:
        if not room.cleaning:
            return 0
        return ROOM_PRICE * (1 if room.specialty == coming else 1 / len(self.kit.rooms))
