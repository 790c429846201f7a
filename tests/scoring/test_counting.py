import math
import random

import jiwer
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

import normwer
from normwer.scoring.alignment.distance import STRETCH

words = st.lists(st.sampled_from("abcd"), max_size=14)


def best_by_table(reference, hypothesis):
    """The fewest errors, and with them the most correct words."""
    row = [(j, 0) for j in range(len(hypothesis) + 1)]
    for i, said in enumerate(reference, 1):
        above, row = row, [(i, 0)]
        for j, heard in enumerate(hypothesis, 1):
            errors, lack = above[j - 1]
            diagonal = (errors, lack - 1) if said == heard else (errors + 1, lack)
            row.append(min(diagonal, (above[j][0] + 1, above[j][1]), (row[-1][0] + 1, row[-1][1])))
    return row[-1][0], -row[-1][1]


def assert_alignment_is_counted(pair):
    counts = pair.words
    assert list(map(pair.operations.count, "CSDI")) == [
        counts.correct,
        counts.substitutions,
        counts.deletions,
        counts.insertions,
    ]
    assert all((kind == "C") == (said == heard) for kind, said, heard in pair.alignment)


def test_textbook_example():
    result = normwer.score(
        "i um the phone is i left the portable phone upstairs last night",
        "i got it to the fullest i love to portable form of stores last night",
        profile="none",
    )
    assert result.words == normwer.Counts(correct=6, substitutions=6, deletions=1, insertions=3)
    assert f"{result.metrics['wer']:.1%}" == "76.9%"


@given(words, words)
def test_counts_equal_a_plain_dynamic_program(reference, hypothesis):
    (pair,) = normwer.score(" ".join(reference), " ".join(hypothesis), "none").pairs
    assert (pair.words.errors, pair.words.correct) == best_by_table(reference, hypothesis)
    assert (pair.words.reference, pair.words.hypothesis) == (len(reference), len(hypothesis))
    assert_alignment_is_counted(pair)


@given(st.lists(st.tuples(words.filter(bool), words), min_size=1, max_size=5))
def test_rates_equal_jiwers(pairs):
    references, hypotheses = ([" ".join(pair[side]) for pair in pairs] for side in (0, 1))
    assert normwer.wer(references, hypotheses, "none") == pytest.approx(jiwer.wer(references, hypotheses))
    assert normwer.cer(references, hypotheses, "none") == pytest.approx(jiwer.cer(references, hypotheses))


def test_information_measures_equal_jiwers():
    ours = normwer.score("a b c d e f", "a x c e f g h", "none", metrics="mer,wil,wip").metrics
    theirs = jiwer.process_words("a b c d e f", "a x c e f g h")
    assert ours == pytest.approx({"mer": theirs.mer, "wil": theirs.wil, "wip": theirs.wip})


@pytest.mark.parametrize("seed", range(40))
def test_long_texts_get_the_exact_total(seed):
    rng = random.Random(seed)
    vocabulary = [chr(0x4E00 + n) for n in range(rng.choice([1, 3, 50, 5000]))]
    reference = rng.choices(vocabulary, k=rng.choice([0, 300, 2000]))
    hypothesis = list(reference)
    for _ in range(rng.choice([1, 3, 30, 300])):
        start, (dropped, added) = (
            rng.randint(0, len(hypothesis)),
            rng.choices([0, 1, 2, 700], [9, 9, 9, 1], k=2),
        )
        hypothesis[start : start + dropped] = rng.choices(vocabulary, k=added)
    (pair,) = normwer.score(" ".join(reference), " ".join(hypothesis), "none").pairs
    assert pair.words.errors == Levenshtein.distance(reference, hypothesis)
    assert pair.characters.errors == Levenshtein.distance(" ".join(reference), " ".join(hypothesis))
    assert_alignment_is_counted(pair)
    cuts = pair.batch.cuts.get(0, [])
    for (i, j), (next_i, next_j) in zip(cuts, cuts[1:], strict=False):  # noqa: RUF007
        assert max(next_i - i, next_j - j) <= 2 * STRETCH or reference[i:next_i] == hypothesis[j:next_j]


def test_empty_references():
    assert math.isnan(normwer.wer("", "a"))
    assert normwer.wer(["a b", ""], ["a b", "c d e"]) == 1.5
    assert normwer.score("", "a").to_dict()["systems"][0]["metrics"]["wer"] is None


def test_each_kind_of_side():
    assert normwer.wer(pd.Series(["a b", "c d"]), (text for text in ["a b", "c"])) == 0.25
    assert normwer.wer({"x": "a b", "y": "c d"}, {"y": "c d", "x": "a"}) == 0.25
    assert normwer.score(["a b"], {"p": ["a b"], "q": ["a"]})["q"].metrics["wer"] == 0.5
    assert normwer.score("a b", {"p": "a b", "q": "a"})["q"].metrics["wer"] == 0.5


def test_counts_add_and_refuse_negatives():
    assert normwer.Counts(1, 2, 3, 4) + normwer.Counts(1, 0, 0, 1) == normwer.Counts(2, 2, 3, 5)
    with pytest.raises(ValueError, match="negative"):
        normwer.Counts(-1)
