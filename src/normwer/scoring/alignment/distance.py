"""Minimum edit distance between strings, with ties going to the alignment with most correct units.

Texts are coded words or plain characters. A long pair is cut into short stretches, at points that a best
alignment passes through. As all through scoring, `i` is a place in the reference, `j` in the hypothesis.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress, pairwise, starmap

from rapidfuzz.distance import MatchingBlock
from rapidfuzz.distance.Levenshtein import distance, editops, opcodes

from normwer.scoring.counts import CountColumns

STRETCH = 256
"""Longer texts are cut, and the tie rule holds within each stretch."""

Cuts = list[tuple[int, int]]
"""Points (i, j), from (0, 0) to the ends of both texts."""

# A hint that makes rapidfuzz try narrow bands first.
_LIKELY_ERRORS = 64
# In units: from here on, finding a bound saves more time than it takes.
_WORTH_A_BOUND = 5_000
# The usual distance between cuts, and how much agreement is kept between a cut and an error.
_STRIDE, _MARGIN = 32, 4
# Half the length of a run that both sides share. Runs of letters repeat by chance far more often.
_HALF_RUN_OF_WORDS, _HALF_RUN_OF_LETTERS = 3, 10
# How far a run may be from where it is expected. From _SUSPECT_DRIFT on, it must be half as long again.
_MOST_DRIFT, _SUSPECT_DRIFT = 300, 8
# A run that recurs within this distance may have been matched with the wrong copy.
_UNIQUE_WITHIN = 100

# Each error costs _ERROR and a substitution one more, so one sum holds both counts. For a given number
# of errors, fewer substitutions mean more correct units.
_ERROR = 1 << 24
_WEIGHTS = (_ERROR, _ERROR, _ERROR + 1)
_cost = partial(distance, weights=_WEIGHTS)
_errors = partial(distance, score_hint=_LIKELY_ERRORS)
_LETTERS = {"equal": "C", "replace": "S", "delete": "D", "insert": "I"}
_NOT_CORRECT = re.compile("[SDI]")


def error_total(reference: Sequence[str], hypothesis: Sequence[str]) -> int:
    """Time grows with the errors allowed for, so very long strings first get a bound from their stretches."""
    if len(reference) > _WORTH_A_BOUND and isinstance(reference, str) and isinstance(hypothesis, str):
        guess = _at_shared_runs(reference, hypothesis, STRETCH)
        bound = sum(starmap(_errors, stretches(reference, hypothesis, guess)))
        return bound if len(guess) == 2 else distance(reference, hypothesis, score_cutoff=bound)
    return _errors(reference, hypothesis)


def count(references: Sequence[str], hypotheses: Sequence[str], cuts: dict[int, Cuts]) -> CountColumns:
    """Count each pair. `cuts` may hold guesses for the long ones, and is left with where they were cut."""
    lengths = list(map(len, references)), list(map(len, hypotheses))
    if max(lengths[0] + lengths[1], default=0) > STRETCH:
        for index in compress(range(len(references)), map(is_long, references, hypotheses)):
            cuts[index] = cut(references[index], hypotheses[index], cuts.get(index))
    costs = [
        sum(starmap(_cost, stretches(said, heard, cuts[index])))
        if index in cuts
        else distance(said, heard, weights=_WEIGHTS)
        for index, (said, heard) in enumerate(zip(references, hypotheses, strict=True))
    ]
    return CountColumns(*lengths, [cost // _ERROR for cost in costs], [cost % _ERROR for cost in costs])


def operations(reference: str, hypothesis: str, cuts: Cuts | None = None) -> str:
    """The alignment that `count` counts, as a letter for each position: C, S, D or I."""
    return "".join(starmap(_stretch_operations, stretches(reference, hypothesis, cuts)))


def _stretch_operations(reference: str, hypothesis: str) -> str:
    if reference == hypothesis:
        return "C" * len(reference)
    blocks = opcodes(reference, hypothesis).as_list()
    letters = "".join([_LETTERS[tag] * max(i_end - i, j_end - j) for tag, i, i_end, j, j_end in blocks])
    substitutions = letters.count("S")
    if substitutions < 2 or substitutions == _cost(reference, hypothesis) % _ERROR:
        return letters
    # That path breaks the tie rule, so find another up to the last error.
    end = len(letters) - len(letters.rstrip("C"))
    return _best_path(reference[: len(reference) - end], hypothesis[: len(hypothesis) - end]) + "C" * end


def errors_in(operations: str) -> Iterator[tuple[str, int, int]]:
    """Each error's letter, and its position in the reference and in the hypothesis."""
    inserted = deleted = 0
    for error in _NOT_CORRECT.finditer(operations):
        kind, at = error[0], error.start()
        yield kind, at - inserted, at - deleted
        inserted += kind == "I"
        deleted += kind == "D"


