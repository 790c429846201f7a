"""Worker processes that can be stopped at once, and whose death is noticed.

The pools of concurrent.futures and loky share one pipe for all answers, and wait for ever on a worker that
is killed while it writes there. Here each worker has a pipe of its own.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Thread
from typing import Any

from normwer.base.errors import InputError, NormwerError, option

# The processes that are free, each with the pickled work if it has yet to get it.
_Idle = SimpleQueue[tuple[BaseProcess, Connection, bytes]]


class WorkerError(NormwerError):
    """A worker or a cluster was lost before the work was done."""


def start_method() -> str:
    """The program's choice or the platform's. A fork server would outlive the job, so spawn stands in."""
    chosen = multiprocessing.get_start_method(allow_none=True) or multiprocessing.get_all_start_methods()[0]
    return "fork" if chosen == "fork" else "spawn"


def can_start() -> bool:
    """A daemon process, such as a data loader's worker, may have no children."""
    return not multiprocessing.current_process().daemon


@contextmanager
def processes(work: Callable[[Any], Any], count: int) -> Iterator[Callable[[Any], Future[Any]]]:
    """Gives a function that submits a task. A thread for each process feeds it and waits for its answer."""
    context: Any = multiprocessing.get_context(method := start_method())
    # A forked process inherits the work with its warm caches.
    inherited, pickled = (work, b"") if method == "fork" else (None, _pickled(work))
    started, idle, threads = [], _Idle(), ThreadPoolExecutor(count)
    try:
        with _interrupts_held(method):
            for _ in range(count):
                ours, theirs = context.Pipe()
                with theirs:
                    arguments = theirs, inherited, gc.get_threshold()
                    process = context.Process(target=_serve, args=arguments, daemon=True)
                    process.start()
                started.append((process, ours))
                idle.put((process, ours, pickled))
        yield lambda task: threads.submit(_ask, idle, task)
    finally:
        for process, _ in started:
            process.kill()
        threads.shutdown(cancel_futures=True)
        for process, connection in started:
            process.join()
            connection.close()


def _ask(idle: _Idle, task: object) -> Any:
    process, connection, work = idle.get()
    try:
        if work:
            connection.send_bytes(work)
        connection.send_bytes(_pickled(task))
        outcome, error = connection.recv()
    except (EOFError, OSError):
        process.join()
        raise WorkerError(_death(process.exitcode or 0)) from None
    finally:
        idle.put((process, connection, b""))
    if error:
        raise error
    return outcome


def _death(code: int) -> str:
    if code < 0:
        return f"a worker process was ended by signal {-code}; if memory ran out, use fewer jobs"
    return (
        f"a worker process ended with status {code}; where processes are spawned, a script needs "
        "`if __name__ == '__main__':` and plug-ins that can be imported"
    )


def _pickled(value: object) -> bytes:
    try:
        return pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise InputError(
            f"the work cannot be sent to another process ({error}); use " + option("jobs", 1)
        ) from None


@contextmanager
def _interrupts_held(method: str) -> Iterator[None]:
    """Children inherit the mask, so Ctrl-C cannot reach one that is still starting."""
    if os.name != "posix":
        yield
        return
    if method == "spawn":
        from multiprocessing.resource_tracker import ensure_running

        ensure_running()  # Starting it later would lift the mask.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _serve(connection: Connection, work: Callable[[Any], Any] | None, thresholds: tuple[int, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers for all.
    gc.freeze()  # Collecting inherited objects would copy their pages.
    gc.set_threshold(*thresholds)
    Thread(target=_end_with, args=[multiprocessing.parent_process()], daemon=True).start()
    with suppress(EOFError, OSError):
        work = work or connection.recv()
        while True:
            connection.send(_attempt(work, connection.recv()))


def _attempt(work: Callable[[Any], Any], task: object) -> tuple[Any, Exception | None]:
    try:
        return work(task), None
    except Exception as error:
        if not isinstance(error, NormwerError):
            error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return None, error


def _end_with(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)
