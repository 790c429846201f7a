"""normwer diff on two systems' own outputs."""

import json
from math import isnan
from pathlib import Path

import pytest

import normwer
from normwer import Turn, Utterance

CLINIC = Path(__file__).parents[2] / "examples" / "clinic"
REF, ASPEN, BIRCH, CEDAR = (CLINIC / f"{name}.txt" for name in ("ref", "aspen", "birch", "cedar"))


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, *lines):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return name


def ids(changes):
    return [change.id for change in changes]


def test_a_significantly_worse_system_fails(cli):
    run = cli("diff", REF, ASPEN, CEDAR, "-p", "en", "--top", 1)
    assert run.exit_code == 1
    assert run.stderr == "FAILED: cedar is significantly worse than aspen: WER 1.71% to 23.43%\n"
    assert "Change  in points  +21.71  +12.21 to +34.09" in run.stdout
    assert "Utterances: 16 worse, 0 better, 2 unchanged." in run.stdout
    assert (
        "Worse (1 of 16)\n\nben-02  errors 0 to 8, WER 0.00% to 114.29%\n  REF: [coughs] Take" in run.stdout
    )
    assert "\n  OLD: Take 2 tablets" in run.stdout
    assert "New confusions (1 of 36)" in run.stdout
    assert "Signature: normwer:" in run.stdout


@pytest.mark.parametrize("systems", [(CEDAR, ASPEN), (ASPEN, ASPEN)])
def test_a_better_or_equal_system_passes(cli, systems):
    run = cli("diff", REF, *systems, "-p", "en")
    assert (run.exit_code, run.stderr) == (0, "")


def test_a_worse_score_that_may_be_chance_passes():
    found = normwer.diff(["a b"] * 30, ["a b"] * 30, ["a x"] + ["a b"] * 29)
    assert found.change > 0
    assert found.passed


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--metric", "cer", "--alpha", "0.2"],
        ["--metric", "wip", "--seed", "3", "--samples", "500"],
        ["--resample", "speaker", "--metadata", CLINIC / "speakers.csv"],
    ],
)
def test_it_agrees_with_compare(cli, options):
    found, compared = (
        json.loads(cli(command, REF, BIRCH, CEDAR, "-p", "en", "--json", *options).stdout)
        for command in ("diff", "compare")
    )
    assert {key: found[key] for key in compared} == compared
    [pair] = compared["comparisons"]
    assert found["interval"] == [-pair["bootstrap"]["high"], -pair["bootstrap"]["low"]]
    assert (found["change"], found["passed"]) == (-pair["difference"], pair["better"] != "birch")


def test_python_gives_what_the_command_does(cli):
    printed = json.loads(cli("diff", REF, BIRCH, CEDAR, "-p", "en", "--json", "--top", 0).stdout)
    found = normwer.diff(REF, BIRCH, CEDAR, "en").to_dict()
    keys = ("signature", "change", "interval", "counts", "worse", "better", "new_confusions")
    assert [found[key] for key in keys] == [printed[key] for key in keys]


def test_a_lower_score_is_worse_where_higher_is_better():
    said = ["a b c"] * 40
    found = normwer.diff(said, said, ["a b x"] * 40, metric="wip")
    assert found.change < 0
    assert (found.passed, len(found.worse), found.worse[0].new_errors) == (False, 40, None)
    assert normwer.diff(said, ["a b x"] * 40, said, metric="wip").passed


def test_utterances_are_ranked_by_what_they_cost():
    said = {"short": "yes", "long": "a b c d e f", "silent": "", "fixed": "p q", "other": "m n"}
    old = said | {"fixed": "p", "other": "m x"}
    new = {"short": "no", "long": "a b c", "silent": "thank you", "fixed": "p q", "other": "m y"}
    found = normwer.diff(said, old, new)
    assert (ids(found.worse), ids(found.better), found.unchanged) == (
        ["long", "silent", "short"],
        ["fixed"],
        1,
    )
    assert isnan(found.worse[1].new)
    assert found.worse[1].new_errors == 2


def test_confusions_are_new_or_have_grown():
    said = ["red cat", "red cat", "red cat", "big dog", "one two"]
    old = ["red hat", "red cat", "red cat", "big dog", "one too"]
    found = normwer.diff(said, old, ["red hat", "red hat", "red hat", "dog", "uh one too"]).to_dict()
    assert [list(each.values()) for each in found["new_confusions"]] == [
        ["deletion", "big", None, 0, 1],
        ["insertion", None, "uh", 0, 1],
    ]
    assert [list(each.values()) for each in found["grown_confusions"]] == [
        ["substitution", "cat", "hat", 1, 3]
    ]


def test_what_the_new_system_lacks_is_worse_even_with_fewer_errors(cli):
    files = (
        write("ref.txt", "u1 a", "u2 b", "u3 c"),
        write("old.txt", "u1 a", "u2 x y z"),
        write("new.txt", "u1 a"),
    )
    shown = cli("diff", *files, "--format", "kaldi").stdout
    assert "Utterances: 1 worse, 0 better, 2 unchanged." in shown
    assert "Missing from new, and scored as deleted: 2 ('u2', 'u3')." in shown
    assert "  NEW: (missing)" in shown
    skipping = cli("diff", *files, "--format", "kaldi", "--missing", "skip").stdout
    assert "Missing from new, and left out of both scores: 2" in skipping


