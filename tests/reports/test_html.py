"""What needs no browser. The tests in page/ open the report in one."""

import os
import re
import subprocess
import sys

import normwer
from normwer.reports.html import html_report


def written(arguments, path, seed):
    command = [sys.executable, "-m", "normwer", "score", *arguments, "--html", path]
    subprocess.run(command, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": seed})
    return path.read_text(encoding="utf-8")


def test_the_same_bytes_and_no_paths(clinic, tmp_path):
    (tmp_path / "audio").mkdir()
    for name in ("ana-01.wav", "ana-01.mp3", "ben-02.flac"):
        (tmp_path / "audio" / name).touch()
    arguments = [*clinic, "--audio", tmp_path / "audio"]
    report = written(arguments, tmp_path / "report.html", seed="0")
    assert written(arguments, tmp_path / "again.html", seed="1") == report
    assert str(clinic[0].parent) not in report and str(tmp_path) not in report


def test_one_system_is_scored_by_the_metric_that_would_rank_several():
    text = html_report(normwer.score(["a b", "c"], ["a", "c"], metrics="ser"), effects=False)
    assert re.findall(r'class="headline">([\d.]+)', text) == ["50.00"]
    assert "Ranked by SER" in text and "Normalization" not in text
