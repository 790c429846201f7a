"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from normwer.base.errors import InputError
from normwer.normalizers.profile import DEFAULT_PROFILE, load_profile

LOADED_PROFILE = "normwer.profile"
"""Where the context's `meta` keeps the command's profile."""

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def metrics_option(help: str) -> Callable[..., Any]:
    def joined(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> str | None:
        return ",".join(given) if given else None

    return click.option("--metrics", multiple=True, metavar="NAME,...", callback=joined, help=help)


def parse_settings(settings: tuple[str, ...]) -> dict[str, str]:
    for setting in settings:
        if "=" not in setting:
            raise InputError(f"--set takes STEP.OPTION=VALUE, not {setting!r}")
    return dict(setting.split("=", 1) for setting in settings)


settings_option = click.option(
    "--set", "settings", multiple=True, metavar="STEP.OPTION=VALUE", help="Change a profile's option."
)


def profile_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the argument `profile`."""

    @click.option(
        "-p",
        "--profile",
        default=DEFAULT_PROFILE,
        show_default=True,
        help="A built-in profile or a YAML file.",
    )
    @settings_option
    @wraps(command)
    def with_profile(profile: str, settings: tuple[str, ...], **arguments: Any) -> Any:
        loaded = load_profile(profile, parse_settings(settings))
        click.get_current_context().meta[LOADED_PROFILE] = loaded
        return command(profile=loaded, **arguments)

    return with_profile
