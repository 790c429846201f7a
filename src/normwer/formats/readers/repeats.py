"""Takes out words that subtitles show again, for highlighting or as captions roll. Real repeats stay."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from operator import attrgetter

import msgspec

from normwer.formats.readers.cues import Cue, style_changes

# Automatic captions hold a finished line for a moment, too short to say anything in.
_HOLD_SECONDS = 0.05
_MOST_LINES, _MOST_CHARACTERS = 8, 300
# Where most of a file does not roll, this many cues in a row must.
_CHAIN = 4
# Captions that roll stay on the screen, so a longer gap speaks against it.
_LONGEST_GAP = 1.0
# A line this long is not said twice running by chance.
_TELLING_CHARACTERS = 12
# Where automatic captions give a word's time.
_WORD_TIME = "><c>"

Overlaps = dict[int, list[int]]
"""By a caption's place, how many of its characters could be carried over from the one before."""


class Caption(msgspec.Struct, gc=False):
    """A cue's words, by line."""

    cue: Cue
    lines: list[str]
    # One for each line where the cue has markup, and otherwise none.
    voices: Sequence[str | None] = ()
    # Set where an earlier cue has taken this one's time.
    is_merged: bool = False


def merge_copies(captions: list[Caption]) -> int:
    """Streams repeat a cue in each segment that it reaches into. Gives how many cues that empties."""
    copies = [
        caption
        for before, caption in pairwise(captions)
        if before.cue.start == caption.cue.start < caption.cue.end == before.cue.end
        and (before.lines, set(before.voices) - {None}) == (caption.lines, set(caption.voices) - {None})
    ]
    _empty(copies)
    return len(copies)


def _empty(captions: list[Caption]) -> None:
    for caption in captions:
        caption.lines, caption.voices, caption.is_merged = [], (), True


def merge_highlighting(captions: list[Caption]) -> int:
    """A line that has a cue for each of its words becomes one cue. Gives how many cues that empties."""
    count = 0
    styled = any(caption.voices for caption in captions)
    for lines, alike in groupby(captions if styled else (), attrgetter("lines")):
        if lines and len(group := list(alike)) > 1:
            for first, *rest in _highlighted_runs(group):
                first.cue.end = max(each.cue.end for each in (first, *rest))
                _empty(rest)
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
        marked = "".join(line for each in run for line in each.cue.text)
        # Whisper underlines only the words that have times. Italics are stress, unless all words have them.
        is_italics = "<i>" in marked and "</" not in marked.replace("</i>", "")
        least = 1 if "<u>" in marked else max(len(" ".join(run[0].lines).split()) if is_italics else 0, 2)
        if len(places) >= least:
            yield run


def drop_carried_words(captions: list[Caption]) -> int:
    """Roll-up and rolling captions keep earlier words on the screen. Gives how many cues lose some."""
    shown = [caption for caption in captions if caption.lines]
    by_letter = {
        place: sizes
        for place, (before, caption) in enumerate(pairwise(shown), 1)
        if _may_overlap(before.lines, caption.lines[0]) and (sizes := _overlaps(before.lines, caption))
    }
    by_word = {place: _at_word_ends(sizes, shown[place]) for place, sizes in by_letter.items()}
    by_line = {place: [s for s in sizes if s in _line_ends(shown[place])] for place, sizes in by_word.items()}
    rolls = [p for p, sizes in by_line.items() if _shows_rolling(sizes, shown[p - 1], shown[p])]
    rolls = _telling(rolls, shown)
    for finer, coarser in ((by_letter, by_word), (by_word, by_line)):
        if _is_growing(shown, finer, coarser):
            return _drop(shown, finer)
    if _is_rolling(shown, rolls, by_line):
        return _drop(shown, by_line)
    # Along a chain, a cue's place and its rank among those that roll rise together.
    chains = [[place for _, place in run] for _, run in groupby(enumerate(rolls), lambda it: it[1] - it[0])]
    chained = [place for chain in chains if len(chain) >= _CHAIN for place in chain]
    return _drop(shown, {place: by_line[place] for place in chained})


def _may_overlap(before: list[str], line: str) -> bool:
    first_words = line[: line.find(" ", line.find(" ") + 1)]
    return first_words in " ".join(before) or line.startswith(before[-1])


