"""normwer compare"""

from collections.abc import Callable
from typing import Any

import click

from normwer.api.calls import score_files
from normwer.api.changes import usual_metrics
from normwer.api.result import Result
from normwer.cli.inputs import input_options
from normwer.cli.main import as_flag
from normwer.cli.options import json_option, metrics_option, profile_or_auto_options, worker_options
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.profile import Profile
from normwer.reports.comparisons import comparison_report
from normwer.reports.exports import to_json
from normwer.reports.languages import language_sections
from normwer.scoring.significance import CompareOptions, compare_result
from normwer.scoring.significance.options import ENOUGH_SPEAKERS, RESAMPLE_CHOICES, TESTS, pop_settings

_DEFAULTS = CompareOptions()
EACH_ALONE = "Each language is tested on its own: no p value is adjusted for the number of languages."

metric_option = click.option(
    "--metric",
    metavar="NAME",
    help="The metric to test.  [default: wer; cer for characters; cpwer where speakers overlap]",
)
_RESAMPLING = (
    click.option(
        "--resample",
        type=click.Choice(RESAMPLE_CHOICES),
        default=_DEFAULTS.resample,
        help=f"What to resample; auto takes speakers where there are {ENOUGH_SPEAKERS} or more.",
    ),
    click.option("--samples", default=_DEFAULTS.samples, help="How many resamples to draw."),
    click.option("--seed", default=_DEFAULTS.seed, help="The same seed gives the same output."),
    click.option("--alpha", default=_DEFAULTS.alpha, help="The tests' level. Intervals cover 1 - alpha."),
    click.option(
        "--boundary-words",
        default=_DEFAULTS.boundary_words,
        help="How many words in a row both systems must get right to end a MAPSSWE segment.",
    ),
)


def resampling_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_RESAMPLING):
        command = option(command)
    return command


@click.command("compare", context_settings={"show_default": True})
@click.argument("reference")
@click.argument("hypotheses", nargs=-1)
@profile_or_auto_options
@metric_option
@metrics_option("The metrics to show.  [default: the one tested]")
@click.option("--tests", metavar="NAME,...", help=f"Some of {', '.join(TESTS)}.  [default: all]")
@resampling_options
@json_option
@input_options
@worker_options
def command(
    profile: Profile | AutoProfile, metric: str | None, metrics: str | None, as_json: bool, **given: Any
) -> None:
    """Test whether the differences between systems' HYPOTHESES are more than chance.

    With -p auto, each language is tested on its own.
    """
    # Without a list to show, the metric to test is the only one scored, and so the default.
    options = CompareOptions(metric=metric if metrics else None, **pop_settings(given))
    result = score_files(profile=profile, metrics=metrics or metric or usual_metrics(profile), **given)
    if isinstance(result, Result):
        found = compare_result(result, options, as_flag)
        click.echo(to_json(found.to_dict()) if as_json else comparison_report(found))
        return
    each = {language: compare_result(own, options, as_flag) for language, own in result.languages.items()}
    if as_json:
        click.echo(to_json(result.to_dict({language: own.to_dict() for language, own in each.items()})))
    else:
        reports = {language: comparison_report(own) for language, own in each.items()}
        click.echo(language_sections(result, reports, EACH_ALONE))
