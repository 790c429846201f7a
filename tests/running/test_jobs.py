import itertools
import multiprocessing
import os
import subprocess
import sys
import threading
import time

import pytest

import normwer
from normwer.base import pipeline
from normwer.base.pipeline import Pipeline
from normwer.base.processes import WorkerError
from normwer.formats import open_corpus

pytestmark = pytest.mark.usefixtures("small_batches")
forks = pytest.mark.parametrize("start_method", ["fork"], indirect=True)


@pytest.fixture
def manifest(tmp_path, records, write_table):
    return write_table(tmp_path / "paired.jsonl", records(400))


def test_every_output_is_the_same_for_any_number_of_jobs(cli, manifest, tmp_path, start_method):
    def outputs(jobs):
        table = tmp_path / f"{jobs}.csv"
        options = "--metrics", "wer,cer,ser,wwer,wil", "--by", "speaker", "--utterances", table
        run = cli("score", manifest, "-p", "en", "--json", "--jobs", jobs, *options)
        assert run.exit_code == 0, run.stderr
        return run.stdout_bytes, table.read_bytes()

    assert outputs(3) == outputs(1)


@forks
@pytest.mark.parametrize("profile", ["en", "sclite", "zh", "whisper-en"])
def test_pairs_come_back_whole(manifest, profile, start_method):
    def seen(jobs):
        result = normwer.score_corpus(open_corpus(manifest), normwer.load_profile(profile), jobs=jobs)
        pairs = [pair for system in result.systems for pair in system.pairs]
        return result.to_dict(), [(pair.id, pair.alignment, pair.characters) for pair in pairs]

    assert seen(2) == seen(1)


@forks
@pytest.mark.parametrize("command", ["compare", "errors"])
def test_other_commands_take_jobs(cli, manifest, command, start_method):
    one, two = (cli(command, manifest, "--json", "--jobs", jobs) for jobs in (1, 2))
    assert (two.exit_code, two.stdout) == (0, one.stdout)


@forks
def test_kept_batches_share_their_worker_s_vocabulary(manifest, start_method):
    batches = normwer.score_corpus(open_corpus(manifest), normwer.load_profile(), jobs=2).systems[0].batches
    assert len({id(batch.vocabulary) for batch in batches}) <= 2 < len(batches)


class Fractions(normwer.Metric):
    def statistics(self, pair):
        return [1 / (1 + len(pair.reference.text))]

    def value(self, totals):
        return totals[0]


@forks
def test_sums_of_fractions_do_not_depend_on_jobs(manifest, start_method):
    profile = normwer.load_profile()
    results = [normwer.score_corpus(open_corpus(manifest), profile, Fractions(), jobs=n) for n in (1, 2, 5)]
    assert len({result.systems[0].metrics["fractions"] for result in results}) == 1


@pytest.mark.parametrize("start_method", ["spawn"], indirect=True)
def test_work_that_cannot_be_pickled_is_refused(manifest, start_method):
    metric = Fractions()
    metric.value = lambda totals: 0
    with pytest.raises(normwer.InputError, match="use jobs=1"):
        normwer.score_corpus(open_corpus(manifest), normwer.load_profile(), metric, jobs=2)


@forks
def test_the_first_fault_in_the_file_is_the_one_reported(cli, tmp_path, records, write_table, start_method):
    rows = records(1200)
    rows[1100]["ref"] = "a { b / c"
    path = write_table(tmp_path / "bad.jsonl", rows)
    path.write_text(path.read_text() + "not json\n")
    one, four = (cli("score", path, "-p", "sclite", "--jobs", jobs) for jobs in (1, 4))
    assert (four.exit_code, four.stderr) == (2, one.stderr)
    assert "u0-1100" in four.stderr


@pytest.mark.parametrize("jobs", [0, -1, 1.5])
def test_jobs_must_be_a_count(manifest, jobs):
    with pytest.raises(normwer.InputError, match="jobs is a number"):
        normwer.score_corpus(open_corpus(manifest), normwer.load_profile(), jobs=jobs)


def outcomes(work, tasks, jobs):
    found = []
    with Pipeline(work, jobs) as line:
        for task in tasks:
            line.put(task, found.append)
    return found


def process_id(_):
    return os.getpid()


def test_by_default_only_long_work_is_spread(monkeypatch, start_method):
    monkeypatch.setattr(pipeline, "cores", lambda: 2)
    alone = pipeline._TASKS_ALONE[start_method]
    with Pipeline(abs, None) as line:
        for task in range(alone + 2):
            assert not multiprocessing.active_children()
            line.put(task, id)
        assert len(multiprocessing.active_children()) == 2


@forks
def test_no_process_starts_for_one_task(start_method):
    assert outcomes(process_id, [0], 8) == [os.getpid()]


@forks
def test_a_daemon_process_does_the_work_itself(start_method):
    with multiprocessing.Pool(1) as loader:
        assert len(set(loader.apply(outcomes, (process_id, [0] * 5, 2)))) == 1


@forks
def test_a_slow_task_keeps_its_place_and_reading_does_not_run_ahead(start_method):
    found = []
    with Pipeline(lambda number: time.sleep(0.2 * (number == 0)) or number, 2) as line:
        for number in range(30):
            line.put(number, found.append)
            assert number - len(found) < 5
    assert found == list(range(30))


@forks
def test_a_killed_worker_is_an_error_and_not_a_wait(start_method):
    def work(number):
        if number == 3:
            os.kill(os.getpid(), 9)

    with pytest.raises(WorkerError, match="signal 9"):
        outcomes(work, range(10), 2)


@forks
def test_a_worker_killed_while_it_answers_is_an_error_too(start_method):
    def work(number):
        if number == 3:
            threading.Timer(0.01, os.kill, (os.getpid(), 9)).start()
        return bytes(5_000_000)

    with pytest.raises(WorkerError, match="signal 9"), Pipeline(work, 2) as line:
        for number in itertools.count():
            line.put(number, len)


@forks
def test_a_fault_in_a_worker_keeps_its_type_and_traceback(start_method):
    with pytest.raises(ZeroDivisionError) as raised:
        outcomes(lambda number: 1 / number, [2, 1, 0], 2)
    assert "1 / number" in raised.value.__notes__[0]


@pytest.mark.parametrize("command", ["score", "normalize"])
def test_a_small_run_imports_no_machinery(manifest, command):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "normwer", command, manifest],
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"multiprocessing", "concurrent.futures", "dask", "distributed"}
