"""Drawing a card, and spending a quarter's points."""

from dataclasses import dataclass
from typing import ClassVar

from dcw_print.games.field_hospital.effects.patients import throws_of
from dcw_print.games.field_hospital.mechanics.cards import HospitalCard
from dcw_print.games.field_hospital.model.hospital import SPENDABLE
from dcw_print.games.field_hospital.state.decisions import SpendPoint
from dcw_print.games.field_hospital.state.events import Event, PointsGiven
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.state.traits import Traits
from dcw_print.games.field_hospital.steps.base import Procedure


@dataclass(slots=True)
class CardPlayed(Event):
    deck: str
    card: HospitalCard


class Draw(Procedure):
    """Play the top card of the phase's deck, or the card that is fixed to this day."""

    key = "draw"
    comes_after: ClassVar = {
        "arrivals": "it ends yesterday's closures and empties the ORs",
        "declare": "a declared MASCAL takes the place of the card",
    }
    needs = ("admit", "arrivals")
    may_stop = False
    gives_way = True

    def traits(self) -> Traits:
        dice = (card.casualties for card in self.kit.distinct_cards if card.casualties)
        return Traits(throws=[throw for fields in dice for throw in throws_of("card", fields)])

    def take(self, hospital: Hospital) -> HospitalCard:
        turn = hospital.turn
        if turn.day in self.kit.fixed_cards:
            return self.kit.fixed_cards[turn.day][1]
        return self.kit.decks[turn.phase.deck].pile[hospital.piles[turn.phase.deck].pop()]

    def happen(self, hospital: Hospital) -> None:
        play_card(hospital, self.take(hospital))


def play_card(hospital: Hospital, card: HospitalCard) -> None:
    hospital.today.card, hospital.today.casualties = card.title, card.casualties
    hospital.emit(CardPlayed(hospital.turn.phase.deck, card))
    hospital.do_next(card.effects)


class Spend(Procedure):
    """Raise a track for each of the quarter's points."""

    key = "spend"
    comes_after: ClassVar = {"draw": "a card can change the points"}
    may_stop = False

    def matters_on(self, clock: int) -> bool:
        return self.kit.turns[clock].points > 0

    def traits(self) -> Traits:
        most = max(turn.points for turn in self.kit.turns)
        return Traits(changes=dict.fromkeys(SPENDABLE, (0, most)), asks=[SpendPoint])

    def happen(self, hospital: Hospital) -> None:
        hospital.today.points += hospital.turn.points
        self.end_turn(hospital)

    def end_turn(self, hospital: Hospital) -> None:
        points, hospital.today.points = hospital.today.points, 0
        if points > 0:
            hospital.emit(PointsGiven(points))
        for left in range(points, 0, -1):
            if tracks := [t for t in SPENDABLE if hospital.tracks[t] < self.kit.tracks[t].max]:
                hospital.change(hospital.ask(SpendPoint(tracks, left)), +1)
