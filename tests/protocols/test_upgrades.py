"""Outputs that were stored before an upgrade of a library, of Python or of normwer."""

import json
import shutil
import unicodedata

import pytest

from normwer import signature
from normwer.api.result import Result
from normwer.normalizers.engine.step import STEPS, Edit
from normwer.protocols import run_protocol, stored, verify_protocol
from normwer.protocols.run import ProtocolRun
from normwer.scoring.significance.options import CompareOptions

SOURCES = pytest.mark.parametrize("source", ["p.yaml", "out/lock.json"])


class LaterOptions(STEPS["replace"].options_type):
    longest: int = 40


UPGRADES = {
    "regex was": [(signature, "_installed_version", lambda name: "99")],
    "unicode was": [(unicodedata, "unidata_version", "99.0")],
    "the scorer was locked at": [(signature, "SCORER_VERSION", 99)],
    "step replace was locked at": [
        (STEPS["replace"], "version", 99),
        (STEPS["replace"], "options_type", LaterOptions),
    ],
}


@pytest.fixture
def gated(ran):
    shutil.copytree("out", "base")
    ran.add("gates: [{set: calls, system: good, baseline: base}]")
    assert run_protocol("p.yaml").passed
    return ran


@pytest.fixture(params=UPGRADES)
def upgrade(request, gated, monkeypatch):
    """Gives the words that must tell of it."""
    for change in UPGRADES[request.param]:
        monkeypatch.setattr(*change)
    return request.param


@pytest.fixture
def later(gated, monkeypatch):
    monkeypatch.setattr(signature, "SCORER_VERSION", 99)
    return gated


def change_results(monkeypatch, change):
    to_dict = ProtocolRun.to_dict

    def changed(run):
        change(results := to_dict(run))
        return results

    monkeypatch.setattr(ProtocolRun, "to_dict", changed)


def failures(source):
    return [each for each in verify_protocol(source).differences if each.fails]


@SOURCES
def test_an_upgrade_verifies_and_is_listed(upgrade, cli, source):
    result = cli("verify", source)
    assert (result.exit_code, upgrade in result.stdout, "\nVerified" in result.stdout) == (0, True, True)
    found = json.loads(cli("verify", source, "--json").stdout)
    assert (found["passed"], {each["fails"] for each in found["differences"]}) == (True, {False})


@SOURCES
@pytest.mark.parametrize(("hypotheses", "passes"), [("good", True), ("bad", False)])
def test_a_baseline_gates_after_an_upgrade(upgrade, source, hypotheses, passes):
    [check] = run_protocol(source, systems={"good": f"{{set}}/{hypotheses}.txt"}).gates
    assert check.passed == passes
    assert "significantly worse than good's 1.00%" in check.finding


def test_a_baseline_lasts_through_two_upgrades(upgrade, cli, monkeypatch):
    assert upgrade in cli("run", "out/lock.json", "-o", "second").stderr
    monkeypatch.setattr(STEPS["lowercase"], "version", 99)
    run = run_protocol("second/lock.json")
    assert (run.passed, "calls in base was scored under the same rules" in run.notes[-1]) == (True, True)
    assert failures("second/lock.json") == []


@pytest.mark.parametrize(
    ("file", "old", "new", "kind"),
    [
        ("doses.tsv", "micrograms", "grams", "rule"),
        ("talks/bad.txt", "oops", "whoops", "input"),
        ("p.yaml", "samples: 200", "samples: 300", "protocol"),
        ("out/results.json", '"wer": 0.075', '"wer": 0.07', "number"),
        ("out/results.json", '"passed": true,', "", "output"),
        ("out/leaderboard.md", "7.50", "6.50", "output"),
        ("out/lock.json", "micrograms", "grams", "lock"),
    ],
)
def test_an_upgrade_hides_no_change(upgrade, gated, file, old, new, kind):
    gated.change(file, old, new)
    assert kind in [each.kind for each in failures("p.yaml")]


def test_other_rules_still_stop_a_baseline(upgrade, gated):
    gated.change("doses.tsv", "micrograms", "grams")
    assert "scored under other rules" in run_protocol("p.yaml").gates[0].finding


@SOURCES
def test_a_version_that_counts_otherwise_fails(gated, monkeypatch, source):
    def edits(step, text):
        return [Edit(at, at + 4, "alpha") for at in range(len(text)) if text.startswith("oops", at)]

    monkeypatch.setattr(STEPS["replace"], "version", 99)
    monkeypatch.setattr(STEPS["replace"], "edits", edits)
    monkeypatch.setattr(STEPS["replace"], "footprints", lambda step: ())
    assert "good > metrics > wer: stored 0.01, recomputed 0.0" in failures(source)[0].message
    [check] = run_protocol(source, sets=["calls"]).gates
    assert (check.passed, "counts the same text otherwise, as in utterance 'u0'" in check.finding) == (
        False,
        True,
    )


def test_changes_that_cancel_out_fail(ran, monkeypatch):
    table = stored.statistics_table
    monkeypatch.setattr(signature, "SCORER_VERSION", 99)
    monkeypatch.setattr(stored, "statistics_table", lambda *given: [c[::-1] for c in table(*given)])
    assert "good > wer > utterance > 1: stored [1, 10], recomputed [0, 10]" in failures("p.yaml")[0].message


@SOURCES
def test_a_later_version_may_store_more_and_word_it_otherwise(later, monkeypatch, source):
    def reword(results):
        results["gates"][0]["finding"] += ", over 40 utterances"
        results["sets"][0]["inputs"][0]["format"] = "turns"
        results["sets"][0]["comparisons"][0]["verdict"] = "good wins"

    to_dict = Result.to_dict
    monkeypatch.setattr(Result, "to_dict", lambda result: {**to_dict(result), "skipped": [{"rows": 0}]})
    change_results(monkeypatch, reword)
    found = verify_protocol(source)
    assert found.passed
    assert 'calls/ref.txt > format: stored "kaldi", recomputed "turns"' in repr(found)


@pytest.mark.parametrize(
    "change",
    [
        lambda results: results["sets"][0]["systems"][0].pop("words"),
        lambda results: results["sets"][0]["by"][0]["groups"].append({"value": "s9"}),
        lambda results: results["sets"][0]["comparisons"][0].update(p=0.5),
        lambda results: results["gates"][0].update(finding="WER 1.00% is not worse (p 0.500)"),
    ],
)
def test_a_later_version_must_give_every_number(later, monkeypatch, change):
    change_results(monkeypatch, change)
    assert [each.kind for each in failures("p.yaml")] == ["number"]


def test_another_rounding_verifies(ran, monkeypatch):
    change_results(monkeypatch, lambda results: results["leaderboard"][0].update(average=0.0300000000001))
    assert [each.kind for each in verify_protocol("p.yaml").differences] == ["detail"]


def test_a_new_default_is_judged_by_the_numbers(project, monkeypatch):
    # As if an earlier version had had this default.
    other = CompareOptions().boundary_words + 1
    project.change("p.yaml", "samples: 200", f"samples: 200, tests: bootstrap, boundary_words: {other}")
    run_protocol("p.yaml")
    project.change("p.yaml", f", boundary_words: {other}", "")
    assert {each.kind for each in failures("p.yaml")} == {"protocol"}
    monkeypatch.setattr(signature, "SCORER_VERSION", 99)
    assert failures("p.yaml") == []


def test_rules_that_say_the_same_verify(ran):
    ran.change("own.yaml", "name: doses", "name: units")
    found = verify_protocol("p.yaml")
    assert (found.passed, "detail: own.yaml:4:" in repr(found)) == (True, True)