def _overlaps(before: list[str], caption: Caption) -> list[int]:
    """How many of the caption's characters could be the end of the one before, the most first."""
    text, top = " ".join(caption.lines), caption.cue.text[0]
    # Automatic captions leave the top line blank, or time its words, when nothing is carried.
    if top.isspace() or _WORD_TIME in top:
        return []
    tails = [" ".join(before[place:]) for place in range(max(len(before) - _MOST_LINES, 0), len(before))]
    if len(before) == len(caption.lines) == 1:  # A conversion may have joined the lines.
        words = before[0][-_MOST_CHARACTERS:].split(" ")
        tails += [" ".join(words[n:]) for n in range(1, len(words) - 1) if text.startswith(words[n])]
    return [len(tail) for tail in tails if text.startswith(tail)]


def _at_word_ends(sizes: list[int], caption: Caption) -> list[int]:
    return [size for size in sizes if not _is_within_a_word(" ".join(caption.lines), size)]


def _is_within_a_word(text: str, place: int) -> bool:
    """Scripts without case have no spaces to go by."""
    following = text[place : place + 1]
    return following.lower() != following.upper() or following.isdigit() or following == "'"


def _line_ends(caption: Caption) -> list[int]:
    return [end - 1 for end in accumulate(len(line) + 1 for line in caption.lines)]


def _is_hold(caption: Caption) -> bool:
    return 0 < caption.cue.end - caption.cue.start <= _HOLD_SECONDS


def _telling(places: list[int], shown: list[Caption]) -> list[int]:
    """Where only a few cues carry words over, those that come after a gap show nothing."""
    if len(places) >= _CHAIN:
        return places
    return [place for place in places if shown[place].cue.start - shown[place - 1].cue.end <= _LONGEST_GAP]


def _shows_rolling(sizes: list[int], before: Caption, caption: Caption) -> bool:
    """A new line must come in, since a recognizer that loops also ends one cue as it starts the next."""
    if not sizes:
        return False
    if _is_hold(caption) and not _is_hold(before):
        return len(" ".join(caption.lines)) in sizes
    return caption.lines[-1] not in before.lines


def _is_growing(shown: list[Caption], overlaps: Overlaps, coarser: Overlaps) -> bool:
    """Whether most cues carry something over, and many in a way that the `coarser` overlaps miss."""
    close = _telling([place for place, sizes in overlaps.items() if sizes], shown)
    # A line that grows in the same way twice is a refrain.
    grown = len({tuple(shown[place].lines) for place in close if overlaps[place] != coarser[place]})
    changes = len(shown) - 1
    return grown > 1 and 4 * grown >= changes and 2 * len(close) > changes


def _is_rolling(shown: list[Caption], rolls: list[int], overlaps: Overlaps) -> bool:
    if any(_WORD_TIME in line for place in overlaps for line in shown[place].cue.text):
        return True
    if len(rolls) == 1 and len(shown) <= 3:
        return overlaps[rolls[0]][0] >= _TELLING_CHARACTERS
    return len(rolls) > 1 and 3 * len(rolls) >= len(shown) - 1


def _drop(shown: list[Caption], overlaps: Overlaps) -> int:
    carried: dict[int, int] = {}
    for place, sizes in overlaps.items():
        before, caption = shown[place - 1], shown[place]
        whole = len(" ".join(caption.lines))
        in_part = next((size for size in sizes if size < whole), 0)
        # A lone line that comes again is said again, unless it is only held, or it had just grown.
        has_grown = 0 < carried.get(place - 1, 0) < len(" ".join(before.lines))
        is_same = _is_hold(caption) or (not in_part and (len(before.lines) > 1 or has_grown))
        if size := whole if whole in sizes and is_same else in_part:
            carried[place] = size
    last = None
    for place, size in carried.items():
        last = shown[place - 1] if shown[place - 1].lines or last is None else last
        _cut_front(shown[place], size, last)
    return len(carried)


def _cut_front(caption: Caption, size: int, last: Caption) -> None:
    while caption.lines and size >= len(caption.lines[0]):
        size -= len(caption.lines.pop(0)) + 1
        caption.voices = caption.voices[1:]
    if size > 0:
        # What grew without a space belongs to the word before it.
        glued, _, rest = caption.lines[0][size:].partition(" ")
        last.lines[-1] += glued
        caption.lines[0] = rest
        if not rest:
            caption.lines, caption.voices = caption.lines[1:], caption.voices[1:]
