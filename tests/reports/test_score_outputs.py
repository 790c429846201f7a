import csv
import io
import json
import shutil
import subprocess
import sys

import jiwer
import pytest

from normwer.reports.exports import write_csv
from normwer.reports.terminal import UNPRINTABLE


def test_by_a_metadata_column(cli, clinic):
    report = json.loads(cli("score", *clinic, "--by", "microphone", "--by", "speaker", "--json").stdout)
    assert [[group["value"] for group in each["groups"]] for each in report["by"]] == [
        ["headset", "phone"],
        ["ana", "ben", "chen"],
    ]
    deletions = sum(group["systems"][0]["counts"]["deletions"] for group in report["by"][0]["groups"])
    assert deletions == report["systems"][0]["words"]["deletions"]
    assert "WER % by speaker" in cli("score", *clinic, "--by", "speaker").stdout


def test_each_utterance_as_json_lines_and_csv(cli, clinic, tmp_path):
    report = json.loads(cli("score", *clinic, "--json", "--utterances", tmp_path / "u.jsonl").stdout)
    cli("score", *clinic, "--utterances", tmp_path / "u.csv")
    records = [json.loads(line) for line in (tmp_path / "u.jsonl").read_text().splitlines()]
    rows = list(csv.DictReader((tmp_path / "u.csv").read_text().splitlines()))
    assert rows == [{key: str(value) for key, value in record.items()} for record in records]
    assert {record["signature"] for record in records} == {report["signature"]}
    for record in records:
        assert record["wer"] == pytest.approx(
            jiwer.wer(record["reference_normalized"], record["hypothesis_normalized"])
        )


@pytest.mark.parametrize("text", ["=1+1", "+1", "-5 degrees", "@SUM(A1)", " =1", "＝1"])
def test_a_formula_stays_text(text):
    write_csv(file := io.StringIO(), [{text: text, "n": -5, "rate": float("nan")}])
    assert list(csv.reader(io.StringIO(file.getvalue()))) == [
        [f"'{text}", "n", "rate"],
        [f"'{text}", "-5", ""],
    ]


def test_hostile_text_stays_text(cli, hostile, tmp_path):
    for name in ("u.csv", "u.jsonl"):
        cli("score", *hostile, "--utterances", tmp_path / name)
        assert not UNPRINTABLE.search((tmp_path / name).read_text().replace("\n", ""))
    cells = [cell for row in csv.reader((tmp_path / "u.csv").read_text().splitlines()) for cell in row]
    assert "'=1+1" in cells
    assert not any(cell.startswith("=") for cell in cells)


def test_no_input_is_overwritten(cli, clinic, tmp_path, monkeypatch):
    shutil.copytree(clinic[0].parent, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "p.yaml").write_text("name: p\nextends: basic\n")
    (tmp_path / "terms.txt").write_text("warfarin\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    arguments = ["ref.txt", "aspen.txt", "--format", "kaldi", "--metadata", "speakers.csv", "-p", "p.yaml"]
    for output in (
        ["--html", "./aspen.txt"],
        ["--utterances", "speakers.csv"],
        ["--html", "p.yaml"],
        ["--html", "terms.txt"],
    ):
        refused = cli("score", *arguments, "--metrics", "wer,keywords=terms.txt", *output)
        assert (refused.exit_code, "is an input" in refused.stderr) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_folder_named_as_the_profile_is_no_input(cli, clinic, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "en").mkdir()
    assert [cli("score", *clinic, "--utterances", "en/u.csv").exit_code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--utterances", "u.xlsx"], "must end in .csv or .jsonl"),
        (["--utterances", "u.csv", "--html", "./u.csv"], "the same file"),
        (["--html", "absent/r.html"], "cannot be written"),
        (["--html", "r.html", "--by", "microfone"], "did you mean 'microphone'"),
    ],
)
def test_a_refusal_leaves_nothing_behind(cli, clinic, tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    refused = cli("score", *clinic, *options)
    assert (refused.exit_code, refused.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert message in refused.stderr


def test_plain_scoring_imports_no_analysis(clinic):
    command = [sys.executable, "-X", "importtime", "-m", "normwer", "score", *clinic[:2], "--format", "kaldi"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "normwer.reports.scores" in imported
    assert not [name for name in ("normwer.analysis", "jinja2", "numpy", "pandas") if name in imported]
