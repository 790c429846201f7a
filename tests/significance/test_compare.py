import json
import pickle
from math import isnan

import numpy as np
import pytest

import normwer
from normwer import InputError
from normwer.base.convert import convert
from normwer.scoring import scorer
from normwer.scoring.significance import (
    CompareOptions,
    compare_result,
    intervals,
    paired_bootstrap,
    statistics_table,
)
from normwer.scoring.significance.options import TESTS

QUICK = CompareOptions(samples=500)


def systems(count=200, **rates):
    random = np.random.RandomState(0)
    return {name: random.binomial(12, rate, count) for name, rate in rates.items()}


def speakers(count=200, each=10):
    return [{"speaker": f"s{index // each}", "recording": "r"} for index in range(count)]


def test_matrix_is_adjusted_and_worded(scored):
    found = compare_result(scored(systems(good=0.1, same=0.1, bad=0.2), speakers()), QUICK)
    close, far, _ = found.comparisons
    assert [(c.a, c.b, c.better) for c in found.comparisons] == [
        ("good", "same", None),
        ("good", "bad", "good"),
        ("same", "bad", "same"),
    ]
    for test in TESTS:
        least = min((getattr(c, test) for c in found.comparisons), key=lambda outcome: outcome.p)
        assert least.p_holm == 3 * least.p
        assert getattr(far, test).lead > 0
    assert far.verdict == (
        "good is significantly better than bad in WER (paired bootstrap, Holm-adjusted p < 0.001)."
    )
    assert close.verdict.startswith("good and same do not differ significantly in WER")


@pytest.mark.parametrize("test", TESTS)
@pytest.mark.parametrize("metric", ["wer", "wip"])
def test_each_test_names_the_better_system(scored, test, metric):
    result = scored(systems(bad=0.2, good=0.1), speakers())
    pair = compare_result(result, CompareOptions(metric=metric, tests=[test], samples=500)).comparisons[0]
    assert (pair.test, pair.better) == (test, "good")
    assert [name for name in TESTS if getattr(pair, name)] == [test]


def test_a_metric_that_was_not_scored_is_added_to_a_copy(scored):
    result = scored(systems(a=0.1, b=0.2))
    found = compare_result(result, CompareOptions(metric="CER", samples=200))
    assert (found.metric, found.comparisons[0].test) == ("cer", "bootstrap")
    assert (list(found.intervals["a"]), list(result["a"].metrics)) == (["wer", "cer"], ["wer"])


def test_output_depends_on_the_seed_alone(scored, monkeypatch):
    def output(seed):
        result = scored(systems(a=0.1, b=0.11), speakers())
        return json.dumps(compare_result(result, CompareOptions(seed=seed, samples=300)).to_dict())

    first = output(1)
    monkeypatch.setattr(scorer, "BATCH_CHARACTERS", 2000)
    assert first == output(1)
    assert json.loads(first)["intervals"] != json.loads(output(2))["intervals"]


def test_an_interval_does_not_depend_on_the_other_systems(scored):
    both = systems(a=0.1, b=0.2)
    assert intervals(scored(both), QUICK)["b"] == intervals(scored({"b": both["b"]}), QUICK)["b"]


def test_resampling_speakers_sees_that_their_utterances_go_together(scored):
    result = scored({"a": [4] * 110 + [0] * 90, "b": [0] * 110 + [3] * 90}, speakers())
    by_utterance, by_speaker = (
        compare_result(result, CompareOptions(resample=unit, samples=500)).comparisons[0]
        for unit in ("utterance", "speaker")
    )
    assert (by_utterance.better, by_speaker.better) == ("b", None)
    assert (by_speaker.test, by_speaker.bootstrap.units) == ("bootstrap", 20)


def test_one_recording_gives_no_interval(scored):
    found = compare_result(scored(systems(a=0.1, b=0.3), speakers()), CompareOptions(resample="recording"))
    assert found.to_dict()["intervals"]["a"]["wer"] == [None, None]
    assert "too few recordings" in found.comparisons[0].verdict


def test_a_few_differing_utterances_prove_nothing(scored):
    pair = compare_result(scored({"a": [0] * 900, "b": [1] * 5 + [0] * 895})).comparisons[0]
    assert pair.bootstrap.p == pytest.approx(1 / 16)
    assert "too few utterances" in pair.verdict


