"""Measures whole processes. Times are CPU seconds, so that a busy machine skews them less."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

NORMWER = [sys.executable, "-m", "normwer"]


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def run(command: list, folder: Path | None = None, stdin: bytes = b"") -> Run:
    with TemporaryFile() as source, TemporaryFile() as output:
        source.write(stdin)
        source.seek(0)
        process = subprocess.Popen(list(map(str, command)), cwd=folder, stdin=source, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read())


def side_by_side(commands: list[list], runs: int) -> list[Run]:
    """The fastest run of each command. They take turns, so that all meet the same conditions."""
    rounds = [[run(command) for command in commands] for _ in range(runs)]
    return [min(each) for each in zip(*rounds, strict=True)]
