"""Here each letter is the code of one word."""

from types import SimpleNamespace

import pytest

from normwer.scoring.coding import CodedSpan
from normwer.scoring.readings.reconcile import find_mismatch, reconcile


def span(default, *readings, written=True, kind=None, absorbs=0):
    coded = CodedSpan(SimpleNamespace(kind=kind, written=written, absorbs=absorbs), default)
    coded.readings, coded.readings_known = list(readings), True
    return coded


def reconciled(reference, reference_spans, hypothesis, hypothesis_spans):
    return reconcile(find_mismatch(reference, reference_spans, hypothesis, hypothesis_spans))


def test_a_span_that_is_matched_with_its_neighbours_is_no_mismatch():
    spans = [(1, span("XY", "Z"))]
    assert find_mismatch("aXYbc", spans, "aXYbd", []) is None
    assert find_mismatch("aXYbc", spans, "aZbc", []).unmatched_in_reference == spans


def test_a_span_that_both_sides_wrote_is_no_mismatch():
    both = span("XY", "Z")
    assert find_mismatch("aXYb", [(1, both)], "cXYd", [(1, both)]) is None


@pytest.mark.parametrize(
    ("hypothesis", "expected"),
    [
        ("aZWb", "aXYb"),
        ("ZWb", "XYb"),
        # Half a reading earns nothing.
        ("aZb", "aZb"),
    ],
)
def test_a_reading_that_is_spelled_out_becomes_the_default(hypothesis, expected):
    assert reconciled("aXYb", [(1, span("XY", "ZW"))], hypothesis, []) == expected


def test_a_reading_far_from_its_span_stays():
    assert reconciled("Xabcd", [(0, span("X", "Z"))], "abcdZ", []) == "abcdZ"


def test_each_span_takes_its_own_place():
    twice = span("XY", "Z")
    assert reconciled("XYaXY", [(0, twice), (3, twice)], "ZaZ", []) == "XYaXY"


def test_a_written_hypothesis_takes_its_closest_reading():
    assert reconciled("aPQRb", [], "aXb", [(1, span("X", "PST", "PQS"))]) == "aPQSb"


def test_a_rewrite_moves_the_spans_after_it():
    assert reconciled("XYaPQ", [(0, span("XY", "Z"))], "ZaW", [(2, span("W", "PQ"))]) == "XYaPQ"


@pytest.mark.parametrize(("kind", "expected"), [("number", "XY"), ("time", "Z")])
def test_two_written_forms_match_only_if_they_are_of_one_kind(kind, expected):
    said, heard = span("XY", "Z", kind="number"), span("Z", "XY", kind=kind)
    assert reconciled("XY", [(0, said)], "Z", [(0, heard)]) == expected


@pytest.mark.parametrize(("hypothesis", "expected"), [("apb", "ab"), ("apqb", "ab"), ("ap", "ap")])
def test_a_tag_absorbs_words_only_where_that_gains(hypothesis, expected):
    assert reconciled("ab", [(1, span("", absorbs=2))], hypothesis, []) == expected
