"""The profile that is printed: it loads, extends the one in use, and does what it says."""

import json
import pickle
from pathlib import Path

import pytest
import yaml

import normwer
from normwer.api.checking import check_profile

SAID = ["see the gp about your hgb", "my gp said that the hgb is low", "no hgb test at the gp"]
HEARD = [text.replace("gp", "general practitioner").replace("hgb", "hemoglobin") for text in SAID]


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ref.txt").write_text("\n".join([*SAID, "and the hgb"]))
    Path("hyp.txt").write_text("\n".join([*HEARD, "in the hemoglobin"]))
    return "ref.txt", "hyp.txt"


def saved(text, name="suggested.yaml"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(str(text), "utf-8")
    return normwer.load_profile(name)


def errors(cli, *arguments):
    words = json.loads(cli("score", *arguments, "--json").stdout)["systems"][0]["words"]
    return words["substitutions"] + words["deletions"] + words["insertions"]


@pytest.mark.parametrize(
    "profile", ["basic", "none", "en", "sclite", "whisper-en", "whisper-basic", "leaderboard-2026-08"]
)
def test_only_the_mishearing_is_left(profile, files, cli):
    text = cli("suggest", *files, "-p", profile).stdout
    assert yaml.safe_load(text)["extends"] == profile
    assert check_profile(saved(text)) == []
    assert errors(cli, *files, "-p", "suggested.yaml") == 1


def test_rules_come_by_count_with_an_example(files, cli):
    lines = cli("suggest", *files).stdout.partition("words:\n")[2].splitlines()
    assert [" ".join(line.split()) for line in lines] == [
        "hgb: hemoglobin # 4x abbreviation, 1: gp about your hgb | practitioner about your hemoglobin",
        "gp: general practitioner # 3x initials, 1: see the gp about your hgb | "
        "see the general practitioner about your hemoglobin",
    ]


def test_json_and_top(files, cli):
    found = json.loads(cli("suggest", *files, "--top", 1, "--json").stdout)
    assert [(each["words"], each["other"], each["count"]) for each in found["suggestions"]] == [
        ("hgb", "hemoglobin", 4)
    ]
    assert found["yaml"] == cli("suggest", *files, "--top", 1).stdout
    assert found["rates"][0]["before"] == found["systems"][0]["metrics"]["wer"]
    assert found["rates"][0]["after"] == normwer.wer(*map(Path, files), saved(found["yaml"]))


def test_it_runs_again_on_its_own_output_from_another_folder(files, cli):
    saved(cli("suggest", *files, "--top", 1).stdout, "first: #1.yaml")
    second = saved(cli("suggest", *files, "-p", "first: #1.yaml").stdout, "elsewhere/second.yaml")
    assert list(second.steps)[-2:] == ["suggested", "suggested 2"]
    assert errors(cli, *files, "-p", "elsewhere/second.yaml") == 1
    nothing = cli("suggest", *files, "-p", "elsewhere/second.yaml").stdout
    assert nothing.startswith("# Nothing to suggest")
    assert saved(nothing).rules_digest == second.rules_digest


@pytest.mark.parametrize(
    "settings",
    [
        {"fillers.mode": "keep"},
        {"spelling.enabled": "false", "scoring.joins": "false"},
        {"fillers.words": "like", "words.words.no": "010"},
        {"fillers.without.words": "um"},
    ],
)
def test_settings_are_kept(settings, files, cli):
    flags = [part for key, value in settings.items() for part in ("--set", f"{key}={value}")]
    text = cli("suggest", *files, "-p", "en", *flags).stdout
    assert yaml.safe_load(text)["extends"] == "en"
    assert saved(text).without_steps(["suggested"]).rules_digest == (
        normwer.load_profile("en", settings).rules_digest
    )


def test_a_profile_without_a_file_is_printed_whole(files):
    profile = pickle.loads(pickle.dumps(normwer.load_profile("basic")))
    suggested = normwer.score(SAID, HEARD, profile).suggest()
    assert saved(suggested).rules_digest == suggested.profile.rules_digest
    assert normwer.wer(SAID, HEARD, suggested.profile) == 0


def test_users_text_stays_text(files):
    ids = ["a\nextends: en", "b\x1b\x85\u2028\uffff #", "c"]
    said = [f"{time} \x00 at 3:30 and \ufffe so 010 is on" for time in ("now", "then", "so")]
    heard = [text.replace("3:30", "three thirty").replace("010", "oh one oh") for text in said]
    systems = {"x\ny: z": dict(zip(ids, heard, strict=True))}
    for first in ids:
        references = {first: "", **dict(zip(ids, said, strict=True))}
        result = normwer.score(references, systems, "none")
        text = str(result.suggest())
        assert all(line.isprintable() for line in text.split("\n"))
        assert yaml.safe_load(text)["steps"][0]["words"]["oh one oh"] == ["oh one oh", "010"]
        assert normwer.score(references, systems, saved(text)).metrics["wer"] == 0


@pytest.mark.parametrize("profile", ["basic", "whisper-basic"])
def test_no_utterance_gets_worse(profile):
    # Spelled out, the dropped "gp" would cost two errors. Cut short, "general nurse" would.
    said = [*SAID, "ask the gp", "the general practitioner"]
    heard = [*HEARD, "ask the", "the general"]
    result = normwer.score(said, heard, profile)
    after = normwer.score(said, heard, result.suggest().profile)
    assert [pair.counts.errors for pair in after.pairs] == [0, 0, 0, 1, 1]


def test_a_rule_that_must_add_errors_is_dropped():
    said, heard = (
        [*SAID, "ask the gp", "a general practitioner"],
        [*HEARD, "ask the", "a general practitioner x"],
    )
    said, heard = [*said, "the general practitioner"], [*heard, "the general big practitioner"]
    assert [rule.words for rule in normwer.score(said, heard, "whisper-basic").suggest().rules] == ["hgb"]


@pytest.mark.parametrize("profile", ["basic", "whisper-basic"])
def test_two_words_with_one_short_form_stay_apart(profile):
    said = ["take 1 mg", "just 1 mg", "take 5 mg", "only 5 mg", "it is 5 mg"]
    heard = [text.replace("1 mg", "1 milligram").replace("mg", "milligrams") for text in said]
    suggested = normwer.score(said, heard, profile).suggest().profile
    assert normwer.wer("5 mg", "5 milligrams", suggested) == 0
    assert normwer.wer("milligram", "milligrams", suggested) == 1
    assert normwer.wer("milligrams", "milligram", suggested) == 1


def test_a_rule_for_a_figure_leaves_longer_figures_alone():
    suggested = normwer.score(["take 5 of them", "it is 5"], ["take five of them", "it is five"]).suggest()
    assert [rule.kind for rule in suggested.rules] == ["number"]
    assert suggested.profile("1.5 or $5") == "1.5 or $5"


def test_auto_is_refused(files, cli):
    run = cli("suggest", *files, "-p", "auto")
    assert (run.exit_code, run.stdout) == (2, "")
    assert "name one language" in run.stderr
