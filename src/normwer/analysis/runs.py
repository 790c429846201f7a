"""Runs of insertions and deletions: passages that a system made up or skipped."""

import re
from collections.abc import Iterable, Iterator

from normwer.analysis.alignments import Alignment
from normwer.base.records import Record

SHORTEST_RUN = {"words": 5, "characters": 8}

_KINDS = {"I": "hallucinated", "D": "skipped"}
_ERRORS = re.compile("[SDI]+")


class Run(Record):
    """A stretch with nothing correct in it. `length` is its number of insertions or of deletions."""

    system: str
    id: str
    kind: str
    length: int
    # Where the stretch starts in the alignment's operations.
    position: int
    reference: str
    hypothesis: str


def find_runs(alignments: Iterable[Alignment], shortest: int) -> list[Run]:
    """The longest first."""
    found = [run for alignment in alignments for run in runs_in(alignment, shortest)]
    return sorted(found, key=lambda run: -run.length)


def runs_in(alignment: Alignment, shortest: int) -> Iterator[Run]:
    operations = alignment.operations
    if operations.count("I") < shortest and operations.count("D") < shortest:
        return
    aligned = list(alignment)
    # A substitution amid a run does not end it: which token of the run it falls on is arbitrary.
    for errors in _ERRORS.finditer(operations):
        for letter, kind in _KINDS.items():
            if (length := errors[0].count(letter)) >= shortest:
                stretch = aligned[errors.start() : errors.end()]
                said = alignment.join(each.reference for each in stretch if each.reference)
                heard = alignment.join(each.hypothesis for each in stretch if each.hypothesis)
                yield Run(alignment.system, alignment.id, kind, length, errors.start(), said, heard)
