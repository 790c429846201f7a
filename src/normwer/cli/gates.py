"""The option `--fail-above`, and how a command ends when a gate fails."""

from collections.abc import Callable, Iterable
from functools import partial, wraps
from typing import Any

import click

from normwer.api.result import LanguageResults, Result
from normwer.reports.terminal import as_lines
from normwer.scoring.limits import rate_limit
from normwer.scoring.metric import unprepared_metrics

Gate = Callable[[Result | LanguageResults], None]
"""Exits with 1 if the result fails. Call it once all outputs are written."""


def fail_above_option(command: Callable[..., Any]) -> Any:
    """Give a command that takes `metrics` the argument `gate`."""

    @click.option(
        "--fail-above",
        metavar="LIMIT",
        help="Exit with 1 if a system's error rate, or the first of --metrics, is above this, such as 12%.",
    )
    @wraps(command)
    def with_gate(fail_above: str | None, **arguments: Any) -> Any:
        if fail_above is None:
            return command(gate=lambda result: None, **arguments)
        rate_limit(fail_above, "fail_above")  # So that a bad one is refused before the work is done.
        return command(gate=partial(_check, fail_above, _leading_metric(arguments["metrics"])), **arguments)

    return with_gate


def _leading_metric(choice: str | None) -> str | None:
    from normwer.api.gates import require_error_rate

    for name, metric in unprepared_metrics(choice).items():
        require_error_rate(name, metric, "fail_above")
        return name
    return None


def _check(limit: str, metric: str | None, result: Result | LanguageResults) -> None:
    from normwer.api.gates import check_limit

    exit_on_failures(str(check) for check in check_limit(result, limit, metric) if not check.passed)


def exit_on_failures(failures: Iterable[str]) -> None:
    if lines := as_lines(failures):
        click.echo(lines, err=True)
        click.get_current_context().exit(1)
