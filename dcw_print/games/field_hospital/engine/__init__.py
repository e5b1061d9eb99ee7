"""Plays a field hospital kit's rules: whole games, and the proof's cases. It does no I/O."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from dcw_print.games.field_hospital.engine.cases import Cases
from dcw_print.games.field_hospital.engine.game import Game
from dcw_print.games.field_hospital.engine.players import trials
from dcw_print.games.field_hospital.engine.players.careful import Careful
from dcw_print.games.field_hospital.engine.players.lookahead import LookingAhead
from dcw_print.games.field_hospital.engine.transcript import transcribed
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.state.decisions import ChooseOption, Decision
from dcw_print.games.field_hospital.state.hospital import Hospital, Player
from dcw_print.play.chance import Chance
from dcw_print.play.engine import FROZEN, Line, Measure, Outcome, Subject


class HospitalEngine:
    """The `Engine` for a field hospital kit."""

    policies = ("careful", "random")

    def __init__(self, kit: HospitalKit) -> None:
        self.kit, self.rules = kit, kit.rules
        self.measure = Measure(
            "deaths", lower_is_better=True, limit=kit.death_limit, key="death_limit"
        )

    @cached_property
    def careful(self) -> LookingAhead:
        return LookingAhead(Careful(self.rules))

    @cached_property
    def _choices(self) -> dict[object, str]:
        """For each effect that offers options, the id of its decision."""
        return {
            effect: f"{ChooseOption.kind}/{owner}"
            for owner, effect in reversed(self.rules.owned_effects)
            if ChooseOption in effect.traits(self.kit).asks
        }

    @property
    def decisions(self) -> Sequence[str]:
        kinds = dict.fromkeys(decision.kind for decision in self.rules.decisions)
        return [*kinds, *sorted(set(self._choices.values()))]

    @property
    def tracks(self) -> Sequence[str]:
        return trials.moving_tracks(self.kit)

    @property
    def names(self) -> Mapping[str, str]:
        return trials.own_names(self.kit)

    @cached_property
    def _frozen(self) -> dict[str, "HospitalEngine"]:
        return {f"{FROZEN}:{t}": HospitalEngine(trials.frozen(self.kit, t)) for t in self.tracks}

    def player(self, policy: str, chance: Chance) -> Player:
        """`careful`, `random`, or `random:` and the one decision that is made without care."""
        careless = policy.partition(":")[2]

        def decide(hospital: Hospital, decision: Decision[Any]) -> Any:
            choice = self._choices[decision.effect] if type(decision) is ChooseOption else None
            if policy == "random" or careless in (decision.kind, choice):
                return decision.at_random(chance)
            return self.careful(hospital, decision)

        return self.careful if policy == "careful" else decide

    def play(self, seed: int, players: int, policy: str, log: list[Line] | None = None) -> Outcome:
        if policy.startswith(FROZEN):
            return self._frozen[policy].play(seed, players, self.policies[0], log)
        seated = [self.player(policy, Chance(f"{seed}/{seat}/player")) for seat in range(players)]
        if log is not None:
            return transcribed(self.rules, seated, seed, log)
        choices = trials.Choices(self._choices)
        outcome = Game(self.rules, list(map(choices.watched, seated)), seed).play()
        outcome.chosen = choices.taken
        return outcome

    def subjects(self) -> Iterable[Subject]:
        return Cases(self.rules, self.careful.hasty).subjects()
