"""Writes the two sides as they were scored, for any other scorer to count."""

from typing import TextIO

PAIR_FORMATS = {"lines": "{words}", "kaldi": "{id} {words}", "trn": "{words} ({id})"}


def pair_format_for(ids: list[str]) -> str:
    """Utterances that have ids keep them."""
    return "lines" if all(id == str(number) for number, id in enumerate(ids, 1)) else "kaldi"


def write_words(id: str, words: list[str], format: str, output: TextIO) -> None:
    output.write(PAIR_FORMATS[format].format(id="_".join(id.split()), words=" ".join(words)).strip() + "\n")
