"""Times protocols and the leakage check beside the plain work that they cannot do without.

python benchmarks/protocols.py DATA
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import process_time

import normwer
from normwer.formats import read
from normwer.protocols import find_leaks, run_protocol, verify_protocol
from normwer.protocols.definition import read_protocol

PUBLISHED = Path(__file__).with_name("published.yaml")


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def show(name: str, took: float, plain_name: str, plain: float) -> None:
    print(f"{name:<44}{took:6.2f} s  {took / plain:4.1f}x {plain_name} ({plain:.2f} s)")


def fresh(name: str) -> normwer.Profile:
    """With empty caches, as in a new process."""
    return normwer.Profile(normwer.load_profile(name).document, validate=False)


def score_published(data: Path) -> None:
    for dataset in read_protocol(PUBLISHED).sets:
        systems = {name: data / file for name, file in dataset.hypothesis_files().items()}
        normwer.score(data / dataset.reference, systems, fresh(dataset.profile), "wer")


def time_leakage(name: str, test: Path, training: list[Path]) -> None:
    texts = [utterance.text for file in training for utterance in read(file)]
    plain = seconds(lambda: fresh("en").normalize_all(texts))
    words = sum(len(text.split()) for text in texts)
    took = seconds(lambda: find_leaks(test, training, fresh("en")))
    show(f"leakage, {name}, {words / 1e6:.1f}M words", took, "normalizing", plain)


def main(data: Path) -> None:
    plain = seconds(lambda: score_published(data))
    with tempfile.TemporaryDirectory() as output:
        show(
            "run",
            seconds(lambda: run_protocol(PUBLISHED, data=data, output=output)),
            "scoring",
            plain,
        )
        show(
            "verify",
            seconds(lambda: verify_protocol(PUBLISHED, data=data, output=output)),
            "scoring",
            plain,
        )
    training = sorted(
        set((data / "earnings21/sentences").glob("*.txt")) - {data / "earnings21/sentences/ref.txt"}
    )
    time_leakage("unrelated text", data / "librispeech/ref.txt", training)
    time_leakage("the same speech", data / "earnings21/sentences/ref.txt", training)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
