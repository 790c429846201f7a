"""Parses SRT and WebVTT into cues, whose lines have no markup."""

import html
import re
from collections.abc import Sequence
from itertools import pairwise

import msgspec

from normwer.base.errors import quoted
from normwer.formats.format import InputFile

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


def cues_in(file: InputFile) -> list[Cue]:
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
    return cues if _are_in_time_order(cues) else _by_number(cues)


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


def style_changes(text: str) -> list[tuple[int, bool]]:
    """Where a style opens or closes inside the text, counted in characters that are shown."""
    changes, hidden = [], 0
    for tag in _STYLE.finditer(text):
        changes.append((tag.start() - hidden, "/" not in tag[0]))
        hidden += len(tag[0])
    return [change for change in changes if 0 < change[0] < len(text) - hidden]
