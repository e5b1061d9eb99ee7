"""Plays a study: the same seeds with each kit and each way of playing that it compares.

Games go in batches of one size, which are added up in order. So the figures are the same to the
last digit on any number of cores, and only a few batches are ever held.
"""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dcw_print.play.engine import FROZEN, RANDOM, Engine, Outcome, Unplayable
from dcw_print.play.statistics import Tally

BATCH = 50
STRIDE = 1_000_000_000
"""Between one game's seed and the next, so that runs from nearby seeds share no games."""
MOST_BESIDE = 1000
"""Games of the second player, which is enough to show the gap and adds little to a long run."""

Role = Literal["main", "beside", "against", "decision", "track"]


class Run(NamedTuple):
    """What to play. Its first game is the one that `play` shows for the same seed."""

    games: int
    seed: int
    players: int
    policy: str


class Side(NamedTuple):
    """One of the things compared: an engine, by its position, played in one way."""

    role: Role
    engine: int
    policy: str
    games: int

    @property
    def subject(self) -> str:
        """The decision or track that its policy singles out."""
        return self.policy.partition(":")[2]


class Plan(NamedTuple):
    run: Run
    sides: Sequence[Side]

    @classmethod
    def of(cls, engines: Sequence[Engine], run: Run, *, decisions: bool = False) -> "Plan":
        """The run, and beside it random play, or careful play if the run's own is not."""
        first = engines[0]
        other = RANDOM if run.policy == first.policies[0] else first.policies[0]
        sides = [
            Side("main", 0, run.policy, run.games),
            Side("beside", 0, other, min(run.games, MOST_BESIDE)),
            *(Side("against", n, run.policy, run.games) for n in range(1, len(engines))),
        ]
        if decisions:
            sides += [Side("decision", 0, f"{RANDOM}:{d}", run.games) for d in first.decisions]
            sides += [Side("track", 0, f"{FROZEN}:{track}", run.games) for track in first.tracks]
        return cls(run, sides)

    @property
    def starts(self) -> range:
        return range(0, self.run.games, BATCH)

    @property
    def games(self) -> int:
        return sum(side.games for side in self.sides)


@dataclass
class Study:
    """What has been played of a plan. Each tally holds its gap to the main one, seed by seed."""

    run: Run
    tallies: dict[Side, Tally]

    @classmethod
    def empty(cls, engines: Sequence[Engine], plan: Plan) -> "Study":
        players = plan.run.players
        return cls(plan.run, {s: Tally(engines[s.engine].measure, players) for s in plan.sides})

    def of(self, role: Role) -> list[tuple[Side, Tally]]:
        return [(side, tally) for side, tally in self.tallies.items() if side.role == role]

    @property
    def main(self) -> Tally:
        return self.of("main")[0][1]


class Stuck(Exception):
    """One game cannot be finished. It names the game, since a fault's place cannot be pickled."""

    def __init__(self, side: Side, seed: int) -> None:
        super().__init__(side, seed)
        self.side, self.seed = side, seed


Batches = Callable[[Sequence[Engine], Plan], Generator[Study, None, None]]
"""Plays a plan's batches, and gives them in order."""


def play_batch(engines: Sequence[Engine], plan: Plan, start: int) -> Study:
    batch, run = Study.empty(engines, plan), plan.run
    for game in range(start, min(start + BATCH, run.games)):
        seed = run.seed + game * STRIDE
        main: Outcome | None = None
        for side, tally in batch.tallies.items():
            if game < side.games:
                try:
                    outcome = engines[side.engine].play(seed, run.players, side.policy)
                except Unplayable:
                    raise Stuck(side, seed) from None
                tally.add(outcome, main := main or outcome)
    return batch


def on_this_core(engines: Sequence[Engine], plan: Plan) -> Generator[Study, None, None]:
    return (play_batch(engines, plan, start) for start in plan.starts)


def study(
    engines: Sequence[Engine],
    plan: Plan,
    progress: Callable[[int], None] = lambda _: None,
    batches: Batches = on_this_core,
) -> Study:
    """Raises `Stuck` for the first game that cannot be finished."""
    whole = Study.empty(engines, plan)
    with closing(batches(engines, plan)) as played:
        for batch in played:
            for side, tally in batch.tallies.items():
                if tally.games:
                    whole.tallies[side].merge(tally)
            progress(sum(tally.games for tally in batch.tallies.values()))
    return whole
