"""No output replaces a file that the profile or a metric was read from."""

from pathlib import Path

import pytest

import normwer

FILES = {
    "ref.txt": "u1 take five mg\n",
    "hyp.txt": "u1 take five milligrams\n",
    "rules/own.yaml": "extends: parent.yaml\nsteps: [{name: own, type: replace, files: [own.csv]}]\n",
    "rules/parent.yaml": (
        "extends: basic\n"
        "steps:\n- {name: doses, type: replace, files: [lists/doses.html]}\n- {type: glm, file: map.jsonl}\n"
        "scoring: {metrics: [wer, keywords=terms.csv]}\n"
    ),
    "rules/own.csv": "bid\ttwice daily\n",
    "rules/lists/doses.html": "mg\tmilligrams\n",
    "rules/map.jsonl": "OK => OKAY / [ ] __ [ ]\n",
    "terms.csv": "five\n",
    "more,words.csv": "prn\tas needed\n",
}
RULES = ["-p", "rules/own.yaml", "--set", "own.files=more,words.csv"]
READ = [name for name in FILES if not name.endswith(".txt")]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def assert_refused(result):
    assert (result.exit_code, "input" in result.stderr) == (2, True), result.stderr
    assert {name: Path(name).read_text() for name in FILES} == FILES


@pytest.mark.parametrize("target", READ)
@pytest.mark.parametrize("option", [["-o"], ["--against", "ref.txt", "--reference-output"]])
def test_normalize(cli, option, target):
    assert_refused(cli("normalize", "hyp.txt", *RULES, *option, target))


@pytest.mark.parametrize("target", [name for name in READ if not name.endswith(".yaml")])
def test_score(cli, target):
    option = "--html" if target.endswith(".html") else "--utterances"
    assert_refused(cli("score", "ref.txt", "hyp.txt", *RULES, option, target))


def test_a_metrics_list_in_the_home_folder(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    metrics = ["--metrics", "wer,mine:keywords=~/terms.csv"]
    assert_refused(cli("score", "ref.txt", "hyp.txt", *metrics, "--utterances", "terms.csv"))


@pytest.mark.parametrize("target", [name for name in READ if "," not in name])
def test_run(cli, target):
    Path("p.yaml").write_text(
        "sets: [{name: a, profile: rules/own.yaml, reference: ref.txt, hypotheses: {x: hyp.txt}}]"
    )
    Path("out").mkdir()
    Path("out/leaderboard.csv").symlink_to(Path(target).absolute())
    assert_refused(cli("run", "p.yaml", "-o", "out"))


def test_a_file_beside_the_rules_is_written(cli):
    Path("rules/other.txt").write_text("old")
    assert cli("normalize", "hyp.txt", *RULES, "-o", "rules/other.txt").exit_code == 0
    assert "five milligrams" in Path("rules/other.txt").read_text()


def test_a_profile_keeps_its_files_under_further_settings():
    profile = normwer.load_profile(normwer.load_profile("rules/own.yaml"), {"own.files": "more,words.csv"})
    assert {Path(name).absolute() for name in READ if name != "terms.csv"} < set(profile.files)


def test_outputs_for_each_shard(cli):
    Path("in").mkdir()
    Path("in/own.csv").write_text("ref,hyp\na,b\n")
    assert_refused(cli("normalize", "in", *RULES, "-o", "rules"))
    Path("in/own.csv").rename("in/map.csv")
    assert_refused(cli("score", "in", *RULES, "--utterances", "rules"))


def test_a_file_in_a_linked_input_folder(cli):
    Path("in").mkdir()
    Path("other").mkdir()
    Path("other/a.csv").write_text("ref,hyp\na,b\n")
    Path("in/more").symlink_to("../other")
    assert_refused(cli("score", "in", "--utterances", "other/a.csv"))
