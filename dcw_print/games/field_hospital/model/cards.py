"""Situation and casualty cards, and their decks."""

from typing import Annotated

from pydantic import Field

from dcw_print.games.field_hospital.effects import Effects
from dcw_print.games.field_hospital.model.casualties import Casualties
from dcw_print.model.fields import Positive, Printed, WithIds, choice
from dcw_print.model.kit import Card, Deck


class HospitalCard(Card):
    """One turn's event and, on a day, its casualties."""

    independent = ("effects",)

    casualties: Casualties | None = Field(None, description="The dice to roll and admit.")
    effects: Effects = Field((), description="What happens first, one effect to a list item.")
    day: Positive | None = Field(
        None, description="Set aside, and played on this day for the draw."
    )
    discuss: Printed = Field("", description="A question for the facilitator's guide.")


class HospitalDeck(Deck):
    """A pile of cards with one back."""

    kind: Annotated[str, choice("situation", "casualty")] = Field(
        "casualty", description="Situation cards are for quarters, casualty cards for days."
    )
    cards: WithIds[HospitalCard] = Field((), description="The cards; in a scenario, those to add.")
