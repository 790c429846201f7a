"""Rev's .nlp: a header, then a token a line with its speaker, times and punctuation, divided by bars."""

from collections.abc import Iterator

from normwer.formats.format import Format, InputFile, Rewriter
from normwer.formats.readers.timing import TimedWords, TimeSpan, to_seconds, turns_of
from normwer.utterance import Utterance

_PARTS = ("prepunctuation", "token", "punctuation")


def _rows(file: InputFile) -> Iterator[dict[str, str]]:
    """Keyed by the header in lower case. The first row is the header itself."""
    header: list[str] = []
    for line in file.lines():
        if not line.strip():
            continue
        cells = line.split("|")
        if not header:
            header = [cell.strip().lower() for cell in cells]
            if "token" not in header or len(set(header)) < len(header):
                raise file.error(
                    "an .nlp file starts with a header such as token|speaker|ts|endTs|punctuation"
                )
        elif len(cells) != len(header):
            raise file.error(f"the header has {len(header)} cells, but this row has {len(cells)}")
        yield dict(zip(header, cells, strict=True))


def _word(row: dict[str, str]) -> str:
    return "".join([row.get(part, "").strip() for part in _PARTS])


def read(file: InputFile) -> Iterator[Utterance]:
    """One recording. Its words stay in the file's order, since many have no times."""
    rows = _rows(file)
    if next(rows, None) is None:
        return
    file.layout.key, file.layout.recording = "time", file.stem
    spans, speakers, start = [], set(), 0.0
    for row in rows:
        word = _word(row)
        if given := row.get("ts"):
            start = max(start, to_seconds(given) or 0.0)
        end = max(start, to_seconds(row.get("endts") or start) or 0.0)
        speakers.add(speaker := row.get("speaker", "").strip())
        spans.append(TimeSpan(start, (start + end) / 2, word, (None,) * len(word.split()), speaker, end))
    text, fields = " ".join([span.text for span in spans if span.text]), {"recording": file.stem}
    if len(speakers) == 1 and all(speakers):
        fields["speaker"] = speakers.pop()
    if start:
        yield TimedWords(file.stem, text, fields, spans=spans)
    else:
        yield Utterance(file.stem, text, fields, turns=turns_of(spans, has_times=False))


def rewrite(file: InputFile, output: Rewriter) -> None:
    """Words that a rule makes all take the row of the token that they came from."""
    rows = list(_rows(file))
    output.write("".join("|".join(header.values()) + "\n" for header in rows[:1]))
    for row, words in zip(rows[1:], output.words_by_source(list(map(_word, rows[1:]))), strict=True):
        row |= {part: "" for part in _PARTS if part in row}
        output.write("".join("|".join((row | {"token": word}).values()) + "\n" for word in words))


NLP = Format(read, rewrite)
