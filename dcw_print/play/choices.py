"""A player's answer in; the same answer out, if the rules allow it."""

from collections.abc import Collection, Sequence
from operator import gt
from typing import TypeVar

T = TypeVar("T")


class IllegalChoice(Exception):
    """A player broke the rules. That is a fault in the program, never in the content."""


def one_among(choice: T, options: Collection[T]) -> T:
    if choice not in options:
        raise IllegalChoice(f"{choice} is not one of {options}")
    return choice


def shared_out(shares: list[int], total: int, limits: Sequence[int]) -> list[int]:
    """Shares that come to the total, each from nothing up to its own limit."""
    if (
        len(shares) != len(limits)
        or sum(shares) != total
        or any(map(gt, shares, limits))
        or (shares and min(shares) < 0)
    ):
        raise IllegalChoice(f"{shares} does not share out {total} within {limits}")
    return shares
