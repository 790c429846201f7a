"""Times the leakage check on templated text, with as many test utterances as training lines.

python benchmarks/leakage.py
"""

import tempfile
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from random import Random
from time import process_time

from normwer.formats import ReadOptions
from normwer.protocols import find_leaks

SIZES = (1_000, 4_000, 16_000)
LINES = ReadOptions(format="lines")
OPENING = "thank you for calling the northern savings bank how may i"
CLOSING = "help you with your account this morning"
WORDS = [f"w{number}" for number in range(20_000)]
ZIPF = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))

Line = Callable[[Random], str]


def name(draw: Random) -> str:
    return f"n{draw.randrange(10**9)}"


def prose(draw: Random, least: int, most: int) -> str:
    return " ".join(draw.choices(WORDS, cum_weights=ZIPF, k=draw.randint(least, most)))


def one_slot(draw: Random) -> str:
    return f"{OPENING} {name(draw)} {CLOSING}"


def three_slots(draw: Random) -> str:
    return f"{name(draw)} {name(draw)} {OPENING} {CLOSING} {name(draw)}"


def small_slots(draw: Random) -> str:
    return f"a{draw.randrange(100)} {OPENING} b{draw.randrange(100)} {CLOSING} c{draw.randrange(100)}"


def digits(draw: Random) -> str:
    return f"{OPENING} {' '.join(draw.choices('0123456789', k=7))} {CLOSING}"


def free_ending(draw: Random) -> str:
    return f"{OPENING} {prose(draw, 3, 14)}"


def piece(draw: Random) -> str:
    start = draw.randrange(10)
    return f"{prose(draw, 2, 8)} {' '.join(one_slot(draw).split()[start : start + 10])} {prose(draw, 2, 8)}"


def reworded(draw: Random) -> str:
    return one_slot(draw).replace("may i", "may perhaps i").replace("you for", "for you")


# A line of the test set, and one of the training text.
CASES: dict[str, tuple[Line, Line]] = {
    "one slot": (one_slot, one_slot),
    "three slots": (three_slots, three_slots),
    "three slots of 100 words": (small_slots, small_slots),
    "seven digits": (digits, digits),
    "a shared opening": (free_ending, free_ending),
    "pieces of the template": (one_slot, piece),
    "the template reworded": (one_slot, reworded),
    "only the test set templated": (one_slot, lambda draw: prose(draw, 10, 30)),
    "only the training text templated": (lambda draw: prose(draw, 10, 30), one_slot),
}


def write(folder: Path, case: str, size: int) -> list[Path]:
    draw, files = Random(0), [folder / "test.txt", folder / "training.txt"]
    for file, line in zip(files, CASES[case], strict=True):
        file.write_text("".join(f"{line(draw)}\n" for _ in range(size)), "utf-8")
    return files


def main() -> None:
    print(f"{'CPU seconds':<34}" + "".join(f"{size:>9,}" for size in SIZES))
    with tempfile.TemporaryDirectory() as folder:
        for case in CASES:
            print(f"{case:<34}", end="")
            for size in SIZES:
                files, start = write(Path(folder), case, size), process_time()
                find_leaks(*files, "none", reading=LINES, training_reading=LINES)
                print(f"{process_time() - start:9.2f}", end="", flush=True)
            print()


if __name__ == "__main__":
    main()
