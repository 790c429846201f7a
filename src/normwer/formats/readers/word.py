"""Word documents: one recording, in paragraphs or in a table of turns."""

import io
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from normwer.base.errors import quoted
from normwer.formats.format import Format, InputFile
from normwer.formats.readers.columns import TEXT_MEANINGS, meaning_of
from normwer.formats.readers.cues import voiced_lines
from normwer.formats.readers.labels import is_name, word_list
from normwer.formats.readers.turns import stamp_at, utterances_of
from normwer.utterance import Utterance

_PARAGRAPH, _TABLE, _ROW, _CELL, _TEXT = (qn(f"w:{name}") for name in ("p", "tbl", "tr", "tc", "t"))
_MARKS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# Tracked deletions, readings above characters, layout settings and pictures.
_NOT_TEXT = {qn(f"w:{name}") for name in ("del", "moveFrom", "rt", "pPr", "drawing", "pict")}


def _text(element: Any) -> str:
    """The library's own `text` would miss tracked insertions and fields."""
    if element.tag == _TEXT:
        return element.text or ""
    if element.tag in _NOT_TEXT:
        return ""
    return _MARKS.get(element.tag) or "".join(map(_text, element)) + " " * (element.tag == _PARAGRAPH)


def _lines(holder: Any, headings: set[str], file: InputFile) -> Iterator[str]:
    for element in holder:
        if element.tag == _TABLE:
            yield from _table_lines(element, file)
        elif element.tag != _PARAGRAPH:
            yield from _lines(element, headings, file)
        elif element.style not in headings or _opens_a_turn(_text(element).strip()):
            yield from _text(element).split("\n")
        elif _text(element).strip():
            file.leave_out("headings")


def _opens_a_turn(heading: str) -> bool:
    return heading.endswith(":") or stamp_at(heading.rpartition(" ")[2]) is not None


def _table_lines(table: Any, file: InputFile) -> Iterator[str]:
    """Each row as a line of turns: times, a name, and the speech."""
    if any(_text(inner).strip() for inner in table.iterdescendants(_TABLE)):
        raise file.error("holds a table within a table; move its text to the outer one")
    rows = [[" ".join(_text(cell).split()) for cell in row.iter(_CELL)] for row in table.iter(_ROW)]
    rows = list(filter(any, rows))
    meanings = [meaning_of(cell)[0] for cell in rows[0]] if rows else []
    if {"id", "file", "reference", "hypothesis"}.intersection(meanings):
        raise file.error("holds a table of utterances; save it as .xlsx or CSV")
    speech = [n for n, meaning in enumerate(meanings) if meaning in TEXT_MEANINGS or rows[0][n] == "Content"]
    if speech or "speaker" in meanings:
        file.leave_out("headings")
        del rows[0]
    for cells in rows:
        place = speech[0] if speech and speech[0] < len(cells) else len(cells) - 1
        after = dict(zip(meanings[place + 1 :], cells[place + 1 :], strict=False))
        labels = [*cells[:place], after.pop("speaker", "")]
        if any(after.values()):
            file.leave_out("cells after the speech")
        yield _turn(list(filter(None, labels)), cells[place], file)


def _turn(labels: list[str], speech: str, file: InputFile) -> str:
    times = [cell.strip("[]()") for cell in labels if (stamp := stamp_at(cell)) and stamp.size == len(cell)]
    names = [cell.rstrip(":：") for cell in labels if not (stamp_at(cell) or cell.rstrip(".").isdecimal())]
    if len(names) > 1 or not all(is_name(name) or name.lower() in word_list("headings") for name in names):
        raise file.error(f"holds a table whose row is not a time, a name and speech: {quoted(names[0])}")
    time = f"[{' - '.join(times[:2])}] " if times else ""
    return f"{time}{names[0]}: {speech}" if names else time + speech


def _without_voice_span(line: str) -> str:
    """For WebVTT that was pasted into the document."""
    if not line.startswith("<v "):
        return line
    texts, voices = voiced_lines(line)
    return f"{voices[0]}: {' '.join(texts)}" if texts else ""


def read(file: InputFile) -> Iterator[Utterance]:
    data = file.all_bytes()
    try:
        document = docx.Document(io.BytesIO(data))
        titles = ("Title", "Subtitle", "Heading")
        headings = {style.style_id for style in document.styles if (style.name or "").startswith(titles)}
    except Exception as error:  # The library passes on those of zip and XML.
        raise file.error(f"is not a whole Word document: {quoted(str(error))}") from None
    body = document.element.body
    boxes = body.xpath(".//w:txbxContent[not(ancestor::*[local-name() = 'Fallback'])]")
    file.leave_out("text boxes", len(boxes))
    return utterances_of(list(map(_without_voice_span, _lines(body, headings, file))), file)


DOCX = Format(read)
