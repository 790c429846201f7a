import random
from math import isnan
from statistics import stdev

import pytest

import normwer
from normwer.utterance import Corpus, Utterance


def scored(rows, metrics=None):
    pairs = [
        (Utterance(str(n), said, fields), Utterance(str(n), heard))
        for n, (said, heard, fields) in enumerate(rows)
    ]
    return normwer.score_corpus(Corpus(["s"], pairs), normwer.load_profile(), metrics)


def test_a_group_scores_as_it_does_alone():
    chance = random.Random(1)

    def text():
        return " ".join(chance.choices(["aa", "ab", "c"], k=chance.randint(1, 6)))

    rows = [(text(), text(), {"speaker": f"s{chance.choice([2, 10, 1])}"}) for _ in range(50)]
    grouping = scored(rows, "wer,cer,ser,wil").groups()
    assert [group.value for group in grouping.groups] == ["s1", "s2", "s10"]
    for group in grouping.groups:
        own = [row for row in rows if row[2]["speaker"] == group.value]
        alone = scored(own, "wer,cer,ser,wil")
        assert (group.utterances, group.systems[0].counts) == (len(own), alone.words)
        assert group.systems[0].metrics == pytest.approx(alone.metrics)
    assert grouping.spread[0].std == pytest.approx(
        stdev(g.systems[0].metrics["wer"] for g in grouping.groups)
    )


def test_missing_values_and_empty_references():
    grouping = scored([("a", "a", None), ("", "x", {"room": 0}), ("a", "b", {"room": ""})]).groups("room")
    assert [(group.value, group.utterances) for group in grouping.groups] == [("0", 1), (None, 2)]
    assert isnan(grouping.groups[0].systems[0].metrics["wer"])
    assert grouping.to_dict()["groups"][0]["systems"][0]["metrics"]["wer"] is None
    assert grouping.spread[0].mean == 0.5


def test_an_unknown_field():
    with pytest.raises(normwer.InputError, match="did you mean 'speaker'"):
        scored([("a", "a", {"speaker": "x"})]).groups("speakr")
    with pytest.raises(normwer.InputError, match="no utterance has that field"):
        scored([("a", "a", None)]).groups("accent")


def test_data_frames():
    result = scored([("a b", "a", {"speaker": "x", "errors": "few"}), ("c", "c", {"speaker": "y"})])
    systems = result.to_pandas()
    assert systems[["system", "wer", "deletions"]].values.tolist() == [["s", 1 / 3, 1]]
    assert systems.attrs["signature"] == result.signature
    assert result.to_pandas("speaker")[["speaker", "wer"]].values.tolist() == [["x", 0.5], ["y", 0]]
    utterances = result.to_pandas("utterance")
    assert utterances[["errors", "wer", "speaker"]].values.tolist() == [[1, 0.5, "x"], [0, 0, "y"]]
    assert utterances["field_errors"][0] == "few"


def test_an_utterance_counts_under_each_of_its_labels():
    tagged = [("a b", ["F", "O"]), ("c d", ["M", "O"]), ("e", ["F"])]
    references = [Utterance(str(n), text, {"labels": labels}) for n, (text, labels) in enumerate(tagged)]
    groups = normwer.score(references, ["a b", "c x", "y"]).groups("labels").groups
    found = {
        group.value: (group.systems[0].counts.errors, group.systems[0].counts.reference) for group in groups
    }
    assert found == {"F": (1, 3), "M": (1, 2), "O": (1, 4)}
