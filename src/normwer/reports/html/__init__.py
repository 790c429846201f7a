"""The HTML report: one file that needs no network."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import isfinite
from typing import TypedDict, Unpack

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from normwer.analysis.audio import AudioFolder
from normwer.analysis.groups import has_field
from normwer.analysis.overview import Overview
from normwer.base import OnProgress
from normwer.base.errors import InputError
from normwer.normalizers.loading.names import language_names
from normwer.reports.comparisons import resampling_notes, verdict_notes
from normwer.reports.findings import excerpt, shown, swap_text
from normwer.reports.html.addresses import link, utterance_names
from normwer.reports.html.audio_links import audio_notes, folder_link, packed_clips
from normwer.reports.html.page_data import page_data
from normwer.reports.languages import mean_notes
from normwer.reports.scores import (
    NO_VALUE,
    assignment_lines,
    character_note,
    defined_details,
    figure,
    footnotes,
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

Reported = Scores | LanguageScores[Scores]
_WRITTEN_IN_HAN = ("zh", "yue", "ja", "ko")


class ReportKeywords(TypedDict, total=False):
    """The options of `html_parts`."""

    title: str
    by: str | Sequence[str] | None
    options: CompareOptions | None
    effects: bool
    audio: str | os.PathLike[str] | AudioFolder | None
    page_folder: str | os.PathLike[str]
    on_progress: OnProgress | None
    on_note: Callable[[str], None] | None


def html_report(result: Reported | Mapping[str, Reported], **options: Unpack[ReportKeywords]) -> str:
    """One result, or several by title, as a page. It takes the options of `html_parts`.

    >>> import normwer
    >>> "<title>Calls</title>" in html_report(normwer.score("good morning", "good"), title="Calls")
    True
    """
    return "".join(html_parts(result, **options))


def html_parts(
    result: Reported | Mapping[str, Reported],
    *,
    title: str = "Speech recognition report",
    by: str | Sequence[str] | None = None,
    options: CompareOptions | None = None,
    effects: bool = True,
    audio: str | os.PathLike[str] | AudioFolder | None = None,
    page_folder: str | os.PathLike[str] = ".",
    on_progress: OnProgress | None = None,
    on_note: Callable[[str], None] | None = None,
) -> Iterator[str]:
    """The page in parts, which saves memory where it goes to a file. The same results give the same bytes.

    `by` names the fields to group by; by default, those that look like categories. `options` sets the
    intervals and tests. `effects` scores again without each step, and calls `on_progress` each time.

    `audio` is a folder, whose files the page links to from `page_folder`, where it is to be saved. The page
    says which utterances have no file there, and `on_note` is told too.
    """
    results = result if isinstance(result, Mapping) else {"": result}
    fields = [by] if isinstance(by, str) else by
    sections = list(_sections(results, fields))
    if not sections:
        raise InputError("a report needs at least one result")
    players, notes = {}, {}
    if audio is not None:
        folder = audio if isinstance(audio, AudioFolder) else AudioFolder(audio)
        found = folder.clips([each for _, each, _ in sections])
        for (name, _, _), clips in zip(sections, found, strict=True):
            players[name] = packed_clips(clips, folder_link(folder, page_folder))
            notes[name] = list(audio_notes([clips]))
        if on_note:
            for note in audio_notes(found):
                on_note(note)
    overviews = {
        name: Overview(each, own_fields, options or CompareOptions(), effects, on_progress)
        for name, each, own_fields in sections
    }
    mixed = {name: each for name, each in results.items() if isinstance(each, LanguageScores)}
    page = _environment().get_template("page.html")
    return page.generate(title=title, overviews=overviews, mixed=mixed, players=players, audio_notes=notes)


def _sections(
    results: Mapping[str, Reported], fields: Sequence[str] | None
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
    filters = percent, figure, excerpt, swap_text, p_text, shown, share, largest
    called = asset, footnotes, heading, isfinite, language, rate_name, resampling_notes, verdict_notes
    for_script = link, page_data, utterance_names
    of_scores = assignment_lines, character_note, defined_details, main_metrics, mean_notes
    environment.filters |= {function.__name__: function for function in filters}
    environment.globals |= {function.__name__: function for function in (*called, *for_script, *of_scores)}
    environment.globals.update(FORMAT=FORMAT, NO_VALUE=NO_VALUE, TESTS=TESTS, TEST_TITLES=TEST_TITLES)
    return environment


def _printable(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def asset(name: str) -> Markup:
    return Markup(files(__package__).joinpath(name).read_text("utf-8"))


def share(value: float, whole: float) -> str:
    """A length in CSS."""
    return f"{100 * min(abs(value) / whole, 1):.1f}%" if whole and isfinite(value) else "0%"


def largest(values: Iterable[float]) -> float:
    return max(map(abs, filter(isfinite, values)), default=0)


def language(result: Scores) -> str:
    """Browsers draw Han characters by language. Built-in profiles are named for theirs, if they have one.

    A user's may be too, but "my-rules" is not Burmese, so there only the languages of Han characters count.
    """
    first = re.split(r"[-_]", result.profile.name)[0]
    known = language_names() if result.profile.is_built_in else _WRITTEN_IN_HAN
    return first if first in known else ""
