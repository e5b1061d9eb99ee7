"""A class's luck: so few numbers for each turn that every one of them can be printed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dcw_print.games.field_hospital.effects import Effect, every_effect
from dcw_print.games.field_hospital.mechanics.kit import Mechanics
from dcw_print.games.field_hospital.model.tables import D6
from dcw_print.games.field_hospital.rules import Rules
from dcw_print.games.field_hospital.state.events import Rolled
from dcw_print.games.field_hospital.steps.admit import in_twos
from dcw_print.model.dice import Dice
from dcw_print.play.luck import Luck

_DOW_ROLLS = 40
_REPEATED_ROLLS = 8


class Roll(NamedTuple):
    """Dice, and the purpose for which the engine asks for them."""

    purpose: str
    dice: Dice

    @property
    def bare(self) -> "Roll":
        """Without the number that is added. Rolls that differ only in that share their luck."""
        return Roll(self.purpose, Dice(self.dice.groups))


DOW = Roll("dow", D6)


def rolls_of(kit: Mechanics, effects: Iterable[Effect]) -> list[Roll]:
    """What these effects can roll, down every branch."""
    throws = (throw for effect in every_effect(effects) for throw in effect.traits(kit).throws)
    return list({Roll(throw.purpose, throw.dice): None for throw in throws if throw.dice.groups})


def round_rolls(rules: Rules) -> list[Roll]:
    """The seats in a round of each kind of MASCAL."""
    throws = (throw for mascal in rules.mascals.values() for throw in mascal.traits().throws)
    return [Roll(t.purpose, t.dice) for t in throws if t.purpose != "mascal" and t.dice.groups]


def list_lengths(rules: Rules) -> dict[tuple[str, str], int]:
    """For the rolls that one turn can ask for again and again, how many numbers are listed."""
    repeating = [effect for rule in rules.standing if rule.for_each for effect in rule.effects]
    repeated = [*round_rolls(rules), *rolls_of(rules.kit, repeating)]
    lengths = dict.fromkeys(repeated, _REPEATED_ROLLS) | {DOW: _DOW_ROLLS}
    return {(purpose, dice.name): length for (purpose, dice), length in lengths.items()}


class ClassLuck(Luck):
    """A list that runs out starts again. Most are one number long, which then holds all day."""

    def __init__(self, seed: int, lengths: dict[tuple[str, str], int]) -> None:
        super().__init__(f"{seed}/0")
        self.lengths = lengths

    def faces(self, turn: int, purpose: str, nth: int, dice: Dice) -> list[int]:
        length = self.lengths.get((purpose, dice.name), 1)
        return super().faces(turn, purpose, (nth - 1) % length + 1, dice)

    def numbers(self, clock: int, roll: Roll) -> Sequence[int]:
        """A turn's totals for a roll, as they are printed: OR hours are rounded already."""
        (purpose, dice), totals = roll, []
        for nth in range(1, self.lengths.get((purpose, dice.name), 1) + 1):
            faces = self.faces(clock, purpose, nth, dice)
            rolled = Rolled(dice, faces, sum(faces) + dice.plus)
            totals.append(in_twos(rolled) if purpose.endswith("/or_hours") else rolled.total)
        return totals
