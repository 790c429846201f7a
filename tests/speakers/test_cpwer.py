import json
from itertools import permutations

import pytest

import normwer
from normwer import InputError, LimitError, Utterance
from normwer.scoring import scorer
from normwer.scoring.speakers import assignment


def counts(result, name="cpwer"):
    found = result.to_dict()["systems"][0]["counts"][name]
    return found["substitutions"] + found["deletions"] + found["insertions"], found["reference"]


def streams(segments):
    words = {}
    for each in sorted(segments, key=lambda each: each["start_time"]):
        words.setdefault(each["speaker"], []).append(each["words"])
    return [" ".join(own) for own in words.values()]


def fewest_errors(said, heard, profile):
    said, heard = (side + [""] * (max(len(said), len(heard)) - len(side)) for side in (said, heard))
    errors = {(a, b): normwer.score(a, b, profile).words.errors for a in said for b in heard}
    return min(sum(errors[both] for both in zip(said, order, strict=True)) for order in permutations(heard))


@pytest.mark.parametrize("is_short", [True, False])
@pytest.mark.parametrize("seed", range(15))
def test_the_assignment_is_the_best_of_all(meetings, monkeypatch, seed, is_short):
    if not is_short:
        monkeypatch.setattr(assignment, "SHORT_CHARACTERS", 0)
    said = meetings.spoken(seed, speakers=1 + seed % 5)
    heard = meetings.misheard(seed, said)
    result = normwer.score(*meetings.sides(said, heard), "none", "cpwer")
    assert counts(result)[0] == fewest_errors(streams(said), streams(heard), "none")


@pytest.mark.parametrize("seed", range(8))
def test_readings_take_part_in_the_assignment(meetings, seed):
    spoken = {
        "2020": "two thousand and twenty",
        "303": "three oh three",
        "he's": "he has",
        "$5": "five bucks",
    }
    said = meetings.spoken(seed, turns=4, words=[*spoken, "so"])
    heard = meetings.misheard(seed, said, speakers=4)
    for each in heard:
        each["words"] = " ".join(spoken.get(word, word) for word in each["words"].split())
    result = normwer.score(*meetings.sides(said, heard), "en", "cpwer")
    assert counts(result)[0] == fewest_errors(streams(said), streams(heard), "en")


@pytest.mark.parametrize("seed", range(20))
def test_equal_to_meeteval_on_random_meetings(meetings, meeteval, seed):
    said = [s for n in range(3) for s in meetings.spoken(seed + n, f"m{n}", 2 + seed % 7, 5 + 12 * seed)]
    sides = meetings.sides(said, meetings.misheard(seed, said))
    assert counts(normwer.score(*sides, "none", "cpwer")) == meeteval("cpwer", sides)


def test_equal_to_meeteval_on_earnings_calls(shared):
    folder = shared / "data" / "earnings21" / "speakers"
    result = normwer.score(folder / "ref.seglst.json", folder / "amazon.seglst.json", "none", "cpwer")
    assert counts(result) == (55_909, 62_059)


def test_ten_speakers_given_to_one_is_all_attribution(meetings):
    said = [meetings.turn(f"S{n}", f"w{n} x{n}") for n in range(10)]
    heard = [each | {"speaker": "one"} for each in said]
    metrics = normwer.score(*meetings.sides(said, heard), metrics="cpwer,wder,wer").metrics
    assert metrics == {"cpwer": 1.8, "cpwer_recognition": 0, "cpwer_attribution": 1.8, "wder": 0.9, "wer": 0}


def test_the_output_shows_the_assignment_and_the_two_parts(meetings, cli):
    turn = meetings.turn
    said = [turn("ana", "one two three four"), turn("bo", "five six seven"), turn("cy", "eight")]
    heard = [turn("2", "one two three for five"), turn("1", "six seven eight")]
    sides = meetings.sides(said, heard)
    system = json.loads(cli("score", *sides, "--metrics", "cpwer,wder", "--json").stdout)["systems"][0]
    assert system["metrics"] == {
        "cpwer": 5 / 8,
        "cpwer_recognition": 1 / 8,
        "cpwer_attribution": 4 / 8,
        "wder": 2 / 8,
    }
    assert [tuple(each.values()) for each in system["assignments"]] == [
        ("m", "ana", "2", 2, 4),
        ("m", "bo", "1", 2, 3),
        ("m", "cy", None, 1, 1),
    ]
    table = cli("score", *sides, "--metrics", "cpwer").stdout
    assert "ana = 2, bo = 1, cy = (nobody)" in table
    assert table.splitlines()[1].split() == ["hyp", "62.50", "1", "2", "2", "8"]


