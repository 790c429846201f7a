"""One small corpus, written in every format."""

import csv
import io
import json
from pathlib import Path

import pytest

from normwer import load_profile, score_corpus
from normwer.formats import ReadOptions, open_corpus

REFERENCE = {
    "007": "Good morning, café",
    "u2": "NA",
    "u3": 'he said "null" twice',
    "u4": "a",
    "u5": "None left",
}
HYPOTHESIS = {"007": "good evening café", "u2": "NA", "u3": "he said null twice too", "u4": "a", "u5": ""}


def delimited(texts, delimiter):
    output = io.StringIO()
    csv.writer(output, delimiter=delimiter, lineterminator="\n").writerows([("id", "text"), *texts.items()])
    return output.getvalue()


def cues(texts, mark):
    return "\n".join(
        f"{n}\n00:00:0{n}{mark}000 --> 00:00:0{n}{mark}900\n{text}\n"
        for n, text in enumerate(texts.values(), 1)
    )


def timed_words(texts):
    for number, text in enumerate(texts.values(), 1):
        for place, word in enumerate(text.split()):
            yield f"{number}.{place}", word


WRITERS = {
    "lines": lambda texts: "".join(f"{text}\n" for text in texts.values()),
    "kaldi": lambda texts: "".join(f"{id} {text}\n" for id, text in texts.items()),
    "trn": lambda texts: "".join(f"{text} ({id})\n" for id, text in texts.items()),
    "csv": lambda texts: delimited(texts, ","),
    "tsv": lambda texts: delimited(texts, "\t"),
    "jsonl": lambda texts: "".join(json.dumps({"id": i, "text": t}) + "\n" for i, t in texts.items()),
    "json": lambda texts: json.dumps(texts, indent=1, ensure_ascii=False) + "\n",
    "stm": lambda texts: "".join(f"talk A ana {n}.0 {n}.9 {t}\n" for n, t in enumerate(texts.values(), 1)),
    "ctm": lambda texts: "".join(f"talk A {start} 0.05 {word} 0.9\n" for start, word in timed_words(texts)),
    "srt": lambda texts: cues(texts, ","),
    "vtt": lambda texts: "WEBVTT\n\n" + cues(texts, "."),
    "nlp": lambda texts: (
        "token|speaker|ts|endTs|punctuation\n"
        + "".join(f"{word}|1|{start}|{start}5|\n" for start, word in timed_words(texts))
    ),
}


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file in the working folder, which is a temporary one."""
    monkeypatch.chdir(tmp_path)

    def to_file(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return to_file


@pytest.fixture(scope="session")
def sample():
    """The reference and the hypothesis in a format. Scored, they give N = 11, S = 1, D = 2 and I = 1."""
    return lambda format: (WRITERS[format](REFERENCE), WRITERS[format](HYPOTHESIS))


@pytest.fixture(params=WRITERS)
def format(request):
    return request.param


@pytest.fixture(scope="session")
def counts():
    """N, S, D and I of the first system."""

    def score(reference, *hypotheses, profile="basic", **options):
        corpus = open_corpus(reference, hypotheses, ReadOptions(**options))
        words = score_corpus(corpus, load_profile(profile), ("wer",)).systems[0].words
        return words.reference, words.substitutions, words.deletions, words.insertions

    return score


@pytest.fixture(scope="session")
def paired():
    """Each row as its id and its texts."""

    def rows(reference, *hypotheses, **options):
        corpus = open_corpus(reference, hypotheses, ReadOptions(**options))
        return [(row[0].id, *(utterance.text for utterance in row)) for row in corpus.rows]

    return rows
