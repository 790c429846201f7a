"""Times suggest and errors --consensus beside score: python benchmarks/suggestions.py DATA_FOLDER

Also prints PriMock's top 30 rules, for a reader to judge, and the rates with and without them.
"""

import sys
from pathlib import Path

from timing import NORMWER, run, side_by_side

RUNS = 2
SETS = ("primock", "librispeech", "earnings21/calls")
PROFILES = ("basic", "en")


def inputs(folder: Path, profile: str) -> list:
    systems = [path for path in sorted(folder.glob("*.txt")) if path.stem != "ref"]
    return [folder / "ref.txt", *systems, "--format", "kaldi", "-p", profile, "--jobs", 1]


def main(data: Path) -> None:
    print("| Set | Profile | score, s | errors --consensus, s | suggest, s |")
    for name in SETS:
        for profile in PROFILES:
            commands = [
                [*NORMWER, *command, *inputs(data / name, profile)]
                for command in (["score"], ["errors", "--consensus"], ["suggest"])
            ]
            times = " | ".join(f"{each.seconds:.1f}" for each in side_by_side(commands, RUNS))
            print(f"| {name} | {profile} | {times} |", flush=True)
    for profile in PROFILES:
        print(run([*NORMWER, "suggest", *inputs(data / "primock", profile), "--top", 30]).output.decode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
