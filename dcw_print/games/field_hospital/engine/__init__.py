"""Death Can Wait, played: a kit in; whole games and the proof's cases out. It does no I/O."""

from collections.abc import Iterable
from functools import cached_property

from dcw_print.games.field_hospital.engine.cases import Cases
from dcw_print.games.field_hospital.engine.game import Game
from dcw_print.games.field_hospital.engine.players.base import Player
from dcw_print.games.field_hospital.engine.players.careful import Careful
from dcw_print.games.field_hospital.engine.players.haphazard import Haphazard
from dcw_print.games.field_hospital.engine.rules import Rules
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.play.chance import luck_of
from dcw_print.play.choices import one_among
from dcw_print.play.engine import Event, Measure, Outcome, Subject


class HospitalEngine:
    """The `Engine` for a field hospital kit."""

    policies = ("careful", "random")

    def __init__(self, kit: HospitalKit) -> None:
        self.rules = Rules(kit)
        self.measure = Measure(
            "deaths", lower_is_better=True, limit=kit.death_limit, key="death_limit"
        )

    @cached_property
    def _careful(self) -> Careful:
        return Careful(self.rules)

    def play(self, seed: int, players: int, policy: str, log: list[Event] | None = None) -> Outcome:
        luck = luck_of(seed)
        careful = one_among(policy, self.policies) == "careful"
        seated: list[Player] = [
            self._careful if careful else Haphazard(luck(f"{seat}/whim")) for seat in range(players)
        ]
        return Game(self.rules, seated, luck, log).play()

    def subjects(self) -> Iterable[Subject]:
        return Cases(self.rules, self._careful).subjects()
