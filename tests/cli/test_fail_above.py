"""score --fail-above, and the same check from Python."""

import json
from pathlib import Path

import pytest

import normwer
from normwer.api.gates import check_limit

FILES = ("ref.txt", "good.txt", "bad.txt")


@pytest.fixture(autouse=True)
def transcripts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in zip(
        FILES, ("one two three four", "one two three for", "one too tree four"), strict=True
    ):
        Path(name).write_text(text + "\n")


def manifest(name, *rows):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return name


@pytest.mark.parametrize("limit", ["50%", "0.5"])
def test_exactly_the_limit_passes(cli, limit):
    run = cli("score", *FILES, "--fail-above", limit)
    assert (run.exit_code, run.stderr) == (0, "")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_failure_is_named_and_all_is_still_written(cli, options):
    run = cli("score", *FILES, *options, "--fail-above", "25%", "--utterances", "rows.csv")
    assert (run.exit_code, run.stderr) == (1, "FAILED: bad: WER 50.00% is not at most 25%\n")
    assert run.stdout == cli("score", *FILES, *options).stdout
    assert len(Path("rows.csv").read_text().splitlines()) == 3


def test_the_first_of_the_metrics_counts(cli):
    assert cli("score", *FILES, "--metrics", "cer,wer", "--fail-above", "20%").exit_code == 0
    assert "good: SER 100.00%" in cli("score", *FILES, "--metrics", "ser,wer", "--fail-above", "60%").stderr


def test_the_headline_is_in_the_profiles_unit(cli):
    rows = manifest("zh.jsonl", {"ref": "你好世界", "hyp": "你好世间"})
    assert "CER 25.00% is not" in cli("score", rows, "-p", "zh", "--fail-above", "20%").stderr


def test_an_undefined_rate_fails(cli):
    run = cli("score", manifest("silent.jsonl", {"ref": "", "hyp": ""}), "--fail-above", "20%")
    assert (run.exit_code, run.stderr) == (1, "FAILED: silent: WER is undefined\n")


def test_under_auto_it_is_on_the_mean(cli):
    german = {"language": "de", "ref": "guten Tag", "hyp": "guten Abend"}
    rows = manifest("world.jsonl", german, {"language": "zh", "ref": "你好世界", "hyp": "你好世间"})
    assert cli("score", rows, "-p", "auto", "--fail-above", "37.5%").exit_code == 0
    run = cli("score", rows, "-p", "auto", "--fail-above", "37%")
    assert (run.exit_code, run.stderr) == (1, "FAILED: world: mean error 37.50% is not at most 37%\n")
    assert (
        "mean SER 100.00%"
        in cli("score", rows, "-p", "auto", "--metrics", "ser", "--fail-above", "37%").stderr
    )


def test_shards_are_pooled(cli):
    manifest("shards/0.jsonl", {"ref": "a", "hyp": "x"})
    manifest("shards/1.jsonl", {"ref": "b c d", "hyp": "b c d"})
    assert [cli("score", "shards/*.jsonl", "--fail-above", limit).exit_code for limit in ("25%", "24%")] == [
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["12"], "--fail-above: write '12%'"),
        (["low"], "--fail-above takes a rate"),
        (["12%", "--metrics", "wip"], "wip is better where it is higher"),
        (["12%", "--metrics", "rtf"], "rtf is no percentage"),
    ],
)
def test_a_bad_limit_is_refused_before_any_file_is_read(cli, options, message):
    run = cli("score", "absent.txt", "absent.txt", "--fail-above", *options)
    assert run.exit_code == 2
    assert message in run.stderr


def test_python_checks_each_system():
    result = normwer.score("a b c", {"old": "a b", "new": "a b c"})
    old, new = check_limit(result, "33.33%")
    assert (old.passed, old.finding, new.passed) == (False, "WER 33.333333% is not at most 33.33%", True)
    assert [check.value for check in check_limit(result, 0.5, "ser")] == [1, 0]
    assert check_limit(normwer.score("ab", "ac", metrics="cer"), 0.5)[0].metric == "cer"
    with pytest.raises(normwer.InputError, match="unknown metric 'mer'"):
        check_limit(result, 0.5, "mer")


def test_a_check_is_true_if_it_passed_and_words_a_fraction_as_its_score():
    checks = normwer.check_limit(normwer.score("a b c d", {"old": "a b", "new": "a b c"}), 0.3)
    assert list(map(bool, checks)) == [False, True]
    assert checks[0].finding == "WER 50.00% is not at most 30%"


def test_a_bare_score_is_refused():
    with pytest.raises(normwer.InputError, match="not on a float"):
        normwer.check_limit(normwer.wer("a", "b"), "12%")
