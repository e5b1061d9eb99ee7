"""Luck that is settled by its seed before play, so that no decision can shift it."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

from dcw_print.model.dice import Dice
from dcw_print.play.chance import Chance

T = TypeVar("T")


class Luck:
    """Each roll is asked for by its turn and purpose. Asking again gives the same faces."""

    def __init__(self, seed: int | str) -> None:
        self.seed = seed

    def faces(self, turn: int, purpose: str, nth: int, dice: Dice) -> list[int]:
        """What each die shows, for a turn's nth roll of these dice with this purpose."""
        key, faces = f"{self.seed}/{turn}/{purpose}/{nth}/{dice.name}", []
        # One large number, read as a digit for each die. It has bits enough for the most dice.
        number = int.from_bytes(blake2b(key.encode()).digest())
        for sides in dice.sides:
            faces.append(number % sides + 1)
            number //= sides
        return faces

    def shuffled(self, purpose: str, items: Iterable[T]) -> list[T]:
        pile = list(items)
        Chance(f"{self.seed}/{purpose}").shuffle(pile)
        return pile


class InOrder(Luck):
    """Takes each die from a `Chance` as it is asked for, such as the proof's lowest faces."""

    def __init__(self, chance: Chance) -> None:
        super().__init__(0)
        self.chance = chance

    def faces(self, turn: int, purpose: str, nth: int, dice: Dice) -> list[int]:
        return self.chance.each(dice)
