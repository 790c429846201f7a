"""Checks the sclite profile against NIST's sclite on Earnings-21, and times both.

    python benchmarks/sclite.py DATA [sentences] [calls] [marked]

`sentences` needs NIST's sctk. Times are CPU seconds of the whole process.
"""

import argparse
import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import NORMWER, run

import normwer

_SCORES = re.compile(r"id: \((\S+)\)\nScores: \(#C #S #D #I\) (\d+) (\d+) (\d+) (\d+)")
_SCLITE = "sctk sclite -r ref.trn -h hyp.trn -i spu_id -f 0 -o"


def ours(*files: object) -> list[object]:
    return [*NORMWER, "score", *files, "-p", "sclite", "--jobs", "1", "--json"]


def systems_in(folder: Path) -> list[Path]:
    return sorted(set(folder.glob("*.txt")) - {folder / "ref.txt"})


def copy_as_trn(source: Path, target: Path) -> dict[str, str]:
    texts = dict(line.partition(" ")[::2] for line in source.read_text("utf-8").splitlines())
    target.write_text("".join(f"{text} ({id})\n" for id, text in texts.items()), "utf-8")
    return texts


def sentences(data: Path) -> None:
    source = data / "earnings21/sentences"
    print(f"{'system':18} {'utterances':>10} {'differ':>6} {'sclite s':>8} {'ours s':>7} {'ratio':>6}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        references = copy_as_trn(source / "ref.txt", folder / "ref.trn")
        for system in systems_in(source):
            hypotheses = copy_as_trn(system, folder / "hyp.trn")
            report = run(f"{_SCLITE} pralign stdout".split(), folder).output.decode("utf-8", "replace")
            expected = {id: normwer.Counts(*map(int, counts)) for id, *counts in _SCORES.findall(report)}
            pairs = normwer.score(references, hypotheses, "sclite").pairs
            differ = sum(pair.words != expected[pair.id] for pair in pairs)
            theirs = run(f"{_SCLITE} rsum stdout".split(), folder).seconds
            own = run(ours("ref.trn", "hyp.trn"), folder).seconds
            print(f"{system.stem:18} {len(pairs):10} {differ:6} {theirs:8.2f} {own:7.2f} {theirs / own:6.1f}")


def calls(data: Path) -> None:
    source = data / "earnings21/calls"
    print(f"{'system':18} {'WER %':>6} {'ours s':>7} {'peak MB':>8}")
    for system in systems_in(source):
        seconds, megabytes, output = run(ours("ref.txt", system.name, "--format", "kaldi"), source)
        rate = json.loads(output)["systems"][0]["metrics"]["wer"]
        print(f"{system.stem:18} {100 * rate:6.2f} {seconds:7.2f} {megabytes:8.0f}")


def marked(data: Path) -> None:
    """Whole calls with alternations and optional words, which take the slower, general aligner."""
    source, marks = data / "earnings21/calls", {" the ": " { the / a / @ } ", " and ": " (and) "}
    print(f"{'system':18} {'unit':10} {'calls':>5} {'errors':>7} {'ours s':>7} {'peak MB':>8}")
    for system, unit, count in (
        ("google", "words", 10),
        ("kaldi-librispeech", "words", 10),
        ("google", "characters", 2),
    ):
        with TemporaryDirectory() as name:
            for side, changes in (("ref", marks), (system, {" we ": " { we / we are } "})):
                text = "\n".join((source / f"{side}.txt").read_text("utf-8").splitlines()[:count])
                for old, new in changes.items():
                    text = text.replace(old, new)
                Path(name, side).write_text(text, "utf-8")
            metric = "wer" if unit == "words" else "cer"
            options = f"--format=kaldi --metrics={metric} --set=scoring.unit={unit}".split()
            command = ours("ref", system, *options, "--set=scoring.sclite.optional_words=true")
            seconds, megabytes, output = run(command, Path(name))
        counts = json.loads(output)["systems"][0][unit]
        errors = counts["substitutions"] + counts["deletions"] + counts["insertions"]
        print(f"{system:18} {unit:10} {count:5} {errors:7} {seconds:7.2f} {megabytes:8.0f}")


if __name__ == "__main__":
    # Calls come first: a child's peak memory starts from this process's own.
    parts = {"calls": calls, "marked": marked, "sentences": sentences}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", metavar="part")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"unknown part: {', '.join(unknown)}")
    for part, measure in parts.items():
        if part in (arguments.parts or parts):
            measure(arguments.data.resolve())
