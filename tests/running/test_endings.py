"""Real processes, ended as a terminal, a pipe or a job scheduler would end them."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")

MAIN = """
import multiprocessing, sys
from normwer.cli.main import main
multiprocessing.set_start_method(sys.argv.pop(1))
main()
"""


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """Far more work than any test waits for."""
    folder = tmp_path_factory.mktemp("large")
    line = '{"ref": "it costs $5 on the 3rd of May", "hyp": "it cost five dollars on may third"}\n'
    for name in "abc":
        (folder / f"{name}.jsonl").write_text(line * 200_000)
    return folder


@pytest.fixture
def start(package):
    """Gives a running command and its children, once it has two workers."""
    psutil, started = package("psutil"), []

    def run(method, *arguments):
        command = [sys.executable, "-c", MAIN, method, *map(str, arguments), "-p", "en", "--jobs", "2"]
        process = psutil.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
        )
        started.append(process)
        # Spawning starts a tracker first.
        while len(children := process.children()) < 2 + (method == "spawn"):
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.005)
        started.extend(children)
        return process, children

    yield run
    for process in started:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def ending(process):
    """Workers share standard error, so it closes only when they have all gone."""
    _, messages = process.communicate(timeout=20)
    return process.returncode, messages


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_ctrl_c(start, large, method):
    process, _ = start(method, "score", large / "a.jsonl")
    os.killpg(process.pid, signal.SIGINT)
    assert ending(process) == (130, b"")


@pytest.mark.parametrize(("command", "option"), [("score", "--utterances"), ("normalize", "-o")])
def test_ctrl_c_leaves_no_part_of_an_output(start, large, tmp_path, command, option):
    process, _ = start("fork", command, large, option, tmp_path / "out")
    while not list(tmp_path.glob("out/*/*")):
        time.sleep(0.01)
    os.killpg(process.pid, signal.SIGINT)
    assert ending(process) == (130, b"")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_closed_pipe(start, large, method):
    process, _ = start(method, "normalize", large / "a.jsonl")
    assert b"five dollars" in process.stdout.readline()
    process.stdout.close()
    assert ending(process)[1] == b""


def test_workers_do_not_outlive_a_killed_parent(start, large):
    process, _ = start("fork", "score", large)
    process.kill()
    assert ending(process) == (-signal.SIGKILL, b"")


def test_a_killed_worker_ends_the_job_with_a_message(start, large):
    process, workers = start("fork", "score", large / "a.jsonl")
    workers[0].kill()
    status, messages = ending(process)
    assert (status, messages.count(b"\n"), b"ended by signal 9" in messages) == (2, 1, True)
