"""Times `normwer score -p auto` on all of FLEURS' languages in one manifest, as whole processes.

    python benchmarks/many_languages.py DATA [--runs N]

Beside it stand one run of normwer for each language, and OpenAI's basic normalizer with jiwer.
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from accuracy import read
from timing import NORMWER, side_by_side

# It knows no numbers, and no language's spellings.
PEER = f"""
import collections, json, sys, jiwer
sys.path.append({str(Path(__file__).parent)!r})
from whisper_and_jiwer import whisper_normalizers
normalize = whisper_normalizers().BasicTextNormalizer()
languages = collections.defaultdict(list)
for row in map(json.loads, open(sys.argv[1], encoding="utf-8")):
    languages[row["language"]].append((normalize(row["text"]), normalize(row["pred_text"])))
for language, pairs in languages.items():
    rate = jiwer.cer if language in ("zh", "ja", "ko", "th") else jiwer.wer
    print(language, rate(*map(list, zip(*pairs))))
"""


def manifest_of(folder: Path) -> str:
    """The languages have different systems, so each system's output is rows of its own."""
    reference = read(folder / "ref.txt")
    rows = (
        {"language": folder.name, "text": reference[key], "pred_text": text}
        for system in sorted(set(folder.glob("*.txt")) - {folder / "ref.txt"})
        for key, text in read(system).items()
    )
    return "".join(json.dumps(row) + "\n" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds fleurs/")
    parser.add_argument("--runs", type=int, default=3, help="the fastest run counts")
    options = parser.parse_args()
    if not (references := sorted(options.data.glob("fleurs/*/ref.txt"))):
        parser.error(f"{options.data / 'fleurs'} holds no languages")

    manifests = {path.parent.name: manifest_of(path.parent) for path in references}
    manifests = {"auto": "".join(manifests.values()), **manifests}
    with TemporaryDirectory() as folder:
        commands = [[sys.executable, "-c", PEER, Path(folder, "auto.jsonl")]]
        for profile, text in manifests.items():
            (path := Path(folder, f"{profile}.jsonl")).write_text(text)
            commands.append([*NORMWER, "score", path, "-p", profile, "--jobs", "1"])
        peer, auto, *alone = side_by_side(commands, options.runs)

    rows = manifests["auto"].count("\n")
    print(f"auto, {rows:,} rows in {len(alone)} languages: {auto.seconds:.2f} s, {auto.megabytes:.0f} MB")
    others = {"a run for each": sum(run.seconds for run in alone), "whisper and jiwer": peer.seconds}
    for name, seconds in others.items():
        print(f"{name}: {seconds:.2f} s, ratio {seconds / auto.seconds:.1f}x")


if __name__ == "__main__":
    main()
