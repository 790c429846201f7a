import random
import re
import subprocess

import normwer
from normwer.analysis.errors import find_runs, missing_rows, runs_by_row
from normwer.utterance import Corpus, Utterance


def test_confusions_by_count_then_alphabet():
    result = normwer.score(
        ["a cat sat", "the cat", "x b", "go on now", "ok"], ["a hat sat", "the hat", "x d", "go now", "ok so"]
    )
    found = result.confusions().to_dict()
    assert found["substitutions"] == [
        {"reference": "cat", "hypothesis": "hat", "count": 2},
        {"reference": "b", "hypothesis": "d", "count": 1},
    ]
    assert found["deletions"] == [{"token": "on", "count": 1}]
    assert found["insertions"] == [{"token": "so", "count": 1}]
    assert found["misrecognized"][0] == {"token": "cat", "count": 2}
    assert found["falsely_recognized"][0] == {"token": "hat", "count": 2}
    assert found["utterances"] == {"errors": 5, "substitutions": 3, "deletions": 1, "insertions": 1}
    assert len(result.confusions(top=1).substitutions) == 1


def test_confusions_are_sclites(program, tmp_path):
    chance = random.Random(3)
    sides = [[" ".join(chance.choices("abcdef", k=chance.randint(1, 9))) for _ in range(60)] for _ in "rh"]
    for name, lines in zip(("ref", "hyp"), sides, strict=True):
        (tmp_path / name).write_text("".join(f"{line} (s-{n})\n" for n, line in enumerate(lines)))
    command = [program("sctk"), "sclite", "-r", "ref", "-h", "hyp", "-i", "rm", "-o", "dtl", "stdout"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    parts = re.split(
        r"(?m)^(?:CONFUSION PAIRS|INSERTIONS|DELETIONS|SUBSTITUTIONS|FALSELY RECOGNIZED)", report
    )
    theirs = [
        {text: int(n) for n, text in re.findall(r"\d+: +(\d+) +-> +(.*\S)", part)} for part in parts[1:]
    ]
    found = normwer.score(*sides, "sclite").confusions()
    tallies = found.insertions, found.deletions, found.misrecognized, found.falsely_recognized
    assert theirs == [
        {f"{each.reference} ==> {each.hypothesis}": each.count for each in found.substitutions},
        *({each.token: each.count for each in tally} for tally in tallies),
    ]


def test_runs():
    result = normwer.score(
        ["hello there", "a b c d e f g h", "a b c d e f", ""],
        ["hello there thanks for watching this video", "a x h", "a f", "one two three four five six seven"],
    )
    assert [(run.id, run.kind, run.length, run.reference, run.hypothesis) for run in result.runs()] == [
        ("4", "hallucinated", 7, "", "one two three four five six seven"),
        ("1", "hallucinated", 5, "", "thanks for watching this video"),
        ("2", "skipped", 5, "b c d e f g", "x"),
    ]
    assert result.runs(shortest=4)[-1].id == "3"


def test_scattered_insertions_are_no_run():
    assert normwer.score("a b c d e", "a x b x c x d x e x").runs() == []


def test_runs_of_characters():
    (run,) = normwer.score("你好", "你好谢谢观看请订阅频道", "zh").runs()
    assert (run.length, run.hypothesis) == (9, "谢谢观看请订阅频道")


def test_a_missing_hypothesis_is_no_run_but_an_empty_one_is():
    said = dict.fromkeys(["fine", "gone", "silent"], "a b c d e f")
    system = normwer.score(said, {"fine": "a b c d e f", "silent": ""}).only
    assert [run.id for run in find_runs(system.pairs, 5, system.missing)] == ["silent"]
    assert [(row, run.id) for row, run in runs_by_row(system, 5)] == [(2, "silent")]
    assert missing_rows(system) == [1]


def test_runs_by_row_are_the_runs_in_every_batch(monkeypatch):
    monkeypatch.setattr("normwer.scoring.scorer.BATCH_CHARACTERS", 100)
    chance = random.Random(5)
    sides = [[" ".join(chance.choices("abcdef", k=chance.randint(0, 14))) for _ in range(200)] for _ in "rh"]
    result = normwer.score(*sides)
    found = runs_by_row(result.only, 5)
    assert len(result.only.batches) > 1 and found
    assert [run for _, run in found] == result.runs()
    assert all(result.pairs[row].id == run.id for row, run in found)


def test_no_command_calls_a_missing_hypothesis_skipped(cli, tmp_path):
    (tmp_path / "ref.txt").write_text("u-1 a b c d e f\nu-2 a b c d e f\nu-3 a b\n")
    (tmp_path / "hyp.txt").write_text("u-2\nu-3 a b\n")
    shown = cli("errors", tmp_path / "ref.txt", tmp_path / "hyp.txt", "--format", "kaldi").stdout
    assert "0 hallucinated, 1 skipped" in shown and shown.count("[skipped: 6]") == 1


def test_a_missing_recording_has_no_runs_speaker_by_speaker():
    said = [Utterance(id, "a b c d e f", {"speaker": "A", "recording": id}) for id in ("gone", "short")]
    rows = [(said[0], Utterance("gone")), (said[1], Utterance("short", "a", said[1].fields))]
    corpus = Corpus(["p"], rows, missing={"p": ["gone"]})
    result = normwer.score_corpus(corpus, normwer.load_profile("none"), metrics="cpwer")
    assert [run.id for run in result.runs()] == ["short"]
    assert [run.id for run in result.streams().runs()] == ["short A=A"]
