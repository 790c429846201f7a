"""A protocol's files: where they lie, and their hashes."""

import os
from collections.abc import Iterator
from hashlib import file_digest
from pathlib import Path

from msgspec.structs import replace

from normwer.api.result import Result
from normwer.base.document import Text, error_at, placed_like
from normwer.formats import InputFile, ReadOptions
from normwer.formats.options import listed
from normwer.formats.readers.folder import files_in
from normwer.protocols.definition import Dataset

_TAKE_A_LIST = ("keywords", "oov", "wwer", "wwer_nist")


class Data:
    """The folder that a protocol's transcripts start from. Outputs name files only relative to it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, name: str) -> str:
        return os.fspath(self.folder / name)

    def name(self, path: str) -> str:
        whole = Path(path)
        # A protocol may give a file's absolute path.
        for start in (self.folder, Path(os.path.abspath(self.folder))):
            if whole.is_relative_to(start):
                return whole.relative_to(start).as_posix()
        return whole.as_posix()

    def reading(self, dataset: Dataset) -> ReadOptions:
        read = dataset.read
        by_column = dataset.systems if dataset.hypotheses is None else None
        return replace(
            read,
            hypothesis_column=read.hypothesis_column or by_column or None,
            utt2spk=read.utt2spk and self.path(read.utt2spk),
            metadata=read.metadata and self.path(read.metadata),
            other_references=list(map(self.path, listed(read.other_references))) or None,
        )

    def metrics(self, dataset: Dataset) -> list[str]:
        return [
            f"{metric.partition('=')[0]}={self.path(file)}" if (file := self._list_of(metric)) else metric
            for metric in dataset.metrics
        ]

    def _list_of(self, metric: str) -> str | None:
        """The file that a metric's argument names. Others are a number or a field."""
        head, _, argument = map(str.strip, metric.partition("="))
        is_number = argument.replace(".", "", 1).isdecimal()
        takes_one = head.rpartition(":")[2].strip().lower() in _TAKE_A_LIST
        if argument and not is_number and (takes_one or os.path.isfile(self.path(argument))):
            file: str = placed_like(metric, Text(argument))
            return file
        return None

    def _lists(self, dataset: Dataset) -> Iterator[str]:
        return filter(None, map(self._list_of, dataset.metrics))

    def named_by(self, dataset: Dataset) -> list[str]:
        hypotheses = dataset.hypothesis_files().values()
        return [dataset.reference, *hypotheses, *dataset.read.files(), *self._lists(dataset)]

    def require(self, name: str) -> None:
        if not os.path.exists(path := self.path(name)):
            raise error_at(
                name, f"cannot find {path}; if the data lies elsewhere, name its folder with --data"
            )
        if not (os.path.isfile(path) or os.path.isdir(path)):
            raise error_at(name, f"{path} is not a file or a folder, so it cannot be read again")

    def digests(self, dataset: Dataset, result: Result) -> dict[str, str]:
        """A hash of each file that was read. `result` names its sources relative to this folder."""
        names = [self.name(self.path(name)) for name in self._lists(dataset)]
        for source in result.sources:
            file = InputFile(self.path(source.name), dataset.read)
            file.format = source.format
            names += [self.name(part.path) for part in files_in(file)] if file.is_folder else [source.name]
        return {name: digest_of(self.path(name)) for name in sorted(names)}


def digest_of(path: str | Path) -> str:
    """The SHA-256 of a file, or nothing where there is none."""
    if not os.path.isfile(path):
        return ""
    with open(path, "rb") as file:
        return file_digest(file, "sha256").hexdigest()
