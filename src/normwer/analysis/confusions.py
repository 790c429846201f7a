"""The tokens that a system confuses, drops and adds most often."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from normwer.analysis.alignments import Alignment
from normwer.base.records import Record

K = TypeVar("K", str, tuple[str, str])

_ERROR = re.compile("[SDI]")


class Confusion(Record):
    reference: str
    hypothesis: str
    count: int


class TokenCount(Record):
    token: str
    count: int


class Confusions(Record):
    """Each list has the most frequent first."""

    system: str
    substitutions: list[Confusion]
    deletions: list[TokenCount]
    insertions: list[TokenCount]
    # The two sides of the substitutions, each counted alone.
    misrecognized: list[TokenCount]
    falsely_recognized: list[TokenCount]
    # How many utterances have any error, and how many have each kind.
    utterances: dict[str, int]


def count_confusions(system: str, alignments: Iterable[Alignment], top: int | None = None) -> Confusions:
    pairs: list[tuple[str, str]] = []
    deleted: list[str] = []
    inserted: list[str] = []
    kinds: Counter[str] = Counter()
    for alignment in alignments:
        if not (errors := list(_ERROR.finditer(alignment.operations))):
            continue
        kinds.update({"any", *(error[0] for error in errors)})
        said, heard = alignment.reference, alignment.hypothesis
        insertions = deletions = 0
        for error in errors:
            kind, position = error[0], error.start()
            if kind == "S":
                pairs.append((said[position - insertions], heard[position - deletions]))
            elif kind == "D":
                deleted.append(said[position - insertions])
                deletions += 1
            else:
                inserted.append(heard[position - deletions])
                insertions += 1

    def tally(tokens: Iterable[str]) -> list[TokenCount]:
        return [TokenCount(*item) for item in most_frequent(Counter(tokens), top)]

    return Confusions(
        system,
        [Confusion(*pair, count) for pair, count in most_frequent(Counter(pairs), top)],
        tally(deleted),
        tally(inserted),
        tally(pair[0] for pair in pairs),
        tally(pair[1] for pair in pairs),
        {
            "errors": kinds["any"],
            "substitutions": kinds["S"],
            "deletions": kinds["D"],
            "insertions": kinds["I"],
        },
    )


def most_frequent(counts: Counter[K], top: int | None) -> list[tuple[K, int]]:
    """Ties go in alphabetical order, so that the order of the utterances does not matter."""
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:top]
