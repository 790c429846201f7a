"""Checks the significance tests against sc_stats and in a simulation, and times them.

    python benchmarks/significance.py DATA [peer] [simulation] [earnings] [scale]

`peer` needs NIST's sctk. Times are CPU seconds.
"""

import argparse
import json
import re
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import timing

import normwer
from normwer.scoring.metrics.rates import WordErrorRate
from normwer.scoring.significance import CompareOptions, compare_result, paired_bootstrap
from normwer.scoring.significance.options import TESTS
from normwer.utterance import Corpus, Utterance

SETS = ("librispeech", "earnings21/sentences")
TRIALS = 1000


class Design(NamedTuple):
    speakers: int
    # The median number of utterances of a speaker.
    each: int
    # Standard deviations of logarithms: of that number, and of one system's chance to err on one speaker.
    size_spread: float
    system_by_speaker: float


DESIGNS = (
    Design(5, 20, 0, 0),
    Design(5, 20, 0, 0.3),
    Design(10, 20, 0, 0),
    Design(10, 20, 0, 0.3),
    Design(10, 10, 1.5, 0.3),
    Design(20, 20, 0, 0.3),
    Design(20, 8, 1.5, 0.3),
    Design(40, 10, 0, 0.3),
)


_RESULT = re.compile(r"MTCH_PR_RESULTS \(systems: (\S+) (\S+)\) \(# segs: *(\d+)\).*\(Z Stat: *(\S+)\)")


def run(*command: object, folder: Path, stdin: bytes = b"") -> tuple[bytes, float]:
    done = timing.run(list(command), folder, stdin)
    return done.output, done.seconds


def by_sctk(files: list[Path], folder: Path) -> tuple[dict[tuple[str, str], tuple[int, float]], float]:
    """Each pair's segments and statistic, and the time that they take without the verbose report."""
    for file in files:
        # sclite writes a word's double quotes into its SGML unescaped, and sc_stats then misreads the line.
        lines = file.read_text("utf-8").replace('"', "^").splitlines()
        rows = (line.partition(" ") for line in lines)
        (folder / file.stem).write_text("".join(f"{text} ({id})\n" for id, _, text in rows), "utf-8")
    aligned, seconds = b"", 0.0
    for name in (file.stem for file in files[1:]):
        command = f"sctk sclite -r ref trn -h {name} trn {name} -i spu_id -f 0 -o sgml stdout"
        output, taken = run(*command.split(), folder=folder)
        aligned, seconds = aligned + output, seconds + taken
    command = "sctk sc_stats -p -t mapsswe -n all"
    seconds += run(*command.split(), folder=folder, stdin=aligned)[1]
    run(*command.split(), "-v", folder=folder, stdin=aligned)
    found = _RESULT.findall((folder / "all.stats.mapsswe").read_text("utf-8", "replace"))
    return {(a, b): (int(segments), float(z)) for a, b, segments, z in found}, seconds


def peer(data: Path) -> None:
    for name in SETS:
        files = sorted(
            (data / name).resolve().glob("*.txt"), key=lambda file: (file.stem != "ref", file.stem)
        )
        command = [
            sys.executable,
            "-m",
            "normwer",
            "compare",
            *files,
            "--format=kaldi",
            "-p",
            "sclite",
            "--json",
        ]
        with TemporaryDirectory() as folder:
            theirs, their_seconds = by_sctk(files, Path(folder))
            output, seconds = run(*command, "--jobs=1", "--tests=mapsswe", folder=Path(folder))
            all_seconds = run(*command, "--jobs=1", folder=Path(folder))[1]
        pairs = json.loads(output)["comparisons"]
        agree = 0
        for pair in pairs:
            ours = pair["mapsswe"]["segments"], round(pair["mapsswe"]["statistic"], 3)
            if ours == theirs[pair["a"], pair["b"]]:
                agree += 1
            else:
                print(f"  {pair['a']} and {pair['b']}: {ours}, and sc_stats {theirs[pair['a'], pair['b']]}")
        print(f"{name}: segments and statistic agree in {agree} of {len(pairs)} pairs")
        print(f"  sclite and sc_stats  {their_seconds:6.2f} s")
        print(f"  normwer, MAPSSWE     {seconds:6.2f} s  {their_seconds / seconds:.1f}x")
        print(f"  normwer, all tests   {all_seconds:6.2f} s  {their_seconds / all_seconds:.1f}x")


def misheard(words: list[str], chance: float, random: np.random.RandomState) -> str:
    """An error makes another more likely on the next word, as in a real recognizer."""
    heard, wrong = [], False
    for word, (draw, kind) in zip(words, random.rand(len(words), 2).tolist(), strict=True):
        wrong = draw < (0.4 if wrong else chance)
        heard += [word] if not wrong else ["?"] if kind < 0.6 else [] if kind < 0.8 else [word, "?"]
    return " ".join(heard)


