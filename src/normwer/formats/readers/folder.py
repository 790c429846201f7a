"""A folder: a file for each recording, or the parts of one larger input."""

import os
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from normwer.base.errors import InputError, option, some
from normwer.base.output import walk
from normwer.formats.format import (
    FORMATS,
    IGNORED,
    TEXT_EXTENSIONS,
    InputFile,
    Record,
    RecordReader,
    extension,
    format_by_extension,
    is_marked,
    without_packing,
)
from normwer.formats.ids import is_audio_file
from normwer.formats.readers.detect import detect_in_folder, refuse_unread_extension
from normwer.formats.readers.timing import whole
from normwer.utterance import Utterance

# Hidden files, and those that macOS and Office keep beside the user's own.
_PASSED_OVER = (".", "__MACOSX", "~$")
# The key of files that no reader knows.
_UNKNOWN = ""


def files_in(folder: InputFile) -> list[InputFile]:
    """The transcripts in it and below it. The other files are counted as left out."""
    if os.path.isfile(text := os.path.join(folder.path, "text")):  # A Kaldi data folder.
        by_format = {folder.format or "kaldi": [text]}
    else:
        by_format = _by_format(folder)
    others = by_format.pop(_UNKNOWN, [])
    if not by_format:
        for path in others:
            refuse_unread_extension(InputFile(path, folder.options))
    if not folder.format and len(by_format) > 1:
        advice = "choose with " + option("format" if folder.role == "any" else f"{folder.role}_format")
        raise folder.error(f"holds files of several formats ({some(sorted(by_format))}); " + advice)
    folder.format = folder.format or next(iter(by_format), "lines")
    # Whisper writes each recording in five formats.
    paths = by_format.pop(folder.format, None) or by_format.pop("lines", None)
    rest = [path for each in by_format.values() for path in each]
    for path in others + (rest if paths else []):
        folder.leave_out(f".{extension(path)} files" if extension(path) else "files without an extension")
    return [InputFile(path, folder.options, folder.role, folder.format) for path in sorted(paths or rest)]


def _by_format(folder: InputFile) -> dict[str, list[str]]:
    def refuse(error: OSError) -> None:
        raise folder.error(f"{error.filename} cannot be read: {error.strerror}")

    by_format: dict[str, list[str]] = {}
    formats = dict.fromkeys(filter(None, TEXT_EXTENSIONS), "lines")
    repeat = partial(folder.leave_out, "links to folders that are already read")
    for parent, folders, names in walk(folder.path, refuse, repeat):
        hidden = {name for name in (*folders, *names) if name.startswith(_PASSED_OVER)}
        folder.leave_out("hidden files and folders", len(hidden))
        folders[:] = sorted(set(folders) - hidden)
        for path in (os.path.join(parent, name) for name in names if name not in hidden):
            if (ending := extension(path)) not in formats:
                formats[ending] = format_by_extension(path) or _UNKNOWN
            if formats[ending] == _UNKNOWN and not is_audio_file(path) and not os.path.exists(path):
                raise folder.error(f"{path} is a link that leads nowhere")
            by_format.setdefault(formats[ending], []).append(path)
    return by_format


def _note_part(part: InputFile, folder: InputFile) -> None:
    """Once a file has been read, its folder reports for it."""
    folder.left_out += part.left_out
    folder.beside += part.beside
    if shape := part.shape or (part.format != folder.format and part.format):
        shapes = folder.shape.split(", ") if folder.shape else []
        folder.shape = ", ".join(sorted({*shapes, shape}))


def records_of_parts(folder: InputFile, parts: list[InputFile], records: RecordReader) -> Iterator[Record]:
    for part in parts:
        folder.name, part.format = part.name, folder.format
        for record in records(part):
            folder.record_line, folder.counts_rows = part.line, part.counts_rows
            yield record
        _note_part(part, folder)


def read_folder(folder: InputFile) -> Iterator[Utterance]:
    layout, keys, is_named = folder.layout, set(), folder.format is not None
    # Only a file's own layout can show whether it is one recording.
    options = replace(folder.options, join="auto")
    for file in files_in(folder):
        file.options = options
        if file.format == "lines" and not is_named:
            detect_in_folder(file)
        utterances = list(FORMATS[str(file.format)].read(file))
        _note_part(file, folder)
        is_recording = file.layout.key == "position" or file.layout.recording is not None
        if is_recording:
            utterances = [_as_recording(utterances, file, folder)]
        else:
            _add_layout(file, folder)
        if utterances:
            keys.add("id" if is_recording else layout.key)
        if len(keys) > 1:
            raise file.error("is cut by time where the folder's other files have ids, or the other way round")
        # An error about one of them names its file.
        name, folder.name = folder.name, file.name
        yield from utterances
        folder.name = name


def _as_recording(pieces: list[Utterance], file: InputFile, folder: InputFile) -> Utterance:
    """Its name is the file's place in the folder, without its extension."""
    place = without_packing(file.path.removeprefix(os.path.join(folder.path, "")))
    name, layout = os.path.splitext(place)[0].replace(os.sep, "/"), folder.layout
    for doubts in file.doubtful_names.values():
        folder.doubtful_names[name] = doubts
    if pieces and len(file.layout.absent) == len(pieces):
        layout.absent.add(name)
    else:
        folder.leave_out("rows without a text", len(file.layout.absent))
    if file.role == "reference" and len(pieces) > 1 and (gaps := [p for p in pieces if is_marked(p.text)]):
        folder.leave_out(IGNORED, len(gaps))
        layout.ignored += [
            Utterance(f"{name}/{p.id}", "", {**(p.fields or {}), "recording": name}) for p in gaps
        ]
        pieces = [piece for piece in pieces if not is_marked(piece.text)]
    joined = whole(name, pieces, file.layout.in_order, keep_times=True)
    joined.fields = {key: value for key, value in (joined.fields or {}).items() if key != "recording"} or None
    return joined


def _add_layout(file: InputFile, folder: InputFile) -> None:
    own, layout = file.layout, folder.layout
    folder.hypothesis_columns = same_columns(folder.hypothesis_columns, file.hypothesis_columns, file.name)
    layout.key, layout.any_case, layout.takes_words = own.key, own.any_case, own.takes_words
    layout.bad_times = layout.bad_times or own.bad_times
    layout.whole_only |= own.whole_only
    layout.absent |= own.absent
    layout.ignored += own.ignored


def same_columns(earlier: list[str], own: list[str], file_name: str) -> list[str]:
    """A shard that lacks the others' hypotheses would have its references scored in their place."""
    if earlier and own and sorted(map(str.lower, earlier)) != sorted(map(str.lower, own)):
        fault = f"has its hypotheses in {some(own)}, where earlier shards have them in {some(earlier)}"
        raise InputError(fault, file_name)
    return earlier or own
