"""The matches that normalization created: raw spans that differ and were scored as correct."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, compress

import numpy as np

from normwer.analysis.rescoring import Reduced, StepSets, has_braces
from normwer.analysis.tracing import Tracer
from normwer.analysis.tracing.columns import find_columns
from normwer.analysis.tracing.pieces import EDGE
from normwer.base.arrays import Integers, code_points, running_sums
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.results import Scores
from normwer.scoring.scorer import Aligner, Origins, aligner_for, in_batches
from normwer.utterance import Utterance

RawPair = tuple[str, str]


class Matches:
    """Each distinct pair of spans is scored alone, with and without the steps that touch it."""

    def __init__(self, result: Scores, tracer: Tracer, sets: StepSets) -> None:
        coded: Counter[tuple[str, str]] = Counter()
        is_sclite = result.profile.conventions.aligner == "sclite"
        for batch in chain.from_iterable(system.batches for system in result.systems):
            coded.update(_matching_columns(batch, tracer, is_sclite))
        self._counts: Counter[RawPair] = Counter()
        raw_of = {codes: _raw(tracer, codes) for codes in set(chain.from_iterable(coded))}
        for (said, heard), count in coded.items():
            if raw_of[said] != raw_of[heard]:
                self._counts[raw_of[said], raw_of[heard]] += count
        self._steps: list[int] = []
        in_context: dict[RawPair, int] = {}
        for batch in _aligned(self._counts, aligner_for(result.profile)):
            self._steps += sets.touching(batch)
            in_context |= dict.fromkeys(_unmatched(batch), 0)
        # One that matched only in its context is put down to the steps that touched it there.
        for said, heard in coded:
            if (pair := (raw_of[said], raw_of[heard])) in in_context:
                rules = [rule for piece in tracer.table.decode(said + heard) for rule in piece.rules]
                in_context[pair] |= sets.named({rule.partition(": ")[0] for rule in rules})
        self._steps = list(map(in_context.get, self._counts, self._steps))

    def lost_under(self, reduced: Reduced) -> Counter[RawPair]:
        """The matches that fail under a profile that lacks some steps."""
        touched = compress(self._counts, map(reduced.missing.__and__, self._steps))
        lost = chain.from_iterable(map(_unmatched, _aligned(touched, reduced.align)))
        return Counter({pair: self._counts[pair] for pair in lost})


def _matching_columns(batch: Batch, tracer: Tracer, is_sclite: bool) -> Iterable[tuple[str, str]]:
    """The codes of the two sides, for each column that has no error and is not one piece twice."""
    traced, alignments = tracer.of_batch(batch), batch.alignments
    said, heard = traced.said + EDGE, traced.heard + EDGE
    if has_braces("".join([each.text for each in batch.references + batch.hypotheses])):
        # A span of an alternation cannot be scored alone. To sclite, all braces are alternations.
        kept = [
            not any(has_braces(side.text) and (side.alternations or is_sclite) for side in sides)
            for sides in zip(batch.references, batch.hypotheses, strict=True)
        ]
        said, heard = (EDGE.join(compress(side.split(EDGE), kept)) + EDGE for side in traced)
        alignments = list(compress(alignments, kept))
    operations = "C".join(alignments) + "C"
    ours, theirs, sizes = code_points(said), code_points(heard), np.array(tracer.table.sizes, np.intp)
    columns = find_columns(sizes[ours], sizes[theirs], operations)
    is_right = np.diff(running_sums(code_points(operations) != ord("C"))[columns.operations]) == 0
    is_single = (np.diff(columns.said) == 1) & (np.diff(columns.heard) == 1)
    is_same = is_single & (ours[columns.said[:-1]] == theirs[columns.heard[:-1]])
    chosen = np.flatnonzero(is_right & ~is_same)
    return zip(_stretches(said, columns.said, chosen), _stretches(heard, columns.heard, chosen), strict=True)


def _stretches(codes: str, starts: Integers, chosen: Integers) -> Iterator[str]:
    return map(codes.__getitem__, map(slice, starts[chosen].tolist(), starts[chosen + 1].tolist()))


def _aligned(pairs: Iterable[RawPair], align: Aligner) -> Iterator[Batch]:
    rows = ((Utterance("", said), Utterance("", heard)) for said, heard in pairs)
    return (align(some)[0] for some in in_batches(rows, Origins()))


def _unmatched(batch: Batch) -> Iterator[RawPair]:
    rows = compress(zip(batch.references, batch.hypotheses, strict=True), batch.counts.errors)
    return ((said.text, heard.text) for said, heard in rows)


def _raw(tracer: Tracer, codes: str) -> str:
    return "".join([piece.raw for piece in tracer.table.decode(codes)]).strip()
