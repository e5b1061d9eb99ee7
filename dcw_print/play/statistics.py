"""Running sums over finished games, which never grow with their number, and estimates from them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate, zip_longest
from math import ceil, fsum, sqrt
from typing import NamedTuple

from dcw_print.play.engine import Measure, Outcome

Z = 1.959964
"""Standard errors to each side of a 95% interval."""

CardKey = tuple[str, str]


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)


class CardCost(NamedTuple):
    """What one draw of a card costs, against another card of its deck in its place."""

    deck: str
    id: str
    cost: Estimate
    draws_per_game: float


def wilson(wins: int, games: int) -> Estimate:
    """A share with Wilson's score interval, which holds near 0 and 1 too."""
    share, spread = wins / games, Z * Z / games
    middle = (share + spread / 2) / (1 + spread)
    half = Z * sqrt(share * (1 - share) / games + spread / (4 * games)) / (1 + spread)
    return Estimate(share, middle - half if wins else 0.0, middle + half if wins < games else 1.0)


class Spread(Counter[int]):
    """How often each whole number came up."""

    @property
    def mean(self) -> float:
        return sum(value * times for value, times in self.items()) / self.total()

    @property
    def squares(self) -> float:
        """The sum of squared distances from the mean."""
        mean = self.mean
        return fsum((value - mean) ** 2 * times for value, times in sorted(self.items()))

    @property
    def deviation(self) -> float:
        return sqrt(self.squares / max(1, self.total() - 1))

    def estimate(self, per: int = 1) -> Estimate:
        """The mean and its interval, each divided by `per`."""
        mean, half = self.mean, Z * self.deviation / sqrt(self.total())
        return Estimate(mean / per, (mean - half) / per, (mean + half) / per)

    def quantile(self, share: float, *, from_top: bool = False) -> int:
        """The first value by which this share of them has come up."""
        values = sorted(self, reverse=from_top)
        needed = ceil(Fraction(str(share)) * self.total())
        so_far = accumulate(self[value] for value in values)
        return next(value for value, seen in zip(values, so_far, strict=True) if seen >= needed)


