"""A transcript as people and meeting tools write it: one recording, in turns.

A turn opens with a speaker's name, a time stamp, or both, in the usual layouts.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

from normwer.formats.format import Format, InputFile, Rewriter
from normwer.formats.ids import is_audio_file
from normwer.formats.readers.labels import (
    Kind,
    Label,
    is_heading,
    is_name,
    is_numbered_speaker,
    label_in,
    speakers_in,
)
from normwer.formats.readers.timing import Segments, to_seconds
from normwer.utterance import Utterance

_TIME = r"(?:\d{1,3}:\d\d?(?::\d\d?(?::\d\d)?)?(?:[.,]\d{1,3})?|\d\d(?:;\d\d){3})"
_SECONDS = r"\d{1,6}\.\d{1,3}s?"
_TO = r" ?(?:--?>|[-–—]) ?"
# f4transkript writes #00:00:05-3#.
_CLOSED = rf"[\[(#] ?({_TIME}|{_SECONDS}(?={_TO}))(?:{_TO}({_TIME}|{_SECONDS})|-\d| ?[AP]M)? ?[\])#]"
_CLOSED_STAMP = re.compile(_CLOSED)
_STAMP = re.compile(rf"{_CLOSED}|(?<![\w:.])({_TIME})(?:{_TO}({_TIME}))?(?!\w|:\d)")
_NO_CLOCK_TIME = re.compile(r"0?0:|\d+[:;]\d+[:;.,]\d")

_AFTER_STAMP = re.compile(r"\s*(?:[:：|]|[-–—](?!\S))?\s*")
# Speechmatics writes `SPEAKER: S1` above each turn.
_SPEAKER_CODE = re.compile(r"UU|[SMF]\d+")
_HEADING_LINES, _LONGEST_HEADING = 15, 300
_SENTENCE_ENDS = tuple('.?!…。？！"”।؟')
_NAME_WIDTH = 70
_MOST = 0.8
_FEW_PARAGRAPHS = 5

# What Otter, Teams and Google Meet add.
_TOOLS_LINE = re.compile(
    r"Transcribed by https?://\S+|.{1,60} (?:started|stopped) transcription|WEBVTT|\[?END OF TRANSCRIPT\]?"
    r"|(?:Transcription|Meeting) ended after [\d:]+.{0,3}|This editable transcript was computer generated.*"
)


class Stamp(NamedTuple):
    start: float
    end: float | None
    # Where it starts and ends in its line.
    place: int
    size: int
    is_closed: bool
    # False where it could be speech, as 10:30 could.
    is_sure: bool


def stamp_at(line: str, place: int = 0) -> Stamp | None:
    return _stamp(_STAMP.match(line, place))


def _without_stamps(speech: str) -> str:
    """Those in brackets go, but a clock time in parentheses was said."""

    def kept(found: re.Match[str]) -> str:
        return found[0] if found[0].startswith("(") and not _NO_CLOCK_TIME.match(found[1]) else " "

    return _CLOSED_STAMP.sub(kept, speech).strip()


def _stamp(found: re.Match[str] | None) -> Stamp | None:
    if not found:
        return None
    is_closed = found[1] is not None
    start, end = found.group(1, 2) if is_closed else found.group(3, 4)
    is_sure = is_closed or bool(_NO_CLOCK_TIME.match(start))
    return Stamp(_seconds(start), _seconds(end) if end else None, *found.span(), is_closed, is_sure)


def _seconds(time: str) -> float:
    """A fourth number counts frames."""
    return to_seconds(":".join(time.removesuffix("s").replace(";", ":").split(":")[:3])) or 0.0


class Turns(NamedTuple):
    """Both are keyed by a line's index."""

    openings: dict[int, "_Line"]
    headings: set[int]
    # Whether that is too much for plain text to hold by chance.
    is_convincing: bool
    # The names that could also be words which were said, once for each turn.
    doubtful: tuple[str, ...] = ()


class _Line(NamedTuple):
    """A line that is not blank, and what it may open with. Only the whole file shows whether it does."""

    number: int
    text: str
    label: Label | None = None
    stamp: Stamp | None = None
    first: Literal["label", "stamp", "name", "name set apart"] = "label"
    # Set where the label is a name with no colon or time of its own.
    is_lone: bool = False

    @property
    def speaker(self) -> str:
        return self.label.name if self.label else ""

    @property
    def size(self) -> int:
        """Where the speech starts."""
        return max(self.label.size if self.label else 0, _after(self.stamp, self.text) if self.stamp else 0)

    @property
    def is_plain(self) -> bool:
        return not self.stamp and (not self.label or self.label.kind is Kind.LOOSE)

    @property
    def has_speech(self) -> bool:
        return self.size < len(self.text)

    @property
    def form(self) -> object:
        """Equal for lines whose stamps are laid out alike."""
        return self.first, self.stamp and self.stamp.is_closed, self.has_speech


