"""The files in format1/ were written by normwer 0.1.0. They stand for users' own: never remake them."""

import json
import shutil
from pathlib import Path

import pytest

import normwer
from normwer.api.checking import check_profile
from normwer.protocols import run_protocol, verify_protocol
from normwer.protocols.stored import Statistics, plain_data, read_lock

FOLDERS = ["stored", "clinic/extends-en-results", "clinic/standalone-results"]
LOCKS = [f"{folder}/lock.json" for folder in FOLDERS]
STANDALONE, EXTENDS_EN = "clinic/standalone-protocol.yaml", "clinic/extends-en-protocol.yaml"


@pytest.fixture(autouse=True)
def copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("format1"), tmp_path / "format1"))


def stored(path):
    return json.loads(Path(path).read_bytes())


def with_keys_of(old, new):
    """`new` without the keys that later versions added."""
    if isinstance(old, dict):
        return {key: with_keys_of(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [with_keys_of(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize("name", ["extends-en", "standalone"])
def test_a_profile_opens_whole(name):
    profile = normwer.load_profile(f"clinic/{name}.yaml")
    assert profile("(beep) Mcg [cough] bid, prn <unk>") == "micrograms twice daily as needed"
    assert (len(profile.examples), check_profile(profile)) == (2, [])


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_lock_and_its_statistics_open_whole(folder):
    lock, intact = read_lock(Path(folder, "lock.json"))
    content = stored(f"{folder}/lock.json")
    del content["checksum"]
    assert (intact, lock.release, lock.components[0].version) == (True, "0.1.0", 1)
    assert with_keys_of(content, plain_data(lock)) == content
    assert plain_data(Statistics.read(Path(folder))) == stored(f"{folder}/statistics.json")


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_lock_gives_its_results_and_tells_of_the_version(cli, folder):
    result, old = cli("run", f"{folder}/lock.json", "--json"), stored(f"{folder}/results.json")
    new = with_keys_of(old, json.loads(result.stdout))
    assert result.exit_code == 0
    assert "the scorer was locked at version 1" in result.stderr
    assert (new["leaderboard"], new["gates"]) == (old["leaderboard"], old["gates"])
    for key in ("systems", "by", "intervals"):
        assert new["sets"][0][key] == old["sets"][0][key]


@pytest.mark.parametrize("source", [*LOCKS, "protocol.yaml", STANDALONE])
def test_results_verify(cli, source):
    result = cli("verify", source)
    assert result.exit_code == 0, result.stdout
    assert "version: the scorer was locked at version 1" in result.stdout


def test_only_built_in_rules_can_have_changed_under_a_protocol():
    for difference in verify_protocol(EXTENDS_EN).differences:
        is_consequence = difference.kind == "number" and (
            "gates" in difference.message or "passed" in difference.message
        )
        assert not difference.fails or difference.kind == "rule" or is_consequence, difference
    assert run_protocol(EXTENDS_EN).results["visits"]["birch"].words.errors == 12


@pytest.mark.parametrize("source", [*LOCKS[1:], STANDALONE])
@pytest.mark.parametrize(("hypotheses", "passes"), [("aspen", True), ("birch", False)])
def test_a_baseline_gates(source, hypotheses, passes):
    check = run_protocol(source, systems={"aspen": f"clinic/{hypotheses}.txt"}).gates[1]
    assert (check.passed, "significantly worse than aspen's" in check.finding) == (passes, True), check


@pytest.mark.parametrize(
    ("file", "old", "new", "kind"),
    [
        ("terms.tsv", "as needed", "if needed", "rule"),
        ("ref.txt", "Friday", "friday", "input"),
        ("standalone-results/results.json", '"correct": 50', '"correct": 51', "number"),
        ("standalone-results/lock.json", "as needed", "if needed", "lock"),
    ],
)
def test_a_change_still_fails(file, old, new, kind):
    path = Path("clinic", file)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    found = verify_protocol(STANDALONE)
    assert (found.passed, kind in dict(found.differences)) == (False, True)


@pytest.fixture
def restated(tmp_path, monkeypatch):
    """Results under the built-in profiles that format 2 restated, and under one that extends them."""
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("format1_restated"), tmp_path / "restated"))
    gated = Path("protocol.yaml").read_text().replace("stored", "new") + "gates: [{baseline: stored}]"
    Path("gated.yaml").write_text(gated)


def changed_profiles():
    failing = [each for each in verify_protocol("protocol.yaml").differences if each.fails]
    assert {each.kind for each in failing} == {"rule"}
    return {each.message.partition("profile ")[2].partition(":")[0] for each in failing}


def failed_gates():
    return [check.set for check in run_protocol("gated.yaml").gates if not check.passed]


def test_restated_built_in_rules_are_the_same_rules(restated):
    """`basic` has gained rules. Its stored results are repeated by their lock."""
    assert verify_protocol("stored/lock.json").passed
    assert changed_profiles() == {"basic"} and failed_gates() == ["basic"]
    Path("stored/lock.json").unlink()
    assert failed_gates() == ["basic", "own"]


def test_a_change_to_ones_own_rule_is_no_restatement(restated):
    Path("own.yaml").write_text(Path("own.yaml").read_text().replace("ok(", "okk?("))
    assert (changed_profiles(), failed_gates()) == ({"basic", "whisper-en+"}, ["basic", "own"])
