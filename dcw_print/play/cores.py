"""Plays a study's batches on several cores. A browser has one, and never imports this."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

from dcw_print.interrupts import uninterrupted
from dcw_print.play.batch import Plan, Study, on_this_core, play_batch
from dcw_print.play.engine import Engine

GAMES_A_CORE = 300
"""With fewer than this, starting another process takes longer than it saves."""
MOST_CORES = 61
"""Windows can wait on no more processes than this."""

Load = Callable[[], Sequence[Engine]]
"""Gives the engines in another process. It must pickle, and should remember what it has loaded."""


def on_cores(
    load: Load, jobs: int | None, engines: Sequence[Engine], plan: Plan
) -> Generator[Study, None, None]:
    """On up to `jobs` cores, or else on all."""
    jobs = min(jobs or _cores(), plan.games // GAMES_A_CORE, len(plan.starts), MOST_CORES)
    if jobs < 2:
        yield from on_this_core(engines, plan)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent)
    futures = (pool.submit(_load_and_play, load, plan, start) for start in plan.starts)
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


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _load_and_play(load: Load, plan: Plan, start: int) -> Study:
    return play_batch(load(), plan, start)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