def _best_path(reference: str, hypothesis: str) -> str:
    """Walks a path that keeps the distance. Unlike rapidfuzz's weighted path, it takes S before D or I."""
    letters = []
    left = _cost(reference, hypothesis)
    while reference and hypothesis:
        if reference[0] == hypothesis[0]:
            letter = "C"
        elif _cost(reference[1:], hypothesis[1:]) == left - _ERROR - 1:
            letter, left = "S", left - _ERROR - 1
        else:
            left -= _ERROR
            letter = "D" if _cost(reference[1:], hypothesis) == left else "I"
        letters.append(letter)
        reference, hypothesis = reference[letter != "I" :], hypothesis[letter != "D" :]
    return "".join(letters) + "D" * len(reference) + "I" * len(hypothesis)


def matching_blocks(reference: Sequence[str], hypothesis: Sequence[str]) -> list[MatchingBlock]:
    """The runs of agreement along a best alignment, and an empty one at the end."""
    return editops(reference, hypothesis, score_hint=_LIKELY_ERRORS).as_matching_blocks()


def stretches(reference: str, hypothesis: str, cuts: Cuts | None = None) -> list[tuple[str, str]]:
    """Without `cuts`, a long pair is cut here and a short one stays whole."""
    if not (cuts or is_long(reference, hypothesis)):
        return [(reference, hypothesis)]
    edges = pairwise(cuts or cut(reference, hypothesis))
    return [(reference[i:next_i], hypothesis[j:next_j]) for (i, j), (next_i, next_j) in edges]


def is_long(reference: str, hypothesis: str) -> bool:
    return len(reference) > STRETCH or len(hypothesis) > STRETCH


def cut(reference: str, hypothesis: str, guess: Cuts | None = None) -> Cuts:
    """Proving a guess takes a fifth of the time of finding a best alignment, and it is mostly right."""
    guess = guess or _at_shared_runs(reference, hypothesis, _STRIDE)
    if len(guess) == 2 or not is_best(reference, hypothesis, guess):
        return _along_alignment(reference, hypothesis)
    cuts = [(0, 0)]
    for (i, j), (next_i, next_j) in pairwise(guess):
        if next_i - i > STRETCH or next_j - j > STRETCH:
            inner = _along_alignment(reference[i:next_i], hypothesis[j:next_j])
            cuts += [(i + down, j + across) for down, across in inner[1:-1]]
        cuts.append((next_i, next_j))
    return cuts


def is_best(reference: str, hypothesis: str, cuts: Cuts) -> bool:
    """Whether the stretches have no more errors than the whole."""
    errors = sum(starmap(distance, stretches(reference, hypothesis, cuts)))
    return not errors or distance(reference, hypothesis, score_cutoff=errors - 1) == errors


def _at_shared_runs(reference: str, hypothesis: str, stride: int) -> Cuts:
    """The middles of runs that both sides have once, at about the same place."""
    is_words = len(set(reference[:STRETCH])) > STRETCH // 4  # An alphabet has fewer distinct letters.
    half = _HALF_RUN_OF_WORDS if is_words else _HALF_RUN_OF_LETTERS
    cuts = [(0, 0)]
    i = j = 0
    start, last, find = stride, len(reference) - 2 * half, hypothesis.find
    while start < last:
        end, expected = start + 2 * half, j + start - i
        # The sides can drift apart only as fast as the text goes on.
        drift = start - i if start - i < _MOST_DRIFT else _MOST_DRIFT
        found = find(run := reference[start:end], expected - drift, expected + drift + 2 * half)
        if (
            found >= 0
            and (
                abs(found - expected) < _SUSPECT_DRIFT
                or hypothesis.startswith(reference[start : end + half], found)
            )
            and find(run, found + 1, found + _UNIQUE_WITHIN) < 0
            and reference.find(run, start + 1, start + _UNIQUE_WITHIN) < 0
        ):
            cuts.append((i := start + half, j := found + half))
            start += stride
        else:
            start += half
    return [*cuts, (len(reference), len(hypothesis))]


def _along_alignment(reference: str, hypothesis: str) -> Cuts:
    """Amid runs of agreement where possible."""
    cuts = [(0, 0)]
    cut_i = cut_j = i = j = 0
    for block in matching_blocks(reference, hypothesis):
        next_i, next_j, size = block.a, block.b, block.size
        while next_i - cut_i > STRETCH or next_j - cut_j > STRETCH:
            # Between matches, any path that takes its substitutions first is as good as another.
            stride = STRETCH - max(i - cut_i, j - cut_j)
            cut_i, cut_j = i, j = min(i + stride, next_i), min(j + stride, next_j)
            cuts.append((i, j))
        i, j = next_i + size, next_j + size
        if i - cut_i > STRETCH or j - cut_j > STRETCH:
            # The run is a stretch of its own, so its length does not matter.
            margin = min(size // 2, STRETCH - max(next_i - cut_i, next_j - cut_j))
            cut_i, cut_j = i - min(size // 2, _MARGIN), j - min(size // 2, _MARGIN)
            cuts += (next_i + min(margin, _MARGIN), next_j + min(margin, _MARGIN)), (cut_i, cut_j)
        elif size >= _MARGIN and i - cut_i >= _STRIDE:
            cuts.append((cut_i := i - size // 2, cut_j := j - size // 2))
    return [*cuts, (len(reference), len(hypothesis))]
