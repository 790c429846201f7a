import re
from statistics import mean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

import normwer
from normwer.scoring import scorer
from normwer.scoring.significance import CompareOptions, compare_result
from normwer.scoring.significance.paired import error_places, segment_differences
from normwer.utterance import Corpus, Utterance

REFERENCE = "it was the best of times it was the worst of times it was"
A = "its the best of times it is the worst of times or it was"
B = "it was the best times it won the test of times it was"


def mapsswe(references, a, b, profile="none", **options):
    result = normwer.score(references, {"a": a, "b": b}, profile, "wer")
    return compare_result(result, CompareOptions(tests=["mapsswe"], **options)).comparisons[0].mapsswe


def test_textbook_example():
    places = [error_places([normwer.score(REFERENCE, text, "none").pairs[0].operations]) for text in (A, B)]
    assert segment_differences(*places, 2).tolist() == [2, -1, -1, 1]
    found = mapsswe([REFERENCE], [A], [B])
    assert (found.segments, found.mean, found.std, found.few_segments) == (4, 0.25, 1.5, True)
    assert (found.statistic, found.p, found.p_one_tailed) == pytest.approx((0.3333, 0.7389, 0.3694), abs=1e-4)


@pytest.mark.parametrize(("boundary", "segments"), [(1, 5), (2, 4), (3, 1), (1_000_000, 1)])
def test_boundary_is_settable(boundary, segments):
    assert mapsswe([REFERENCE], [A], [B], boundary_words=boundary).segments == segments


def test_an_utterances_edge_ends_a_segment():
    assert mapsswe(["a b", "c d", ""], ["a x", "x d", "x"], ["a b", "c d", ""]).segments == 3


def test_an_insertion_parts_the_words_of_a_boundary():
    assert mapsswe(["a b c d"], ["x b c x"], ["a b c d"]).segments == 2
    assert mapsswe(["a b c d"], ["x b c x"], ["a b y c d"]).segments == 1


def test_differences_without_spread():
    assert (mapsswe(["a"], ["a"], ["a"]).segments, mapsswe(["a"], ["x"], ["y"]).p) == (0, 1)
    assert mapsswe(["a"] * 3, ["x"] * 3, ["a"] * 3).p == pytest.approx(0.25)


def test_fifty_segments_are_few():
    assert [mapsswe(["a"] * n, ["x"] * n, ["y"] * n).few_segments for n in (50, 51)] == [True, False]


def by_the_definition(a, b, boundary):
    """Write both systems' errors on one line, and cut it at runs of words that both got right."""
    line = ""
    for from_a, from_b in zip(*(re.findall("I*[CSD$]", letters + "$") for letters in (a, b)), strict=True):
        line += "a" * from_a.count("I") + "b" * from_b.count("I")
        word = "a" * (from_a[-1] in "SD") + "b" * (from_b[-1] in "SD")
        line += word or ("." if from_a[-1] == "C" else "")
    parts = re.split(rf"\.{{{boundary},}}", line)
    return [part.count("a") - part.count("b") for part in parts if part.strip(".")]


texts = st.lists(st.sampled_from("abc"), max_size=12).map(" ".join)


@given(st.lists(st.tuples(texts, texts, texts), min_size=1, max_size=6), st.integers(1, 3))
def test_agrees_with_the_definition(rows, boundary):
    references, a, b = map(list, zip(*rows, strict=True))
    sides = [normwer.score(references, side, "none").pairs for side in (a, b)]
    z = [
        d
        for x, y in zip(*sides, strict=True)
        for d in by_the_definition(x.operations, y.operations, boundary)
    ]
    found = mapsswe(references, a, b, boundary_words=boundary)
    assert found.segments == len(z)
    if len(z) > 1:
        assert (found.mean, found.std) == pytest.approx((mean(z), stdev(z)))


def test_batch_size_changes_nothing(monkeypatch):
    whole = mapsswe([REFERENCE] * 9, [A, B, A] * 3, [B] * 9)
    monkeypatch.setattr(scorer, "BATCH_CHARACTERS", 300)
    assert mapsswe([REFERENCE] * 9, [A, B, A] * 3, [B] * 9) == whole


def test_works_on_characters_where_they_are_the_unit():
    profile = normwer.load_profile("none", {"scoring.unit": "characters", "scoring.spaces": False})
    result = normwer.score(["今天天气很好啊"], {"a": ["明天天气很坏啊"], "b": ["今天 天气 很好 啊"]}, profile)
    found = compare_result(result)
    pair = found.comparisons[0]
    assert (found.metric, pair.mapsswe.segments, pair.mapsswe.mean) == ("cer", 2, 1)
    assert pair.mcnemar.only_b_right == 1


def test_declines_several_references():
    row = (Utterance("1", "a b", other_references=("a c",)), Utterance("1", "a c"), Utterance("1", "a d"))
    result = normwer.score_corpus(Corpus(["a", "b"], [row] * 60), normwer.load_profile("none"))
    pair = compare_result(result, CompareOptions(samples=200)).comparisons[0]
    assert pair.mapsswe is None
    assert "several references" in pair.declined["mapsswe"]
    assert (pair.test, pair.better) == ("bootstrap", "a")
