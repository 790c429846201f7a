"""The matches that normalization created: raw spans that differ and were scored as correct."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, compress, islice

import numpy as np

from normwer.analysis.rescoring import Reduced, StepSets, has_braces
from normwer.analysis.tracing.columns import find_columns
from normwer.analysis.tracing.corpus import TracedBatch, TracedResult
from normwer.analysis.tracing.pieces import EDGE, Piece
from normwer.base.arrays import Integers, code_points, running_sums
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.scorer import Aligner, aligner_for
from normwer.utterance import Utterance

RawPair = tuple[str, str]

_PAIRS_AT_ONCE = 5000


class Matches:
    """Each distinct pair of spans is scored alone, with and without the steps that touch it."""

    def __init__(self, profile: Profile, traced: TracedResult, sets: StepSets) -> None:
        self._counts: Counter[RawPair] = Counter()
        coded = _count_matching_columns(traced, is_sclite=profile.conventions.aligner == "sclite")
        # Each text is held once.
        texts: dict[str, str] = {}

        def raw(codes: str) -> str:
            text = "".join([piece.raw for piece in _decoded(codes, traced)]).strip()
            return texts.setdefault(text, text)

        pairs = [(raw(said), raw(heard)) for said, heard in (column.split(EDGE) for column in coded)]
        for pair, count in zip(pairs, coded.values(), strict=True):
            if pair[0] != pair[1]:
                self._counts[pair] += count
        steps: list[int] = []
        in_context: dict[RawPair, int] = {}
        for batch in _aligned(self._counts, aligner_for(profile)):
            steps += sets.touching(batch)
            in_context |= dict.fromkeys(_unmatched(batch), 0)
        # One that matched only in its context is put down to the steps that touched it there.
        for pair, column in zip(pairs, coded, strict=True):
            if pair in in_context:
                rules = [rule for piece in _decoded(column, traced) for rule in piece.rules]
                in_context[pair] |= sets.named([rule.partition(": ")[0] for rule in rules])
        self._steps = list(map(in_context.get, self._counts, steps))

    def lost_under(self, reduced: Reduced) -> Counter[RawPair]:
        """The matches that fail under a profile that lacks some steps."""
        touched = compress(self._counts, map(reduced.missing.__and__, self._steps))
        lost = chain.from_iterable(map(_unmatched, _aligned(touched, reduced.align)))
        return Counter({pair: self._counts[pair] for pair in lost})


def _decoded(codes: str, traced: TracedResult) -> Iterator[Piece]:
    return map(traced.pieces.__getitem__, map(ord, codes))


def _count_matching_columns(traced: TracedResult, is_sclite: bool) -> Counter[str]:
    """The columns that have no error and are not one piece twice, as both sides' codes around an EDGE."""
    counts: Counter[str] = Counter()
    sizes = np.array([len(piece.tokens) for piece in traced.pieces], np.intp)
    for batches in traced.systems.values():
        # Most are one piece on each side. As numbers, those are counted far faster.
        singles = [np.zeros(0, np.int64)]
        for each in batches:
            said, heard, operations = _without_alternations(each, is_sclite)
            ours, theirs = code_points(said), code_points(heard)
            columns = find_columns(sizes[ours], sizes[theirs], operations)
            is_right = np.diff(running_sums(code_points(operations) != ord("C"))[columns.operations]) == 0
            is_single = (np.diff(columns.said) == 1) & (np.diff(columns.heard) == 1)
            single, longer = np.flatnonzero(is_right & is_single), np.flatnonzero(is_right & ~is_single)
            first, second = ours[columns.said[single]].astype(np.int64), theirs[columns.heard[single]]
            singles.append((first * len(sizes) + second)[first != second])
            sides = _stretches(said, columns.said, longer), _stretches(heard, columns.heard, longer)
            counts.update(map(EDGE.join, zip(*sides, strict=True)))
        distinct, times = np.unique(np.concatenate(singles), return_counts=True)
        for both, count in zip(distinct.tolist(), times.tolist(), strict=True):
            counts[EDGE.join(map(chr, divmod(both, len(sizes))))] += count
    return counts


def _without_alternations(traced: TracedBatch, is_sclite: bool) -> tuple[str, str, str]:
    """Both sides and their operations. Each text ends in an EDGE, which is correct.

    A span of an alternation cannot be scored alone. To sclite, all braces are alternations.
    """
    batch, said, heard = traced
    alignments = batch.alignments()
    if has_braces("".join([each.text for each in batch.references + batch.hypotheses])):
        kept = [
            not any(has_braces(side.text) and (side.alternations or is_sclite) for side in sides)
            for sides in zip(batch.references, batch.hypotheses, strict=True)
        ]
        ours, theirs = (EDGE.join(compress(side.split(EDGE), kept)) for side in (said, heard))
        return ours + EDGE, theirs + EDGE, "C".join(compress(alignments, kept)) + "C"
    return said + EDGE, heard + EDGE, "C".join(alignments) + "C"


def _stretches(codes: str, starts: Integers, chosen: Integers) -> Iterator[str]:
    return map(codes.__getitem__, map(slice, starts[chosen].tolist(), starts[chosen + 1].tolist()))


def _aligned(pairs: Iterable[RawPair], align: Aligner) -> Iterator[Batch]:
    rows = ((Utterance("", said), Utterance("", heard)) for said, heard in pairs)
    while some := list(islice(rows, _PAIRS_AT_ONCE)):
        yield align(some)[0]


def _unmatched(batch: Batch) -> Iterator[RawPair]:
    rows = compress(zip(batch.references, batch.hypotheses, strict=True), batch.counts.errors)
    return ((said.text, heard.text) for said, heard in rows)
