import random

import pytest

from dcw_print.model.dice import Dice, parse_dice
from dcw_print.model.faults import Invalid


@pytest.mark.parametrize(
    ("typed", "dice", "lowest", "highest"),
    [
        ("3D20 + 1d12", Dice(((3, 20), (1, 12))), 4, 72),
        ("d6", Dice(((1, 6),)), 1, 6),
        ("2d6 − 2", Dice(((2, 6),), -2), 0, 10),
        ("4", Dice((), 4), 4, 4),
    ],
)
def test_dice(typed, dice, lowest, highest):
    assert (parse_dice(typed), dice.lowest, dice.highest) == (dice, lowest, highest)


@pytest.mark.parametrize(
    "typed",
    ["", "d", "3d0", "1d1", "0d6", "1d6-2", "2d6-1d4", "6-1", "-1", "1d6+", "1d6 2", "2d6²", "1.5"],
)
def test_what_cannot_be_rolled(typed):
    with pytest.raises(Invalid):
        parse_dice(typed)


def test_any_text_is_refused_or_is_dice_that_print_as_they_read():
    chance, read = random.Random(1), 0
    for _ in range(3000):
        typed = "".join(
            chance.choices([*"0126dD+- −²", "d6", "d20", "999999"], k=chance.randrange(8))
        )
        try:
            dice = parse_dice(typed)
        except Invalid:
            continue
        read += 1
        assert 0 <= dice.lowest <= dice.highest
        assert parse_dice(str(dice)) == dice
    assert read > 100
