"""The peer: OpenAI's English normalizer, then kaldialign with compounds. Takes `id text` files.

The Open ASR Leaderboard adds steps to that normalizer, so its own scoring takes longer still.
"""

import sys

from whisper_and_jiwer import whisper_normalizers


def read(path):
    with open(path, encoding="utf-8") as lines:
        return {key: text for key, _, text in (line.rstrip("\n").partition(" ") for line in lines)}


def scorer():
    """A function from the reference's texts and each system's to their rates."""
    from kaldialign import batch_error_rate

    normalize = whisper_normalizers().EnglishTextNormalizer()

    def score(reference, systems):
        said = [normalize(text).split() for text in reference.values()]
        heard = ([normalize(system[key]).split() for key in reference] for system in systems)
        return [batch_error_rate(said, each, merge_compounds=True)["err_rate"] for each in heard]

    return score


if __name__ == "__main__":
    print(*scorer()(read(sys.argv[1]), map(read, sys.argv[2:])))
