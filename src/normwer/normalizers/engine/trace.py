"""Leads each output word back to its raw text and to the rules that made it."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise

import msgspec

from normwer.normalizers.engine.chain import Pass
from normwer.normalizers.engine.normalizer import MAX_CHARACTERS, Normalizer, too_long
from normwer.normalizers.engine.step import Edit

_WORD = re.compile(r"\S+")


class Change(msgspec.Struct):
    """One rule's work. `start` and `end` are offsets in the raw text."""

    step: str
    rule: str
    before: str
    after: str
    start: int
    end: int


class Token(msgspec.Struct):
    """An output word, its place in the raw text, and the changes that made it."""

    text: str
    start: int
    end: int
    changes: list[Change]


class Readings(msgspec.Struct):
    start: int
    end: int
    default: str
    others: list[str]


class Trace(msgspec.Struct):
    raw: str
    normalized: str
    tokens: list[Token]
    changes: list[Change]
    readings: list[Readings]


class _Way:
    """The way back through one pass."""

    def __init__(self, edits: list[Edit]) -> None:
        self.edits = edits
        self.shifts = [0, *accumulate(len(edit.text) - edit.end + edit.start for edit in edits)]
        self.starts = [edit.start + shift for edit, shift in zip(edits, self.shifts, strict=False)]
        self.ends = [start + len(edit.text) for start, edit in zip(self.starts, edits, strict=True)]
        self.changes: list[Change] = []

    def back(self, start: int, end: int, met: list[Change]) -> tuple[int, int]:
        first = bisect_right(self.ends, start)
        last = bisect_left(self.starts, end, first)
        met[:0] = self.changes[first:last]
        starts_inside = first < last and self.starts[first] <= start
        ends_inside = first < last and self.ends[last - 1] >= end
        return (
            self.edits[first].start if starts_inside else start - self.shifts[first],
            self.edits[last - 1].end if ends_inside else end - self.shifts[last],
        )


def trace(normalizer: Normalizer, raw: str, readings: bool = True) -> Trace:
    if len(raw) > MAX_CHARACTERS:
        raise too_long(raw)
    log = [Pass("", 0, raw, _spacing(raw))]
    drafts = normalizer.chain.run([" ".join(raw.split())], log)
    text, marks = drafts.texts[0], drafts.marks.get(0, [])
    ways: list[_Way] = []

    def to_raw(start: int, end: int, met: list[Change]) -> tuple[int, int]:
        for way in reversed(ways):
            start, end = way.back(start, end, met)
        return start, end

    for done in log:
        way = _Way(done.edits)
        for edit in done.edits if done.step else ():
            before, place = done.text[edit.start : edit.end], to_raw(edit.start, edit.end, [])
            way.changes.append(Change(done.step, str(edit.rule), before, edit.text.strip(), *place))
        ways.append(way)
    tokens = []
    edges = [0, *(edge for mark in marks for edge in (mark.start, mark.end)), len(text)]
    for left, right in pairwise(edges):
        for word in _WORD.finditer(text, left, right):
            met: list[Change] = []
            tokens.append(Token(word[0], *to_raw(*word.span(), met), met))
    spans = [(mark, normalizer.span(text, mark)) for mark in marks] if readings else []
    normalizer.add_readings(span for _, span in spans)
    return Trace(
        raw,
        " ".join(token.text for token in tokens),
        tokens,
        [change for way in ways for change in way.changes if change.before != change.after],
        [Readings(*to_raw(m.start, m.end, []), s.text, s.readings) for m, s in spans if s.readings],
    )


def _spacing(raw: str) -> list[Edit]:
    """The edits that leave one character between words."""
    gaps = re.finditer(r"\A\s+|\s{2,}|\s\Z", raw)
    return [Edit(*gap.span(), "" if gap.start() == 0 or gap.end() == len(raw) else " ") for gap in gaps]
