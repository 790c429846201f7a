"""All the texts of a result as pieces."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from normwer.analysis.tracing import Tracer
from normwer.analysis.tracing.pieces import Piece, PieceCodes
from normwer.normalizers.engine.cuts import CutTexts
from normwer.scoring.alignment.batch import HEARD, SAID, Batch
from normwer.scoring.results import Scores


class TracedBatch(NamedTuple):
    """The pieces of all references and of all hypotheses, with EDGE between one text and the next."""

    batch: Batch
    said: PieceCodes
    heard: PieceCodes


class TracedResult(NamedTuple):
    # By code.
    pieces: list[Piece]
    systems: dict[str, list[TracedBatch]]


def trace_result(result: Scores, cuts: CutTexts) -> TracedResult:
    """`cuts` is left with every text."""
    result.require_pairs()
    tracer = Tracer(result.profile, cuts)
    systems: dict[str, list[TracedBatch]] = {system.name: [] for system in result.systems}
    for batches in zip_longest(*(system.batches for system in result.systems)):
        for own, traced in zip(systems.values(), _side_by_side(batches, tracer), strict=True):
            own += [traced] if traced else []
    return TracedResult(tracer.table.pieces, systems)


def _side_by_side(batches: Sequence[Batch | None], tracer: Tracer) -> Iterator[TracedBatch | None]:
    """The systems' batches of the same rows mostly have the same references too."""
    last = None
    for batch in batches:
        if not batch:
            yield None
            continue
        rows = range(len(batch))
        said = (
            last.said
            if last and _have_same_references(batch, last.batch)
            else tracer.codes(batch, rows, SAID)
        )
        yield (last := TracedBatch(batch, said, tracer.codes(batch, rows, HEARD)))


def _have_same_references(one: Batch, other: Batch) -> bool:
    return one.vocabulary is other.vocabulary and (one.said, one.references) == (other.said, other.references)
