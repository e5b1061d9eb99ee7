"""Seats players at the engine, for whole games and for the proof."""

from collections.abc import Iterable

from dcw_print.games.emergency.engine.careful import Careful
from dcw_print.games.emergency.engine.cases import subjects
from dcw_print.games.emergency.engine.day import Day
from dcw_print.games.emergency.engine.players import Player, RandomPlayer
from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.games.emergency.transcript import transcript
from dcw_print.play.chance import luck_of
from dcw_print.play.choices import one_among
from dcw_print.play.engine import Line, Measure, Outcome, Subject


class EmergencyEngine:
    """The `Engine` for an emergency department kit."""

    policies = ("careful", "random", "never-rest")

    def __init__(self, kit: EmergencyKit) -> None:
        self.kit = kit
        self.measure = Measure("score", lower_is_better=False, limit=kit.target, key="target")

    def play(self, seed: int, players: int, policy: str, log: list[Line] | None = None) -> Outcome:
        luck = luck_of(seed)
        careful = Careful(self.kit, rests=one_among(policy, self.policies) == "careful")
        seated: list[Player] = [
            RandomPlayer(luck(f"{seat}/whim")) if policy == "random" else careful
            for seat in range(players)
        ]
        day = Day(self.kit, seated, luck)
        outcome = day.play()
        if log is not None:
            log += transcript(self.kit, day.record, players)
        return outcome

    def subjects(self) -> Iterable[Subject]:
        return subjects(self.kit)
