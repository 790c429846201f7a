import json

import pytest

import normwer


@pytest.fixture
def crosstalk(meetings):
    """A perfect transcript that is cut where the other speaker comes in, and one with a wrong speaker."""
    turn = meetings.turn
    said = [turn("ana", "we sold 20 cars last year", 0, 6), turn("bo", "that is good", 2, 4)]
    cut = [("we sold", 0, 2), ("that is good", 2, 4), ("twenty cars last year", 2.5, 6)]
    files = {
        name: meetings.write(f"{name}.json", [turn(s, *each) for s, each in zip(speakers, cut, strict=True)])
        for name, speakers in (("right", "121"), ("wrong", "122"))
    }
    return meetings.write("ref.json", said), files


@pytest.mark.parametrize("seed", range(20))
def test_a_perfect_transcript_scores_nothing_however_it_is_cut(meetings, seed):
    said = meetings.spoken(seed, turns=30)
    sides = meetings.sides(said, meetings.recut(seed, said))
    result = normwer.score(*sides)
    assert (result.headline, next(iter(result.metrics.items()))) == ("cpwer", ("cpwer", 0))
    assert result.metrics["wer"] > 0
    assert normwer.score(*sides, metrics="wder").metrics == {"wder": 0}
    assert {score.counts.errors for group in result.groups().groups for score in group.systems} == {0}


@pytest.mark.parametrize("seed", range(20))
def test_misheard_words_in_overlap_are_no_attribution_errors(meetings, seed):
    said = meetings.spoken(seed, turns=30)
    heard = meetings.recut(seed, said)
    for each in heard[::6]:
        each["words"] = " ".join(["x", *each["words"].split()[1:]])
    metrics = normwer.score(*meetings.sides(said, heard), metrics="cpwer,wder").metrics
    assert (metrics["cpwer_recognition"], metrics["wder"]) == (metrics["cpwer"], 0)


def test_a_wrong_speaker_amid_overlap_is_no_recognition_error(meetings):
    turn = meetings.turn
    said = [turn("A", "a b c d e f", 0, 6), turn("B", "g h i", 1, 3), turn("B", "j k", 7, 8)]
    heard = [turn("1", "a b", 0, 1), turn("2", "g h i", 1, 3), turn("1", "c d e f j k", 2, 8)]
    metrics = normwer.score(*meetings.sides(said, heard), metrics="cpwer,wder").metrics
    assert metrics == {"cpwer": 4 / 11, "cpwer_recognition": 0, "cpwer_attribution": 4 / 11, "wder": 2 / 11}


@pytest.mark.parametrize(("start", "speakers"), [(2, "12"), (1.995, "12"), (1, (None, None))])
def test_wer_leads_without_overlap_or_without_speakers(meetings, start, speakers):
    said = [meetings.turn("A", "a b", 0, 2), meetings.turn("B", "c", start, 3)]
    heard = [meetings.turn(speakers[0], "a", 0, 1), meetings.turn(speakers[1], "b c", 1, 3)]
    result = normwer.score(*meetings.sides(said, heard))
    assert (result.headline, list(result.metrics)) == ("wer", ["wer", "cer", "ser"])


def test_chosen_metrics_stay_as_chosen(crosstalk):
    reference, systems = crosstalk
    assert normwer.score(reference, systems["right"], "en", "wer").metrics == {"wer": 6 / 9}


def test_every_command_leads_with_it(crosstalk, cli, tmp_path):
    reference, systems = crosstalk
    arguments = reference, systems["wrong"], systems["right"], "-p", "en"
    table = cli("score", *arguments, "--html", page := tmp_path / "report.html").stdout.splitlines()
    assert table[0].split()[:3] == ["System", "CPWER", "%"]
    assert (table[2].split()[:2], table[2].split()[-4:]) == (["right", "0.00"], ["0", "0", "0", "9"])
    html = page.read_text("utf-8")
    assert "Ranked by CPWER" in html
    assert html.index("<bdi>right</bdi>") < html.index("<bdi>wrong</bdi>")
    assert "ana = 1, bo = 2" in html
    assert json.loads(cli("compare", *arguments, "--json").stdout)["options"]["metric"] == "cpwer"
    alignments = json.loads(cli("errors", *arguments, "--wrong", "--json").stdout)["alignments"]
    assert {each["system"] for each in alignments} == {"wrong"}


def test_each_language_leads_with_it(meetings):
    turn = meetings.turn
    said = [turn("A", "es sind 3 Hunde", 0, 4), turn("B", "ja", 1, 2)]
    heard = [turn("1", "es sind", 0, 1), turn("2", "ja", 1, 2), turn("1", "drei Hunde", 2, 4)]
    results = normwer.score(*meetings.sides([each | {"language": "de"} for each in said], heard), "auto")
    assert (results.average, results["de"].metrics["wer"]) == ({"hypothesis": 0}, 2 / 5)


