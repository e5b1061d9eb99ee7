"""A kit's cards and a player's luck in; the card for each draw out."""

from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.rules import Rules
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.play.chance import Luck
from dcw_print.play.engine import Unplayable


class Decks:
    """One player's cards. Each deck has luck of its own, so changing one leaves the others be."""

    def __init__(self, rules: Rules, luck: Luck) -> None:
        self.rules, self.luck = rules, luck
        self.piles: dict[str, list[HospitalCard]] = {}
        self.reach: dict[str, list[HospitalCard]] = {}
        """Each pile as it would be if no MASCAL were declared. What leaves it is `dealt`."""
        self.drawn: list[tuple[str, str]] = []
        self.dealt: list[tuple[str, str]] = []
        self.fixed = dict(rules.kit.fixed_cards)

    def begin(self, hospital: Hospital) -> None:
        turn = hospital.turn
        deck = turn.phase.deck
        if deck not in self.piles or (turn.phase.reshuffle and turn.number == 1):
            self.piles[deck] = list(self.rules.piles.get(deck, ()))
            self.luck(f"{deck}/{turn.phase.id}").shuffle(self.piles[deck])
            self.reach[deck] = list(self.piles[deck])
        for _ in range(min(self.rules.draws[hospital.clock], len(self.reach[deck]))):
            self.dealt.append((deck, self.reach[deck].pop().id))

    def draw(self, hospital: Hospital) -> HospitalCard:
        turn, deck = hospital.turn, hospital.turn.phase.deck
        if turn.day in self.fixed:
            return self.fixed.pop(turn.day)[1]
        if not self.piles[deck]:
            reason = f"the {deck} deck has run out on {turn.name}"
            raise Unplayable(reason, "add cards to it", self.rules.kit.decks[deck].at())
        card = self.piles[deck].pop()
        self.drawn.append((deck, card.id))
        return card
