"""Against a real `dask scheduler` and two `dask worker` processes, on loopback."""

import importlib
import json
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import normwer
from normwer import score_shards
from normwer.normalizers.engine.step import STEPS

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]

PLUGINS = '''
import os, pathlib, re, time
import normwer


class NoCats(normwer.Step):
    def edits(self, text):
        return (normwer.Edit(*match.span(), "", rule="cat") for match in re.finditer("cat", text))


class Length(normwer.Metric):
    def statistics(self, pair):
        return [len(pair.hypothesis_words), 1]

    def value(self, totals):
        return totals[0] / totals[1]


class Stalling(Length):
    """The first worker to meet a certain utterance says who it is, and waits to be killed."""

    name = "length"

    def __init__(self, note):
        self.note = pathlib.Path(note)

    def statistics(self, pair):
        if pair.id == "u3-30" and not self.note.exists():
            self.note.write_text(str(os.getpid()))
            time.sleep(60)
        return super().statistics(pair)
'''


def wait_for(found):
    deadline = time.monotonic() + 90
    while not (value := found()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def text_of(path):
    return path.exists() and path.read_text()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, {}

    def start(self, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        process = subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL)
        self.processes[process.pid] = process

    def stop(self):
        for process in self.processes.values():
            process.kill()
            process.wait()

    def start_scheduler(self):
        self.start("scheduler", "--port", "0", "--scheduler-file", "address.json")
        wait_for(lambda: (text_of(self.folder / "address.json") or "").strip().endswith("}"))
        self.address = json.loads(text_of(self.folder / "address.json"))["address"]

    def start_worker(self):
        self.start("worker", self.address, "--nthreads", "1", "--no-nanny", "--local-directory", self.folder)


@pytest.fixture(scope="module")
def cluster(package, tmp_path_factory):
    distributed, made = package("distributed"), Cluster(tmp_path_factory.mktemp("cluster"))
    try:
        made.start_scheduler()
        made.start_worker()
        made.start_worker()
        with distributed.Client(made.address, set_as_default=False) as made.client:
            made.client.wait_for_workers(2, timeout=90)
            yield made
    finally:
        made.stop()


@pytest.fixture
def plugins(tmp_path, monkeypatch):
    """A module that the workers cannot import."""
    (tmp_path / "own_plugins.py").write_text(PLUGINS)
    monkeypatch.syspath_prepend(tmp_path)
    yield importlib.import_module("own_plugins")
    del sys.modules["own_plugins"]


@pytest.mark.parametrize("suffix", ["jsonl", "parquet"])
def test_scores_and_counts_are_those_of_a_local_run(
    cli, cluster, tmp_path, monkeypatch, records, write_table, package, suffix
):
    package("pyarrow")
    monkeypatch.chdir(tmp_path)
    for number in range(4):
        write_table(tmp_path / f"shards/{number}.{suffix}", records(50, number))
    (tmp_path / "own.yaml").write_text(
        "name: own\nextends: en\nsteps:\n  - {name: pets, type: replace, words: {cat: mat}}\n"
    )
    score = "score", "shards", "-p", "own.yaml", "--json", "--utterances"
    here, there = cli(*score, "here"), cli(*score, "there", "--scheduler", cluster.address)
    assert (there.exit_code, there.stderr, there.stdout) == (0, "", here.stdout)
    assert contents(tmp_path / "there") == contents(tmp_path / "here")

    normalize = "normalize", "shards", "-p", "own.yaml", "-o"
    cli(*normalize, "made-here")
    assert cli(*normalize, "made-there", "--scheduler", cluster.address).exit_code == 0
    assert (
        contents(tmp_path / "made-there") == contents(tmp_path / "made-here") != contents(tmp_path / "shards")
    )


def test_pairs_come_back_for_an_analysis(cli, cluster, shards):
    here, there = (cli("compare", shards, *more) for more in ([], ["--scheduler", cluster.address]))
    assert (there.exit_code, there.stdout) == (0, here.stdout)


def test_a_registered_step_travels(cluster, shards, plugins, tmp_path, monkeypatch):
    monkeypatch.setattr(STEPS, "registered", {})
    monkeypatch.setattr(STEPS, "_loaded", {})
    normwer.register("step", "no_cats", plugins.NoCats)
    (profile := tmp_path / "own.yaml").write_text("name: own\nsteps: [{name: pets, type: no_cats}]\n")
    there = score_shards(shards, profile, scheduler=cluster.client)
    assert there.to_dict() == score_shards(shards, profile).to_dict()
    assert there.systems[0].words != score_shards(shards, "none").systems[0].words


def test_a_client_stays_open_and_plug_ins_travel(cluster, shards, plugins):
    there = score_shards(shards, "en", ["wer", plugins.Length()], scheduler=cluster.client)
    assert there.to_dict() == score_shards(shards, "en", ["wer", plugins.Length()]).to_dict()
    wait_for(lambda: not cluster.client.who_has())


def test_bad_input_is_named_as_it_is_locally(cli, cluster, shards):
    (shards / "part-2.jsonl").write_text("{")
    here, there = cli("score", shards), cli("score", shards, "--scheduler", cluster.address)
    assert (there.exit_code, there.stderr) == (2, here.stderr)


def test_a_copied_shard_is_refused(cluster, shards, records, write_table):
    shutil.copy(write_table(shards / "large.jsonl", records(1000, 7)), shards / "large copy.jsonl")
    with pytest.raises(normwer.InputError, match="duplicate id 'u7-"):
        score_shards(shards, scheduler=cluster.client)


def test_one_stray_id_among_many_is_found(cluster, tmp_path, write_table):
    for name, ids in (("a", range(3000)), ("b", [*range(3000, 6000), 1234])):
        write_table(tmp_path / f"{name}.jsonl", [{"id": id, "ref": "a", "hyp": "a"} for id in ids])
    with pytest.raises(normwer.InputError, match=r"b.jsonl:3001: duplicate id '1234'"):
        score_shards(tmp_path, scheduler=cluster.client)


def test_workers_with_other_versions_are_refused(cluster, shards, monkeypatch):
    monkeypatch.setattr("normwer.signature.SCORER_VERSION", 0)
    with pytest.raises(normwer.InputError, match="install the same versions"):
        score_shards(shards, scheduler=cluster.client)


def test_an_address_where_nothing_listens(cli, shards, package, monkeypatch):
    package("distributed")
    monkeypatch.setattr("normwer.api.cluster.CONNECT_SECONDS", 0.3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        run = cli("score", shards, "--scheduler", f"tcp://127.0.0.1:{reserved.getsockname()[1]}")
    assert (run.exit_code, "cannot reach a Dask scheduler" in run.stderr) == (2, True)


def test_a_worker_killed_midway_changes_nothing(cluster, shards, plugins, tmp_path):
    note = tmp_path / "stalled"
    with ThreadPoolExecutor() as thread:
        metrics = ["wer", plugins.Stalling(note)]
        job = thread.submit(
            score_shards, shards, "en", metrics, scheduler=cluster.address, utterances=tmp_path / "there"
        )
        cluster.processes[int(wait_for(lambda: text_of(note)))].kill()
        there = job.result(timeout=60)
    cluster.start_worker()
    here = score_shards(shards, "en", ["wer", plugins.Length()], utterances=tmp_path / "here")
    assert there.to_dict() == here.to_dict()
    assert contents(tmp_path / "there") == contents(tmp_path / "here")


def test_a_lost_scheduler_ends_the_command_with_one_line(package, shards, tmp_path):
    distributed, doomed = package("distributed"), Cluster(tmp_path)
    try:
        doomed.start_scheduler()
        doomed.start_worker()
        with distributed.Client(doomed.address, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=90)
            occupied = client.submit(time.sleep, 60)
            score = [sys.executable, "-m", "normwer", "score", shards, "--scheduler", doomed.address]
            command = subprocess.Popen(score, stderr=subprocess.PIPE, text=True)
            wait_for(lambda: client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)) > 2)
            assert not occupied.done()
            next(iter(doomed.processes.values())).kill()
            messages = command.communicate(timeout=60)[1]
    finally:
        doomed.stop()
    assert (command.returncode, messages.count("\n"), "scheduler was lost" in messages) == (2, 1, True)


@pytest.fixture
def languages(tmp_path, records, write_table):
    for number in range(3):
        rows = [row | {"language": ["de", "en", "zh"][n % 3]} for n, row in enumerate(records(30, number))]
        write_table(tmp_path / f"languages/part-{number}.jsonl", rows)
    return tmp_path / "languages"


@pytest.mark.parametrize("profile", ["auto", normwer.AutoProfile({"fillers.mode": "keep"})])
def test_many_languages(cluster, languages, tmp_path, profile):
    here = score_shards(languages, profile).to_dict()
    assert score_shards(languages, profile, scheduler=cluster.client).to_dict() == here
    normwer.normalize_shards(languages, tmp_path / "here", profile)
    normwer.normalize_shards(languages, tmp_path / "there", profile, scheduler=cluster.client)
    assert contents(tmp_path / "there") == contents(tmp_path / "here")


def test_a_worker_with_other_rules_for_a_language_is_refused(cluster, languages, monkeypatch):
    monkeypatch.setattr("normwer.signature._installed_version", lambda name: "0.0")
    with pytest.raises(normwer.InputError, match="install the same versions"):
        score_shards(languages, "auto", scheduler=cluster.client)
