import re
import sys
from importlib import util
from itertools import groupby
from types import ModuleType

import pytest

FILLERS = "ah aha ahh ahm eh ehehe em hm huh hum mhum uhm umm uhuh"
BEFORE_IS = "it he she what that who here there how when where why this"


def joined_letters(text):
    words = []
    for are_single, group in groupby(text.split(), lambda word: len(word) == 1 and word.isalnum()):
        run = list(group)
        least = 3 if "a" in run or "i" in run else 2
        words += ["".join(run)] if are_single and len(run) >= least else run
    return " ".join(words)


@pytest.fixture(scope="session")
def described(package, shared):
    """The Leaderboard's normalizer as the public data describe it: OpenAI's, with some parts changed."""
    if "whisper" not in sys.modules and (spec := util.find_spec("whisper")):
        # The package itself imports torch, which its normalizers do not need.
        stub = sys.modules["whisper"] = ModuleType("whisper")
        stub.__spec__, stub.__path__ = spec, list(spec.submodule_search_locations)
    openai = package("whisper.normalizers").EnglishTextNormalizer()
    compounds, changes, names = (
        dict(line.split("\t") for line in (shared / "data/leaderboard" / name).read_text().splitlines())
        for name in ("compounds.tsv", "spelling-changes.tsv", "names.tsv")
    )
    numbers = openai.standardize_numbers
    spellings = {old: new for old, new in (openai.standardize_spellings.mapping | changes).items() if new}

    def compounds_then_numbers(text):
        for phrase, word in compounds.items():
            text = re.sub(r"\b" + phrase.replace(" ", r"\s+") + r"\b", word, text)
        return numbers(text)

    def spellings_then_names_then_letters(text):
        words = " ".join(spellings.get(word, word) for word in text.split()).split()
        return joined_letters(" ".join(names.get(word, word) for word in words))

    narrowed = rf"\b({BEFORE_IS.replace(' ', '|')})'s\b", r"\1 is"
    openai.replacers = dict(narrowed if rule[0] == r"'s\b" else rule for rule in openai.replacers.items())
    openai.ignore_patterns += rf"|\b({FILLERS.replace(' ', '|')})\b"
    openai.standardize_numbers = compounds_then_numbers
    openai.standardize_spellings = spellings_then_names_then_letters
    return lambda text: " ".join(openai(text).split())
