"""Finds where a transcript's turns open: a speaker's name, a time stamp, or both, in the usual layouts."""

import re
from collections import Counter
from typing import NamedTuple

from normwer.formats.readers import labels
from normwer.formats.readers.labels import Kind, Label
from normwer.formats.readers.stamps import Stamp, first_stamp, stamp_at

_AFTER_STAMP = re.compile(r"\s*(?:[:：|]|[-–—](?!\S))?\s*")
_HEADING_LINES = 15
_SENTENCE_ENDS = tuple('.?!…。？！"”।؟')
_NAME_WIDTH = 70


class Opening(NamedTuple):
    speaker: str | None
    stamp: Stamp | None
    # Where the speech starts in its line.
    size: int


class Turns(NamedTuple):
    """Both are keyed by a line's index."""

    openings: dict[int, Opening]
    headings: set[int]
    # Whether that is too much for plain text to hold by chance.
    is_convincing: bool


class _Start(NamedTuple):
    """What a line may start with. Only the whole file shows whether it does."""

    label: Label | None
    stamp: Stamp | None
    # Equal for lines that are laid out alike.
    form: tuple[object, ...] = ()


def find_turns(lines: list[str], is_named: bool = False) -> Turns:
    """The lines are stripped. `is_named` is set where the user has said that they hold turns."""
    starts = {index: _start_of(line) for index, line in enumerate(lines) if line}
    headings = _headings(lines, starts)
    starts = {index: start for index, start in starts.items() if index not in headings}
    starts = _with_lone_names(lines, _with_true_stamps(starts, lines))
    paragraphs = _paragraphs(lines, starts)
    found = [starts[index].label for index in paragraphs]
    speakers = labels.speakers_in(found, least_share=0.5)
    if is_named or all(starts[index].stamp and starts[index].label for index in paragraphs):
        speakers |= {label.name for label in found if label and label.kind is Kind.NAME}
    openings = {
        index: opening
        for index, start in starts.items()
        if (opening := _opening(start, speakers, lines[index]))
    }
    has_speech = any(index not in openings or openings[index].size < len(lines[index]) for index in starts)
    if not (openings and has_speech):
        return Turns(openings if is_named else {}, set(), False)
    if next(iter(starts)) not in openings:
        headings = set()
    is_convincing = _is_convincing(
        list(openings.values()), len(paragraphs), min(openings) == min(starts), headings
    )
    return Turns(openings, headings, is_convincing)


def _is_convincing(openings: list[Opening], paragraphs: int, opens_at_top: bool, headings: set[int]) -> bool:
    first = openings[0]
    if opens_at_top and first.speaker and (first.stamp or not headings):
        return True
    if len(openings) == 1:
        return paragraphs <= 1 and bool(first.speaker or (first.stamp and first.stamp.is_closed))
    least_share = 0.2 if any(opening.speaker for opening in openings) or opens_at_top else 0.5
    return len(openings) >= least_share * paragraphs


def _start_of(line: str) -> _Start:
    if stamp := stamp_at(line):
        size = _after(stamp, line)
        label = labels.label_in(line[size : size + 200])
        label = label and label._replace(size=size + label.size)
        return _Start(label, stamp, ("stamp first", stamp.is_closed, size == len(line)))
    label = labels.label_in(line[:200])
    if label and (stamp := stamp_at(line, label.size)):
        return _Start(label, stamp, ("label first", stamp.is_closed, _after(stamp, line) == len(line)))
    if (stamp := first_stamp(line, _NAME_WIDTH)) and (name := _name_before(stamp, line)):
        label = Label(name, _after(stamp, line), Kind.SURE)
        return _Start(label, stamp, ("name and stamp", stamp.is_closed, label.size == len(line)))
    return _Start(label, None)


def _after(stamp: Stamp, line: str) -> int:
    found = _AFTER_STAMP.match(line, stamp.size)
    return found.end() if found else stamp.size


def _name_before(stamp: Stamp, line: str) -> str | None:
    """As in `Ana Lee  0:03` and `Ana Lee (00:03): Hello`."""
    before, after = line[: stamp.place], line[stamp.size : stamp.size + 3].lstrip("*_")
    name = before.strip(" \t-–—|,*_[]")
    is_set_apart = before.endswith(("  ", "\t"))
    if after.startswith((":", "：")):
        return name if labels.is_name(name) or (stamp.is_closed and len(name.split()) <= 3) else None
    if not after or after.startswith(("  ", "\t")):
        is_free_name = is_set_apart and len(name.split()) <= 5 and not name.endswith(_SENTENCE_ENDS)
        return name if labels.is_name(name) or labels.is_numbered_speaker(name) or is_free_name else None
    return name if labels.is_numbered_speaker(name) and stamp.is_sure else None


