"""Times diff beside compare, also from a stored file: python benchmarks/diff.py DATA_FOLDER"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import NORMWER, run, side_by_side

RUNS = 3
OPTIONS = ["--format", "kaldi", "-p", "en", "--jobs", 1]


def main(data: Path, scratch: Path) -> None:
    print("| Earnings-21 | compare, s | diff, s | From .jsonl, s | From .csv, s |")
    for cut in ("sentences", "calls"):
        # The new system is the better one, so that diff exits with 0.
        reference, old, new = (
            data / "earnings21" / cut / f"{name}.txt" for name in ("ref", "amazon", "microsoft")
        )
        stored = [scratch / f"{cut}.{ending}" for ending in ("jsonl", "csv")]
        for path in stored:
            run([*NORMWER, "score", reference, old, *OPTIONS, "--utterances", path])
        commands = [[*NORMWER, "compare", reference, old, new, *OPTIONS]]
        commands += [[*NORMWER, "diff", reference, own, new, *OPTIONS] for own in (old, *stored)]
        print(f"| {cut} |", *(f"{each.seconds:.2f} |" for each in side_by_side(commands, RUNS)))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
