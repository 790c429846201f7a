"""Times punctuation, case and entities beside WER alone: python benchmarks/formatting.py DATA_FOLDER"""

import sys
from pathlib import Path

from timing import NORMWER, side_by_side

RUNS = 3


def main(data: Path) -> None:
    print("| Earnings-21 | Systems | WER, s | The three, s | Ratio |")
    for cut in ("sentences", "calls"):
        folder = data / "earnings21" / cut
        systems = [path for path in sorted(folder.glob("*.txt")) if path.stem != "ref"]
        for chosen in (systems[:1], systems):
            score = [
                *NORMWER,
                "score",
                folder / "ref.txt",
                *chosen,
                "--format",
                "kaldi",
                "-p",
                "en",
                "--jobs",
                1,
            ]
            commands = [[*score, "--metrics", metrics] for metrics in ("wer", "punctuation,case,entities")]
            alone, three = (run.seconds for run in side_by_side(commands, RUNS))
            print(f"| {cut} | {len(chosen)} | {alone:.2f} | {three:.2f} | {three / alone:.2f}x |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
