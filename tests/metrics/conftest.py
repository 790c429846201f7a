import pytest

from normwer import load_profile, score_corpus
from normwer.utterance import Corpus, Utterance


@pytest.fixture
def scored():
    """Score rows of a reference and a hypothesis, each a text or a text with its fields."""

    def score(metrics, *rows, profile="basic"):
        utterances = [
            tuple(Utterance(f"u{n}", *([side] if isinstance(side, str) else side)) for side in row)
            for n, row in enumerate(rows, 1)
        ]
        return score_corpus(Corpus(["system"], utterances), load_profile(profile), metrics)

    return score


@pytest.fixture
def measure(scored):
    return lambda metric, *rows, **options: next(iter(scored([metric], *rows, **options).metrics.values()))


@pytest.fixture
def file(tmp_path):
    def write(text, name="list.txt"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


@pytest.fixture
def by_character():
    return load_profile("basic", {"scoring.unit": "characters", "scoring.spaces": False})
