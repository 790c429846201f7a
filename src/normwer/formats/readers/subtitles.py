"""SRT and WebVTT. Markup, cue numbers, speakers' names and the dashes of dialogue are not words.

Nor are words that are shown again, for highlighting or as captions roll. Real repeats stay.
"""

import html
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, groupby, pairwise
from operator import attrgetter
from typing import Any

import msgspec

from normwer.base.errors import quoted
from normwer.formats.format import Format, InputFile, Rewriter
from normwer.formats.readers.labels import Kind, Label, label_in, speakers_in
from normwer.formats.readers.timing import Segments
from normwer.utterance import Utterance

# Teams leaves out leading zeros.
_TIME = r"-?(?:(\d{1,6}):)?(\d\d?):(\d\d?(?:\.\d{1,6})?)"
_TIMING = re.compile(rf"\s*{_TIME}\s*-->\s*{_TIME}(?:\s.*)?")
_BROKEN_TIMING = re.compile(r"\s*\d++:\d\d(?::\d\d[.,]\d|[\d:.,]*+\s*--?>)")
_NOT_A_CUE = re.compile(r"(WEBVTT|NOTE|STYLE|REGION)(\s|$)")

_CLASS = r"(?:[.\s][^<>]*+)?"
# Only the tags that subtitles have, so that <unk> reaches the profile.
_STYLE = re.compile(
    rf"</?(?:[biusc]|font|span|lang|ruby|rb|mark|em|strong){_CLASS}>"
    rf"|<\d[\d:.]*+>|\{{\\[^{{}}]*+\}}|\{{/?[biu]\}}",
    re.IGNORECASE,
)
# The reading above a character. Its closing tag may be left out at the end of the ruby.
_RUBY_TEXT = re.compile(rf"<r[tp]{_CLASS}>.*?(?:</r[tp]>|(?=</ruby>)|\Z)", re.IGNORECASE | re.DOTALL)
_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?(?:\s([^<>]*+))?>")
_BREAK = re.compile(r"<br\s*/?>|\\N")
# Without the semicolon, "R&D&copyright" is not an entity.
_ENTITY = re.compile(r"&#?\w{1,8};")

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

_DASH = re.compile(r"\s*(?:[-–—](?![\d-])|>>+)\s*")
# Broadcasters' and whisper.cpp's marks for a change of speaker.
_CHANGE = re.compile(r"\s(?=>>)|\s?\[SPEAKER_TURN\]\s?")
_OPENERS = frozenset("-–—>[(（【")


class Cue(msgspec.Struct, gc=False):
    # The lines before the text: comments, a number or name, and the times.
    top: tuple[str, ...]
    line: int
    start: float
    end: float
    # With its markup. A first line of spaces is kept, since rolling captions mean something by it.
    text: tuple[str, ...] = ()
    # Its words by line, as markup and repeats are taken out.
    lines: list[str] = []
    # One for each line where the cue has markup, and otherwise none.
    voices: Sequence[str | None] = ()
    # Set where an earlier cue has taken this one's time.
    is_merged: bool = False

    @property
    def words(self) -> str:
        return " ".join(self.lines)


def _cues_in(file: InputFile) -> list[Cue]:
    """A cue is complete once the next one's times show which of the lines between are that one's."""
    cues: list[Cue] = []
    cue: Cue | None = None
    between: list[str] = []
    for number, line in enumerate(file.lines(), 1):
        if "-->" in line and (timing := _TIMING.fullmatch(line.replace(",", "."))):
            top = _divide(between, cue, file, is_last=False)
            hours, minutes, seconds, end_hours, end_minutes, end_seconds = timing.groups("0")
            start = int(hours) * 3600 + int(minutes) * 60 + float(seconds)
            end = int(end_hours) * 3600 + int(end_minutes) * 60 + float(end_seconds)
            cues.append(cue := Cue((*top, line), number, start, end))
            between = []
        elif ":" in line and _BROKEN_TIMING.match(line):
            raise file.error(f"a cue's times should be START --> END, not {quoted(line)}", number)
        else:
            between.append(line)
    _divide(between, cue, file, is_last=True)
    for cue in cues:
        text = "\n".join(cue.text)
        if "<" in text or "&" in text or "\\" in text or "{" in text or "\xa0" in text:
            cue.lines, cue.voices = voiced_lines(text)
        else:
            cue.lines += filter(None, map(str.strip, cue.text))
    cues = cues if _are_in_time_order(cues) else _by_number(cues)
    file.leave_out("copies of a cue", _empty(_copies(cues)))
    file.leave_out("cues that highlight the next word", _empty(_merge_highlighting(cues)))
    if rolled := _drop_carried_words(cues):
        file.leave_out("repeats in rolling captions", rolled)
        file.layout.whole_only = True
    return cues


