"""Tells plain lines from Kaldi text and trn where the extension does not, or asks."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from normwer.errors import InputError
from normwer.formats.inputfile import InputFile
from normwer.formats.side import ASK, quoted

_LINES_SEEN = 100
# From this many lines on, it is no accident that each starts with another number or compound.
_LINES_THAT_CONVINCE = 20

MAYBE_ID = re.compile(r"[^\d_/-]*[\d_/-]")
_TOKEN = re.compile(r"[\w/.][\w.:/\\@#+=~-]*(?<![.:])")
# Ordinary words with digits: 3.5, 10:30, 1st, 1990s, 5G, 10-year, and Chinese or Japanese text.
_WORD = re.compile(
    r"\d+[.:/]\d+|[1-9]\d{0,3}-?[^\W\d_]+(-[^\W\d_]+)*|[^_]*[\u0e00-\u0eff\u3040-\ud7af][^_]*|[^\d_]+"
)
# Both ids and words: 12, 2020, 10-15, 2020-01-31, 555-010-0199, Q3, COVID-19.
_EITHER = re.compile(
    r"(0|[1-9]\d{0,4})(-[1-9]\d{0,3})?|\d{4}-\d\d-\d\d|\d{3}-\d{3}-\d{4}|[A-Z][A-Za-z]*-?[1-9]\d?|q[1-4]"
)
_COMPOUND = re.compile(r"\w+([-/]\w+)+")
_TRN_END = re.compile(r"\(([^\s()]+)\)\s*$")
_OTHER_FORMATS = {
    "json": r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:',
    "vtt": r"WEBVTT\b",
    "srt": r"\s*\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->",
    "nlp": r"token\|",
    "ctm": r"(\s*;;.*\n)*(\S+[ \t]+\S+([ \t]+\d+\.\d+){2}[ \t]+\S+([ \t]+\S+)?[ \t]*\n){2}",
    "stm": r"(\s*;;.*\n)*\S+[ \t]+[ABab12][ \t]+\S+([ \t]+\d+\.\d+){2}\s",
    "csv": r'(?i:"?(id|utt\w*|ref\w*)"?[,;]"?(text|transcript\w*|ref\w*|hyp\w*)"?[,;\n])',
    "tsv": r"(?i:(id|utt\w*|ref\w*)\t(text|transcript\w*|ref\w*|hyp\w*)[\t\n])",
}

Shape = Literal["id", "either", "word"]


class _Look(NamedTuple):
    shape: Shape
    first_tokens: list[str]


def shape_of(token: str) -> Shape:
    if not _TOKEN.fullmatch(token) or _WORD.fullmatch(token):
        return "word"
    return "either" if _EITHER.fullmatch(token) else "id"


def no_id_error(file: InputFile, token: str, line: int | None = None) -> InputError:
    return file.error(f"other lines start with an id, but this one starts with {quoted(token)}; {ASK}", line)


def detect(files: Sequence[InputFile], known_ids: Sequence[str] = ()) -> None:
    """Give each file a format. `known_ids` are those of the inputs whose format was plain."""
    looks = {}
    for file in files:
        lines = _first_lines(file, prompt=len(files) == 1 and not known_ids)
        _refuse_other_formats(file, lines)
        if _is_trn(lines):
            file.format = "trn"
        else:
            looks[file] = _look(file, lines)
    known = set(known_ids)
    for file, (shape, tokens) in looks.items():
        others = [look for other, look in looks.items() if other is not file]
        if shape == "either":
            shape = _settle(file, tokens, others, known)
        elif shape == "word" and tokens and known.issuperset(tokens):
            raise file.error(f"starts its lines with words that are also ids; {ASK}", 1)
        file.format, file.format_is_guessed = "kaldi" if shape == "id" else "lines", shape == "id"
    with_ids = [file for file in looks if file.format == "kaldi"]
    without = [file for file in looks if file.format == "lines" and looks[file].first_tokens]
    if with_ids and without:
        raise with_ids[0].error(
            f"seems to start its lines with ids, but {without[0].name} does not; {ASK}, "
            "or name each side's with --reference-format and --hypothesis-format",
            1,
        )


def refuse_unless_plain(file: InputFile) -> None:
    """For a text file in a folder, which is taken as one recording."""
    if _start_with_ids(file.head(3)):
        raise file.error(f"seems to start its lines with ids; {ASK}", 1)


def _start_with_ids(lines: list[str]) -> bool:
    shapes = [shape_of(token) for line in lines for token in line.split(None, 1)[:1]]
    return len(shapes) > 1 and set(shapes) == {"id"}


def _first_lines(file: InputFile, prompt: bool) -> list[str]:
    if not (prompt and file.is_pipe):
        return file.head(_LINES_SEEN)
    # A filter answers its first line at once, unless that may have an id. Then the second decides.
    first = "".join(file.head(1))
    if _is_trn([first]) or (first.strip() and shape_of(first.split()[0]) == "id"):
        lines = file.head(2)
        if _is_trn(lines) or _start_with_ids(lines):
            return lines
    _refuse_other_formats(file, [first])
    return []


def _refuse_other_formats(file: InputFile, lines: list[str]) -> None:
    start = "".join(line[:200] + "\n" for line in lines[:20] if line.strip())
    if found := re.match("|".join(f"(?P<{name}>{form})" for name, form in _OTHER_FORMATS.items()), start):
        name = found.lastgroup
        raise file.error(f"looks like {name}; say which it is with --format {name} or --format lines", 1)


def _is_trn(lines: list[str]) -> bool:
    """Most lines will do: the reader then names those that lack their id."""
    ends = [_TRN_END.search(line[-200:]) for line in lines if line.strip() and not line.startswith(";;")]
    return 2 * sum(shape_of(end[1]) == "id" for end in ends if end) > len(ends)


def _look(file: InputFile, lines: list[str]) -> _Look:
    starts = {number: parts for number, line in enumerate(lines, 1) if (parts := line.split(None, 1))}
    tokens = [parts[0] for parts in starts.values()]
    shapes = list(map(shape_of, tokens))
    has_words = any(len(parts) == 2 for parts in starts.values())
    if 2 * shapes.count("id") > len(shapes) or ("id" in shapes and "word" not in shapes):
        for number, token in zip(starts, tokens, strict=True):
            if not MAYBE_ID.match(token):
                raise no_id_error(file, token, number)
        return _Look("id" if has_words else "either", tokens)
    compounds = len(tokens) > 2 and all(map(_COMPOUND.fullmatch, tokens))
    if tokens and has_words and ("word" not in shapes or compounds):
        convincing = len(set(tokens)) == len(tokens) >= _LINES_THAT_CONVINCE
        return _Look("id" if convincing else "either", tokens)
    return _Look("word", tokens)


def _settle(file: InputFile, tokens: list[str], others: list[_Look], known: set[str]) -> Shape:
    """The other inputs may show whether these are ids."""
    if known.intersection(tokens) or any(shape == "id" for shape, _ in others):
        return "id"
    shared = any(shape == "either" and set(tokens).intersection(theirs) for shape, theirs in others)
    if shared or (not others and len(set(tokens)) == len(tokens) > 2):
        raise file.error(f"starts its lines with what could be ids or words ({quoted(tokens[0])}); {ASK}", 1)
    return "word"
