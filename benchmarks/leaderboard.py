"""Times `leaderboard-2026-08` on Earnings-21, beside OpenAI's normalizer with kaldialign, in CPU seconds.

    python benchmarks/leaderboard.py DATA [--runs 3] [--calls 44] [--only sentences]

The peer takes about ten minutes for one system's whole calls. `--calls` keeps only the first few.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from timing import NORMWER, run, side_by_side
from whisper_and_kaldialign import read, scorer

PROFILE = "leaderboard-2026-08"
SYSTEMS = ["google", "amazon", "microsoft", "speechmatics", "rev-kaldi", "rev-espnet", "kaldi-librispeech"]
PEER = Path(__file__).with_name("whisper_and_kaldialign.py")


def time_one_call(tool, files):
    """Leaves out imports, reading and loading the rules. The process is new, so no word is remembered."""
    reference, *systems = map(read, files)
    if tool == "peer":
        score = scorer()
    else:
        import normwer

        profile, score_all = normwer.load_profile(PROFILE), normwer.score

        def score(reference, systems):
            return score_all(reference, dict(zip(SYSTEMS, systems, strict=False)), profile)

    start = process_time()
    score(reference, systems)
    print(process_time() - start)


def measure(label, files, runs):
    ours = [*NORMWER, "score", *files, "--format", "kaldi", "-p", PROFILE, "--jobs", 1]
    whole = side_by_side([ours, [sys.executable, PEER, *files]], runs)
    report(f"{label}, whole process", whole[0].seconds, whole[1].seconds, f"{whole[0].megabytes:.0f} MB")
    commands = [[sys.executable, __file__, "--time", tool, *files] for tool in ("normwer", "peer")]
    rounds = [[float(run(command).output) for command in commands] for _ in range(runs)]
    report(f"{label}, one call in Python", *map(min, zip(*rounds, strict=True)))


def report(label, ours, peer, memory=""):
    print(f"{label:46}{ours:8.2f} s{peer:9.2f} s{peer / ours:7.1f}x  {memory}", flush=True)


def first_calls(source, count, folder):
    """Copies of the files, with only the reference's first calls."""
    kept = list(read(source / "ref.txt"))[:count]
    for name in ("ref", *SYSTEMS):
        texts = read(source / f"{name}.txt")
        (folder / f"{name}.txt").write_text("".join(f"{id} {texts[id]}\n" for id in kept), encoding="utf-8")
    return folder


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--calls", type=int, default=44)
    parser.add_argument("--only", choices=["sentences", "calls"])
    options = parser.parse_args()
    print(f"{'':46}{'normwer':>10}{'peer':>11}")
    with TemporaryDirectory() as scratch:
        for cut in [options.only] if options.only else ["sentences", "calls"]:
            folder = options.data / "earnings21" / cut
            if cut == "calls":
                folder = first_calls(folder, options.calls, Path(scratch))
            for systems, label in ((SYSTEMS[:1], "one system"), (SYSTEMS, "seven systems")):
                measure(
                    f"{cut}, {label}", [folder / f"{name}.txt" for name in ("ref", *systems)], options.runs
                )


if __name__ == "__main__":
    time_one_call(sys.argv[2], sys.argv[3:]) if sys.argv[1:2] == ["--time"] else main()
