"""The segments in the JSON of Whisper and its kin, as rows."""

from collections.abc import Iterator
from typing import Any

from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile

# Keys that only their documents have, and those that each of Whisper's own segments has.
WHISPER_KEYS = {"text", "word_segments", "systeminfo"}
WHISPER_SEGMENT = {"id", "seek", "start", "end", "text"}


def segment_rows(segments: list[Record], document: Record, file: InputFile) -> Iterator[Record]:
    """A recognizer numbers its segments, which tells nothing about those of another run."""
    is_whispers = not WHISPER_KEYS.isdisjoint(document)
    # Other programs may list the segments speaker by speaker.
    file.layout.in_order = is_whispers or not any("speaker" in segment for segment in segments)
    if is_whispers or not segments:
        file.layout.recording = file.stem
    if "transcription" in document:
        segments = _whole_words(segments)
    for segment in segments or [{"text": document.get("text", "")}]:
        if isinstance(stamps := segment.pop("timestamps", None), dict):  # whisper.cpp
            segment |= {"start": stamps.get("from"), "end": stamps.get("to")}
        if confidences := _confidences(segment):
            segment["confidences"] = confidences
        is_numbered = is_whispers or isinstance(segment.get("id"), int) or "type" in segment
        if "start" in segment and is_numbered and file.options.id_column != "id":
            segment.pop("id", None)
        yield segment


def _whole_words(segments: list[Record]) -> list[Record]:
    """whisper.cpp may cut inside a word. Only the segments that start a word start with a space."""
    texts = [segment.get("text") for segment in segments]
    if not all(isinstance(text, str) for text in texts) or not any(str(text)[:1] == " " for text in texts):
        return segments
    joined = segments[:1]
    for segment in segments[1:]:
        if segment["text"][:1].strip() and joined[-1]["text"]:
            joined[-1]["text"] += segment["text"]
        else:
            joined.append(segment)
    return joined


def _confidences(segment: Record) -> list[Any]:
    """Whisper gives each word a probability, and WhisperX a score."""
    words, text = segment.get("words"), segment.get("text")
    if not (isinstance(words, list) and isinstance(text, str)) or len(words) != len(text.split()):
        return []
    found = [word.get("probability", word.get("score")) if isinstance(word, dict) else None for word in words]
    return found if any(value is not None for value in found) else []
