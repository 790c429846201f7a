import json
import re
import shutil
from pathlib import Path

import pytest

import normwer
from normwer import signature
from normwer.normalizers.engine.step import STEPS
from normwer.normalizers.loading import resolve
from normwer.protocols import run_protocol, verify_protocol


def test_a_lock_alone_scores_a_new_system_after_the_rules_changed(ran, cli, tmp_path, monkeypatch):
    signatures = [each["signature"] for each in ran.stored()["sets"]]
    rules = tmp_path / "rules"
    rules.mkdir()
    changed = (resolve.RULES / "basic.yaml").read_text("utf-8")
    step = "steps:\n  - {type: replace, words: {oops: alpha}}\n"
    ran.write(rules / "basic.yaml", changed.replace("steps:\n", step, 1))
    monkeypatch.setattr(resolve, "RULES", rules)
    assert run_protocol("p.yaml", systems=["new"]).results["talks"].metrics["wer"] == 0
    assert re.search(
        r"basic.yaml:\d+: profile basic: steps > replace: was absent", repr(verify_protocol("p.yaml"))
    )
    assert verify_protocol("out/lock.json").passed

    alone = tmp_path / "alone"
    for name in ("calls/ref.txt", "calls/speakers.csv", "talks/ref.txt"):
        ran.write(alone / "data" / name, Path(name).read_text())
    for name in ran.SETS:
        shutil.copy(f"{name}/new.txt", alone / f"{name}.hyp.txt")
    shutil.copy("out/lock.json", alone)
    monkeypatch.chdir(alone)
    result = cli("run", "lock.json", "--data", "data", "--system", "mine={set}.hyp.txt", "-o", "mine")
    assert result.exit_code == 0, result.stderr
    stored = ran.stored(folder="mine")
    assert stored["leaderboard"][0]["scores"] == {"calls": 0.02, "talks": 0.02}
    assert [each["signature"] for each in stored["sets"]] == signatures
    assert cli("verify", "mine/lock.json", "--data", "data").exit_code == 0


def test_a_lock_gives_the_same_bytes_as_its_protocol(project):
    project.change("p.yaml", "report: none", "report: brief")
    run_protocol("p.yaml")
    run_protocol("out/lock.json", output="again")
    assert project.outputs("again") == project.outputs()


def test_a_new_system_stands_beside_the_old(ran):
    run = run_protocol("out/lock.json", systems={"good": None, "mine": "{set}/new.txt"})
    assert [standing.system for standing in run.leaderboard.standings] == ["mine", "good"]
    assert run.output is None


@pytest.mark.parametrize(
    ("owner", "attribute", "subject"),
    [(STEPS["lowercase"], "version", "step lowercase"), (signature, "SCORER_VERSION", "the scorer")],
)
def test_another_version_runs_and_is_told(project, cli, monkeypatch, owner, attribute, subject):
    with monkeypatch.context() as earlier:
        earlier.setattr("normwer.protocols.stored.__version__", "0.0.7")
        earlier.setattr(owner, attribute, 99)
        run_protocol("p.yaml")
    result = cli("run", "out/lock.json", "--system", "new")
    assert (result.exit_code, result.stdout.split("\n")[1].split()[1:3] == ["new", "2.00"]) == (0, True), (
        result.stdout
    )
    assert f"{subject} was locked at version 99" in result.stderr
    assert "install normwer==0.0.7" in result.stderr


def test_a_registered_step_must_be_there(project, cli, monkeypatch):
    class Nothing(normwer.Step):
        def edits(self, text):
            return ()

    with monkeypatch.context() as earlier:
        for table in (STEPS.registered, STEPS._loaded):
            earlier.setitem(table, "nothing", Nothing)
        project.change("own.yaml", "steps:\n", "steps:\n  - type: nothing\n")
        run_protocol("p.yaml")
    for command, status in (("run", 2), ("verify", 1)):
        result = cli(command, "out/lock.json")
        assert result.exit_code == status
        assert "step nothing was locked at version 1 and is not installed" in result.output


def test_another_library_is_told_and_signed(ran, cli, monkeypatch):
    monkeypatch.setattr(signature, "_installed_version", lambda name: "99")
    result = cli("run", "out/lock.json", "--system", "new")
    assert (result.exit_code, "regex:99" in result.stdout, "install regex==" in result.stderr) == (
        0,
        True,
        True,
    )


def test_another_signature_is_told(ran, monkeypatch):
    assert run_protocol("out/lock.json").notes == []
    monkeypatch.setattr(normwer.Profile, "rules_digest", "0" * 64)
    assert ran.stored()["sets"][0]["signature"] in run_protocol("out/lock.json").notes[0]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("calls/ref.txt", "alpha", "oops", "calls/ref.txt: is not the file that out/lock.json was made with"),
        ("out/lock.json", "micrograms", "grams", "was edited"),
        ("out/lock.json", '"format": 1', '"format": 2', "has format 2, and this normwer reads format 1"),
    ],
)
def test_a_lock_refuses(ran, cli, file, old, new, message):
    ran.change(file, old, new)
    result = cli("run", "out/lock.json", "--system", "new")
    assert (result.exit_code, message in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["out/results.json"], "is not a lock"),
        (["out/lock.json", "--system", "x=calls/new.txt"], "put {set} in the path"),
        (["out/lock.json", "--system", "x={set}/none.txt"], "calls/none.txt: cannot find"),
        (["out/lock.json", "--system", "new", "--system", "new"], "a name of its own"),
        (["out/lock.json", "--only", "call"], "did you mean 'calls'?"),
        (["out/lock.json", "-o", "out"], "over or into the input"),
    ],
)
def test_bad_arguments(ran, cli, arguments, message):
    result = cli("run", *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_a_lock_that_was_only_laid_out_anew_is_intact(ran):
    text = json.dumps(ran.stored("lock.json"), indent=4, ensure_ascii=True).replace("\n", "\r\n")
    Path("out/lock.json").write_bytes(text.encode("utf-8-sig"))
    assert verify_protocol("p.yaml").passed


@pytest.mark.parametrize("name", ["results.json", "lock.json"])
def test_a_newer_format_is_refused(ran, cli, name):
    ran.change(f"out/{name}", '"format": 1', '"format": 2')
    result = cli("verify", "p.yaml")
    assert (result.exit_code, "upgrade" in result.stderr) == (2, True)
