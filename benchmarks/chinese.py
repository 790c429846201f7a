"""Times `normwer score -p zh` on commonvoice-zh beside wetext's normalizer and jiwer, as whole processes.

    python benchmarks/chinese.py DATA [--peer-python PYTHON] [--runs N]

PYTHON is an interpreter that has wetext and jiwer installed.
"""

import argparse
import sys
from pathlib import Path

from timing import NORMWER, side_by_side

# It normalizes the reference once, and computes CER alone; normwer also segments and computes WER and SER.
PEER = """
import sys, jiwer, wetext
normalizer = wetext.Normalizer(
    lang="zh", operator="tn", traditional_to_simple=True, full_to_half=True,
    remove_interjections=True, remove_puncts=True, remove_erhua=True,
)
def read(path):
    rows = (line.rstrip("\\n").partition(" ") for line in open(path, encoding="utf-8"))
    return {key: "".join(normalizer.normalize(text).split()) if text.strip() else "" for key, _, text in rows}
reference = read(sys.argv[1])
for path in sys.argv[2:]:
    hypothesis = read(path)
    print(path, jiwer.cer(list(reference.values()), [hypothesis[key] for key in reference]))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds commonvoice-zh/")
    parser.add_argument("--peer-python", default=sys.executable)
    parser.add_argument("--runs", type=int, default=3, help="the fastest run counts")
    options = parser.parse_args()

    folder = options.data / "commonvoice-zh"
    if not (reference := folder / "ref.txt").is_file():
        parser.error(f"{reference} does not exist")
    files = [str(path) for path in (reference, *sorted(set(folder.glob("*.txt")) - {reference}))]
    commands = (
        [*NORMWER, "score", *files, "-p", "zh", "--jobs", "1"],
        [options.peer_python, "-c", PEER, *files],
    )
    ours, theirs = (best.seconds for best in side_by_side(commands, options.runs))
    print(f"CPU time: normwer {ours:.2f} s, wetext and jiwer {theirs:.2f} s, ratio {theirs / ours:.1f}x")


if __name__ == "__main__":
    main()
