import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from normwer.scoring.alignment.distance import (
    STRETCH,
    count,
    cut,
    error_total,
    errors_in,
    is_best,
    operations,
    stretches,
)

# A coded text of 300 different words.
SAID = "".join(map(chr, range(1000, 1300)))


def test_stretches_lie_between_cuts():
    assert list(stretches("abcd", "abxcd", [(0, 0), (2, 3), (4, 5)])) == [("ab", "abx"), ("cd", "cd")]


def test_a_cut_that_adds_errors_is_not_best():
    assert is_best("abcd", "bcd", [(0, 0), (2, 1), (4, 3)])
    assert not is_best("abcd", "bcd", [(0, 0), (2, 2), (4, 3)])


def test_only_long_pairs_are_cut():
    texts = [SAID[:STRETCH], SAID, SAID]
    cuts = {2: [(0, 0), (150, 150), (300, 300)]}
    count(texts, texts, cuts)
    assert cuts == {1: cut(SAID, SAID), 2: [(0, 0), (150, 150), (300, 300)]}


def test_a_guess_that_adds_errors_is_replaced():
    cuts = {0: [(0, 0), (150, 140), (300, 300)]}
    assert count([SAID], [SAID], cuts).errors == [0]
    assert is_best(SAID, SAID, cuts[0])


def test_cuts_follow_a_deletion():
    cuts = cut(SAID, SAID[:50] + SAID[60:])
    assert cuts[:3] == [(0, 0), (35, 35), (67, 57)]
    assert cuts[-1] == (300, 290)


def test_texts_with_nothing_in_common_are_cut_too():
    assert cut("a" * 300, "b" * 280) == [(0, 0), (STRETCH, STRETCH), (300, 280)]


passages = st.lists(st.sampled_from([SAID[:90], SAID[90:], "ab" * 40, "x"]), max_size=8).map("".join)


@given(passages, passages)
def test_stretches_hold_both_texts_and_add_no_error(reference, hypothesis):
    parts = list(stretches(reference, hypothesis, cut(reference, hypothesis)))
    assert list(map("".join, zip(*parts, strict=True))) == [reference, hypothesis]
    assert sum(error_total(*part) for part in parts) == error_total(reference, hypothesis)


@pytest.mark.parametrize("letters", ["ab", "abcdefghijklmnopqrstuvwxyz ", SAID], ids=len)
@pytest.mark.parametrize("form", [str, list])
def test_the_total_of_a_very_long_pair_is_exact(letters, form):
    rng = random.Random(len(letters))
    parts = ["".join(rng.choices(letters, k=rng.randint(20, 200))) for _ in range(100)]
    said = "".join(parts)
    misheard = "".join(rng.choice(letters) if rng.random() < 0.05 else each for each in said)
    # Passages that change places make the guessed cuts wrong.
    swapped = "".join(parts[number ^ 1] for number in range(len(parts)))
    for heard in said, misheard, swapped, said[3000:], said + said, said[::-1], "":
        assert error_total(form(said), form(heard)) == Levenshtein.distance(said, heard)


def test_an_error_is_placed_on_both_sides():
    assert list(errors_in(operations("abcde", "xabdy"))) == [("I", 0, 0), ("D", 2, 3), ("S", 4, 4)]
