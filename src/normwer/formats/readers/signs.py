"""Knows files by how they start or end: other formats under a plain name, and those that are not read."""

import re
from functools import lru_cache
from typing import NamedTuple

from normwer.base.errors import option
from normwer.formats.format import extension
from normwer.formats.inputfile import InputFile


class _Start(NamedTuple):
    """How a kind of file starts. Compiling takes longer than reading a small file, so `needs` comes first."""

    # Characters, of which the start must have one.
    needs: str
    pattern: str


class _Unread(NamedTuple):
    name: str
    extensions: str
    advice: str
    start: _Start = _Start("", "")


_ID, _TEXT = r"(id|utt\w*|ref\w*)", r"(text|transcript\w*|ref\w*|hyp\w*)"
_TIMES, _COMMENTS = r"([ \t]+\d+\.\d+){2}", r"(\s*;;.*\n)*"
_READ_BY_NAME = [
    ("json", _Start("{", r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:')),
    ("vtt", _Start("V", r"WEBVTT\b")),
    ("srt", _Start(">", r"\s*\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->")),
    ("nlp", _Start("|", r"token\|")),
    ("textgrid", _Start("=", r'File type ?= ?"ooTextFile')),
    ("ctm", _Start("0123456789", rf"{_COMMENTS}(\S+[ \t]+\S+{_TIMES}[ \t]+\S+([ \t]+\S+)?[ \t]*\n){{2}}")),
    ("stm", _Start("0123456789", rf"{_COMMENTS}\S+[ \t]+[ABab012][ \t]+\S+{_TIMES}\s")),
    ("csv", _Start(",;", rf'(?i:"?{_ID}"?[,;]"?{_TEXT}"?[,;\n])|start,end,')),
    ("csv", _Start("|,;", r"([\w./\\-]*(\d\d|\.wav|\.flac|\.mp3)[|;,][^\s\d].*\n){2}")),
    ("tsv", _Start("\t", rf"(?i:{_ID}\t{_TEXT}[\t\n])|start\tend\t")),
    # A file's name with a space in it, which Kaldi text cannot have.
    ("tsv", _Start("\t", r"(.*\n){0,5}[^\t\n]* [^\t\n]*\.(wav|flac|mp3|m4a)\t")),
]
_RECOGS = _Start("=", r"(\S+:\s+)?ref=.*\n(\S+:\s+)?(timestamp_ref|hyp)=")
_UNREAD = [
    _Unread(
        "an ELAN file",
        "eaf",
        "export it from ELAN as a Praat TextGrid",
        _Start("<", r"(?s:<.*<ANNOTATION_DOCUMENT)"),
    ),
    _Unread(
        "a CHAT file",
        "cha",
        "export its speech from CLAN as text or a Praat TextGrid",
        _Start("@", r"@(UTF8|Begin)\b"),
    ),
    _Unread(
        "an RTTM file",
        "rttm",
        "it says who spoke when, so give the words as CTM, STM or SegLST",
        _Start("KX", rf"{_COMMENTS}(SPEAKER|SPKR-INFO|LEXEME) +\S+ +\d+ +(\d+\.?\d*|<NA>)( +\S+){{4}}"),
    ),
    _Unread("an HTK label file", "mlf", "save it as Kaldi text", _Start("#", "#!MLF!#")),
    _Unread("a document", "doc rtf odt pdf pages", "save it as .docx or plain text", _Start("{", r"\{\\rtf")),
    _Unread("a workbook", "xls xlsb ods numbers", "save it as .xlsx or CSV"),
    _Unread(
        "a kind of subtitles",
        "ass ssa sbv sub smi sami scc lrc stl ttml dfxp itt",
        "convert it to SRT or WebVTT",
        _Start("[:{", r"\[Script Info\]|\d+:\d\d:\d\d\.\d+,\d+:\d\d:\d\d\.\d+\n|([{\[]\d+[}\]]){2}"),
    ),
    _Unread(
        "XML or HTML",
        "xml html htm trs exb",
        "save its speech as plain text",
        _Start("<", r"(?i:\s*<(\?xml|!doctype|html))"),
    ),
    _Unread("a printed Google response", "", "save it as JSON", _Start("{", r"results \{\n")),
    _Unread("YAML", "yaml yml", "save it as JSON"),
]
# Each start, in the order tried, with what is said of a file that has it.
_SIGNS: list[tuple[_Start, str | None]] = [
    *((kind.start, f"looks like {kind.name}, which is not read; {kind.advice}") for kind in _UNREAD),
    *(
        (
            sign,
            f"looks like {name}; say which it is with " + option("format", name, or_else="lines"),
        )
        for name, sign in _READ_BY_NAME
    ),
    (_RECOGS, None),
]
_NEEDED = frozenset("".join(sign.needs for sign, _ in _SIGNS))


def refuse_unread_extension(file: InputFile) -> None:
    ending = extension(file.path)
    for kind in _UNREAD:
        if ending in kind.extensions.split():
            raise file.error(f"is {kind.name} (.{ending}), which is not read; {kind.advice}")


def format_by_start(file: InputFile, lines: list[str]) -> str | None:
    """Refuses a format that has an extension of its own, or that is not read."""
    start = "".join([line[:200] + "\n" for line in lines[:20] if line.strip()])
    for pattern, refusal in _possible(_NEEDED.intersection(start)):
        if pattern.match(start):
            if refusal is None:
                return "recogs"
            raise file.error(refusal, 1)
    return None


@lru_cache(maxsize=256)
def _possible(characters: frozenset[str]) -> list[tuple[re.Pattern[str], str | None]]:
    """The signs that a start with these characters could show. A folder may have thousands of files."""
    possible = [(sign, refusal) for sign, refusal in _SIGNS if not characters.isdisjoint(sign.needs)]
    return [(re.compile(sign.pattern), refusal) for sign, refusal in possible]