def find_turns(texts: list[str], is_named: bool = False) -> Turns:
    """The lines are stripped. `is_named` is set where the user has said that they hold turns."""
    lines = [_parsed(index, text) for index, text in enumerate(texts) if text]
    top = _count_headings(lines)
    above, lines = lines[:top], _with_lone_names(_with_true_stamps(lines[top:]))
    paragraphs = _paragraphs(lines)
    speakers = speakers_in([line.label for line in paragraphs], least_share=0.5)
    if is_named or all(line.stamp and line.label for line in paragraphs):
        speakers |= {line.speaker for line in paragraphs if line.label and line.label.kind is Kind.NAME}
    openings = {}
    for line in lines:
        if line.label and line.speaker in speakers:
            openings[line.number] = line
        elif line.first == "stamp":
            openings[line.number] = line._replace(label=None)
    if not openings or not any(line.has_speech for line in lines):
        return Turns(openings if is_named else {}, set(), False)
    are_headings = lines[0].number in openings and _stand_apart(above, lines[0])
    opens_at_top = are_headings or min(openings) == (above or lines)[0].number
    is_convincing = _is_convincing([*openings.values()], len(paragraphs) + len(above), opens_at_top)
    doubtful = tuple(line.speaker for line in openings.values() if line.speaker and _is_doubtful(line))
    return Turns(openings, {line.number for line in above if are_headings}, is_convincing, doubtful)


def _is_marked(line: _Line) -> bool:
    """Whether it opens unlike anything that people say."""
    return bool(line.stamp and line.stamp.is_sure) or is_numbered_speaker(line.speaker)


def _is_doubtful(line: _Line) -> bool:
    return not _is_marked(line._replace(stamp=None) if line.is_lone else line)


def _stand_apart(above: list[_Line], first: _Line) -> bool:
    """Speech may lack punctuation too, so headings must show that they are not part of the turns."""
    if len(above) < 2 or first.number > above[-1].number + 1 or not _is_doubtful(first):
        return True
    return any(is_heading(line.text.partition(":")[0]) for line in above[1:])


def _is_convincing(openings: list[_Line], paragraphs: int, opens_at_top: bool) -> bool:
    first, count = openings[0], len(openings)
    if opens_at_top and first.speaker and (_is_marked(first) or count > 1 or paragraphs <= _FEW_PARAGRAPHS):
        return True
    if count == 1:
        return paragraphs <= 1 and bool(first.stamp and first.stamp.is_closed)
    speakers = [opening.speaker for opening in openings if opening.speaker]
    if speakers and not any(map(_is_marked, openings)) and len(set(speakers)) == len(speakers):
        return False
    return count >= (0.2 if opens_at_top or speakers else 0.5) * paragraphs


def _parsed(index: int, text: str) -> _Line:
    if stamp := stamp_at(text):
        size = _after(stamp, text)
        label = label_in(text[size : size + 2 * _NAME_WIDTH])
        return _Line(index, text, label and label._replace(size=size + label.size), stamp, "stamp")
    label = label_in(text[: 2 * _NAME_WIDTH])
    if label and (stamp := stamp_at(text, label.size)):
        is_sure = stamp.is_sure and _after(stamp, text) == len(text)
        return _Line(index, text, label._replace(kind=Kind.SURE) if is_sure else label, stamp)
    if label and label.name == "SPEAKER" and _SPEAKER_CODE.fullmatch(text, label.size):
        return _Line(index, text, Label(text[label.size :], len(text), Kind.SURE))
    stamp = _stamp(_STAMP.search(text, 0, 2 * _NAME_WIDTH))
    if stamp and stamp.place < _NAME_WIDTH and (named := _name_before(stamp, text)):
        is_set_apart = text[: stamp.place].endswith(("  ", "\t"))
        return _Line(index, text, named, stamp, "name set apart" if is_set_apart else "name")
    return _Line(index, text, label)


def _after(stamp: Stamp, text: str) -> int:
    found = _AFTER_STAMP.match(text, stamp.size)
    return found.end() if found else stamp.size