def _by_number(cues: list[Cue]) -> list[Cue]:
    """The file's order stands, unless the numbers and the times agree on another."""
    numbers = [cue.top[-2].strip() if len(cue.top) > 1 else "" for cue in cues]
    if len(set(numbers)) < len(cues) or not all(map(str.isdecimal, numbers)):
        return cues
    by_number = dict(zip(numbers, cues, strict=True))
    numbered = [by_number[number] for number in sorted(numbers, key=lambda number: (len(number), number))]
    return numbered if _are_in_time_order(numbered) else cues


def _are_in_time_order(cues: list[Cue]) -> bool:
    return all(one.start <= other.start for one, other in pairwise(cues))


def _divide(lines: list[str], cue: Cue | None, file: InputFile, is_last: bool) -> list[str]:
    """Give `cue` its text, and return the lines that stand above the next cue's times."""
    is_vtt = file.format == "vtt"
    while not is_vtt and lines and not lines[-1].strip():
        lines.pop()
    label: list[str] = []
    if lines and not is_last and (last := lines[-1].strip()):
        after_gap = not lines[-2].strip() if len(lines) > 1 else cue is None
        if after_gap if is_vtt else last.isdigit() and (after_gap or cue is None or len(cue.top) > 1):
            label.append(lines.pop())
    # Most cues have no blank line but the one that ends them.
    if cue and all(map(str.strip, text := lines[:-1] if lines and not lines[-1] else lines)):
        cue.text = tuple(text)
        return label
    top: list[str] = []
    first_line = cue.line + 1 if cue else 1
    text = []
    target, gap = (text, None) if cue else (None, "")
    for number, line in enumerate(lines, first_line):
        is_blank = not line.strip()
        if gap is not None and not is_blank:
            # In WebVTT only an empty line ends a cue; a line of spaces is part of it.
            is_ended = is_vtt and not gap and "".join(text).strip()
            if is_vtt and _NOT_A_CUE.match(line):
                target = top
            elif cue and not is_ended and (not line.strip().isdigit() or (is_vtt and gap)):
                target = top if target is top and gap else text
            else:
                fault = "belongs to no cue: times such as START --> END are missing"
                raise file.error(f"{quoted(line)} {fault}", number)
        # The shortest of the blank lines just passed.
        gap = None if not is_blank else line if gap is None else min(gap, line)
        if target is not None and (target is top or not is_blank or (line and number == first_line)):
            target.append(line)
    if cue:
        cue.text = tuple(text)
    return top + label


def voiced_lines(text: str) -> tuple[list[str], list[str | None]]:
    """The lines without markup, a new one for each voice span, and the voice of each."""
    names_and_spans = _VOICE.split(_BREAK.sub("\n", _RUBY_TEXT.sub("", text)))
    lines: list[str] = []
    voices: list[str | None] = []
    for name, span in zip([None, *names_and_spans[1::2]], names_and_spans[::2], strict=True):
        plain = _unescaped(_STYLE.sub("", span.replace("</v>", " ").replace("\\h", " ")))
        lines += filter(None, map(str.strip, plain.replace("\xa0", " ").split("\n")))
        voices += [_unescaped(name or "").strip() or None] * (len(lines) - len(voices))
    return lines, voices


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def _style_changes(text: str) -> list[tuple[int, bool]]:
    """Where a style opens or closes inside the text, counted in characters that are shown."""
    changes, hidden = [], 0
    for tag in _STYLE.finditer(text):
        changes.append((tag.start() - hidden, "/" not in tag[0]))
        hidden += len(tag[0])
    return [change for change in changes if 0 < change[0] < len(text) - hidden]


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
        if place := _style_changes("\n".join(cue.text)):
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


