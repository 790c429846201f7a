"""Measures large jobs: many utterances, several processes, shards, and one very long utterance.

python benchmarks/scale.py DATA [--parts stream,jobs,shards,long] [--utterances 2000000] [--profile en]
"""

import argparse
import json
import os
import random
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from rapidfuzz.distance import Levenshtein
from timing import NORMWER, run

SHARDS = 8
LONG_WORDS = 100_000


def texts(path):
    return dict(line.partition(" ")[::2] for line in path.read_text("utf-8").splitlines())


def write_manifest(path, data, count, first=0):
    """Earnings-21's sentences over and over. Each tenth has a new word, so the vocabulary keeps growing."""
    said, *systems = (
        texts(data / f"earnings21/sentences/{name}.txt") for name in ("ref", "google", "amazon", "microsoft")
    )
    pairs = cycle([(text, heard.get(id, "")) for heard in systems for id, text in said.items()])
    letters = str.maketrans("0123456789", "bdfgklmnpr")
    with path.open("w", encoding="utf-8") as file:
        for number, (text, heard) in enumerate(islice(pairs, first, first + count), first):
            new = "" if number % 10 else f" a{str(number).translate(letters)}"
            file.write(json.dumps({"id": f"utt-{number}", "text": text + new, "pred_text": heard}) + "\n")
    return path


def stream(data, scratch, count, profile):
    print(f"One process, -p {profile}\n{'utterances':>12}{'CPU s':>8}{'per second':>12}{'peak MB':>9}")
    for size in (count // 10, count):
        manifest = write_manifest(scratch / "paired.jsonl", data, size)
        took = run([*NORMWER, "score", manifest, "-p", profile, "--jobs", 1])
        print(f"{size:12,}{took.seconds:8.1f}{size / took.seconds:12,.0f}{took.megabytes:9.0f}", flush=True)


def on_the_clock(label, command, count):
    """Processes save waiting, not CPU time, so this needs an idle machine."""
    runs, line = [], f"{label:26}"
    for jobs in (["--jobs", 1], ["--jobs", os.cpu_count()], []):
        started = time.monotonic()
        took = run([*NORMWER, *command, *jobs])
        line += f"{time.monotonic() - started:8.1f} ({took.seconds:5.1f})"
        runs.append(took)
    outputs, rate = {took.output for took in runs}, count / runs[0].seconds
    print(f"{line}{rate:12,.0f}  {'same' if len(outputs) == 1 else 'DIFFERENT'} output", flush=True)


def clock_heading():
    print(f"{'Seconds (CPU seconds)':26}{'one job':>16}{'every core':>16}{'default':>16}{'one job, /s':>12}")


def jobs(data, scratch, count, profile):
    clock_heading()
    count //= 10
    manifest = write_manifest(scratch / "paired.jsonl", data, count)
    calls = sorted((data / "earnings21/calls").glob("*.txt"), key=lambda path: path.stem != "ref")
    on_the_clock("score, 7 systems' calls", ["score", *calls, "-p", profile], 44 * 7)
    on_the_clock("score, paired file", ["score", manifest, "-p", profile], count)
    on_the_clock("normalize, paired file", ["normalize", manifest, "-p", profile, "-q"], count)


def shards(data, scratch, count, profile):
    clock_heading()
    size, folder = count // 10 // SHARDS, scratch / "shards"
    folder.mkdir()
    for number in range(SHARDS):
        write_manifest(folder / f"{number}.jsonl", data, size, number * size)
    score, count = ["score", folder, "-p", profile], size * SHARDS
    on_the_clock("shards, WER", [*score, "--metrics", "wer"], count)
    on_the_clock("shards, WER, CER, SER", score, count)
    on_the_clock("shards, with --utterances", [*score, "--utterances", scratch / "counts"], count)
    on_the_clock("shards, normalize", ["normalize", folder, "-p", profile, "-qo", scratch / "made"], count)
    for name in ("shards", "counts"):
        print(f"{name}: {sum(f.stat().st_size for f in (scratch / name).iterdir()) / count:.0f} bytes each")


def long(data, scratch, _, profile):
    said, heard = (
        " ".join(texts(data / f"earnings21/calls/{name}.txt").values()).split()[:LONG_WORDS]
        for name in ("ref", "google")
    )
    unrelated = random.Random(1).choices(heard, k=LONG_WORDS)
    print(f"{LONG_WORDS:,} words against{'profile':>12}{'WER s':>8}{'CER s':>8}{'peak MB':>9}")
    cases = {"a real system": heard, "unrelated text": unrelated, "one word repeated": ["the"] * LONG_WORDS}
    (scratch / "ref.txt").write_text(" ".join(said), "utf-8")
    for name, words in cases.items():
        (scratch / "hyp.txt").write_text(" ".join(words), "utf-8")
        for rules in ("none", profile):
            score = [*NORMWER, "score", "ref.txt", "hyp.txt", "--format", "lines", "-p", rules, "--json"]
            wer, cer = (run([*score, "--metrics", metric], scratch) for metric in ("wer", "cer"))
            line = f"{name:21}{rules:>12}{wer.seconds:8.1f}{cer.seconds:8.1f}"
            line += f"{max(wer.megabytes, cer.megabytes):9.0f}"
            if rules == "none":
                exact = is_exact(wer, "wer", said, words) and is_exact(
                    cer, "cer", *map(" ".join, (said, words))
                )
                line += "  exact" if exact else "  NOT EXACT"
            print(line, flush=True)


def is_exact(took, metric, said, heard):
    """Against the whole table of distances, with no cuts and no bands."""
    rate = json.loads(took.output)["systems"][0]["metrics"][metric]
    return round(rate * len(said)) == Levenshtein.distance(said, heard)


def main():
    parts = {part.__name__: part for part in (stream, jobs, shards, long)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", default=",".join(parts))
    parser.add_argument("--utterances", type=int, default=2_000_000, help="jobs and shards take a tenth")
    parser.add_argument("--profile", default="en")
    arguments = parser.parse_args()
    for name in arguments.parts.split(","):
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](arguments.data.resolve(), Path(scratch), arguments.utterances, arguments.profile)
        print()


if __name__ == "__main__":
    main()
