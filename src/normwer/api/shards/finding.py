"""Finds the files of a sharded input."""

import glob
import os
from collections import Counter
from contextlib import closing
from os.path import abspath
from typing import NamedTuple

from msgspec.structs import replace

from normwer.api.options import Paths
from normwer.base.errors import InputError
from normwer.formats import InputFile, ReadOptions
from normwer.formats.joining.sides import empty_error
from normwer.formats.readers.folder import files_in
from normwer.utterance import Source


class Shard(NamedTuple):
    path: str
    format: str | None
    options: ReadOptions
    # Its place below the folder that holds them all, and so below the output folder.
    name: str = ""
    output: str | None = None
    # The folder or pattern that it was found by.
    source: str = ""
    # The most processes that it may spread its own batches over.
    jobs: int | None = 1
    # A second output, for the rows that a filter does not keep.
    rejected: str | None = None

    def open(self) -> InputFile:
        return InputFile(self.path, self.options, format=self.format)

    def is_empty(self) -> bool:
        """Programs that write shards leave some without rows."""
        with closing(self.open()) as file:
            return file.read_records is not None and next(file.read_records(file), None) is None

    def from_anywhere(self) -> "Shard":
        """A cluster's workers have working folders of their own."""
        output, rejected, metadata, utt2spk = (
            path and abspath(path)
            for path in (self.output, self.rejected, self.options.metadata, self.options.utt2spk)
        )
        options = replace(self.options, metadata=metadata, utt2spk=utt2spk)
        return self._replace(path=abspath(self.path), options=options, output=output, rejected=rejected)


class Shards(NamedTuple):
    files: list[Shard]
    stem: str
    sources: list[Source]
    # For each folder, the files in it that are no shards.
    left_out: dict[str, Counter[str]]


def find_shards(paths: Paths, options: ReadOptions) -> Shards:
    given = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    if not given:
        raise InputError("there is no shard to read")
    files: list[tuple[InputFile, str]] = []
    sources: dict[Source, None] = {}
    places = []
    left_out: dict[str, Counter[str]] = {}
    for text in given:
        for entry in (InputFile(path, options) for path in _matches(text)):
            if not entry.is_folder and entry.is_pipe:
                raise InputError("a shard must be a file, not a pipe", entry.name)
            if not (found := files_in(entry) if entry.is_folder else [entry]):
                raise empty_error(entry)
            files += [(file, text) for file in found]
            if entry.is_folder:
                left_out[entry.path] = entry.left_out
            places.append(abspath(entry.path if entry.is_folder else os.path.dirname(entry.path)))
            sources[Source(text, str(entry.format))] = None
    root = os.path.commonpath(places)
    shards: dict[str, Shard] = {}
    for file, source in files:
        if (name := os.path.relpath(file.path, root)) in shards:
            raise InputError("is named twice among the shards", file.name)
        shards[name] = Shard(file.path, file.format, options, name, source=source)
    stem = InputFile(given[0] if given == [files[0][0].path] else root, options).stem
    return Shards(list(shards.values()), stem, list(sources), left_out)


def _matches(text: str) -> list[str]:
    if text == "-" or os.path.exists(text):
        return [text]
    # With **, each folder matches as well as the files in it.
    found = [path for path in glob.glob(text, recursive=True) if "**" not in text or os.path.isfile(path)]
    if not found:
        raise InputError("no file has this name or matches this pattern", text)
    return sorted(found)
