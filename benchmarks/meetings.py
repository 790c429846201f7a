"""Times cpWER beside MeetEval's, on the raw words: python benchmarks/meetings.py DATA_FOLDER

It needs the extra `meeteval`. Both sides read the same SegLST files, and must count the same errors.
"""

import json
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import side_by_side

RUNS = 3

# Each prints the errors, and the CPU seconds of a second call, which imports nothing.
PROGRAM = """
import json, sys, time
from pathlib import Path
{imports}
sides = list(map(Path, sys.argv[1:3]))
def errors():
    {errors}
found, started = errors(), time.process_time()
if sys.argv[3:]:
    errors()
print(found, time.process_time() - started)
"""
OURS = PROGRAM.format(
    imports="import normwer",
    errors="return sum(each.errors for each in normwer.score(*sides, 'none', 'cpwer').only.assignments)",
)
THEIRS = PROGRAM.format(
    imports="from meeteval.io import SegLST; from meeteval.wer import cpwer",
    errors="return sum(cpwer(*(SegLST(json.loads(side.read_text())) for side in sides)).values()).errors",
)


def random_meetings(folder: Path, meetings: int, speakers: int, turns: int) -> list[Path]:
    """Overlapping turns. The system cuts each in two, and has a tenth of the words and speakers wrong."""
    rng, said, heard = random.Random(0), [], []
    for meeting in range(meetings):
        for turn in range(turns):
            speaker, words = rng.randrange(speakers), [f"w{rng.randrange(2000)}" for _ in range(12)]
            place = {"session_id": f"m{meeting}", "start_time": 3.0 * turn, "end_time": 3.0 * turn + 4}
            said.append(place | {"speaker": f"S{speaker}", "words": " ".join(words)})
            for half in (0, 1):
                own = [word if rng.random() < 0.9 else "x" for word in words[6 * half : 6 * half + 6]]
                guess = speaker if rng.random() < 0.9 else rng.randrange(speakers)
                times = {"start_time": 3.0 * turn + 3.5 * half, "end_time": 3.0 * turn + 3.5 * half + 0.5}
                heard.append(place | times | {"speaker": str(guess), "words": " ".join(own)})
    paths = [folder / f"{side}-{meetings}-{turns}.json" for side in ("ref", "hyp")]
    for path, segments in zip(paths, (said, heard), strict=True):
        path.write_text(json.dumps(segments))
    return paths


def main(data: Path, folder: Path) -> None:
    calls = data / "earnings21" / "speakers"
    sets = {
        "Earnings-21, 6 calls": [calls / "ref.seglst.json", calls / "amazon.seglst.json"],
        "1 meeting, 3 speakers, 10 turns": random_meetings(folder, 1, 3, 10),
        "300 meetings, 3 speakers, 10 turns": random_meetings(folder, 300, 3, 10),
        "30 meetings, 4 speakers, 100 turns": random_meetings(folder, 30, 4, 100),
        "10 meetings, 8 speakers, 800 turns": random_meetings(folder, 10, 8, 800),
    }
    print("| Set | Process: normwer, s | MeetEval, s | Ratio | Call: normwer, s | MeetEval, s | Ratio |")
    for name, sides in sets.items():
        commands = [[sys.executable, "-c", program, *sides] for program in (OURS, THEIRS)]
        processes = side_by_side(commands, RUNS)
        assert len({run.output.split()[0] for run in processes}) == 1, f"the errors differ on {name}"
        calls = [
            float(run.output.split()[1]) for run in side_by_side([[*c, "again"] for c in commands], RUNS)
        ]
        cells = (f"{a:.3f} | {b:.3f} | {b / a:.1f}x" for a, b in ([run.seconds for run in processes], calls))
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(sys.argv[1]), Path(temporary))
