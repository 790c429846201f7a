"""SRT and WebVTT. Markup, cue numbers and the dashes of dialogue are not words."""

import html
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from normwer.formats.format import Format
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.timing import Segments, seconds
from normwer.formats.side import quoted
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter

_TIME = r"((?:\d+:)?\d\d?:\d\d(?:[.,]\d{1,3})?)"
_TIMING = re.compile(rf"\s*{_TIME}\s*-->\s*{_TIME}(?:\s.*)?")
_BROKEN_TIMING = re.compile(r"\s*\d++:\d\d(?::\d\d[.,]\d|[\d:.,]*+\s*--?>)")
_WORD_TIME = r"<\d[\d:.]*+>"
# Only the tags that subtitles have, so that <unk> reaches the profile.
_MARKUP = re.compile(
    r"<rt>[^<]*+(?:</rt>)?|</?(?:[biusc]|v|font|span|lang|ruby)(?:[.\s][^<>]*+)?>"
    rf"|{_WORD_TIME}|\{{\\[^{{}}]*+\}}|\{{/?[biu]\}}",
    re.IGNORECASE,
)
_BREAK = re.compile(r"<br\s*/?>|\\N")
_TURN = re.compile(r"^\s*(?:[-–—](?![\d-])|>>+)\s*")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?\s([^<>]++)>")
_NAME = re.compile(r"([^\W\d][\w.'-]*+(?: [\w.'()/-]++){0,4}):(?: |$)")
_CUES_SEEN = 20
_NOT_A_CUE = re.compile(r"(WEBVTT|NOTE|STYLE|REGION)(\s|$)")
# Without the semicolon, "R&D&copyright" is not an entity.
_ENTITY = re.compile(r"&#?\w{1,8};")


class _Cue(NamedTuple):
    # The lines before the text: comments, a number or name, and the times.
    top: list[str]
    line: int
    start: float
    end: float
    text: list[str]


def _cues(file: InputFile, is_vtt: bool) -> Iterator[_Cue]:
    """A cue is complete once the next one's times show which of the lines between are that one's."""
    cue: _Cue | None = None
    between: list[str] = []
    for number, line in enumerate(file.lines(), 1):
        if "-->" in line and (timing := _TIMING.fullmatch(line)):
            top = _divide(between, cue, file, is_vtt, is_last=False)
            if cue:
                yield cue
            start, end = (seconds(time, "time", file) for time in timing.groups())
            cue = _Cue([*top, line], number, start, end, [])
            between = []
        elif ":" in line and _BROKEN_TIMING.match(line):
            raise file.error(f"a cue's times should be START --> END, not {quoted(line)}", number)
        else:
            between.append(line)
    _divide(between, cue, file, is_vtt, is_last=True)
    if cue:
        yield cue


def _divide(lines: list[str], cue: _Cue | None, file: InputFile, is_vtt: bool, is_last: bool) -> list[str]:
    """Give `cue` its text, and return the lines that stand above the next cue's times."""
    first_line = cue.line + 1 if cue else 1
    while lines and not lines[-1].strip() and not is_vtt:
        lines.pop()
    label: list[str] = []
    if lines and lines[-1].strip():
        after_gap = not lines[-2].strip() if len(lines) > 1 else cue is None
        numbered = cue is None or len(cue.top) > 1
        is_number = lines[-1].strip().isdigit()
        if not is_last and (after_gap if is_vtt else is_number and (after_gap or numbered)):
            label = [lines.pop()]
    top: list[str] = []
    target, starts_block = cue.text if cue else None, cue is None
    for number, line in enumerate(lines, first_line):
        if starts_block and line.strip():
            if is_vtt and _NOT_A_CUE.match(line):
                target = top
            elif cue and not line.strip().isdigit() and not (is_vtt and cue.text):
                target = cue.text
            else:
                raise file.error(
                    f"{quoted(line)} belongs to no cue: times such as START --> END are missing", number
                )
        starts_block = not line.strip()
        if target is not None and (target is top or not starts_block):
            target.append(line)
    return top + label


def _words(line: str) -> str:
    if "<" in line or "\\" in line or "{" in line:
        line = _MARKUP.sub("", _BREAK.sub(" ", line))
    if "&" in line:
        line = _ENTITY.sub(lambda entity: html.unescape(entity[0]), line)
    return _TURN.sub("", line).strip()


def _spoken(file: InputFile, is_vtt: bool) -> Iterator[tuple[_Cue, str, str]]:
    """Each cue with its words, and the speaker's name where one stands before them."""
    rolling, shown = False, ""
    first = list(islice(cues := _cues(file, is_vtt), _CUES_SEEN))
    # Meeting tools start every cue with a name. In one cue among many, "Note: " is speech.
    starts = [_NAME.match(_words(cue.text[0])) for cue in first if cue.text]
    has_names = len(starts) > 1 and sum(map(bool, starts)) > 0.8 * len(starts)
    for cue in chain(first, cues):
        lines = [words for line in cue.text if (words := _words(line))]
        # Automatic captions that time each word also show each line again above the next.
        repeated = rolling and lines[:1] == [shown] and not re.search(_WORD_TIME, cue.text[0])
        rolling = rolling or any("><c>" in line for line in cue.text)
        shown = lines[-1] if lines else ""
        file.record_line = cue.line
        text = " ".join(lines[repeated:])
        name = _NAME.match(text) if has_names else None
        yield (cue, text[name.end() :], name[1]) if name else (cue, text, "")


def _read(file: InputFile, is_vtt: bool) -> Iterator[Utterance]:
    segments = Segments(file, named=False)
    for cue, text, name in _spoken(file, is_vtt):
        fields: dict[str, Any] = {"start": cue.start, "end": cue.end}
        if name:
            fields["speaker"] = name
        if is_vtt and len(voices := set(_VOICE.findall(" ".join(cue.text)))) == 1:
            fields["speaker"] = voices.pop().strip()
        yield segments.make(text, fields)


def _rewrite(file: InputFile, output: "Rewriter", is_vtt: bool) -> None:
    def written(cue: _Cue, name: str, texts: list[str]) -> str:
        text = f"{name}: {texts[0]}" if name else texts[0]
        if is_vtt and text:
            voices = {voice[0] for voice in _VOICE.finditer(" ".join(cue.text))}
            text = (voices.pop() if len(voices) == 1 else "") + html.escape(text, quote=False)
        return "\n".join([*cue.top, text] if text else cue.top) + "\n\n"

    for cue, text, name in _spoken(file, is_vtt):
        output.put((text,), partial(written, cue, name))


SRT = Format(partial(_read, is_vtt=False), partial(_rewrite, is_vtt=False))
VTT = Format(partial(_read, is_vtt=True), partial(_rewrite, is_vtt=True))
