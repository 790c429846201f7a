"""Counts a result's errors again under a profile that lacks some steps."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from normwer.analysis.touched import steps_touching
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.counts import CountColumns, Counts
from normwer.scoring.origins import Origins
from normwer.scoring.results import Scores
from normwer.scoring.scorer import aligner_for, in_batches
from normwer.utterance import Row


def count_rows(rows: Iterable[Row], profile: Profile) -> Iterator[CountColumns]:
    """The counts of one system's rows in the profile's unit, a batch at a time."""
    aligner = aligner_for(profile)
    return (aligner.align(batch)[0].counts for batch in in_batches(rows, Origins()))


class PartialRescorer:
    """Scores again only the pairs that the missing steps touch, and keeps the counts of the others."""

    def __init__(self, result: Scores) -> None:
        systems = result.systems
        touching = steps_touching(result.profile, (t for s in systems for p in s.pairs for t in _texts(p)))
        # For each system, its rows and their counts by the steps that touch them.
        self._shares: list[dict[frozenset[str], tuple[list[Row], Counts]]] = []
        for system in systems:
            pairs: dict[frozenset[str], list[Pair]] = defaultdict(list)
            for pair in system.pairs:
                pairs[frozenset().union(*map(touching.__getitem__, _texts(pair)))].append(pair)
            self._shares.append({steps: self._share(own) for steps, own in pairs.items()})

    def _share(self, pairs: list[Pair]) -> tuple[list[Row], Counts]:
        counts = sum([pair.counts for pair in pairs], Counts())
        return [(pair.reference, pair.hypothesis) for pair in pairs], counts

    def counts_under(self, reduced: Profile, removed: Collection[str]) -> list[Counts]:
        totals = []
        for shares in self._shares:
            kept = [counts for steps, (_, counts) in shares.items() if steps.isdisjoint(removed)]
            rows = (row for steps, (own, _) in shares.items() if not steps.isdisjoint(removed) for row in own)
            totals.append(sum([*kept, *(each.total() for each in count_rows(rows, reduced))], Counts()))
        return totals


def _texts(pair: Pair) -> tuple[str, ...]:
    return pair.hypothesis.text, pair.reference.text, *pair.reference.other_references
