"""Which steps touch a text. Leaving out any other step cannot change its score."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from normwer.analysis.tracing import READING
from normwer.normalizers.engine.chain import Chain, Pass
from normwer.normalizers.engine.islands import END
from normwer.normalizers.engine.marks import Mark
from normwer.normalizers.engine.normalizer import Normalizer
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
            by_phrase.update(zip(new, _steps_by_phrase(normalizer.chain, new, readings), strict=True))
        first = 0
        while first < len(phrases):
            last = phrases.index(END, first)
            found.append(frozenset(chain.from_iterable(map(by_phrase.__getitem__, phrases[first:last]))))
            first = last + 1
    return dict(zip(distinct, found, strict=True))


def _steps_by_phrase(steps: Chain, phrases: list[str], readings: bool) -> list[set[str]]:
    log: list[Pass] = []
    text, marks = steps.run(phrases, log=log)
    found: list[set[str]] = [set() for _ in phrases]
    for done in log:
        for line in _lines(done.text, [edit.start for edit in done.edits]) if done.step else ():
            found[line].add(done.step)
    if readings:
        _add_readings(steps, zip(_lines(text, [mark.start for mark in marks]), marks, strict=True), found)
    return found


def _add_readings(steps: Chain, marks: Iterable[tuple[int, Mark]], found: list[set[str]]) -> None:
    """A step's readings pass through the steps after it."""
    by_step: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for line, mark in marks:
        found[line].add(READING)
        for origin in mark.origins:
            said = origin.edit.readings or ()
            by_step[origin.step] += [(line, f"{origin.before} {each} {origin.after}") for each in said]
    for step, readings in by_step.items():
        later = Normalizer(Chain(steps.steps[step + 1 :]))
        touching = _touching(later, [reading for _, reading in readings], readings=False)
        for line, reading in readings:
            found[line] |= touching[reading]


def _lines(text: str, positions: Sequence[int]) -> Iterator[int]:
    line = done = 0
    for position in positions:
        line += text.count("\n", done, position)
        done = position
        yield line
