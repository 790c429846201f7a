"""What trn, STM and CTM share: comments, word tags and alternations."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from normwer.base.errors import NormwerError
from normwer.formats.inputfile import InputFile
from normwer.normalizers.alternations import NULL, Parts, parse_alternations, runs_in

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter

_TAGGED_WORD = re.compile(r"(?<!\S)((?:\\;|[^\s;])++);++[^\s{}/]++(?!\S)")
_OPTIONAL_WORD = re.compile(r"(?<!\S)(\([^\s()]++\))(?!\S)")


def records(file: InputFile, output: "Rewriter | None" = None) -> Iterator[str]:
    """The lines that are neither blank nor comments. Those go to `output` as they are."""
    file.layout.any_case = True
    for line in file.lines():
        if (record := line.strip()) and not record.startswith(";;"):
            yield record
        elif output:
            output.write(line + "\n")


def without_tags(text: str) -> str:
    """`word;tag` is `word`."""
    return _TAGGED_WORD.sub(r"\1", text) if ";" in text else text


def transcript(text: str, file: InputFile) -> str:
    if "{" in text or "}" in text:
        try:
            parse_alternations(text)
        except NormwerError as error:
            raise file.error(str(error)) from None
    return without_tags(text)


def put_transcript(output: "Rewriter", before: str, text: str, after: str) -> None:
    """Normalize the words, and keep the braces of alternations and the parentheses of optional words."""
    parts = parse_alternations(text)
    texts = [piece.strip("()") if n % 2 else piece for run in runs_in(parts) for n, piece in _pieces(run)]

    def line(normalized: list[str]) -> str:
        return " ".join(filter(None, (before, _written(parts, iter(normalized)), after))) + "\n"

    output.put(texts, line)


def _pieces(run: str) -> Iterator[tuple[int, str]]:
    """The odd ones are optional words."""
    return enumerate(_OPTIONAL_WORD.split("" if run == NULL else run))


def _written(parts: Parts, normalized: Iterator[str]) -> str:
    words: list[str] = []
    for part in parts:
        if isinstance(part, str):
            for number, _ in _pieces(part):
                words += [f"({word})" if number % 2 else word for word in next(normalized).split()]
        else:
            choices = [_written(choice, normalized) or NULL for choice in part.choices]
            words.append(f"{{ {' / '.join(choices)} }}")
    return " ".join(words)
