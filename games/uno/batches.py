"""Sharing out a simulation: threads for the compiled kernel, child processes for plain Python."""

from __future__ import annotations

import pickle
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from typing import cast

import numpy as np
from numpy.typing import NDArray

from games.errors import Problem
from games.uno.kernel import COMPILED
from games.uno.matches import ENDLESS, Match, play_game

KERNEL_BATCH, ENGINE_BATCH = 16_384 if COMPILED else 512, 16  # rounds between two reports of progress
POINTS_A_ROUND = 40  # about the least that a round is worth, for sizing batches of games
ALONE = sys.platform == "emscripten"  # Pyodide has no threads and no child processes
QUIET_SECONDS = 2  # before a bar appears
BAR = "{bar:30} {percentage:3.0f}%  {n}/{total}"  # it has no words, so needs no language

Progress = Callable[[int, int], object]
Columns = tuple[NDArray[np.int8], NDArray[np.int32], NDArray[np.int32]]
Job = Callable[[range], Columns]
Batches = Generator[Columns, None, None]


def run(
    match: Match, start: int, count: int, workers: int, kernel: bool, progress: Progress | bool
) -> Columns:
    size = max(1, (KERNEL_BATCH if kernel else ENGINE_BATCH) // (1 + match.options.target // POINTS_A_ROUND))
    size = min(size, -(-count // workers))
    end = start + count
    parts = (range(first, min(first + size, end)) for first in range(start, end, size))
    job = partial(_on_kernel if kernel else _on_engine, match)
    if workers == 1 or count == size or ALONE:
        batches = (job(part) for part in parts)
    elif kernel and COMPILED:
        batches = _shared(ThreadPoolExecutor(workers), workers, job, parts)
    else:
        batches = _in_children(job, workers, range(start, end), size)
    if progress is True:
        batches = _with_bar(batches, count)
    (winners, lengths, scores), done = _blank(match, count), 0
    with closing(batches):
        for batch in batches:
            here = slice(done, done := done + len(batch[0]))
            winners[here], lengths[here], scores[here] = batch
            answer = progress(done, count) if callable(progress) else None
            if answer is False or answer is np.False_:
                break
    return winners[:done], lengths[:done], scores[:done]


def _blank(match: Match, count: int) -> Columns:
    width = match.options.players if match.whole_games else 1
    return np.zeros(count, np.int8), np.zeros(count, np.int32), np.zeros((count, width), np.int32)


def _on_kernel(match: Match, part: range) -> Columns:
    from games.uno.kernel import runs

    columns, bots = _blank(match, len(part)), runs.new_bots(match.bots)
    if not runs.play_games(runs.new_table(match.options), *bots, np.uint64(match.key), part.start, *columns):
        raise Problem(ENDLESS)
    return columns


def _on_engine(match: Match, part: range) -> Columns:
    winners, lengths, scores = columns = _blank(match, len(part))
    for place, number in enumerate(part):
        winners[place], lengths[place], scores[place] = play_game(match, number)
    return columns


def _shared(pool: Executor, workers: int, job: Job, parts: Iterable[range]) -> Batches:
    """The batches in order, with only a few begun ahead, so that memory stays flat and stopping is quick."""
    begun: deque[Future[Columns]] = deque()
    try:
        for part in parts:
            begun.append(pool.submit(job, part))
            if len(begun) > 2 * workers:
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _in_children(job: Job, workers: int, numbers: range, size: int) -> Batches:
    """What children cannot do is done here: a lambda, a notebook's bot, or showing where a bot failed."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import current_process, get_context

    if getattr(current_process(), "_inheriting", False):
        sys.exit(1)  # we are a child, running a script that has no `if __name__ == "__main__"` all over again
    done = 0
    with suppress(Exception):
        sent = partial(_in_child, pickle.dumps(job))
        parts = (numbers[first : first + size] for first in range(0, len(numbers), size))
        pool = ProcessPoolExecutor(workers, get_context("spawn"))
        with closing(_shared(pool, workers, sent, parts)) as batches:
            for batch in batches:
                done += size
                yield batch
    for first in range(done, len(numbers), size):
        yield job(numbers[first : first + size])


def _in_child(job: bytes, part: range) -> Columns:
    return cast(Job, pickle.loads(job))(part)


def _with_bar(batches: Batches, count: int) -> Batches:
    from tqdm import tqdm

    tqdm.monitor_interval = 0 if ALONE else tqdm.monitor_interval  # its monitor is a thread
    with closing(batches):
        first = next(batches)  # it may wait for the compiler, which is no sign of a long run
        with tqdm(total=count, initial=len(first[0]), delay=QUIET_SECONDS, bar_format=BAR) as bar:
            yield first
            for batch in batches:
                bar.update(len(batch[0]))
                yield batch
