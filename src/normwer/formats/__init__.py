"""One reader for each file format, all giving utterances."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from normwer.errors import InputError
from normwer.utterance import Corpus, Source, Utterance


class ReadOptions(msgspec.Struct, frozen=True):
    format: str | None = None


def corpus_of(references: Any, systems: Mapping[str, Any], options: ReadOptions | None = None) -> Corpus:
    columns = [_utterances(references)]
    corpus = Corpus(list(systems), [], len(columns[0]))
    for name, side in systems.items():
        heard = {utterance.id: utterance for utterance in _utterances(side)}
        corpus.missing[name] = [u.id for u in columns[0] if u.id not in heard]
        columns.append([heard.pop(u.id, None) or Utterance(u.id, "") for u in columns[0]])
        if heard:
            raise InputError(f"{name} has ids that the reference lacks: {', '.join(list(heard)[:5])}")
    corpus.rows = list(zip(*columns, strict=True))
    return corpus


def _utterances(side: Any) -> list[Utterance]:
    items = (
        side.items() if isinstance(side, Mapping) else enumerate([side] if isinstance(side, str) else side, 1)
    )
    return [Utterance(str(id), text) for id, text in items]


def open_corpus(
    reference: os.PathLike[str] | str, hypotheses: Sequence[os.PathLike[str] | str], options: ReadOptions
) -> Corpus:
    def read(path: os.PathLike[str] | str) -> Any:
        lines = Path(path).read_text("utf-8-sig").removesuffix("\n").split("\n")
        return dict(line.partition(" ")[::2] for line in lines) if options.format == "kaldi" else lines

    corpus = corpus_of(read(reference), {Path(path).stem: read(path) for path in hypotheses})
    corpus.sources = [Source(str(path), options.format or "lines") for path in (reference, *hypotheses)]
    return corpus
