"""Finds a file's format by what it holds, where its extension does not say, or asks.

Most formats have a sign at their start. Plain lines, Kaldi text, trn and turns are judged by many lines.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from normwer.base.errors import option, quoted
from normwer.formats.format import InputFile, extension
from normwer.formats.ids import Shape, may_be_id, shape_of
from normwer.formats.layout import ASK
from normwer.formats.readers.plain_text import no_id_error

_LINES_SEEN = 100
# From this many lines on, it is no accident that each starts with another number or compound.
_LINES_THAT_CONVINCE = 20

_LONGEST_LONE_NAME = 30

_COMPOUND = re.compile(r"\w+([-/]\w+)+")
_TRN_END = re.compile(r"\(([^\s()]+)\)\s*$")
_TURN_MARK = re.compile(r"[:：\[(（【\t–—]| - |Q\. |00;")
_LONG_STAMP = re.compile(r"[\[(#]\d\d?:\d\d:\d\d[\d.,-]{0,4}[\])#]")


class _FileStart(NamedTuple):
    """How a kind of file starts. Compiling takes longer than reading a small file, so `needs` comes first."""

    # Characters, of which the start must have one.
    needs: str
    pattern: str


class _Unread(NamedTuple):
    name: str
    extensions: str
    advice: str
    start: _FileStart = _FileStart("", "")


_ID, _TEXT = r"(id|utt\w*|ref\w*)", r"(text|transcript\w*|ref\w*|hyp\w*)"
_TIMES, _COMMENTS = r"([ \t]+\d+\.\d+){2}", r"(\s*;;.*\n)*"
_READ_BY_NAME = [
    ("json", _FileStart("{", r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:')),
    ("vtt", _FileStart("V", r"WEBVTT\b")),
    ("srt", _FileStart(">", r"\s*\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->")),
    ("nlp", _FileStart("|", r"token\|")),
    ("textgrid", _FileStart("=", r'File type ?= ?"ooTextFile')),
    (
        "ctm",
        _FileStart("0123456789", rf"{_COMMENTS}(\S+[ \t]+\S+{_TIMES}[ \t]+\S+([ \t]+\S+)?[ \t]*\n){{2}}"),
    ),
    ("stm", _FileStart("0123456789", rf"{_COMMENTS}\S+[ \t]+[ABab012][ \t]+\S+{_TIMES}\s")),
    ("csv", _FileStart(",;", rf'(?i:"?{_ID}"?[,;]"?{_TEXT}"?[,;\n])|start,end,')),
    ("csv", _FileStart("|,;", r"([\w./\\-]*(\d\d|\.wav|\.flac|\.mp3)[|;,][^\s\d].*\n){2}")),
    ("tsv", _FileStart("\t", rf"(?i:{_ID}\t{_TEXT}[\t\n])|start\tend\t")),
    # A file's name with a space in it, which Kaldi text cannot have.
    ("tsv", _FileStart("\t", r"(.*\n){0,5}[^\t\n]* [^\t\n]*\.(wav|flac|mp3|m4a)\t")),
]
_RECOGS = _FileStart("=", r"(\S+:\s+)?ref=.*\n(\S+:\s+)?(timestamp_ref|hyp)=")
_UNREAD = [
    _Unread(
        "an ELAN file",
        "eaf",
        "export it from ELAN as a Praat TextGrid",
        _FileStart("<", r"(?s:<.*<ANNOTATION_DOCUMENT)"),
    ),
    _Unread(
        "a CHAT file",
        "cha",
        "export its speech from CLAN as text or a Praat TextGrid",
        _FileStart("@", r"@(UTF8|Begin)\b"),
    ),
    _Unread(
        "an RTTM file",
        "rttm",
        "it says who spoke when, so give the words as CTM, STM or SegLST",
        _FileStart("KX", rf"{_COMMENTS}(SPEAKER|SPKR-INFO|LEXEME) +\S+ +\d+ +(\d+\.?\d*|<NA>)( +\S+){{4}}"),
    ),
    _Unread("an HTK label file", "mlf", "save it as Kaldi text", _FileStart("#", "#!MLF!#")),
    _Unread(
        "a document", "doc rtf odt pdf pages", "save it as .docx or plain text", _FileStart("{", r"\{\\rtf")
    ),
    _Unread("a workbook", "xls xlsb ods numbers", "save it as .xlsx or CSV"),
    _Unread(
        "a kind of subtitles",
        "ass ssa sbv sub smi sami scc lrc stl ttml dfxp itt",
        "convert it to SRT or WebVTT",
        _FileStart("[:{", r"\[Script Info\]|\d+:\d\d:\d\d\.\d+,\d+:\d\d:\d\d\.\d+\n|([{\[]\d+[}\]]){2}"),
    ),
    _Unread(
        "XML or HTML",
        "xml html htm trs exb",
        "save its speech as plain text",
        _FileStart("<", r"(?i:\s*<(\?xml|!doctype|html))"),
    ),
    _Unread("a printed Google response", "", "save it as JSON", _FileStart("{", r"results \{\n")),
    _Unread("YAML", "yaml yml", "save it as JSON"),
]
# Each start, in the order tried, with what is said of a file that has it.
_SIGNS: list[tuple[_FileStart, str | None]] = [
    *((kind.start, f"looks like {kind.name}, which is not read; {kind.advice}") for kind in _UNREAD),
    *(
        (sign, f"looks like {name}; say which it is with " + option("format", name, or_else="lines"))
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


class _LineStarts(NamedTuple):
    shape: Shape
    first_tokens: list[str]


def detect(files: Sequence[InputFile], known_ids: Sequence[str] = ()) -> None:
    """Give each file a format. `known_ids` are those of the inputs whose format was plain."""
    heads, looks = {}, {}
    for file in files:
        refuse_unread_extension(file)
        heads[file] = _first_lines(file, prompt=file.role == "any")
    for file, lines in heads.items():
        others = [theirs for other, theirs in heads.items() if other is not file]
        file.format = _by_content(file, lines, others)
        file.format_is_guessed = file.format == "turns"
        if file.format is None:
            looks[file] = _look(file, lines)
    _choose_ids_or_words(looks, set(known_ids))


def _choose_ids_or_words(looks: dict[InputFile, _LineStarts], known: set[str]) -> None:
    for file, (shape, tokens) in looks.items():
        others = [look for other, look in looks.items() if other is not file]
        if shape == "either":
            shape = _settle(file, tokens, others, known)
        elif shape == "word" and tokens and known.issuperset(tokens):
            raise file.error("starts its lines with words that are also ids; " + ASK, 1)
        file.format, file.format_is_guessed = "kaldi" if shape == "id" else "lines", shape == "id"
    with_ids = [file for file in looks if file.format == "kaldi"]
    without = [file for file in looks if file.format == "lines" and looks[file].first_tokens]
    if with_ids and without:
        fault = f"seems to start its lines with ids, but {without[0].name} does not; "
        sides = option("reference_format") + " and " + option("hypothesis_format")
        raise with_ids[0].error(fault + ASK + ", or name each side's with " + sides, 1)


def detect_in_folder(file: InputFile) -> None:
    """A text file in a folder is one recording, unless it shows otherwise."""
    lines = file.head(_LINES_SEEN)
    file.format = _by_content(file, lines, []) or "lines"
    if file.format == "lines" and _start_with_ids(lines[:3]):
        raise file.error("seems to start its lines with ids; " + ASK, 1)


def _by_content(file: InputFile, lines: list[str], others: list[list[str]]) -> str | None:
    if format := format_by_start(file, lines):
        return format
    return "trn" if _is_trn(lines) else "turns" if _has_turns(lines, others) else None


def _has_turns(lines: list[str], others: list[list[str]]) -> bool:
    filled = [line for line in lines if line and not line.isspace()]
    # A name or a time needs a colon or a bracket, or else a line to itself.
    has_marks = any(_TURN_MARK.search(line, 0, 100) or _LONG_STAMP.search(line) for line in filled)
    if not has_marks and (len(filled) < 2 or len(filled[0]) > _LONGEST_LONE_NAME):
        return False
    tokens = [line[:200].split(None, 1)[0] for line in filled if not line[:200].isspace()]
    if all(":" not in token and shape_of(token) != "word" for token in tokens[:3]):
        return False
    from normwer.formats.readers.openings import find_turns

    turns = find_turns([line.strip() for line in lines])
    if not turns.is_convincing:
        return sum(len(_LONG_STAMP.findall(line)) for line in filled) >= min(
            len(filled), max(len(filled) / 4, 2)
        )
    names = {n: opening.speaker for n, opening in turns.openings.items() if opening.speaker}
    return not (_are_ids(list(names.values())) or any(_are_said(names, theirs) for theirs in others))


def _are_ids(names: list[str]) -> bool:
    """As in `UTT_01: good morning`."""
    from normwer.formats.readers.labels import is_numbered_speaker

    are_distinct = len(set(names)) == len(names) > 0
    return are_distinct and all(shape_of(name) == "id" and not is_numbered_speaker(name) for name in names)


def _are_said(names: dict[int, str], theirs: list[str]) -> bool:
    """Whether another input starts the same lines with those names, as words."""

    def is_said(name: str, line: str) -> bool:
        rest = line.lstrip()[len(name) :]
        return line.lstrip().lower().startswith(name.lower()) and bool(re.match(r"[,.，]|\s?[^\W\d]", rest))

    return 2 * sum(is_said(name, theirs[n]) for n, name in names.items() if n < len(theirs)) > len(names)


def _start_with_ids(lines: list[str]) -> bool:
    tokens = [token for line in lines for token in line.split(None, 1)[:1]]
    return len(tokens) > 1 and all(shape_of(token) == "id" for token in tokens)


def _first_lines(file: InputFile, prompt: bool) -> list[str]:
    if not (prompt and file.is_pipe):
        return file.head(_LINES_SEEN)
    # A filter answers its first line at once, unless that may have an id. Then the second decides.
    first = "".join(file.head(1))
    if _is_trn([first]) or (first.strip() and shape_of(first.split()[0]) == "id"):
        lines = file.head(2)
        if _is_trn(lines) or _start_with_ids(lines):
            return lines
    format_by_start(file, [first])
    return []


def _is_trn(lines: list[str]) -> bool:
    """Most lines will do: the reader then names those that lack their id."""
    ends = [_TRN_END.search(line[-200:]) for line in lines if line.strip() and not line.startswith(";;")]
    ids = [end[1] for end in ends if end and shape_of(end[1]) == "id" and not _LONG_STAMP.match(end[0])]
    return 2 * len(ids) > len(ends)


def _look(file: InputFile, lines: list[str]) -> _LineStarts:
    starts = {number: parts for number, line in enumerate(lines, 1) if (parts := line.split(None, 1))}
    tokens = [parts[0] for parts in starts.values()]
    shapes = list(map(shape_of, tokens))
    has_words = any(len(parts) == 2 for parts in starts.values())
    if 2 * shapes.count("id") > len(shapes) or ("id" in shapes and "word" not in shapes):
        for number, token in zip(starts, tokens, strict=True):
            if not may_be_id(token):
                raise no_id_error(file, token, number)
        return _LineStarts("id" if has_words else "either", tokens)
    # Programs, not speakers, put a tab after the first word.
    if len(set(tokens)) == len(tokens) > 1 and all(
        lines[n - 1].startswith(f"{p[0]}\t") for n, p in starts.items()
    ):
        return _LineStarts("either", tokens)
    compounds = len(tokens) > 2 and all(map(_COMPOUND.fullmatch, tokens))
    if tokens and has_words and ("word" not in shapes or compounds):
        convincing = len(set(tokens)) == len(tokens) >= _LINES_THAT_CONVINCE
        return _LineStarts("id" if convincing else "either", tokens)
    return _LineStarts("word", tokens)


def _settle(file: InputFile, tokens: list[str], others: list[_LineStarts], known: set[str]) -> Shape:
    """The other inputs may show whether these are ids."""
    if known.intersection(tokens) or any(shape == "id" for shape, _ in others):
        return "id"
    shared = any(shape == "either" and set(tokens).intersection(theirs) for shape, theirs in others)
    if shared or (not others and len(set(tokens)) == len(tokens) > 2):
        raise file.error(f"starts its lines with what could be ids or words ({quoted(tokens[0])}); " + ASK, 1)
    return "word"
