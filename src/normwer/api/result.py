"""The result that users hold: the scores, with a method for each analysis of them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import msgspec

from normwer.api.options import ProfileChoice
from normwer.base import OnProgress
from normwer.base.errors import InputError
from normwer.base.records import plain
from normwer.normalizers.profile import load_profile
from normwer.scoring.alignment.batch import Operation, Pair
from normwer.scoring.counts import ratio
from normwer.scoring.languages import LanguageScores
from normwer.scoring.method import ALL, Method
from normwer.scoring.results import ByLanguage, Scores, SystemResult
from normwer.utterance import Corpus, list_left_out

if TYPE_CHECKING:
    import pandas

    from normwer.analysis.consensus import Agreement
    from normwer.analysis.effects import StepEffect
    from normwer.analysis.errors import Confusions, Run
    from normwer.analysis.groups import Grouping
    from normwer.analysis.ranking import ProfileRanking
    from normwer.analysis.suggestions.suggesting import Suggestions
    from normwer.analysis.tracing import RawSpan, Tracer


class Alignment(msgspec.Struct, frozen=True):
    """A view of a `Pair`, with its attributes, but `reference` and `hypothesis` are the units scored."""

    pair: Pair
    result: "Result"

    @property
    def tracer(self) -> "Tracer":
        return self.result._tracer

    def __getattr__(self, name: str) -> Any:
        if name in ("reference", "hypothesis"):
            return list(self.pair.units[name == "hypothesis"])
        return getattr(self.pair, name)

    def raw(self) -> "list[RawSpan]":
        """The alignment on the raw text, with the rules that touched each span."""
        return self.tracer.raw(self.pair)

    def to_dict(self, raw: bool = False) -> dict[str, Any]:
        pair, (said, heard) = self.pair, map(list, self.pair.units)
        fields: dict[str, Any] = {"system": pair.system, "id": pair.id, "counts": pair.counts.to_dict()}
        fields |= {"reference": said, "hypothesis": heard, "operations": pair.operations}
        return fields | {"raw": plain(self.raw())} if raw else fields

    def __iter__(self) -> Iterator[Operation]:
        return iter(self.pair)

    def __str__(self) -> str:
        from normwer.reports.findings import alignment_text

        return alignment_text(self.pair)

    def __repr__(self) -> str:
        return f"<Alignment {self.system!r} {self.id!r} {self.counts}>"


class SuggestedProfile:
    """`rules` are for a person to review, and `profile` scores with them all. `str()` gives its YAML file."""

    def __init__(self, found: "Suggestions") -> None:
        self._found = found
        self.rules, self.rates, self.profile = found.rules, found.rates, found.profile

    def to_dict(self) -> dict[str, Any]:
        listed = plain({"suggestions": self.rules, "rates": self.rates})
        return {"unit": self._found.unit, **listed, "yaml": f"{self}\n"}

    def __str__(self) -> str:
        from normwer.reports.suggestions import profile_text

        return profile_text(self._found)

    def __repr__(self) -> str:
        return f"<SuggestedProfile of {len(self.rules)} rules>"


class Result(Scores):
    """The scores of one or more systems. With one system, its attributes are here too.

    >>> import normwer
    >>> result = normwer.score(["good morning", "see you"], ["good evening", "see you"])
    >>> result.metrics["wer"], result.words.substitutions
    (0.25, 1)
    >>> [(each.id, each.operations) for each in result.alignments(wrong=True)]
    [('1', 'CS')]
    """

    # Each analysis is imported when it is first used, which keeps start-up short.

    @cached_property
    def _tracer(self) -> "Tracer":
        from normwer.analysis.tracing import Tracer

        return Tracer(self.profile)

    def _system(self, name: str | None) -> SystemResult:
        self.require_pairs()
        return self.only if name is None else self[name]

    def alignments(
        self,
        system: str | None = None,
        *,
        wrong: bool = False,
        worst: int | None = None,
        ids: str | Sequence[str] = (),
    ) -> list[Alignment]:
        """All of a system's utterances, the wrong ones, the few with most errors, or some by id."""
        from normwer.analysis.errors import select

        chosen = select(self._system(system).pairs, wrong, worst, ids)
        return [Alignment(pair, self) for pair in chosen]

    def confusions(self, system: str | None = None, *, top: int | None = None) -> "Confusions":
        """What was substituted, deleted and inserted, the most frequent first."""
        from normwer.analysis.errors import count_confusions

        return count_confusions(self._system(system), top)

    def runs(self, system: str | None = None, *, shortest: int | None = None) -> "list[Run]":
        """Hallucinated and skipped passages, the longest first."""
        from normwer.analysis.errors import find_runs
        from normwer.scoring.alignment.runs import SHORTEST_RUN

        own = self._system(system)
        return find_runs(own.pairs, shortest or SHORTEST_RUN[self.unit], own.missing)

    def consensus(self, *, top: int | None = None, ids: str | Sequence[str] = ()) -> "list[Agreement]":
        """The places where all systems agree against the reference, the most telling first."""
        from normwer.analysis.consensus import find_consensus

        return find_consensus(self, top, ids)

    def suggest(self, *, top: int | None = None) -> SuggestedProfile:
        """This profile with rules for the recurring differences that look like formatting."""
        from normwer.analysis.suggestions.suggesting import suggest_rules

        return SuggestedProfile(suggest_rules(self, top))

    def groups(self, by: str = "speaker") -> "Grouping":
        """Every metric for each value of a field."""
        from normwer.analysis.groups import rates_by_group

        return rates_by_group(self, by)

    def streams(self) -> "Result":
        """A result whose pairs are each speaker's words, as `cpwer` assigns them. It shows those errors."""
        from normwer.analysis.speakers import in_streams

        return in_streams(self)

    def effects(self, *, top: int | None = 10, on_progress: OnProgress | None = None) -> "list[StepEffect]":
        """How each step of the profile changes each score, and the matches that it created."""
        from normwer.analysis.effects import step_effects
        from normwer.analysis.tracing.corpus import trace_result
        from normwer.normalizers.engine.cuts import CutTexts

        cuts = CutTexts(self.profile.normalizer)
        return step_effects(self, trace_result(self, cuts), cuts, top, on_progress)

    def rankings(self, *profiles: ProfileChoice) -> "list[ProfileRanking]":
        """The order of the systems under this result's profile, then under each of these."""
        from normwer.analysis.ranking import rank_under

        return rank_under(self, list(map(load_profile, profiles)))

    def to_pandas(self, by: str = "system") -> "pandas.DataFrame":
        """A row for each system; with `by`, for each system and "utterance" or value of a field."""
        frame = _data_frame(self._records(by))
        frame.attrs |= {"signature": self.signature, "unit": self.unit}
        return frame

    def _records(self, by: str) -> Iterator[dict[str, Any]]:
        if by == "utterance":
            from normwer.analysis.groups import utterance_records

            yield from utterance_records(self)
        elif by == "system":
            for system in self.systems:
                figures = {**system.metrics, **self.headline_counts(system).to_dict()}
                yield {"system": system.name, "utterances": system.totals.utterances, **figures}
        else:
            yield from _group_records(self.groups(by))

    def _repr_html_(self) -> str:
        from normwer.reports.scores import notebook_table

        return notebook_table(self)


