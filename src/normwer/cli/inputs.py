"""The options that say how input files are read."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from normwer.formats import ReadOptions


def read_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the argument `reading`."""

    @click.option("--format", "format_name", help="The format of the input files.")
    @wraps(command)
    def with_reading(format_name: str | None, **arguments: Any) -> Any:
        return command(reading=ReadOptions(format_name), **arguments)

    return with_reading
