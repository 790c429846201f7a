"""Runs every benchmark in turn: python benchmarks/everything.py DATA

Peers: pip install jiwer werx fastwer werpy kaldialign meeteval texterrors wetext more-itertools playwright,
pip install --no-deps openai-whisper==20250625, and the programs sctk and chromium.
"""

import subprocess
import sys
from pathlib import Path

SCRIPTS = (
    "english python_calls chinese many_languages sclite leaderboard meetings formatting significance readers "
    "html_report diff filtering suggestions protocols leakage scale accuracy"
)


def main(data: str) -> int:
    failed = []
    for name in SCRIPTS.split():
        print(f"\n## {name}\n", flush=True)
        if subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py"), data]).returncode:
            failed.append(name)
    if failed:
        print(f"Did not finish: {', '.join(failed)}", file=sys.stderr)
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
