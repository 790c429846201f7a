"""Minimum edit distance between strings, with ties going to the alignment with most correct units."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from normwer.scoring.counts import CountColumns

STRETCH = 256
"""Longer texts are cut along a best alignment, and the tie rule holds within each stretch."""

Cuts = list[tuple[int, int]]

_SHORTEST_STRETCH = 16
_ANCHOR = 4
# Each error costs _ERROR and a substitution one more, so one sum holds both counts. For a given number
# of errors, fewer substitutions mean more correct units.
_ERROR = 1 << 24
_WEIGHTS = (_ERROR, _ERROR, _ERROR + 1)

distance = Levenshtein.distance


def error_total(reference: str, hypothesis: str) -> int:
    # The hint makes rapidfuzz try narrow bands first.
    return distance(reference, hypothesis, score_hint=64)


def cut(reference: str, hypothesis: str, avoid: tuple[Container[int], Container[int]] = ((), ())) -> Cuts:
    """Points on a best alignment: amid runs of agreement where possible, and away from `avoid`."""
    cuts = [(0, 0)]
    cut_i = cut_j = i = j = 0
    blocks = Levenshtein.editops(reference, hypothesis, score_hint=64).as_matching_blocks()
    for block in blocks:
        next_i, next_j, size = block.a, block.b, block.size
        while next_i - cut_i > STRETCH or next_j - cut_j > STRETCH:
            # Between matches, any path that takes its substitutions first is as good as another.
            stride = STRETCH - max(i - cut_i, j - cut_j)
            cut_i, cut_j = i, j = min(i + stride, next_i), min(j + stride, next_j)
            cuts.append((i, j))
        i, j = next_i + size, next_j + size
        if i - cut_i > STRETCH or j - cut_j > STRETCH:
            margin = min(size // 2, STRETCH - max(next_i - cut_i, next_j - cut_j))
            cut_i, cut_j = i - min(size // 2, _ANCHOR), j - min(size // 2, _ANCHOR)
            cuts += (next_i + min(margin, _ANCHOR), next_j + min(margin, _ANCHOR)), (cut_i, cut_j)
        elif size >= _ANCHOR and i - cut_i >= _SHORTEST_STRETCH:
            middle_i, middle_j = i - size // 2, j - size // 2
            if middle_i not in avoid[0] and middle_j not in avoid[1]:
                cuts.append((cut_i := middle_i, cut_j := middle_j))
    return [*cuts, (len(reference), len(hypothesis))]


def stretches(reference: str, hypothesis: str, cuts: Cuts) -> Iterator[tuple[str, str]]:
    return ((reference[i:next_i], hypothesis[j:next_j]) for (i, j), (next_i, next_j) in pairwise(cuts))


def cuts_of_long_pairs(
    references: Sequence[str], hypotheses: Sequence[str], done: Container[int] = ()
) -> dict[int, Cuts]:
    return {
        index: cut(reference, hypothesis)
        for index, (reference, hypothesis) in enumerate(zip(references, hypotheses, strict=True))
        if (len(reference) > STRETCH or len(hypothesis) > STRETCH) and index not in done
    }


def count(references: Sequence[str], hypotheses: Sequence[str], cuts: Mapping[int, Cuts]) -> CountColumns:
    """Count each pair. `cuts` has an entry for each long one."""
    costs = [
        distance(reference, hypothesis, weights=_WEIGHTS)
        if index not in cuts
        else sum([distance(a, b, weights=_WEIGHTS) for a, b in stretches(reference, hypothesis, cuts[index])])
        for index, (reference, hypothesis) in enumerate(zip(references, hypotheses, strict=True))
    ]
    return CountColumns(
        list(map(len, references)),
        list(map(len, hypotheses)),
        [cost // _ERROR for cost in costs],
        [cost % _ERROR for cost in costs],
    )


def operations(reference: str, hypothesis: str, cuts: Cuts | None = None) -> str:
    """The alignment that `count` counts, as a letter for each position: C, S, D or I."""
    if cuts:
        return "".join([operations(*pair) for pair in stretches(reference, hypothesis, cuts)])
    if reference == hypothesis:
        return "C" * len(reference)
    letters = "".join(
        [
            _LETTERS[tag] * max(i_end - i, j_end - j)
            for tag, i, i_end, j, j_end in Levenshtein.opcodes(reference, hypothesis).as_list()
        ]
    )
    substitutions = letters.count("S")
    if substitutions < 2 or substitutions == distance(reference, hypothesis, weights=_WEIGHTS) % _ERROR:
        return letters
    start = len(letters) - len(letters.lstrip("C"))
    end = len(letters) - len(letters.rstrip("C"))
    middle = _best_path(reference[start : len(reference) - end], hypothesis[start : len(hypothesis) - end])
    return "C" * start + middle + "C" * end


_LETTERS = {"equal": "C", "replace": "S", "delete": "D", "insert": "I"}


def _best_path(reference: str, hypothesis: str) -> str:
    """rapidfuzz gives weighted distances but no path, so walk the one that keeps the distance."""
    letters = []
    left = distance(reference, hypothesis, weights=_WEIGHTS)
    while reference and hypothesis:
        if reference[0] == hypothesis[0]:
            letter = "C"
        elif distance(reference[1:], hypothesis[1:], weights=_WEIGHTS) == left - _ERROR - 1:
            letter, left = "S", left - _ERROR - 1
        else:
            left -= _ERROR
            letter = "D" if distance(reference[1:], hypothesis, weights=_WEIGHTS) == left else "I"
        letters.append(letter)
        reference, hypothesis = reference[letter != "I" :], hypothesis[letter != "D" :]
    return "".join(letters) + "D" * len(reference) + "I" * len(hypothesis)
