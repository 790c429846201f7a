"""Finds each utterance's audio among the files of a folder.

A name in the data is only ever looked up among those files, so it can lead nowhere else.
"""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from math import isfinite
from typing import Any, NamedTuple
from unicodedata import normalize

from normwer.analysis.groups import utterance_fields
from normwer.base.errors import InputError, some
from normwer.formats.ids import is_audio_file
from normwer.formats.readers.columns import meaning_of
from normwer.scoring.results import Scores

PLAYABLE = ("wav", "flac", "mp3", "m4a", "ogg", "oga", "opus", "aac", "m4b", "webm", "mp4", "mkv", "mov")
"""What browsers play. Of one recording in several formats, the first is taken."""

Parts = tuple[str, ...]


class Clip(NamedTuple):
    """`file` is a path within the folder. Without times, all of it is the utterance."""

    file: str
    start: float | None = None
    end: float | None = None
    # Whether the file may be cut to these times already, which only its length can tell.
    may_be_cut: bool = False


@dataclass
class Clips:
    """A clip for each utterance of a result, and the ids of those that have none."""

    clips: list[Clip | None]
    unmatched: list[str]
    ambiguous: list[str]


class _Match(NamedTuple):
    """The files that fit a name best. `fit` is how many of their last folders and stem are the name's."""

    name: Parts
    files: list[str]
    fit: int


class AudioFolder:
    """The files are listed at once, so that a wrong folder is refused before any scoring."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.fspath(path)
        if not os.path.isdir(self.path):
            problem = "is not a folder" if os.path.exists(self.path) else "no such folder"
            raise InputError(f"{problem}; name the folder that holds the audio", self.path)
        self._by_stem: dict[str, list[str]] = {}
        for file in sorted(self._files(), key=lambda file: (PLAYABLE.index(_ending(file)), file)):
            self._by_stem.setdefault(_parts(file)[-1], []).append(file)
        if not self._by_stem:
            raise InputError(f"has no audio that a browser plays ({', '.join(PLAYABLE)})", self.path)

    def _files(self) -> Iterator[str]:
        for folder, _, names in os.walk(self.path):
            within = os.path.relpath(folder, self.path).replace(os.sep, "/")
            for name in names:
                if is_audio_file(name) and _ending(name) in PLAYABLE:
                    yield name if within == "." else f"{within}/{name}"

    def clips(self, results: Sequence[Scores]) -> list[Clips]:
        """For each result. A folder that has a file for no utterance at all is refused."""
        found = list(map(self._clips, results))
        if any(clip for each in found for clip in each.clips):
            return found
        if ambiguous := [id for each in found for id in each.ambiguous]:
            problem = f"has several files for {some(ambiguous)}; name the sub-folder with the right ones"
        else:
            unmatched = some(id for each in found for id in each.unmatched) or "any utterance"
            problem = f"has no file for {unmatched}; files are found by audio path, recording or id"
        raise InputError(problem, self.path)

    def _clips(self, result: Scores) -> Clips:
        result.require_pairs()
        system, match = result.systems[0], cache(self._match)
        ids = [said.id for batch in system.batches for said in batch.references]
        matches = [
            _first_of([match(name) for name in _names(id, fields)])
            for id, fields in zip(ids, utterance_fields(system), strict=True)
        ]
        owners = _owners([each for each in matches if each])
        uses = Counter(each.files[0] for each in matches if each)
        found = Clips([], [], [])
        for id, fields, each in zip(ids, utterance_fields(system), matches, strict=True):
            rivals = owners.get(each.files[0], {each.name}) if each else set()
            if each and len(each.files) == 1 and (rivals == {each.name} or len(each.name) == 1):
                found.clips.append(_clip(each, id, fields, is_shared=uses[each.files[0]] > 1))
                continue
            is_ambiguous = each and (len(each.files) > 1 or each.name in rivals)
            (found.ambiguous if is_ambiguous else found.unmatched).append(id)
            found.clips.append(None)
        return found

    def _match(self, name: str) -> _Match | None:
        wanted = _parts(name)
        if not (files := self._by_stem.get(wanted[-1])):
            return None
        fits = {file: _fit(wanted, _parts(file)) for file in files}
        fit = max(fits.values())
        best = [file for file in files if fits[file] == fit]
        # Among equals, one that is spelled as in the name, ending and all, goes before the others.
        last = name.replace("\\", "/").rpartition("/")[2]
        best = [file for file in best if last in _spellings(file)] or best
        if len(wanted) > 1:
            best = [file for file in best if _parts(file) == wanted] or best
        recordings = {file.rpartition(".")[0]: file for file in reversed(best)}
        return _Match(wanted, list(recordings.values()), fit)


def _ending(file: str) -> str:
    return file.rpartition(".")[2].lower()


def _spellings(file: str) -> tuple[str, str]:
    name = file.rpartition("/")[2]
    return name, name.rpartition(".")[0]


def _parts(name: str) -> Parts:
    """Its folders and its stem. File systems differ in case and in how they compose accents."""
    path = name.rpartition(".")[0] if is_audio_file(name) else name
    parts = normalize("NFC", path).casefold().replace("\\", "/").split("/")
    return (*(folder for folder in parts[:-1] if folder not in ("", ".")), parts[-1])


def _fit(ours: Parts, theirs: Parts) -> int:
    pairs = zip(reversed(ours), reversed(theirs), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _names(id: str, fields: Mapping[str, Any]) -> Iterator[str]:
    """What an utterance's file may be called, the surest first."""
    for field, value in fields.items():
        path = value.get("path") if isinstance(value, Mapping) else value
        if isinstance(path, str) and _is_path_field(field):
            yield path
    if (recording := fields.get("recording")) is not None:
        if (channel := fields.get("channel")) is not None:
            yield from (f"{recording}-{channel}", f"{recording}_{channel}")
        yield str(recording)
    yield id


@cache
def _is_path_field(field: str) -> bool:
    return meaning_of(str(field))[0] == "file"


def _first_of(matches: list[_Match | None]) -> _Match | None:
    """The first that has one file, or else the first that has several."""
    return min(filter(None, matches), key=lambda match: len(match.files) > 1, default=None)


def _owners(matches: list[_Match]) -> dict[str, set[Parts]]:
    """For each file, the paths that fit it best. So `b/1.wav` gets no file that `a/1.wav` fits better."""
    claims: dict[str, dict[Parts, int]] = {}
    for match in matches:
        if len(match.files) == 1 and len(match.name) > 1:
            claims.setdefault(match.files[0], {})[match.name] = match.fit
    best = {file: max(fits.values()) for file, fits in claims.items()}
    return {file: {name for name, fit in fits.items() if fit == best[file]} for file, fits in claims.items()}


def _clip(match: _Match, id: str, fields: Mapping[str, Any], is_shared: bool) -> Clip:
    file, stem = match.files[0], match.name[-1]
    start, end, duration = (_seconds(fields.get(name)) for name in ("start", "end", "duration"))
    if start is None:
        return Clip(file)
    if end is None and duration is not None:
        end = start + duration
    recording = _parts(str(fields["recording"]))[-1] if "recording" in fields else None
    # A file that has the id for its name, and not the recording's, was cut from that recording.
    if not is_shared and recording not in (None, stem) and stem == _parts(id)[-1]:
        return Clip(file)
    is_whole = is_shared or recording == stem
    return Clip(file, start, end if end is not None and end > start else None, not is_whole)


def _seconds(value: object) -> float | None:
    return float(value) if isinstance(value, int | float) and isfinite(value) and value >= 0 else None
