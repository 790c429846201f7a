"""Writes the two sides as they were scored, for any other scorer to count."""

from typing import TextIO

from normwer.scoring.batch import Pair

PAIR_FORMATS = {"lines": "{words}", "kaldi": "{id} {words}", "trn": "{words} ({id})"}


def write_pairs(pairs: list[Pair], format: str | None, references: TextIO, hypotheses: TextIO) -> str:
    """Without a `format`, utterances that have ids keep them. Returns the format."""
    if format is None:
        format = "lines" if all(pair.id == str(number) for number, pair in enumerate(pairs, 1)) else "kaldi"
    for pair in pairs:
        id = "_".join(pair.id.split())
        for output, words in ((references, pair.reference_words), (hypotheses, pair.hypothesis_words)):
            output.write(PAIR_FORMATS[format].format(id=id, words=" ".join(words)).strip() + "\n")
    return format
