"""Takes out words that subtitles show again, for highlighting or as captions roll. Real repeats stay."""

from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise
from operator import attrgetter

import msgspec

from normwer.formats.readers.cues import Cue
from normwer.formats.readers.markup import WORD_TIME, style_changes

# Automatic captions hold a finished line for a moment, too short to say anything in.
_HOLD_SECONDS = 0.05
_MOST_LINES, _MOST_CHARACTERS = 8, 300
# Where most of a file does not roll, this many cues in a row must.
_CHAIN = 4
# A line this long is not said twice running by chance.
_TELLING_CHARACTERS = 12


class Caption(msgspec.Struct, gc=False):
    """A cue's words, by line."""

    cue: Cue
    lines: list[str]
    # One for each line, or none at all.
    voices: list[str | None]
    # Set where an earlier cue has taken this one's time.
    is_merged: bool = False


def merge_highlighting(captions: list[Caption]) -> int:
    """A line that has a cue for each of its words becomes one cue. Gives how many cues that empties."""
    count = 0
    for lines, alike in groupby(captions, attrgetter("lines")):
        if lines and len(group := list(alike)) > 1:
            for first, *rest in _highlighted_runs(group):
                first.cue.end = max(each.cue.end for each in (first, *rest))
                for caption in rest:
                    caption.lines, caption.voices, caption.is_merged = [], [], True
                count += len(rest)
    return count


def _highlighted_runs(group: list[Caption]) -> Iterator[list[Caption]]:
    """The highlight only moves forward, so where it goes back the words are said again."""
    runs: list[tuple[list[Caption], list[list[tuple[int, bool]]]]] = [([], [])]
    for caption in group:
        place = style_changes("\n".join(caption.cue.text))
        if place and runs[-1][1] and place <= runs[-1][1][-1]:
            runs.append(([], []))
        runs[-1][0].append(caption)
        runs[-1][1].extend([place] if place else [])
    for run, places in runs:
        # One word in italics is stress. One underlined is Whisper's, where the others have no times.
        if len(places) > 1 or (places and any("<u>" in line for each in run for line in each.cue.text)):
            yield run


def drop_carried_words(captions: list[Caption]) -> int:
    """Roll-up and rolling captions keep earlier words on the screen. Gives how many cues lose some."""
    shown = [caption for caption in captions if caption.lines]
    overlaps = [_overlaps(before.lines, caption) for before, caption in pairwise(shown)]
    if not any(overlaps):
        return 0
    by_line = [
        [size for size in sizes if size in _line_ends(c)]
        for sizes, c in zip(overlaps, shown[1:], strict=True)
    ]
    rolls = [_shows_rolling(sizes, *pair) for sizes, pair in zip(by_line, pairwise(shown), strict=True)]
    grown = sum(len(sizes) > len(whole) for sizes, whole in zip(overlaps, by_line, strict=True))
    if grown > 1 and 4 * grown >= len(rolls) and 2 * (grown + sum(rolls)) > len(rolls):
        return _drop(shown, overlaps)
    if _is_rolling(shown, rolls, by_line):
        return _drop(shown, by_line)
    runs = [list(run) for _, run in groupby(rolls)]
    chained = [rolled and len(run) >= _CHAIN for run in runs for rolled in run]
    return _drop(
        shown, [sizes if is_chained else [] for sizes, is_chained in zip(by_line, chained, strict=True)]
    )


def _overlaps(before: list[str], caption: Caption) -> list[int]:
    """How many of the caption's characters could be the end of the one before, the most first."""
    lines, earlier = caption.lines, " ".join(before[-_MOST_LINES:])
    if " ".join(lines[0].split(" ", 2)[:2]) not in earlier and not lines[0].startswith(before[-1]):
        return []
    text, top = " ".join(lines), caption.cue.text[0]
    # Automatic captions leave the top line blank, or time its words, when nothing is carried.
    if top.isspace() or ("><c>" in top and WORD_TIME.search(top)):
        return []
    tails = [" ".join(before[place:]) for place in range(max(len(before) - _MOST_LINES, 0), len(before))]
    if len(before) == len(lines) == 1:  # A conversion may have joined the lines.
        words = earlier[-_MOST_CHARACTERS:].split(" ")
        tails += [
            " ".join(words[place:]) for place in range(1, len(words) - 1) if text.startswith(words[place])
        ]
    return [len(tail) for tail in tails if text.startswith(tail) and not _is_within_a_word(text, len(tail))]


def _is_within_a_word(text: str, place: int) -> bool:
    """Scripts without case have no spaces to go by."""
    following = text[place : place + 1]
    return following.lower() != following.upper() or following.isdigit() or following == "'"


def _line_ends(caption: Caption) -> list[int]:
    return [end - 1 for end in accumulate(len(line) + 1 for line in caption.lines)]


def _is_hold(caption: Caption) -> bool:
    return 0 < caption.cue.end - caption.cue.start <= _HOLD_SECONDS


def _shows_rolling(sizes: list[int], before: Caption, caption: Caption) -> bool:
    text = " ".join(caption.lines)
    if _is_hold(caption) and not _is_hold(before):
        return len(text) in sizes
    return (
        any(text[size:].strip() not in ("", text[:size]) for size in sizes) and before.lines != caption.lines
    )


def _is_rolling(shown: list[Caption], rolls: list[bool], sizes: list[list[int]]) -> bool:
    if any("><c>" in line for caption in shown for line in caption.cue.text):
        return True
    if sum(rolls) == 1 and len(rolls) <= 2:
        return sizes[rolls.index(True)][0] >= _TELLING_CHARACTERS
    return sum(rolls) > 1 and 3 * sum(rolls) >= len(rolls)


def _drop(shown: list[Caption], overlaps: list[list[int]]) -> int:
    carried: list[int] = [0]
    for (before, caption), sizes in zip(pairwise(shown), overlaps, strict=True):
        whole = len(" ".join(caption.lines))
        in_part = next((size for size in sizes if size < whole), 0)
        # A lone line that comes again is said again, unless it is only held, or it had just grown.
        has_grown = 0 < carried[-1] < len(" ".join(before.lines))
        is_same = _is_hold(caption) or (not in_part and (len(before.lines) > 1 or has_grown))
        carried.append(whole if whole in sizes and is_same else in_part)
    last = shown[0]
    for caption, size in zip(shown, carried, strict=True):
        if size:
            _cut_front(caption, size, last)
        last = caption if caption.lines else last
    return sum(map(bool, carried))


def _cut_front(caption: Caption, size: int, last: Caption) -> None:
    while caption.lines and size >= len(caption.lines[0]):
        size -= len(caption.lines.pop(0)) + 1
        del caption.voices[:1]
    if size > 0:
        # What grew without a space belongs to the word before it.
        glued, _, rest = caption.lines[0][size:].partition(" ")
        last.lines[-1] += glued
        caption.lines[0] = rest
        if not rest:
            del caption.lines[0], caption.voices[:1]
