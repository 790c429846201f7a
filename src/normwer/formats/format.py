"""What a format is, and which ones there are."""

from collections.abc import Callable, Iterator
from os.path import splitext
from typing import TYPE_CHECKING, Any, NamedTuple

from normwer.base.registry import Registry
from normwer.formats.compression import without_packing
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.inputfile import InputFile
    from normwer.formats.writing.rewriting import Rewriter

Record = dict[str, Any]


class Format(NamedTuple):
    """`read` gives a file's utterances, and says in `file.layout` if they are not told apart by id."""

    read: Callable[["InputFile"], Iterator[Utterance]]
    # Writes the file again with its text normalized.
    rewrite: Callable[["InputFile", "Rewriter"], None] | None = None
    # The rows of a table. A format that has them can hold both sides, or metadata.
    records: Callable[["InputFile"], Iterator[Record]] | None = None


FORMATS: Registry[Format] = Registry(
    "format",
    {
        name: f"normwer.formats.readers.{module}:{name.upper()}"
        for module, names in {
            "lines": ["lines"],
            "kaldi": ["kaldi"],
            "trn": ["trn"],
            "stm": ["stm"],
            "ctm": ["ctm"],
            "delimited": ["csv", "tsv"],
            "json_files": ["json", "jsonl"],
            "parquet": ["parquet"],
            "subtitles": ["srt", "vtt"],
            "nlp": ["nlp"],
            "excel": ["xlsx"],
            "recogs": ["recogs"],
            "turns": ["turns"],
            "word": ["docx"],
            "textgrid": ["textgrid"],
        }.items()
        for name in names
    },
)

_OTHER_EXTENSIONS = {
    "ndjson": "jsonl",
    "seglst": "json",
    "tab": "tsv",
    "pq": "parquet",
    "webvtt": "vtt",
    "xlsm": "xlsx",
}
TEXT_EXTENSIONS = ("", "txt", "text", "lab", "ref", "hyp")


def extension(name: str) -> str:
    return splitext(without_packing(name))[1][1:].lower()


def format_by_extension(name: str) -> str | None:
    """A plug-in's name is its extension."""
    ending = extension(name)
    ending = _OTHER_EXTENSIONS.get(ending, ending)
    return ending if ending not in TEXT_EXTENSIONS and ending in FORMATS else None