def _name_before(stamp: Stamp, text: str) -> Label | None:
    """As in `Ana Lee  0:03`, `Ana Lee (00:03): Hello` and `[ana] 10:00:03`."""
    before, after = text[: stamp.place], text[stamp.size : stamp.size + 3].lstrip("*_")
    name = before.strip(" \t-–—|,*_[]")
    label = Label(name, _after(stamp, text), Kind.SURE)
    if is_numbered_speaker(name):
        return label
    if after.startswith((":", "：")):
        return label if is_name(name) or (stamp.is_closed and len(name.split()) <= 3) else None
    if after and not after.startswith(("  ", "\t")):
        return label._replace(kind=Kind.NAME) if stamp.is_closed and is_name(name) else None
    is_set_apart = before.endswith(("  ", "\t", "] ")) and not name.endswith(_SENTENCE_ENDS)
    return label if is_name(name) or (is_set_apart and len(name.split()) <= 5) else None


def _count_headings(lines: list[_Line]) -> int:
    """A title, a date and the like may stand above the first turn."""
    for count, line in enumerate(lines[: _HEADING_LINES + 1]):
        name, colon, _ = line.text[:_NAME_WIDTH].replace("：", ":").partition(":")
        if colon and is_heading(name):
            continue
        has_label = line.label and line.label.kind in (Kind.SURE, Kind.NAME)
        if has_label or (line.stamp and line.stamp.is_sure) or is_numbered_speaker(line.text):
            # A name may have a line of its own above its time.
            return count - 1 if count and count - 1 in _names_beside_stamps(lines) else count
        starts_like_speech = count == 0 and line.text[0].islower() and not is_audio_file(line.text)
        if starts_like_speech or line.text.endswith(_SENTENCE_ENDS) or len(line.text) > _LONGEST_HEADING:
            break
    return 0


def _with_true_stamps(lines: list[_Line]) -> list[_Line]:
    """10:30 is a stamp only where the file has others that are laid out alike."""
    stamped = [line for line in lines if line.stamp]
    forms = {line.form for line in stamped if line.stamp and line.stamp.is_sure}
    if _has_clock_times(lines, stamped):
        forms.add(lines[0].form)
    for place, line in enumerate(lines):
        if line.stamp and line.form not in forms:
            lines[place] = _Line(line.number, line.text, label_in(line.text))
    return lines


def _has_clock_times(lines: list[_Line], stamped: list[_Line]) -> bool:
    """As a meeting's notes have, from their first line: `10:01 Ana: Hello`."""
    if len(stamped) < 2 or not (top := lines[0]).stamp or not top.label or stamped[1].form != top.form:
        return False
    starts = [line.stamp.start for line in stamped if line.stamp and line.form == top.form]
    if starts != sorted(starts):
        return False
    return top.first == "stamp" or (not top.has_speech and lines[1].is_plain)


def _with_lone_names(lines: list[_Line]) -> list[_Line]:
    """Names that end their line, and have no colon. What follows such a name is its speech."""
    chosen = _names_beside_stamps(lines) or _names_that_alternate(lines)
    named: list[_Line] = []
    for place, line in enumerate(lines):
        name = line.text[line.size :]
        if place in chosen or (not line.label and is_numbered_speaker(name)):
            line = line._replace(label=Label(name, len(line.text), Kind.SURE), is_lone=True)
        elif named and named[-1].label and not named[-1].has_speech and not line.stamp and line.has_speech:
            line = line if line.label and line.label.kind is Kind.SURE else line._replace(label=None)
        named.append(line)
    return named


def _is_lone_name(lines: list[_Line], place: int, speech: int) -> bool:
    """Speech must follow, or the line is itself what was said."""
    if place < 0 or speech >= len(lines) or lines[place].label or not lines[speech].is_plain:
        return False
    return is_name(lines[place].text[lines[place].size :])


def _names_beside_stamps(lines: list[_Line]) -> set[int]:
    """The places of the names that follow, or else stand above, nearly all stamps."""
    stamps = [place for place, line in enumerate(lines) if line.stamp and not line.label]
    alone = [place for place in stamps if not lines[place].has_speech]
    on_the_line = {place for place in stamps if _is_lone_name(lines, place, place + 1)}
    below = {place + 1 for place in alone if _is_lone_name(lines, place + 1, place + 2)}
    # The line after a stamp is that stamp's speech.
    free = [place for place in alone if not (place > 1 and lines[place - 2].stamp)]
    above = {place - 1 for place in free if _is_lone_name(lines, place - 1, place + 1)}
    return next((side for side in (on_the_line, below, above) if len(side) > _MOST * len(stamps)), set())


