"""The Leaderboard's manifests, and the other commands under its profile."""

import json
from pathlib import Path

import pytest

PROFILE = "-p", "leaderboard-2026-08"
ROW = {"duration": 10, "time": 0.5, "text": "The pain killers work.", "pred_text": "the painkillers worked"}


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def manifest(*rows):
    Path("run.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return "run.jsonl"


def named(name, **changes):
    return {"audio_filepath": name, **ROW, **changes}


@pytest.fixture
def metrics(cli):
    def score(*arguments):
        run = cli("score", *arguments, *PROFILE, "--json")
        assert run.exit_code == 0, run.stderr
        return json.loads(run.stdout)["systems"][0]["metrics"]

    return score


@pytest.mark.parametrize(
    "rows",
    [
        [named("sample_0"), named("sample_1")],
        [named("sample_0"), named("sample_0")],
        [named(None), named(None)],
        [named(""), named("")],
        [named("sample_0"), ROW],
        [ROW, ROW],
        [*(named(f"sample_{n}") for n in range(1200)), named("sample_0")],
    ],
    ids=["own", "same", "null", "empty", "one missing", "missing", "repeated late"],
)
def test_every_row_counts_whatever_its_name(cli, rows):
    [system] = json.loads(cli("score", manifest(*rows), *PROFILE, "--json").stdout)["systems"]
    assert (system["metrics"], system["words"]["reference"]) == ({"wer": 0.25, "rtfx": 20}, 4 * len(rows))


def test_names_must_differ_where_they_pair_rows_or_are_ids(cli):
    file = manifest(named("a"), named("a"))
    assert "duplicate id" in cli("score", file, file).stderr
    assert "duplicate id" in cli("score", file, "--id-column", "audio_filepath").stderr
    assert (
        "duplicate id"
        in cli("score", manifest(*[{"audio_filepath": "a", "ref": "b", "hyp": "b"}] * 2)).stderr
    )


def test_rtfx_is_pooled(metrics):
    file = manifest(named("a"), named("b", duration=50, time=1.5, pred_text=""))
    assert metrics(file, "--metrics", "rtfx,rtf,latency") == {
        "rtfx": 30,
        "rtf": 1 / 30,
        "latency_p50": 0.5,
        **dict.fromkeys(["latency_p90", "latency_p95", "latency_p99"], 1.5),
    }


def test_the_other_names(metrics):
    row = {"audio_length_s": 8, "transcription_time_s": 2, "references": "a cat", "predictions": "a hat"}
    assert metrics(manifest(row, row), "--metrics", "wer,rtfx,rtf") == {"wer": 0.5, "rtfx": 4, "rtf": 0.25}
    assert metrics(manifest(row, row | {"audio_length_s": None}), "--metrics", "rtfx") == {"rtfx": None}


def test_time_gives_way_to_other_fields(metrics):
    assert metrics(manifest(named("a", time="noon", latency_ms=2000)), "--metrics", "rtfx") == {"rtfx": 5}


@pytest.mark.parametrize("field", ["duration", "time"])
def test_one_null_leaves_rtfx_undefined(metrics, field):
    file = manifest(named("a"), named("b", **{field: None}))
    assert metrics(file, "--metrics", "wer,rtfx") == {"wer": 0.25, "rtfx": None}


def test_chunks_add_their_times(metrics):
    chunks = [
        named("sample_0", parent_id="call", chunk_index=1, pred_text="killers work", time=1.5),
        named("sample_0", parent_id="call", chunk_index=0, pred_text="the pain"),
        *[named("sample_0", parent_id=None, chunk_index=None, time=1)] * 2,
    ]
    assert metrics(manifest(*chunks)) == {"wer": 2 / 12, "rtfx": 10}


def test_only_a_metric_that_was_asked_for_needs_times(cli, metrics):
    Path("ref.txt").write_text("pain killers\n")
    Path("hyp.txt").write_text("painkillers\n")
    untimed = manifest({"text": "a cat", "pred_text": "a cat", "time": 1})
    for files, lacking in (("ref.txt", "hyp.txt"), "processing_time"), ([untimed], "duration"):
        assert metrics(*files) == {"wer": 0, "rtfx": None}
        refused = cli("score", *files, *PROFILE, "--metrics", "rtfx")
        assert refused.exit_code == 2 and f"rtfx needs the field {lacking}" in refused.stderr


@pytest.fixture
def files():
    texts = {
        "ref": ["the pain killers work", "pp qq abcdef", "some one is here"],
        "good": ["the painkillers work", "pp qq abcdef", "someone was here"],
        "bad": ["the painkillers", "ab cd ef rr ss", "sum one is here"],
    }
    for name, lines in texts.items():
        Path(f"{name}.txt").write_text("".join(f"u{n} {line}\n" for n, line in enumerate(lines)))
    return "ref.txt", "good.txt", "bad.txt", "--format", "kaldi"


def test_the_exported_pair_gives_another_scorer_the_same_total(cli, package, files):
    export = "--against", "ref.txt", "--reference-output", "said.txt", "--pair-format", "lines"
    heard = cli("normalize", "bad.txt", "--format", "kaldi", *PROFILE, *export).stdout.splitlines()
    assert package("jiwer").wer(Path("said.txt").read_text().splitlines(), heard) == 6 / 11
    scored = json.loads(cli("score", *files, *PROFILE, "--json").stdout)
    assert [system["metrics"]["wer"] for system in scored["systems"]] == [1 / 11, 6 / 11]


def test_reports_show_no_error_at_a_join(cli, files):
    listed = cli("errors", *files[:2], *files[3:], *PROFILE).stdout
    assert "was" in listed and "someone" not in listed and "painkillers" not in listed
    assert cli("compare", *files, *PROFILE).exit_code == 0
    assert cli("score", *files, *PROFILE, "--html", "report.html").exit_code == 0


def test_groups_and_jobs(cli, monkeypatch):
    monkeypatch.setattr("normwer.scoring.scorer.BATCH_CHARACTERS", 300)
    file = manifest(*(named(f"s{n}", speaker="ab"[n % 2], time=1 + n % 2) for n in range(20)))
    one, two = (cli("score", file, *PROFILE, "--by", "speaker", "--json", "--jobs", jobs) for jobs in (1, 2))
    assert (two.exit_code, two.stdout) == (0, one.stdout)
    assert '"rtfx": 10' in one.stdout and '"rtfx": 5' in one.stdout


def test_a_protocol_runs_and_verifies(cli, files):
    Path("p.yaml").write_text(
        f"format: 1\nname: small\noutput: out\nsystems: [good, bad]\nprofile: {PROFILE[1]}\n"
        "read: {format: kaldi}\nsets:\n  - {name: one, reference: ref.txt, hypotheses: '{system}.txt'}\n"
    )
    assert cli("run", "p.yaml").exit_code == cli("verify", "out/lock.json").exit_code == 0
    board = json.loads(Path("out/results.json").read_text())["leaderboard"]
    assert [row["average"] for row in board] == [1 / 11, 6 / 11]