class LanguageResults(LanguageScores[Result]):
    """What `profile="auto"` gives: a `Result` for each language, and the plain mean of their error rates.

    >>> import normwer
    >>> said, heard = ["Guten Morgen", "你好世界"], ["guten Abend", "你好世间"]
    >>> results = normwer.score(said, heard, "auto", languages=["German", "cmn_hans_cn"])
    >>> results["de"].metrics["wer"], results["zh"].metrics["cer"], results.average
    (0.5, 0.25, {'hypothesis': 0.375})
    """

    def groups(self, by: str = "speaker") -> "dict[str, Grouping]":
        """For each language, every metric for each value of a field."""
        from normwer.analysis.groups import rates_by_language_and_group

        return rates_by_language_and_group(self, by)

    def to_pandas(self, by: str = "system") -> "pandas.DataFrame":
        """As `Result.to_pandas`, with each row's `language`. Its `rate` and counts are in its `unit`."""
        frame = _data_frame(self._records(by))
        frame.attrs["signatures"] = {language: own.signature for language, own in self.languages.items()}
        return frame

    def _records(self, by: str) -> Iterator[dict[str, Any]]:
        if by == "utterance":
            from normwer.analysis.groups import utterance_records

            yield from utterance_records(self)
            return
        groupings = {} if by in ("system", "language") else self.groups(by)
        for language, own in self.languages.items():
            for record in _group_records(groupings[language]) if groupings else own._records("system"):
                errors = record["substitutions"] + record["deletions"] + record["insertions"]
                rate = ratio(errors, record["reference"])
                yield {"language": language, "unit": own.unit, "rate": rate} | record

    def _repr_html_(self) -> str:
        from normwer.reports.languages import notebook_table

        return notebook_table(self)

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            is_results = not name.startswith("_") and hasattr(Result, name)
            advice = f"; each language has its own, as in result.languages['de'].{name}" * is_results
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}{advice}")


def result_of(corpus: Corpus, method: Method, sums: ByLanguage) -> Result | LanguageResults:
    """`corpus` says how the inputs were read."""
    results = {language: Result.of(corpus, *method.of(language), sums[language]) for language in sorted(sums)}
    if not method.is_auto:
        return results[ALL]
    left_out = list_left_out(corpus.left_out)
    return LanguageResults(results, corpus.systems, corpus.sources, left_out, corpus.languages)


def _group_records(grouping: "Grouping") -> Iterator[dict[str, Any]]:
    for group in grouping.groups:
        for score in group.systems:
            figures = {"utterances": group.utterances, **score.metrics, **score.counts.to_dict()}
            column = f"field_{grouping.field}" if grouping.field in figures else grouping.field
            yield {"system": score.name, column: group.value, **figures}


def _data_frame(records: Iterable[dict[str, Any]]) -> "pandas.DataFrame":
    try:
        import pandas
    except ModuleNotFoundError:
        raise InputError("to_pandas needs pandas: pip install pandas") from None
    return pandas.DataFrame(list(records))
