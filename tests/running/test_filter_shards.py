"""Processes, shards and a cluster give the bytes that one process gives."""

import json
import os
from pathlib import Path

import pytest

from normwer import InputError, filter_manifest

LIMIT = "--max", "40%", "-p", "en"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.fixture
def one_by_one(shards):
    """The kept and the rejected rows of each shard."""
    for folder in ("yes", "no"):
        os.mkdir(folder)
    for path in shards.iterdir():
        done = filter_manifest(path, f"yes/{path.name}", "en", max_rate=0.4, rejected=f"no/{path.name}")
        assert done.kept
        assert done.rejected
    return contents("yes"), contents("no")


@pytest.mark.usefixtures("small_batches", "start_method")
def test_jobs_change_nothing(cli, records, write_table):
    write_table(Path("in.jsonl"), records(1500))
    one, two = (cli("filter", "in.jsonl", *LIMIT, "--jobs", n, "--rejected", f"{n}.jsonl") for n in (1, 2))
    assert (two.exit_code, two.stdout, two.stderr) == (0, one.stdout, one.stderr)
    assert Path("1.jsonl").read_bytes() == Path("2.jsonl").read_bytes()


@pytest.mark.parametrize(("given", "jobs"), [("shards", 1), ("shards/part-*.jsonl", 2)])
def test_each_shard_has_outputs_of_its_name(cli, one_by_one, given, jobs):
    run = cli("filter", given, *LIMIT, "-o", "kept", "--rejected", "others", "--jobs", jobs)
    assert (contents("kept"), contents("others")) == one_by_one
    kept = sum(data.count(b"\n") for data in one_by_one[0].values())
    assert run.stderr.startswith(f"Rows: {kept} kept, {300 - kept} rejected, 0 left out.")


def test_python_takes_a_list_of_shards(shards, one_by_one):
    seen = []
    filter_manifest(sorted(shards.iterdir()), Path("kept"), "en", max_rate="40%", on_progress=seen.append)
    assert (contents("kept"), seen) == (one_by_one[0], [1] * 5)


def test_a_cluster_writes_the_same(cli, package, one_by_one, tmp_path):
    distributed = package("distributed")
    on_loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **on_loopback) as cluster:
        # The workers have another working folder.
        os.mkdir("below")
        os.chdir("below")
        Path("about.csv").write_text("speaker,age\ns0,30\n")
        outputs = "-o", "kept", "--rejected", "others", "--metadata", "about.csv"
        run = cli("filter", "../shards", *LIMIT, *outputs, "--scheduler", cluster.scheduler_address)
        assert (run.exit_code, contents("kept"), contents("others")) == (0, *one_by_one)
        with distributed.Client(cluster, set_as_default=False) as client:
            there = filter_manifest("../shards", "there", "en", max_rate=0.2, metric="cer", scheduler=client)
    assert there == filter_manifest("../shards", "here", "en", max_rate=0.2, metric="cer")
    assert contents("there") == contents("here")


def test_empty_shards_keep_their_header_and_other_files_are_counted():
    os.mkdir("in")
    for name, text in {"0.csv": "ref,hyp\n", "1.csv": "", "2.csv": "ref,hyp\na,a\n", "a.wav": ""}.items():
        Path("in", name).write_text(text, newline="")
    done = filter_manifest("in", "kept", max_rate=0, rejected="others")
    assert contents("kept") == {"0.csv": b"ref,hyp\n", "1.csv": b"", "2.csv": b"ref,hyp\na,a\n"}
    assert contents("others") == {"0.csv": b"ref,hyp\n", "1.csv": b"", "2.csv": b"ref,hyp\n"}
    assert (done.kept, done.reasons) == (1, [("in", ".wav files", 1)])


def test_a_bad_shard_leaves_no_output(shards):
    with (shards / "part-4.jsonl").open("a") as file:
        file.write("{")
    with pytest.raises(InputError, match=r"part-4\.jsonl:61"):
        filter_manifest(shards, "kept", max_rate=0.1, rejected="others")
    assert os.listdir() == ["shards"]


def test_ids_may_repeat_across_shards_but_chunks_may_not_be_parted(write_table):
    for number in range(2):
        write_table(Path(f"ids/{number}.jsonl"), [{"id": "u", "ref": "a", "hyp": "a"}])
        chunk = {"parent_id": "p", "chunk_index": number, "ref": "a b", "hyp": "ab"[number]}
        write_table(Path(f"chunks/{number}.jsonl"), [chunk])
    assert filter_manifest("ids", "kept", max_rate=0).kept == 2
    with pytest.raises(InputError, match=r"1\.jsonl:1: .*must lie in one shard"):
        filter_manifest("chunks", "parted", max_rate=0)


@pytest.mark.parametrize(
    ("outputs", "message"),
    [
        ([], "name a folder outside them with --output"),
        (["-o", "kept", "--rejected", "-"], "name a folder outside them with --rejected"),
        (["-o", "shards"], "is an input"),
        (["-o", "kept", "--rejected", "shards/others"], "is among the inputs"),
        (["-o", "kept", "--rejected", "kept/others"], "neither within the other"),
    ],
)
def test_output_folders_lie_apart(cli, shards, outputs, message):
    before = contents(shards)
    run = cli("filter", "shards", *LIMIT, *outputs)
    assert (run.exit_code, os.listdir(), contents(shards)) == (2, ["shards"], before)
    assert message in run.stderr


def test_real_sentences_are_split_as_their_scores_say(cli, shared, write_table):
    said, heard = (
        dict(line.partition(" ")[::2] for line in path.read_text("utf-8").splitlines())
        for path in (shared / f"data/earnings21/sentences/{name}.txt" for name in ("ref", "google"))
    )
    write_table(
        Path("in.jsonl"), [{"id": id, "ref": said[id], "hyp": heard.get(id)} for id in list(said)[:5000]]
    )
    kept = cli("filter", "in.jsonl", "-p", "en", "--max", "10%").stdout.splitlines()
    cli("score", "in.jsonl", "-p", "en", "--metrics", "wer", "--utterances", "each.jsonl")
    counts = map(json.loads, Path("each.jsonl").read_text("utf-8").splitlines())
    within = [row["id"] for row in counts if 10 * row["errors"] <= row["reference"]]
    assert [json.loads(line)["id"] for line in kept] == within
