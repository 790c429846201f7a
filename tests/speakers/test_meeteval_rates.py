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


def test_sides_that_are_cut_alike_are_joined(meetings, meeteval):
    said = meetings.spoken(0, speakers=2, turns=8)
    sides = meetings.sides(said, [each | {"speaker": str(n % 2)} for n, each in enumerate(said)])
    assert ours(sides, "tcpwer") == meeteval("tcpwer", sides, collar=5)
    assert "join:recording" in normwer.score(*sides, metrics="tcpwer").signature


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
