"""What a player learns by reading the cards and the calendar: never the order of a deck."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import product

from dcw_print.games.field_hospital.effects import If, every_effect
from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.effects.conditions import Comparison, Condition, Coordinated
from dcw_print.games.field_hospital.engine.rules import Rules
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.model.hospital import READINESS, SPENDABLE

# The player's own judgment, in points of fatigue for each day played. These are not rules.
ROW_OF_READINESS = 6.0
POINT_OF_MORALE = 0.2


class Outlook:
    """Averages over the printed cards, turn by turn."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        decks = {
            name: self._read([rules.kit.decks[name].first_alike[card.id] for card in pile])
            for name, pile in rules.piles.items()
        }
        self.casualties: list[dict[str, float]] = []
        """By turn, the mean of each kind of casualty."""
        self._stakes: list[dict[Condition, float]] = []
        for turn in rules.turns:
            means, stakes = self._read([])
            if turn.day in rules.kit.fixed_cards:
                means, stakes = self._read([rules.kit.fixed_cards[turn.day][1]])
            elif turn.does("draw"):
                means, stakes = decks[turn.phase.deck]
            self.casualties.append(means)
            self._stakes.append(stakes)
        self.partners = cache(self._partners)
        self.goal = cache(self._goal)

    def _read(self, pile: list[HospitalCard]) -> tuple[dict[str, float], dict[Condition, float]]:
        """A pile's mean casualties, and what a yes to each question gains, for one draw."""
        means, stakes = dict.fromkeys(FIELDS, 0.0), dict[Condition, float]()
        rows = self.rules.mascal.values()
        copies = Counter(map(id, pile))
        for card in {id(card): card for card in pile}.values():
            share = copies[id(card)] / len(pile)
            for effect in every_effect(card.effects):
                if isinstance(effect, If):
                    gain = _favour(effect.then) - _favour(effect.otherwise)
                    stakes[effect.condition] = stakes.get(effect.condition, 0) + share * gain
            if card.is_mascal:
                for row, field in product(rows, FIELDS):
                    means[field] += share * getattr(row, field) / len(rows)
            elif card.casualties:
                for field in FIELDS:
                    means[field] += share * card.casualties[field].mean
        return means, stakes

    def _partners(self, clock: int) -> dict[str, float]:
        """What each partner is worth from now until coordination starts again."""
        worth = {partner.id: 0.0 for partner in self.rules.kit.partners}
        for later, turn in enumerate(self.rules.turns[clock:], clock):
            if later > clock and turn.number == 1 and "coordination" in turn.phase.resets:
                break
            for asked, stake in self._stakes[later].items():
                if isinstance(asked, Coordinated):
                    worth[asked.partner] += stake
        return worth

    def _goal(self, tracks: tuple[int, ...], points: int) -> dict[str, int]:
        """The best that these points can make of the tracks. What is left over goes to morale."""
        now = dict(zip(SPENDABLE, tracks, strict=True))
        goals = []
        for values in product(*(self._steps(track, now[track]) for track in READINESS)):
            goal = dict(zip(READINESS, values, strict=True))
            left = points - sum(goal[track] - now[track] for track in READINESS)
            if left >= 0:
                morale = min(now["morale"] + left, self.rules.ends["morale"])
                goals.append(goal | {"morale": morale})
        return max(goals, key=self._worth)

    def _steps(self, track: str, value: int) -> list[int]:
        """The track's value, and the next few at which a table or a card treats it better."""
        rows, worth = self.rules.readiness, self._card_worth[track]
        steps = range(value + 1, self.rules.ends[track] + 1)
        better = [n for n in steps if rows[n] is not rows[n - 1] or worth[n] > worth[n - 1]]
        return [value, *better[:6]]

    @cached_property
    def _card_worth(self) -> dict[str, list[float]]:
        """What the cards give for each value of a track, over the whole game."""
        worth = {track: [0.0] * (self.rules.ends[track] + 1) for track in SPENDABLE}
        for stakes in self._stakes:
            for asked, stake in stakes.items():
                if isinstance(asked, Comparison) and asked.track in worth:
                    for value in filter(asked.is_true_at, range(len(worth[asked.track]))):
                        worth[asked.track][value] += stake
        return worth

    def _worth(self, tracks: dict[str, int]) -> float:
        days = sum(turn.does("fatigue") for turn in self.rules.turns)
        daily = ROW_OF_READINESS * self.rules.readiness_of(tracks)
        daily += POINT_OF_MORALE * tracks["morale"]
        return days * daily + sum(self._card_worth[track][n] for track, n in tracks.items())


def _favour(effects: Iterable[Effect]) -> int:
    return sum(effect.favour() for effect in effects if not isinstance(effect, If))
