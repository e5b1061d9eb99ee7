"""A study in; its figures out, as JSON data and as sentences and rows for a person."""

from typing import Any

from dcw_print.model.words import count
from dcw_print.play.batch import Run
from dcw_print.play.statistics import Estimate, Study, Tally

PERCENTILES = (5, 25, 50, 75, 95)


def as_data(tally: Tally, share: float) -> dict[str, Any]:
    scores = tally.scores
    return {
        "win_rate": tally.win_rate.value,
        "win_rate_interval": tally.win_rate[1:],
        "limit": tally.measure.limit,
        "limit_for_share": {"share": share, "limit": tally.limit_for(share)},
        tally.measure.name: {
            "mean": tally.mean.value,
            "mean_interval": tally.mean[1:],
            "standard_deviation": scores.deviation,
            "min": min(scores),
            "max": max(scores),
            "percentiles": {n: scores.quantile(n / 100) for n in PERCENTILES},
            "histogram": dict(sorted(scores.items())),
            "by_cause": tally.per_game(tally.by_cause),
            "by_phase": tally.per_game(tally.by_phase),
        },
        **{
            name: {"mean": sum(sums.values()) / tally.games, "by_cause": tally.per_game(sums)}
            for name, sums in tally.counts.items()
        },
        "by_turn": {
            "turn": tally.turn_name,
            "first": tally.first_turn,
            "means": {name: tally.by_turn(name) for name in tally.series},
        },
        "cards": [
            {"deck": deck, "id": name, "cost": cost.value, "interval": cost[1:], "draws": draws}
            for deck, name, cost, draws in tally.card_costs()
        ],
    }


def gaps_as_data(study: Study) -> dict[str, Any]:
    name = study.tallies[0].measure.name
    return {
        "win_rate": study.win_gap.value,
        "win_rate_interval": study.win_gap[1:],
        name: study.score_gap.value,
        f"{name}_interval": study.score_gap[1:],
    }


def what_was_played(run: Run) -> str:
    games = f"{run.games:,} game{'s' * (run.games > 1)}"
    return f"{games} from seed {run.seed}, {count(run.players, run.policy + ' player')}"


def headlines(tally: Tally, share: float) -> list[tuple[str, str]]:
    """The main figures, each behind its label."""
    measure, scores = tally.measure, tally.scores
    goal = f"{'under' if measure.lower_is_better else 'at least'} {measure.limit}"
    low, middle, high = (scores.quantile(part) for part in (0.05, 0.5, 0.95))
    return [
        ("Win rate", f"{shown(tally.win_rate, '.1%')}, with {measure.name} {goal}"),
        (f"Mean {measure.name}", shown(tally.mean, ".1f")),
        (
            "Spread",
            f"median {middle}, middle 90% from {low} to {high}, all from {min(scores)} to "
            f"{max(scores)}, standard deviation {scores.deviation:.1f}",
        ),
        (f"To win {share * 100:g}%", f"set {measure.key}: {tally.limit_for(share)}"),
    ]


def gaps(study: Study) -> list[tuple[str, str]]:
    points = Estimate(*(100 * part for part in study.win_gap))
    return [
        ("Win rate", shown(points, "+z.1f") + " percentage points"),
        (f"Mean {study.tallies[0].measure.name}", shown(study.score_gap, "+z.1f")),
    ]


def parts(tally: Tally) -> dict[str, dict[str, float]]:
    """The mean score's parts, by cause and by phase, under names for reading."""
    return {
        title: {name.replace("_", " "): mean for name, mean in tally.per_game(sums).items()}
        for title, sums in (("By cause", tally.by_cause), ("By phase", tally.by_phase))
        if sums
    }


def shown(estimate: Estimate, form: str) -> str:
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"
