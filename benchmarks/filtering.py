"""Times `normwer filter` beside `score`, and beside a script with OpenAI's normalizer and jiwer.

python benchmarks/filtering.py DATA [--sizes 100,17810,200000] [--largest 2000000] [--runs 3]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from scale import write_manifest
from timing import NORMWER, run, side_by_side

PEER = f"""
import json, sys
sys.path.insert(0, {str(Path(__file__).parent)!r})
import jiwer
from whisper_and_jiwer import whisper_normalizers

normalize = whisper_normalizers().EnglishTextNormalizer()
with open(sys.argv[1], "rb") as lines, open(sys.argv[2], "wb") as kept, open(sys.argv[3], "wb") as rejected:
    for line in lines:
        row = json.loads(line)
        said, heard = normalize(row["text"]), normalize(row["pred_text"])
        passes = jiwer.wer(said, heard) <= 0.1 if said.strip() else not heard.strip()
        (kept if passes else rejected).write(line)
"""


def filtering(manifest, profile, name):
    outputs = "-o", manifest.with_stem(name), "--rejected", manifest.with_stem("rejected")
    return [*NORMWER, "filter", manifest, "--max", "10%", "-p", profile, "--jobs", 1, "-q", *outputs]


def speed(data, scratch, sizes, runs):
    headings = "filter en", "score en", "filter whisper-en", "Whisper + jiwer"
    print(f"\nCPU seconds in one process\n{'rows':>10}" + "".join(f"{each:>19}" for each in headings))
    for size in sizes:
        manifest = write_manifest(scratch / "manifest.jsonl", data, size)
        ours, theirs = scratch / "ours.jsonl", scratch / "theirs.jsonl"
        commands = [
            filtering(manifest, "en", "kept"),
            [*NORMWER, "score", manifest, "-p", "en", "--metrics", "wer", "--jobs", 1],
            filtering(manifest, "whisper-en", ours.stem),
            [sys.executable, "-c", PEER, manifest, theirs, scratch / "rejected.jsonl"],
        ]
        times = "".join(f"{took.seconds:19.2f}" for took in side_by_side(commands, runs))
        # Under the peer's own rules, it must keep the peer's rows.
        same = "same" if ours.read_bytes() == theirs.read_bytes() else "DIFFERENT"
        print(f"{size:10,}{times}  {same} rows", flush=True)


def memory(data, scratch, largest):
    print(f"{'rows':>10}{'input MB':>10}{'CPU s':>8}{'peak MB':>9}")
    for size in (largest // 10, largest):
        manifest = write_manifest(scratch / "manifest.jsonl", data, size)
        took = run(filtering(manifest, "en", "kept"))
        print(f"{size:10,}{manifest.stat().st_size / 1e6:10.0f}{took.seconds:8.1f}{took.megabytes:9.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sizes", default="100,17810,200000")
    parser.add_argument("--largest", type=int, default=2_000_000)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        # First, since a child's peak is at least the size of this process.
        memory(arguments.data, Path(scratch), arguments.largest)
        speed(arguments.data, Path(scratch), map(int, arguments.sizes.split(",")), arguments.runs)


if __name__ == "__main__":
    main()
