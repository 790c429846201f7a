from math import isnan

import pytest

import normwer
from normwer import Counts


def by_speaker(result):
    return {group.value: group.systems[0] for group in result.groups("speaker").groups}


def test_each_error_goes_to_the_speaker_of_its_reference_word(meetings, tmp_path):
    turn = meetings.turn
    said = [turn("ana", "It's $2.5 million."), turn("bo", "Um, in 2020?"), turn("ana", "Yes, May 3.")]
    (heard := tmp_path / "heard.txt").write_text(
        "so it is two and a half million dollars. In two thousand twenty then. yes May"
    )
    reference = meetings.write("ref.json", said)
    found = by_speaker(normwer.score(reference, heard, "en", "wer,punctuation", join="recording"))
    assert (found["ana"].counts, found["bo"].counts) == (Counts(9, 0, 1, 1), Counts(3, 0, 0, 1))
    assert (found["ana"].metrics["punctuation"], found["bo"].metrics["punctuation"]) == (2 / 3, 1)


@pytest.mark.parametrize("profile", ["none", "en", "whisper-en", "sclite", "leaderboard-2026-08", "ko", "zh"])
@pytest.mark.parametrize("seed", range(3))
def test_the_speakers_add_up_to_the_whole(meetings, seed, profile):
    words = ["今天", "오늘", "he's", "um", "$5", "2020", "pain", "killers", "Dr.", "so,"]
    said = meetings.spoken(seed, turns=80, words=words)
    sides = meetings.sides(said, meetings.misheard(seed, said))
    for metrics in ("cer", "cpwer"):
        result = normwer.score(*sides, profile, metrics)
        found = by_speaker(result)
        assert sorted(found) == ["S0", "S1", "S2", "S3"]
        assert sum((each.counts for each in found.values()), Counts()) == result.headline_counts(result.only)


def test_each_speaker_has_their_own_words(meetings):
    said = meetings.spoken(0, turns=60)
    found = by_speaker(normwer.score(*meetings.sides(said, meetings.misheard(0, said)), metrics="wer"))
    for speaker, score in found.items():
        assert score.counts.reference == sum(len(s["words"].split()) for s in said if s["speaker"] == speaker)


def test_a_speaker_too_many_is_charged_to_the_one_who_spoke(meetings):
    turn = meetings.turn
    said = [turn("A", "a b c"), turn("B", "d e f g h")]
    heard = [turn("1", "a b c"), turn("2", "d e f"), turn("3", "g h")]
    found = by_speaker(normwer.score(*meetings.sides(said, heard), metrics="cpwer,wder"))
    assert [(each.metrics["cpwer"], each.metrics["wder"]) for each in found.values()] == [(0, 0), (0.8, 0.4)]


def test_a_metric_of_whole_utterances_has_no_value_for_a_turn(meetings):
    said = [meetings.turn("A", "a b", 0, 1), meetings.turn("B", "c", 1, 2)]
    heard = [meetings.turn("1", "a b c", 0, 2) | {"processing_time": 1}]
    result = normwer.score(*meetings.sides(said, heard), metrics="wer,rtf")
    assert result.metrics["rtf"] == 0.5
    assert [isnan(each.metrics["rtf"]) for each in by_speaker(result).values()] == [True, True]


def test_confidences_have_no_value_for_a_turn(meetings):
    said = [meetings.turn("A", "a b", 0, 1), meetings.turn("B", "c", 1, 2)]
    heard = [meetings.turn("1", "a x c", 0, 2) | {"confidences": [0.9, 0.1, 0.9]}]
    result = normwer.score(*meetings.sides(said, heard), metrics="wer,nce")
    assert result.metrics["nce"] > 0
    assert [isnan(each.metrics["nce"]) for each in by_speaker(result).values()] == [True, True]


def test_rev_s_files(shared):
    folder = shared / "data" / "earnings21" / "native"
    result = normwer.score(folder / "4320211.ref.nlp", folder / "4320211.google.nlp", "en", "wer")
    found = by_speaker(result)
    assert list(found) == list("0123456789")
    assert sum((each.counts for each in found.values()), Counts()) == result.words
