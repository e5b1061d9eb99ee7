"""Engines and seeds in; their study out, played on every core.

Games go in batches of one size, which are added up in order. So the figures are the same to the
last digit on any number of cores, and only a few batches are ever held.
"""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from dcw_print.interrupts import uninterrupted
from dcw_print.play.engine import Engine, Unplayable
from dcw_print.play.statistics import Study, Tally

BATCH = 50
STRIDE = 1_000_000_000
"""Between one game's seed and the next, so that runs from nearby seeds share no games."""
BATCHES_A_CORE = 4
"""With fewer than this, starting another process takes longer than it saves."""
MOST_CORES = 61
"""Windows can wait on no more processes than this."""


class Run(NamedTuple):
    """What to play. Its first game is the one that `play` shows for the same seed."""

    games: int
    seed: int
    players: int
    policy: str


class Stuck(Exception):
    """One game cannot be finished. It names the game, since a fault's place cannot be pickled."""

    def __init__(self, engine: int, seed: int) -> None:
        super().__init__(engine, seed)
        self.engine, self.seed = engine, seed


Load = Callable[[], Sequence[Engine]]
"""Gives the engines in another process. It must pickle, and should remember what it has loaded."""


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def study(
    engines: Sequence[Engine],
    run: Run,
    load: Load,
    jobs: int,
    progress: Callable[[int], None] = lambda _: None,
) -> Study:
    """Play the run with each engine. Raises `Stuck` for the first game that cannot be finished."""
    starts = range(0, run.games, BATCH)
    jobs = min(jobs, len(starts) * len(engines) // BATCHES_A_CORE, MOST_CORES)
    here = (_play(engines, run, start) for start in starts)
    whole = _empty(engines, run)
    with closing(_elsewhere(load, run, starts, jobs) if jobs > 1 else here) as batches:
        for batch in batches:
            whole.merge(batch)
            progress(batch.tallies[0].games)
    return whole


def _empty(engines: Sequence[Engine], run: Run) -> Study:
    return Study([Tally(engine.measure, run.players) for engine in engines])


def _play(engines: Sequence[Engine], run: Run, start: int) -> Study:
    batch = _empty(engines, run)
    for game in range(start, min(start + BATCH, run.games)):
        seed, outcomes = run.seed + game * STRIDE, []
        for which, engine in enumerate(engines):
            try:
                outcomes.append(engine.play(seed, run.players, run.policy))
            except Unplayable:
                raise Stuck(which, seed) from None
        batch.add(outcomes)
    return batch


def _load_and_play(load: Load, run: Run, start: int) -> Study:
    return _play(load(), run, start)


def _elsewhere(load: Load, run: Run, starts: range, jobs: int) -> Generator[Study, None, None]:
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent)
    futures = (pool.submit(_load_and_play, load, run, start) for start in starts)
    try:
        # Workers start here and inherit this, so Ctrl-C cannot catch them half started.
        with uninterrupted():
            waiting = deque(islice(futures, 2 * jobs))
        while waiting:
            yield waiting.popleft().result()
            waiting.extend(islice(futures, 1))
    finally:
        with uninterrupted():
            pool.shutdown(cancel_futures=True)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
