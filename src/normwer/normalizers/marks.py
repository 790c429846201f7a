"""Applies edits to a text, and keeps track of the stretches that have readings."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from operator import attrgetter

import msgspec

from normwer.normalizers.step import Edit


class Origin(msgspec.Struct, gc=False):
    """An edit with readings, and the text around it that later edits drew into the same mark."""

    step: int
    edit: Edit
    before: str = ""
    after: str = ""


class Mark(msgspec.Struct, gc=False):
    start: int
    end: int
    origins: list[Origin]

    def widen(self, start: int, end: int, text: str) -> None:
        for origin in self.origins:
            origin.before = f"{text[start : self.start]} {origin.before}".strip()
            origin.after = f"{origin.after} {text[self.end : end]}".strip()
        self.start, self.end = min(start, self.start), max(end, self.end)


def splice(text: str, edits: list[Edit], marks: list[Mark], step: int) -> tuple[str, list[Mark]]:
    parts, done, new_marks = [], 0, []
    for edit in edits:
        if edit.readings is not None:
            _set_apart(edit, text)
            new_marks.append(Mark(edit.start, edit.end, [Origin(step, edit)]))
        parts.append(text[done : edit.start])
        parts.append(edit.text)
        done = edit.end
    parts.append(text[done:])
    if marks and new_marks:
        new_marks = sorted(marks + new_marks, key=attrgetter("start"))
    marks = new_marks or marks
    return "".join(parts), marks and _moved(marks, edits, text)


def _set_apart(edit: Edit, text: str) -> None:
    """A reading is whole words, so it must not run into its neighbours."""
    if text[edit.start - 1 : edit.start] not in " \n":
        edit.text = " " + edit.text
    if text[edit.end : edit.end + 1] not in " \n":
        edit.text += " "


def _moved(marks: list[Mark], edits: list[Edit], text: str) -> list[Mark]:
    """Where the marks stand after the edits. An edit across a mark's edge widens it; marks that meet merge."""
    starts, ends = [edit.start for edit in edits], [edit.end for edit in edits]
    shifts = [0, *accumulate([len(edit.text) - edit.end + edit.start for edit in edits])]
    merged: list[Mark] = []
    touched: list[tuple[int, int]] = []
    for mark in marks:
        first = bisect_right(ends, mark.start)
        last = bisect_left(starts, mark.end, first)
        if first < last and (starts[first] < mark.start or ends[last - 1] > mark.end):
            mark.widen(starts[first], ends[last - 1], text)
        if merged and mark.start < (previous := merged[-1]).end:
            previous.widen(mark.start, mark.end, text)
            mark.widen(previous.start, previous.end, text)
            previous.origins += mark.origins
            touched[-1] = touched[-1][0], max(last, touched[-1][1])
        else:
            merged.append(mark)
            touched.append((first, last))
    for mark, (first, last) in zip(merged, touched, strict=True):
        mark.start += shifts[first]
        mark.end += shifts[last]
    return merged
