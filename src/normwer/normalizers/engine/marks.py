"""Applies edits to a text, and keeps track of the stretches that have readings."""

from itertools import chain
from operator import attrgetter

import msgspec

from normwer.normalizers.engine.step import Edit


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
    """Where the marks stand after the edits. An edit across an edge widens a mark; marks that meet merge."""
    moved: list[Mark] = []
    beyond = Edit(len(text) + 1, len(text) + 1, "")
    edit = next(waiting := chain(edits, [beyond]))
    # The last mark's place in the old text.
    shift = old_start = old_end = 0
    for mark in marks:
        start, end = mark.start, mark.end
        while edit.end <= start and start >= old_end and edit.start < end:
            shift += len(edit.text) - edit.end + edit.start
            edit = next(waiting)
        if edit.start >= end and start >= old_end:
            old_start, old_end, mark.start, mark.end = start, end, start + shift, end + shift
            moved.append(mark)
            continue
        if start < old_end:
            previous = moved.pop()
            first, new_start = old_start, previous.start
        else:
            previous, first = None, min(start, edit.start)
            new_start = first + shift
        last = max(end, old_end)
        while edit.start < last:
            shift += len(edit.text) - edit.end + edit.start
            last, edit = max(last, edit.end), next(waiting)
        if first < start or last > end:
            _add_context(mark.origins, text[first:start], text[end:last])
        if previous:
            _add_context(previous.origins, "", text[old_end:last])
            mark.origins[:0] = previous.origins
        old_start, old_end, mark.start, mark.end = first, last, new_start, last + shift
        moved.append(mark)
    return moved


def _add_context(origins: list[Origin], before: str, after: str) -> None:
    for origin in origins:
        origin.before = f"{before} {origin.before}".strip()
        origin.after = f"{origin.after} {after}".strip()
