"""The HTML report: one file that needs no network."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import isfinite

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from normwer.analysis.groups import has_field, utterance_fields
from normwer.analysis.overview import Overview
from normwer.base import OnProgress
from normwer.base.errors import InputError
from normwer.reports.comparisons import resampling_notes, verdict_notes
from normwer.reports.findings import excerpt, shown, swap_text
from normwer.reports.html.packed_texts import packed_texts
from normwer.reports.languages import mean_notes
from normwer.reports.scores import (
    NO_VALUE,
    assignment_lines,
    character_note,
    defined_details,
    figure,
    footnotes,
    grouping_rate,
    heading,
    main_metrics,
    percent,
    rate_name,
)
from normwer.reports.terminal import printable
from normwer.scoring.languages import LanguageScores
from normwer.scoring.results import FORMAT, Scores
from normwer.scoring.significance import CompareOptions
from normwer.scoring.significance.options import TESTS
from normwer.scoring.significance.outcomes import TEST_TITLES, p_text


def html_report(
    result: Scores | LanguageScores[Scores] | Mapping[str, Scores | LanguageScores[Scores]],
    *,
    title: str = "Speech recognition report",
    by: str | Sequence[str] | None = None,
    options: CompareOptions | None = None,
    effects: bool = True,
    on_progress: OnProgress | None = None,
) -> str:
    """One result, or several by title, as a page. The same results give the same bytes.

    `by` names the fields to group by; by default, those that look like categories. `options` sets the
    intervals and tests. `effects` scores again without each step, and calls `on_progress` each time.

    >>> import normwer
    >>> "<title>Calls</title>" in html_report(normwer.score("good morning", "good"), title="Calls")
    True
    """
    results = result if isinstance(result, Mapping) else {"": result}
    fields = [by] if isinstance(by, str) else by
    overviews = {
        name: Overview(each, own_fields, options or CompareOptions(), effects, on_progress)
        for name, each, own_fields in _sections(results, fields)
    }
    if not overviews:
        raise InputError("a report needs at least one result")
    mixed = {name: each for name, each in results.items() if isinstance(each, LanguageScores)}
    return _environment().get_template("page.html").render(title=title, overviews=overviews, mixed=mixed)


def _sections(
    results: Mapping[str, Scores | LanguageScores[Scores]], fields: Sequence[str] | None
) -> Iterator[tuple[str, Scores, Sequence[str] | None]]:
    """Each with its title and the fields to group it by. Under `auto`, every language has its own."""
    for title, result in results.items():
        if isinstance(result, Scores):
            yield title, result, fields
            continue
        for language, own in result.languages.items():
            present = fields and [field for field in fields if field != "language" and has_field(own, field)]
            yield f"{title}/{language}" if title else language, own, present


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
    filters = grouping_rate, percent, figure, excerpt, swap_text, p_text, shown, share, largest
    called = asset, footnotes, heading, isfinite, language, packed, rate_name, resampling_notes, verdict_notes
    of_scores = assignment_lines, character_note, defined_details, main_metrics, mean_notes
    environment.filters |= {function.__name__: function for function in filters}
    environment.globals |= {function.__name__: function for function in (*called, *of_scores)}
    environment.globals.update(FORMAT=FORMAT, NO_VALUE=NO_VALUE, TESTS=TESTS, TEST_TITLES=TEST_TITLES)
    return environment


def _printable(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def asset(name: str) -> Markup:
    return Markup(files(__package__).joinpath("templates", name).read_text("utf-8"))


def share(value: float, whole: float) -> str:
    """A length in CSS."""
    return f"{100 * min(abs(value) / whole, 1):.1f}%" if whole and isfinite(value) else "0%"


def largest(values: Iterable[float]) -> float:
    return max(map(abs, filter(isfinite, values)), default=0)


def language(result: Scores) -> str:
    """Browsers draw Han characters by language. Profiles are named for theirs, where they have one."""
    match = re.match(r"[a-z]{2}\b", result.profile.name)
    return match[0] if match else ""


def packed(overview: Overview) -> Markup:
    """Every utterance of a result as compact JSON, which `utterances.js` reads."""
    result = overview.result

    def label(own: Mapping[str, object]) -> str:
        fields = (grouping.field for grouping in overview.groupings)
        return printable(" · ".join(f"{key}: {own[key]}" for key in fields if own.get(key) not in (None, "")))

    data = packed_texts(overview)
    data["unit"] = result.unit
    data["ids"] = [printable(pair.id) for pair in result.systems[0].pairs]
    data["labels"] = list(map(label, utterance_fields(result.systems[0])))
    for standing, system in zip(overview.standings, data["systems"], strict=True):
        pairs = result[standing.name].pairs
        system["name"] = printable(standing.name)
        system["errors"] = [pair.counts.errors for pair in pairs]
        system["sizes"] = [pair.counts.reference for pair in pairs]
        system["runs"] = [[printable(run.id), run.kind, run.length] for run in overview.runs[standing.name]]
    return Markup(json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"))
