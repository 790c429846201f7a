"""Minimum edit distance between strings, with ties going to the alignment with most correct units."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz.distance.Levenshtein import distance, opcodes

from normwer.scoring.alignment.cutting import LIKELY_ERRORS, Cuts, cut, is_long, stretches
from normwer.scoring.counts import CountColumns

# Each error costs _ERROR and a substitution one more, so one sum holds both counts. For a given number
# of errors, fewer substitutions mean more correct units.
_ERROR = 1 << 24
_WEIGHTS = (_ERROR, _ERROR, _ERROR + 1)
_LETTERS = {"equal": "C", "replace": "S", "delete": "D", "insert": "I"}
_NOT_CORRECT = re.compile("[SDI]")


def error_total(reference: str, hypothesis: str) -> int:
    return distance(reference, hypothesis, score_hint=LIKELY_ERRORS)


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
    if cuts or is_long(reference, hypothesis):
        parts = stretches(reference, hypothesis, cuts or cut(reference, hypothesis))
        return "".join([_stretch_operations(*part) for part in parts])
    return _stretch_operations(reference, hypothesis)


def _stretch_operations(reference: str, hypothesis: str) -> str:
    if reference == hypothesis:
        return "C" * len(reference)
    letters = "".join(
        [
            _LETTERS[tag] * max(i_end - i, j_end - j)
            for tag, i, i_end, j, j_end in opcodes(reference, hypothesis).as_list()
        ]
    )
    substitutions = letters.count("S")
    if substitutions < 2 or substitutions == distance(reference, hypothesis, weights=_WEIGHTS) % _ERROR:
        return letters
    # rapidfuzz's path breaks the tie rule, so find another between the first error and the last.
    start = len(letters) - len(letters.lstrip("C"))
    end = len(letters) - len(letters.rstrip("C"))
    middle = _best_path(reference[start : len(reference) - end], hypothesis[start : len(hypothesis) - end])
    return "C" * start + middle + "C" * end


def errors_in(operations: str) -> Iterator[tuple[str, int, int]]:
    """Each error's letter, and its position in the reference and in the hypothesis."""
    inserted = deleted = 0
    for error in _NOT_CORRECT.finditer(operations):
        kind, at = error[0], error.start()
        yield kind, at - inserted, at - deleted
        inserted += kind == "I"
        deleted += kind == "D"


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
