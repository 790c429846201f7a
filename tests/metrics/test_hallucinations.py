import pytest

import normwer


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        ("", "Thank you for watching", 1),
        ("[noise]", "you", 1),
        ("", "", 0),
        ("", "Um.", 0),
        ("good day", "good day and please do not forget", 1),
        ("good day", "good day to you all", 0),
        ("a b c d e f", "a x b x c x d x e x f", 0),
        ("one two three four five six", "", 0),
    ],
)
def test_an_utterance(reference, hypothesis, expected):
    result = normwer.score(reference, hypothesis, "en", "hallucinations")
    assert result.metrics == {"hallucinations": expected}
    assert sum(run.kind == "hallucinated" for run in result.runs()) == expected


def test_it_is_a_share_of_all_utterances_and_takes_the_shortest_run():
    said, heard = ["", "a", "a", "a"], ["x", "a x y z", "a x", "a"]
    result = normwer.score(said, heard, metrics="hallucinations,short:hallucinations=3")
    assert result.metrics == {"hallucinations": 1 / 4, "short": 2 / 4}
    assert "short:3" in result.signature


@pytest.mark.parametrize("length", ["0", "-1", "many"])
def test_a_bad_length_is_refused(length):
    with pytest.raises(normwer.InputError, match="shortest run"):
        normwer.score("a", "a", metrics=f"hallucinations={length}")