def _headings(lines: list[str], starts: dict[int, _Start]) -> set[int]:
    """A title, a date and the like, above the first line that may open a turn."""
    above: list[int] = []
    for index, start in starts.items():
        line = lines[index]
        name, colon, _ = line[:_NAME_WIDTH].replace("：", ":").partition(":")
        if not (colon and labels.is_heading(name)):
            is_label = start.label and start.label.kind in (Kind.SURE, Kind.NAME)
            if labels.is_numbered_speaker(line) or (start.stamp and start.stamp.is_sure) or is_label:
                break
            if line.endswith(_SENTENCE_ENDS) or (line[0].islower() and not above) or len(line) > 300:
                return set()
        if len(above) == _HEADING_LINES:
            return set()
        above.append(index)
    else:
        return set()
    # A name may have a line of its own above its time.
    stamped = [index for index, start in starts.items() if start.form[::2] == ("stamp first", True)]
    if above and len(stamped) > 1 and all(labels.is_name(lines[index - 1]) for index in stamped):
        above.pop()
    return set(above)


def _with_true_stamps(starts: dict[int, _Start], lines: list[str]) -> dict[int, _Start]:
    """10:30 is a stamp only where the file has others that are laid out alike."""
    stamped = [start for start in starts.values() if start.stamp]
    forms = {start.form for start in stamped if start.stamp and start.stamp.is_sure}
    first, second, *_ = *starts.values(), _Start(None, None), _Start(None, None)
    if first.stamp and first.label and sum(start.form == first.form for start in stamped) > 1:
        kind, _, is_whole_line = first.form
        if kind == "stamp first" or (is_whole_line and second.form != first.form):
            forms.add(first.form)
    return {
        index: start
        if not start.stamp or start.form in forms
        else _Start(labels.label_in(lines[index]), None)
        for index, start in starts.items()
    }


def _with_lone_names(lines: list[str], starts: dict[int, _Start]) -> dict[int, _Start]:
    """Names that have a line to themselves, and no colon."""
    order = list(starts)
    plain = [starts[index] == _Start(None, None) for index in order] + [False, False]
    names = {n for n, index in enumerate(order) if plain[n] and labels.is_name(lines[index])}
    stamps = [n for n, index in enumerate(order) if starts[index].form[::2] == ("stamp first", True)]
    # Speech must follow, or the line is itself what was said.
    below = {n + 1 for n in stamps if n + 1 in names and plain[n + 2]}
    above = {n - 1 for n in stamps if n - 1 in names and plain[n + 1] and n - 2 not in stamps[:1]}
    chosen = next((side for side in (below, above) if len(side) > 0.8 * len(stamps) > 0), set())
    if not stamps and 0 in names:
        times = Counter(lines[order[n]] for n in names)
        alternate = all(plain[n + 1] and n + 1 not in names for n in names)
        in_blocks = all(order[n] == 0 or not lines[order[n] - 1] for n in names)
        if (
            alternate
            and len(times) > 1
            and times.total() > len(times)
            and (in_blocks or 2 * len(names) == len(order))
        ):
            chosen = names
    chosen |= {n for n, index in enumerate(order) if plain[n] and labels.is_numbered_speaker(lines[index])}
    lone = {order[n]: lines[order[n]] for n in chosen}
    return starts | {index: _Start(Label(name, len(name), Kind.SURE), None) for index, name in lone.items()}


def _paragraphs(lines: list[str], starts: dict[int, _Start]) -> list[int]:
    """The lines that could have a label: not those that go on from the line above."""
    has_gaps = any(not line for line in lines[min(starts, default=0) : max(starts, default=0)])
    found, is_open = [], False
    for index, start in starts.items():
        size = start.label.size if start.label else 0
        size = max(size, _after(start.stamp, lines[index]) if start.stamp else 0)
        follows_text = has_gaps and index > 0 and index - 1 in starts
        if start.label or (size < len(lines[index]) and (start.stamp or not (is_open or follows_text))):
            found.append(index)
        is_open = size >= len(lines[index]) and bool(start.label)
    return found


def _opening(start: _Start, speakers: set[str], line: str) -> Opening | None:
    label = start.label if start.label and start.label.name in speakers else None
    stamp = start.stamp if label or start.form[:1] == ("stamp first",) else None
    size = max(label.size if label else 0, _after(stamp, line) if stamp else 0)
    return Opening(label and label.name, stamp, size) if label or stamp else None
