import pytest

import normwer
from normwer import InputError, LimitError
from normwer.scoring.metrics import meeteval_rates


def ours(sides, metric, profile="none"):
    result = normwer.score(*sides, profile, metric)
    counts = result.headline_counts(result.only)
    return counts.errors, counts.reference


@pytest.mark.parametrize("seed", range(8))
def test_tcpwer_equals_meeteval(meetings, meeteval, seed):
    said = [each for n in range(2) for each in meetings.spoken(seed + n, f"m{n}", turns=30)]
    late = [s | {"start_time": s["start_time"] + 1, "end_time": s["end_time"] + 1} for s in said]
    sides = meetings.sides(said, meetings.misheard(seed, late))
    for collar in (0.5, 5):
        assert ours(sides, f"tcpwer={collar}") == meeteval("tcpwer", sides, collar=collar)
    assert ours(sides, "tcpwer") == ours(sides, "tcpwer=5") != ours(sides, "tcpwer=0.5")


@pytest.mark.parametrize("seed", range(8))
def test_orcwer_equals_meeteval(meetings, meeteval, seed):
    said = meetings.spoken(seed, speakers=2, turns=8)
    sides = meetings.sides(said, meetings.misheard(seed, said, speakers=3))
    assert ours(sides, "orcwer") == meeteval("orcwer", sides)
    assert ours(sides, "orcwer=greedy") == meeteval("greedy_orcwer", sides)


def test_sides_that_are_cut_alike_keep_their_rows(meetings, meeteval, caplog):
    said = [each | {"room": name} for name in "mn" for each in meetings.spoken(0, name, speakers=2, turns=8)]
    sides = meetings.sides(said, [each | {"speaker": str(n % 2)} for n, each in enumerate(said)])
    result = normwer.score(*sides, "none", "tcpwer")
    assert (len(result.pairs), caplog.records) == (16, [])
    assert ours(sides, "tcpwer") == meeteval("tcpwer", sides, collar=5)
    # Only whole recordings have a value.
    rooms, speakers = (result.to_pandas(by)["tcpwer"] for by in ("room", "speaker"))
    assert list(rooms) == [result.metrics["tcpwer"]] * 2
    assert speakers.isna().all() and result.to_pandas("utterance")["tcpwer"].isna().all()


def test_a_gate_by_speaker_does_not_pass_on_the_whole(meetings, meeteval, tmp_path):
    said = meetings.spoken(0)
    meetings.sides(said, meetings.recut(0, said))
    (protocol := tmp_path / "talks.yaml").write_text(
        "sets: [{name: talk, reference: ref.json, hypotheses: {a: hyp.json}, metrics: [tcpwer]}]\n"
        "gates: [{at_most: 40%}, {by: speaker, at_most: 40%}]\nreport: none"
    )
    checks = normwer.run_protocol(protocol).gates
    assert [check.passed for check in checks] == [True, False]
    assert checks[1].finding == "TCPWER is undefined for every speaker"


def test_the_words_of_a_ctm_keep_their_times_and_channels(meeteval, tmp_path):
    (stm := tmp_path / "ref.stm").write_text("m A ana 0 4 a b\nm B bo 1 2 c\n")
    words = [("A", 0, "a", "x"), ("B", 1, "c", "y"), ("A", 3, "b", "x")]
    (named := tmp_path / "named.ctm").write_text("".join("m {} {} 1 {} 1 lex {}\n".format(*w) for w in words))
    (plain := tmp_path / "plain.ctm").write_text("".join("m {} {} 1 {}\n".format(*w) for w in words))
    assert normwer.score(stm, named, metrics="tcpwer=1,wer").metrics == {"tcpwer": 0, "wer": 0}
    assert normwer.score(stm, plain, metrics="orcwer,wer").metrics == {"orcwer": 0, "wer": 0}


@pytest.mark.parametrize("metric", ["tcpwer", "orcwer"])
def test_readings_hold(meetings, meeteval, metric):
    turn = meetings.turn
    said = [turn("A", "In 2020 it was $2.5 million.", 0, 6), turn("B", "He's left.", 1, 3)]
    heard = [
        turn("1", "in two thousand", 0, 1),
        turn("2", "he has left", 1, 3),
        turn("1", "and twenty it was two and a half million dollars", 1.5, 6),
    ]
    assert ours(meetings.sides(said, heard), metric, "en")[0] == 0


def test_what_they_cannot_take_is_refused(meetings, meeteval):
    untimed = [meetings.turn("A", "a b"), meetings.turn("B", "c")]
    with pytest.raises(InputError, match="tcpwer needs a start and an end for every turn"):
        ours(meetings.sides(untimed, untimed), "tcpwer")
    with pytest.raises(InputError, match="collar in seconds"):
        ours(meetings.sides(untimed, untimed), "tcpwer=wide")
    long = meetings.spoken(0, turns=200)
    with pytest.raises(LimitError, match="use orcwer=greedy"):
        ours(meetings.sides(long, meetings.recut(0, long)), "orcwer")


def test_without_the_extra_the_message_names_it(monkeypatch):
    monkeypatch.setattr(meeteval_rates, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"tcpwer needs an extra: pip install 'normwer\[meeteval\]'"):
        normwer.score("a", "a", metrics="tcpwer")
