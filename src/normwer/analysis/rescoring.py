"""Counts a result's errors again under a profile that lacks some steps.

Leaving out a step that does not touch a text cannot change its score. In the texts that it does touch, all
other phrases and windows are as they were, so the reduced profile takes them over.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, compress, count, zip_longest
from operator import attrgetter, or_
from typing import NamedTuple

from msgspec.structs import astuple

from normwer.base.errors import LimitError
from normwer.normalizers.engine.cuts import CutTexts
from normwer.normalizers.engine.normalizer import entries
from normwer.normalizers.engine.reduced import steps_involved, without_steps
from normwer.normalizers.engine.speller import Speller
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.counts import CountColumns, Counts, counts_of
from normwer.scoring.results import Scores
from normwer.scoring.scorer import Aligner, Origins, aligner_for, aligner_like, in_batches
from normwer.utterance import Row

READING = "other reading"
"""Counts as a step or a rule: the one by which text is scored as other words than its default."""

_text_of = attrgetter("text")


class Reduced(NamedTuple):
    """A profile that lacks some steps. `missing` is their set, as `StepSets` writes it."""

    missing: int
    align: Aligner


class StepSets:
    """Writes a set of a profile's steps as a number, with a bit for each and a last one for READING."""

    def __init__(self, profile: Profile, cuts: CutTexts) -> None:
        self._profile, self._cuts, conventions = profile, cuts, profile.conventions
        self._bits = {name: 1 << position for position, name in enumerate([*profile.steps, READING])}
        self._every = self.named(self._bits)
        # These work while pairs are reconciled, and edit nothing.
        spellers = [name for name, step in profile.steps.items() if isinstance(step, Speller)]
        self._reconciling = self.named([READING, *spellers])
        # sclite's aligner and segmenters give the steps other text than whole utterances.
        counts_segments = profile.segmenter and (conventions.unit == "words" or conventions.spaces)
        self._has_other_text = conventions.aligner == "sclite" or counts_segments
        # Equal sets are held once.
        self._known: dict[int, int] = {}

    def named(self, names: Iterable[str]) -> int:
        return sum(self._bits.get(name, 0) for name in set(names))

    def touching(self, batch: Batch, of_references: list[int] | None = None) -> list[int]:
        """For each pair, the steps without which it may count otherwise."""
        if self._has_other_text:
            return [self._every] * len(batch)
        said = of_references or self.in_references(batch)
        found = list(map(or_, said, self._in_texts(list(map(_text_of, batch.hypotheses)))))
        for index in batch.rows_reconciled():
            found[index] |= self._reconciling
        return list(map(self._known.setdefault, found, found))

    def in_references(self, batch: Batch) -> list[int]:
        found = self._in_texts(list(map(_text_of, batch.references)))
        return [
            self._every if r.other_references else own for r, own in zip(batch.references, found, strict=True)
        ]

    def _in_texts(self, texts: list[str]) -> list[int]:
        found = steps_involved(self._cuts, texts)
        # The steps see each choice of an alternation alone.
        return [self._every if has_braces(text) else own for text, own in zip(texts, found, strict=True)]

    def without(self, names: Collection[str]) -> Reduced:
        """READING among the names leaves each span its default reading, and joins nothing."""
        whole = self._profile
        profile = whole.without_steps(names, readings=READING not in names)
        # A step that holds another profile may have shared the options of one that is gone.
        remade = [name for name, step in profile.steps.items() if step is not whole.steps[name]]
        if profile.steps and not remade:
            profile.normalizer = without_steps(whole.normalizer, self.named(names))
        return Reduced(self.named([*names, *remade]), aligner_like(profile, whole, self._cuts))


def has_braces(text: str) -> bool:
    return "{" in text or "}" in text


def count_rows(rows: Iterable[Row], profile: Profile) -> Iterator[CountColumns]:
    """The counts of one system's rows in the profile's unit, a batch at a time."""
    return (aligner_for(profile)(batch)[0].counts for batch in in_batches(rows, Origins()))


def counts_under(result: Scores, profile: Profile, cuts: CutTexts) -> list[Counts]:
    """Each system's, under any other profile and in its unit."""
    result.require_pairs()
    # A copy, so that what it learns is not kept with a built-in profile.
    profile = profile.without_steps([])
    names = [system.name for system in result.systems]
    align, origins = aligner_like(profile, result.profile, cuts), Origins(names)
    totals = [Counts()] * len(names)
    references = chain.from_iterable(batch.references for batch in result.systems[0].batches)
    hypotheses = (chain.from_iterable([each.hypotheses for each in s.batches]) for s in result.systems)
    for rows in in_batches(zip(references, *hypotheses, strict=True), origins):
        try:
            batches = align(rows)
        except LimitError as error:
            raise origins.locate(align, rows, error) from None
        totals = [total + batch.counts.total() for total, batch in zip(totals, batches, strict=True)]
    return totals


class _Share(NamedTuple):
    """One system's batch, with the steps that touch each pair."""

    system: int
    batch: Batch
    steps: list[int]


class PartialRescorer:
    """Scores again only the pairs that the missing steps touch, and keeps the counts of the others."""

    def __init__(self, result: Scores, sets: StepSets) -> None:
        self._totals: list[Counts] = [getattr(system.totals, result.unit) for system in result.systems]
        # The systems' batches of the same rows stay together, so that a reference is coded once.
        every = zip_longest(*(system.batches for system in result.systems))
        self._groups = [list(_shares(batches, sets)) for batches in every]

    def counts_under(self, reduced: Reduced) -> list[Counts]:
        totals = list(self._totals)
        for shares in self._groups:
            touched = [list(compress(count(), map(reduced.missing.__and__, each.steps))) for each in shares]
            rows: list[Row] = []
            for (_, batch, _), own in zip(shares, touched, strict=True):
                rows += zip(entries(batch.references, own), entries(batch.hypotheses, own), strict=True)
            if not rows:
                continue
            after, end = astuple(reduced.align(rows)[0].counts), 0
            for (system, batch, _), own in zip(shares, touched, strict=True):
                start, end = end, end + len(own)
                old = counts_of(*(sum(entries(column, own)) for column in astuple(batch.counts)))
                new = counts_of(*(sum(column[start:end]) for column in after))
                totals[system] = _less(totals[system] + new, old)
        return totals


def _shares(batches: Sequence[Batch | None], sets: StepSets) -> Iterator[_Share]:
    references, of_references = None, None
    for system, batch in enumerate(batches):
        if batch:
            if batch.references != references:
                references, of_references = batch.references, sets.in_references(batch)
            yield _Share(system, batch, sets.touching(batch, of_references))


def _less(whole: Counts, part: Counts) -> Counts:
    return Counts(*(ours - theirs for ours, theirs in zip(astuple(whole), astuple(part), strict=True)))
