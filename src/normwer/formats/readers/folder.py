"""A folder: a file for each recording, or the parts of one larger input."""

import os
from collections.abc import Iterator
from pathlib import Path

from normwer.formats.format import FORMATS, TEXT_EXTENSIONS, extension, format_by_extension, without_gzip
from normwer.formats.inputfile import InputFile
from normwer.formats.joining.recordings import whole
from normwer.formats.readers.detect import refuse_unless_plain
from normwer.formats.side import some
from normwer.utterance import Utterance


def files_in(folder: InputFile) -> list[InputFile]:
    """The transcripts in it and below it. Audio, hidden files and the like are passed over."""
    root, is_named = Path(folder.path), folder.format is not None
    if (root / "text").is_file():  # A Kaldi data folder.
        by_format = {folder.format or "kaldi": [str(root / "text")]}
    else:
        by_format = _by_format(folder)
    if folder.format:
        # Whisper writes each recording in five formats.
        paths = by_format.get(folder.format) or by_format.get("lines") or _all(by_format)
    elif len(by_format) > 1:
        option = "format" if folder.role == "any" else f"{folder.role}-format"
        raise folder.error(
            f"holds files of several formats ({some(sorted(by_format))}); choose with --{option}"
        )
    else:
        paths, folder.format = _all(by_format), next(iter(by_format), "lines")
    files = [InputFile(path, folder.options, folder.role) for path in sorted(paths)]
    for file in files:
        file.format, file.format_is_guessed = folder.format, folder.format == "lines" and not is_named
    return files


def _all(by_format: dict[str, list[str]]) -> list[str]:
    return [path for paths in by_format.values() for path in paths]


def _by_format(folder: InputFile) -> dict[str, list[str]]:
    def refuse(error: OSError) -> None:
        raise folder.error(f"{error.filename} cannot be read: {error.strerror}")

    by_format: dict[str, list[str]] = {}
    formats: dict[str, str | None] = dict.fromkeys(filter(None, TEXT_EXTENSIONS), "lines")
    for parent, folders, names in os.walk(folder.path, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        for name in names:
            if (ending := extension(name)) not in formats:
                formats[ending] = format_by_extension(name)
            if (format := formats[ending]) and not name.startswith("."):
                by_format.setdefault(format, []).append(os.path.join(parent, name))
    return by_format


def recording_name(file: InputFile, folder: InputFile) -> str:
    """The file's place in the folder, without its extension."""
    return without_gzip(os.path.relpath(file.path, folder.path)).with_suffix("").as_posix()


def read_folder(folder: InputFile) -> Iterator[Utterance]:
    layout, keys = folder.layout, set()
    for file in files_in(folder):
        if file.format_is_guessed:
            refuse_unless_plain(file)
        utterances = list(FORMATS[str(file.format)].read(file))
        is_recording = file.layout.key == "position" or file.layout.recording is not None
        if is_recording:
            joined = whole(recording_name(file, folder), utterances, keep_times=True)
            fields = {key: value for key, value in (joined.fields or {}).items() if key != "recording"}
            joined.fields = fields or None
            utterances = [joined]
        else:
            layout.key, layout.any_case = file.layout.key, file.layout.any_case
            layout.takes_words = file.layout.takes_words
            layout.absent += file.layout.absent
            layout.ignored += file.layout.ignored
        if utterances:
            keys.add("id" if is_recording else layout.key)
        if len(keys) > 1:
            raise file.error("is cut by time where the folder's other files have ids, or the other way round")
        yield from utterances
