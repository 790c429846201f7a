"""Times `normwer score` beside OpenAI's normalizer and jiwer, as whole processes on one core.

python benchmarks/english.py DATA [--runs N]
"""

import argparse
import random
import string
import sys
from compileall import compile_dir
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import NORMWER, side_by_side

HERE = Path(__file__).parent
PROFILES = ("en", "whisper-en")


def files_in(folder: Path) -> list[Path]:
    return sorted(
        folder.glob("*.txt"), key=lambda path: (path.stem != "ref", path.stem != "google", path.stem)
    )


def rare_words(folder: Path) -> list[Path]:
    """Random words and numbers that hardly repeat, so that doing each once saves nothing."""
    rng = random.Random(0)

    def word() -> str:
        if rng.random() < 0.03:
            return str(rng.randrange(100_000))
        return "".join(rng.choices(string.ascii_lowercase, k=rng.randint(4, 9)))

    said = [[word() for _ in range(20)] for _ in range(5000)]
    heard = [[each if rng.random() < 0.9 else word() for each in line] for line in said]
    for name, lines in (("ref", said), ("hyp", heard)):
        text = "".join(f"u{n} {' '.join(line).capitalize()}.\n" for n, line in enumerate(lines))
        (folder / f"{name}.txt").write_text(text)
    return files_in(folder)


def three_utterances(folder: Path) -> list[Path]:
    folder.mkdir()
    for name in ("ref.txt", "system-a.txt"):
        lines = (HERE.parent / "examples" / name).read_text().splitlines(keepends=True)
        (folder / name).write_text("".join(lines[:3]))
    return files_in(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--runs", type=int, default=3, help="the fastest run counts")
    options = parser.parse_args()
    # pip has compiled the peer's modules; an editable install may not have had ours compiled.
    compile_dir(HERE.parent / "src", quiet=1)
    sentences, calls = (files_in(options.data / "earnings21" / name) for name in ("sentences", "calls"))
    with TemporaryDirectory() as folder:
        cases = {
            "Earnings-21 by sentence, 7 systems": sentences,
            "Earnings-21 by call, 7 systems": calls,
            "Earnings-21 by sentence, 1 system": sentences[:2],
            "Earnings-21 by call, 1 system": calls[:2],
            "LibriSpeech, 4 systems": files_in(options.data / "librispeech"),
            "Words that hardly repeat": rare_words(Path(folder)),
            "Three utterances": three_utterances(Path(folder) / "three"),
        }
        print("| Work | Peer |", " | ".join(f"`{name}`" for name in PROFILES), "|\n|---|---|---|---|")
        for name, files in cases.items():
            score = [*NORMWER, "score", *files, "--format", "kaldi", "--jobs", "1", "--metrics", "wer", "-p"]
            commands = [
                [sys.executable, HERE / "whisper_and_jiwer.py", *files],
                *([*score, p] for p in PROFILES),
            ]
            peer, *ours = side_by_side(commands, options.runs)
            cells = [
                f"{r.seconds:.2f} s, {r.megabytes:.0f} MB, **{peer.seconds / r.seconds:.1f}x**" for r in ours
            ]
            print(
                f"| {name} | {peer.seconds:.2f} s, {peer.megabytes:.0f} MB |",
                " | ".join(cells),
                "|",
                flush=True,
            )


if __name__ == "__main__":
    main()
