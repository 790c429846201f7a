import json
import pickle
import shutil
import subprocess
import sys

import pytest

import normwer
from normwer import score_shards
from normwer.api.shards.finding import Shard
from normwer.api.shards.scoring import Job
from normwer.formats import ReadOptions, open_corpus
from normwer.scoring.metric import choose_metrics


def as_one_table(folder, profile="basic", **reading):
    return normwer.score_corpus(
        open_corpus(folder, (), ReadOptions(**reading)), normwer.load_profile(profile)
    )


def test_shards_score_as_one_table(shards, start_method):
    (shards / "part-2b.jsonl").touch()
    whole, parts = as_one_table(shards, "en"), score_shards(shards, "en", jobs=2)
    assert parts.to_dict() == whole.to_dict()
    assert [s.missing for s in parts.systems] == [s.missing for s in whole.systems] != [[], []]


def test_more_shards_than_may_be_open_at_once(tmp_path):
    resource = pytest.importorskip("resource")
    for number in range(150):
        (tmp_path / f"{number}.jsonl").write_text('{"ref": "a b", "hyp": "a c"}\n' * 30)
    run = subprocess.run(
        [sys.executable, "-m", "normwer", "score", tmp_path, "--jobs", "1"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64)),
    )
    assert "4500 scored" in run.stdout, run.stderr


def test_parquet_shards_score_as_json_lines(shards, tmp_path, records, write_table, package):
    package("pyarrow")
    for number in range(5):
        write_table(tmp_path / f"columns/day={number}/part.parquet", records(60, number))
    (tmp_path / "columns/_SUCCESS").touch()
    assert (
        score_shards(tmp_path / "columns").to_dict()["systems"] == score_shards(shards).to_dict()["systems"]
    )


@pytest.mark.parametrize("missing", ["delete", "skip"])
def test_rows_without_ids_are_numbered_through_all_shards(tmp_path, records, write_table, missing):
    for number in range(3):
        rows = [{key: row[key] for key in ("ref", "hyp1", "hyp2")} for row in records(80, number)]
        write_table(tmp_path / f"{number}.jsonl", rows)
    results = (
        score_shards(tmp_path, keep_pairs=True, missing=missing),
        as_one_table(tmp_path, missing=missing),
    )
    parts, whole = ([(s.missing, [(p.id, p.words) for p in s.pairs]) for s in r.systems] for r in results)
    assert parts == whole


def test_a_pattern_or_a_list_picks_shards(cli, shards):
    listed = score_shards([shards / "part-0.jsonl", shards / "part-1.jsonl"]).to_dict()
    matched = json.loads(cli("score", shards / "part-[01].jsonl", "--json").stdout)
    assert matched["systems"] == listed["systems"]
    assert listed["systems"][0]["utterances"]["scored"] == 120


def test_analyses_take_a_pattern(cli, shards):
    folder, pattern = (json.loads(cli("compare", path, "--json").stdout) for path in (shards, shards / "*"))
    assert pattern["comparisons"] == folder["comparisons"]


def test_systems_are_matched_by_name(tmp_path, write_table):
    write_table(tmp_path / "a.jsonl", [{"id": "1", "ref": "x", "hyp1": "x", "hyp2": "y"}])
    write_table(tmp_path / "b.jsonl", [{"id": "2", "ref": "x", "hyp2": "y", "hyp1": "x"}])
    assert {s.name: s.metrics["wer"] for s in score_shards(tmp_path).systems} == {"hyp1": 0, "hyp2": 1}
    write_table(tmp_path / "c.jsonl", [{"id": "3", "ref": "x", "hyp1": "x", "hyp3": "y"}])
    message = r"c\.jsonl: the systems so far are hyp1, hyp2, not hyp1, hyp3"
    with pytest.raises(normwer.InputError, match=message):
        score_shards(tmp_path)


def test_one_id_in_two_shards_is_refused_with_its_line(cli, shards, records, write_table):
    write_table(shards / "part-9.jsonl", [*records(3, 9), records(60, 1)[41]])
    run = cli("score", shards)
    assert run.exit_code == 2
    assert "part-9.jsonl:4: duplicate id 'u1-41'" in run.stderr


def test_each_shard_gets_the_records_of_a_whole_run(cli, shards, tmp_path, small_batches):
    cli("score", shards, "--utterances", tmp_path / "all.jsonl")
    assert cli("score", shards, "--utterances", tmp_path / "counts", "--jobs", 2).exit_code == 0
    files = sorted((tmp_path / "counts").iterdir())
    assert [file.name for file in files] == [f"part-{number}.jsonl" for number in range(5)]
    lines = [line for file in files for line in file.read_text().splitlines()]
    assert sorted(lines) == sorted((tmp_path / "all.jsonl").read_text().splitlines())


def test_a_failed_job_writes_nothing(cli, shards, tmp_path):
    (shards / "part-3.jsonl").write_text('{"id": "a", "ref": "x", "hyp1": "x", "hyp2": "x"}\n{"id": ')
    run = cli("score", shards, "--utterances", tmp_path / "counts", "--jobs", 2)
    assert (run.exit_code, run.stdout) == (2, "")
    assert "part-3.jsonl:2: is not valid JSON" in run.stderr
    assert not (tmp_path / "counts").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("shards --utterances shards/counts", "is among the inputs"),
        ("shards/*.jsonl --utterances shards", "is an input"),
        ("shards/*.jsonl --utterances shards/part-0.jsonl", "is an input"),
        ("shards/*.csv", "no file has this name or matches"),
        ("shards/*.jsonl --join recording", "needs all shards at once"),
        ("shards/part-0.jsonl shards/part-1.jsonl --scheduler unused", "one pattern in quotes"),
        ("shards --jobs 2 --scheduler unused", "--jobs is for this machine"),
        ("empty", "holds no utterances"),
    ],
)
def test_refusals(cli, shards, monkeypatch, arguments, message):
    monkeypatch.chdir(shards.parent)
    (shards.parent / "empty").mkdir()
    before = {file: file.read_bytes() for file in shards.iterdir()}
    run = cli("score", *arguments.split())
    assert (run.exit_code, message in run.stderr) == (2, True), run.stderr
    assert {file: file.read_bytes() for file in shards.iterdir()} == before


def test_two_shards_cannot_share_an_output(shards, tmp_path):
    shutil.copy(shards / "part-0.jsonl", shards / "part-0.ndjson")
    with pytest.raises(normwer.InputError, match="would be written for both"):
        score_shards(shards, utterances=tmp_path / "counts")


def test_a_shards_answer_holds_eight_bytes_for_each_id(tmp_path, write_table):
    path = write_table(tmp_path / "a.jsonl", [{"id": n, "ref": "a b", "hyp": "a"} for n in range(5000)])
    profile = normwer.load_profile()
    job = Job(profile, choose_metrics(None, profile), "a", False)
    assert len(pickle.dumps(job.score(Shard(str(path), "jsonl", ReadOptions())))) < 8 * 5000 + 1000


def test_ids_that_only_share_a_digest_are_no_duplicates(tmp_path, write_table, monkeypatch):
    monkeypatch.setattr("normwer.api.shards.scoring.digest", lambda id: bytes(8))
    paths = [write_table(tmp_path / f"{id}.jsonl", [{"id": id, "ref": "a b", "hyp": "a"}]) for id in "xy"]
    assert score_shards(paths).words.reference == 4
