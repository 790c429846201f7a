"""Which rules and metrics score which rows: the same for all, or those of each row's language."""

from collections import defaultdict
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from normwer.base.errors import InputError, option
from normwer.normalizers.auto import AutoProfile, known_language, language_fault, stated_language
from normwer.normalizers.profile import Profile
from normwer.scoring.metric import (
    OVERLAP_HEADLINE,
    Defaults,
    Metric,
    MetricChoice,
    RecordingMetric,
    choose_metrics,
    unprepared_metrics,
)
from normwer.utterance import Corpus, Row

ALL = ""
"""Stands for the language where one profile scores every row."""


def metrics_for(choice: MetricChoice, profile: Profile | AutoProfile) -> dict[str, Metric]:
    """Under `auto` they are yet to be prepared, and none at all stands for each profile's own."""
    return unprepared_metrics(choice) if isinstance(profile, AutoProfile) else choose_metrics(choice, profile)


def method_for(choice: MetricChoice, profile: Profile | AutoProfile, corpus: Corpus) -> "Method":
    """Where the user chose no metrics, the corpus has a say in them."""
    metrics = metrics_for(choice, profile)
    if not (corpus.has_overlap and (choice is None or isinstance(choice, Defaults))):
        return Method(profile, metrics)
    takes_own = not metrics
    return Method(profile, metrics_for([OVERLAP_HEADLINE], profile) | metrics, takes_own)


class Method:
    """A profile, with the metrics that `metrics_for` gave for it."""

    def __init__(
        self, profile: Profile | AutoProfile, metrics: Mapping[str, Metric], adds_defaults: bool = False
    ) -> None:
        """Under `auto`, each language's default metrics follow with `adds_defaults`, or if there are none."""
        self.profile, self.metrics, self._adds_defaults = profile, metrics, adds_defaults or not metrics
        self.is_auto = isinstance(profile, AutoProfile)
        self._prepared: dict[str, dict[str, Metric]] = {}

    def of(self, language: str) -> tuple[Profile, Mapping[str, Metric]]:
        if isinstance(self.profile, Profile):
            return self.profile, self.metrics
        profile = self.profile.of(language)
        if language not in self._prepared:
            # Copies, since a metric keeps its word lists as one profile has normalized them.
            metrics = deepcopy(dict(self.metrics))
            for metric in metrics.values():
                metric.prepare(profile)
            self._prepared[language] = metrics | (
                choose_metrics(None, profile) if self._adds_defaults else {}
            )
        return profile, self._prepared[language]

    def recording_metrics(self) -> list[RecordingMetric]:
        return [metric for metric in self.metrics.values() if isinstance(metric, RecordingMetric)]

    def split(self, rows: list[Row], corpus: Corpus, keep_order: bool) -> dict[str, list[Row]]:
        """The rows by language. With `keep_order`, the corpus notes how the languages took turns."""
        if not self.is_auto:
            return {ALL: rows}
        by_language = defaultdict[str, list[Row]](list)
        languages = [known_language(row[0].fields) or _language_of_extra(row, corpus) for row in rows]
        for language, row in zip(languages, rows, strict=True):
            by_language[language].append(row)
        if keep_order:
            corpus.languages += languages
        # Here, so that processes that are forked later inherit the profiles.
        for language in by_language:
            self.of(language)
        return dict(by_language)

    def split_unpaired(self, kind: str, ids: list[str], corpus: Corpus) -> dict[str, list[str]]:
        """One system's "missing" or "extra" ids by language. Those of no language are counted as left out."""
        if not self.is_auto:
            return {ALL: ids}
        by_language: dict[str, list[str]] = {}
        for id in ids:
            fields = corpus.unpaired[id].fields if id in corpus.unpaired else None
            if language := known_language(fields):
                by_language.setdefault(language, []).append(id)
            elif kind == "extra":
                corpus.add_left_out("the hypotheses", {"extra utterances of no known language": 1})
            else:
                raise no_language_error(id, fields, next(iter(corpus.files), None))
        return by_language

    def __reduce__(self) -> tuple[object, ...]:
        return Method, (self.profile, self.metrics, self._adds_defaults)


def _language_of_extra(row: Row, corpus: Corpus) -> str:
    """A hypothesis may state a system's guess, so its language counts only where there is no reference."""
    said = row[0]
    fields = corpus.unpaired[said.id].fields if said.id in corpus.unpaired else None
    if language := known_language(fields):
        return language
    for side, system in enumerate(corpus.systems, 1):
        if said.id in corpus.extra.get(system, ()):
            advice = "it has no reference, so pass over it with " + option("extra", "ignore")
            file = corpus.files[side] if side < len(corpus.files) else None
            raise InputError(f"the extra utterance {said.id} " + language_fault(fields, advice), file)
    is_guessed = any(stated_language(heard.fields) is not None for heard in row[1:])
    raise no_language_error(said.id, said.fields, next(iter(corpus.files), None), is_guessed)


def no_language_error(
    id: str, fields: Mapping[str, Any] | None, file: str | None, is_guessed: bool = False
) -> InputError:
    if file:
        advice = "give the reference a column `language`, or a table that has one with " + option("metadata")
    else:
        advice = "give each reference's with " + option("languages")
    if is_guessed:
        advice += ". The language of a hypothesis does not count, since it may be the system's guess"
    return InputError(f"utterance {id} " + language_fault(fields, advice), file)
