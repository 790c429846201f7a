"""Which steps touch a text. Leaving out any other step cannot change its score."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from normwer.analysis.tracing import READING
from normwer.normalizers.engine.chain import Pass
from normwer.normalizers.engine.normalizer import END, Normalizer
from normwer.normalizers.profile import Profile

_AT_ONCE = 5000


def steps_touching(profile: Profile, texts: Iterable[str]) -> dict[str, frozenset[str]]:
    """The steps that may edit each text or one of its other readings, with READING if it may have any."""
    conventions = profile.conventions
    counts_segments = profile.segmenter and (conventions.unit == "words" or conventions.spaces)
    every_step = frozenset([*profile.steps, READING])
    # Other aligners, segmenters and alternations give the steps other text than whole utterances.
    if conventions.aligner != "minimum" or counts_segments:
        return dict.fromkeys(texts, every_step)
    found = _touching(profile.normalizer, texts, readings=True)
    return found | dict.fromkeys(filter(has_braces, found), every_step)


def has_braces(text: str) -> bool:
    return "{" in text or "}" in text


def _touching(normalizer: Normalizer, texts: Iterable[str], readings: bool) -> dict[str, frozenset[str]]:
    distinct = list(dict.fromkeys(texts))
    by_phrase: dict[str, set[str]] = {}
    found = []
    for start in range(0, len(distinct), _AT_ONCE):
        phrases = normalizer.cut(distinct[start : start + _AT_ONCE])
        if new := [each for each in dict.fromkeys(phrases) if each not in by_phrase and each != END]:
            by_phrase.update(zip(new, _steps_by_phrase(normalizer, new, readings), strict=True))
        first = 0
        while first < len(phrases):
            last = phrases.index(END, first)
            found.append(frozenset(chain.from_iterable(map(by_phrase.__getitem__, phrases[first:last]))))
            first = last + 1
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
