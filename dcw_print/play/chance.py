"""Where an engine gets its luck: seeded for games, scripted for tests, fixed for the proof."""

import random
from collections.abc import Iterable
from typing import Any

from dcw_print.model.dice import Dice


class Chance:
    """Seeded luck. It draws only on `random()`, whose sequence Python keeps the same."""

    def __init__(self, seed: int | str = 0) -> None:
        self._random = random.Random(seed).random

    def die(self, sides: int) -> int:
        return int(self._random() * sides) + 1

    def each(self, dice: Dice) -> list[int]:
        """What each die shows. The number that is added to them is left out."""
        return [self.die(sides) for count, sides in dice.groups for _ in range(count)]

    def roll(self, dice: Dice) -> int:
        return sum(self.each(dice)) + dice.plus

    def shuffle(self, items: list[Any]) -> None:
        items.sort(key=lambda _: self._random())


class Scripted(Chance):
    """Shows the given faces in order, and leaves decks as they lie."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.faces = list(faces)

    def die(self, sides: int) -> int:
        if not self.faces or not 1 <= self.faces[0] <= sides:
            raise LookupError(f"the script has {self.faces} left for a d{sides}")
        return self.faces.pop(0)

    def shuffle(self, items: list[Any]) -> None:
        pass


class Extreme(Chance):
    """Every die shows its lowest face, or every die its highest."""

    def __init__(self, *, highest: bool) -> None:
        super().__init__()
        self.highest = highest

    def die(self, sides: int) -> int:
        return sides if self.highest else 1
