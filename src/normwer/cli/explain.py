"""normwer explain"""

import click
import msgspec

from normwer.base.errors import ProfileError
from normwer.cli.options import json_option, profile_options
from normwer.normalizers.checks import reach_fault
from normwer.normalizers.profile import Profile
from normwer.reports.exports import to_json
from normwer.reports.traces import trace_report
from normwer.signature import sign


@click.command("explain", context_settings={"ignore_unknown_options": True})
@click.argument("text")
@profile_options
@json_option
def command(text: str, profile: Profile, as_json: bool) -> None:
    """Show what each rule does to TEXT, and its other readings."""
    trace, signature = profile.explain(text), str(sign(profile))
    if (found := profile(text)) != trace.normalized:
        raise ProfileError(reach_fault(profile, text, trace.normalized, found))
    if as_json:
        click.echo(to_json({"signature": signature, **msgspec.to_builtins(trace)}))
    else:
        click.echo(trace_report(trace, signature))
