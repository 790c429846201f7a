import json
from collections import Counter

import numpy as np
import pytest

from normwer.reports.comparisons import comparison_report
from normwer.reports.html import html_report
from normwer.scoring.significance import CompareOptions, compare_result, intervals
from normwer.scoring.significance.outcomes import Resampling

QUICK = CompareOptions(samples=500)
# Each system suits about half of the speakers, who have ten utterances each.
SPLIT = {"a": [4] * 110 + [0] * 90, "b": [0] * 110 + [3] * 90}


def fields(speaker, recording=lambda n: None):
    return [{"speaker": speaker(n), "recording": recording(n)} for n in range(200)]


def test_known_speakers_decide_by_default(scored):
    result = scored(SPLIT, fields(lambda n: n // 10))
    found = compare_result(result, QUICK)
    pair = found.comparisons[0]
    assert (pair.test, pair.better, pair.bootstrap.units) == ("bootstrap", None, 20)
    assert pair.mapsswe.p < 0.01
    assert (
        found.to_dict() == compare_result(result, CompareOptions(samples=500, resample="speaker")).to_dict()
    )
    assert intervals(result, QUICK) == found.intervals


@pytest.mark.parametrize(
    ("given", "expected", "note"),
    [
        (None, Resampling("utterance", 200, 0, 200), "resamples of utterances"),
        (fields(lambda n: n % 9), Resampling("utterance", 200, 9, 0), "not speakers (9 known)"),
        (fields(lambda n: n % 10), Resampling("speaker", 10, 10, 0), "Whole speakers are resampled, 10 in"),
        # The same twelve people in each of twenty recordings.
        (fields(lambda n: n % 12, lambda n: n // 10), Resampling("speaker", 12, 12, 0), "12 in all"),
        (fields(lambda n: "AB"[n % 2], lambda n: n // 40), Resampling("speaker", 10, 2, 0, True), "anew"),
        (fields(lambda n: "AB"[n % 2], lambda n: n // 50), Resampling("utterance", 200, 2, 0), "fewer than"),
        (fields(lambda n: None, lambda n: n // 10), Resampling("recording", 20, 0, 200), "Whole recordings"),
        (fields(lambda n: None, lambda n: n), Resampling("utterance", 200, 0, 200), "of utterances"),
        (fields(lambda n: n // 10 if n < 197 else ""), Resampling("speaker", 23, 20, 3), "a speaker: 3."),
        (
            fields(lambda n: n // 10 if n < 150 else None, lambda n: n // 25),
            Resampling("speaker", 17, 15, 50),
            "a speaker: 50.",
        ),
        (fields(lambda n: n if n < 9 else None), Resampling("utterance", 200, 9, 191), "fewer than 10"),
    ],
)
def test_what_is_resampled_is_said(scored, given, expected, note):
    result = scored(SPLIT, given)
    found = compare_result(result, QUICK)
    assert found.resampling == expected
    assert (found.comparisons[0].test == "mapsswe") == (expected.unit == "utterance")
    assert note in comparison_report(found)
    on_page = "Utterances are resampled." if note.endswith("of utterances") else note
    assert on_page in html_report(result, options=QUICK, effects=False)


def test_the_speaker_tests_count_a_label_in_each_recording(scored):
    result = scored(SPLIT, fields(lambda n: "AB"[n // 10 % 2], lambda n: n // 20))
    sign = compare_result(result, QUICK).comparisons[0].sign
    assert (sign.a_better, sign.b_better) == (9, 11)


def test_the_report_of_one_system_resamples_speakers(scored):
    page = html_report(scored({"a": SPLIT["a"]}, fields(lambda n: n // 10)), options=QUICK, effects=False)
    assert "Whole speakers are resampled, 20 in all." in page


def test_a_verdict_that_ignores_speakers_says_so(scored):
    found = compare_result(scored(SPLIT, fields(lambda n: n // 10)), CompareOptions(tests=["mapsswe"]))
    assert found.comparisons[0].better == "b"
    assert "The verdicts ignore speakers" in comparison_report(found)


def test_the_command_takes_speakers_unless_told_otherwise(cli, tmp_path):
    texts = {name: ["x " * count + "a " * (4 - count) for count in SPLIT[name]] for name in SPLIT}
    texts = {"ref": ["a a a a"] * 200, **texts, "speakers": [f"s{n // 10}" for n in range(200)]}
    for name, lines in texts.items():
        (tmp_path / name).write_text("".join(f"u{n} {line}\n" for n, line in enumerate(lines)))
    *files, speakers = (tmp_path / name for name in texts)
    command = "compare", *files, "--format", "kaldi", "--utt2spk", speakers, "--samples", 500, "--json"
    for options, unit, better in (([], "speaker", None), (["--resample", "utterance"], "utterance", "b")):
        found = json.loads(cli(*command, *options).stdout)
        assert found["options"]["resample"] == found["resampling"]["unit"] == unit
        assert found["comparisons"][0]["better"] == better


def test_ten_speakers_can_show_a_clear_difference_among_many_systems(scored):
    random = np.random.RandomState(0)
    wrong = {f"s{n}": random.binomial(12, 0.1 if n else 0.5, 200) for n in range(7)}
    found = compare_result(scored(wrong, fields(lambda n: n // 20)), QUICK)
    assert [pair.better for pair in found.comparisons if pair.a == "s0"] == list(wrong)[1:]


@pytest.mark.parametrize("sizes", [[15] * 10, [60, 30, 15, 10, 8, 6, 5, 4, 4, 3, 3, 2]])
def test_systems_that_suit_different_speakers_are_rarely_told_apart(scored, sizes):
    random, trials = np.random.RandomState(0), 300
    owners = np.repeat(np.arange(len(sizes)), sizes)
    false, covered = Counter(), Counter()
    for seed in range(trials):
        # Both systems get a fifth of all speakers' words wrong.
        level = random.uniform(0.12, 0.28, len(sizes))
        wrong = {
            n: random.binomial(12, (level + random.uniform(-0.1, 0.1, len(sizes)))[owners]) for n in "ab"
        }
        result = scored(wrong, [{"speaker": owner} for owner in owners.tolist()])
        for unit in ("auto", "utterance"):
            options = CompareOptions(resample=unit, samples=300, seed=seed, tests=["mapsswe", "bootstrap"])
            found = compare_result(result, options)
            low, high = found.intervals["a"]["wer"]
            false[unit] += found.comparisons[0].significant / trials
            covered[unit] += (low <= 0.2 <= high) / trials
    # 5%, and two standard errors of the simulation.
    assert false["auto"] <= 0.075 < 0.25 < false["utterance"]
    assert covered["auto"] >= 0.925 > 0.75 > covered["utterance"]
