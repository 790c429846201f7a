import gc

import pytest

import normwer
from normwer import Counts, Utterance
from normwer.scoring.alignment.distance import STRETCH, is_best
from normwer.scoring.alignment.minimum import MinimumAligner


def aligned(reference, *hypotheses, profile="en", **more):
    """A pair for each system."""
    row = Utterance("1", reference, **more), *(Utterance("1", text) for text in hypotheses)
    return [pair for batch in MinimumAligner(normwer.load_profile(profile)).align([row]) for pair in batch]


def test_each_system_is_reconciled_with_the_same_reference():
    right, wrong = aligned("Room 115", "room one fifteen", "room two")
    assert right.reference_words == wrong.reference_words == ["room", "one", "hundred", "fifteen"]
    assert (right.hypothesis_words, right.counts) == (right.reference_words, Counts(correct=4))
    assert wrong.counts == Counts(correct=1, substitutions=1, deletions=2)


def test_ties_go_to_the_alignment_with_most_correct_words():
    (pair,) = aligned("x y", "y z", profile="none")
    assert (pair.operations, pair.counts) == ("DCI", Counts(correct=1, deletions=1, insertions=1))


def test_each_system_takes_its_own_closest_reference():
    first, second = aligned("good day", "good day", "hello there", other_references=("hello",))
    assert (first.reference.text, second.reference.text) == ("good day", "hello")
    assert (first.operations, second.operations) == ("CC", "CI")


def test_a_long_pair_has_cuts_that_fit_the_reconciled_hypothesis():
    (pair,) = aligned("we left in 115 cars " * STRETCH, "we left in one fifteen cars " * STRETCH + "today")
    batch = pair.batch
    assert (pair.counts.errors, pair.operations[-1]) == (1, "I")
    assert batch.cuts[0][-1] == (pair.counts.reference, pair.counts.hypothesis)
    assert is_best(batch.said[0], batch.heard[0], batch.cuts[0])


def test_the_cuts_of_a_long_reference_are_not_used_for_a_closer_one():
    said = " ".join(f"{number} men came in 115 cars" for number in range(STRETCH))
    heard = said.replace("115", "one fifteen")
    (pair,) = aligned(f"it was late when {said}", heard, other_references=(f"so {said}",))
    assert pair.operations == "D" + "C" * len(pair.hypothesis_words)


def test_a_bad_alternation_names_its_utterance():
    with pytest.raises(normwer.NormwerError, match="utterance 1: "):
        aligned("we { saw / met", "we saw", alternations=True)


def test_a_pair_is_in_the_profiles_unit_and_its_alignment_in_words():
    (pair,) = normwer.score("今天天气", {"new": "今天天汽"}, "zh").pairs
    assert (pair.system, pair.units, pair.operations) == ("new", ("今天天气", "今天天汽"), "CCCS")
    assert (pair.counts, list(pair)[-1]) == (pair.characters, ("S", "气", "汽"))
    assert [each.reference for each in pair.alignment] == pair.reference_words


@pytest.mark.parametrize("is_on", [True, False])
def test_the_garbage_collector_is_left_as_it_was_found(is_on):
    try:
        (gc.enable if is_on else gc.disable)()
        with pytest.raises(normwer.NormwerError):
            aligned("we { saw / met", "we saw", alternations=True)
        assert gc.isenabled() == is_on
    finally:
        gc.enable()
