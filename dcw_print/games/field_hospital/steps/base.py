"""What every step declares: where it may stand in a turn, its traits, and how it is played."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from dcw_print.games.field_hospital.effects import Effect
from dcw_print.games.field_hospital.mechanics.kit import Mechanics
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.state.traits import Traits


class Procedure:
    """One kind of step, as one kit plays it."""

    key: ClassVar[str]
    comes_after: ClassVar[Mapping[str, str]] = {}
    """The steps that must not follow it, each with the reason, for a diagnostic."""
    needs: ClassVar[tuple[str, ...]] = ()
    """The steps that a day with this one must have too."""
    may_stop: ClassVar[bool] = True
    """Whether it can be limited by `until_established`."""
    gives_way: ClassVar[bool] = False
    """Whether a MASCAL takes its place."""

    def __init__(self, kit: Mechanics) -> None:
        self.kit = kit

    def matters_on(self, clock: int) -> bool:
        """Whether it can do anything on this turn. If not, it is neither played nor printed."""
        return True

    @property
    def effects(self) -> Sequence[Effect]:
        """Those of its table."""
        return ()

    def traits(self) -> Traits:
        return Traits()

    def happen(self, hospital: Hospital) -> None:
        raise NotImplementedError

    def after_mascal(self, hospital: Hospital) -> None:
        """What is left of it once a MASCAL has taken its place."""

    def end_turn(self, hospital: Hospital) -> None:
        """On every turn, with or without the step: do what effects have still left for it."""


def in_groups(total: int, size: int) -> list[int]:
    """Full groups, and then the started one."""
    full, rest = divmod(total, size)
    return [size] * full + [rest] * (rest > 0)