def simulated(design: Design, sentences: list[list[str]], random: np.random.RandomState) -> Corpus:
    """Two systems that are equal over all speakers, though each may suit some speakers better."""
    rows = []
    for speaker, level in enumerate(random.beta(4, 50, design.speakers)):
        suits = random.lognormal(0, design.system_by_speaker, 2)
        for _ in range(max(round(design.each * random.lognormal(0, design.size_spread)), 1)):
            words, chance = sentences[random.randint(len(sentences))], level * random.gamma(2, 0.5)
            said = Utterance(str(len(rows)), " ".join(words), {"speaker": speaker})
            rows.append((said, *(Utterance(said.id, misheard(words, chance * own, random)) for own in suits)))
    return Corpus(["a", "b"], rows)


def simulation(data: Path) -> None:
    """On real sentences that differ in difficulty, as their speakers do."""
    lines = (data / "librispeech/ref.txt").read_text("utf-8").splitlines()
    sentences, profile = [line.split()[1:] for line in lines], normwer.load_profile("none")
    ways = {"utterance": {"resample": "utterance"}, "uncorrected": {"group_correction": False}, "default": {}}
    print(f"Shares of {TRIALS} trials")
    for design in DESIGNS:
        random, total = np.random.RandomState(design.speakers), normwer.Counts()
        rejected: Counter[str] = Counter()
        ranges: dict[str, list[tuple[float, float]]] = {way: [] for way in ways}
        for seed in range(TRIALS):
            result = normwer.score_corpus(simulated(design, sentences, random), profile, "wer")
            total += result["a"].words + result["b"].words
            for way, options in ways.items():
                tests = None if way == "utterance" else ["mapsswe", "bootstrap"]
                found = compare_result(
                    result, CompareOptions(samples=1000, seed=seed, tests=tests, **options)
                )
                pair = found.comparisons[0]
                rejected[way] += pair.significant
                rejected.update(test for test in TESTS if not tests and getattr(pair, test).p <= 0.05)
                ranges[way] += [found.intervals[name]["wer"] for name in "ab"]
        print(design)
        print("  p <= 0.05      ", *(f"{test} {rejected[test] / TRIALS:.1%} " for test in TESTS))
        print("  false verdicts ", *(f"{way} {rejected[way] / TRIALS:.1%} " for way in ways))
        # The rate over all trials stands for the true one.
        covered = {way: np.mean([low <= total.rate <= high for low, high in ranges[way]]) for way in ways}
        print("  coverage       ", *(f"{way} {covered[way]:.1%} " for way in ways), flush=True)


def earnings(data: Path) -> None:
    """What resampling speakers changes on real systems."""
    folder = data / "earnings21/sentences"
    systems = {file.stem: file for file in sorted(folder.glob("*.txt")) if file.stem != "ref"}
    ids = [line.split()[0] for line in (folder / "ref.txt").read_text("utf-8").splitlines()]
    with TemporaryDirectory() as name:
        utt2spk = Path(name, "utt2spk")
        utt2spk.write_text("".join(f"{id} {id.rpartition('-')[0]}\n" for id in ids), "utf-8")
        result = normwer.score(folder / "ref.txt", systems, "en", "wer", format="kaldi", utt2spk=str(utt2spk))
    for unit in ("utterance", "auto"):
        found = compare_result(result, CompareOptions(resample=unit))
        significant = sum(pair.significant for pair in found.comparisons)
        print(f"{found.resampling.units:,} {found.resampling.unit}s: {significant} significant pairs")
        widths = {name: own["wer"][1] - own["wer"][0] for name, own in found.intervals.items()}
        print("  interval widths", *(f"{name} {100 * width:.2f} " for name, width in widths.items()))


def scale(data: Path) -> None:
    random = np.random.RandomState(0)
    for count in (100, 10_000, 1_000_000):
        lengths = random.randint(1, 40, count)
        a, b = ([random.binomial(lengths, 0.1).tolist(), lengths.tolist()] for _ in "ab")
        start = time.process_time()
        paired_bootstrap(WordErrorRate(), a, b)
        print(f"paired bootstrap of {count:9,} utterances  {time.process_time() - start:.2f} s")


def main() -> None:
    parts = {part.__name__: part for part in (peer, simulation, earnings, scale)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"unknown part {unknown.pop()!r}")
    for name in arguments.parts or parts:
        parts[name](arguments.data)


if __name__ == "__main__":
    main()
