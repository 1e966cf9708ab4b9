"""Worker processes that may die without taking the batch along.

The standard pools will not do: when a worker dies, `multiprocessing.Pool` waits for ever and
`ProcessPoolExecutor` fails every pending job, and neither says which page was to blame. Here a
worker holds one job at a time. Only the parent writes, so a death leaves no half-written file.
"""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from argparse import Namespace
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from itertools import chain
from multiprocessing.connection import Connection, wait
from typing import Any

from .errors import CommandError
from .jobs import Job, Outcome
from .work import run_job

# Results wait for the slow page before them. This many per worker keep the others busy meanwhile.
_BACKLOG = 32
_MAX_WAITED_FOR = 60  # Windows cannot wait for many more pipes at once
# The parent has three descriptors open for each worker, and two for each fetch.
_FILES_PER_JOB = 5
_SPARE_FILES = 16


def usable_cpus() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def possible_jobs(wanted: int) -> int:
    """Return as many of the wanted jobs as the limit on open files allows."""
    if sys.platform == "win32":
        return min(wanted, _MAX_WAITED_FOR)
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if limit == resource.RLIM_INFINITY:
        return wanted
    inherited = len(os.listdir("/dev/fd")) if os.path.isdir("/dev/fd") else 0
    return max(1, min(wanted, (limit - inherited - _SPARE_FILES) // _FILES_PER_JOB))


@contextlib.contextmanager
def handling(number: int, handler: Any) -> Iterator[None]:
    """Change a signal's handler for a while. Only the main thread may, or needs to."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, previous)


def run_in_order(
    jobs: Iterable[Job | None], arguments: Namespace
) -> Generator[tuple[Job, Outcome], None, None]:
    """Give each job's outcome in the order of the jobs, which are taken only as they are needed.

    A None says that the next job may be long in coming, so those in hand are finished first.
    """
    pool = _Pool(arguments)
    tasks: deque[_Task] = deque()
    try:
        for job in chain(jobs, [None]):
            if job:
                tasks.append(pool.start(job))
            backlog = _BACKLOG * arguments.jobs if job else 0
            while tasks and (tasks[0].outcome or len(tasks) > backlog):
                yield pool.finish(tasks.popleft())
    finally:
        pool.stop()


class _Task:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.outcome: Outcome | None = None


class _Pool:
    def __init__(self, arguments: Namespace) -> None:
        self._arguments = arguments
        self._processes: dict[Any, multiprocessing.process.BaseProcess] = {}  # by connection
        self._busy: dict[Any, _Task] = {}

    def start(self, job: Job) -> _Task:
        while len(self._busy) >= self._arguments.jobs:
            self._collect()
        connection = self._idle_worker()
        task = self._busy[connection] = _Task(job)
        with contextlib.suppress(OSError):  # `_collect` will find that the worker is dead
            connection.send(job)
        return task

    def finish(self, task: _Task) -> tuple[Job, Outcome]:
        while not task.outcome:
            self._collect()
        return task.job, task.outcome

    def stop(self) -> None:
        with handling(signal.SIGINT, signal.SIG_IGN):
            for connection, process in list(self._processes.items()):
                process.kill()
                self._remove(connection)

    def _collect(self) -> None:
        """Wait for a worker to answer or die."""
        connection: Any
        for connection in wait(list(self._busy)):
            task = self._busy.pop(connection)
            try:
                result = connection.recv()
            except (EOFError, OSError):
                result = CommandError(f"its worker died ({_cause(self._remove(connection))})")
            task.outcome = result

    def _idle_worker(self) -> Any:
        for connection, process in list(self._processes.items()):
            if connection not in self._busy:
                if process.is_alive():
                    return connection
                self._remove(connection)
        # Forking saves each worker an interpreter's start, but is safe only without threads.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        ours, theirs = context.Pipe()
        inherited = [ours, *self._processes] if can_fork else []
        process = context.Process(target=_serve, args=(theirs, inherited, self._arguments))
        # Ctrl-C reaches every process on the terminal. Workers are born deaf to it.
        with theirs, handling(signal.SIGINT, signal.SIG_IGN):
            process.start()
            self._processes[ours] = process
        return ours

    def _remove(self, connection: Connection) -> int | None:
        process = self._processes.pop(connection)
        connection.close()
        process.join()
        return process.exitcode


def _serve(connection: Connection, inherited: list[Connection], arguments: Namespace) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # With the parent's ends closed here, a worker notices when the parent is killed.
    for end in inherited:
        end.close()
    with contextlib.suppress(EOFError, OSError):
        while True:
            connection.send(run_job(connection.recv(), arguments))


def _cause(exit_code: int | None) -> str:
    if exit_code is not None and exit_code < 0:
        return f"signal {-exit_code}"
    return f"exit status {exit_code}"