def test_a_protocol_ranks_by_it_and_verifies(crosstalk, tmp_path):
    (protocol := tmp_path / "talks.yaml").write_text(
        "profile: en\nsets: [{name: talk, reference: ref.json, hypotheses: {w: wrong.json, r: right.json}}]\n"
        "gates: [{system: r, at_most: 1%}, {system: r, by: speaker, at_most: 1%}]\n"
    )
    run = normwer.run_protocol(protocol)
    assert (run.passed, run.to_dict()["sets"][0]["headline"]) == (True, "cpwer")
    assert [row.system for row in run.leaderboard.standings] == ["r", "w"]
    assert normwer.verify_protocol(protocol).differences == []
    assert normwer.verify_protocol(run.output / "lock.json").differences == []


def test_results_that_were_stored_with_wer_still_verify(crosstalk, tmp_path):
    text = "sets: [{name: talk, reference: ref.json, hypotheses: {r: right.json}}]\n"
    (protocol := tmp_path / "talks.yaml").write_text(text + "metrics: [wer, cer, ser]\n")
    assert normwer.run_protocol(protocol).to_dict()["sets"][0]["headline"] == "wer"
    protocol.write_text(text)
    assert normwer.verify_protocol(protocol).differences == []


def test_two_who_say_the_same_at_once_keep_their_words(meetings):
    turn = meetings.turn
    said = [turn("a", "oh yes", 0, 6), turn("b", "yes", 1, 2)]
    heard = [turn("x", "oh", 0, 1), turn("y", "yes", 1, 2), turn("x", "yes", 2, 6)]
    assert normwer.score(*meetings.sides(said, heard), metrics="wder").metrics == {"wder": 0}


def test_a_silent_system_does_not_change_the_headline(crosstalk, meetings):
    reference, systems = crosstalk
    silent = meetings.write("silent.json", {"text": "", "segments": []})
    result = normwer.score(reference, {"right": systems["right"], "silent": silent}, "en")
    assert [system.metrics["cpwer"] for system in result.systems] == [0, 1]


@pytest.mark.parametrize("seed", range(10))
def test_how_a_perfect_transcript_is_cut_does_not_spoil_its_formatting(meetings, seed):
    words = [
        "Well,",
        "um,",
        "sales",
        "Rose.",
        "$2.5",
        "million",
        "in",
        "May",
        "2020?",
        "costs",
        "fell",
        "NASA",
    ]
    said = meetings.spoken(seed, turns=25, words=words)
    names = "punctuation", "case", "entities", "hallucinations"
    result = normwer.score(*meetings.sides(said, meetings.recut(seed, said)), "en", ["wer", *names])
    assert result.metrics["wer"] > 0
    assert [result.metrics[name] for name in names] == [0, 0, 0, 0]
    assert {group.systems[0].metrics["punctuation"] for group in result.groups().groups} == {0}


def test_real_formatting_errors_count_amid_overlap(meetings):
    turn = meetings.turn
    said = [turn("A", "We paid $15 on May 3.", 0, 6), turn("B", "Oh, that is a lot.", 1, 3)]
    heard = [
        turn("1", "we paid", 0, 1),
        turn("2", "Oh that is a lot.", 1, 3),
        turn("1", "$50 on May 3.", 2, 6),
    ]
    metrics = normwer.score(*meetings.sides(said, heard), "en", "punctuation,case,entities").metrics
    assert (metrics["punctuation"], metrics["case"], metrics["entities"]) == (1 / 3, 1 / 9, 1 / 2)


def test_the_closest_of_several_references_brings_its_own_turns(crosstalk, meetings):
    reference, systems = crosstalk
    other = [meetings.turn("x", "we told", 0, 2), meetings.turn("y", "that is good", 2, 4)]
    other = meetings.write("other.json", [*other, meetings.turn("x", "twenty cars last year", 2.5, 6)])
    first = meetings.write("first.json", [meetings.turn("1", "we sold 20 cars", 0, 5)])
    result = normwer.score(
        reference, {"right": systems["right"], "first": first}, "en", "cpwer", other_references=str(other)
    )
    assert [system.metrics["cpwer"] for system in result.systems] == [1 / 9, 5 / 9]
    lengths = {g.value: [score.counts.reference for score in g.systems] for g in result.groups().groups}
    assert lengths == {"ana": [0, 6], "bo": [0, 3], "x": [6, 0], "y": [3, 0]}
