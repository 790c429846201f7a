"""Reconciles a long recording stretch by stretch, along a best alignment."""

from bisect import bisect_left
from itertools import accumulate, pairwise

from normwer.scoring.alignment.cutting import Cuts, cut, is_best
from normwer.scoring.coding import Spans
from normwer.scoring.readings.reconcile import Dispute, dispute, settle


class LongDispute:
    def __init__(
        self, reference: str, reference_spans: Spans, hypothesis: str, hypothesis_spans: Spans
    ) -> None:
        self.reference, self.hypothesis = reference, hypothesis
        self.cuts = cut(reference, hypothesis, (_covered(reference_spans), _covered(hypothesis_spans)))
        theirs, ours = _by_stretch(reference_spans, self.cuts, 0), _by_stretch(hypothesis_spans, self.cuts, 1)
        self.disputes: dict[int, Dispute] = {}
        for number in sorted(theirs.keys() | ours.keys()):
            (i, j), (next_i, next_j) = self.cuts[number : number + 2]
            said, heard = reference[i:next_i], hypothesis[j:next_j]
            if said != heard and (case := dispute(said, theirs.get(number, []), heard, ours.get(number, []))):
                self.disputes[number] = case

    def settle(self) -> tuple[str, Cuts]:
        """The reconciled hypothesis, and cuts that lie on a best alignment of the new pair."""
        parts = [self.hypothesis[j:next_j] for (_, j), (_, next_j) in pairwise(self.cuts)]
        for number, case in self.disputes.items():
            parts[number] = settle(case)
        if (reconciled := "".join(parts)) == self.hypothesis:
            return reconciled, self.cuts
        cuts = list(zip([i for i, _ in self.cuts], accumulate(map(len, parts), initial=0), strict=True))
        # A rewrite can open a better path that passes none of the old cuts.
        return reconciled, cuts if is_best(self.reference, reconciled, cuts) else cut(
            self.reference, reconciled
        )


def _covered(spans: Spans) -> set[int]:
    return {inside for at, span in spans if span.size > 1 for inside in range(at + 1, at + span.size)}


def _by_stretch(spans: Spans, cuts: Cuts, side: int) -> dict[int, Spans]:
    edges = [point[side] for point in cuts]
    found: dict[int, Spans] = {}
    for start, span in spans:
        number = max(bisect_left(edges, start + span.size) - 1, 0)
        if edges[number] <= start:
            found.setdefault(number, []).append((start - edges[number], span))
    return found
