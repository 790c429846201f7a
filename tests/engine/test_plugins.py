import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import normwer
from normwer.scoring.metric import METRICS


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


@pytest.mark.parametrize(
    ("kind", "plugin"),
    [("step", print), ("step", dict), ("metric", normwer.Metric()), ("segmenter", "jieba"), ("format", dict)],
)
def test_a_plugin_of_the_wrong_type_is_not_registered(kind, plugin):
    with pytest.raises(normwer.InputError, match=f"^{kind} 'odd' must be a "):
        normwer.register(kind, "odd", plugin)


@pytest.fixture
def score_with_entry_point(tmp_path, monkeypatch, cli):
    """Declare `odd` as a plug-in of some kind, and run a command that uses it."""
    uses = {
        "step": ["-p", "p.yaml"],
        "metric": ["--metrics", "odd"],
        "segmenter": ["-p", "zh", "--set", "scoring.segmenter=odd"],
        "format": ["--format", "odd"],
    }

    def run(kind, target):
        (package := tmp_path / "odd-1.dist-info").mkdir()
        (package / "METADATA").write_text("Name: odd\nVersion: 1\n")
        (package / "entry_points.txt").write_text(f"[normwer.{kind}s]\nodd = {target}\n")
        (tmp_path / "p.yaml").write_text("steps: [{type: odd}]")
        (tmp_path / "said.txt").write_text("a b\n")
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(METRICS, "_loaded", {})
        return cli("score", "said.txt", "said.txt", *uses[kind])

    return run


@pytest.mark.parametrize("kind", ["step", "metric", "segmenter", "format"])
@pytest.mark.parametrize(
    ("target", "problem"),
    [
        ("math:pi", "must be a "),
        ("math", "must be a "),
        ("math:pie", "cannot be loaded from math:pie"),
        ("no_such_module:Odd", "cannot be loaded from no_such_module:Odd"),
    ],
)
def test_a_wrong_entry_point_is_named(score_with_entry_point, kind, target, problem):
    result = score_with_entry_point(kind, target)
    assert result.exit_code == 2
    assert f"{kind} 'odd' {problem}" in result.stderr


def test_a_function_that_makes_no_metric_is_named(score_with_entry_point):
    result = score_with_entry_point("metric", "os:getcwd")
    assert result.exit_code == 2
    assert "metric 'odd' must make a normwer.Metric" in result.stderr


def test_the_bytecode_of_a_removed_step_is_no_step_type(tmp_path):
    package = shutil.copytree(Path(normwer.__file__).parent, tmp_path / "normwer")
    (package / "normalizers/steps/removed/__pycache__").mkdir(parents=True)
    program = "from normwer.normalizers.engine.step import STEPS; print(*STEPS.names())"
    names = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True).split()
    assert {"rules", "replace"} <= set(names)
    assert "removed" not in names
