import pytest

from normwer import load_profile, score_corpus
from normwer.utterance import Corpus, Utterance

WORDS = [f"w{number}" for number in range(12)]


@pytest.fixture
def scored():
    """Score systems that are given as the number of words they get wrong in each utterance."""

    def score(wrong, fields=None, metrics="wer", **options):
        rows = [
            (
                Utterance(str(index), " ".join(WORDS), fields and fields[index]),
                *(Utterance(str(index), " ".join(["x"] * count + WORDS[count:])) for count in counts),
            )
            for index, counts in enumerate(zip(*wrong.values(), strict=True))
        ]
        return score_corpus(Corpus(list(wrong), rows), load_profile("none"), metrics, **options)

    return score