def test_speakers_are_assigned_by_recording_where_both_sides_are_cut_alike(meetings, monkeypatch):
    # However small the batches are, a recording stays whole.
    monkeypatch.setattr(scorer, "BATCH_CHARACTERS", 1)
    names = [("A", "1"), ("B", "2"), ("A", "1"), ("A", "2")]
    rows = [(r, n, *both) for n, both in enumerate(names) for r in ("m", "other")]
    said = [meetings.turn(ours, f"w{n}", n, n + 1, recording) for recording, n, ours, _ in rows]
    heard = [meetings.turn(r + theirs, f"w{n}", n, n + 1, r) for r, n, _, theirs in rows]
    result = normwer.score(*meetings.sides(said, heard), metrics="cpwer,wder,ser")
    assert (counts(result), result.metrics["wder"], result.only.totals.utterances) == ((4, 8), 1 / 4, 8)
    assert "join" not in result.signature


@pytest.mark.parametrize("seed", range(6))
def test_the_rows_of_a_recording_add_up_to_it(meetings, seed):
    said = meetings.spoken(seed)
    heard = [each | {"speaker": f"x{n % 5}", "words": each["words"][3:]} for n, each in enumerate(said)]
    by_row, whole = (
        normwer.score(*meetings.sides(said, heard), "none", "cpwer", join=join)
        for join in ("auto", "recording")
    )
    assert (len(by_row.pairs), len(whole.pairs), counts(by_row)) == (len(said), 1, counts(whole))


def test_characters_are_counted_where_they_are_the_unit(meetings):
    said = [meetings.turn("A", "今天有3个人"), meetings.turn("B", "好的")]
    heard = [meetings.turn("2", "今天有三个人好"), meetings.turn("1", "的")]
    assert counts(normwer.score(*meetings.sides(said, heard), "zh", "cpwer")) == (2, 8)


def test_a_recording_that_the_system_lacks_is_all_deleted(meetings):
    said = [meetings.turn("A", "a b"), meetings.turn("B", "c"), meetings.turn("A", "d e", recording="n")]
    result = normwer.score(*meetings.sides(said, said[:2]), metrics="cpwer,wder")
    assert (counts(result), result.metrics["cpwer_attribution"], result.metrics["wder"]) == ((2, 5), 0, 0)


def test_utterances_without_a_recording_are_one_conversation():
    said = [Utterance(str(n), word, {"speaker": name}) for n, (word, name) in enumerate(["aA", "bB", "cB"])]
    heard = [Utterance(each.id, each.text, {"speaker": 1}) for each in said]
    assert counts(normwer.score(said, heard, metrics="cpwer")) == (2, 3)


def test_jobs_give_the_same(meetings, monkeypatch):
    monkeypatch.setattr(scorer, "BATCH_CHARACTERS", 500)
    said = [each for n in range(6) for each in meetings.spoken(n, f"m{n}")]
    sides = meetings.sides(said, meetings.misheard(0, said))
    one, two = (normwer.score(*sides, metrics="cpwer,wder", jobs=jobs) for jobs in (1, 2))
    assert (one.to_dict(), one.groups().to_dict()) == (two.to_dict(), two.groups().to_dict())


def test_a_side_without_speakers_is_refused(meetings, tmp_path):
    (plain := tmp_path / "plain.txt").write_text("a b c")
    turns = meetings.write("turns.json", [meetings.turn("A", "a b", 0, 1), meetings.turn("B", "c", 1, 2)])
    with pytest.raises(InputError, match=r"plain\.txt.*cpwer needs speakers, and the hypothesis names none"):
        normwer.score(turns, plain, metrics="cpwer")
    with pytest.raises(InputError, match=r"plain\.txt.*wder needs speakers, and the reference names none"):
        normwer.score(plain, turns, metrics="wder")


def test_too_many_speakers_are_refused(meetings):
    said = [meetings.turn(f"S{n}", "a") for n in range(501)]
    with pytest.raises(
        LimitError, match="the reference, recording m: cpwer takes at most 500 speakers, not 501"
    ):
        normwer.score(*meetings.sides(said, said[:2]), metrics="cpwer")


def test_shards_are_read_as_one_or_refused(tmp_path, cli):
    (folder := tmp_path / "shards").mkdir()
    for number, speaker in enumerate("AB"):
        row = {
            "id": number,
            "recording": "m",
            "ref": "a",
            "hyp": "a",
            "speaker": speaker,
            "pred_speaker": "1",
        }
        (folder / f"{number}.jsonl").write_text(json.dumps(row))
    printed = cli("score", folder, "--metrics", "cpwer", "--json").stdout
    assert json.loads(printed)["systems"][0]["metrics"]["cpwer"] == 1
    with pytest.raises(InputError, match="cpwer needs all shards at once"):
        normwer.score_shards(folder, metrics="cpwer")