@dataclass
class Tally:
    """The sums over any number of games of one kit."""

    measure: Measure
    players: int
    games: int = 0
    wins: int = 0
    scores: Spread = field(default_factory=Spread)
    """Each player's score."""
    totals: Spread = field(default_factory=Spread)
    """Each game's sum over its players. Games are independent, and players at one table are not."""
    deciding: Spread = field(default_factory=Spread)
    """Each game's worst score, which is the one that the limit judges."""
    by_cause: dict[str, float] = field(default_factory=dict)
    by_phase: dict[str, float] = field(default_factory=dict)
    counts: dict[str, dict[str, float]] = field(default_factory=dict)
    series: dict[str, list[float]] = field(default_factory=dict)
    lengths: dict[str, list[float]] = field(default_factory=dict)
    """For each series, the games that reached each turn."""
    turn_name: str = "turn"
    first_turn: int = 1
    cards: Counter[tuple[CardKey, int, int]] = field(default_factory=Counter)
    """By card, times dealt and times drawn: the players to whom that happened."""
    card_scores: Counter[tuple[CardKey, int, int]] = field(default_factory=Counter)
    """Likewise, the sum of their scores."""

    chosen: dict[str, dict[str, float]] = field(default_factory=dict)
    win_gaps: Spread = field(default_factory=Spread)
    score_gaps: Spread = field(default_factory=Spread)
    """For each seed, the game that this one is compared with, less this one."""

    def add(self, game: Outcome, compared: Outcome | None = None) -> None:
        if compared:
            self.win_gaps[compared.won - game.won] += 1
            self.score_gaps[sum(compared.scores) - sum(game.scores)] += 1
        self.games += 1
        self.wins += game.won
        self.scores.update(game.scores)
        self.totals[sum(game.scores)] += 1
        self.deciding[(max if self.measure.lower_is_better else min)(game.scores)] += 1
        _add_parts(self.by_cause, game.by_cause)
        _add_parts(self.by_phase, game.by_phase)
        _add_groups(self.counts, game.counts)
        _add_groups(self.chosen, game.chosen)
        self.turn_name, self.first_turn = game.turn_name, game.first_turn
        for name, values in game.series.items():
            _add_series(self.series, name, values)
            _add_series(self.lengths, name, [1] * len(values))
        for score, *cards in zip(game.scores, game.dealt or game.drawn, game.drawn, strict=False):
            dealt, drawn = map(Counter, cards)
            for card in dealt.keys() | drawn.keys():
                cell = (card, dealt[card], drawn[card])
                self.cards[cell] += 1
                self.card_scores[cell] += score

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.wins += other.wins
        self.scores.update(other.scores)
        self.totals.update(other.totals)
        self.deciding.update(other.deciding)
        self.win_gaps.update(other.win_gaps)
        self.score_gaps.update(other.score_gaps)
        self.cards.update(other.cards)
        self.card_scores.update(other.card_scores)
        _add_parts(self.by_cause, other.by_cause)
        _add_parts(self.by_phase, other.by_phase)
        _add_groups(self.counts, other.counts)
        _add_groups(self.chosen, other.chosen)
        self.turn_name, self.first_turn = other.turn_name, other.first_turn
        for name, values in other.series.items():
            _add_series(self.series, name, values)
            _add_series(self.lengths, name, other.lengths[name])

    @property
    def win_rate(self) -> Estimate:
        return wilson(self.wins, self.games)

    @property
    def mean(self) -> Estimate:
        return self.totals.estimate(self.players)

    @property
    def win_gap(self) -> Estimate:
        value, low, high = self.win_gaps.estimate()
        return Estimate(value, max(low, -1), min(high, 1))

    @property
    def score_gap(self) -> Estimate:
        return self.score_gaps.estimate(self.players)

    @property
    def cost(self) -> Estimate:
        """How much worse these games went than those that they are compared with."""
        gaps = self.score_gaps
        if self.measure.lower_is_better:
            gaps = Spread({-gap: times for gap, times in gaps.items()})
        return gaps.estimate(self.players)

    def per_game(self, sums: Mapping[str, float]) -> dict[str, float]:
        return {name: total / self.games for name, total in sums.items()}

    def by_turn(self, name: str) -> list[float]:
        """A series' mean on each turn, over the games that reached it."""
        return [total / n for total, n in zip(self.series[name], self.lengths[name], strict=True)]

    def limit_for(self, share: float) -> int:
        """The hardest limit that at least this share of the games would have met."""
        if self.measure.lower_is_better:
            return self.deciding.quantile(share) + 1
        return self.deciding.quantile(share, from_top=True)

    def card_costs(self) -> list[CardCost]:
        """The costliest first. A card that every game draws alike has no estimate."""
        cells: dict[CardKey, list[tuple[int, int, int, int]]] = {}
        for cell, players in sorted(self.cards.items()):
            cells.setdefault(cell[0], []).append((*cell[1:], players, self.card_scores[cell]))
        costs = (cost for card, rows in cells.items() for cost in self._cost(card, rows))
        return sorted(costs, key=lambda card: -card.cost.value)

    def _cost(self, card: CardKey, rows: list[tuple[int, int, int, int]]) -> Iterator[CardCost]:
        """The slope of score on draws, with the deal as its instrument.

        How often a card is drawn can depend on how a game is going, but how often it is dealt
        within reach is pure luck. So: Cov(dealt, score) / Cov(dealt, drawn).
        """
        n = self.scores.total()
        all_scores = sum(score * times for score, times in self.scores.items())
        deals = sum(dealt * players for dealt, _, players, _ in rows)
        draws = sum(drawn * players for _, drawn, players, _ in rows)
        # Each of these is n² times a covariance, which keeps them whole numbers.
        deal_deal = n * sum(dealt * dealt * players for dealt, _, players, _ in rows) - deals**2
        draw_draw = n * sum(drawn * drawn * players for _, drawn, players, _ in rows) - draws**2
        deal_draw = n * sum(a * b * players for a, b, players, _ in rows) - deals * draws
        deal_score = n * sum(dealt * scores for dealt, _, _, scores in rows) - deals * all_scores
        draw_score = n * sum(drawn * scores for _, drawn, _, scores in rows) - draws * all_scores
        if deal_draw > 0 and n > 2:
            slope = deal_score / deal_draw
            unexplained = n * self.scores.squares - 2 * slope * draw_score + slope**2 * draw_draw
            half = Z * sqrt(max(0, unexplained) / (n - 2) * deal_deal) / deal_draw
            cost = slope if self.measure.lower_is_better else -slope
            yield CardCost(*card, Estimate(cost, cost - half, cost + half), draws / n)


def _add_parts(sums: dict[str, float], parts: Mapping[str, float]) -> None:
    for name, part in parts.items():
        sums[name] = sums.get(name, 0) + part


def _add_groups(
    sums: dict[str, dict[str, float]], groups: Mapping[str, Mapping[str, float]]
) -> None:
    for name, parts in groups.items():
        _add_parts(sums.setdefault(name, {}), parts)


def _add_series(sums: dict[str, list[float]], name: str, values: Sequence[float]) -> None:
    sums[name] = [a + b for a, b in zip_longest(sums.get(name, ()), values, fillvalue=0.0)]
