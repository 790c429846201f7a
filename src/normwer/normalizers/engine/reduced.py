"""Normalizing without some steps. Whatever those steps had no part in is taken over from the whole chain.

A set of steps is a number here, with the bit of each step's position.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile
from operator import or_

from normwer.normalizers.engine.cuts import BETWEEN_TEXTS, CutTexts
from normwer.normalizers.engine.marks import Span
from normwer.normalizers.engine.normalizer import Normalizer, Phrases


def steps_involved(cuts: CutTexts, texts: Sequence[str]) -> list[int]:
    """For each text, the steps that edit it or one of its other readings. No other step can change it."""
    with cuts.normalizer.lock:
        found = cuts.of(texts).split(BETWEEN_TEXTS)[:-1]
        _add_steps_of_readings(cuts.normalizer)
        steps_of = cuts.phrases.edited_by.__getitem__
        return [reduce(or_, map(steps_of, map(ord, cut)), 0) for cut in found]


def _add_steps_of_readings(normalizer: Normalizer) -> None:
    """Scoring never asks what edits a span's readings, so the memo learns that only here."""
    phrases = normalizer.phrases
    new = {
        number: [piece for piece in phrases.pieces[number] if isinstance(piece, Span)]
        for number in takewhile(phrases.with_steps_of_readings.__le__, reversed(phrases.pieces))
    }
    found = {span: 0 for spans in new.values() for span in spans if span.edited_by is None}
    # A step's readings pass through the steps after it.
    by_step: dict[int, list[tuple[Span, str]]] = {}
    for span in found:
        for origin in span.origins:
            by_step.setdefault(origin.step, []).extend((span, text) for text in origin.other_readings())
    for step, others in by_step.items():
        involved = steps_involved(CutTexts(normalizer.after(step)), [text for _, text in others])
        for (span, _), steps in zip(others, involved, strict=True):
            found[span] |= steps
    for span, steps in found.items():
        span.edited_by = steps
    for number, spans in new.items():
        phrases.edited_by[number] |= reduce(or_, [span.edited_by or 0 for span in spans], 0)
    phrases.with_steps_of_readings = len(phrases.normalized)


class InheritedPhrases(Phrases):
    """Starts with the lists of another memo. A phrase that a missing step edited gets a new number."""

    def __init__(self, whole: Phrases, missing: int) -> None:
        super().__init__()
        self.whole, self.missing, self.inherited = whole, missing, len(whole.normalized)
        self.raw, self.normalized = whole.raw.copy(), whole.normalized.copy()
        self.pieces, self.edited_by = whole.pieces.copy(), whole.edited_by.copy()
        self.mentions = whole.mentions.copy()
        self.edges, self.is_open = whole.edges.copy(), whole.is_open.copy()
        self.spans = whole.spans.copy()
        for key, span in whole.spans.items():
            if span.edited_by is None or span.edited_by & missing:
                del self.spans[key]

    def __missing__(self, phrase: str) -> int:
        number = self.whole.get(phrase, self.inherited)
        if number >= self.inherited or self.edited_by[number] & self.missing:
            return super().__missing__(phrase)
        self[self.raw[number]] = number
        return number


def without_steps(normalizer: Normalizer, missing: int) -> Normalizer:
    """It gives what a new normalizer of the other steps would."""
    reduced = Normalizer(normalizer.chain.without(missing))
    with normalizer.lock:
        normalizer.make_room()
        _add_steps_of_readings(normalizer)
        reduced.phrases = InheritedPhrases(normalizer.phrases, missing)
    return reduced
