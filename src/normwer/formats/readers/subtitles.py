"""SRT and WebVTT. Markup, cue numbers, repeats, speakers' names and the dashes of dialogue are not words."""

import html
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec

from normwer.formats.format import Format, InputFile, Rewriter
from normwer.formats.readers.cues import Cue, cues_in
from normwer.formats.readers.labels import Kind, Label, label_in, speakers_in
from normwer.formats.readers.repeats import drop_repeats
from normwer.formats.readers.timing import Segments
from normwer.utterance import Utterance

_DASH = re.compile(r"\s*(?:[-–—](?![\d-])|>>+)\s*")
# Broadcasters' and whisper.cpp's marks for a change of speaker.
_CHANGE = re.compile(r"\s(?=>>)|\s?\[SPEAKER_TURN\]\s?")
_OPENERS = frozenset("-–—>[(（【")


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
    cues = cues_in(file)
    drop_repeats(cues, file)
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
