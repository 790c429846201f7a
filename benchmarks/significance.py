"""Checks the significance tests against sc_stats and in a simulation, and times them.

    python benchmarks/significance.py DATA [peer] [simulation] [scale]

`peer` needs NIST's sctk. Times are CPU seconds.
"""

import argparse
import json
import re
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import timing

import normwer
from normwer.scoring.metrics.rates import WordErrorRate
from normwer.scoring.significance import CompareOptions, compare_result, paired_bootstrap
from normwer.scoring.significance.options import TESTS
from normwer.utterance import Corpus, Utterance

SETS = ("librispeech", "earnings21/sentences")
# Speakers, and utterances for each.
SIZES = ((5, 4), (10, 10), (40, 10))
TRIALS = 2000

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


def simulation(data: Path) -> None:
    """Two systems that err alike, on real sentences that differ in difficulty, as their speakers do."""
    lines = (data / "librispeech/ref.txt").read_text("utf-8").splitlines()
    sentences, profile = [line.split()[1:] for line in lines], normwer.load_profile("none")
    print(f"Share of {TRIALS} trials with p <= 0.05")
    print("speakers utterances", *(f"{name:>9}" for name in (*TESTS, "by speaker")))
    for speakers, each in SIZES:
        random, rejected = np.random.RandomState(speakers), np.zeros(len(TESTS) + 1)
        for seed in range(TRIALS):
            rows = []
            for index, level in enumerate(np.repeat(random.beta(4, 50, speakers), each)):
                words, chance = sentences[random.randint(len(sentences))], level * random.gamma(2, 0.5)
                said = Utterance(str(index), " ".join(words), {"speaker": index // each})
                rows.append((said, *(Utterance(said.id, misheard(words, chance, random)) for _ in "ab")))
            result = normwer.score_corpus(Corpus(["a", "b"], rows), profile, "wer")
            pair = compare_result(result, CompareOptions(samples=1000, seed=seed)).comparisons[0]
            options = CompareOptions(samples=1000, seed=seed, resample="speaker", tests=["bootstrap"])
            ps = [
                *(getattr(pair, test).p for test in TESTS),
                compare_result(result, options).comparisons[0].p,
            ]
            rejected += np.array(ps) <= 0.05
        print(f"{speakers:8} {speakers * each:10}", *(f"{share:9.1%}" for share in rejected / TRIALS))


def scale(data: Path) -> None:
    random = np.random.RandomState(0)
    for count in (100, 10_000, 1_000_000):
        lengths = random.randint(1, 40, count)
        a, b = ([random.binomial(lengths, 0.1).tolist(), lengths.tolist()] for _ in "ab")
        start = time.process_time()
        paired_bootstrap(WordErrorRate(), a, b)
        print(f"paired bootstrap of {count:9,} utterances  {time.process_time() - start:.2f} s")


def main() -> None:
    parts = {part.__name__: part for part in (peer, simulation, scale)}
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
