import shutil

import pytest

from normwer.protocols import run_protocol, verify_protocol

BASELINE = "gates:\n- {set: calls, system: good, baseline: base}"


@pytest.mark.parametrize(
    ("gate", "failed"),
    [
        ("{at_most: 7.5%}", []),
        ("{at_most: 0.075}", []),
        ("{at_most: 7.49 %}", ["bad on calls: WER 7.50% is not at most 7.49 %"]),
        ("{set: talks, at_most: 2%}", ["good on talks: WER 5.00% is not at most 2%"]),
        ("{system: good, at_most: 5%}", []),
        ("{set: calls, metric: SER, at_least: 20%}", ["good on calls: SER 10.00% is not at least 20%"]),
        ("{set: average, at_most: 3%}", ["bad on average: 4.25% is not at most 3%"]),
        (
            "{set: calls, system: good, by: speaker, at_most: 3%}",
            ["good on calls: WER 4.00% is not at most 3% for the worst speaker (s0)"],
        ),
    ],
)
def test_limits(project, cli, gate, failed):
    project.add(f"gates: [{gate}]")
    result = cli("run", "p.yaml")
    assert [line[8:] for line in result.stdout.splitlines() if line.startswith("FAILED")] == failed
    assert result.exit_code == bool(failed)
    assert project.stored()["passed"] == (not failed)
    assert project.stored()["gates"]


def test_a_narrow_failure_shows_more_digits(project):
    for side, wrong in (("ref", 0), ("good", 1), ("bad", 0)):
        project.transcript(f"talks/{side}.txt", 3, wrong)
    project.add("gates: [{set: talks, at_most: 3.33%}]")
    assert run_protocol("p.yaml").gates[0].finding == "WER 3.3333333% is not at most 3.33%"


def test_an_undefined_score_fails(project):
    project.write("talks/ref.txt", "".join(f"u{n}\n" for n in range(10)))
    project.add("gates: [{set: talks, system: good, at_most: 15%}]")
    assert list(map(str, run_protocol("p.yaml").gates)) == ["FAILED: good on talks: WER is undefined"]


def test_a_system_that_lacks_the_set_fails(project):
    project.add("    systems: [bad]\ngates: [{set: talks, system: good, at_most: 15%}]")
    assert not run_protocol("p.yaml").passed


@pytest.mark.parametrize(
    ("gate", "message"),
    [
        ("{at_most: 15}", "write 15% if that is meant"),
        ("{at_most: '1,5%'}", "a limit is a number such as 15%"),
        ("{set: calls}", "a gate takes either a limit"),
        ("{set: call, at_most: 5%}", "unknown set 'call'"),
        ("{system: god, at_most: 5%}", "unknown system 'god'; did you mean 'good'?"),
        ("{metric: mer, at_most: 5%}", "set 'calls' does not compute mer"),
        ("{set: average, baseline: base}", "a gate on the average takes a limit"),
        ("{by: speaker, at_most: 5%}", "set 'talks': cannot group by 'speaker'"),
    ],
)
def test_a_gate_that_could_not_fail_is_refused(project, cli, gate, message):
    project.add(f"gates: [{gate}]")
    result = cli("run", "p.yaml")
    assert (result.exit_code, f"p.yaml:19: {message}" in result.stderr) == (2, True), result.stderr


@pytest.fixture
def based(ran):
    shutil.copytree("out", "base")
    ran.add(BASELINE)
    return ran


@pytest.mark.parametrize(("wrong", "passes"), [(0, True), (4, True), (6, True), (20, False)])
def test_only_a_significant_loss_fails(based, cli, wrong, passes):
    based.transcript("calls/good.txt", 40, wrong)
    result = cli("run", "p.yaml")
    assert result.exit_code == (not passes)
    assert f"is {'not ' * passes}significantly worse than good's 1.00% in base" in result.stdout
    assert verify_protocol("p.yaml").passed


def test_a_significant_gain_passes(based):
    based.change("p.yaml", "baseline: base", "baseline: base/results.json, baseline_system: bad")
    [check] = run_protocol("p.yaml").gates
    assert (check.passed, "bad's 7.50%" in check.finding) == (True, True)


def test_the_gate_resamples_as_the_protocol_says(based):
    # All the new errors are those of two speakers.
    based.transcript("calls/good.txt", 40, 20)
    based.change("p.yaml", "by: speaker", "significance: {resample: speaker}")
    assert run_protocol("p.yaml").passed


def test_utterances_are_paired_by_id(based):
    with open("calls/ref.txt") as file:
        based.write("calls/ref.txt", "".join(reversed(file.readlines())))
    assert "(p 1.000)" in run_protocol("p.yaml").gates[0].finding


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("own.yaml", "twice", "thrice", "scored under other rules"),
        ("calls/ref.txt", "u7 alpha", "u7 oops", "its references differ, as in utterance 'u7'"),
        ("p.yaml", "baseline: base", "baseline: absent", "there is no statistics.json"),
        ("p.yaml", "baseline: base", "baseline: base, baseline_system: old", "it has no system 'old'"),
        ("p.yaml", "by: speaker", "metrics: mer", "it keeps no statistics for mer"),
    ],
)
def test_a_baseline_that_does_not_compare_fails(based, file, old, new, reason):
    based.change(file, old, new)
    [check] = run_protocol("p.yaml").gates
    assert (check.passed, reason in check.finding) == (False, True), check


def test_a_lock_holds_its_baseline(based):
    run_protocol("p.yaml")
    shutil.rmtree("base")
    assert not run_protocol("out/lock.json", systems={"good": "{set}/bad.txt"}).passed
    assert run_protocol("out/lock.json", systems={"good": "{set}/good.txt"}).passed
    assert "the baseline base is not the one" in repr(verify_protocol("p.yaml"))


def test_a_run_cannot_be_its_own_baseline(based, cli):
    assert "over or into the input" in cli("run", "p.yaml", "-o", "base").stderr
