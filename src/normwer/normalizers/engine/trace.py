"""Leads each output word back to its raw text and to the rules that made it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import msgspec

from normwer.normalizers.engine.chain import Pass
from normwer.normalizers.engine.marks import Mark, Span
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


class History(msgspec.Struct):
    """All that the chain did to a text."""

    raw: str
    passes: list[Pass]
    # As the last step left it.
    text: str
    marks: list[Mark]

    def words(self) -> list[str]:
        return [word for start, end in self._stretches() for word in self.text[start:end].split()]

    def rules(self) -> Iterator[tuple[str, str]]:
        """The step and the rule of each change."""
        for done in self.passes:
            for edit in done.edits if done.step else ():
                if done.text[edit.start : edit.end] != edit.text.strip():
                    yield done.step, str(edit.rule)

    def trace(self, spans: Sequence[Span] = ()) -> Trace:
        """`spans` has one for each mark, where their readings are wanted."""
        ways: list[_Way] = []

        def to_raw(start: int, end: int, met: list[Change]) -> tuple[int, int]:
            for way in reversed(ways):
                start, end = way.back(start, end, met)
            return start, end

        for done in self.passes:
            way = _Way(done.edits)
            for edit in done.edits if done.step else ():
                before, place = done.text[edit.start : edit.end], to_raw(edit.start, edit.end, [])
                way.changes.append(Change(done.step, str(edit.rule), before, edit.text.strip(), *place))
            ways.append(way)
        tokens = []
        for left, right in self._stretches():
            for word in _WORD.finditer(self.text, left, right):
                met: list[Change] = []
                tokens.append(Token(word[0], *to_raw(*word.span(), met), met))
        marked = zip(self.marks, spans, strict=False)
        return Trace(
            self.raw,
            " ".join(token.text for token in tokens),
            tokens,
            [change for way in ways for change in way.changes if change.before != change.after],
            [Readings(*to_raw(m.start, m.end, []), s.text, s.readings) for m, s in marked if s.readings],
        )

    def _stretches(self) -> Iterator[tuple[int, int]]:
        """No word runs across the edge of a mark."""
        edges = [edge for mark in self.marks for edge in (mark.start, mark.end)]
        return pairwise([0, *edges, len(self.text)])


def histories(normalizer: Normalizer, phrases: Sequence[str]) -> list[History]:
    """Of texts that have single spaces, and none at their ends."""
    log: list[Pass] = []
    drafts = normalizer.chain.run(phrases, log)
    found = [History(raw, [], text, []) for raw, text in zip(phrases, drafts.texts, strict=True)]
    for done in log:
        found[done.number].passes.append(done)
    for number, marks in drafts.marks.items():
        found[number].marks = marks
    return found


def trace(normalizer: Normalizer, raw: str, readings: bool = True) -> Trace:
    if len(raw) > MAX_CHARACTERS:
        raise too_long(raw)
    [history] = histories(normalizer, [" ".join(raw.split())])
    history.raw, history.passes = raw, [Pass("", 0, raw, _spacing(raw)), *history.passes]
    spans = [normalizer.span(history.text, mark) for mark in history.marks] if readings else []
    normalizer.add_readings(spans)
    return history.trace(spans)


def _spacing(raw: str) -> list[Edit]:
    """The edits that leave one character between words."""
    gaps = re.finditer(r"\A\s+|\s{2,}|\s\Z", raw)
    return [Edit(*gap.span(), "" if gap.start() == 0 or gap.end() == len(raw) else " ") for gap in gaps]
