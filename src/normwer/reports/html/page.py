"""Fills the report's templates."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import isfinite
from typing import Protocol

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from normwer.analysis.overview import Overview
from normwer.base.errors import InputError
from normwer.reports import findings, scores
from normwer.reports.alignments import shown
from normwer.reports.comparisons import resampling_notes, verdict_notes
from normwer.reports.html.packing import packed_utterances
from normwer.reports.scores import NO_VALUE
from normwer.reports.terminal import printable
from normwer.scoring.results import FORMAT, Scores
from normwer.scoring.significance import CompareOptions
from normwer.scoring.significance.options import TESTS
from normwer.scoring.significance.outcomes import TEST_TITLES, p_text


class Analysable(Protocol):
    """A `normwer.Result`, which works out all that the page shows."""

    def overview(
        self,
        by: Sequence[str] | None,
        options: CompareOptions,
        effects: bool,
        on_progress: Callable[[int], object] | None,
    ) -> Overview: ...


def html_report(
    result: Analysable | Mapping[str, Analysable],
    *,
    title: str = "Speech recognition report",
    by: str | Sequence[str] | None = None,
    options: CompareOptions | None = None,
    effects: bool = True,
    on_progress: Callable[[int], object] | None = None,
) -> str:
    """One result, or several by title, as a page. The same results give the same bytes.

    `by` names the fields to group by; by default, those that look like categories. `options` sets the
    intervals and tests. `effects` scores again without each step, and calls `on_progress` each time.
    """
    results = result if isinstance(result, Mapping) else {"": result}
    if not results:
        raise InputError("a report needs at least one result")
    fields = [by] if isinstance(by, str) else by
    overviews = {
        name: each.overview(fields, options or CompareOptions(), effects, on_progress)
        for name, each in results.items()
    }
    return _environment().get_template("page.html").render(title=title, overviews=overviews)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_printable,
    )
    environment.filters |= {
        "percent": scores.percent,
        "figure": scores.figure,
        "excerpt": findings.excerpt,
        "swap_text": findings.swap_text,
        "p_text": p_text,
        "shown": shown,
        "share": _share,
        "largest": _largest,
    }
    environment.globals |= {
        "asset": _asset,
        "footnotes": scores.footnotes,
        "heading": scores.heading,
        "rate_name": scores.rate_name,
        "resampling_notes": resampling_notes,
        "verdict_notes": verdict_notes,
        "isfinite": isfinite,
        "language": _language,
        "packed": lambda overview: Markup(packed_utterances(overview)),
        "FORMAT": FORMAT,
        "NO_VALUE": NO_VALUE,
        "TESTS": TESTS,
        "TEST_TITLES": TEST_TITLES,
    }
    return environment


def _printable(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _asset(name: str) -> Markup:
    return Markup(files(__package__).joinpath("templates", name).read_text("utf-8"))


def _share(value: float, whole: float) -> str:
    """A length in CSS."""
    return f"{100 * min(abs(value) / whole, 1):.1f}%" if whole and isfinite(value) else "0%"


def _largest(values: Iterable[float]) -> float:
    return max(map(abs, filter(isfinite, values)), default=0)


def _language(result: Scores) -> str:
    """Browsers draw Han characters by language. Profiles are named for theirs, where they have one."""
    match = re.match(r"[a-z]{2}\b", result.profile.name)
    return match[0] if match else ""
