"""How the text reads: its punctuation, in all and mark by mark, and its capitals."""

from collections.abc import Sequence

import numpy as np

from normwer.base.document import require_known
from normwer.base.errors import InputError
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.formatting.comparing import formatting_of
from normwer.scoring.formatting.marks import known_marks
from normwer.scoring.formatting.written import Numbers
from normwer.scoring.metric import Columns, Metric
from normwer.scoring.metrics.rates import Rate
from normwer.scoring.speakers.in_step import in_step


class _FormattingRate(Rate):
    def prepare(self, profile: Profile) -> None:
        self.profile = profile


class CaseErrorRate(_FormattingRate):
    """Of the correct words that both sides write in letters with case, those whose capitals differ."""

    def columns(self, batch: Batch) -> Columns:
        found = formatting_of(in_step(batch, self.profile), self.profile)
        return found.other_capitals.tolist(), found.cased_words.tolist()


class MarkRate(_FormattingRate):
    """The sum of some counts of `marks` over the sum of others. They are named as in `_counts`."""

    def __init__(self, marks: tuple[str, ...], part: Sequence[str], whole: Sequence[str]) -> None:
        self._marks, self._part, self._whole = marks, part, whole
        self.is_detail, self.higher_is_better = len(part) == 1, "right" in part

    def columns(self, batch: Batch) -> Columns:
        if (key := ("marks", self._marks)) not in batch.memo:
            batch.memo[key] = _counts(batch, self.profile, self._marks)
        counts = batch.memo[key]
        return [
            np.sum([counts[name] for name in names], axis=0).tolist() for names in (self._part, self._whole)
        ]

    def fingerprint(self) -> str | None:
        return None if self.is_detail else known_marks().digest(self._marks)


def punctuation_metrics(marks: str = "") -> dict[str, Metric]:
    """`marks` names those that count, as in period+comma+question. By default, all do."""
    known = known_marks().names
    named = [name.strip().lower() for name in marks.split("+")] if marks else known
    for name in named:
        require_known("mark", name, known, InputError)
    chosen = tuple(name for name in known if name in named)
    kinds, reference = ("substituted", "deleted", "inserted"), ("right", "missed")
    family: dict[str, Metric] = {"": MarkRate(chosen, kinds, reference)}
    family |= {kind: MarkRate(chosen, [kind], reference) for kind in kinds}
    for name in chosen:
        family[f"{name}_precision"] = MarkRate((name,), ["right"], ["right", "added"])
        family[f"{name}_recall"] = MarkRate((name,), ["right"], reference)
    return family


def _counts(batch: Batch, profile: Profile, marks: Sequence[str]) -> dict[str, Numbers]:
    """For each utterance. In one gap, a missed mark and an added one are one substitution."""
    found, columns = (
        formatting_of(in_step(batch, profile), profile),
        list(map(known_marks().names.index, marks)),
    )
    right, missed, added = (
        table[:, columns].sum(axis=1) for table in (found.right, found.missed, found.added)
    )
    substituted = np.minimum(missed, added)
    by_gap = {"right": right, "missed": missed, "added": added, "substituted": substituted}
    by_gap |= {"deleted": missed - substituted, "inserted": added - substituted}
    return {
        name: np.bincount(found.utterances, counts, len(batch)).astype(np.int32)
        for name, counts in by_gap.items()
    }
