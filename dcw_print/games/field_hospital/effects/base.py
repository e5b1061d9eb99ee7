"""What every effect can do: word itself for a card, check that it makes sense, and happen."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from dcw_print.diagnostics import Check, Diagnostic, a_card
from dcw_print.model.base import Model, first_key

if TYPE_CHECKING:
    from dcw_print.games.field_hospital.engine.hospital import Hospital
    from dcw_print.games.field_hospital.model.kit import HospitalKit

BASE_KIT = "death-can-wait"


def a_casualty_card(*effects: str) -> str:
    """For a check's examples: an operations card with these lines under `effects`."""
    listed = ["effects:", *(f"  {line}" for line in effects)] if effects else []
    return a_card("casualties: {icu: 1d12, icw: 2d20}", *listed, deck="operations")


MISPLACED_EFFECT = Check(
    "misplaced-effect",
    "The effect makes no sense where it stands: it acts on something that the hospital does not "
    "have, or on a kind of turn when there is nothing to act on.",
    bad=a_casualty_card("- close_beds: {ward: icu, beds: 2, detachment: icw-augmentation}"),
    good=a_casualty_card("- close_beds: {ward: icw, beds: 2, detachment: icw-augmentation}"),
    base=BASE_KIT,
    relies_on=("kind",),
)


class Words(NamedTuple):
    """An effect on paper. `note` says how to mark it, and is printed where there is room."""

    icon: str
    text: str
    note: str = ""


class Effect(Model):
    """One thing that a card does."""

    decks: ClassVar[tuple[str, ...]] = ("casualty",)
    """The kinds of deck in which it makes sense."""

    @property
    def key(self) -> str:
        return first_key(type(self))

    def words(self, kit: HospitalKit) -> Words:
        raise NotImplementedError

    def happen(self, hospital: Hospital) -> None:
        raise NotImplementedError

    def favour(self) -> int:
        """1 if a player welcomes it and -1 if not, so that a card can put the good answer first."""
        return -1

    def faults(self, kit: HospitalKit, deck_kind: str) -> Iterator[Diagnostic]:
        if deck_kind not in self.decks:
            when = "before the hospital deploys" if deck_kind == "situation" else "after deploying"
            hint = f"move it to a card in a {self.decks[0]} deck"
            yield self._misplaced(f"`{self.key}` has nothing to act on {when}", hint)
        else:
            yield from self.own_faults(kit)

    def own_faults(self, kit: HospitalKit) -> Iterator[Diagnostic]:
        """What is wrong with it, even in the right kind of deck."""
        yield from ()

    def _misplaced(self, message: str, hint: str) -> Diagnostic:
        return MISPLACED_EFFECT.at(self.at(), message, hint)