def _names_that_alternate(lines: list[_Line]) -> set[int]:
    """As in a play. Each heads a block or every other line, and some come round again."""
    if not (_is_lone_name(lines, 0, 1) and all(line.is_plain for line in lines)):
        return set()
    names = {place for place in range(len(lines)) if is_name(lines[place].text)}
    heads = {0} | {p for p in range(1, len(lines)) if lines[p].number > lines[p - 1].number + 1}
    if not heads <= names or len(heads) == 1:
        heads = set(range(0, len(lines), 2))
        if heads != names:
            return set()
    times = Counter(lines[place].text for place in heads)
    has_speech = all(place + 1 < len(lines) and place + 1 not in heads for place in heads)
    return heads if has_speech and 1 < len(times) < len(heads) else set()


def _paragraphs(lines: list[_Line]) -> list[_Line]:
    """The lines that could have a label: not those that go on from the line above."""
    has_gaps = bool(lines) and lines[-1].number - lines[0].number >= len(lines)
    found = []
    for above, line in zip([None, *lines], lines, strict=False):
        follows_name = above and above.label and not above.has_speech
        follows_text = above and has_gaps and above.number == line.number - 1
        if line.label or (line.has_speech and (line.stamp or not (follows_name or follows_text))):
            found.append(line)
    return found


def _parts(given: Iterable[str], file: InputFile) -> Iterator[tuple[str, _Line | None, str | None]]:
    """Each line with the turn that it opens and its speech. A line that is not part of a turn has None."""
    lines = [line.strip() for line in given]
    added = _added_lines(lines)
    own = ["" if index in added else line for index, line in enumerate(lines)]
    is_named = file.format == "turns" and not file.format_is_guessed
    turns = find_turns(own, is_named)
    if not (turns.is_convincing or file.format == "turns"):
        turns = Turns({}, set(), False)
    if file.format_is_guessed and turns.doubtful:
        file.doubtful_names[file.stem] = file.name, turns.doubtful
    for index, line in enumerate(lines):
        file.record_line = index + 1
        if index in added or index in turns.headings:
            file.leave_out("headings" if index in turns.headings else "lines that a program added")
            yield line, None, None
        else:
            opening = turns.openings.get(index)
            yield line, opening, _without_stamps(line[opening.size if opening else 0 :])


def _added_lines(lines: list[str]) -> set[int]:
    added = {index for index, line in enumerate(lines) if _TOOLS_LINE.fullmatch(line)}
    # The numbers of cues, where subtitles were pasted into a document.
    added |= {index - 1 for index, line in enumerate(lines) if "-->" in line and lines[index - 1].isdecimal()}
    # Word's own transcription starts with "Audio file", its name and "Transcript".
    top = [index for index, line in enumerate(lines[:6]) if line][:3]
    if [lines[index] for index in top[::2]] == ["Audio file", "Transcript"]:
        added.update(top)
    return added


def utterances_of(lines: Iterable[str], file: InputFile) -> Iterator[Utterance]:
    segments = Segments(file)
    file.layout.in_order = file.layout.whole_only = True
    fields: dict[str, Any] = {}
    speech: list[str] = []
    for _, opening, text in _parts(lines, file):
        if opening and speech:
            yield segments.make(" ".join(speech), fields)
            # A speaker goes on until another is named.
            fields, speech = {"speaker": fields["speaker"]} if "speaker" in fields else {}, []
        if opening and opening.speaker:
            fields["speaker"] = opening.speaker
        if opening and (stamp := opening.stamp):
            fields |= {"start": stamp.start} | ({} if stamp.end is None else {"end": stamp.end})
        if text:
            speech.append(text)
    if speech:
        yield segments.make(" ".join(speech), fields)


def rewrite(file: InputFile, output: Rewriter) -> None:
    def written(start: str, texts: list[str]) -> str:
        return (start + texts[0]).rstrip() + "\n"

    for line, opening, text in _parts(file.lines(), file):
        if text is None:
            output.write(line + "\n")
        else:
            output.put((text,), partial(written, line[: opening.size] if opening else ""))


TURNS = Format(lambda file: utterances_of(file.lines(), file), rewrite)
