import json
from math import isnan, log2

import numpy as np
import pytest

from normwer import InputError
from normwer.scoring.metrics.fields import LatencyPercentile


def sure(text, *confidences):
    return text, {"confidences": confidences}


def nce(right, wrong):
    count = len(right) + len(wrong)
    most = -sum(len(side) * log2(len(side) / count) for side in (right, wrong))
    return (most + sum(map(log2, right)) + sum(log2(1 - p) for p in wrong)) / most


def test_nce_judges_each_hypothesis_word(measure):
    rows = [("a b c d e", sure("a x c e", 0.9, 0.2, 0.8, 0.6)), ("f", sure("f y", 0.7, 0.4)), ("g", "")]
    assert measure("nce", *rows) == pytest.approx(nce([0.9, 0.8, 0.6, 0.7], [0.2, 0.4]), abs=1e-6)


def test_nce_follows_raw_words_through_normalization(measure):
    said = "in two thousand twenty we made five dollars or twenty one"
    heard = sure("um in 2020 we paid $5 or 22", 0.5, 0.9, 0.8, 0.7, 0.3, 0.6, 0.95, 0.1)
    expected = nce([0.9, 0.8, 0.7, 0.6, 0.95], [0.3, 0.1])
    assert measure("nce", (said, heard), profile="en") == pytest.approx(expected, abs=1e-6)


def test_nce_in_characters(measure, by_character):
    found = measure("nce", ("今天天气好", sure("今天 天汽 好", 0.9, 0.2, 0.7)), profile=by_character)
    assert found == pytest.approx(nce([0.9, 0.7], [0.2]), abs=1e-6)


def test_nce_at_the_extremes(measure):
    assert measure("nce", ("a b", sure("a x", 1, 0))) == 1
    assert -30 < measure("nce", ("a b", sure("a x", 0, 1))) < -20
    assert isnan(measure("nce", ("a", sure("a", 0.5))))


def test_nce_on_nists_example(shared, cli):
    files = (shared / "data/nist" / name for name in ("lvc_ref.stm", "lvc_hypc.ctm"))
    found = json.loads(cli("score", *files, "-p", "sclite", "--metrics", "nce", "--json").stdout)
    assert round(found["systems"][0]["metrics"]["nce"], 3) == 0.205


def test_real_time_factor_is_pooled(measure):
    rows = [
        (("a", {"duration": "10"}), ("a", {"processing_time": "1", "latency": 9})),
        (("a", {"start": 5, "end": 35}), ("a", {"latency_ms": 5000})),
        (("a", {"duration": 99}), ""),
    ]
    assert measure("rtf", *rows) == 6 / 40
    assert measure("rtf=decoding", ("a", ("a", {"decoding": 1, "duration": 4}))) == 0.25


def test_latency_is_within_two_percent(scored):
    seconds = np.random.RandomState(0).lognormal(-1, 1.5, 3000)
    found = scored("latency", *(("a", ("a", {"latency": value})) for value in seconds)).metrics
    assert list(found) == ["latency_p50", "latency_p90", "latency_p95", "latency_p99"]
    exact = np.percentile(seconds, [50, 90, 95, 99], method="inverted_cdf")
    assert list(found.values()) == pytest.approx(exact.tolist(), rel=0.02)


def test_latency_is_exact_where_values_lie_apart(measure):
    rows = [("a", ("a", {"wait": value})) for value in (0, 0.25, 0.5, 100_000)]
    assert [measure(LatencyPercentile(p, "wait"), *rows) for p in (25, 50, 51, 100)] == [
        0,
        0.25,
        0.5,
        100_000,
    ]


def test_intents(measure):
    labels = [("Play ", "play"), ("play", "stop"), (3, "3"), (None, "")]
    rows = [(("a", {"intent": said}), ("a", {"intent": heard})) for said, heard in labels]
    assert measure("intent", *rows, (("a", {"intent": "play"}), "")) == 2 / 5


@pytest.mark.parametrize(
    ("heard", "errors"),
    [
        ({"city": ["Bergen", "oslo"], "time": "seven thirty"}, 0),
        ('{"City": ["Oslo", "Bergen"], "time": "7:30", "day": null}', 0),
        ([{"type": "city", "filler": "Oslo"}, {"name": "time", "value": "7:30"}], 1),
        ([["city", "Oslo"], ["city", "Bodø"], ["time", "7:13"], ["day", "Monday"]], 3),
        ("", 3),
    ],
)
def test_slots(measure, heard, errors):
    said = {"city": ["Oslo", "Bergen"], "time": "7:30"}
    assert measure("slots", (("a", {"slots": said}), ("a", {"slots": heard})), profile="en") == errors / 3


@pytest.mark.parametrize(
    ("metric", "said", "heard", "message"),
    [
        ("nce", {}, {}, "a confidence for each word of hypothesis u1"),
        ("nce", {}, {"confidences": [0.5, 0.5]}, "a confidence for each word"),
        ("nce", {}, {"confidences": [-3.2]}, "from 0 to 1"),
        ("nce", {}, {"confidences": [None]}, "'a' in hypothesis u1 has none"),
        ("rtf", {}, {"latency": 1}, "needs the field duration"),
        ("rtf", {"duration": 1}, {"took": 1}, "processing_time or latency in hypothesis u1; it has took"),
        ("rtf", {"duration": 1}, {"latency": 1e308}, "must be a number"),
        ("rtf", {"duration": 10**400}, {"latency": 1}, "must be a number"),
        ("latency", {}, {"latency": "fast"}, "must be a number"),
        ("latency", {}, {"latency": -1}, "must be a number"),
        ("latency", {}, {"latency": 1e9}, "at most 100,000"),
        ("intent", {}, {"intent": "a"}, "intent in reference u1"),
        ("intent", {"intent": "a"}, {}, "in hypothesis u1"),
        ("slots", {"slots": "city=Oslo"}, {"slots": {}}, "must be JSON"),
        ("slots", {"slots": ["ab"]}, {"slots": {}}, "must be JSON"),
    ],
)
def test_missing_or_bad_fields(measure, metric, said, heard, message):
    with pytest.raises(InputError, match=message):
        measure(metric, (("a", said), ("a", heard)))


def test_a_file_with_both_sides_does_not_score_its_labels_against_themselves(cli, file):
    rows = "reference,hypothesis,intent{}\nplay it,play it,play{}\n"
    run = cli("score", file(rows.format("", ""), "both.csv"), "--metrics", "intent")
    assert (run.exit_code, "pred_intent" in run.stderr) == (2, True)
    both = file(rows.format(",pred_intent", ",stop"), "both.csv")
    run = cli("score", both, "--metrics", "intent", "--json")
    assert json.loads(run.stdout)["systems"][0]["metrics"] == {"intent": 1}
