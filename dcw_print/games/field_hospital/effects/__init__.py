"""Everything that a card can do. To add an effect, write its class and list it here."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from dcw_print import limits
from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.effects.closures import CloseBeds, CloseOr, StaffIll
from dcw_print.games.field_hospital.effects.conditions import Question
from dcw_print.games.field_hospital.effects.patients import (
    DrawnMascal,
    ExtraCasualties,
    ExtraEvacuation,
    ReplaceEvacuation,
    RollDow,
    Worsen,
)
from dcw_print.games.field_hospital.effects.tracks import ChangeTrack, Coordinate, Points
from dcw_print.model.kinds import one_of
from dcw_print.model.words import plain

if TYPE_CHECKING:
    from dcw_print.games.field_hospital.engine.hospital import Hospital


class If(Effect):
    """One question, and what follows from each answer."""

    decks = ("casualty", "situation")
    independent = ("then", "else")

    condition: Question = Field(alias="if", description="Such as `training >= 3`.")
    then: Effects = Field((), description="What happens if it is so.")
    otherwise: Effects = Field((), alias="else", description="What happens if it is not.")

    def happen(self, hospital: Hospital) -> None:
        answer = self.condition.holds(hospital)
        hospital.today.answers.append((id(self), answer))
        if hospital.logging:
            kit = hospital.rules.kit
            said = self.condition.answers(kit)[not answer].capitalize()
            hospital.say(f"{plain(self.condition.question(kit))} {said}.")
        for effect in self.then if answer else self.otherwise:
            effect.happen(hospital)


KINDS = (
    If,
    ChangeTrack,
    Points,
    Coordinate,
    CloseOr,
    CloseBeds,
    StaffIll,
    ExtraCasualties,
    Worsen,
    RollDow,
    ReplaceEvacuation,
    ExtraEvacuation,
    DrawnMascal,
)

if TYPE_CHECKING:
    Effects = tuple[Effect, ...]
else:
    Effects = Annotated[tuple[one_of("effect", *KINDS), ...], Field(max_length=limits.EFFECTS)]


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects and all those inside their conditions."""
    for effect in effects:
        yield effect
        if isinstance(effect, If):
            yield from every_effect((*effect.then, *effect.otherwise))
