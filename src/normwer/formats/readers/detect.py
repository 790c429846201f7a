"""Finds a file's format by what it holds, where its extension does not say, or asks.

Most formats have a sign at their start. Plain lines, Kaldi text, trn and turns are judged by many lines.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from normwer.base.errors import option, quoted
from normwer.formats.format import ASK, InputFile, extension
from normwer.formats.ids import Shape, may_be_id, shape_of
from normwer.formats.readers.plain_text import no_id_error

_LINES_SEEN = 100
# From this many lines on, it is no accident that each starts with another number or compound.
_LINES_THAT_CONVINCE = 20

_LONGEST_LONE_NAME = 30

_COMPOUND = re.compile(r"\w+([-/]\w+)+")
_TRN_END = re.compile(r"\(([^\s()]+)\)\s*$")
_TURN_MARK = re.compile(r"[:：\[(（【\t–—]| - |Q\. |00;")
_LONG_STAMP = re.compile(r"[\[(#]\d\d?:\d\d:\d\d[\d.,-]{0,4}[\])#]")


class _Sign(NamedTuple):
    """What shows a kind of file: how it starts, or its extension."""

    name: str
    # The start must have one of these characters. Compiling takes longer than reading a small file.
    needs: str
    start: str
    # These two are for the kinds that are not read.
    extensions: str = ""
    advice: str = ""


_ID, _TEXT = r"(id|utt\w*|ref\w*)", r"(text|transcript\w*|ref\w*|hyp\w*)"
_TIMES, _COMMENTS = r"([ \t]+\d+\.\d+){2}", r"(\s*;;.*\n)*"
# In the order tried.
_SIGNS = [
    _Sign(
        "an ELAN file", "<", r"(?s:<.*<ANNOTATION_DOCUMENT)", "eaf", "export it from ELAN as a Praat TextGrid"
    ),
    _Sign(
        "a CHAT file",
        "@",
        r"@(UTF8|Begin)\b",
        "cha",
        "export its speech from CLAN as text or a Praat TextGrid",
    ),
    _Sign(
        "an RTTM file",
        "KX",
        rf"{_COMMENTS}(SPEAKER|SPKR-INFO|LEXEME) +\S+ +\d+ +(\d+\.?\d*|<NA>)( +\S+){{4}}",
        "rttm",
        "it says who spoke when, so give the words as CTM, STM or SegLST",
    ),
    _Sign("an HTK label file", "#", "#!MLF!#", "mlf", "save it as Kaldi text"),
    _Sign("a document", "{", r"\{\\rtf", "doc rtf odt pdf pages", "save it as .docx or plain text"),
    _Sign("a workbook", "", "", "xls xlsb ods numbers", "save it as .xlsx or CSV"),
    _Sign(
        "a kind of subtitles",
        "[:{",
        r"\[Script Info\]|\d+:\d\d:\d\d\.\d+,\d+:\d\d:\d\d\.\d+\n|([{\[]\d+[}\]]){2}",
        "ass ssa sbv sub smi sami scc lrc stl ttml dfxp itt",
        "convert it to SRT or WebVTT",
    ),
    _Sign(
        "XML or HTML",
        "<",
        r"(?i:\s*<(\?xml|!doctype|html))",
        "xml html htm trs exb",
        "save its speech as plain text",
    ),
    _Sign("a printed Google response", "{", r"results \{\n", "", "save it as JSON"),
    _Sign("YAML", "", "", "yaml yml", "save it as JSON"),
    _Sign("json", "{", r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:'),
    _Sign("vtt", "V", r"WEBVTT\b"),
    _Sign("srt", ">", r"\s*\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->"),
    _Sign("nlp", "|", r"token\|"),
    _Sign("textgrid", "=", r'File type ?= ?"ooTextFile'),
    _Sign("ctm", "0123456789", rf"{_COMMENTS}(\S+[ \t]+\S+{_TIMES}[ \t]+\S+([ \t]+\S+)?[ \t]*\n){{2}}"),
    _Sign("stm", "0123456789", rf"{_COMMENTS}\S+[ \t]+[ABab012][ \t]+\S+{_TIMES}\s"),
    _Sign("csv", ",;", rf'(?i:"?{_ID}"?[,;]"?{_TEXT}"?[,;\n])|start,end,'),
    _Sign("csv", "|,;", r"([\w./\\-]*(\d\d|\.wav|\.flac|\.mp3)[|;,][^\s\d].*\n){2}"),
    _Sign("tsv", "\t", rf"(?i:{_ID}\t{_TEXT}[\t\n])|start\tend\t"),
    # A file's name with a space in it, which Kaldi text cannot have.
    _Sign("tsv", "\t", r"(.*\n){0,5}[^\t\n]* [^\t\n]*\.(wav|flac|mp3|m4a)\t"),
    _Sign("recogs", "=", r"(\S+:\s+)?ref=.*\n(\S+:\s+)?(timestamp_ref|hyp)="),
]
_NEEDED = frozenset("".join(sign.needs for sign in _SIGNS))


def refuse_unread_extension(file: InputFile) -> None:
    ending = extension(file.path)
    for sign in _SIGNS:
        if ending in sign.extensions.split():
            raise file.error(f"is {sign.name} (.{ending}), which is not read; {sign.advice}")


def format_by_start(file: InputFile, lines: list[str]) -> str | None:
    """Refuses a format that has an extension of its own, or that is not read."""
    start = "".join([line[:200] + "\n" for line in lines[:20] if line.strip()])
    for pattern, sign in _possible(_NEEDED.intersection(start)):
        if pattern.match(start):
            if sign.name == "recogs":
                return sign.name
            ask = "; say which it is with " + option("format", sign.name, or_else="lines")
            advice = f", which is not read; {sign.advice}" if sign.advice else ask
            raise file.error(f"looks like {sign.name}" + advice, 1)
    return None


@lru_cache(maxsize=256)
def _possible(characters: frozenset[str]) -> list[tuple[re.Pattern[str], _Sign]]:
    """The signs that a start with these characters could show. A folder may have thousands of files."""
    return [(re.compile(sign.start), sign) for sign in _SIGNS if not characters.isdisjoint(sign.needs)]


_LineStarts = tuple[Shape, list[str]]
"""What the first tokens of a file's lines look like, and those tokens."""