class _Speech(msgspec.Struct, gc=False):
    """What one speaker says in one cue."""

    text: str
    voice: str | None = None
    # The name that stands before the words.
    name: str | None = None


def _take_labels(cue: Cue) -> dict[int, Label]:
    """Takes the marks of dialogue off its lines, and gives what may be names, by line."""
    for line in cue.lines:
        if line[0] in _OPENERS or ":" in line or "：" in line or "[" in line or ">>" in line:
            break
    else:
        return {}
    parts = [list(filter(None, _CHANGE.split(line))) for line in cue.lines]
    cue.voices = [voice for voice, own in zip(cue.voices, parts, strict=False) for _ in own]
    cue.lines = [part for own in parts for part in own]
    labels = {}
    for place, line in enumerate(cue.lines):
        dash = _DASH.match(line)
        cue.lines[place] = words = line[dash.end() if dash else 0 :]
        # A name in brackets may have its line to itself.
        below = cue.lines[place + 1 : place + 2] if words.endswith((")", "]", "）")) else []
        if (label := label_in(" ".join([words, *below]))) and label.size <= len(words) + 1:
            # Broadcasters write a name after >>, or in capitals.
            is_capitals = label.name.isupper() and not words.isupper() and words[label.size :][:1].isupper()
            is_sure = label.kind is Kind.NAME and (line.startswith(">>") or is_capitals)
            labels[place] = label._replace(kind=Kind.SURE) if is_sure else label
    return labels


def _spoken(file: InputFile) -> Iterator[tuple[Cue, list[_Speech]]]:
    cues = _cues_in(file)
    labels = {place: found for place, cue in enumerate(cues) if (found := _take_labels(cue))}
    entries: list[Label | None] = []
    for place, cue in enumerate(cues) if labels else ():
        # A voice span names its speaker already.
        if cue.lines and not any(cue.voices):
            entries += labels.get(place, {}).values() or [None]
    speakers = speakers_in(entries)
    for place, cue in enumerate(cues):
        if cue.voices or place in labels:
            named = {line: label for line, label in labels.get(place, {}).items() if label.name in speakers}
            yield cue, _by_speaker(cue, named)
        else:
            yield cue, [_Speech(" ".join(cue.lines).strip())]


def _by_speaker(cue: Cue, labels: dict[int, Label]) -> list[_Speech]:
    found: list[_Speech] = []
    for place, line in enumerate(cue.lines):
        voice = cue.voices[place] if cue.voices else None
        if label := labels.get(place):
            found.append(_Speech(line[label.size :], voice, label.name))
        elif found and found[-1].voice == voice:
            found[-1].text = f"{found[-1].text} {line}".strip()
        else:
            found.append(_Speech(line, voice))
    return found or [_Speech("")]


def _read(file: InputFile) -> Iterator[Utterance]:
    segments = Segments(file)
    file.layout.in_order = True
    name = None
    for cue, speeches in _spoken(file):
        if len(speeches) > 1:
            file.layout.whole_only = True
        for speech in () if cue.is_merged else speeches:
            fields: dict[str, Any] = {"start": cue.start, "end": cue.end}
            # A name holds until the next, or until >> marks a change without one.
            if speech.name or (name and "".join(cue.text).startswith((">>", "&gt;&gt;"))):
                name = speech.name
            if speaker := speech.voice or name:
                fields["speaker"] = speaker
            yield segments.make(speech.text, fields)


def _rewrite(file: InputFile, output: Rewriter) -> None:
    def written(cue: Cue, speeches: list[_Speech], texts: list[str]) -> str:
        lines = []
        for speech, text in zip(speeches, texts, strict=True):
            line = f"{speech.name}: {text}".rstrip() if speech.name else text
            if line:
                voice = f"<v {html.escape(speech.voice, quote=False)}>" if speech.voice else ""
                lines.append(voice + (html.escape(line, quote=False) if file.format == "vtt" else line))
        return "\n".join([*cue.top, *lines]) + "\n\n"

    for cue, speeches in _spoken(file):
        file.record_line = cue.line
        output.put([speech.text for speech in speeches], partial(written, cue, speeches))


SRT = VTT = Format(_read, _rewrite)
