"""Seats players at the engine, for whole games and for the proof."""

from collections.abc import Iterable, Mapping, Sequence

from dcw_print.games.emergency.engine.careful import Careful
from dcw_print.games.emergency.engine.cases import subjects
from dcw_print.games.emergency.engine.day import Day
from dcw_print.games.emergency.engine.players import PartlyRandom, Player, RandomPlayer
from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.games.emergency.transcript import transcript
from dcw_print.play.chance import luck_of
from dcw_print.play.choices import one_among
from dcw_print.play.engine import Line, Measure, Outcome, Subject


class EmergencyEngine:
    """The `Engine` for an emergency department kit."""

    policies = ("careful", "random", "never-rest")
    decisions = ("rerouting", "staying", "orders")
    tracks: Sequence[str] = ()

    def __init__(self, kit: EmergencyKit) -> None:
        self.kit = kit
        self.names: Mapping[str, str] = {}
        self.measure = Measure("score", lower_is_better=False, limit=kit.target, key="target")

    def play(self, seed: int, players: int, policy: str, log: list[Line] | None = None) -> Outcome:
        luck = luck_of(seed)
        policy, _, careless = policy.partition(":")
        careful = Careful(self.kit, rests=one_among(policy, self.policies) != "never-rest")
        seated: list[Player] = [careful] * players
        if policy == "random":
            seated = [RandomPlayer(luck(f"{seat}/whim")) for seat in range(players)]
        if careless:
            seated = [PartlyRandom(careful, random, careless) for random in seated]
        day = Day(self.kit, seated, luck)
        outcome = day.play()
        if log is not None:
            log += transcript(self.kit, day.record, players)
        return outcome

    def subjects(self) -> Iterable[Subject]:
        return subjects(self.kit)
