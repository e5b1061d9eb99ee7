"""One class's cards and rolls, turn by turn, and games that are played on them."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from dcw_print.games.field_hospital.classroom.luck import (
    DOW,
    ClassLuck,
    Roll,
    list_lengths,
    rolls_of,
    round_rolls,
)
from dcw_print.games.field_hospital.effects import Effect, every_effect
from dcw_print.games.field_hospital.engine import HospitalEngine
from dcw_print.games.field_hospital.engine.game import Game
from dcw_print.games.field_hospital.engine.turn import begin_turn
from dcw_print.games.field_hospital.mechanics.cards import HospitalCard
from dcw_print.games.field_hospital.state.decisions import Decision
from dcw_print.games.field_hospital.state.hospital import Hospital, Player, Reader
from dcw_print.games.field_hospital.steps.cards import Draw
from dcw_print.play.chance import Chance

_TRIES_TO_DIFFER = 12


def contrary(player: Player, kind: str, chance: Chance) -> Player:
    """The same player, but that it gives some other answer to each decision of one kind."""

    def decide(hospital: Hospital, decision: Decision[Any]) -> Any:
        answer = player(hospital, decision)
        tries = range(_TRIES_TO_DIFFER if decision.kind == kind else 0)
        others = (decision.at_random(chance) for _ in tries)
        return next((other for other in others if other != answer), answer)

    return decide


class Deal:
    """All that follows from a kit and a seed, whatever any table decides."""

    def __init__(self, engine: HospitalEngine, seed: int) -> None:
        self.engine, self.kit, self.rules, self.seed = engine, engine.kit, engine.rules, seed
        self.luck = ClassLuck(seed, list_lengths(self.rules))

    def game(self, player: Player, readers: Iterable[Reader] = ()) -> Game:
        return Game(self.rules, [player], self.seed, readers, class_luck=self.luck)

    def player(self, policy: str, table: int = 0) -> Player:
        return self.engine.player(policy, Chance(f"{self.seed}/{table}/player"))

    def dealer(self, clock: int) -> Hospital:
        """An empty mat on a turn, from which to ask a step what this luck gives it."""
        hospital = Hospital(self.kit, self.engine.careful, self.luck)
        hospital.begin(clock)
        return hospital

    @cached_property
    def cards(self) -> list[HospitalCard | None]:
        """Each turn's card, if it has one."""
        dealer, draw, cards = self.dealer(0), self.rules.procedure(Draw), []
        for clock, turn in enumerate(self.kit.turns):
            begin_turn(self.rules, dealer, clock)
            cards.append(draw.take(dealer) if turn.does("draw") else None)
        return cards

    def steps(self, clock: int) -> list[str]:
        return [step.listed.do for step in self.rules.schedule[clock]]

    def lasting(self, clock: int) -> Iterator[tuple[int, HospitalCard, Effect]]:
        """The effects of earlier turns' cards that can come round again this morning."""
        for earlier, card, effect in self._lasting if "arrivals" in self.steps(clock) else ():
            mornings = sum(
                turn.does("arrivals") for turn in self.kit.turns[earlier + 1 : clock + 1]
            )
            if 0 < mornings < effect.repeats:
                yield earlier, card, effect

    def lists(self, clock: int) -> list[Roll]:
        """What a table's own sheet holds for a turn. It gives none of the cards away."""
        effects = [
            effect
            for _, procedure, standing in self.rules.schedule[clock]
            for source in (procedure.effects, *(rule.effects for rule in standing))
            for effect in source
        ]
        rolls, card = [], self.cards[clock]
        if self.kit.turns[clock].day:
            effects += [effect for *_, effect in self._lasting]
            if {"draw", "declare", "dow"}.intersection(self.steps(clock)):
                rolls = [DOW, *round_rolls(self.rules)]
        rolls += rolls_of(self.kit, effects)
        of_card = rolls_of(self.kit, card.effects if card else ())
        rolls += [roll for roll in of_card if len(self.luck.numbers(clock, roll)) > 1]
        return list(dict.fromkeys(roll.bare for roll in rolls))

    @cached_property
    def _lasting(self) -> list[tuple[int, HospitalCard, Effect]]:
        return [
            (clock, card, effect)
            for clock, card in enumerate(self.cards)
            if card
            for effect in every_effect(card.effects)
            if effect.repeats > 1
        ]
