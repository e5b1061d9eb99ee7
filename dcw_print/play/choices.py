"""Holds a player to the answers that the rules allow."""

from collections.abc import Collection
from typing import TypeVar

T = TypeVar("T")


class IllegalChoice(Exception):
    """A player broke the rules. That is a fault in the program, never in the content."""


def one_among(choice: T, options: Collection[T]) -> T:
    if choice not in options:
        raise IllegalChoice(f"{choice} is not one of {options}")
    return choice
