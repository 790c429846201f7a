"""A progress bar for work that takes a while, shown at a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

DELAY_SECONDS = 1.0


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount of work done."""
    started, done, bar = monotonic(), 0, None
    with ExitStack() as stack:

        def advance(amount: int) -> None:
            nonlocal done, bar
            done += amount
            if bar is None and monotonic() - started >= DELAY_SECONDS and sys.stderr.isatty():
                from rich.console import Console
                from rich.progress import MofNCompleteColumn, Progress

                columns = *Progress.get_default_columns(), MofNCompleteColumn()
                bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
                stack.enter_context(bar).add_task(label, total=total)
            if bar is not None:
                bar.update(bar.task_ids[0], completed=done)

        yield advance
