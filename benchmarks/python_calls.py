"""Times calls from Python beside each peer that is installed.

    python benchmarks/python_calls.py DATA [--runs N]

Each call runs in a new process, so no cache is warm. Imports and reading the files are not timed.
"""

import argparse
import subprocess
import sys
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from whisper_and_jiwer import whisper_normalizers

PEER_SECONDS = 120
WER = {
    "normwer": "normwer.wer(refs, hyps, 'none')",
    "jiwer": "jiwer.wer(refs, hyps)",
    "werx": "werx.wer(refs, hyps)",
    "fastwer": "fastwer.score(hyps, refs)",
    "werpy": "werpy.wer(refs, hyps)",
    "kaldialign": "[kaldialign.edit_distance(r.split(), h.split()) for r, h in pairs]",
    "texterrors": "[texterrors.align_texts(r.split(), h.split(), use_chardiff=False) for r, h in pairs]",
}
CER = {"normwer": "normwer.cer(refs, hyps, 'none')", "jiwer": "jiwer.cer(refs, hyps)"}
LOOP = {
    "normwer": "[normwer.wer(r, h, profile='en') for r, h in pairs]",
    "whisper+jiwer": "[jiwer.wer(whisper(r), whisper(h)) for r, h in pairs]",
}
NORMALIZE = {"normwer": "list(map(normwer.load_profile('en'), refs))", "whisper": "list(map(whisper, refs))"}
CASES = {
    "`none`, WER of 17,810 sentences": ("earnings21/sentences", WER),
    "`none`, CER of 17,810 sentences": ("earnings21/sentences", CER),
    "`none`, WER of 44 calls": ("earnings21/calls", WER),
    "`none`, CER of 44 calls": ("earnings21/calls", CER),
    '`wer(a, b, profile="en")` on each sentence': ("earnings21/sentences", LOOP),
    "`profile(text)` on each sentence": ("earnings21/sentences", NORMALIZE),
}


def time_one(folder: Path, tool: str, call: str) -> float:
    names = {
        name: whisper_normalizers().EnglishTextNormalizer() if name == "whisper" else import_module(name)
        for name in tool.split("+")
    }
    for name, file in (("refs", "ref.txt"), ("hyps", "google.txt")):
        names[name] = [line.partition(" ")[2] for line in (folder / file).read_text("utf-8").splitlines()]
    names["pairs"] = list(zip(names["refs"], names["hyps"], strict=True))
    start = time.process_time()
    eval(call, names)
    return time.process_time() - start


def best_time(folder: Path, tool: str, call: str, runs: int) -> float:
    command = [sys.executable, __file__, folder, "--one", tool, call]
    times = [float("inf")]
    while len(times) <= runs and (len(times) == 1 or min(times) < 5):
        times.append(float(subprocess.check_output(command, timeout=PEER_SECONDS)))
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--runs", type=int, default=3, help="the fastest run counts")
    parser.add_argument("--one", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.one:
        print(time_one(options.data, *options.one))
        return
    print("| Work | normwer | Peers, and how many times as fast normwer is |\n|---|---|---|")
    for name, (folder, calls) in CASES.items():
        ours, cells = best_time(options.data / folder, "normwer", calls["normwer"], options.runs), []
        for tool, call in calls.items():
            if tool != "normwer" and all(map(find_spec, tool.split("+"))):
                try:
                    theirs = best_time(options.data / folder, tool, call, options.runs)
                    cells.append(f"{tool} {theirs:.2f} s (**{theirs / ours:.1f}x**)")
                except subprocess.SubprocessError:
                    cells.append(f"{tool} did not finish")
        print(f"| {name} | {ours:.2f} s | {', '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
