"""Runs: stretches of an alignment with nothing correct, and many insertions or many deletions."""

import re
from collections.abc import Iterator

SHORTEST_RUN = {"words": 5, "characters": 8, "mixed": 8}

_ERRORS = re.compile("[SDI]+")


def runs_of(operations: str, shortest: int) -> Iterator[tuple[str, int, slice]]:
    """Each run's letter, I or D, how often it has that, and its place. Over silence, any word is a run."""
    if operations and not operations.strip("I"):
        shortest = 1
    if operations.count("I") < shortest and operations.count("D") < shortest:
        return
    # A substitution amid a run does not end it: which token of the run it falls on is arbitrary.
    for errors in _ERRORS.finditer(operations):
        for letter in "ID":
            if (length := errors[0].count(letter)) >= shortest:
                yield letter, length, slice(*errors.span())
