"""Compares a run's numbers with the stored ones, which another version may have laid out otherwise."""

import re
from collections.abc import Iterator
from contextlib import suppress
from math import isclose
from pathlib import Path

from normwer.protocols.differences import Change, changes
from normwer.protocols.findings import Verification
from normwer.protocols.run import ProtocolRun
from normwer.protocols.statistics import Statistics, read_statistics
from normwer.protocols.stored import RESULTS, STATISTICS, DamagedError, read_stored

# Another Python may round otherwise, and so change the last of the nine digits of a p value.
_ROUNDING = 2e-8
_DECIMAL = re.compile(r"\d+\.\d+")


def compare_results(found: Verification, run: ProtocolRun, folder: Path) -> None:
    if not (folder / RESULTS).is_file():
        return
    try:
        stored = read_stored(folder / RESULTS)
    except DamagedError as error:
        found.add("output", [str(error)])
        return
    numbers: list[str] = []
    details: list[str] = []
    # The scores come before the tests and intervals that follow from them.
    for change in sorted(changes(stored, run.to_dict()), key=lambda each: each.path[2:3] != ("systems",)):
        # What a signature stands for is compared on its own.
        if change.path[-1] == "signature" or (found.is_other_version and change.is_new_key):
            continue
        is_detail = _is_rounding(change) or (found.is_other_version and _is_wording(change))
        (details if is_detail else numbers).append(f"{RESULTS}: {change.describe('stored', 'recomputed')}")
    found.add("number", numbers)
    found.add("detail", details)
    if found.passed and found.differences and (folder / STATISTICS).is_file():
        with suppress(DamagedError):  # It is named among the outputs.
            found.add("number", _count_changes(read_statistics(folder), run.statistics))


def _is_rounding(change: Change) -> bool:
    old, new = change.old, change.new
    return isinstance(old, float) and isinstance(new, float) and isclose(old, new, rel_tol=_ROUNDING)


def _is_wording(change: Change) -> bool:
    """The sentences, and the names of the inputs' formats. The inputs themselves are compared by hash."""
    match change.path:
        case ("gates", _, "finding"):  # A baseline's score and p value are stored nowhere else.
            return set(_DECIMAL.findall(str(change.old))) <= set(_DECIMAL.findall(str(change.new)))
        case ("sets", _, "inputs", *_) | ("sets", _, "comparisons", _, "verdict" | "declined", *_):
            return True
    return False


def _count_changes(stored: Statistics, now: Statistics) -> Iterator[str]:
    """Changes in single utterances can cancel out in the totals."""
    for change in changes(_counts(stored), _counts(now)):
        if not change.is_new_key:
            yield f"{STATISTICS}: {change.describe('stored', 'recomputed')}"


def _counts(statistics: Statistics) -> dict[str, dict[int, tuple[float, ...]]]:
    """By the utterances' order, since another reader may give them other ids."""
    return {
        f"{name} > {system} > {metric} > utterance": dict(enumerate(zip(*table, strict=True), 1))
        for name, kept in statistics.sets.items()
        for system, own in kept.systems.items()
        for metric, table in own.metrics.items()
    }
