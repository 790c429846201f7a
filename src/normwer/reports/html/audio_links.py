"""Links from the page to audio files, and what to say of the utterances that have none."""

import os
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

from normwer.analysis.audio import AudioFolder, Clip, Clips
from normwer.base.errors import InputError, some


def folder_link(audio: AudioFolder, page_folder: str | os.PathLike[str]) -> str:
    """Relative, so that the page and the audio can move together."""
    try:
        path = os.path.relpath(audio.path, page_folder)
    except ValueError:
        raise InputError("is on another drive than the report, which cannot link to it", audio.path) from None
    return _quoted(path.replace(os.sep, "/")) + "/"


def packed_clips(found: Clips, folder: str) -> dict[str, Any]:
    """Each clip is its file's number, then any times and whether the file may be cut to those."""
    files = {file: n for n, file in enumerate(dict.fromkeys(clip.file for clip in found.clips if clip))}

    def packed(clip: Clip) -> list[float | None]:
        if clip.start is None:
            return [files[clip.file]]
        return [files[clip.file], round(clip.start, 3), clip.end and round(clip.end, 3), int(clip.may_be_cut)]

    clips = [packed(clip) if clip else None for clip in found.clips]
    return {"folder": folder, "files": list(map(_quoted, files)), "clips": clips}


def _quoted(path: str) -> str:
    return quote(os.fsencode(path))


def audio_notes(found: Sequence[Clips]) -> Iterator[str]:
    total = sum(len(each.clips) for each in found)
    if unmatched := [id for each in found for id in each.unmatched]:
        yield f"No audio file for {len(unmatched):,} of {total:,} utterances: {some(unmatched)}."
    if ambiguous := [id for each in found for id in each.ambiguous]:
        count = f"{len(ambiguous):,} of {total:,} utterances"
        yield f"No player for {count}, since it is unclear which file is theirs: {some(ambiguous)}."
