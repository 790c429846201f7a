"""Does a stream of tasks here or in other processes, and hands on their results in order."""

import os
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from normwer.base.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Future

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

# Unless asked, processes start only for a job that outlasts so many tasks, by the way that they are started.
_TASKS_ALONE = {"fork": 4, "spawn": 16}
# One process reads and sends every task, and cannot feed more than about this many.
_MOST_JOBS_UNASKED = 8
_TASKS_FOR_EACH_PROCESS = 2


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pipeline(Generic[Task, Outcome]):
    """A context manager. With `jobs=None` it starts alone, and spreads a long job over the cores."""

    def __init__(self, work: Callable[[Task], Outcome], jobs: int | None) -> None:
        if jobs is not None and (not isinstance(jobs, int) or jobs < 1):
            raise InputError(f"jobs is a number from 1 up, or None to spread a long job, not {jobs!r}")
        self._work, self._jobs = work, jobs
        self._processes = ExitStack()
        self._submit: Callable[[Task], Future[Outcome]] | None = None
        # Tasks wait until there is one for each process, so that none is started in vain.
        self._held: list[tuple[Task, Callable[[Outcome], object]]] = []
        self._sent: deque[tuple[Future[Outcome], Callable[[Outcome], object]]] = deque()
        self._done_alone = 0

    def __enter__(self) -> Self:
        return self

    def put(self, task: Task, receive: Callable[[Outcome], object]) -> None:
        """`receive` gets the result in this thread, after those of all earlier tasks."""
        if self._jobs is None:
            receive(self._work(task))
            self._spread_if_long()
        elif self._jobs == 1:
            receive(self._work(task))
        else:
            self._held.append((task, receive))
            if self._submit or len(self._held) == self._jobs:
                self._send()
            self._receive(leaving=_TASKS_FOR_EACH_PROCESS * self._jobs)

    def drain(self) -> None:
        """Wait until every result has been received."""
        self._send()
        self._receive(leaving=0)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        with self._processes:
            # Where reading failed, an earlier task's error comes first, as it does in one process.
            if kind is None or issubclass(kind, Exception):
                self.drain()

    def _send(self) -> None:
        held, self._held = self._held, []
        if len(held) > 1:
            from normwer.base.processes import can_start, processes

            if can_start():
                self._submit = self._processes.enter_context(processes(self._work, len(held)))
        for task, receive in held:
            if self._submit:
                self._sent.append((self._submit(task), receive))
            else:
                receive(self._work(task))

    def _receive(self, leaving: int) -> None:
        # Taken away meanwhile, so that nothing more is handed on after a failure.
        sent, self._sent = self._sent, deque()
        while sent and (len(sent) > leaving or sent[0][0].done()):
            future, receive = sent.popleft()
            receive(future.result())
        self._sent = sent

    def _spread_if_long(self) -> None:
        self._done_alone += 1
        if self._done_alone >= min(_TASKS_ALONE.values()):
            from normwer.base.processes import start_method

            if self._done_alone >= _TASKS_ALONE[start_method()]:
                self._jobs = min(cores(), _MOST_JOBS_UNASKED)
