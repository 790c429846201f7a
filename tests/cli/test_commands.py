import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
FILES = [EXAMPLES / name for name in ("ref.txt", "system-a.txt", "system-b.txt")]


def test_score_as_json(cli):
    result = json.loads(cli("score", *FILES, "-p", "en", "--json").stdout)
    first = result["systems"][0]
    assert "profile:en" in result["signature"]
    assert (first["name"], list(first["metrics"])) == ("system-a", ["wer", "cer", "ser"])
    assert first["words"] == {
        "reference": 66,
        "correct": 65,
        "substitutions": 1,
        "deletions": 0,
        "insertions": 0,
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["scor"], "did you mean 'score'"),
        (["score", *FILES, "-p", "enn"], "did you mean 'en'"),
        (["score", *FILES, "--metrics", "wre"], "unknown metric 'wre'"),
        (["score", *FILES, "--set", "fillers"], "STEP.OPTION=VALUE"),
        (["score", *FILES, "-p", "en", "--set", "fillers.mod=keep"], "did you mean 'mode'"),
        (["score", FILES[0], "absent.txt"], "absent.txt"),
        (["profiles", "show", "absent.yaml"], "cannot read absent.yaml"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(cli, arguments, message):
    result = cli(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_check_exits_with_1_on_a_fault(cli, tmp_path):
    (tmp_path / "p.yaml").write_text("examples:\n  - same: [a, b]\n")
    result = cli("profiles", "check", tmp_path / "p.yaml")
    assert result.exit_code == 1
    assert "p.yaml:2: example" in result.stdout


def test_explain_takes_a_negative_number_and_keeps_escapes_as_text(cli):
    output = cli("explain", "-5 \x1b[31m", "-p", "en").stdout
    assert "minus five" in output
    assert "\\x1b[31m" in output


def test_every_command_has_help(cli):
    listed = cli("--help").stdout.partition("Commands:\n")[2].splitlines()
    assert len(listed) > 5
    assert all(cli(line.split()[0], "--help").exit_code == 0 for line in listed)


def test_progress_shows_at_a_terminal_only():
    script = "from normwer.cli import options as p\np.DELAY_SECONDS = 0\n"
    script += "with p.progress('Scoring', 2) as advance: advance(2)"
    command, environment = [sys.executable, "-c", script], {**os.environ, "TERM": "xterm"}
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""
    reader, terminal = pty.openpty()
    subprocess.run(command, stderr=terminal, check=True, env=environment)
    assert b"Scoring" in os.read(reader, 10_000)
    os.close(reader)
    os.close(terminal)


def test_metrics_may_be_repeated(cli):
    result = json.loads(cli("score", *FILES, "--metrics", "wer", "--metrics", "cer", "--json").stdout)
    assert list(result["systems"][0]["metrics"]) == ["wer", "cer"]


def test_no_output_replaces_a_profile_or_a_transcript(cli, tmp_path):
    (profile := tmp_path / "p.yaml").write_text("extends: en")
    (transcript := tmp_path / "a.txt").write_text("ana-01 hello")
    assert cli("normalize", FILES[0], "-p", profile, "-o", profile).exit_code == 2
    assert cli("score", FILES[0], "--html", transcript, FILES[1]).exit_code == 2
    assert (profile.read_text(), transcript.read_text()) == ("extends: en", "ana-01 hello")


def test_tables_in_different_orders_are_not_paired_by_order(cli, tmp_path):
    (reference := tmp_path / "r.csv").write_text("call,transcript\nc1,hello there\nc2,good bye\n")
    (hypothesis := tmp_path / "h.csv").write_text("call,transcript\nc2,good bye\nc1,hello there\n")
    assert "--id-column 'call'" in cli("score", reference, hypothesis).stderr
    joined = json.loads(cli("score", reference, hypothesis, "--id-column", "call", "--json").stdout)
    assert joined["systems"][0]["metrics"]["wer"] == 0


def test_names_before_every_cue_are_speakers(cli, tmp_path):
    cues = "WEBVTT\n\n00:01.000 --> 00:02.000\nJane Doe: Hello.\n\n00:02.000 --> 00:03.000\nBo: Note: hi.\n"
    (meeting := tmp_path / "m.vtt").write_text(cues)
    (reference := tmp_path / "r.txt").write_text("hello note hi\n")
    assert json.loads(cli("score", reference, meeting, "--json").stdout)["systems"][0]["metrics"]["wer"] == 0
    assert "Jane Doe: hello\n" in cli("normalize", meeting).stdout


def test_a_keyword_that_the_profile_removes_is_named(cli, tmp_path):
    (terms := tmp_path / "k.txt").write_text("revenue\nER\n")
    assert "keyword 'ER'" in cli("score", *FILES, "-p", "en", "--metrics", f"keywords={terms}").stderr
