"""Picks the luck for a class: of middling difficulty, with the main event, and worth deciding."""

from math import ceil, fsum
from statistics import median

from dcw_print.games.field_hospital.classroom.deal import Deal, contrary
from dcw_print.games.field_hospital.engine import HospitalEngine
from dcw_print.games.field_hospital.mechanics.cards import HospitalCard
from dcw_print.games.field_hospital.mechanics.kit import Mechanics
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.state.hospital import Player
from dcw_print.play.chance import Chance

SEEDS = range(1, 31)
_FURTHER_SEEDS = range(SEEDS.stop, 200)
"""Searched for one deal with the main event, if that is too rare for the others to have it."""
_TURNS_TRIED = 20
_FINALISTS = 4


def main_events(kit: Mechanics) -> list[HospitalCard]:
    """The cards that bring a MASCAL, or failing those the ones with the most casualties."""

    def weight(card: HospitalCard) -> tuple[bool, float]:
        dice = [card.casualties[field] for field in FIELDS] if card.casualties else []
        return card.may_bring_mascal, 0 if card.may_bring_mascal else fsum(d.mean for d in dice)

    decks = kit.played_decks.items()
    cards = [
        card for name, deck in decks for card in deck.distinct if kit.turns_drawing(name, card)
    ]
    heaviest = max(map(weight, cards), default=None)
    return [card for card in cards if weight(card) == heaviest]


def choose(engine: HospitalEngine) -> Deal:
    """The search uses the careful player's rules of thumb, which are far quicker than it is."""
    kit, hasty = engine.kit, engine.careful.hasty
    events = {(card.casualties, card.effects) for card in main_events(kit)}

    def has_event(deal: Deal) -> bool:
        return any(card and (card.casualties, card.effects) in events for card in deal.cards)

    def result(deal: Deal, player: Player) -> tuple[bool, int]:
        """Whether this player misses the main event, as by declaring on its day; and its score."""
        game, met = deal.game(player), not events
        for clock, card in enumerate(deal.cards):
            game.play_turn(clock)
            if card and (card.casualties, card.effects) in events:
                mascal = game.table[0].today.mascal
                met |= mascal == "drawn" if card.may_bring_mascal else not mascal
        return not met, game.finish().scores[0]

    results = {deal: result(deal, hasty) for deal in (Deal(engine, seed) for seed in SEEDS)}
    usual = median(score for _, score in results.values())
    if not any(map(has_event, results)):
        rare = next(filter(has_event, (Deal(engine, seed) for seed in _FURTHER_SEEDS)), None)
        results |= {rare: result(rare, hasty)} if rare else {}

    def flaws(misses: bool, score: int) -> tuple[bool, bool]:
        return misses, score >= kit.death_limit

    def cost(deal: Deal, kind: str) -> int:
        """The deaths added if one kind of decision is made otherwise. Short games try oftener."""
        tries = range(ceil(_TURNS_TRIED / len(kit.turns)))
        games = (deal.game(contrary(hasty, kind, Chance(n))) for n in tries)
        return sum(game.play().scores[0] - results[deal][1] for game in games)

    def stakes(deal: Deal) -> tuple[int, int]:
        costs = [cost(deal, kind) for kind in {asked.kind for asked in kit.rules.decisions}]
        return sum((lives > 0) - (lives < 0) for lives in costs), sum(costs)

    ranked = sorted(
        results, key=lambda deal: (flaws(*results[deal]), abs(results[deal][1] - usual))
    )
    middling = sorted(ranked[: len(SEEDS) // 3], key=stakes, reverse=True)
    middling.sort(key=lambda deal: flaws(*results[deal]))
    for deal in middling[:_FINALISTS]:
        if flaws(*result(deal, engine.careful)) <= flaws(*results[middling[0]]):
            return deal
    return middling[0]
