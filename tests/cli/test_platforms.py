"""The command under encodings other than UTF-8, and as click runs it on Windows."""

import json
import os
import runpy
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from normwer.cli.main import main

ENVIRONMENTS = {
    "cp1252": {"PYTHONIOENCODING": "cp1252"},
    "ascii": {"PYTHONIOENCODING": "ascii"},
}
FILES = {
    "参考.txt": "句1 你好 世界 é 𠮷\n句2 再见\n",
    "甲.txt": "句1 你好 世纪 é 𠮷\n句2 再见\n",
    "乙.txt": "句1 你好\n句2 再会\n",
    "规则.yaml": "name: 规则\nextends: basic\nsteps: [{type: replace, words: {再会: 再见}}]\n",
    "方案.yaml": "report: none\nsets: [{name: 新闻, reference: 参考.txt, hypotheses: {甲: 甲.txt}}]\n",
}
COMMANDS = [
    "score 参考.txt 甲.txt --format kaldi --json",
    "compare 参考.txt 甲.txt 乙.txt --format kaldi",
    "errors 参考.txt 甲.txt --format kaldi --json --id 句1",
    "normalize 乙.txt --format kaldi -p 规则.yaml",
    "explain '再会 é 𠮷' -p 规则.yaml --json",
    "profiles show 规则.yaml",
    "run 方案.yaml --json",
    "verify 方案.yaml",
    "leakage 参考.txt 甲.txt --format kaldi --training-format kaldi --json",
    "score 参考.txt 没有.txt",
    "没有",
]


@pytest.mark.parametrize("environment", ENVIRONMENTS)
@pytest.mark.parametrize("command", COMMANDS)
def test_redirected_output_is_utf8(cli, tmp_path, monkeypatch, environment, command):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    cli("run", "方案.yaml")
    expected = cli(*shlex.split(command))
    run = subprocess.run(
        [sys.executable, "-m", "normwer", *shlex.split(command)],
        capture_output=True,
        env=os.environ | ENVIRONMENTS[environment],
    )
    assert not expected.output.isascii()
    assert (run.returncode, run.stdout.decode()) == (expected.exit_code, expected.stdout)
    assert run.stderr.decode().splitlines()[-1:] == expected.stderr.splitlines()[-1:]


@pytest.mark.parametrize("start", [main, lambda: runpy.run_module("normwer", run_name="__main__")])
def test_a_quoted_pattern_is_not_expanded_on_windows(tmp_path, monkeypatch, capsys, start):
    for name in "ab":
        (tmp_path / f"{name}.csv").write_text(f"id,reference,hypothesis\n{name},one two,one too\n")
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr("gc.set_threshold", lambda _: None)  # The command takes this process for its own.
    monkeypatch.setattr(sys, "argv", ["normwer", "score", str(tmp_path / "*.csv"), "--json", "--jobs", "1"])
    with pytest.raises(SystemExit, match="0"):
        start()
    [system] = json.loads(capsys.readouterr().out)["systems"]
    assert (system["words"]["reference"], system["metrics"]["wer"]) == (4, 0.5)
