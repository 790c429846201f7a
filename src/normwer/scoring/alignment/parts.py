"""Parts: the characters of scripts without spaces, and the whole words of the others."""

from itertools import accumulate, pairwise

from normwer.scoring.alignment.distance import matching_blocks


def ends_of(parts: list[str]) -> set[int]:
    return {0, *accumulate(map(len, parts))}


def respaced(reference: list[str], hypothesis: list[str]) -> list[str]:
    """Where whole parts hold the same characters on both sides, as "wi fi" and "wifi" do, cut them alike."""
    said, heard = "".join(reference), "".join(hypothesis)
    if said == heard:
        return reference
    if len(said) == len(reference) and len(heard) == len(hypothesis):
        return hypothesis
    theirs, ours = ends_of(reference), ends_of(hypothesis)
    for i, j, size in matching_blocks(said, heard):
        shared = [offset for offset in range(size + 1) if i + offset in theirs and j + offset in ours]
        for offset in range(shared[0], shared[-1]) if shared else ():
            (ours.add if i + offset in theirs else ours.discard)(j + offset)
    return [heard[start:end] for start, end in pairwise(sorted(ours))]
