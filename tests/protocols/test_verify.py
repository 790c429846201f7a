import json
import shutil
from pathlib import Path

import pytest

from normwer.protocols import run_protocol, verify_protocol


def test_what_changes_no_score_verifies(ran, cli, tmp_path):
    ran.change("own.yaml", "steps:", "# A comment.\nexamples:\n  - same: [1 mg, 1 milligrams]\nsteps:")
    ran.change("doses.tsv", "# units", "# doses")
    Path("own.yaml").rename("renamed.yaml")
    ran.change("p.yaml", "own.yaml", "renamed.yaml")
    moved = shutil.copytree(".", tmp_path / "moved")
    for source in (moved / "p.yaml", moved / "out/lock.json"):
        result = cli("verify", source)
        assert (result.exit_code, result.stdout[:8]) == (0, "Verified")
        assert ran.stored()["sets"][0]["signature"] in result.stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        (
            "own.yaml",
            "twice",
            "thrice",
            ["rule: own.yaml:8:", 'bid: was "twice daily", is now "thrice daily"'],
        ),
        ("doses.tsv", "micrograms", "grams", ["rule: doses.tsv:3:", 'mcg: was "micrograms", is now "grams"']),
        ("doses.tsv", "mcg", "ug", ["rule: doses.tsv:3:", "ug: was absent", "rule: doses.tsv: "]),
        (
            "own.yaml",
            "type: replace",
            "type: replace\n    before: lowercase",
            ["steps > order", "verify the lock"],
        ),
        (
            "calls/ref.txt",
            "u7 alpha",
            "u7 omega",
            [
                "input: calls/ref.txt has changed",
                "the reference differs in utterance 'u7'",
                "sets > calls > systems > good > metrics > wer: stored 0.01, recomputed 0.0125",
            ],
        ),
        # These two change no number.
        ("calls/ref.txt", "u7 alpha", "u7 Alpha", ["calls/ref.txt has changed", "utterance 'u7'"]),
        (
            "talks/bad.txt",
            "oops",
            "whoops",
            ["talks/bad.txt has changed", "system bad differs in utterance 'u0'"],
        ),
        ("calls/ref.txt", "u7 ", "u77 ", ["calls/ref.txt has changed", "nothing could be recomputed"]),
        ("calls/speakers.csv", "u0,s0", "u0,s1", ["calls/speakers.csv has changed"]),
        ("p.yaml", "samples: 200", "samples: 300", ["protocol: p.yaml:", "samples: was 200, is now 300"]),
        (
            "out/results.json",
            '"wer": 0.075',
            '"wer": 0.07',
            ["results.json is not as", "systems > bad > metrics > wer: stored 0.07, recomputed 0.075"],
        ),
        ("out/results.json", '"passed": true,', "", ["passed: stored absent, recomputed true"]),
        ("out/results.json", '"passed": true', '"passed": yes', ["results.json:4: is not JSON"]),
        (
            "out/leaderboard.md",
            "7.50",
            "6.50",
            ["leaderboard.md is not as the run wrote it: line 6", "6.50", "7.50"],
        ),
        ("out/leaderboard.csv", "bad", "fine", ["leaderboard.csv is not as the run wrote it: line 3"]),
        ("out/statistics.json", '"u3"', '"u33"', ["statistics.json is not as", "u33"]),
        ("out/lock.json", "micrograms", "grams", ["lock.json was edited", 'mcg: was "grams"']),
        ("out/lock.json", "missing:delete", "missing:skip", ["lock.json was edited", "calls > signature"]),
        ("out/lock.json", '"components"', '"parts"', ["lock: out/lock.json: is not the lock"]),
    ],
)
def test_one_changed_word_is_named(ran, cli, file, old, new, named):
    ran.change(file, old, new)
    before = ran.outputs()
    result = cli("verify", "p.yaml")
    assert result.exit_code == 1
    assert [text for text in named if text not in result.stdout] == [], result.stdout
    assert ran.outputs() == before


@pytest.mark.parametrize("file", ["talks/good.txt", "out/leaderboard.tex", "out/results.json"])
def test_a_missing_file_is_named(ran, cli, file):
    Path(file).unlink()
    result = cli("verify", "p.yaml", "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["differences"][0]["message"] == f"{file} is missing"


def test_an_edited_report_is_named(project):
    project.change("p.yaml", "report: none", "report: brief")
    run_protocol("p.yaml")
    project.change("out/report.html", "7.50", "6.50")
    assert verify_protocol("p.yaml").differences == [("output", "out/report.html is not as the run wrote it")]


def test_nothing_to_verify_is_bad_input(project, cli):
    result = cli("verify", "p.yaml")
    assert (result.exit_code, "run the protocol first" in result.stderr) == (2, True)
    cli("run", "p.yaml")
    result = cli("verify", "p.yaml", "--data", "elsewhere")
    assert (result.exit_code, "--data" in result.stderr) == (2, True)
