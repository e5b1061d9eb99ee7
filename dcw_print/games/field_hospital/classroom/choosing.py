"""Picks the luck for a class: of middling difficulty, with the main event, and worth deciding."""

from itertools import chain, islice
from math import ceil, fsum
from statistics import median
from typing import NamedTuple

from dcw_print.games.field_hospital.classroom.deal import Deal, contrary
from dcw_print.games.field_hospital.classroom.school import School
from dcw_print.games.field_hospital.engine import HospitalEngine
from dcw_print.games.field_hospital.mechanics.cards import HospitalCard
from dcw_print.games.field_hospital.mechanics.kit import Mechanics
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.state.hospital import Player
from dcw_print.play.chance import Chance

SEEDS = range(1, 31)
_FURTHER_SEEDS = range(SEEDS.stop, 200)
"""Searched for one deal with the main event, if that is too rare for the others to have it."""
_SHORT_GAME = 12
_TURNS_TRIED = 20
"""The effort for each question. A short game, where one try says little, gets several."""
_FINALISTS = 5


class _Result(NamedTuple):
    flaws: tuple[bool, bool]
    """Whether the player misses the main event, as by declaring that day; and whether it loses."""
    score: int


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
    """A long game is searched with the careful player's rules of thumb, which are far quicker."""
    kit = engine.kit
    events = {(card.casualties, card.effects) for card in main_events(kit)}
    searcher = engine.careful if len(kit.turns) <= _SHORT_GAME else engine.careful.hasty

    def is_event(card: HospitalCard | None) -> bool:
        return card is not None and (card.casualties, card.effects) in events

    def result(deal: Deal, player: Player) -> _Result:
        game, met = deal.game(player), not events
        for clock, card in enumerate(deal.cards):
            game.play_turn(clock)
            if card and is_event(card):
                mascal = game.table[0].today.mascal
                met |= mascal == "drawn" if card.may_bring_mascal else not mascal
        (score,) = game.finish().scores
        return _Result((not met, score >= kit.death_limit), score)

    results = {deal: result(deal, searcher) for deal in (Deal(engine, seed) for seed in SEEDS)}
    usual = median(found.score for found in results.values())
    every = chain(results, (Deal(engine, seed) for seed in _FURTHER_SEEDS))
    rare = next((deal for deal in every if any(map(is_event, deal.cards))), None)
    if rare and rare not in results:
        results[rare] = result(rare, searcher)
    ranked = sorted(results, key=lambda d: (results[d].flaws, abs(results[d].score - usual)))
    middling = sorted(ranked[: len(SEEDS) // 3], key=_stakes, reverse=True)
    middling.sort(key=lambda deal: results[deal].flaws)
    best = results[middling[0]].flaws
    sound = (deal for deal in middling[:_FINALISTS] if result(deal, engine.careful).flaws <= best)
    finalists = list(islice(sound, max(1, _TURNS_TRIED // len(kit.turns)))) or middling[:1]
    return max(finalists, key=lambda deal: len(School(deal).savings) if finalists[1:] else 0)


def _stakes(deal: Deal) -> tuple[int, int]:
    """The kinds of decision that cost lives if made otherwise, less any that save; and the sum."""
    hasty, tries = deal.engine.careful.hasty, range(ceil(_TURNS_TRIED / len(deal.kit.turns)))
    (usual,), costs = deal.game(hasty).play().scores, []
    for kind in {decision.kind for decision in deal.rules.decisions}:
        games = (deal.game(contrary(hasty, kind, Chance(n))) for n in tries)
        costs.append(sum(game.play().scores[0] - usual for game in games))
    return sum((lives > 0) - (lives < 0) for lives in costs), sum(costs)
