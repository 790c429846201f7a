"""Knows files by how they start or end: other formats under a plain name, and those that are not read."""

import re

from normwer.formats.format import extension
from normwer.formats.inputfile import InputFile

_READ_BY_NAME = {
    "json": r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:',
    "vtt": r"WEBVTT\b",
    "srt": r"\s*\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->",
    "nlp": r"token\|",
    "textgrid": r'File type ?= ?"ooTextFile',
    "ctm": r"(\s*;;.*\n)*(\S+[ \t]+\S+([ \t]+\d+\.\d+){2}[ \t]+\S+([ \t]+\S+)?[ \t]*\n){2}",
    "stm": r"(\s*;;.*\n)*\S+[ \t]+[ABab012][ \t]+\S+([ \t]+\d+\.\d+){2}\s",
    "csv": r'(?i:"?(id|utt\w*|ref\w*)"?[,;]"?(text|transcript\w*|ref\w*|hyp\w*)"?[,;\n])|start,end,'
    r"|([\w./\\-]*(\d\d|\.wav|\.flac|\.mp3)[|;,][^\s\d].*\n){2}",
    "tsv": r"(?i:(id|utt\w*|ref\w*)\t(text|transcript\w*|ref\w*|hyp\w*)[\t\n])|start\tend\t"
    r"|(.*\n){0,5}[^\t\n]* [^\t\n]*\.(wav|flac|mp3|m4a)\t",
}
_RECOGS = r"(\S+:\s+)?ref=.*\n(\S+:\s+)?(timestamp_ref|hyp)="

# What each is, its extensions, how it starts, and what to do instead.
_NOT_READ = {
    "an ELAN file": ("eaf", r"(?s:<.*<ANNOTATION_DOCUMENT)", "export it from ELAN as a Praat TextGrid"),
    "a CHAT file": ("cha", r"@(UTF8|Begin)\b", "export its speech from CLAN as text or a Praat TextGrid"),
    "an RTTM file": (
        "rttm",
        r"(;;.*\n)*(SPEAKER|SPKR-INFO|LEXEME)\s+\S+\s+\d+\s+\S+\s+\S+\s+\S+\s+\S+\s+\S",
        "it says who spoke when, so give the words as CTM, STM or SegLST",
    ),
    "an HTK label file": ("mlf", r"#!MLF!#", "save it as Kaldi text"),
    "a document": ("doc rtf odt pdf pages", r"\{\\rtf|%PDF-", "save it as .docx or plain text"),
    "a workbook": ("xls xlsb ods numbers", "", "save it as .xlsx or CSV"),
    "a kind of subtitles": (
        "ass ssa sbv sub smi sami scc lrc stl ttml dfxp itt",
        r"\[Script Info\]|\d+:\d\d:\d\d\.\d+,\d+:\d\d:\d\d\.\d+\n|Scenarist_SCC|\{\d+\}\{\d+\}",
        "convert it to SRT or WebVTT",
    ),
    "XML or HTML": (
        "xml html htm trs exb",
        r"(?i:\s*<(\?xml|!doctype|html))",
        "save its speech as plain text",
    ),
    "YAML": ("yaml yml", "", "save it as JSON"),
}


def refuse_unread_extension(file: InputFile) -> None:
    for name, (extensions, _, advice) in _NOT_READ.items():
        if extension(file.path) in extensions.split():
            raise file.error(f"is {name} (.{extension(file.path)}), which is not read; {advice}")


def format_by_start(file: InputFile, lines: list[str]) -> str | None:
    """Refuses a format that has an extension of its own, or that is not read."""
    start = "".join(line[:200] + "\n" for line in lines[:20] if line.strip())
    forms = {**{f"unread{n}": form for n, (_, form, _) in enumerate(_NOT_READ.values())}, **_READ_BY_NAME}
    pattern = "|".join(f"(?P<{name}>{form})" for name, form in {**forms, "recogs": _RECOGS}.items() if form)
    if not (found := re.match(pattern, start)) or (name := str(found.lastgroup)) == "recogs":
        return found and "recogs"
    if name in _READ_BY_NAME:
        raise file.error(f"looks like {name}; say which it is with --format {name} or --format lines", 1)
    kind, (_, _, advice) = list(_NOT_READ.items())[int(name.removeprefix("unread"))]
    raise file.error(f"looks like {kind}, which is not read; {advice}", 1)
