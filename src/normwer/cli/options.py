"""What several commands share: options, and a progress bar."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from glob import glob
from time import monotonic
from typing import Any

import click

from normwer.api.calls import is_pattern
from normwer.api.options import Workers
from normwer.base.errors import InputError
from normwer.normalizers.auto import AutoProfile, open_profile
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile, load_profile
from normwer.scoring.metric import rule_files

DELAY_SECONDS = 1.0
_TRANSCRIPTS = ("reference", "hypotheses", "file", "against", "other_references")

PROFILE_HELP = "A built-in profile or a YAML file."

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def number_option(flag: str, help: str, least: int = 1, default: int | None = None) -> Callable[..., Any]:
    return click.option(flag, type=click.IntRange(min=least), default=default, metavar="N", help=help)


def metrics_option(help: str) -> Callable[..., Any]:
    def joined(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> str | None:
        return ",".join(given) if given else None

    return click.option("--metrics", multiple=True, metavar="NAME,...", callback=joined, help=help)


def _settings(context: click.Context, option: click.Parameter, settings: tuple[str, ...]) -> dict[str, str]:
    for setting in settings:
        if "=" not in setting:
            raise InputError(f"--set takes STEP.OPTION=VALUE, not {setting!r}")
    return dict(setting.split("=", 1) for setting in settings)


settings_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="STEP.OPTION=VALUE",
    callback=_settings,
    help="Change a profile's option.",
)


def _profile_options(load: Callable[[str, dict[str, str]], object], help: str) -> Callable[..., Any]:
    """Gives a command the argument `profile`."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @click.option("-p", "--profile", default=DEFAULT_PROFILE, show_default=True, help=help)
        @settings_option
        @wraps(command)
        def with_profile(profile: str, settings: dict[str, str], **arguments: Any) -> Any:
            return command(profile=load(profile, settings), **arguments)

        return with_profile

    return decorate


profile_options = _profile_options(load_profile, PROFILE_HELP)
profile_or_auto_options = _profile_options(
    open_profile, "A built-in profile, a YAML file, or auto for that of each row's language."
)


def worker_options(command: Callable[..., Any]) -> Any:
    """Give a command the argument `workers`."""

    @number_option("--jobs", "The most processes to use.  [default: several for a long job]")
    @click.option("--scheduler", metavar="ADDRESS", help="Send shards to this Dask scheduler's workers.")
    @wraps(command)
    def with_workers(jobs: int | None, scheduler: str | None, **arguments: Any) -> Any:
        if jobs and scheduler is not None:
            raise InputError(
                "--jobs is for this machine; with --scheduler, the cluster's workers all take part"
            )
        return command(workers=Workers(jobs, scheduler, progress), **arguments)

    return with_workers


def inputs_named(profile: Profile | AutoProfile, outputs: tuple[str, ...]) -> list[str]:
    """Every file that the command reads: those that its other arguments name, and all its rules."""
    arguments = click.get_current_context().params
    inputs = list(map(str, rule_files(profile, arguments.get("metrics"))))
    for name, given in arguments.items():
        for value in map(str, given if isinstance(given, tuple) else [given]) if name not in outputs else ():
            if name in _TRANSCRIPTS:  # These alone may be folders or patterns.
                inputs += glob(value, recursive=True) if is_pattern(value) else [value]
            elif os.path.isfile(value):
                inputs.append(value)
    return inputs


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """A bar for long work, at a terminal only. Gives a function to call with each amount of work done."""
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
