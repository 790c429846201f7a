"""Where scoring runs, for the commands that score files."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, NamedTuple

import click

from normwer.cli.progress import progress
from normwer.formats import ReadOptions, open_corpus
from normwer.normalizers.profile import Profile
from normwer.scoring.metric import MetricChoice
from normwer.scoring.results import Result
from normwer.scoring.scorer import score_corpus


class Running(NamedTuple):
    jobs: int | None


def run_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the argument `running`."""

    @click.option("--jobs", type=click.IntRange(min=1), help="The most processes to use.")
    @wraps(command)
    def with_running(jobs: int | None, **arguments: Any) -> Any:
        return command(running=Running(jobs), **arguments)

    return with_running


def score_files(
    reference: str,
    hypotheses: Sequence[str],
    profile: Profile,
    metrics: MetricChoice,
    reading: ReadOptions,
    running: Running,
    keep_pairs: bool,
) -> Result:
    corpus = open_corpus(reference, hypotheses, reading)
    with progress("Scoring", corpus.size) as advance:
        return score_corpus(corpus, profile, metrics, keep_pairs=keep_pairs, on_progress=advance)
