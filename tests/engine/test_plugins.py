import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import normwer


def test_a_separate_package_joins_by_entry_points(tmp_path):
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run(
        [*install, "--target", tmp_path / "site", Path(__file__).parents[1] / "plugin"], check=True
    )
    (tmp_path / "p.yaml").write_text("extends: basic\nsteps: [{type: stutter}]")
    (tmp_path / "ref.txt").write_text("We, we left early today\n")
    (tmp_path / "hyp.txt").write_text("we left left early\n")
    run = subprocess.run(
        [
            sys.executable,
            "-m",
            "normwer",
            "score",
            "ref.txt",
            "hyp.txt",
            "-p",
            "p.yaml",
            "--metrics",
            "wer,length",
            "--json",
        ],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        check=True,
    )
    assert json.loads(run.stdout)["systems"][0]["metrics"] == {"wer": 0.25, "length": 0.75}


class AppendOptions(normwer.Options):
    word: str
    others: list[str] = []


class Append(normwer.Step):
    options_type = AppendOptions

    def edits(self, text):
        yield normwer.Edit(len(text), len(text), self.options.word, readings=self.options.others)


def test_a_registered_step_takes_options_and_gives_readings(tmp_path):
    normwer.register("step", "append", Append)
    (tmp_path / "p.yaml").write_text("steps: [{type: append, word: OVER, others: OUT}, {type: lowercase}]")
    profile = normwer.load_profile(tmp_path / "p.yaml")
    assert profile.normalize_all(["A", "B"]) == ["a over", "b over"]
    assert profile.explain("A").readings[0].others == ["out"]


def test_built_in_names_cannot_be_taken():
    with pytest.raises(normwer.InputError, match="built-in"):
        normwer.register("metric", "wer", normwer.Metric)
