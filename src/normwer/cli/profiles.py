"""normwer profiles"""

import click
import yaml

from normwer.api.checking import check_profile
from normwer.base.document import read_document
from normwer.cli.options import settings_option
from normwer.normalizers.checks import count_examples
from normwer.normalizers.engine.patterns import RULES
from normwer.normalizers.loading.names import built_in_names, language_names
from normwer.normalizers.loading.schema import profile_schema
from normwer.normalizers.profile import load_profile
from normwer.reports.exports import to_json
from normwer.reports.terminal import printable, table
from normwer.signature import sign


@click.group("profiles")
def command() -> None:
    """List, show and check profiles."""


@command.command("list")
def list_profiles() -> None:
    """List the built-in profiles.

    A language's depth is full (numbers, dates, times, money, measures and more), numbers (cardinals,
    decimals, percentages and ordinals) or script (how its letters are written).
    """
    names = sorted(built_in_names(), key=language_names().__contains__)
    documents = [read_document(RULES / f"{name}.yaml") for name in names]
    rows = [[each["name"], each.get("depth", ""), each["description"]] for each in documents]
    click.echo(table(rows, left=(0, 1, 2)))


@command.command("show")
@click.argument("profile")
@settings_option
def show(profile: str, settings: dict[str, str]) -> None:
    """Print PROFILE as one file, with all that it extends and its word lists."""
    loaded = load_profile(profile, settings)
    click.echo(printable(f"# {sign(loaded)}"))
    text = yaml.safe_dump(
        loaded.document, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
    )
    click.echo(text, nl=False)


@command.command("check")
@click.argument("profiles", nargs=-1)
@settings_option
def check(profiles: tuple[str, ...], settings: dict[str, str]) -> None:
    """Run the examples of PROFILES, and find unreachable, conflicting and non-idempotent rules.

    Without PROFILES, check the built-in ones. Exit with 1 if there is a fault.
    """
    failed = False
    for name in profiles or built_in_names():
        profile = load_profile(name, settings)
        faults = check_profile(profile)
        failed = failed or bool(faults)
        for line in (*faults, f"{name}: examples {count_examples(profile)}, faults {len(faults)}"):
            click.echo(printable(line))
    raise click.exceptions.Exit(int(failed))


@command.command("schema")
def schema() -> None:
    """Print a JSON Schema of profile files, for editors."""
    click.echo(to_json(profile_schema()))
