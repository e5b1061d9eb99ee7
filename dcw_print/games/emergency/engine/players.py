"""What the rules ask of a player, and a player who answers at random."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from dcw_print.games.emergency.engine.department import Department, Operation, Orders, Worker
from dcw_print.games.emergency.model.department import ROLES
from dcw_print.play.chance import Chance

T = TypeVar("T")


class Player(Protocol):
    """A player is shown departments, which hold nothing that is hidden at the table."""

    def reroute(self, own: Department, others: Sequence[Department]) -> Department | None:
        """Who gets the radioed patient instead, if anyone."""

    def keep(self, own: Department) -> list[Worker]:
        """Those of the first shift who stay on."""

    def orders(self, own: Department) -> Orders: ...


class RandomPlayer:
    """Operates whenever it can, but picks patients, rooms, teams and equipment blindly."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def reroute(self, own: Department, others: Sequence[Department]) -> Department | None:
        return self.chance.pick([None, *others])

    def keep(self, own: Department) -> list[Worker]:
        return [worker for worker in own.staff if self.chance.die(2) == 1]

    def orders(self, own: Department) -> Orders:
        kit, orders = own.kit, Orders()
        free, rooms = self._mixed(own.staff), self._mixed(own.open_rooms)
        pieces = self._mixed(own.equipment)
        for patient in self._mixed(own.patients):
            by_role = {role: [w for w in free if w.member.role == role] for role in ROLES}
            if rooms and all(by_role.values()) and not own.in_arrest(patient):
                team = [w for r in ROLES for w in by_role[r][: self.chance.die(kit.team.most(r))]]
                piece = pieces.pop() if pieces and self.chance.die(2) == 1 else None
                orders.operations.append(Operation(patient, rooms.pop(), team, piece))
            else:
                team = orders.bedside[patient] = free[: self.chance.die(kit.arrest.helpers)]
            free = [worker for worker in free if worker not in team]
        orders.resting = free[: kit.rest.cots]
        return orders

    def _mixed(self, items: Sequence[T]) -> list[T]:
        mixed = list(items)
        self.chance.shuffle(mixed)
        return mixed


class PartlyRandom:
    """A careful player who leaves one kind of decision to a random one."""

    def __init__(self, careful: Player, random: Player, decision: str) -> None:
        self.reroute = (random if decision == "rerouting" else careful).reroute
        self.keep = (random if decision == "staying" else careful).keep
        self.orders = (random if decision == "orders" else careful).orders