def test_files_of_one_name_are_told_apart(cli):
    files = write("ref.txt", "a b"), write("v1/hyp.txt", "a b"), write("v2/hyp.txt", "a c")
    found = json.loads(cli("diff", *files, "--json").stdout)
    assert [system["name"] for system in found["systems"]] == ["v1/hyp", "v2/hyp"]


def test_an_undefined_score_fails(cli):
    run = cli("diff", write("ref.txt", "u1", "u2"), *[write("a.txt", "u1 x", "u2")] * 2, "--format", "kaldi")
    assert run.exit_code == 1
    assert "could not be compared" in run.stderr


def test_control_characters_stay_text(cli):
    files = write("ref.txt", "a b"), write("old.txt", "a b"), write("new.txt", "a \x1b[2Jx")
    for options in ([], ["--json"]):
        shown = cli("diff", *files, "-p", "none", *options).stdout
        assert "\x1b" not in shown
        assert "[2Jx" in shown


def test_a_long_utterance_is_shown_where_it_changed(cli):
    words = [f"w{number}" for number in range(500)]
    old, new = ["oops", *words[1:]], [*words[:300], "x", "y", "z", *words[302:]]
    files = (
        write(f"{name}.txt", " ".join(each)) for name, each in (("ref", words), ("old", old), ("new", new))
    )
    said, before, after = (
        line
        for line in cli("diff", *files, "--format", "lines").stdout.splitlines()
        if line[:3] in ("  R", "  O", "  N")
    )
    assert len(said.split()) == 31
    assert before[7:] == said[7:]
    assert after[7:] == said[7:].replace("w300 w301", "x y z")


def test_each_language_is_tested_on_its_own(cli):
    def rows(name, german, chinese):
        own = [{"language": "de", "text": german}, {"language": "zh", "text": chinese}] * 30
        return write(name, *(json.dumps({"id": f"u{n}"} | row) for n, row in enumerate(own)))

    files = (
        rows("ref.jsonl", "guten Tag", "你好世界"),
        rows("old.jsonl", "", "你好世界"),
        rows("new.jsonl", "guten Tag", "你好世间"),
    )
    run = cli("diff", *files, "-p", "auto")
    assert run.exit_code == 1
    assert run.stderr == "FAILED: zh: new is significantly worse than old: CER 0.00% to 25.00%\n"
    printed = json.loads(cli("diff", *files, "-p", "auto", "--json").stdout)
    assert [(own["language"], own["passed"]) for own in printed["languages"]] == [("de", True), ("zh", False)]
    found = normwer.diff(*map(Path, files), "auto")
    assert (found.passed, printed["passed"], found.languages["de"].change) == (False, False, -1)


def test_cpwer_decides_where_speakers_overlap():
    def meeting(second):
        return [
            Utterance("m", turns=[Turn("A", "good morning all", 0, 2), Turn(second, "hello there", 1, 3)])
        ]

    found = normwer.diff(meeting("B"), meeting("C"), meeting("A"))
    assert (found.metric, found.old, found.new) == ("cpwer", 0, 0.8)
    assert (found.worse[0].old_errors, found.worse[0].new_errors) == (0, 4)
    assert {each.kind for each in found.new_confusions} == {"deletion", "insertion"}


def test_a_metric_of_whole_recordings_ranks_segments_by_their_words(cli, package):
    package("meeteval")
    reference = write("ref.stm", "m A ann 0 2 good morning", "m A bo 2 3 hello")
    new = write("new.stm", "m A ann 0 2 good morning", "m A bo 2 3 yellow")
    shown = cli("diff", reference, reference, new, "--metric", "tcpwer=5").stdout
    assert "Utterances, by WER: 1 worse, 0 better, 1 unchanged." in shown


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--old-system", "aspen"], "--old-system chooses among the systems of a stored file"),
        (["--metric", "wre"], "did you mean 'wer'"),
        (["--alpha", "5"], "alpha must be"),
    ],
)
def test_bad_options_exit_with_2(cli, options, message):
    run = cli("diff", REF, ASPEN, CEDAR, *options)
    assert (run.exit_code, run.stdout) == (2, "")
    assert message in run.stderr


def test_scores_in_place_of_texts_are_refused_with_advice(cli, tmp_path):
    with pytest.raises(normwer.InputError, match="old: is a result; give the system's texts"):
        normwer.diff(["a"], normwer.score(["a"], ["b"]), ["a"])
    said, scores = tmp_path / "said.txt", tmp_path / "scores.json"
    said.write_text("a b\n")
    scores.write_text(cli("score", said, said, "--json").stdout)
    assert "scoring it with --utterances" in cli("diff", said, scores, said).stderr


def test_an_empty_reference_is_shown_without_rates(cli, tmp_path):
    said, heard = tmp_path / "said.txt", tmp_path / "heard.txt"
    said.write_text("\na b\n")
    heard.write_text("thank you\na b\n")
    assert "1  errors 0 to 2, WER undefined\n" in cli("diff", said, said, heard).stdout
