"""Takes out the words that subtitles show again, for highlighting or as captions roll. Real repeats stay."""

from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise
from operator import attrgetter
from typing import Any

from normwer.formats.format import InputFile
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

_Overlaps = dict[int, list[int]]
"""By a cue's place, how many of its characters could be carried over from the one before."""


def drop_repeats(cues: list[Cue], file: InputFile) -> None:
    file.leave_out("copies of a cue", _empty(_copies(cues)))
    file.leave_out("cues that highlight the next word", _empty(_merge_highlighting(cues)))
    if rolled := _drop_carried_words(cues):
        file.leave_out("repeats in rolling captions", rolled)
        file.layout.whole_only = True


def _copies(cues: list[Cue]) -> list[Cue]:
    """Streams repeat a cue in each segment that it reaches into."""
    return [
        cue
        for before, cue in pairwise(cues)
        if before.start == cue.start < cue.end == before.end
        and (before.lines, set(before.voices) - {None}) == (cue.lines, set(cue.voices) - {None})
    ]


def _empty(cues: list[Cue]) -> int:
    for cue in cues:
        cue.lines, cue.voices, cue.is_merged = [], (), True
    return len(cues)


def _merge_highlighting(cues: list[Cue]) -> list[Cue]:
    """A line that has a cue for each of its words becomes one cue. Gives the others."""
    others = []
    for lines, alike in groupby(cues if any(cue.voices for cue in cues) else (), attrgetter("lines")):
        if lines and len(group := list(alike)) > 1:
            for first, *rest in _highlighted_runs(group):
                first.end = max(each.end for each in (first, *rest))
                others += rest
    return others


def _highlighted_runs(group: list[Cue]) -> Iterator[list[Cue]]:
    """The highlight only moves forward, so where it goes back the words are said again."""
    # Each run with the places of its highlights.
    runs: list[tuple[list[Cue], list[Any]]] = [([], [])]
    for cue in group:
        if place := style_changes("\n".join(cue.text)):
            if runs[-1][1] and place <= runs[-1][1][-1]:
                runs.append(([], []))
            runs[-1][1].append(place)
        runs[-1][0].append(cue)
    for run, places in runs:
        marked = "".join(line for each in run for line in each.text)
        # Whisper underlines only the words that have times. Italics are stress, unless all words have them.
        is_italics = "<i>" in marked and "</" not in marked.replace("</i>", "")
        least = 1 if "<u>" in marked else max(len(run[0].words.split()) if is_italics else 0, 2)
        if len(places) >= least:
            yield run


def _drop_carried_words(cues: list[Cue]) -> int:
    """Roll-up and rolling captions keep earlier words on the screen. Gives how many cues lose some."""
    shown = [cue for cue in cues if cue.lines]
    by_letter = {
        place: sizes
        for place, (before, cue) in enumerate(pairwise(shown), 1)
        if _may_overlap(before.lines, cue.lines[0]) and (sizes := _overlaps(before.lines, cue))
    }
    by_word = {place: _at_word_ends(sizes, shown[place].words) for place, sizes in by_letter.items()}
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


def _overlaps(before: list[str], cue: Cue) -> list[int]:
    """How many of the cue's characters could be the end of the one before, the most first."""
    text, top = cue.words, cue.text[0]
    # Automatic captions leave the top line blank, or time its words, when nothing is carried.
    if top.isspace() or _WORD_TIME in top:
        return []
    tails = [" ".join(before[place:]) for place in range(max(len(before) - _MOST_LINES, 0), len(before))]
    if len(before) == len(cue.lines) == 1:  # A conversion may have joined the lines.
        words = before[0][-_MOST_CHARACTERS:].split(" ")
        tails += [" ".join(words[n:]) for n in range(1, len(words) - 1) if text.startswith(words[n])]
    return [len(tail) for tail in tails if text.startswith(tail)]


def _at_word_ends(sizes: list[int], text: str) -> list[int]:
    """Scripts without case have no spaces to go by."""
    following = {size: text[size : size + 1] for size in sizes}
    return [size for size, c in following.items() if c.lower() == c.upper() and not c.isdigit() and c != "'"]


def _line_ends(cue: Cue) -> list[int]:
    return [end - 1 for end in accumulate(len(line) + 1 for line in cue.lines)]


def _is_hold(cue: Cue) -> bool:
    return 0 < cue.end - cue.start <= _HOLD_SECONDS


def _telling(places: list[int], shown: list[Cue]) -> list[int]:
    """Where only a few cues carry words over, those that come after a gap show nothing."""
    if len(places) >= _CHAIN:
        return places
    return [place for place in places if shown[place].start - shown[place - 1].end <= _LONGEST_GAP]


def _shows_rolling(sizes: list[int], before: Cue, cue: Cue) -> bool:
    """A new line must come in, since a recognizer that loops also ends one cue as it starts the next."""
    if not sizes:
        return False
    if _is_hold(cue) and not _is_hold(before):
        return len(cue.words) in sizes
    return cue.lines[-1] not in before.lines


def _is_growing(shown: list[Cue], overlaps: _Overlaps, coarser: _Overlaps) -> bool:
    """Whether most cues carry something over, and many in a way that the `coarser` overlaps miss."""
    close = _telling([place for place, sizes in overlaps.items() if sizes], shown)
    # A line that grows in the same way twice is a refrain.
    grown = len({tuple(shown[place].lines) for place in close if overlaps[place] != coarser[place]})
    changes = len(shown) - 1
    return grown > 1 and 4 * grown >= changes and 2 * len(close) > changes


def _is_rolling(shown: list[Cue], rolls: list[int], overlaps: _Overlaps) -> bool:
    if any(_WORD_TIME in line for place in overlaps for line in shown[place].text):
        return True
    if len(rolls) == 1 and len(shown) <= 3:
        return overlaps[rolls[0]][0] >= _TELLING_CHARACTERS
    return len(rolls) > 1 and 3 * len(rolls) >= len(shown) - 1


def _drop(shown: list[Cue], overlaps: _Overlaps) -> int:
    carried: dict[int, int] = {}
    for place, sizes in overlaps.items():
        before, cue = shown[place - 1], shown[place]
        whole = len(cue.words)
        in_part = next((size for size in sizes if size < whole), 0)
        # A lone line that comes again is said again, unless it is only held, or it had just grown.
        has_grown = 0 < carried.get(place - 1, 0) < len(before.words)
        is_same = _is_hold(cue) or (not in_part and (len(before.lines) > 1 or has_grown))
        if size := whole if whole in sizes and is_same else in_part:
            carried[place] = size
    last = None
    for place, size in carried.items():
        last = shown[place - 1] if shown[place - 1].lines or last is None else last
        _cut_front(shown[place], size, last)
    return len(carried)


def _cut_front(cue: Cue, size: int, last: Cue) -> None:
    while cue.lines and size >= len(cue.lines[0]):
        size -= len(cue.lines.pop(0)) + 1
        cue.voices = cue.voices[1:]
    if size > 0:
        # What grew without a space belongs to the word before it.
        glued, _, rest = cue.lines[0][size:].partition(" ")
        last.lines[-1] += glued
        cue.lines[0] = rest
        if not rest:
            cue.lines, cue.voices = cue.lines[1:], cue.voices[1:]