def test_many_tied_segments_do_not_make_four_others_significant(scored):
    pair = compare_result(scored({"a": [1] * 300, "b": [2] * 4 + [1] * 296})).comparisons[0]
    assert (pair.mapsswe.differing, pair.mapsswe.p < 0.05) == (4, True)
    assert (pair.test, pair.significant) == ("bootstrap", False)


def test_too_few_resamples_are_not_taken_for_no_difference(scored):
    options = CompareOptions(tests=["bootstrap"], samples=100, alpha=0.01)
    verdict = compare_result(scored(systems(a=0.3, b=0.1)), options).comparisons[0].verdict
    assert verdict.startswith("Every resample favours b over a in WER, but there are too few resamples")


def test_identical_systems(scored):
    errors = systems(a=0.1)["a"]
    pair = compare_result(scored({"a": errors, "b": errors}, speakers()), QUICK).comparisons[0]
    assert [getattr(pair, test).p for test in TESTS] == [1] * 5
    assert "do not differ significantly" in pair.verdict


def test_an_undefined_metric_has_no_verdict():
    found = compare_result(normwer.score(["", ""], {"a": ["x", ""], "b": ["", ""]}), QUICK)
    assert "could not be compared" in found.comparisons[0].verdict
    assert isnan(found.intervals["a"]["wer"][0])
    assert json.loads(json.dumps(found.to_dict(), allow_nan=False))["comparisons"][0]["p"] is None


def test_speaker_tests_are_declined_without_speakers(scored):
    result = scored(systems(a=0.1, b=0.2), [*speakers(199), None])
    pair = compare_result(result, QUICK).comparisons[0]
    assert (pair.sign, pair.wilcoxon) == (None, None)
    assert "no speaker for utterance 199" in pair.declined["sign"]
    with pytest.raises(InputError, match="no speaker for utterance 199"):
        compare_result(result, CompareOptions(resample="speaker"))


def test_stored_tables_give_the_same_test(scored):
    result = scored(systems(a=0.1, b=0.11), speakers())
    metric, options = result.metric_objects["wer"], CompareOptions(resample="speaker", samples=300)
    a, b = json.loads(json.dumps([statistics_table(system, metric) for system in result.systems]))
    found = paired_bootstrap(metric, a, b, options, [fields["speaker"] for fields in speakers()])
    assert found == compare_result(result, options).comparisons[0].bootstrap
    with pytest.raises(InputError, match="same utterances"):
        paired_bootstrap(metric, a, [column[1:] for column in b])


def test_results_that_cannot_be_compared(scored):
    with pytest.raises(InputError, match="two systems"):
        compare_result(scored(systems(a=0.1)))
    with pytest.raises(InputError, match="keep_pairs"):
        intervals(scored(systems(a=0.1), keep_pairs=False))


@pytest.mark.parametrize(
    "options",
    [
        {"samples": 0},
        {"samples": 10**9},
        {"seed": -1},
        {"alpha": 5},
        {"alpha": float("nan")},
        {"boundary_words": 0},
        {"resample": "word"},
        {"tests": "mapsswe,t"},
    ],
)
def test_bad_options(options):
    with pytest.raises(InputError):
        CompareOptions(**options)


def test_options_come_from_yaml_and_pickle():
    options = convert({"seed": "7", "tests": "sign", "resample": "speaker"}, CompareOptions)
    assert pickle.loads(pickle.dumps(options)) == CompareOptions(seed=7, tests=["sign"], resample="speaker")


@pytest.mark.parametrize(("people", "each"), [(6, 2), (20, 4)])
def test_equal_systems_are_rarely_told_apart(scored, people, each):
    random, trials, count = np.random.RandomState(people), 400, people * each
    rejected = dict.fromkeys(TESTS, 0)
    for seed in range(trials):
        difficulty = random.beta(2, 10, count)
        wrong = {name: random.binomial(12, difficulty) for name in "ab"}
        result = scored(wrong, speakers(count, each))
        pair = compare_result(result, CompareOptions(samples=200, seed=seed)).comparisons[0]
        for test in TESTS:
            rough = test == "mapsswe" and pair.mapsswe.few_segments
            rejected[test] += getattr(pair, test).p <= 0.05 and not rough
    # 5%, and two standard errors of the simulation.
    assert max(rejected.values()) / trials <= 0.072
