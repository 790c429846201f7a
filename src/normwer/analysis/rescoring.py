"""Counts a result's errors again under a profile that lacks some steps.

Leaving out a step that does not touch a text cannot change its score.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from normwer.analysis.tracing import READING
from normwer.normalizers.engine.chain import Pass
from normwer.normalizers.engine.normalizer import END, Normalizer
from normwer.normalizers.engine.speller import Speller
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.counts import CountColumns, Counts
from normwer.scoring.results import Scores
from normwer.scoring.scorer import Origins, aligner_for, in_batches
from normwer.utterance import Row

_AT_ONCE = 5000


def steps_touching(profile: Profile, texts: Iterable[str]) -> dict[str, frozenset[str]]:
    """The steps that may edit each text or one of its other readings, with READING if it may have any."""
    conventions = profile.conventions
    counts_segments = profile.segmenter and (conventions.unit == "words" or conventions.spaces)
    every_step = frozenset([*profile.steps, READING])
    # sclite's aligner, segmenters and alternations give the steps other text than whole utterances.
    if conventions.aligner == "sclite" or counts_segments:
        return dict.fromkeys(texts, every_step)
    found = _touching(profile.normalizer, texts, readings=True)
    if conventions.joins_words:  # Any words may join, which counts as another reading.
        spellers = [name for name, step in profile.steps.items() if isinstance(step, Speller)]
        found = {text: steps | {READING, *spellers} for text, steps in found.items()}
    return found | dict.fromkeys(filter(has_braces, found), every_step)


def has_braces(text: str) -> bool:
    return "{" in text or "}" in text


def _touching(normalizer: Normalizer, texts: Iterable[str], readings: bool) -> dict[str, frozenset[str]]:
    distinct = list(dict.fromkeys(texts))
    by_phrase: dict[str, set[str]] = {}
    found: list[frozenset[str]] = []
    for start in range(0, len(distinct), _AT_ONCE):
        phrases = normalizer.cut(distinct[start : start + _AT_ONCE])
        if new := [each for each in dict.fromkeys(phrases) if each not in by_phrase and each != END]:
            by_phrase.update(zip(new, _steps_by_phrase(normalizer, new, readings), strict=True))
        ends = [place for place, phrase in enumerate(phrases) if phrase == END]
        for first, last in pairwise([-1, *ends]):
            found.append(frozenset().union(*map(by_phrase.__getitem__, phrases[first + 1 : last])))
    return dict(zip(distinct, found, strict=True))


def _steps_by_phrase(normalizer: Normalizer, phrases: list[str], readings: bool) -> list[set[str]]:
    log: list[Pass] = []
    marks = normalizer.chain.run(phrases, log).marks
    found: list[set[str]] = [set() for _ in phrases]
    for done in log:
        if done.step:
            found[done.number].add(done.step)
    # A step's readings pass through the steps after it.
    by_step: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for number in marks if readings else ():
        found[number].add(READING)
        for origin in [origin for mark in marks[number] for origin in mark.origins]:
            by_step[origin.step] += [(number, text) for text in origin.other_readings()]
    for step, others in by_step.items():
        touching = _touching(normalizer.after(step), [text for _, text in others], readings=False)
        for number, text in others:
            found[number] |= touching[text]
    return found


def count_rows(rows: Iterable[Row], profile: Profile) -> Iterator[CountColumns]:
    """The counts of one system's rows in the profile's unit, a batch at a time."""
    return (aligner_for(profile)(batch)[0].counts for batch in in_batches(rows, Origins()))


class PartialRescorer:
    """Scores again only the pairs that the missing steps touch, and keeps the counts of the others."""

    def __init__(self, result: Scores) -> None:
        systems = result.systems
        touching = steps_touching(result.profile, (t for s in systems for p in s.pairs for t in _texts(p)))
        # For each system, its rows and their counts by the steps that touch them.
        self._shares: list[dict[frozenset[str], tuple[list[Row], Counts]]] = []
        for system in systems:
            pairs: dict[frozenset[str], list[Pair]] = defaultdict(list)
            for pair in system.pairs:
                pairs[frozenset().union(*map(touching.__getitem__, _texts(pair)))].append(pair)
            self._shares.append({steps: self._share(own) for steps, own in pairs.items()})

    def _share(self, pairs: list[Pair]) -> tuple[list[Row], Counts]:
        counts = sum([pair.counts for pair in pairs], Counts())
        return [(pair.reference, pair.hypothesis) for pair in pairs], counts

    def counts_under(self, reduced: Profile, removed: Collection[str]) -> list[Counts]:
        totals = []
        for shares in self._shares:
            kept = [counts for steps, (_, counts) in shares.items() if steps.isdisjoint(removed)]
            rows = (row for steps, (own, _) in shares.items() if not steps.isdisjoint(removed) for row in own)
            totals.append(sum([*kept, *(each.total() for each in count_rows(rows, reduced))], Counts()))
        return totals


def _texts(pair: Pair) -> tuple[str, ...]:
    return pair.hypothesis.text, pair.reference.text, *pair.reference.other_references