def detect(files: list[InputFile], known_ids: set[str]) -> None:
    """Give each file a format. `known_ids` are those of the inputs whose format was plain."""
    heads, looks = {}, {}
    for file in files:
        refuse_unread_extension(file)
        heads[file] = _first_lines(file)
    for file, lines in heads.items():
        file.format = _by_content(file, lines, [heads[other] for other in files if other is not file])
        file.format_is_guessed = file.format == "turns"
        if file.format is None:
            looks[file] = _look(file, lines)
    for file, (shape, tokens) in looks.items():
        if shape == "either":
            shape = _settle(file, tokens, [looks[other] for other in looks if other is not file], known_ids)
        elif shape == "word" and tokens and known_ids.issuperset(tokens):
            raise file.error("starts its lines with words that are also ids; " + ASK, 1)
        file.format, file.format_is_guessed = "kaldi" if shape == "id" else "lines", shape == "id"
    with_ids = [file for file in looks if file.format == "kaldi"]
    without = [file for file, (_, tokens) in looks.items() if file.format == "lines" and tokens]
    if with_ids and without:
        fault = f"seems to start its lines with ids, but {without[0].name} does not; "
        sides = option("reference_format") + " and " + option("hypothesis_format")
        raise with_ids[0].error(fault + ASK + ", or name each side's with " + sides, 1)


def detect_in_folder(file: InputFile) -> None:
    """A text file in a folder is one recording, unless it shows otherwise."""
    lines = file.head(_LINES_SEEN)
    file.format, file.format_is_guessed = _by_content(file, lines, []) or "lines", True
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
    from normwer.formats.readers.labels import is_numbered_speaker
    from normwer.formats.readers.turns import find_turns

    turns = find_turns([line.strip() for line in lines])
    if not turns.is_convincing:
        stamps = sum(len(_LONG_STAMP.findall(line)) for line in filled)
        return stamps >= min(len(filled), max(len(filled) / 4, 2))
    names = {n: opening.speaker for n, opening in turns.openings.items() if opening.speaker}
    # As in `UTT_01: good morning`.
    ids = {name for name in names.values() if shape_of(name) == "id" and not is_numbered_speaker(name)}
    return not (len(ids) == len(names) > 0 or any(_are_said(names, theirs) for theirs in others))


def _are_said(names: dict[int, str], theirs: list[str]) -> bool:
    """Whether another input starts the same lines with those names, as words."""

    def is_said(name: str, line: str) -> bool:
        rest = line.lstrip()[len(name) :]
        return line.lstrip().lower().startswith(name.lower()) and bool(re.match(r"[,.，]|\s?[^\W\d]", rest))

    return 2 * sum(is_said(name, theirs[n]) for n, name in names.items() if n < len(theirs)) > len(names)


def _start_with_ids(lines: list[str]) -> bool:
    tokens = [token for line in lines for token in line.split(None, 1)[:1]]
    return len(tokens) > 1 and all(shape_of(token) == "id" for token in tokens)


def _first_lines(file: InputFile) -> list[str]:
    if not (file.role == "any" and file.is_pipe):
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
        return "id" if has_words else "either", tokens
    # Programs, not speakers, put a tab after the first word.
    are_distinct = len(set(tokens)) == len(tokens) > 1
    if are_distinct and all(lines[n - 1].startswith(f"{p[0]}\t") for n, p in starts.items()):
        return "either", tokens
    compounds = len(tokens) > 2 and all(map(_COMPOUND.fullmatch, tokens))
    if has_words and ("word" not in shapes or compounds):
        return "id" if are_distinct and len(tokens) >= _LINES_THAT_CONVINCE else "either", tokens
    return "word", tokens


def _settle(file: InputFile, tokens: list[str], others: list[_LineStarts], known: set[str]) -> Shape:
    """The other inputs may show whether these are ids."""
    if known.intersection(tokens) or any(shape == "id" for shape, _ in others):
        return "id"
    shared = any(shape == "either" and set(tokens).intersection(theirs) for shape, theirs in others)
    if shared or (not others and len(set(tokens)) == len(tokens) > 2):
        raise file.error(f"starts its lines with what could be ids or words ({quoted(tokens[0])}); " + ASK, 1)
    return "word"
