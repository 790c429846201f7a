import pickle

import jiwer
import pytest

import normwer
from normwer import InputError
from normwer.scoring import scorer
from normwer.scoring.metric import METRICS, SparseColumn
from normwer.scoring.significance import CompareOptions, intervals

ROWS = [
    (
        (f"take {n} pills of aspirin", {"duration": 1.1 * n, "intent": "dose", "slots": {"count": n}}),
        (
            f"take {n - n % 2} pills",
            {"latency": 0.1 * n, "intent": "dose", "slots": {}, "confidences": [0.9, 0.3, 1 / n]},
        ),
    )
    for n in range(1, 30)
]


@pytest.fixture
def everything(file):
    words, weights = file("aspirin\npills\n"), file("of 0.1\naspirin 3.3\n", "weights.txt")
    listed = f"keywords={words},oov={words},wwer={weights},wwer_nist={weights}"
    return f"wer,cer,ser,mer,wil,wip,{listed},intent,slots,nce,rtf,latency"


def test_rates_agree_with_jiwer():
    said, heard = ["the cat sat on the mat", "a b c"], ["the cat sit on the mat now", "a c"]
    theirs = jiwer.process_words(said, heard)
    ours = normwer.score(said, heard, "none", "wer,mer,wil,wip").metrics
    assert ours == pytest.approx({name: getattr(theirs, name) for name in ours})
    assert normwer.cer(said, heard, "none") == pytest.approx(jiwer.cer(said, heard))


def test_prepared_metrics_pickle(scored, everything):
    first = scored(everything, *ROWS)
    again = scored(pickle.loads(pickle.dumps(list(first.metric_objects.values()))), *ROWS)
    assert (again.metrics, again.signature) == (first.metrics, first.signature)


def test_no_bit_depends_on_the_batches(scored, everything, monkeypatch):
    whole = scored(everything, *ROWS).metrics
    monkeypatch.setattr(scorer, "BATCH_CHARACTERS", 200)
    assert scored(everything, *ROWS).metrics == whole


def test_every_metric_has_an_interval_around_its_value(scored, everything):
    result = scored(everything, *ROWS)
    for name, (low, high) in intervals(result, CompareOptions(samples=200))["system"].items():
        assert low <= result.metrics[name] <= high, name


@pytest.mark.parametrize(("name", "line"), [("keywords", "{}"), ("oov", "{}"), ("wwer", "{} 2")])
def test_signature_follows_content_and_not_path(scored, file, name, line):
    def signature(words, path):
        text = "".join(f"{line.format(word)}\n" for word in words)
        return scored(f"{name}={file(text, path)}", ("a", "a")).signature

    assert signature("ab", "one.txt") == signature("ba", "two.txt") != signature("ac", "one.txt")


def test_labels_let_one_metric_come_twice(scored, file):
    drugs, names = file("aspirin", "drugs.txt"), file("ana", "names.txt")
    found = scored(
        f"drugs:keywords={drugs}, names:keywords={names},", ("ana aspirin", "anna aspirin")
    ).metrics
    assert (found["drugs_recall"], found["names_recall"], found["names"]) == (1, 0, 1)
    with pytest.raises(InputError, match="label one"):
        scored(f"keywords={drugs},keywords={names}", ("a", "a"))


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("wer=1", "takes no argument"),
        ("keywords", "needs an argument"),
        ("keywords=", "needs an argument"),
        ("keywords=no-such-file", "cannot read no-such-file"),
        ("latancy", "did you mean 'latency'"),
        ([len], "instance of normwer.Metric"),
    ],
)
def test_bad_choices(scored, choice, message):
    with pytest.raises(normwer.NormwerError, match=message):
        scored(choice, ("a", "a"))


class LongWords(normwer.Metric):
    def __init__(self, length="4"):
        self.length = int(length)

    def statistics(self, pair):
        kinds = [kind for kind, said, _ in pair.alignment if said and len(said) >= self.length]
        return len(kinds) - kinds.count("C"), len(kinds)

    def value(self, totals):
        return totals[0] / totals[1]


def test_a_plug_in_by_name_or_as_an_object(scored, monkeypatch):
    monkeypatch.setattr(METRICS, "registered", {})
    monkeypatch.setattr(METRICS, "_loaded", {})
    normwer.register("metric", "long", LongWords)
    row = ("one three seven", "won tree seven")
    assert scored("long=5", row).metrics == {"long": 0.5}
    assert scored(LongWords(3), row).metrics == {"longwords": 2 / 3}


def test_a_sparse_column_reads_as_a_list():
    column = SparseColumn(4, {1: 5, 3: 2})
    assert (list(column), column[-1], column[0], column[1:3]) == ([0, 5, 0, 2], 2, 0, [5, 0])
